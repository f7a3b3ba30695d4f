#include "graphics/scenery/Patterns.h"

#include "graphics/scenery/Autotiles.h"

#include <cmath>
#include <numbers>

namespace tsumiki {
namespace patterns {
namespace {

using Pattern = Material::Pattern;

constexpr int kSide = 16;
constexpr int kFrames = 4;
const QColor kSoil("#8d6542");
const QColor kTimber("#6b4630");
const QColor kGlass("#7fc4ea");

/// One pixel of one frame.
struct Dot {
    int x;
    int y;
    int frame;

    /// From 0 to 1, the same for each square of `size` pixels, and unrelated for another `salt`.
    double chance(int salt, QSize size = {1, 1}, QPoint shift = {}) const
    {
        const auto across = static_cast<quint32>((x + shift.x() + kSide) % kSide / size.width());
        const auto down = static_cast<quint32>((y + shift.y() + kSide) % kSide / size.height());
        quint32 bits
            = across * 0x9e3779b1U + down * 0x85ebca6bU + static_cast<quint32>(frame * 64 + salt) * 0xc2b2ae35U;
        bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
        bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
        return (bits >> 8) / double{1 << 24};
    }
    /// From -1 to 1, in three steps.
    double grain(int salt, QSize size = {1, 1}, QPoint shift = {}) const
    {
        return std::floor(3 * chance(salt, size, shift)) - 1;
    }
    /// From -1 to 1. It goes through one cycle over the frames.
    double swell() const
    {
        constexpr double turn = 2 * std::numbers::pi;
        const double phase = turn * frame / kFrames;
        return (std::sin(turn * 2 * y / kSide + 1.6 * std::sin(turn * x / kSide + phase))
                + std::sin(turn * (x + y) / kSide - phase))
            / 2;
    }
};

/// Lighter for a positive `amount`. Light leans toward yellow and shade toward blue, as a painter's do.
QColor shaded(const QColor& colour, double amount)
{
    const auto part
        = [&](int value, double lean) { return std::clamp(qRound(value * (1 + amount * lean) + amount * 24), 0, 255); };
    return {part(colour.red(), 1.1), part(colour.green(), 0.95), part(colour.blue(), 0.7)};
}

/// Blocks of this size in courses, each set off from the one above, with a joint and a lit upper edge.
double masonry(const Dot& dot, QSize block, double joint)
{
    const QPoint shift(dot.y / block.height() % 2 * block.width() / 2, 0);
    if (dot.y % block.height() == block.height() - 1 || (dot.x + shift.x()) % block.width() == block.width() - 1)
        return joint;
    return 0.045 * Dot{dot.x, dot.y, 0}.grain(1, block, shift) + 0.02 * dot.grain(2)
        + (dot.y % block.height() == 0 ? 0.08 : 0);
}

/// Pebbles or blades: a light mark with its shadow under it, on one square in `rarity`.
double specks(const Dot& dot, QSize size, double rarity)
{
    const auto isMark = [&](int up) { return dot.chance(3, size, {0, -up}) < 1 / rarity; };
    return isMark(0) ? 0.11 : isMark(1) ? -0.11 : 0;
}

/// Round tiles, each of which lies over the joint between two of the course below.
double shingles(const Dot& dot)
{
    const QPoint shift(dot.y / 4 % 2 * 2, 0);
    const int across = (dot.x + shift.x()) % 4;
    const int down = dot.y % 4;
    if (down == 3)
        return across == 1 || across == 2 ? -0.14 : -0.28;
    return 0.04 * Dot{dot.x, dot.y, 0}.grain(1, {4, 4}, shift) + 0.04 * down + (across == 0 ? -0.1 : 0);
}

/// A frame around four panes, across which the light falls.
QColor windowColour(const QColor& frame, const Dot& dot)
{
    const int inset = std::min({dot.x, dot.y, kSide - 1 - dot.x, kSide - 1 - dot.y});
    const auto isBar = [](int at) { return at == kSide / 2 - 1 || at == kSide / 2; };
    if (inset == 0)
        return kTimber;
    if (inset == 1 || isBar(dot.x) || isBar(dot.y))
        return shaded(frame, dot.y == kSide - 2 || dot.x == kSide / 2 || dot.y == kSide / 2 ? -0.14 : 0);
    const bool isUnderFrame = dot.y == 2 || isBar(dot.y - 1);
    return shaded(kGlass, isUnderFrame ? -0.35 : (dot.x + dot.y) % 7 < 2 ? 0.3 : -0.015 * dot.y);
}

double lightOf(Pattern pattern, const Dot& dot)
{
    switch (pattern) {
    case Pattern::Grass:
        return 0.02 * dot.grain(1, {4, 4}) + 0.015 * dot.grain(2) + specks(dot, {1, 2}, 14);
    case Pattern::Earth:
        return 0.04 * dot.grain(1, {4, 2}) + 0.025 * dot.grain(2) + specks(dot, {2, 1}, 18);
    case Pattern::Path:
        return 0.02 * dot.grain(1, {2, 2}) + 0.8 * specks(dot, {2, 1}, 26);
    case Pattern::Stone:
        return masonry(dot, {8, 8}, -0.22);
    case Pattern::Brick:
        return masonry(dot, {8, 4}, -0.3);
    case Pattern::Wood: {
        const bool isNail = dot.y % 4 == 1 && (dot.x + dot.y / 4 * 5) % kSide == 2;
        return dot.y % 4 == 3 || isNail
            ? -0.26
            : 0.04 * dot.grain(1, {kSide, 4}) + 0.03 * dot.grain(2, {4, 1}, {dot.y * 3 % kSide, 0});
    }
    case Pattern::Sand:
        return 0.02 * dot.grain(1) + (Dot{dot.x, dot.y, 0}.swell() > 0.7 ? -0.04 : 0);
    case Pattern::Snow:
        return 0.012 * dot.grain(1, {2, 1}) + (dot.chance(2, {4, 1}) < 0.08 ? -0.05 : 0);
    case Pattern::Water:
        return dot.swell() > 0.72 ? 0.28 : 0.05 * std::round(dot.swell());
    case Pattern::Lava:
        return 0.24 * std::round(2 * dot.swell());
    case Pattern::Ice:
        return (dot.x + dot.y + dot.frame * 3) % 11 < 2 && dot.chance(1, {4, 4}) < 0.6 ? 0.12
                                                                                       : 0.015 * dot.grain(2, {4, 4});
    case Pattern::Plaster:
        return 0.008 * dot.grain(1, {4, 2}) + 0.006 * dot.grain(2);
    case Pattern::Shingles:
        return shingles(dot);
    case Pattern::Thatch:
        return 0.05 * dot.grain(1, {1, 4}, {0, dot.x * 3 % 4}) + 0.015 * (dot.y % 8) - (dot.y % 8 == 0 ? 0.16 : 0.04);
    case Pattern::Window:
    case Pattern::None:
        break;
    }
    return 0;
}

/// In pixels, to the nearest neighbour that `mask` does not join.
int distanceToRim(const Dot& dot, int mask)
{
    const core::Cell out{dot.x < kSide / 2 ? -1 : 1, dot.y < kSide / 2 ? -1 : 1};
    const int across = std::min(dot.x, kSide - 1 - dot.x);
    const int down = std::min(dot.y, kSide - 1 - dot.y);
    return std::min({joinsToward(mask, {out.column, 0}) ? kSide : across,
                     joinsToward(mask, {0, out.row}) ? kSide : down,
                     joinsToward(mask, out) ? kSide : std::max(across, down)});
}

QColor colourOf(Pattern pattern, const QColor& colour, Face face, int mask, const Dot& dot)
{
    // These are a cover on soil, and hang over its edge.
    if (face != Face::Top && (pattern == Pattern::Grass || pattern == Pattern::Snow || pattern == Pattern::Path)) {
        const int fringe = face == Face::Under ? -1 : 3 + static_cast<int>(Dot{dot.x, 0, dot.frame}.grain(4, {2, 1}));
        if (dot.y >= fringe)
            return shaded(kSoil, dot.y == fringe ? -0.2 : lightOf(Pattern::Earth, dot));
    }
    if (pattern == Pattern::Window)
        return face == Face::Top ? shaded(kTimber, 0.12 + lightOf(Pattern::Wood, dot) / 2) : windowColour(colour, dot);
    // Each block of plaster is a panel in a frame of timber.
    if (pattern == Pattern::Plaster && (dot.x == 0 || dot.x == kSide - 1 || dot.y == 0))
        return shaded(kTimber, 0.12 + 0.04 * dot.grain(1, {2, 2}));
    if (face == Face::Under && pattern == Pattern::Water)
        return shaded(colour.darker(140), lightOf(Pattern::Earth, dot));
    const bool isRim = face == Face::Top && distanceToRim(dot, mask) < (dot.chance(5, {2, 2}) < 0.5 ? 1 : 2);
    return shaded(colour,
                  !isRim                          ? lightOf(pattern, dot)
                      : pattern == Pattern::Water ? 0.7
                      : pattern == Pattern::Lava  ? -0.5
                                                  : -0.13);
}

} // namespace

QList<QImage> framesOf(Pattern pattern, const QColor& colour, Face face, int mask)
{
    QList<QImage> frames;
    for (int frame = 0; frame < kFrames; ++frame) {
        QImage& picture = frames.emplaceBack(kSide, kSide, QImage::Format_ARGB32);
        for (int at = 0; at < kSide * kSide; ++at)
            picture.setPixel(at % kSide, at / kSide,
                             colourOf(pattern, colour, face, mask, {at % kSide, at / kSide, frame}).rgb());
    }
    return frames;
}

int millisecondsOf(Pattern pattern)
{
    return pattern == Pattern::Water ? 280 : pattern == Pattern::Lava ? 450 : 0;
}

bool hasRim(Pattern pattern)
{
    return pattern == Pattern::Path || pattern == Pattern::Water || pattern == Pattern::Lava;
}

} // namespace patterns

std::vector<Material> standardMaterials()
{
    using enum Material::Pattern;
    return {{.name = Text::tr("Grass"), .color = "#6cb24e", .pattern = Grass},
            {.name = Text::tr("Earth"), .color = "#8d6542", .pattern = Earth},
            {.name = Text::tr("Path"), .color = "#d2b37c", .pattern = Path},
            {.name = Text::tr("Stone"), .color = "#9a9ea6", .pattern = Stone},
            {.name = Text::tr("Brick"), .color = "#b8624a", .pattern = Brick},
            {.name = Text::tr("Wood"), .color = "#b98a52", .pattern = Wood},
            {.name = Text::tr("Sand"), .color = "#e6d49c", .pattern = Sand},
            {.name = Text::tr("Snow"), .color = "#eef3f9", .pattern = Snow},
            {.name = Text::tr("Water"), .color = "#3f93dc", .pattern = Water, .liquid = true},
            {.name = Text::tr("Lava"), .color = "#ee6420", .pattern = Lava, .liquid = true, .opacity = 1},
            {.name = Text::tr("Ice"), .color = "#b5e0f2", .pattern = Ice, .grip = 8},
            {.name = Text::tr("Stone slope"), .color = "#aaadb3", .pattern = Stone, .slope = true},
            {.name = Text::tr("Wooden slope"), .color = "#b98a52", .pattern = Wood, .slope = true}};
}

} // namespace tsumiki
