#pragma once

#include "desktop/render/Renderer.h"

#include <QElapsedTimer>
#include <QQuickView>

#include <atomic>

namespace tsumiki {

class OverlayFont;
class PictureProvider;
struct Project;

/// Call before the application object is made, in every program that shows a `GameView`.
void prepareGraphics();

/// An editor has to keep up with the mouse, and its lines are one pixel wide.
inline constexpr player::Detail kEditingDetail{.smoothsEdges = false};

/// The window that a game is seen in: in the studio, in the player and for `shot`. It draws only when told to.
class GameView : public QQuickView {
    Q_OBJECT

public:
    GameView();
    ~GameView() override;

    /// Draws `scene` as it is now. The view keeps what it needs, so `scene` may go away afterwards.
    /// The overlay stays sharp, whatever the `detail`.
    DrawCounts present(const Scene& scene, const Highlight& highlight = {}, const player::Detail& detail = {});
    /// Frees all that drawing has gathered. The next `present` is slow, since it compiles its shaders again.
    void dropCaches();
    /// The latest frame with nothing over it. Null while the window is not on the screen.
    QImage grabWithoutOverlay();
    /// The `Overlay.qml` that lies over the picture.
    QObject& overlay() const;
    /// A line at the top, until it is empty.
    void showNotice(const QString& text) { overlay().setProperty("notice", text); }
    /// A note in the top right corner, until it is empty.
    void showStatistics(const QString& text) { overlay().setProperty("statistics", text); }
    /// The game whose faces, icons, pictures, theme and font that shows.
    void usePicturesOf(const Project& project);
    /// How long the latest frame took, from the scene's hand-over to the swap.
    double drawMilliseconds() const { return m_drawMilliseconds; }

Q_SIGNALS:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeRenderer();

    std::unique_ptr<Renderer> m_renderer;
    /// The engine owns it.
    PictureProvider* m_pictures;
    OverlayFont* m_font;
    /// These two belong to the render thread.
    QElapsedTimer m_drawTimer;
    std::atomic<double> m_drawMilliseconds = 0;
};

} // namespace tsumiki
