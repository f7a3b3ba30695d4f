#include "editor/edits/PixelTools.h"

#include "editor/edits/SheetEdits.h"

namespace tsumiki {
namespace {

constexpr QRgb kNoPixel = 0;

template<typename Visit> void forEachPixel(const QRect& area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
    }
}

} // namespace

PixelTools::PixelTools(PixelCanvas& canvas) : m_canvas(canvas)
{
    connect(&canvas, &PixelCanvas::replaced, this, [this] { select({}); });
}

void PixelTools::setFrame(const SpriteFrame& frame, std::optional<Rgb> colourKey)
{
    if (frame == m_frame && colourKey == m_colourKey)
        return;
    m_frame = frame;
    m_colourKey = colourKey;
    select({});
}

QRect PixelTools::bounds() const
{
    return m_canvas.image().rect().contains(m_frame.area) ? QRect({}, m_frame.uprightSize()) : QRect();
}

QImage PixelTools::picture(const QRect& part) const
{
    const SpriteFrame piece{QRect::span(inSheet(part.topLeft()), inSheet(part.bottomRight())), m_frame.isRotated};
    return pictureOfFrame(m_canvas.image(), piece, m_colourKey);
}

void PixelTools::setTool(Tool tool)
{
    if (tool == m_tool)
        return;
    select({});
    m_tool = tool;
    Q_EMIT toolChanged();
}

void PixelTools::setColour(QRgb colour)
{
    m_colour = colour;
    Q_EMIT colourChanged();
}

void PixelTools::setMirrored(bool isMirrored)
{
    m_isMirrored = isMirrored;
    Q_EMIT changed();
}

bool PixelTools::changesPixelsAt(QPoint point) const
{
    return m_tool == Tool::Select ? selection().contains(point) : m_tool != Tool::Eyedropper;
}

void PixelTools::press(QPoint point)
{
    cancel();
    if (!isReady())
        return;
    m_drag = Drag{point, point, selection().contains(point) ? std::optional(lifted()) : std::nullopt};
    if (m_tool == Tool::Fill) {
        flood(point);
        if (m_isMirrored)
            flood(mirrorOf(point));
    }
    drag(point);
}

void PixelTools::drag(QPoint point)
{
    if (!m_drag || !isReady())
        return;
    const QPoint last = std::exchange(m_drag->last, point);
    if (m_tool == Tool::Pencil || m_tool == Tool::Eraser) {
        drawLine(last, point, m_tool == Tool::Pencil ? m_colour : kNoPixel);
    } else if (m_tool == Tool::Line) {
        m_canvas.revert();
        drawLine(m_drag->start, point, m_colour);
    } else if (m_tool == Tool::Eyedropper) {
        pickColour(point);
    } else if (const std::optional<Selection>& held = m_drag->held) {
        m_canvas.revert();
        uncover(*held);
        putDown(held->pixels, held->area.topLeft() + point - m_drag->start);
    } else if (m_tool == Tool::Select) {
        // A click with no drag lets go of the selection.
        m_selection = {point == m_drag->start ? QRect() : QRect::span(m_drag->start, point) & bounds()};
    }
    Q_EMIT changed();
}

void PixelTools::release()
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    if (m_tool == Tool::Pencil || m_tool == Tool::Fill || m_tool == Tool::Line)
        m_canvas.noteColour(m_colour);
    commit(m_tool == Tool::Select       ? tr("Move pixels")
               : m_tool == Tool::Eraser ? tr("Erase pixels")
                                        : tr("Draw pixels"));
}

void PixelTools::cancel()
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    m_canvas.revert();
    m_selection = drag->held.value_or(Selection());
    Q_EMIT changed();
}

void PixelTools::pickColour(QPoint point)
{
    if (bounds().contains(point) && pixelAt(point) != kNoPixel)
        setColour(pixelAt(point));
}

void PixelTools::select(const QRect& area)
{
    if (!area.isEmpty())
        setTool(Tool::Select);
    cancel();
    m_selection = {area & bounds()};
    Q_EMIT changed();
}

QImage PixelTools::copy() const
{
    return isReady() ? lifted().pixels : QImage();
}

void PixelTools::erase()
{
    editSelection(tr("Erase pixels"), [this](const Selection&) { m_selection = {}; });
}

void PixelTools::flip(Qt::Orientation way)
{
    const bool isWholeFrame = selection().isEmpty();
    editSelection(tr("Flip pixels"), [&](const Selection& held) {
        putDown(held.pixels.mirrored(way == Qt::Horizontal, way == Qt::Vertical), held.area.topLeft());
        if (isWholeFrame)
            m_selection = {};
    });
}

