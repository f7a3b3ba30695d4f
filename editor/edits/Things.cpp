#include "editor/edits/Things.h"

#include "core/rules/Behaviours.h"
#include "editor/edits/NewKinds.h"
#include "editor/edits/TouchPreset.h"
#include "editor/library/Library.h"
#include "project/compile/Blueprints.h"
#include "project/compile/SolidForms.h"

namespace tsumiki {

namespace {

constexpr int kFirstMapSide = 16;

Thing movedTo(const Map& map, core::Cell cell, Thing thing)
{
    const core::Vec3 top = map.heights().topOf(cell);
    for (Waypoint& point : thing.route) {
        point.x += top.x - thing.x;
        point.z += top.z - thing.z;
    }
    thing.x = top.x;
    thing.z = top.z;
    return thing;
}

/// Gives out ids of the form `kind-7`, each past the highest number that the map has ever had for that kind.
class ThingNames {
public:
    explicit ThingNames(const Map& map) : m_lastNumbers(map.things().lastNumbers()) {}

    Json next(const QString& kind) { return fill("%1-%2", kind, ++m_lastNumbers[kind.toStdString()]); }

private:
    IdNumbers m_lastNumbers;
};

const Thing* thingWithRole(const Map& map, Thing::Role role)
{
    const auto found = std::find_if(map.things().begin(), map.things().end(),
                                    [role](const Thing& thing) { return thing.role == role; });
    return found == map.things().end() ? nullptr : &*found;
}

bool isFirstPlayer(const Project& project)
{
    return std::none_of(project.maps.begin(), project.maps.end(),
                        [](const auto& map) { return playerThing(map.second); });
}

Thing newThing(const Map& map, const QString& kind, core::Cell cell)
{
    return movedTo(map, cell, {.kind = kind, .name = ThingNames(map).next(kind), .id = newThingId()});
}

Thing asPlayer(Thing thing)
{
    thing.facing = 180;
    thing.role = Thing::Role::Player1;
    return thing;
}

/// A map that is reached by a door needs no start, so its first walker is more likely a foe than a second hero.
bool isMeantAsPlayer(const Project& project, const Map& map, const QString& kindName)
{
    const Kind kind = project.settings.kinds.value(kindName);
    const auto playsIt = [&](const auto& each) {
        const Thing* player = playerThing(each.second);
        return player && player->kind == kindName;
    };
    const bool isFitToPlay = kind.isWalker() && !kind.movesByItself()
        && touchPresetOf(project.settings, kindName).result == TouchPreset::Result::None && !kind.isSolid();
    return isFitToPlay && !playerThing(map)
        && (isFirstPlayer(project) || std::any_of(project.maps.begin(), project.maps.end(), playsIt));
}

} // namespace

QString freeName(const QStringList& taken, const QString& wanted, Qt::CaseSensitivity letters)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name, letters); ++number)
        name = fill("%1-%2", wanted, number);
    return name;
}

core::Vec3 placeOf(const Thing& thing)
{
    return {qRound(thing.x), 0, qRound(thing.z)};
}

std::vector<core::Vec3> stopsOf(const Project& project, const Map& map, const Thing& thing)
{
    const core::Thing placed = placedThing(thing);
    const core::Kind kind = kindForRules(thing.kind, project.settings.kinds.value(thing.kind));
    const auto scaled
        = [&](int length) { return std::max(static_cast<int>(qint64{length} * placed.scale / core::kFullScale), 1); };
    const core::Hull hull{
        {}, scaled(kind.radius), scaled(kind.body == core::Body::Walker ? kind.height : 2 * kind.radius)};
    return core::stopsOf(placed, hull, core::Land(map.layers(), substancesOf(project.settings)));
}

int topOf(const Project& project, const Map& map, const Thing& thing)
{
    const Kind kind = project.settings.kinds.value(thing.kind);
    const int height = kind.isSolid() ? formOf(project, kind).bounds.high.y : drawnSizeOf(project, kind).y;
    return stopsOf(project, map, thing).front().y + qRound(height * thing.scale / core::kFullScale);
}

std::optional<core::Cell> cellOf(const Map& map, const Thing& thing)
{
    return map.heights().cellAt(placeOf(thing).x, placeOf(thing).z);
}

core::Cell nearestCell(const Map& map, const Thing& thing)
{
    const core::CellRect under = map.heights().footprint(placeOf(thing).x, placeOf(thing).z, 0);
    return {std::clamp(under.column, 0, map.heights().width() - 1),
            std::clamp(under.row, 0, map.heights().depth() - 1)};
}

const Thing* playerThing(const Map& map)
{
    return thingWithRole(map, Thing::Role::Player1);
}

int solidReachOf(const Project& project, const QString& kindName)
{
    const Kind kind = project.settings.kinds.value(kindName);
    const core::Box box = kind.isSolid() ? formOf(project, kind).bounds : core::Box();
    return std::max({-box.low.x, box.high.x, -box.low.z, box.high.z});
}

