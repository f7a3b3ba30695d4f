#include "core/match/World.h"

#include "core/base/IntegerMath.h"
#include "core/match/Behaviours.h"

#include <algorithm>

namespace tsumiki::core {

constexpr int kHeadroomBlocks = 3;

World::World(std::shared_ptr<const Blueprint> blueprint, const MatchSetup& setup)
    : m_blueprint(std::move(blueprint)),
      m_entities(m_blueprint->kinds),
      m_flow(m_blueprint->meta.rounds, setup.hasCountdown ? m_blueprint->meta.countdownSeconds * kTicksPerSecond : 0),
      m_random(setup.seed),
      m_touches(*m_blueprint),
      m_events(setup.runsEvents && !m_blueprint->isForEditing)
{
    fitField();
    declare(m_blueprint->variables);
    const auto hasKind
        = [this](auto isWanted) { return std::any_of(m_blueprint->kinds.begin(), m_blueprint->kinds.end(), isWanted); };
    const auto harms
        = [](const Kind& kind) { return kind.touch.result == TouchResult::Hurt || kind.attack.weapon != Weapon::None; };
    if (hasKind([](const Kind& kind) { return kind.touch.result == TouchResult::Collect; }))
        m_variables.declare(kScore);
    if (m_blueprint->meta.seats == 1 && (m_blueprint->hasHoles() || hasKind(harms)))
        m_variables.declare(kLives, m_blueprint->meta.lives);
}

std::shared_ptr<const Map> World::mapAt(int index) const
{
    return index == kNoMap ? std::make_shared<const Map>() : m_blueprint->map(index);
}

void World::declare(std::span<const Name> variables)
{
    for (const Name& name : variables)
        m_variables.declare(name, name == kLives ? m_blueprint->meta.lives : 0);
}

void World::setVariable(std::u16string_view name, std::int64_t value, Observer& observer)
{
    m_variables.set(name, value);
    if (name == kScore || name == kLives)
        observer.counted(name == kScore);
    if (name == kLives && value <= 0 && m_blueprint->meta.seats == 1)
        decide(0, false, observer);
}

void World::say(Speech speech, int voice)
{
    const auto fillIn = [this](Words& words) {
        words = {m_variables.filledIn(words.en), m_variables.filledIn(words.ja)};
    };
    fillIn(speech.text);
    fillIn(speech.name);
    std::for_each(speech.choices.begin(), speech.choices.end(), fillIn);
    m_dialogue.add({std::move(speech), voice});
}

void World::decide(int seat, bool wins, Observer& observer)
{
    if (m_blueprint->meta.seats > 1)
        return m_flow.endRound(wins ? seat : 1 - seat);
    m_flow.endMatch(wins ? seat : kNoSeat);
    observer.endedMatch();
}

bool World::takeLife(int seat, Observer& observer)
{
    if (m_blueprint->meta.seats == 1) {
        m_variables.declare(kLives, m_blueprint->meta.lives);
        const auto left
            = static_cast<int>(std::clamp<std::int64_t>(m_variables[kLives] - 1, -kMaxCoordinate, kMaxCoordinate));
        m_variables.set(kLives, observer.lostLife(left));
        if (m_variables[kLives] > 0)
            return true;
    }
    decide(seat, false, observer);
    return false;
}

void World::removeAll(Observer& observer)
{
    m_entities.forEach([&](int slot) { observer.removing(slot); });
    m_entities.clear();
    m_touches.forgetPlayers();
    m_combat.forgetEntities();
    m_encounters.clear();
    m_walkerFeet = {};
    m_raising = {};
    for (Followed& followed : m_followed)
        followed.id = 0;
}

std::optional<int> World::place(const Thing& thing, int index, Observer& observer)
{
    const std::optional<int> slot = m_entities.spawn(m_entities.kindNamed(thing.kind));
    if (!slot)
        return slot;
    m_entities.setVector(Column::X, *slot, {thing.spot.x, 0, thing.spot.z});
    m_entities.at(Column::Facing, *slot) = thing.facing;
    m_entities.at(Column::Seat, *slot) = thing.seat;
    m_entities.at(Column::Thing, *slot) = index + 1;
    m_entities.at(Column::Scale, *slot) = thing.scale;
    m_entities.at(Column::Radius, *slot) = m_entities.scaled(m_entities.kindOf(*slot).radius, *slot);
    rest(*slot, thing.spot.y);
    observer.spawned(*slot);
    return slot;
}

void World::fitField()
{
    Field natural;
    if (const Heightmap& map = heights(); !map.isEmpty()) {
        natural = {map.width() * kBlock, map.depth() * kBlock,
                   std::max(natural.height, (land().layers().tallest(map.bounds()) + kHeadroomBlocks) * kBlock)};
    }
    const Field& chosen = m_blueprint->meta.field;
    for (const auto side : {&Field::width, &Field::depth, &Field::height})
        m_field.*side = chosen.*side > 0 ? chosen.*side : natural.*side;
}

bool World::setHeight(int x, int z, int blocks)
{
    const std::optional<Cell> cell = heights().cellAt(x, z);
    if (!cell || blocks < 0 || blocks > kMaxHeight)
        return false;
    bool buries = false;
    if (blocks > heights().at(*cell)) {
        m_entities.forEach([&](int slot) {
            const Motion walker = Motion::of(m_entities, slot);
            buries |= m_entities.kindOf(slot).body == Body::Walker && walker.position.y < blocks * kBlock
                && heights()
                       .footprint(walker.position.x, walker.position.z, std::max(walker.radius, 1))
                       .contains(*cell);
        });
    }
    if (!buries)
        setCell({}, *cell, blocks);
    return !buries;
}

void World::setCell(Layer layer, Cell cell, int value)
{
    m_ground.paste(layer, cell, Grid(1, 1, value));
}

bool World::editCell(int map, Layer layer, Cell cell, int value)
{
    const CellEdit edit{map, layer.index(), cell, value};
    const auto placeOf
        = [](const CellEdit& each) { return std::tuple(each.map, each.layer, each.cell.row, each.cell.column); };
    const auto next = std::partition_point(m_edits.begin(), m_edits.end(),
                                           [&](const CellEdit& each) { return placeOf(each) < placeOf(edit); });
    if (next != m_edits.end() && placeOf(*next) == placeOf(edit))
        *next = edit;
    else
        m_edits.insert(next, edit);

    if (map != m_mapIndex || !heights().bounds().contains(cell))
        return false;
    setCell(layer, cell, value);
    if (layer.sort == Layer::Heights)
        m_editedCells = m_editedCells.united({cell.column, cell.row, 1, 1});
    return true;
}

void World::liftBuried()
{
    const CellRect edited = std::exchange(m_editedCells, {});
    m_entities.forEach([&](int slot) { liftIfBuried(slot, edited); });
}

void World::liftIfBuried(int slot, const CellRect& changed)
{
    const CellRect under = changed.intersected(cellsUnder(slot));
    if (!under.isEmpty() && m_entities.at(Column::Y, slot) < heights().tallest(under) * kBlock)
        rest(slot);
}

CellRect World::cellsUnder(int slot) const
{
    const Hull hull = hullOf(m_entities, slot);
    return heights().footprint(hull.feet.x, hull.feet.z, hull.radius);
}

void World::rest(int slot, std::optional<int> level)
{
    Motion motion = Motion::of(m_entities, slot);
    const bool walks = m_entities.kindOf(slot).body == Body::Walker;
    motion.grounded = walks && !level;
    motion.position.y = (level ? *level : restingLevel(land(), motion.hull())) + (walks ? 0 : motion.height / 2);
    motion.storeIn(m_entities);
    m_entities.setVector(Column::FromX, slot, motion.position);
    notePlace(slot);
}

Space World::space()
{
    m_solids.refresh(m_entities);
    return {land(), m_entities, m_solids};
}

std::vector<Vec3> World::stopsOf(int slot) const
{
    const std::vector<Thing>& things = m_ground.map().things;
    const int number = m_entities.at(Column::Thing, slot);
    if (m_entities.kindOf(slot).behaviour != Behaviour::Route || number == 0 || number > std::ssize(things))
        return {};
    return core::stopsOf(things[number - 1], hullOf(m_entities, slot), land());
}

void World::restIfHeavy(int slot)
{
    if (const Body body = m_entities.kindOf(slot).body; body == Body::Walker || body == Body::Rigid)
        rest(slot);
}

CameraPose World::camera(int seat, Look look, int alpha, int viewWidth, int viewHeight) const
{
    const CameraMode mode = m_blueprint->meta.camera;
    std::optional<Orbit> around = orbit(seat, look, alpha);
    if (!around)
        return mode == CameraMode::Top ? topCamera(m_field) : fixedCamera(m_field, viewWidth, viewHeight);
    if (mode == CameraMode::Follow)
        around->distance = clearDistanceOf(*around, land(), m_entities);
    return cameraOn(*around, mode, m_field, viewWidth, viewHeight);
}

std::optional<Orbit> World::orbit(int seat, Look look, int alpha) const
{
    if (followedId(seat) == 0)
        return std::nullopt;
    const int slot = followedSlot(seat);
    Vec3 feet = m_entities.vector(Column::FromX, slot);
    const Vec3 to = m_entities.vector(Column::X, slot);
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        feet.*axis += static_cast<int>((std::int64_t{to.*axis} - feet.*axis) * alpha / kMilli);
    const Meta& meta = m_blueprint->meta;
    return Orbit{feet, m_entities.kindOf(slot).body == Body::Walker ? m_entities.heightOf(slot) : 0,
                 turnsWithSeat(meta.camera) ? look : Look{m_viewing.yaw(), -meta.framing.pitch * kMilli},
                 meta.framing.distance * m_viewing.zoom / 100};
}

Ray World::pointerRay(int seat) const
{
    const SeatInput& input = m_input.seat(seat);
    if (input.ray())
        return *input.ray();
    if (m_steered)
        return rayThrough(*m_steered, input.pointer(), m_field);
    const bool hasCrosshair = followedId(seat) != 0 && turnsWithSeat(m_blueprint->meta.camera);
    return rayThrough(camera(seat, input.look(), kMilli, 16, 9), hasCrosshair ? Pointer{} : input.pointer(), m_field);
}

} // namespace tsumiki::core
