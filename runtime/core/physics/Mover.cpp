#include "core/physics/Mover.h"

#include <cstdlib>

namespace tsumiki::core {

Mover::Mover(Entities& entities, const Land& land, SolidIndex& solids, const Field& field, const Borderland* borderland)
    : m_entities(entities), m_solids(solids), m_space(land, entities, solids), m_field(field), m_borderland(borderland)
{
}

std::optional<int> Mover::moveAll()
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
            (m_entities.isSolid(slot) ? solids : others).push_back(slot);
        } else {
            m_entities.at(Column::Pressing, slot) = 0;
        }
        m_entities.setVector(Column::FromX, slot, place);
        m_hasPushables = m_hasPushables || kind.isPushable;
    });

    for (const auto& [slot, from] : rigidMoves) {
        const Vec3 to = m_entities.vector(Column::X, slot);
        m_entities.setVector(Column::X, slot, from);
        carry(slot, to, false);
    }
    for (const int slot : solids) {
        const Motion motion = motionAfterTick(slot);
        const Passage passage = carry(slot, motion.position, true);
        if (passage != Passage::Waited)
            motion.storeIn(m_entities);
        notePassage(slot, passage);
        if (isOverloaded())
            return slot;
    }
    for (const int slot : others) {
        motionAfterTick(slot).storeIn(m_entities);
        if (isOverloaded())
            return slot;
    }
    return std::nullopt;
}

Space& Mover::spaceFor(int slot)
{
    const bool mayLeave = m_borderland && m_entities.kindOf(slot).body == Body::Walker
        && (m_entities.isPlayed(slot) || m_entities.at(Column::Passable, slot) != 0);
    m_space.setBorderland(mayLeave ? m_borderland : nullptr);
    return m_space;
}