core::Grid takenCellsOf(const Project& project, const Map& map, const core::CellRect& area)
{
    core::Grid taken(area.width, area.depth);
    std::map<QString, int> reaches;
    for (const Thing& thing : map.things()) {
        const auto [reach, isNew] = reaches.try_emplace(thing.kind);
        if (isNew)
            reach->second = solidReachOf(project, thing.kind);
        const core::CellRect covered = map.heights().footprint(placeOf(thing).x, placeOf(thing).z,
                                                               qRound(reach->second * thing.scale / core::kFullScale));
        core::forEachCell(covered.intersected(area), [&](core::Cell cell) {
            taken.set({cell.column - area.column, cell.row - area.row}, 1);
        });
    }
    return taken;
}

core::Cell freeCellNear(const Project& project, const Map& map, const PlaceRequest& request)
{
    constexpr int furthest = 8;
    const core::Cell wanted = request.cell;
    const core::CellRect area
        = core::CellRect::spanning(wanted, wanted).grown(furthest).intersected(map.heights().bounds());
    const core::Grid taken = takenCellsOf(project, map, area);
    const core::Land land(map.layers(), substancesOf(project.settings));
    const auto rankOf = [&](core::Cell cell) {
        return std::pair(request.height && map.heights().at(cell) != *request.height,
                         std::abs(cell.column - wanted.column) + std::abs(cell.row - wanted.row));
    };
    std::optional<core::Cell> best;
    core::forEachCell(area, [&](core::Cell cell) {
        const core::Substance ground = land.substanceOf(map.layers().at({core::Layer::Paint}, cell));
        const bool isOpen = land.spansAt(cell).size() == 1 || (request.isChosen && cell == wanted);
        const bool isFree = !ground.isLiquid && !ground.isHole && isOpen
            && taken.at({cell.column - area.column, cell.row - area.row}) == 0;
        if (isFree && (!best || rankOf(cell) < rankOf(*best)))
            best = cell;
    });
    return best.value_or(wanted);
}

ThingSet thingsIn(const Map& map, const core::CellRect& area)
{
    ThingSet found;
    for (const Thing& thing : map.things()) {
        if (const auto cell = cellOf(map, thing); cell && area.contains(*cell))
            found.insert(found.end(), thing.id);
    }
    return found;
}

std::vector<Thing> thingsOf(const Map& map, const ThingSet& chosen)
{
    std::vector<Thing> things;
    for (const ThingId id : chosen)
        things.push_back(map.things().at(id));
    return things;
}

Appearance appearanceOf(const Project& project, const Placeable& what)
{
    switch (what.type) {
    case Placeable::Type::Sprite:
        return {.sprite = what.name};
    case Placeable::Type::Model:
        return modelAppearance(project, what.name);
    case Placeable::Type::Image:
        return {.shape = Appearance::Shape::Box, .texture = what.name};
    case Placeable::Type::Kind:
        break;
    }
    return project.settings.kinds.value(what.name).appearance;
}

ThingId placeThing(Document& document, const QString& mapName, const Placeable& what, core::Cell cell, int gesture,
                   std::optional<int> level)
{
    Project changed = document.project();
    const QString kind = kindFor(changed, what);
    Thing thing = newThing(changed.maps.at(mapName), kind, cell);
    if (isMeantAsPlayer(changed, changed.maps.at(mapName), kind))
        thing = asPlayer(thing);
    if (thing.role != Thing::Role::None && !document.project().settings.kinds.contains(kind))
        makeFitForHero(changed.settings.kinds[kind]);
    if (level && *level != stopsOf(changed, changed.maps.at(mapName), thing).front().y)
        thing.y = *level;
    if (thing.role != Thing::Role::None && isFirstPlayer(changed))
        borrowSoundSlots(changed);
    if (changed.settings == document.project().settings) {
        // The copy must not share the things while they change, or all of them would be copied.
        changed = {};
        document.changeThings(mapName, putting({thing}), Text::tr("Place"), gesture);
    } else {
        changed.maps.at(mapName).editThings().apply(putting({thing}));
        document.editProject([&](Project& project) { project = std::move(changed); }, Text::tr("Place"));
    }
    return thing.id;
}

Thing addThing(Project& project, const QString& mapName, const QString& kind, core::Cell cell)
{
    Map& map = project.maps.at(mapName);
    Thing thing = newThing(map, kind, cell);
    map.editThings().apply(putting({thing}));
    return thing;
}

QString freeIdFor(const Map& map, const QString& kind)
{
    return ThingNames(map).next(kind).get<QString>();
}

