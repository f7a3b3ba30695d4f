#include "desktop/render/GameView.h"

#include "desktop/render/MarkedText.h"
#include "desktop/render/OverlayFont.h"
#include "desktop/render/PictureProvider.h"

#include <QQmlEngine>
#include <QQuickGraphicsConfiguration>
#include <QQuickItem>

namespace tsumiki {

void prepareGraphics()
{
    // Without shared contexts, floating a dock would silently load the scene again.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    // The shaders take OpenGL's clip space for granted.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    // Qt would wait 5 ms before every frame. Frames are paced already, by `FrameClock` or by the mouse.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

GameView::GameView() : m_pictures(new PictureProvider), m_font(new OverlayFont(this))
{
    [[maybe_unused]] static const int type = qmlRegisterType<MarkedText>("Tsumiki", 1, 0, "MarkedText");
    engine()->addImageProvider("game", m_pictures);
    setResizeMode(SizeRootObjectToView);
    // The picture leaves its depths in the window, where they would hide the overlay.
    QQuickGraphicsConfiguration configuration;
    configuration.setDepthBufferFor2D(false);
    setGraphicsConfiguration(configuration);
    setColor(Frame().background);
    setSource(QUrl("qrc:/qml/Root.qml"));
    if (!rootObject())
        qFatal("Qt Quick 3D's QML modules are missing. scripts/run installs them.");
    makeRenderer();

    connect(
        this, &QQuickWindow::beforeSynchronizing, this, [this] { m_drawTimer.start(); }, Qt::DirectConnection);
    connect(
        this, &QQuickWindow::frameSwapped, this,
        [this] { m_drawMilliseconds = static_cast<double>(m_drawTimer.nsecsElapsed()) / 1e6; }, Qt::DirectConnection);
}

GameView::~GameView()
{
    // Stops the render thread before the members that it uses go.
    hide();
    disconnect(this, nullptr, this, nullptr);
}

DrawCounts GameView::present(const Scene& scene, const Highlight& highlight, const player::Detail& detail)
{
    // A window that is never shown gets no resize event.
    rootObject()->setSize(size());
    rootObject()->setProperty("letterbox", scene.frame().letterbox);
    update();
    const DrawCounts counts = m_renderer->draw(scene, highlight, size(), devicePixelRatio(), detail);
    // Blending leaves a picture's texture a little transparent, and only black adds nothing to it.
    const bool isTexture = rootObject()->property("picture").value<QObject*>()->property("isTexture").toBool();
    setColor(isTexture ? QColor(Qt::black) : QColor(scene.frame().background));
    return counts;
}

void GameView::dropCaches()
{
    // Qt 6.4 keeps every set of textures that it has ever bound, until a frame passes with no 3D in the window.
    m_renderer.reset();
    // The picture is deleted later, and until then its atlas would look at a texture that has gone.
    rootObject()->property("picture").value<QObject*>()->setProperty("atlasSize", QSizeF(0, 0));
    rootObject()->setProperty("hasPicture", false);
    grabWindow();
    makeRenderer();
}

QImage GameView::grabWithoutOverlay()
{
    if (!isExposed())
        return {};
    // Hiding it would take the keyboard from its parts.
    overlay().setProperty("opacity", 0);
    QImage picture = grabWindow();
    overlay().setProperty("opacity", 1);
    return picture;
}

void GameView::makeRenderer()
{
    rootObject()->setProperty("hasPicture", true);
    m_renderer = std::make_unique<Renderer>(*rootObject()->property("picture").value<QObject*>());
}

QObject& GameView::overlay() const
{
    return *rootObject()->property("overlay").value<QObject*>();
}

void GameView::usePicturesOf(const Project& project)
{
    overlay().setProperty("revision", m_pictures->take(project));
    overlay().setProperty("fontFamily", m_font->take(project));
}

void GameView::resizeEvent(QResizeEvent* event)
{
    QQuickView::resizeEvent(event);
    Q_EMIT resized();
}

} // namespace tsumiki