Motion Mover::motionAfterTick(int slot)
{
    const Kind& kind = m_entities.kindOf(slot);
    Motion motion = Motion::of(m_entities, slot);
    if (kind.body == Body::Walker) {
        const Vec3 wanted = motion.velocity;
        const bool stood = motion.grounded;
        const Bumps bumps = moveWalker(motion, kind, spaceFor(slot), m_field);
        pushRigid(bumps.alongX, &Vec3::x, wanted.x);
        pushRigid(bumps.alongZ, &Vec3::z, wanted.z);
        if (m_hasPushables)
            noteShove(motion, wanted);
        const bool standsElsewhere = motion.grounded && (slot >= std::ssize(m_hasRidden) || !m_hasRidden[slot]);
        const bool hasFallenOff = stood && !motion.grounded && wanted.y <= 0;
        if (standsElsewhere || hasFallenOff)
            m_entities.at(Column::Carrier, slot) = 0;
    } else if (kind.body == Body::Bouncer) {
        moveBouncer(motion, spaceFor(slot), m_field);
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

void Mover::noteShove(Motion& walker, const Vec3& wanted)
{
    const Axis along = mainAxisOf(wanted);
    if (walker.velocity.*along == wanted.*along || !walker.grounded
        || m_entities.at(Column::Passable, walker.slot) != 0)
        return;
    const int way = wanted.*along > 0 ? 1 : -1;
    Hull ahead = walker.hull();
    ahead.feet.*along += way;
    for (const Block& block : m_space.blocksAround(ahead, walker.slot)) {
        const int slot = block.area.slot;
        if (!block.overlaps(ahead) || !isPushedFrom(m_entities, slot, walker.position, along))
            continue;
        m_shoves.emplace_back(Shove{slot, {}}).step.*along = way * kBlock;
        // Or it would gather speed anew after each step that the thing gives way.
        if (m_entities.vector(Column::Vx, slot).*along != 0)
            walker.velocity.*along = wanted.*along;
        return;
    }
}

Mover::Passage Mover::carry(int slot, const Vec3& to, bool mayWait)
{
    const Vec3 from = m_entities.vector(Column::X, slot);
    if (from == to)
        return Passage::Free;
    const Vec3 step{to.x - from.x, to.y - from.y, to.z - from.z};
    const std::vector<Passenger> near = passengersOf(slot, step);
    const Kind& kind = m_entities.kindOf(slot);
    const bool turnsAtWalls
        = kind.behaviour == Behaviour::Patrol || kind.behaviour == Behaviour::Wander || kind.body == Body::Bouncer;

    put(slot, to);
    Passage passage = Passage::Free;
    for (auto [walker, rides, hovers] : near) {
        const bool isSolid = m_entities.isSolid(walker.slot);
        const bool isCarried = rides || hovers;
        const bool isHit = meets(slot, walker.hull(), &Block::overlaps);
        // What turns at walls takes a solid walker for one, so this is as near as it comes.
        const Vec3 aStepNearer{walker.position.x - step.x, walker.position.y, walker.position.z - step.z};
        if (!isCarried
            && (isHit || (isSolid && turnsAtWalls && meets(slot, walker.hull().at(aStepNearer), &Block::overlaps))))
            passage = Passage::Pushed;
        if (!isCarried && !isHit)
            continue;

        Motion shoved = walker;
        shoveWalker(shoved, {step.x, rides || isHit ? step.y : 0, step.z}, slot, spaceFor(walker.slot), m_field);
        // A solid walker stands its ground, since it does not pass a push on to those in its own way.
        if (!isSolid || (isCarried && !holdsAWalker(shoved.hull(), walker.slot)))
            walker = shoved;
        const bool isWaitedFor = m_entities.at(Column::Passable, walker.slot) == 0 || m_entities.isPlayed(walker.slot);
        if (mayWait && isWaitedFor && meets(slot, walker.hull(), &Block::overlaps)) {
            put(slot, from);
            for (const Passenger& each : near)
                put(each.walker.slot, each.walker.position);
            return Passage::Waited;
        }
        put(walker.slot, walker.position);
    }
    for (const Passenger& each : near) {
        if (each.rides || each.hovers) {
            m_hasRidden[each.walker.slot] = true;
            m_entities.at(Column::Carrier, each.walker.slot) = m_entities.at(Column::Id, slot);
        }
    }
    return passage;
}

std::vector<Mover::Passenger> Mover::passengersOf(int slot, const Vec3& step)
{
    const Sweep area = areaOfSolid(m_entities, slot).grown(2 * std::max(std::abs(step.x), std::abs(step.z)));
    const Levels own = levelsOfSolid(m_entities, slot);
    std::vector<Passenger> near;
    for (const int other : walkersNear(area, {own.low + std::min(step.y, 0), own.high + std::max(step.y, 0)})) {
        const Motion walker = Motion::of(m_entities, other);
        // One that is inside it already finds its own way out.
        if (meets(slot, walker.hull(), &Block::overlaps))
            continue;
        const bool isFree = !m_hasRidden[other];
        const bool isOnTop = meets(slot, walker.hull(), &Block::carries);
        // An event launches a walker before it has left the top.
        const bool hasJumped = m_entities.at(Column::Carrier, other) == m_entities.at(Column::Id, slot)
            || (isOnTop && walker.velocity.y > 0);
        near.push_back(
            {.walker = walker,
             .rides = isFree && walker.grounded && isOnTop,
             .hovers = isFree && !walker.grounded && hasJumped && meets(slot, walker.hull(), &Block::isUnder)});
    }
    return near;
}

bool Mover::meets(int slot, const Hull& hull, bool (Block::*test)(const Hull&) const)
{
    m_ownBlocks.clear();
    addBlocksOfSolid(m_entities, slot, hull.sweep(kNoSlot), m_ownBlocks);
    return std::any_of(m_ownBlocks.begin(), m_ownBlocks.end(), [&](const Block& block) { return (block.*test)(hull); });
}

void Mover::notePassage(int slot, Passage passage)
{
    int& pressing = m_entities.at(Column::Pressing, slot);
    if (passage == Passage::Waited)
        pressing = std::clamp(pressing + 1, 2, kMaxCoordinate);
    else
        pressing = passage == Passage::Pushed ? 1 : 0;
}

bool Mover::isOverloaded() const
{
    // Some seconds' work.
    constexpr std::int64_t mostMeetings = 60'000'000;
    return m_space.solidsFound() + m_walkersFound > mostMeetings;
}

bool Mover::holdsAWalker(const Hull& hull, int slot)
{
    const Block block{hull.sweep(slot), hull.feet.y, hull.head()};
    const std::vector<int> near = walkersNear(block.area, hull.levels());
    return std::any_of(near.begin(), near.end(), [&](int other) { return block.overlaps(hullOf(m_entities, other)); });
}

std::vector<int> Mover::walkersNear(const Sweep& area, const Levels& levels)
{
    constexpr int cellBits = 12;
    // They may be moved some way before they are asked for.
    constexpr int margin = kBlock;
    if (!m_walkerGrid) {
        m_entities.forEach([&](int slot) {
            if (m_entities.kindOf(slot).body != Body::Walker)
                return;
            const Hull hull = hullOf(m_entities, slot);
            m_walkers.push_back(hull.sweep(slot).grown(margin));
            m_tallestWalker = std::max(m_tallestWalker, hull.height);
        });
        m_walkerGrid.emplace(m_walkers, cellBits);
        m_hasRidden.resize(m_walkers.empty() ? 0 : m_walkers.back().slot + 1);
    }
    const int id = m_entities.at(Column::Id, area.slot);
    std::vector<int> slots;
    m_walkerGrid->forEachOverlapping(area, [&](const Sweep& found) {
        const int feet = m_entities.at(Column::Y, found.slot);
        const bool isConcerned
            = levels.meets({feet, feet + m_tallestWalker}) || m_entities.at(Column::Carrier, found.slot) == id;
        if (isConcerned && found.slot != area.slot)
            slots.push_back(found.slot);
    });
    m_walkersFound += std::ssize(slots);
    std::sort(slots.begin(), slots.end());
    return slots;
}

void Mover::put(int slot, const Vec3& place)
{
    m_entities.setVector(Column::X, slot, place);
    if (m_entities.isSolid(slot))
        m_solids.noteMove(m_entities, slot);
}

} // namespace tsumiki::core
