#include "host/CanvasPainter.h"

#include "host/CanvasText.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>

namespace tsumiki {
namespace {

using Numbers = std::vector<qreal>;

template<typename Value> Value lookUp(const std::map<std::string, Value>& table, const Json& name, Value otherwise)
{
    const auto found = table.find(name);
    return found == table.end() ? otherwise : found->second;
}

QColor colourOf(const Json& rgba)
{
    return QColor::fromRgbF(rgba.at(0), rgba.at(1), rgba.at(2), rgba.at(3));
}

QPainterPath pathOf(const Json& shape)
{
    QPainterPath path;
    path.setFillRule(shape.at("rule") == "evenodd" ? Qt::OddEvenFill : Qt::WindingFill);
    for (const Json& segment : shape.at("path")) {
        const auto point = [&](std::size_t index) { return QPointF(segment.at(2 * index), segment.at(2 * index + 1)); };
        if (segment.empty())
            path.closeSubpath();
        else if (segment.size() == 2)
            path.moveTo(point(0));
        else if (segment.size() == 4)
            path.lineTo(point(1));
        else
            path.cubicTo(point(0), point(1), point(2));
    }
    return path;
}

QBrush brushOf(const Json& paint, const QImage& source)
{
    if (paint.contains("colour"))
        return colourOf(paint["colour"]);
    if (!paint.contains("gradient"))
        return source;
    if (paint.at("stops").empty())
        return Qt::transparent;

    const Numbers at = paint.at("points");
    const bool isConic = paint["gradient"] == "conic";
    QGradient gradient = QLinearGradient();
    if (isConic)
        gradient = QConicalGradient(at.at(1), at.at(2), -qRadiansToDegrees(at.at(0)));
    else if (paint["gradient"] == "radial")
        gradient = QRadialGradient(at.at(3), at.at(4), at.at(5), at.at(0), at.at(1), at.at(2));
    else
        gradient = QLinearGradient(at.at(0), at.at(1), at.at(2), at.at(3));

    // Two stops at one offset make a hard edge on a canvas, but the later would replace the earlier here.
    constexpr qreal nudge = 1e-6;
    qreal last = -1;
    for (const Json& stop : paint["stops"]) {
        last = std::min(std::max(stop.at(0).get<qreal>(), last + nudge), 1.0);
        gradient.setColorAt(isConic ? 1 - last : last, colourOf(stop.at(1)));
    }
    return gradient;
}

QPen penOf(const Json& call, const QBrush& brush)
{
    const qreal width = std::max(call.at("lineWidth").get<qreal>(), 1e-3);
    QPen pen(brush, width, Qt::SolidLine,
             lookUp({{"round", Qt::RoundCap}, {"square", Qt::SquareCap}}, call.at("lineCap"), Qt::FlatCap),
             lookUp({{"round", Qt::RoundJoin}, {"bevel", Qt::BevelJoin}}, call.at("lineJoin"), Qt::SvgMiterJoin));
    pen.setMiterLimit(call.at("miterLimit"));
    QList<qreal> dashes;
    for (const Json& dash : call.at("dashes"))
        dashes << std::max(dash.get<qreal>(), 1e-2) / width;
    if (!dashes.isEmpty()) {
        pen.setDashPattern(dashes);
        pen.setDashOffset(call.at("lineDashOffset").get<qreal>() / width);
    }
    return pen;
}

QPainter::CompositionMode compositionOf(const Json& call)
{
    static const std::map<std::string, QPainter::CompositionMode> modes{
        {"source-in", QPainter::CompositionMode_SourceIn},
        {"source-out", QPainter::CompositionMode_SourceOut},
        {"source-atop", QPainter::CompositionMode_SourceAtop},
        {"destination-over", QPainter::CompositionMode_DestinationOver},
        {"destination-in", QPainter::CompositionMode_DestinationIn},
        {"destination-out", QPainter::CompositionMode_DestinationOut},
        {"destination-atop", QPainter::CompositionMode_DestinationAtop},
        {"copy", QPainter::CompositionMode_Source},
        {"xor", QPainter::CompositionMode_Xor},
        {"lighter", QPainter::CompositionMode_Plus},
        {"multiply", QPainter::CompositionMode_Multiply},
        {"screen", QPainter::CompositionMode_Screen},
        {"overlay", QPainter::CompositionMode_Overlay},
        {"darken", QPainter::CompositionMode_Darken},
        {"lighten", QPainter::CompositionMode_Lighten},
        {"color-dodge", QPainter::CompositionMode_ColorDodge},
        {"color-burn", QPainter::CompositionMode_ColorBurn},
        {"hard-light", QPainter::CompositionMode_HardLight},
        {"soft-light", QPainter::CompositionMode_SoftLight},
        {"exclusion", QPainter::CompositionMode_Exclusion},
        {"difference", QPainter::CompositionMode_Difference},
    };
    return lookUp(modes, call.at("globalCompositeOperation"), QPainter::CompositionMode_SourceOver);
}

/// These modes also change the pixels that a shape does not cover.
bool reachesWholeCanvas(QPainter::CompositionMode mode)
{
    return mode == QPainter::CompositionMode_SourceIn || mode == QPainter::CompositionMode_SourceOut
        || mode == QPainter::CompositionMode_DestinationIn || mode == QPainter::CompositionMode_DestinationAtop
        || mode == QPainter::CompositionMode_Source;
}

void drawText(QPainter& painter, const Json& call, QBrush brush)
{
    const CanvasText line(call);
    const Numbers place = call.at("place");
    const QTransform placement = line.placement({place.at(0), place.at(1)}, place.at(2));
    if (call["action"] == "strokeText") {
        QPainterPath outline;
        outline.addText({}, line.font, line.text);
        painter.strokePath(placement.map(outline), penOf(call, brush));
        return;
    }
    brush.setTransform(placement.inverted());
    painter.setTransform(placement, true);
    painter.setFont(line.font);
    painter.setPen(QPen(brush, 1));
    painter.drawText(QPointF(), line.text);
}

void drawShape(QPainter& painter, const Json& call, const QImage& source)
{
    const Numbers matrix = call.at("transform");
    const QTransform transform(matrix.at(0), matrix.at(1), matrix.at(2), matrix.at(3), matrix.at(4), matrix.at(5));
    if (!transform.isInvertible())
        return;
    painter.setTransform(transform);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, call.at("imageSmoothingEnabled"));