void PixelTools::shift(QPoint by)
{
    setTool(Tool::Select);
    editSelection(tr("Move pixels"), [&](const Selection& held) { putDown(held.pixels, held.area.topLeft() + by); });
}

void PixelTools::paste(const QImage& image, QPoint corner)
{
    if (!isReady())
        return;
    const QRect frame = bounds();
    if (image.isNull())
        return Q_EMIT refused(tr("there is no picture on the clipboard. Copy some pixels first."));
    if (image.width() > frame.width() || image.height() > frame.height()) {
        return Q_EMIT refused(fill(
            tr("the picture on the clipboard is %1 × %2 pixels, and this frame only %3 × %4. Copy a smaller part."),
            image.width(), image.height(), frame.width(), frame.height()));
    }
    setTool(Tool::Select);
    cancel();
    putDown(image.convertedTo(QImage::Format_ARGB32),
            {std::clamp(corner.x(), 0, frame.width() - image.width()),
             std::clamp(corner.y(), 0, frame.height() - image.height())});
    commit(tr("Paste pixels"));
}

QPoint PixelTools::inSheet(QPoint point) const
{
    const QRect& area = m_frame.area;
    return m_frame.isRotated ? QPoint(area.right() - point.y(), area.top() + point.x()) : area.topLeft() + point;
}

QRgb PixelTools::pixelAt(QPoint point) const
{
    const QRgb pixel = m_canvas.image().pixel(inSheet(point));
    return qAlpha(pixel) == 0 || (pixel & RGB_MASK) == m_colourKey ? kNoPixel : pixel;
}

void PixelTools::put(QPoint point, QRgb colour)
{
    if (bounds().contains(point) && pixelAt(point) != colour)
        m_canvas.setPixel(inSheet(point), colour == kNoPixel ? backgroundOf(m_colourKey) : colour);
}

void PixelTools::drawLine(QPoint from, QPoint to, QRgb colour)
{
    const QPoint span = to - from;
    const int steps = std::max({std::abs(span.x()), std::abs(span.y()), 1});
    for (int step = 0; step <= steps; ++step) {
        const QPoint point = from + (QPointF(span) * step / steps).toPoint();
        put(point, colour);
        if (m_isMirrored)
            put(mirrorOf(point), colour);
    }
}

void PixelTools::flood(QPoint start)
{
    const QRect frame = bounds();
    if (!frame.contains(start))
        return;
    const QRgb old = pixelAt(start);
    put(start, m_colour);
    // It was that colour already, or the colour is the key and it was transparent.
    if (pixelAt(start) == old)
        return;
    for (QList<QPoint> edge{start}; !edge.isEmpty();) {
        const QPoint point = edge.takeFirst();
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            if (const QPoint next = point + step; frame.contains(next) && pixelAt(next) == old) {
                put(next, m_colour);
                edge << next;
            }
        }
    }
}

PixelTools::Selection PixelTools::lifted() const
{
    if (!m_selection.pixels.isNull())
        return m_selection;
    const QRect area = selection().isEmpty() ? bounds() : selection();
    QImage nothing(area.size(), QImage::Format_ARGB32);
    nothing.fill(kNoPixel);
    return {area, picture(area), nothing};
}

void PixelTools::uncover(const Selection& selection)
{
    forEachPixel(selection.area & bounds(),
                 [&](QPoint point) { put(point, selection.covered.pixel(point - selection.area.topLeft())); });
}

void PixelTools::putDown(const QImage& pixels, QPoint corner)
{
    Selection placed{QRect(corner, pixels.size()), pixels, QImage(pixels.size(), QImage::Format_ARGB32)};
    forEachPixel(placed.area & bounds(), [&](QPoint point) {
        placed.covered.setPixel(point - corner, pixelAt(point));
        if (const QRgb pixel = pixels.pixel(point - corner); qAlpha(pixel) > 0)
            put(point, pixel);
    });
    m_selection = std::move(placed);
}

/// Lifts the selection off the frame, for `edit` to put it down again.
void PixelTools::editSelection(const QString& undoText, const std::function<void(const Selection&)>& edit)
{
    cancel();
    if (!isReady())
        return;
    const Selection held = lifted();
    uncover(held);
    edit(held);
    commit(undoText);
}

void PixelTools::commit(const QString& undoText)
{
    const Result<> stored = m_canvas.commit(undoText);
    if (!stored)
        m_selection = {};
    Q_EMIT changed();
    if (!stored)
        Q_EMIT refused(stored.error());
}

} // namespace tsumiki
