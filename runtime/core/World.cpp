#include "World.h"

#include "Behaviours.h"
#include "IntegerMath.h"

#include <algorithm>
#include <utility>

namespace tsumiki::core {
namespace {

constexpr int kMilli = 1000;
constexpr int kUpTheScreen = kMilliDegreesPerTurn / 2;
constexpr int kHeadroomBlocks = 3;

int degreesOf(int milliDegrees)
{
    return wrap(roundDiv(milliDegrees, kMilli), kMilliDegreesPerTurn / kMilli);
}

} // namespace

World::World(const MatchSetup& setup) : m_setup(setup), m_flow(setup.rounds, setup.countdownTicks), m_random(setup.seed)
{
    loadMap({});
}

void World::loadMap(Heightmap map)
{
    m_map = std::move(map);
    m_changedCells = m_map.bounds();
    m_entities.clear();
    for (Followed& followed : m_followed)
        followed.id = 0;

    Field natural;
    if (!m_map.isEmpty()) {
        natural = {m_map.width() * kBlock, m_map.depth() * kBlock,
                   std::max(natural.height, (m_map.tallest(m_map.bounds()) + kHeadroomBlocks) * kBlock)};
    }
    for (const auto side : {&Field::width, &Field::depth, &Field::height})
        m_field.*side = m_setup.field.*side > 0 ? m_setup.field.*side : natural.*side;
}

bool World::setHeight(int x, int z, int blocks)
{
    const std::optional<Cell> cell = m_map.cellAt(x, z);
    if (!cell || blocks < 0 || blocks > kMaxHeight)
        return false;
    bool buries = false;
    if (blocks > m_map.at(*cell)) {
        m_entities.forEach([&](int slot) {
            const Motion walker = motionOf(slot);
            buries |= m_entities.kindOf(slot).body == Body::Walker && walker.position.y < blocks * kBlock
                && m_map.footprint(walker.position.x, walker.position.z, std::max(walker.radius, 1)).contains(*cell);
        });
    }
    if (!buries)
        patchMap(*cell, Heightmap(1, 1, static_cast<std::uint8_t>(blocks)));
    return !buries;
}

void World::patchMap(Cell corner, const Heightmap& patch)
{
    m_map.paste(corner, patch);
    m_changedCells
        = m_changedCells.united(m_map.bounds().intersected({corner.column, corner.row, patch.width(), patch.depth()}));
}

void World::editCell(Cell cell, int blocks)
{
    patchMap(cell, Heightmap(1, 1, static_cast<std::uint8_t>(blocks)));
    m_editedCells = m_editedCells.united({cell.column, cell.row, 1, 1});
}

void World::liftBuried()
{
    const CellRect edited = std::exchange(m_editedCells, {});
    m_entities.forEach([&](int slot) {
        const Motion motion = motionOf(slot);
        const CellRect under
            = edited.intersected(m_map.footprint(motion.position.x, motion.position.z, std::max(motion.radius, 1)));
        if (!under.isEmpty() && motion.position.y < m_map.tallest(under) * kBlock)
            rest(slot);
    });
}

CellRect World::takeChangedCells()
{
    return std::exchange(m_changedCells, {});
}

void World::rest(int slot)
{
    Motion motion = motionOf(slot);
    motion.grounded = m_entities.kindOf(slot).body == Body::Walker;
    motion.position.y = m_map.floorUnder(motion.position.x, motion.position.z, std::max(motion.radius, 1))
        + (motion.grounded ? 0 : m_entities.heightOf(slot) / 2);
    store(slot, motion);
    m_entities.setVector(Column::FromX, slot, motion.position);
}

void World::steer()
{
    steerSeats();
    steerBehaviours();
}

void World::steerBehaviours()
{
    if (!m_entities.hasBehaviours())
        return;
    std::vector<Vec3> players;
    m_entities.forEach([&](int slot) {
        if (m_entities.at(Column::Seat, slot) != kNoSeat)
            players.push_back(m_entities.vector(Column::X, slot));
    });
    m_entities.forEach([&](int slot) {
        const Kind& kind = m_entities.kindOf(slot);
        if (kind.behaviour == Behaviour::None || m_entities.at(Column::Seat, slot) != kNoSeat)
            return;
        Motion motion = motionOf(slot);
        Course course{m_entities.at(Column::Facing, slot), m_entities.at(Column::Travelled, slot)};
        steerBehaviour(motion, course, kind, m_map, m_field, players, m_random);
        store(slot, motion);
        m_entities.at(Column::Facing, slot) = course.facing;
        m_entities.at(Column::Travelled, slot) = course.travelled;
    });
}

void World::steerSeats()
{
    const bool firstPerson = m_setup.camera == CameraMode::FirstPerson;
    const bool turnsWithSeat = firstPerson || m_setup.camera == CameraMode::Follow;
    m_entities.forEach([&](int slot) {
        const int seat = m_entities.at(Column::Seat, slot);
        if (seat == kNoSeat || m_entities.kindOf(slot).body != Body::Walker)
            return;
        const SeatInput& input = m_input.seat(seat);
        const int yaw = turnsWithSeat ? input.look().yaw : kUpTheScreen;
        Motion walker = motionOf(slot);
        const std::optional<int> heading = steerWalker(walker, m_entities.kindOf(slot), input, yaw);
        store(slot, walker);
        if (firstPerson || heading)
            m_entities.at(Column::Facing, slot) = degreesOf(firstPerson ? yaw : heading.value_or(0));
        if (m_followed[seat].slot == slot)
            m_followed[seat].facing = m_entities.at(Column::Facing, slot);
    });
}

void World::move()
{
    m_entities.forEach([&](int slot) {
        const Kind& kind = m_entities.kindOf(slot);
        Motion motion = motionOf(slot);
        m_entities.setVector(Column::FromX, slot, motion.position);
        if (kind.body == Body::Ghost)
            moveGhost(motion);
        else if (kind.body == Body::Walker)
            moveWalker(motion, kind, m_map, m_field);
        else if (kind.body == Body::Bouncer)
            moveBouncer(motion, m_map, m_field);
        store(slot, motion);
    });
    m_flow.countTick();
    adoptFacings();
}

void World::adoptFacings()
{
    if (m_setup.camera != CameraMode::FirstPerson && m_setup.camera != CameraMode::Follow)
        return;
    const std::array<Followed, kMaxSeats> before = m_followed;
    for (Followed& followed : m_followed)
        followed.id = 0;
    m_entities.forEach([&](int slot) {
        const int seat = m_entities.at(Column::Seat, slot);
        const int id = m_entities.at(Column::Id, slot);
        if (seat != kNoSeat && (m_followed[seat].id == 0 || id < m_followed[seat].id))
            m_followed[seat] = {slot, id, m_entities.at(Column::Facing, slot), before[seat].turnCount};
    });

    for (int seat = 0; seat < kMaxSeats; ++seat) {
        Followed& now = m_followed[seat];
        const bool isNew = now.id != before[seat].id;
        const bool firstPerson = m_setup.camera == CameraMode::FirstPerson;
        if (now.id == 0 || !(isNew || (firstPerson && now.facing != before[seat].facing)))
            continue;
        const int firstPitch = firstPerson ? 0 : kFollowPitch;
        SeatInput& input = m_input.seat(seat);
        input.apply(
            Look{wrap(now.facing, kMilliDegreesPerTurn / kMilli) * kMilli, isNew ? firstPitch : input.look().pitch});
        ++now.turnCount;
    }
}

CameraPose World::camera(int seat, Look look, int alpha, int viewWidth, int viewHeight) const
{
    if (m_setup.camera == CameraMode::Top)
        return topCamera(m_field);
    if (followedId(seat) == 0)
        return fixedCamera(m_field, viewWidth, viewHeight);

    const int slot = m_followed[seat].slot;
    Vec3 feet = m_entities.vector(Column::FromX, slot);
    const Vec3 to = m_entities.vector(Column::X, slot);
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        feet.*axis += static_cast<int>((std::int64_t{to.*axis} - feet.*axis) * alpha / kMilli);
    const Kind& kind = m_entities.kindOf(slot);
    const int height = kind.body == Body::Walker ? kind.height : 0;
    return m_setup.camera == CameraMode::FirstPerson ? firstPersonCamera(feet, height, look)
                                                     : followCamera(feet, height, look, m_map);
}

Ray World::pointerRay(int seat) const
{
    const SeatInput& input = m_input.seat(seat);
    if (input.ray())
        return *input.ray();
    if (m_steered)
        return rayThrough(*m_steered, input.pointer(), m_field);
    return rayThrough(camera(seat, input.look(), kMilli, 16, 9), followedId(seat) != 0 ? Pointer{} : input.pointer(),
                      m_field);
}

void World::addTo(Hasher& hasher) const
{
    hasher.add(static_cast<std::int64_t>(m_random.state()));
    hasher.add(m_map.width());
    hasher.addBytes(m_map.heights());
    m_flow.addTo(hasher);
    m_entities.addTo(hasher);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        m_input.seat(seat).addTo(hasher);
}

Motion World::motionOf(int slot) const
{
    return {m_entities.vector(Column::X, slot), m_entities.vector(Column::Vx, slot),
            m_entities.at(Column::Radius, slot), m_entities.at(Column::Grounded, slot) != 0};
}

void World::store(int slot, const Motion& motion)
{
    m_entities.setVector(Column::X, slot, motion.position);
    m_entities.setVector(Column::Vx, slot, motion.velocity);
    m_entities.at(Column::Grounded, slot) = motion.grounded ? 1 : 0;
}

} // namespace tsumiki::core
