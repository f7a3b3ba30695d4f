#include "importers/sheets/Periods.h"

#include <cmath>
#include <numeric>

namespace tsumiki {
namespace {

using Series = std::vector<double>;

constexpr int kSmallestTile = 8;
constexpr int kLargestTile = 256;
/// Many standard errors: of a period, and of one axis's part in it.
constexpr double kSurePeriod = 3.2;
constexpr double kSureAxis = 2.4;

/// Along one axis, from its second line on: how much each line differs from the one before, against the lines around
/// it, and how much lighter it is. Square roots keep a few strong edges from deciding all.
std::array<Series, 2> seriesAlong(const QImage& premultiplied, bool isAcross)
{
    constexpr int mostSampled = 1024;
    constexpr int strongestEdge = 96;
    constexpr int near = 4;
    const QSize size = isAcross ? premultiplied.size() : premultiplied.size().transposed();
    const auto pixel = [&](int at, int line) {
        return reinterpret_cast<const QRgb*>(premultiplied.constScanLine(isAcross ? line : at))[isAcross ? at : line];
    };
    Series edges(size.width() - 1);
    Series shades(size.width() - 1);
    for (int line = 0; line < size.height(); line += size.height() / mostSampled + 1) {
        for (int at = 1; at < size.width(); ++at) {
            int change = 0;
            for (const int shift : {0, 8, 16, 24}) {
                const int step = qBlue(pixel(at, line) >> shift) - qBlue(pixel(at - 1, line) >> shift);
                change += std::abs(step);
                shades[at - 1] += step;
            }
            edges[at - 1] += std::min(change, strongestEdge);
        }
    }
    for (Series* series : {&edges, &shades})
        std::transform(series->begin(), series->end(), series->begin(),
                       [](double value) { return std::copysign(std::sqrt(std::abs(value)), value); });
    Series standingOut;
    for (qsizetype at = 0; at < std::ssize(edges); ++at) {
        const auto first = edges.begin() + std::max<qsizetype>(at - near, 0);
        const auto last = edges.begin() + std::min<qsizetype>(at + near + 1, std::ssize(edges));
        standingOut.push_back(edges[at] - std::accumulate(first, last, 0.0) / static_cast<double>(last - first));
    }
    return {standingOut, shades};
}

/// How alike values are that lie some periods apart, from about 0 to 1, and from how many that is known.
struct Likeness {
    double sum = 0;
    double count = 0;

    double value() const { return count > 0 ? sum / count : 0; }
    double sureness() const { return value() * std::sqrt(count); }
    Likeness operator+(const Likeness& other) const { return {sum + other.sum, count + other.count}; }
};

Likeness likenessOf(const Series& series, int period)
{
    const auto length = static_cast<double>(series.size());
    const double mean = std::accumulate(series.begin(), series.end(), 0.0) / length;
    double products = 0;
    double pairs = 0;
    double squares = 0;
    for (int phase = 0; phase < period; ++phase) {
        double sum = 0;
        for (std::size_t at = phase, before = 0; at < series.size(); at += period, ++before) {
            products += sum * (series[at] - mean);
            pairs += static_cast<double>(before);
            squares += (series[at] - mean) * (series[at] - mean);
            sum += series[at] - mean;
        }
    }
    if (pairs == 0 || squares < 1e-9)
        return {};
    return {products / pairs / (squares / length) * (length - period), length - period};
}

} // namespace

std::optional<SheetGrid> gridByPeriod(const Sheet& sheet, const SheetGrid& found)
{
    const QSize size = sheet.size();
    if (std::min(size.width(), size.height()) < kSmallestTile)
        return std::nullopt;
    const QImage image = sheet.image().convertedTo(QImage::Format_ARGB32_Premultiplied);
    const std::array axes{seriesAlong(image, true), seriesAlong(image, false)};
    const auto along
        = [&](int axis, int period) { return likenessOf(axes[axis][0], period) + likenessOf(axes[axis][1], period); };

    std::map<int, Likeness> bySide;
    double best = 0;
    for (int side = kSmallestTile; side <= kLargestTile; ++side) {
        if (size.width() % side != 0 || size.height() % side != 0)
            continue;
        if (const Likeness both = along(0, side) + along(1, side); both.sureness() >= kSurePeriod) {
            bySide[side] = both;
            best = std::max(best, both.value());
        }
    }
    // A multiple of the true period is as alike as that, and its half about half as alike. Tiles are often drawn in
    // quarters, so the smallest need more.
    for (const auto& [side, likeness] : bySide) {
        if (likeness.value() < best * (side < 12 ? 0.85 : 0.58))
            continue;
        const auto isBorneOut = [&, side = side](int axis, double cell) {
            return cell <= side || along(axis, side).sureness() >= kSureAxis;
        };
        if (isBorneOut(0, found.cell.width()) && isBorneOut(1, found.cell.height()))
            return SheetGrid::ofCells(size, {side, side});
    }
    return std::nullopt;
}

std::optional<SheetGrid> gridOfKnownTileset(QSize sheet)
{
    // RPG Maker 2000's chipset, XP's autotile, and the A1 or A2 of VX and of MV. A WOLF autotile is five cells tall.
    const std::array<std::pair<QSize, int>, 5> known{{{kChipsetSize, 16},
                                                      {{96, 128}, 32},
                                                      {{512, 384}, 32},
                                                      {{768, 576}, 48},
                                                      {{sheet.width(), 5 * sheet.width()}, sheet.width()}}};
    for (const auto& [size, side] : known) {
        if (size == sheet && side >= kSmallestTile)
            return SheetGrid::ofCells(sheet, {side, side});
    }
    return std::nullopt;
}

std::vector<SheetGrid> commonGrids(QSize sheet)
{
    std::vector<SheetGrid> grids;
    for (const int side : {16, 32, 48, 64, 24, 8}) {
        if (const SheetGrid grid = SheetGrid::ofCells(sheet, {side, side}); grid.columns * grid.rows > 1)
            grids.push_back(grid);
    }
    std::stable_partition(grids.begin(), grids.end(), [&](const SheetGrid& grid) {
        return grid.rectOf(grid.columns, grid.rows).topLeft() == QPoint(sheet.width(), sheet.height());
    });
    return grids;
}

} // namespace tsumiki
