#include "editor/sprites/PixelView.h"

#include "editor/sprites/PixelPainting.h"
#include "editor/widgets/Actions.h"

#include <QMouseEvent>

namespace tsumiki {
namespace {

constexpr int kLargestFrameZoom = 32;
/// From this zoom on, lines show between the pixels.
constexpr int kZoomWithGrid = 8;

/// In black and white, to show on any colour.
void outline(QPainter* painter, const QRectF& area, Qt::PenStyle style)
{
    for (const QPen& pen : {QPen(Qt::black, 0), QPen(Qt::white, 0, style)}) {
        painter->setPen(pen);
        painter->drawRect(area);
    }
}

} // namespace

PixelView::PixelView(SpriteCursor& cursor, PixelCommands& commands)
    : ZoomView(kLargestFrameZoom), m_cursor(cursor), m_tools(cursor.tools()), m_commands(commands)
{
    setAccessibleName(tr("Pixels of the frame"));
    viewport()->setCursor(Qt::CrossCursor);
    for (QAction* action : commands.editActions()) {
        if (action)
            addAction(action);
    }
    connect(&cursor, &SpriteCursor::changed, this, &PixelView::refresh);
    connect(&m_tools, &PixelTools::changed, this, &PixelView::refresh);
    connect(commands.onionSkinAction(), &QAction::toggled, this, &PixelView::refresh);
}

void PixelView::drawBackground(QPainter* painter, const QRectF& area)
{
    const QRect shown = area.toAlignedRect() & m_tools.bounds();
    if (shown.isEmpty())
        return;
    paintChequerboard(painter, shown);
    if (m_commands.onionSkinAction()->isChecked())
        paintOnionSkin(painter);
    painter->drawImage(shown, m_tools.picture(shown));
    if (transform().m11() >= kZoomWithGrid)
        paintGrid(painter, shown);
}

void PixelView::drawForeground(QPainter* painter, const QRectF&)
{
    const QRectF frame = m_tools.bounds();
    if (m_tools.isMirrored() && !frame.isEmpty()) {
        painter->setPen(QPen(QColor(255, 199, 51), 0, Qt::DashLine));
        painter->drawLine(QLineF(frame.center().x(), frame.top(), frame.center().x(), frame.bottom()));
    }
    if (!m_tools.selection().isEmpty())
        outline(painter, m_tools.selection(), Qt::DashLine);
    else if (m_hover && m_tools.bounds().contains(*m_hover))
        outline(painter, QRectF(*m_hover, QSizeF(1, 1)), Qt::DotLine);
}

void PixelView::mousePressEvent(QMouseEvent* event)
{
    const QPoint pixel = pixelUnder(event->pos());
    if (event->button() != Qt::LeftButton)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_tools.pickColour(pixel);
    else if (!m_tools.changesPixelsAt(pixel) || m_commands.isDrawable())
        m_tools.press(pixel);
    else // No stroke begins, since the button is let go during the question.
        m_commands.mayDraw();
}

void PixelView::mouseMoveEvent(QMouseEvent* event)
{
    ZoomView::mouseMoveEvent(event);
    const QPoint pixel = pixelUnder(event->pos());
    if (std::exchange(m_hover, pixel) == pixel)
        return;
    viewport()->setCursor(m_tools.selection().contains(pixel) ? Qt::SizeAllCursor : Qt::CrossCursor);
    viewport()->update();
    m_tools.drag(pixel);
}

void PixelView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_tools.drag(pixelUnder(event->pos()));
    m_tools.release();
}

void PixelView::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Escape)
        m_tools.select({});
    else if (!arrows.contains(event->key()) || m_tools.selection().isEmpty())
        ZoomView::keyPressEvent(event);
    else if (m_commands.mayDraw())
        m_tools.shift(arrows.value(event->key()));
}

void PixelView::contextMenuEvent(QContextMenuEvent* event)
{
    m_tools.cancel();
    popUp(this, event->globalPos(), m_commands.editActions());
}

void PixelView::leaveEvent(QEvent*)
{
    m_hover.reset();
    viewport()->update();
}

void PixelView::hideEvent(QHideEvent*)
{
    m_tools.cancel();
}

void PixelView::refresh()
{
    // While there is nothing to show, it keeps its zoom for the next frame.
    setImageRect(m_tools.bounds().isEmpty() ? sceneRect().toRect() : m_tools.bounds());
}

void PixelView::paintOnionSkin(QPainter* painter) const
{
    const std::vector<ClipStep> steps = m_cursor.steps();
    const auto here = std::ranges::find(steps, m_cursor.frame(), &ClipStep::frame);
    if (here == steps.end())
        return;
    const auto pictureAt = [&](std::ptrdiff_t offset) {
        const int frame = steps[(here - steps.begin() + offset + std::ssize(steps)) % std::ssize(steps)].frame;
        return frame == m_cursor.frame() ? QImage() : m_cursor.pictureOf(frame);
    };
    const SpriteFrame& frame = m_cursor.sprite()->frames[m_cursor.frame()];
    painter->drawImage({0, 0}, onionSkin(pictureAt(-1), pictureAt(1), frame.wholeSize()),
                       QRect(frame.offset, frame.uprightSize()));
}

void PixelView::paintGrid(QPainter* painter, const QRect& shown) const
{
    const QRectF edges = shown;
    painter->setPen(QPen(QColor(0, 0, 0, 28), 0));
    for (int x = shown.left(); x <= shown.right(); ++x)
        painter->drawLine(QLineF(x, edges.top(), x, edges.bottom()));
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        painter->drawLine(QLineF(edges.left(), y, edges.right(), y));
}

TiledPreview::TiledPreview(SpriteCursor& cursor) : m_tools(cursor.tools())
{
    setAccessibleName(tr("The frame, repeated"));
    setMinimumSize(120, 120);
    connect(&m_tools, &PixelTools::changed, this, qOverload<>(&QWidget::update));
}

void TiledPreview::paintEvent(QPaintEvent*)
{
    constexpr int leastRepeats = 3;
    if (m_tools.bounds().isEmpty())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), chequerboard());
    painter.drawTiledPixmap(rect(), crisplyFitted(m_tools.picture(m_tools.bounds()), size() / leastRepeats));
}

} // namespace tsumiki