void addWaypoint(Document& document, const QString& mapName, ThingId id, core::Cell cell, int gesture)
{
    constexpr int liftHeight = 3 * core::kBlock;
    const Map& map = *document.map(mapName);
    Thing thing = map.things().at(id);
    const core::Vec3 last = stopsOf(document.project(), map, thing).back();
    const core::Vec3 middle = map.heights().topOf(cell);
    const bool isAbove = map.heights().cellAt(last.x, last.z) == cell;
    thing.route.push_back(fromJson<Waypoint>({{"x", isAbove ? last.x : middle.x},
                                              {"y", last.y + (isAbove ? liftHeight : 0)},
                                              {"z", isAbove ? last.z : middle.z}}));
    if (document.project().settings.kinds.value(thing.kind).moves == core::Behaviour::Route)
        return document.changeThings(mapName, putting({thing}), Text::tr("Draw a route"), gesture);
    const auto edit = [&](Project& project) {
        constexpr int liftSpeed = 70;
        Kind& kind = project.settings.kinds[thing.kind];
        kind.speed = kind.speed == Kind().speed ? liftSpeed : kind.speed;
        kind.moves = core::Behaviour::Route;
        project.maps.at(mapName).editThings().apply(putting({thing}));
    };
    document.editProject(edit, Text::tr("Draw a route"));
}

std::vector<Thing> shiftedThings(const Map& map, std::vector<Thing> things, core::Cell by)
{
    for (const Thing& thing : things) {
        const core::Cell cell = nearestCell(map, thing);
        by = {std::clamp(by.column, -cell.column, map.heights().width() - 1 - cell.column),
              std::clamp(by.row, -cell.row, map.heights().depth() - 1 - cell.row)};
    }
    for (Thing& thing : things) {
        // One that was put between cells by hand stays there until it is really moved.
        if (by == core::Cell{} && cellOf(map, thing))
            continue;
        const core::Cell cell = nearestCell(map, thing);
        thing = movedTo(map, {cell.column + by.column, cell.row + by.row}, thing);
    }
    return things;
}

std::vector<Thing> copiesFor(const Map& map, std::vector<Thing> things)
{
    std::set<Thing::Role> given;
    ThingNames names(map);
    for (Thing& copy : things) {
        copy.id = newThingId();
        copy.name = names.next(copy.kind);
        if (copy.role != Thing::Role::None && (!given.insert(copy.role).second || thingWithRole(map, copy.role)))
            copy.role = Thing::Role::None;
    }
    return things;
}

ThingSet idsOf(const std::vector<Thing>& things)
{
    ThingSet ids;
    for (const Thing& thing : things)
        ids.insert(thing.id);
    return ids;
}

ThingChanges putting(const std::vector<Thing>& things)
{
    ThingChanges changes;
    for (const Thing& thing : things)
        changes[thing.id] = thing;
    return changes;
}

ThingChanges removing(const ThingSet& chosen)
{
    ThingChanges changes;
    for (const ThingId id : chosen)
        changes[id] = std::nullopt;
    return changes;
}

void playAs(Document& document, const Appearance& appearance, const QString& undoText)
{
    const auto edit = [&](Project& project) {
        Settings& settings = project.settings;
        const bool isNew = project.maps.empty() || (isFirstPlayer(project) && !project.files.contains(kRulesFile));
        if (project.maps.empty())
            project.maps[kFirstMapName] = Map(core::Heightmap(kFirstMapSide, kFirstMapSide));
        Map& map = project.maps.at(project.startMap());
        if (!playerThing(map)) {
            const QString kind = freeName(settings.kinds.names(), "hero");
            settings.kinds[kind] = {.body = core::Body::Walker, .feel = Feel::forgiving()};
            makeFitForHero(settings.kinds[kind]);
            borrowSoundSlots(project);
            const core::Cell middle{map.heights().width() / 2, map.heights().depth() / 2};
            const Thing player = asPlayer(newThing(map, kind, freeCellNear(project, map, {middle})));
            map.editThings().add(player);
        }
        settings.kinds[playerThing(map)->kind].appearance = appearance;
        // From its own eyes it would never be seen.
        if (core::CameraMode& camera = settings.meta.camera;
            camera == core::CameraMode::FirstPerson || (isNew && camera == core::CameraMode::Fixed))
            camera = core::CameraMode::Follow;
    };
    document.editProject(edit, undoText);
}

Result<Project> startingFrom(Project project, const QString& mapName, core::Cell cell)
{
    Map& map = project.maps.at(mapName);
    for (const Map* source : {&map, &project.maps.at(project.startMap())}) {
        if (const Thing* found = playerThing(*source)) {
            Thing player = movedTo(map, cell, *found);
            player.y.reset();
            if (source != &map)
                player.id = newThingId();
            map.editThings().apply(putting({player}));
            project.settings.startMap = mapName;
            return project;
        }
    }
    return failure(Text::tr("No thing is the player's start. Place a walker, and give it a role in the Inspector."));
}

} // namespace tsumiki
