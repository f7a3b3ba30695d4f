#include "core/physics/Solids.h"

#include "core/base/IntegerMath.h"

#include <cstdlib>

namespace tsumiki::core {
namespace {

/// Cells of about four blocks.
constexpr int kSolidCellBits = 12;
constexpr int kRoomToMove = 2 * kBlock;
/// More than this in one cell are a crowd.
constexpr std::size_t kFewSolids = 64;

bool encloses(const Sweep& outer, const Sweep& inner)
{
    return outer.slot == inner.slot && outer.minX <= inner.minX && outer.maxX >= inner.maxX && outer.minZ <= inner.minZ
        && outer.maxZ >= inner.maxZ;
}

/// `turn` has the box's own sides.
Block blockOf(int slot, const Block::Turn& turn, int bottom, int top)
{
    const auto extent = [](const Sweep& sides, int ofX, int ofZ) {
        const auto [lowX, highX] = std::minmax({std::int64_t{sides.minX} * ofX, std::int64_t{sides.maxX} * ofX});
        const auto [lowZ, highZ] = std::minmax({std::int64_t{sides.minZ} * ofZ, std::int64_t{sides.maxZ} * ofZ});
        return std::pair(static_cast<int>(floorDiv(lowX + lowZ, kTrigOne)),
                         static_cast<int>(-floorDiv(-highX - highZ, kTrigOne)));
    };
    const auto [minX, maxX] = extent(turn.sides, turn.cosine, turn.sine);
    const auto [minZ, maxZ] = extent(turn.sides, -turn.sine, turn.cosine);
    Block block{{slot, turn.x + minX, turn.x + maxX, turn.z + minZ, turn.z + maxZ}, bottom, top};
    if (turn.sine != 0 && turn.cosine != 0)
        block.turn = turn;
    return block;
}

} // namespace

Hull hullOf(const Entities& entities, int slot)
{
    Vec3 feet = entities.vector(Column::X, slot);
    feet.y = entities.baseOf(slot);
    return {feet, std::max(entities.at(Column::Radius, slot), 1), std::max(entities.heightOf(slot), 1)};
}

Hull outlineOf(const Entities& entities, int slot)
{
    Hull hull = hullOf(entities, slot);
    if (!entities.isSolid(slot) || entities.kindOf(slot).body == Body::Walker)
        return hull;
    Blocks blocks;
    addBlocksOfSolid(entities, slot, areaOfSolid(entities, slot), blocks);
    const Vec3 base = hull.feet;
    hull = {base};
    for (const Block& block : blocks) {
        const Sweep& area = block.area;
        hull.radius
            = std::max({hull.radius, area.maxX - base.x, base.x - area.minX, area.maxZ - base.z, base.z - area.minZ});
        hull.height = std::max(hull.height, block.top - base.y);
    }
    return hull;
}

bool isPushedFrom(const Entities& entities, int slot, const Vec3& place, Axis along)
{
    if (slot == kNoSlot || !entities.kindOf(slot).isPushable)
        return false;
    const Axis across = axisAcross(along);
    const Hull outline = outlineOf(entities, slot);
    return std::abs(std::int64_t{place.*across} - outline.feet.*across) <= outline.radius;
}

Sweep areaOfSolid(const Entities& entities, int slot)
{
    const Kind& kind = entities.kindOf(slot);
    const int reach
        = kind.body == Body::Walker ? entities.at(Column::Radius, slot) : entities.scaled(kind.form.reach, slot);
    return Hull{entities.vector(Column::X, slot), reach + 1}.sweep(slot);
}

Levels levelsOfSolid(const Entities& entities, int slot)
{
    const Kind& kind = entities.kindOf(slot);
    if (kind.body == Body::Walker)
        return hullOf(entities, slot).levels();
    const int base = entities.baseOf(slot);
    return {base + entities.scaled(kind.form.bounds.low.y, slot),
            base + entities.scaled(kind.form.bounds.high.y, slot)};
}

void addBlocksOfSolid(const Entities& entities, int slot, const Sweep& area, Blocks& blocks)
{
    if (!areaOfSolid(entities, slot).overlaps(area))
        return;
    const Kind& kind = entities.kindOf(slot);
    const Hull hull = hullOf(entities, slot);
    if (kind.body == Body::Walker) {
        blocks.add({hull.sweep(slot), hull.feet.y, hull.head()});
        return;
    }

    const int angle = wrap(entities.at(Column::Facing, slot), kMilliDegreesPerTurn / kMilli) * kMilli;
    Block::Turn turn{hull.feet.x, hull.feet.z, static_cast<int>(sine(angle)), static_cast<int>(cosine(angle))};
    const auto scaled = [&](int length) { return entities.scaled(length, slot); };
    for (const Box& box : kind.form.boxes) {
        turn.sides = {slot, scaled(box.low.x), scaled(box.high.x), scaled(box.low.z), scaled(box.high.z)};
        if (const Block block = blockOf(slot, turn, hull.feet.y + scaled(box.low.y), hull.feet.y + scaled(box.high.y));
            block.area.overlaps(area))
            blocks.add(block);
    }
}

bool overlapsSolid(const Entities& entities, int slot, const Hull& hull)
{
    Blocks blocks;
    addBlocksOfSolid(entities, slot, hull.sweep(kNoSlot), blocks);
    return blocks.blocking(hull) != nullptr;
}

SolidIndex& SolidIndex::operator=(const SolidIndex&) // NOLINT(bugprone-unhandled-self-assignment): it takes nothing
{
    m_grid.reset();
    m_areas.clear();
    m_byLevel.clear();
    return *this;
}

void SolidIndex::refresh(const Entities& entities)
{
    std::size_t count = 0;
    bool isGood = true;
    if (entities.hasSolids()) {
        entities.forEach([&](int slot) {
            if (entities.isSolid(slot))
                isGood = isGood && count < m_areas.size() && encloses(m_areas[count++], areaOfSolid(entities, slot));
        });
    }
    if (!isGood || count != m_areas.size())
        return rebuild(entities);
    for (std::size_t index = 0; index < m_byLevel.size(); ++index)
        noteLevel(entities, index);
}

void SolidIndex::noteMove(const Entities& entities, int slot)
{
    const auto known
        = std::partition_point(m_areas.begin(), m_areas.end(), [&](const Sweep& area) { return area.slot < slot; });
    if (known == m_areas.end() || !encloses(*known, areaOfSolid(entities, slot)))
        rebuild(entities);
    else if (!m_byLevel.empty())
        noteLevel(entities, known - m_areas.begin());
}

void SolidIndex::rebuild(const Entities& entities)
{
    m_areas.clear();
    entities.forEach([&](int slot) {
        const Kind& kind = entities.kindOf(slot);
        if (!entities.isSolid(slot))
            return;
        const Vec3 velocity = entities.vector(Column::Vx, slot);
        const int speed = std::max(std::abs(velocity.x), std::abs(velocity.z));
        const bool staysPut = speed == 0 && kind.body == Body::Ghost && kind.behaviour == Behaviour::None;
        m_areas.push_back(areaOfSolid(entities, slot).grown(staysPut ? 0 : kRoomToMove + speed));
    });
    m_grid.emplace(m_areas, kSolidCellBits);

    m_byLevel.clear();
    m_levels.clear();
    m_tallest = 0;
    if (m_grid->greatestCount() <= kFewSolids)
        return;
    for (const Sweep& area : m_areas) {
        const Levels levels = levelsOfSolid(entities, area.slot);
        m_byLevel.push_back({levels.low, area.slot});
        m_levels.push_back(levels.low);
        m_tallest = std::max(m_tallest, levels.high - levels.low);
    }
    std::sort(m_byLevel.begin(), m_byLevel.end());
}

void SolidIndex::noteLevel(const Entities& entities, std::size_t index)
{
    const int slot = m_areas[index].slot;
    const Levels levels = levelsOfSolid(entities, slot);
    m_tallest = std::max(m_tallest, levels.high - levels.low);
    if (levels.low == m_levels[index])
        return;
    const auto placeOf = [&](int level) {
        return std::lower_bound(m_byLevel.begin(), m_byLevel.end(), Underside{level, slot});
    };
    const auto from = placeOf(std::exchange(m_levels[index], levels.low));
    const auto to = placeOf(levels.low);
    from->level = levels.low;
    if (from < to)
        std::rotate(from, from + 1, to);
    else
        std::rotate(to, from, from + 1);
}

std::span<const SolidIndex::Underside> SolidIndex::mayReach(const Levels& levels) const
{
    const auto isBelow = [&](const Underside& each) { return std::int64_t{each.level} + m_tallest < levels.low; };
    const auto isNotAbove = [&](const Underside& each) { return each.level <= levels.high; };
    const auto first = std::partition_point(m_byLevel.begin(), m_byLevel.end(), isBelow);
    const auto end = std::partition_point(first, m_byLevel.end(), isNotAbove);
    return std::span(m_byLevel).subspan(first - m_byLevel.begin(), end - first);
}

} // namespace tsumiki::core
