#include "Mover.h"

#include <cstdlib>

namespace tsumiki::core {

Mover::Mover(Entities& entities, const Land& land, SolidIndex& solids, const Field& field)
    : m_entities(entities), m_solids(solids), m_space(land, entities, solids), m_field(field)
{
}

void Mover::moveAll()
{
    m_solids.refresh(m_entities);
    // The script layer has moved these since the last tick, and they have their effect now.
    std::vector<std::pair<int, Vec3>> rigidMoves;
    std::vector<int> solids;
    std::vector<int> others;
    m_entities.forEach([&](int slot) {
        const Kind& kind = m_entities.kindOf(slot);
        const Vec3 place = m_entities.vector(Column::X, slot);
        if (kind.body == Body::Rigid) {
            if (const Vec3 from = m_entities.vector(Column::FromX, slot); kind.isSolid() && from != place)
                rigidMoves.emplace_back(slot, from);
        } else if (kind.body != Body::Ghost || m_entities.vector(Column::Vx, slot) != Vec3{}) {
            (kind.isSolid() ? solids : others).push_back(slot);
        }
        m_entities.setVector(Column::FromX, slot, place);
    });

    for (const auto& [slot, from] : rigidMoves) {
        const Vec3 to = m_entities.vector(Column::X, slot);
        m_entities.setVector(Column::X, slot, from);
        carry(slot, to, false);
    }
    for (const int slot : solids) {
        const Motion motion = motionAfterTick(slot);
        if (carry(slot, motion.position, true))
            motion.storeIn(m_entities);
    }
    for (const int slot : others)
        motionAfterTick(slot).storeIn(m_entities);
}

Motion Mover::motionAfterTick(int slot)
{
    const Kind& kind = m_entities.kindOf(slot);
    Motion motion = Motion::of(m_entities, slot);
    if (kind.body == Body::Walker) {
        const Vec3 wanted = motion.velocity;
        const Bumps bumps = moveWalker(motion, kind, m_space, m_field);
        pushRigid(bumps.alongX, &Vec3::x, wanted.x);
        pushRigid(bumps.alongZ, &Vec3::z, wanted.z);
    } else if (kind.body == Body::Bouncer) {
        moveBouncer(motion, m_space, m_field);
    } else {
        moveGhost(motion);
    }
    return motion;
}

void Mover::pushRigid(int slot, Axis axis, int speed)
{
    if (slot == kNoSlot || m_entities.kindOf(slot).body != Body::Rigid)
        return;
    Vec3 velocity = m_entities.vector(Column::Vx, slot);
    velocity.*axis = static_cast<int>(std::int64_t{speed} * m_entities.kindOf(slot).give / 100);
    m_entities.setVector(Column::Vx, slot, velocity);
}

bool Mover::carry(int slot, const Vec3& to, bool mayWait)
{
    const Vec3 from = m_entities.vector(Column::X, slot);
    if (from == to)
        return true;
    const Vec3 step{to.x - from.x, to.y - from.y, to.z - from.z};
    const auto meets = [&](const Motion& walker, bool (Block::*test)(const Hull&) const) {
        m_ownBlocks.clear();
        addBlocksOfSolid(m_entities, slot, walker.hull().sweep(walker.slot), m_ownBlocks);
        return std::any_of(m_ownBlocks.begin(), m_ownBlocks.end(),
                           [&](const Block& block) { return (block.*test)(walker.hull()); });
    };

    struct Passenger {
        Motion walker;
        bool rides;
    };
    std::vector<Passenger> near;
    for (const int other :
         walkersNear(areaOfSolid(m_entities, slot).grown(std::max(std::abs(step.x), std::abs(step.z))))) {
        const Motion walker = Motion::of(m_entities, other);
        // One that is inside it already finds its own way out.
        if (!meets(walker, &Block::overlaps))
            near.push_back({walker, walker.grounded && !m_hasRidden[other] && meets(walker, &Block::carries)});
    }

    put(slot, to);
    for (auto [walker, rides] : near) {
        if (!rides && !meets(walker, &Block::overlaps))
            continue;
        Motion shoved = walker;
        shoveWalker(shoved, step, slot, m_space, m_field);
        // A solid walker stands its ground, since it does not pass a push on to those in its own way.
        if (!m_entities.kindOf(walker.slot).isSolid() || (rides && !holdsAWalker(shoved.hull(), walker.slot)))
            walker = shoved;
        if (mayWait && meets(walker, &Block::overlaps)) {
            put(slot, from);
            for (const Passenger& each : near)
                put(each.walker.slot, each.walker.position);
            return false;
        }
        put(walker.slot, walker.position);
    }
    for (const Passenger& each : near)
        m_hasRidden[each.walker.slot] = m_hasRidden[each.walker.slot] || each.rides;
    return true;
}

bool Mover::holdsAWalker(const Hull& hull, int slot)
{
    const Block block{hull.sweep(slot), hull.feet.y, hull.head()};
    const std::vector<int> near = walkersNear(block.area);
    return std::any_of(near.begin(), near.end(), [&](int other) { return block.overlaps(hullOf(m_entities, other)); });
}

std::vector<int> Mover::walkersNear(const Sweep& area)
{
    constexpr int cellBits = 12;
    // They may be moved some way before they are asked for.
    constexpr int margin = kBlock;
    if (!m_walkerGrid) {
        m_entities.forEach([&](int slot) {
            if (m_entities.kindOf(slot).body == Body::Walker)
                m_walkers.push_back(hullOf(m_entities, slot).sweep(slot).grown(margin));
        });
        m_walkerGrid.emplace(m_walkers, cellBits);
        m_hasRidden.resize(m_walkers.empty() ? 0 : m_walkers.back().slot + 1);
    }
    std::vector<int> slots;
    m_walkerGrid->forEachOverlapping(area, [&](const Sweep& found) {
        if (found.slot != area.slot)
            slots.push_back(found.slot);
    });
    std::sort(slots.begin(), slots.end());
    return slots;
}

void Mover::put(int slot, const Vec3& place)
{
    m_entities.setVector(Column::X, slot, place);
    if (m_entities.kindOf(slot).isSolid())
        m_solids.noteMove(m_entities, slot);
}

} // namespace tsumiki::core
