#pragma once

#include "desktop/render/GameView.h"
#include "desktop/session/Session.h"

#include <QImage>

namespace tsumiki {

/// Takes pictures of frames, labels included, in a view that lies off the screen.
class StillCamera {
public:
    StillCamera();

    /// `session`'s latest frame, which was made for a view of this `size`. Null if it cannot be drawn.
    QImage photograph(const Session& session, QSize size);

private:
    GameView m_view;
};

} // namespace tsumiki
