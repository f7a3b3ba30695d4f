#include "host/CanvasText.h"

#include "host/Fonts.h"

#include <QFontMetricsF>
#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {

CanvasText::CanvasText(const Json& call)
{
    static const QRegularExpression breaks("[\\t\\n\\f\\r]");
    text = call.at("text").get<QString>().replace(breaks, " ");

    const Json& style = call.at("font");
    const qreal size = std::clamp(style.at("size").get<qreal>(), 0.01, 4096.0);
    QStringList families;
    for (const Json& family : style.at("families"))
        families << family.get<QString>();
    font = openedFont(families, style.at("weight") >= 600, style.at("italic"));
    font.setPixelSize(std::max(qRound(size), 1));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    scale = size / font.pixelSize();
    if (const qreal spacing = style.at("letterSpacing"); spacing != 0)
        font.setLetterSpacing(QFont::AbsoluteSpacing, spacing / scale);

    const QFontMetricsF measure(font);
    width = measure.horizontalAdvance(text) * scale;
    const std::string align = call.at("textAlign");
    if (align == "center" || align == "right" || align == "end")
        offset.setX(align == "center" ? -width / 2 : -width);

    // Browsers align to the em square, which they split as the font's ascent and descent are split.
    const qreal top = size * measure.ascent() / std::max(measure.height(), 1.0);
    const std::map<std::string, qreal> drops{{"top", top},
                                             {"hanging", 0.8 * measure.ascent() * scale},
                                             {"middle", top - size / 2},
                                             {"bottom", top - size},
                                             {"ideographic", -measure.descent() * scale}};
    if (const auto drop = drops.find(call.at("textBaseline")); drop != drops.end())
        offset.setY(drop->second);
}

Json CanvasText::metrics() const
{
    const QFontMetricsF measure(font);
    const QRectF ink = placement({}, width).mapRect(measure.tightBoundingRect(text));
    return {{"width", width},
            {"actualBoundingBoxLeft", -ink.left()},
            {"actualBoundingBoxRight", ink.right()},
            {"actualBoundingBoxAscent", -ink.top()},
            {"actualBoundingBoxDescent", ink.bottom()},
            {"fontBoundingBoxAscent", measure.ascent() * scale - offset.y()},
            {"fontBoundingBoxDescent", measure.descent() * scale + offset.y()}};
}

QTransform CanvasText::placement(QPointF anchor, qreal maxWidth) const
{
    return QTransform::fromTranslate(anchor.x(), anchor.y())
        .scale(width > maxWidth ? std::max(maxWidth, 0.0) / width : 1, 1)
        .translate(offset.x(), offset.y())
        .scale(scale, scale);
}

} // namespace tsumiki
