#include "themes/OurFrames.h"

#include "player/screens/Colours.h"
#include "themes/FramePainter.h"

namespace tsumiki {
namespace {

using Base = GameTheme::Base;

constexpr int kFrameCorner = 36;
constexpr int kFrameOutset = 12;
constexpr int kCursorCorner = 12;
constexpr int kCursorOutset = 4;
/// Of the slices between the corners.
constexpr int kMiddleSide = 8;
constexpr int kPatternSide = 24;
constexpr QRgb kShadow = 0xb0000000;

/// Lighter by a share above 0, and darker by one below.
QRgb toned(QRgb colour, double share)
{
    return player::mixed(colour, share > 0 ? player::kWhite : player::kBlack, std::abs(share));
}

QColor seen(QRgb colour, QRgb alpha = 0xff)
{
    return QColor::fromRgba(player::withAlpha(colour, alpha));
}

QPolygonF diamondAt(double x, double y, double reach)
{
    return QPolygonF({{x - reach, y}, {x, y - reach}, {x + reach, y}, {x, y + reach}});
}

int radiusOf(Base base)
{
    return base == Base::Candy ? 18 : base == Base::Neon ? 0 : base == Base::Parchment ? 3 : 8;
}

/// Two lines of gold, and a jewel in each corner.
void paintRoyal(FramePainter& frame, const player::Theme& theme)
{
    const QColor edge = seen(toned(theme.frame, -0.8));
    frame.glow(kShadow, 8, 4);
    frame.glow(0x70000000, -12);
    frame.ring(-1, 5, edge);
    frame.ring(0, 3, frame.gradient(toned(theme.frame, 0.45), toned(theme.frame, -0.25)));
    frame.ring(6, 1, seen(theme.frame, 0x90));
    frame.inCorners([&](QPainter& painter) {
        painter.setPen(QPen(edge, 1));
        painter.setBrush(seen(toned(theme.frame, 0.15)));
        painter.drawPolygon(QPolygonF({{2, 2}, {23, 2.5}, {9, 9}, {2.5, 23}}));
        painter.setBrush(seen(toned(theme.frame, 0.45)));
        painter.drawPolygon(diamondAt(3.5, 3.5, 7.5));
        painter.setBrush(seen(toned(theme.lit, 0.25)));
        painter.drawPolygon(diamondAt(3.5, 3.5, 3.6));
    });
}

/// Scorched at its edge, and ruled in ink.
void paintParchment(FramePainter& frame, const player::Theme& theme)
{
    frame.glow(kShadow, 7, 4);
    frame.glow(player::withAlpha(toned(theme.frame, 0.2), 0x80), -20);
    frame.ring(-0.5, 1.5, seen(toned(theme.frame, -0.3)));
    frame.ring(4, 2, seen(theme.frame));
    frame.ring(7.5, 0.5, seen(theme.frame, 0xc0));
    frame.inCorners([&](QPainter& painter) {
        painter.setPen(QPen(seen(theme.frame), 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(seen(theme.lowWindow));
        painter.drawRect(QRectF(2.75, 2.75, 9, 9));
        painter.setPen(Qt::NoPen);
        painter.setBrush(seen(theme.accent));
        painter.drawPolygon(diamondAt(7.25, 7.25, 3.2));
    });
}

/// Wood, with leaves at its corners.
void paintForest(FramePainter& frame, const player::Theme& theme)
{
    const QColor edge = seen(toned(theme.frame, -0.75));
    frame.glow(kShadow, 8, 4);
    frame.glow(0xa0000000, -16);
    frame.ring(-3, 9, edge);
    frame.ring(-2, 7, frame.gradient(toned(theme.frame, 0.1), toned(theme.frame, -0.3)));
    frame.ring(-2, 1, seen(toned(theme.frame, 0.45), 0xc0));
    frame.ring(1, 0.5, seen(toned(theme.frame, -0.5), 0xa0));
    frame.ring(3, 0.5, seen(toned(theme.frame, -0.5), 0x70));
    QPainterPath leaf;
    leaf.cubicTo(5, -7, 14, -6, 21, 0);
    leaf.cubicTo(14, 6, 5, 7, 0, 0);
    frame.inCorners([&](QPainter& painter) {
        painter.setPen(QPen(seen(0x16300f), 1));
        painter.translate(1, 1);
        for (const auto& [turn, green] : {std::pair(-4, 0x7cc04c), std::pair(98, 0x58a040)}) {
            painter.rotate(turn);
            painter.setBrush(seen(green));
            painter.drawPath(leaf);
            painter.drawLine(0, 0, 14, 0);
        }
        painter.setBrush(seen(theme.accent));
        painter.drawEllipse(QPointF(), 3.8, 3.8);
    });
}

/// A thick soft rim, edged in white like a sticker.
void paintCandy(FramePainter& frame, const player::Theme& theme)
{
    frame.glow(player::withAlpha(toned(theme.frame, -0.7), 0xe0), 9, 3);
    frame.ring(-3, 4, seen(player::kWhite));
    frame.ring(0, 5, frame.gradient(toned(theme.frame, 0.2), theme.frame));
    frame.ring(5, 2, seen(theme.frame, 0x38));
    frame.inCorners([&](QPainter& painter) {
        painter.setPen(QPen(seen(player::kWhite, 0xe0), 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(2.5, 2.5, 31, 31), 112 * 16, 46 * 16);
    });
}

/// A line of light, with brackets.
void paintNeon(FramePainter& frame, const player::Theme& theme)
{
    frame.glow(player::withAlpha(theme.frame, 0x90), 10);
    frame.glow(player::withAlpha(theme.frame, 0x50), -12);
    frame.ring(0, 1.5, seen(theme.frame));
    frame.inCorners([&](QPainter& painter) {
        painter.setBrush(seen(toned(theme.frame, 0.7)));
        painter.drawPolygon(QPolygonF({{-2, -2}, {22, -2}, {18, 2}, {8, 2}, {2, 8}, {2, 18}, {-2, 22}}));
    });
}

void paintRetro(FramePainter& frame, const player::Theme& theme)
{
    frame.ring(-3, 4, seen(theme.window));
    frame.ring(0, 4, seen(theme.frame));
}

/// Null for a theme that has none.
QImage patternOf(Base base, const player::Theme& theme)
{
    FramePainter tile(kPatternSide, 0, 0);
    QPainter& painter = tile.painter();
    constexpr double half = kPatternSide / 2.0;
    if (base == Base::Royal) {
        painter.setPen(QPen(seen(theme.text, 0x09), 1));
        painter.drawPolygon(diamondAt(half, half, half));
    } else if (base == Base::Candy) {
        painter.setBrush(seen(theme.frame, 0x18));
        for (const double at : {half / 2, half * 3 / 2})
            painter.drawEllipse(QPointF(at, at), 2.5, 2.5);
    } else if (base == Base::Neon) {
        for (int y = 0; y < kPatternSide; y += 4)
            painter.fillRect(0, y, kPatternSide, 1, seen(theme.frame, 0x0e));
    } else {
        return {};
    }
    return tile.finish();
}

QImage markOf(Base base, const player::Theme& theme)
{
    constexpr int side = 24;
    FramePainter mark(side, 0, 0);
    QPainter& painter = mark.painter();
    painter.setBrush(mark.gradient(toned(theme.accent, 0.3), toned(theme.accent, -0.15)));
    if (base == Base::Candy) {
        QPainterPath heart({13, 18});
        heart.cubicTo(1, 10, 9, 3, 13, 9);
        heart.cubicTo(17, 3, 25, 10, 13, 18);
        painter.drawPath(heart);
    } else if (base == Base::Retro) {
        for (int step = 0; step < 4; ++step)
            painter.fillRect(9 + 2 * step, 5 + 2 * step, 2, 14 - 4 * step, seen(theme.text));
    } else {
        painter.drawPolygon(QPolygonF({{7, 6}, {20, 12}, {7, 18}, {10, 12}}));
    }
    return mark.finish();
}

} // namespace

void addOurFrame(PaintedTheme& painted, Base base)
{
    static const std::map<Base, void (*)(FramePainter&, const player::Theme&)> painters{
        {Base::Royal, paintRoyal}, {Base::Parchment, paintParchment}, {Base::Forest, paintForest},
        {Base::Candy, paintCandy}, {Base::Neon, paintNeon},           {Base::Retro, paintRetro}};
    player::Theme& theme = painted.theme;
    FramePainter frame(2 * kFrameCorner + kMiddleSide, kFrameOutset, radiusOf(base));
    painters.at(base)(frame, theme);
    theme.radius = radiusOf(base);
    theme.skin.frame = {.picture = painted.add("frame", frame.finish()),
                        .cut = kFrameCorner * PaintedTheme::kDensity,
                        .width = kFrameCorner,
                        .outset = kFrameOutset};
    if (const QImage pattern = patternOf(base, theme); !pattern.isNull()) {
        theme.skin.pattern = painted.add("pattern", pattern);
        theme.skin.patternSize = kPatternSide;
    }
}

void addOurCursor(PaintedTheme& painted, Base base)
{
    player::Theme& theme = painted.theme;
    FramePainter cursor(2 * kCursorCorner + kMiddleSide, kCursorOutset,
                        std::min(radiusOf(base) / 2, kCursorCorner - kCursorOutset));
    if (base == Base::Retro) {
        cursor.painter().fillPath(cursor.outline(0), seen(theme.lit));
        cursor.ring(0, 2, seen(theme.text));
    } else {
        cursor.glow(player::withAlpha(theme.accent, 0x80), kCursorOutset);
        cursor.painter().fillPath(cursor.outline(0), cursor.gradient(toned(theme.lit, 0.08), toned(theme.lit, -0.08)));
        cursor.ring(0, 1.5, seen(theme.accent));
    }
    theme.skin.cursor = {.picture = painted.add("cursor", cursor.finish()),
                         .cut = kCursorCorner * PaintedTheme::kDensity,
                         .width = kCursorCorner,
                         .outset = kCursorOutset};
    theme.skin.mark = painted.add("mark", markOf(base, theme));
}

} // namespace tsumiki
