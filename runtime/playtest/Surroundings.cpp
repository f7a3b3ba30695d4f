#include "playtest/Surroundings.h"

#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"
#include "playtest/Tactics.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

std::int64_t ceilingOf(const Rollout& rollout)
{
    const core::Kind& kind = rollout.kind();
    const std::int64_t rise = std::max(rollout.rise(), 0);
    // A ramp is entered below its top.
    constexpr int slack = core::kBlock / 2;
    return rollout.feet().y + rise * (rise + kind.gravity) / (2 * std::max(kind.gravity, 1))
        + std::int64_t{kind.jump} * (kind.feel.airJumps + (rollout.isGrounded() ? 1 : 0)) + slack;
}

} // namespace

Surroundings::Surroundings(const Rollout& rollout)
    : m_rollout(rollout), m_cell(Place::of(rollout.world(), rollout.feet()).cell), m_ceiling(ceilingOf(rollout))
{
}

core::Vec3 Surroundings::middleOf(core::Cell step) const
{
    const core::Heightmap& heights = m_rollout.world().heights();
    const auto [column, row] = m_cell + step;
    return {heights.minX() + column * core::kBlock + core::kBlock / 2, m_rollout.feet().y,
            heights.minZ() + row * core::kBlock + core::kBlock / 2};
}

std::vector<core::Vec3> Surroundings::landingsAt(core::Cell step) const
{
    const core::World& world = m_rollout.world();
    const core::Vec3 middle = middleOf(step);
    std::vector<core::Vec3> landings;
    const auto addTops = [&](const core::Land& land, core::Cell cell) {
        for (const core::Span& span : land.spansAt(cell))
            landings.push_back({middle.x, span.top * core::kBlock, middle.z});
    };
    if (world.heights().isEmpty())
        landings.push_back({middle.x, 0, middle.z});
    else if (world.heights().bounds().contains(m_cell + step))
        addTops(world.land(), m_cell + step);
    else if (const core::NearbyMap* next = core::nearbyMapAt(world, middle))
        addTops(core::restingMap(world, next->index).ground.land(), m_cell + step - next->cells.corner());
    else
        return landings;
    const core::Entities& entities = world.entities;
    const core::Sweep cell = core::Hull{middle, core::kBlock / 4}.sweep(core::kNoSlot);
    entities.forEach([&](int slot) {
        if (entities.kindOf(slot).isSolid() && !entities.isPlayed(slot)
            && core::areaOfSolid(entities, slot).overlaps(cell)) {
            const core::Vec3 top = topOf(entities, slot);
            const bool isSmall = entities.scaled(entities.kindOf(slot).form.reach, slot) < core::kBlock;
            landings.push_back(isSmall ? top : core::Vec3{middle.x, top.y, middle.z});
        }
    });
    std::erase_if(landings, [this](const core::Vec3& top) { return top.y > m_ceiling || top.y < -2 * core::kBlock; });
    return landings;
}

std::vector<int> Surroundings::thingsWithin(int distance) const
{
    const core::Entities& entities = m_rollout.entities();
    const core::Sweep around = core::Hull{m_rollout.feet(), distance}.sweep(core::kNoSlot);
    std::vector<int> slots;
    entities.forEach([&](int slot) {
        const core::Sweep area = entities.kindOf(slot).isSolid() ? core::areaOfSolid(entities, slot)
                                                                 : core::hullOf(entities, slot).sweep(slot);
        if (!entities.isPlayed(slot) && area.overlaps(around))
            slots.push_back(slot);
    });
    return slots;
}

std::vector<int> Surroundings::liftsWithin(int distance) const
{
    const core::Entities& entities = m_rollout.entities();
    std::vector<int> slots;
    entities.forEach([&](int slot) {
        if (!isLift(entities, slot))
            return;
        const std::vector<core::Vec3> stops = core::stopsOf(m_rollout.world(), slot);
        core::Sweep area = core::areaOfSolid(entities, slot).grown(stops.empty() ? entities.kindOf(slot).range : 0);
        const int reach = entities.scaled(entities.kindOf(slot).form.reach, slot);
        for (const core::Vec3& stop : stops)
            area = {slot, std::min(area.minX, stop.x - reach), std::max(area.maxX, stop.x + reach),
                    std::min(area.minZ, stop.z - reach), std::max(area.maxZ, stop.z + reach)};
        if (area.overlaps(core::Hull{m_rollout.feet(), distance}.sweep(core::kNoSlot)))
            slots.push_back(slot);
    });
    return slots;
}

} // namespace tsumiki::playtest
