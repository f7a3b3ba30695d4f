#include "player/HudPictures.h"

#include "core/base/IntegerMath.h"
#include "player/screens/Colours.h"

#include <algorithm>
#include <cmath>

// A shape is a function that says how far a point is outside it. Its middle is at 0, and y goes down.

namespace tsumiki::player {
namespace {

constexpr int kHudIconSide = 48;
constexpr Colour kHudIconEdge = 0xff1c1024;

double distanceOf(double x, double y)
{
    return std::sqrt(x * x + y * y);
}

/// Two discs, on a square that stands on its corner.
double outsideHeart(double x, double y)
{
    constexpr double half = 0.41;
    constexpr double diagonal = 0.7071;
    // Along the square's sides.
    const double up = (std::abs(x) - (y - 0.12)) * diagonal;
    const double down = (std::abs(x) + (y - 0.12)) * diagonal;
    const double outsideSquare = std::max(std::abs(up), std::abs(down)) - half;
    const double outsideDisc = distanceOf(up - half, down) - half;
    // Or the line where they meet would count as an edge.
    return up < half && down > 0 ? std::min(down - half, outsideSquare) : std::min(outsideSquare, outsideDisc);
}

/// A head and shoulders.
double outsideFigure(double x, double y)
{
    return std::min(distanceOf(x, y + 0.34) - 0.34, std::max(distanceOf(x, y - 0.72) - 0.6, y - 0.68));
}

/// It points up.
double outsideArrow(double x, double y)
{
    return std::max(0.91 * std::abs(x) - 0.41 * (y + 0.8), 0.88 * (y - 0.3) - 0.47 * std::abs(x));
}

/// Where a shape is drawn, in pixels, and how far it is turned.
struct ShapePlace {
    double x = kHudIconSide / 2.0;
    double y = kHudIconSide / 2.0;
    double radius = kHudIconSide / 2.0;
    int degrees = 0;
};

/// From `top` to `bottom` in colour.
void drawShape(Bitmap& bitmap, double (*outside)(double, double), const ShapePlace& place, Colour top, Colour bottom)
{
    constexpr double darkEdge = 0.13;
    constexpr double lightEdge = 0.21;
    const double sine = static_cast<double>(core::sine(place.degrees * 1000)) / core::kTrigOne;
    const double cosine = static_cast<double>(core::cosine(place.degrees * 1000)) / core::kTrigOne;
    const int reach = static_cast<int>(1.5 * place.radius);
    for (int row = static_cast<int>(place.y) - reach; row <= place.y + reach; ++row) {
        for (int column = static_cast<int>(place.x) - reach; column <= place.x + reach; ++column) {
            const double x = (column + 0.5 - place.x) / place.radius;
            const double y = (row + 0.5 - place.y) / place.radius;
            const double distance = outside(x * cosine + y * sine, y * cosine - x * sine);
            const auto coverWithin = [&](double edge) { return (edge - distance) * place.radius + 0.5; };
            bitmap.blend(column, row, withAlpha(kWhite, 0xb0), coverWithin(lightEdge));
            bitmap.blend(column, row, kHudIconEdge, coverWithin(darkEdge));
            bitmap.blend(column, row, mixed(top, bottom, std::clamp(y * 0.7 + 0.5, 0.0, 1.0)), coverWithin(0));
        }
    }
}

std::string drawHeart(bool isFull)
{
    Bitmap heart(kHudIconSide, kHudIconSide);
    drawShape(heart, outsideHeart, {}, isFull ? 0xffff6470 : 0xff3a3348, isFull ? 0xffd81838 : 0xff554c66);
    for (int pixel = 0; isFull && pixel < kHudIconSide * kHudIconSide; ++pixel) {
        const int x = pixel % kHudIconSide;
        const int y = pixel / kHudIconSide;
        heart.blend(x, y, withAlpha(kWhite, 0xd8), 3.4 - distanceOf(x - 14.5, y - 16.5));
    }
    return heart.dataUrl();
}

} // namespace

const std::string& heartPicture(bool isFull)
{
    static const std::string full = drawHeart(true);
    static const std::string empty = drawHeart(false);
    return isFull ? full : empty;
}

const std::string& lifePicture()
{
    static const std::string picture = [] {
        Bitmap figure(kHudIconSide, kHudIconSide);
        drawShape(figure, outsideFigure, {}, 0xffffeeb0, 0xfff0b040);
        return figure.dataUrl();
    }();
    return picture;
}

void drawMarker(Bitmap& map, double x, double y, double radius, int heading)
{
    drawShape(map, outsideArrow, {x, y, radius, core::wrap(heading, 360)}, 0xffffe860, 0xffffb020);
}

} // namespace tsumiki::player
