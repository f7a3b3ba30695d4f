#include "player/drawing/Horizon.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tsumiki::player {
namespace {

constexpr int kWedges = 1024;
constexpr double kWedgeAngle = 2 * std::numbers::pi / kWedges;
/// From the middle of the map, in blocks. An eye that is farther off has nothing hidden from it.
constexpr double kFarthestEye = core::kMaxMapSide;
constexpr double kNoHorizon = -1e9;

/// How far from the eye the ground is sampled, in blocks.
constexpr auto kSampleDistances = [] {
    std::array<double, 140> distances{4};
    for (std::size_t at = 1; at < distances.size(); ++at)
        distances[at] = distances[at - 1] + std::max(4.0, distances[at - 1] / 32);
    return distances;
}();

int solidLevelAt(const core::Land& land, core::Cell cell)
{
    const core::Spans spans = land.spansAt(cell);
    if (spans.size() == 0 || spans[0].bottom != core::kBedrock)
        return GroundLevels::kNone;
    return spans[0].top - (spans[0].isRamp() ? 1 : 0);
}

} // namespace

GroundLevels::GroundLevels(int width, int depth)
{
    const core::CellRect patches = patchesOf({0, 0, width, depth});
    m_patches = core::Grid(patches.width, patches.depth);
}

core::CellRect GroundLevels::patchesOf(const core::CellRect& cells)
{
    return core::CellRect::spanning({cells.column / kPatchSide, cells.row / kPatchSide},
                                    {(cells.endColumn() - 1) / kPatchSide, (cells.endRow() - 1) / kPatchSide});
}

void GroundLevels::forget(const core::CellRect& cells)
{
    core::forEachCell(patchesOf(cells), [this](core::Cell patch) { m_patches.set(patch, 0); });
}

int GroundLevels::under(const core::CellRect& cells, const core::Land& land)
{
    const core::CellRect map = land.layers().bounds();
    if (map.intersected(cells) != cells)
        return kNone;
    int lowest = core::kMaxHeight;
    core::forEachCell(patchesOf(cells), [&](core::Cell patch) {
        if (m_patches.at(patch) == 0) {
            int level = core::kMaxHeight;
            core::forEachCell(
                map.intersected({patch.column * kPatchSide, patch.row * kPatchSide, kPatchSide, kPatchSide}),
                [&](core::Cell cell) { level = std::min(level, solidLevelAt(land, cell)); });
            m_patches.set(patch, level - kNone + 1);
        }
        lowest = std::min(lowest, m_patches.at(patch) + kNone - 1);
    });
    return lowest;
}

Horizon::Horizon(const core::Land& land, GroundLevels& groundLevels, const Lens& lens)
    : m_land(land), m_groundLevels(groundLevels), m_eye(lens.eye)
{
    // A ray that starts in the ground meets only the backs of faces, and those are not drawn.
    const double reach = lens.nearReach();
    m_isInTheOpen = std::abs(m_eye[0]) < kFarthestEye && std::abs(m_eye[2]) < kFarthestEye
        && reach < kSampleDistances.front()
        && m_eye[1] - reach > land.heights().tallest(cellsAround(m_eye[0], m_eye[2], reach));
}

double Horizon::levelOver(const Box& box)
{
    const std::array xs{box.low[0] - m_eye[0], box.high[0] - m_eye[0]};
    const std::array zs{box.low[2] - m_eye[2], box.high[2] - m_eye[2]};
    const double nearest = std::hypot(std::max({xs[0], -xs[1], 0.0}), std::max({zs[0], -zs[1], 0.0}));
    const double farthest = std::hypot(std::max(-xs[0], xs[1]), std::max(-zs[0], zs[1]));
    if (!m_isInTheOpen || nearest < kSampleDistances.front())
        return kNoHorizon;

    const double middle = std::atan2(zs[0] + zs[1], xs[0] + xs[1]);
    double left = 0;
    double right = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const double turn = std::remainder(std::atan2(zs[corner / 2], xs[corner % 2]) - middle, 2 * std::numbers::pi);
        left = std::min(left, turn);
        right = std::max(right, turn);
    }
    const auto wedgeAt = [middle](double turn) { return static_cast<int>(std::round((middle + turn) / kWedgeAngle)); };
    double slope = -kNoHorizon;
    for (int wedge = wedgeAt(left), last = wedgeAt(right); wedge <= last; ++wedge)
        slope = std::min(slope, slopeOf((wedge + kWedges) % kWedges, nearest));
    return m_eye[1] + slope * (slope < 0 ? farthest : nearest);
}

double Horizon::slopeOf(int wedge, double distance)
{
    const auto count = static_cast<std::size_t>(
        std::upper_bound(kSampleDistances.begin(), kSampleDistances.end(), distance) - kSampleDistances.begin());
    m_slopes.resize(kWedges);
    std::vector<double>& slopes = m_slopes[wedge];
    if (slopes.size() < count) {
        const double alongX = std::cos(wedge * kWedgeAngle);
        const double alongZ = std::sin(wedge * kWedgeAngle);
        double steepest = slopes.empty() ? kNoHorizon : slopes.back();
        while (slopes.size() < count) {
            const double out = kSampleDistances[slopes.size()];
            const int level = m_groundLevels.under(
                cellsAround(m_eye[0] + alongX * out, m_eye[2] + alongZ * out, out * kWedgeAngle / 2), m_land);
            if (level != GroundLevels::kNone)
                steepest = std::max(steepest, (level - m_eye[1]) / out);
            slopes.push_back(steepest);
        }
    }
    return slopes[count - 1];
}

core::CellRect Horizon::cellsAround(double x, double z, double reach) const
{
    const auto cellAt = [&](double offset) {
        return core::Cell{static_cast<int>(std::floor(x + offset + m_land.heights().width() / 2.0)),
                          static_cast<int>(std::floor(z + offset + m_land.heights().depth() / 2.0))};
    };
    return core::CellRect::spanning(cellAt(-reach), cellAt(reach));
}

} // namespace tsumiki::player
