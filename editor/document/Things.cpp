#include "Things.h"

#include "GltfJson.h"
#include "Sprite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {

namespace {

constexpr int kFirstMapSide = 16;

Thing movedTo(const Map& map, core::Cell cell, Thing thing)
{
    const core::Vec3 top = map.heights().topOf(cell);
    thing.x = top.x;
    thing.z = top.z;
    return thing;
}

bool hasWalkingClip(const Project& project, const Placeable& what)
{
    static const QRegularExpression walking("walk|run", QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    try {
        if (what.type == Placeable::Type::Sprite) {
            for (const Clip& clip : readSprite(project.sprites().at(what.name)).value_or(Sprite()).clips)
                names << clip.name;
        } else {
            const Json model = gltf::splitGlb(project.assets().at(what.name)).json;
            for (const Json& animation : gltf::listOf(model, "animations"))
                names << animation.value("name", QString());
        }
    } catch (const std::exception&) {
        // The Problems panel reports a damaged model.
        return false;
    }
    return !names.filter(walking).isEmpty();
}

QString kindFor(Project& project, const Placeable& what)
{
    if (what.type == Placeable::Type::Kind)
        return what.name;
    const bool isModel = what.type == Placeable::Type::Model;
    Dictionary<Kind>& kinds = project.settings.kinds;
    for (const auto& [name, kind] : kinds) {
        if ((isModel ? kind.appearance.model : kind.appearance.sprite) == what.name)
            return name;
    }
    QString name = freeName(kinds.names(), isModel ? QFileInfo(what.name).completeBaseName() : what.name);
    const bool walks = hasWalkingClip(project, what);
    kinds[name] = {.body = walks ? core::Body::Walker : core::Body::Ghost,
                   .radius = walks ? 300 : 400,
                   .appearance = appearanceOf(project, what)};
    return name;
}

Thing newThing(const Map& map, const Settings& settings, const QString& kindName, core::Cell cell)
{
    Thing thing = movedTo(map, cell, {.kind = kindName, .id = newThingId()});
    const Kind kind = settings.kinds.value(kindName);
    if (kind.isWalker() && !kind.movesByItself() && kind.touch.result == core::TouchResult::None && !playerThing(map)) {
        thing.facing = 180;
        thing.role = Thing::Role::Player1;
    }
    return thing;
}

const Thing* thingWithRole(const Map& map, Thing::Role role)
{
    const auto found = std::find_if(map.things().begin(), map.things().end(),
                                    [role](const Thing& thing) { return thing.role == role; });
    return found == map.things().end() ? nullptr : &*found;
}

} // namespace

QString freeName(const QStringList& taken, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = fill("%1-%2", wanted, number);
    return name;
}

core::Vec3 placeOf(const Thing& thing)
{
    return {qRound(thing.x), 0, qRound(thing.z)};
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
        return {.model = what.name};
    case Placeable::Type::Image:
        return {.shape = Appearance::Shape::Box, .texture = what.name};
    case Placeable::Type::Kind:
        break;
    }
    return project.settings.kinds.value(what.name).appearance;
}

ThingId placeThing(Document& document, const QString& mapName, const Placeable& what, core::Cell cell, int gesture)
{
    Project changed = document.project();
    const QString kind = kindFor(changed, what);
    const Thing thing = newThing(changed.maps.at(mapName), changed.settings, kind, cell);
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
    for (Thing& copy : things) {
        copy.id = newThingId();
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

void playAsSprite(Document& document, const QString& sprite)
{
    const auto edit = [&](Project& project) {
        Settings& settings = project.settings;
        const bool isNew = project.maps.empty();
        if (isNew)
            project.maps[kFirstMapName] = Map(core::Heightmap(kFirstMapSide, kFirstMapSide));
        Map& map = project.maps.at(project.startMap());
        if (!playerThing(map)) {
            const QString kind = freeName(settings.kinds.names(), "hero");
            settings.kinds[kind].body = core::Body::Walker;
            map.editThings().add(newThing(map, settings, kind, {map.heights().width() / 2, map.heights().depth() / 2}));
        }
        settings.kinds[playerThing(map)->kind].appearance = {.sprite = sprite};
        // From its own eyes it would never be seen.
        if (core::CameraMode& camera = settings.meta.camera;
            camera == core::CameraMode::FirstPerson || (isNew && camera == core::CameraMode::Fixed))
            camera = core::CameraMode::Follow;
    };
    document.editProject(edit, Text::tr("Play as this sprite"));
}

Result<Project> startingFrom(Project project, const QString& mapName, core::Cell cell)
{
    Map& map = project.maps.at(mapName);
    for (const Map* source : {&map, &project.maps.at(project.startMap())}) {
        if (const Thing* found = playerThing(*source)) {
            Thing player = movedTo(map, cell, *found);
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
