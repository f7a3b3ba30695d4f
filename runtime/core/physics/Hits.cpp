#include "core/physics/Hits.h"

#include "core/base/IntegerMath.h"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

namespace tsumiki::core {
namespace {

constexpr int kTimeBits = 20;
constexpr std::int64_t kTimeOne = 1 << kTimeBits;

using Wide = std::array<std::int64_t, 3>;

Int128 dot(const Wide& a, const Wide& b)
{
    return Int128{a[0]} * b[0] + Int128{a[1]} * b[1] + Int128{a[2]} * b[2];
}

/// When a point that goes from `start` by `move` first comes nearer to the origin than `radius`.
std::optional<int> entryTime(const Wide& start, const Wide& move, std::int64_t radius)
{
    const Int128 outside = dot(start, start) - Int128{radius} * radius;
    if (outside < 0)
        return 0;
    const Int128 speed = dot(move, move);
    const Int128 approach = -dot(start, move);
    const Int128 discriminant = approach * approach - speed * outside;
    const bool endsInside = speed - 2 * approach + outside < 0;
    if (approach <= 0 || discriminant <= 0 || (approach > speed && !endsInside))
        return std::nullopt;
    // Slow moves need the root's fraction; for fast ones there is neither room nor need.
    const Int128 root = discriminant < Int128{1} << (124 - 2 * kTimeBits)
        ? Int128{squareRoot(discriminant << (2 * kTimeBits))}
        : Int128{squareRoot(discriminant)} << kTimeBits;
    return static_cast<int>(((approach << kTimeBits) - root) / speed);
}

int capsuleHeightOf(const Entities& entities, int slot)
{
    return entities.kindOf(slot).body == Body::Walker ? entities.heightOf(slot) : 0;
}

std::vector<Sweep> sweepsOf(const Entities& entities, int kind)
{
    std::vector<Sweep> sweeps;
    entities.forEach([&](int slot) {
        if (entities.at(Column::Kind, slot) == kind)
            sweeps.push_back(sweepOf(entities, slot));
    });
    return sweeps;
}

/// Cells about twice as large as the usual sweep. The mean of the logarithms is not thrown off by a few giants.
int cellBitsFor(const std::vector<Sweep>& sweeps)
{
    constexpr std::size_t samples = 64;
    const std::size_t stride = sweeps.size() / samples + 1;
    std::size_t bits = 0;
    for (std::size_t at = 0; at < sweeps.size(); at += stride)
        bits += std::bit_width(static_cast<unsigned>(std::max(std::int64_t{sweeps[at].maxX} - sweeps[at].minX,
                                                              std::int64_t{sweeps[at].maxZ} - sweeps[at].minZ)));
    return std::min(static_cast<int>(bits * stride / (sweeps.size() + 1)) + 1, 30);
}

} // namespace

std::optional<int> timeOfContact(const Entities& entities, int slotA, int slotB)
{
    const auto between = [&](Column first) {
        const Vec3 a = entities.vector(first, slotA);
        const Vec3 b = entities.vector(first, slotB);
        return Wide{std::int64_t{a.x} - b.x, std::int64_t{a.y} - b.y, std::int64_t{a.z} - b.z};
    };
    const Wide start = between(Column::FromX);
    const Wide end = between(Column::X);
    const Wide move{end[0] - start[0], end[1] - start[1], end[2] - start[2]};
    const std::int64_t radius = std::int64_t{entities.at(Column::Radius, slotA)} + entities.at(Column::Radius, slotB);

    // Seen from B, A is a point and B an upright capsule from `low` to `high`.
    const std::int64_t low = -capsuleHeightOf(entities, slotA);
    const std::int64_t high = capsuleHeightOf(entities, slotB);
    const auto intoCap = [&](std::int64_t y) { return entryTime({start[0], start[1] - y, start[2]}, move, radius); };
    if (low == high)
        return intoCap(low);

    const std::optional<int> intoTube = entryTime({start[0], 0, start[2]}, {move[0], 0, move[2]}, radius);
    if (!intoTube)
        return std::nullopt;
    const std::int64_t y = start[1] + move[1] * *intoTube / kTimeOne;
    return y >= low && y <= high ? intoTube : intoCap(std::clamp(y, low, high));
}

std::optional<std::vector<Hit>> findHits(const Entities& entities, int kindA, int kindB)
{
    const std::vector<Sweep> sweepsA = sweepsOf(entities, kindA);
    const std::vector<Sweep> sweepsB = sweepsOf(entities, kindB);
    const auto idOf = [&](int slot) { return entities.at(Column::Id, slot); };
    std::vector<Hit> hits;
    const auto test = [&](const Sweep& a, const Sweep& b) {
        if (kindA == kindB && idOf(a.slot) >= idOf(b.slot))
            return;
        if (const std::optional<int> time = timeOfContact(entities, a.slot, b.slot))
            hits.push_back({a.slot, b.slot, *time});
    };

    const bool probesWithA = sweepsA.size() >= sweepsB.size();
    const SweepGrid grid(probesWithA ? sweepsB : sweepsA, std::max(cellBitsFor(sweepsA), cellBitsFor(sweepsB)));
    for (const Sweep& probe : probesWithA ? sweepsA : sweepsB) {
        grid.forEachOverlapping(
            probe, [&](const Sweep& found) { test(probesWithA ? probe : found, probesWithA ? found : probe); });
        if (hits.size() > kMaxHits)
            return std::nullopt;
    }
    std::sort(hits.begin(), hits.end(), [&](const Hit& left, const Hit& right) {
        return std::tuple(left.time, idOf(left.slotA), idOf(left.slotB))
            < std::tuple(right.time, idOf(right.slotA), idOf(right.slotB));
    });
    return hits;
}

} // namespace tsumiki::core
