#pragma once

#include "desktop/render/GameView.h"
#include "desktop/render/OverlayView.h"
#include "desktop/render/StillWindow.h"

#include <QImage>

namespace tsumiki {

/// Takes pictures of frames, with their HUD and any screen, in a view that lies off the screen.
class StillCamera {
public:
    StillCamera();

    /// `session`'s latest frame, which was made for a view of this `size`. Null if it cannot be drawn.
    QImage photograph(const Session& session, QSize size, const StillScreen& screen = {});
    /// How many pixels of the bottom the looks screen hid in the last picture.
    int coveredHeight() const;
    const GameView& view() const { return m_view; }

private:
    GameView m_view;
    std::unique_ptr<StillWindow> m_window;
    std::unique_ptr<OverlayView> m_overlayView;
};

} // namespace tsumiki
