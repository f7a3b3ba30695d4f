#include "Solids.h"

#include "IntegerMath.h"

#include <cstdlib>

namespace tsumiki::core {
namespace {

/// Cells of about four blocks.
constexpr int kSolidCellBits = 12;
constexpr int kRoomToMove = 2 * kBlock;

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

Sweep areaOfSolid(const Entities& entities, int slot)
{
    const Kind& kind = entities.kindOf(slot);
    const int reach
        = kind.body == Body::Walker ? entities.at(Column::Radius, slot) : entities.scaled(kind.form.reach, slot);
    return Hull{entities.vector(Column::X, slot), reach + 1}.sweep(slot);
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

SolidIndex& SolidIndex::operator=(const SolidIndex&) // NOLINT(bugprone-unhandled-self-assignment): it takes nothing
{
    m_grid.reset();
    m_areas.clear();
    return *this;
}

void SolidIndex::refresh(const Entities& entities)
{
    std::size_t count = 0;
    bool isGood = true;
    if (entities.hasSolids()) {
        entities.forEach([&](int slot) {
            if (entities.kindOf(slot).isSolid())
                isGood = isGood && count < m_areas.size() && encloses(m_areas[count++], areaOfSolid(entities, slot));
        });
    }
    if (!isGood || count != m_areas.size())
        rebuild(entities);
}

void SolidIndex::noteMove(const Entities& entities, int slot)
{
    const auto known
        = std::partition_point(m_areas.begin(), m_areas.end(), [&](const Sweep& area) { return area.slot < slot; });
    if (known == m_areas.end() || !encloses(*known, areaOfSolid(entities, slot)))
        rebuild(entities);
}

void SolidIndex::rebuild(const Entities& entities)
{
    m_areas.clear();
    entities.forEach([&](int slot) {
        const Kind& kind = entities.kindOf(slot);
        if (!kind.isSolid())
            return;
        const Vec3 velocity = entities.vector(Column::Vx, slot);
        const int speed = std::max(std::abs(velocity.x), std::abs(velocity.z));
        const bool staysPut = speed == 0 && kind.body == Body::Ghost && kind.behaviour == Behaviour::None;
        m_areas.push_back(areaOfSolid(entities, slot).grown(staysPut ? 0 : kRoomToMove + speed));
    });
    m_grid.emplace(m_areas, kSolidCellBits);
}

} // namespace tsumiki::core