    const std::string action = call.at("action");
    const QBrush brush = brushOf(call.at("paint"), source);
    if (action == "fill") {
        painter.fillPath(transform.inverted().map(pathOf(call)), brush);
    } else if (action == "stroke") {
        painter.strokePath(transform.inverted().map(pathOf(call)), penOf(call, brush));
    } else if (action == "image") {
        const Numbers at = call.at("place");
        painter.drawImage(QRectF(at.at(4), at.at(5), at.at(6), at.at(7)).normalized(), source,
                          QRectF(at.at(0), at.at(1), at.at(2), at.at(3)).normalized());
    } else {
        drawText(painter, call, brush);
    }
}

/// `layer` in one colour. Scaling down and up again stands in for a Gaussian blur.
QImage shadowOf(QImage layer, const QColor& colour, qreal blur)
{
    QPainter painter(&layer);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(layer.rect(), colour);
    painter.end();
    if (blur <= 1)
        return layer;
    return layer.scaled((layer.size() / blur).expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .scaled(layer.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

void paintOnCanvas(QImage& canvas, const Json& call, const QImage& source)
{
    if (canvas.isNull())
        return;
    QPainter painter(&canvas);
    for (const Json& clip : call.at("clips"))
        painter.setClipPath(pathOf(clip), Qt::IntersectClip);
    painter.setOpacity(std::clamp(call.at("globalAlpha").get<qreal>(), 0.0, 1.0));
    painter.setCompositionMode(compositionOf(call));

    const QColor shadow = colourOf(call.at("shadow"));
    const QPointF shift(call.at("shadowOffsetX"), call.at("shadowOffsetY"));
    const qreal blur = call.at("shadowBlur");
    const bool hasShadow = shadow.alpha() > 0 && (blur > 0 || !shift.isNull());
    if (!hasShadow && !reachesWholeCanvas(painter.compositionMode())) {
        drawShape(painter, call, source);
        return;
    }

    QImage layer(canvas.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter layerPainter(&layer);
    drawShape(layerPainter, call, source);
    layerPainter.end();
    if (hasShadow)
        painter.drawImage(shift, shadowOf(layer, shadow, blur));
    painter.drawImage(QPointF(), layer);
}

} // namespace tsumiki
