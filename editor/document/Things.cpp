#include "Things.h"

#include "GltfJson.h"
#include "Sprite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {

namespace {

constexpr int kFirstMapSide = 16;

Json thingAt(const Map& map, const QString& kind, core::Cell cell)
{
    const core::Vec3 top = map.heights.topOf(cell);
    return {{"kind", kind}, {"x", top.x}, {"z", top.z}, {"facing", 0}};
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
    const char* key = what.type == Placeable::Type::Sprite ? "sprite" : "model";
    const Json kinds = project.kinds();
    for (const auto& kind : kinds.items()) {
        if (const Json appearance = kind.value().value("appearance", Json());
            appearance.contains(key) && appearance[key] == what.name)
            return QString::fromStdString(kind.key());
    }
    QString name
        = freeKey(kinds, what.type == Placeable::Type::Model ? QFileInfo(what.name).completeBaseName() : what.name);
    const bool walks = hasWalkingClip(project, what);
    project.settings["kinds"][name.toStdString()]
        = {{"body", walks ? "walker" : "ghost"}, {"radius", walks ? 300 : 400}, {"appearance", {{key, what.name}}}};
    return name;
}

void addThing(Project& project, const QString& mapName, const QString& kind, core::Cell cell)
{
    Map& map = project.maps.at(mapName);
    Json thing = thingAt(map, kind, cell);
    const Json declared = project.kinds().value(kind.toStdString(), Json::object());
    if (!playerThing(map) && declared.value("body", "") == "walker" && !declared.contains("moves")
        && !declared.contains("touch"))
        thing.update({{"facing", 180}, {"role", "player1"}});
    map.document["things"].push_back(thing);
}

} // namespace

core::Kind kindNamed(const Project& project, const QString& name)
{
    const Json json = project.kinds().value(name.toStdString(), Json::object());
    core::Kind kind;
    kind.body = json.value("body", "") == "walker" ? core::Body::Walker : core::Body::Ghost;
    for (const auto& [key, value] : {std::pair("radius", &kind.radius),
                                     {"height", &kind.height},
                                     {"speed", &kind.speed},
                                     {"jump", &kind.jump},
                                     {"gravity", &kind.gravity}})
        *value = json.value(key, *value);
    return kind;
}

QString freeKey(const Json& object, const QString& wanted)
{
    QString key = wanted;
    for (int number = 2; object.contains(key.toStdString()); ++number)
        key = fill("%1-%2", wanted, number);
    return key;
}

core::Vec3 placeOf(const Json& thing)
{
    return {qRound(thing.value("x", 0.0)), 0, qRound(thing.value("z", 0.0))};
}

std::optional<core::Cell> cellOf(const Map& map, const Json& thing)
{
    return map.heights.cellAt(placeOf(thing).x, placeOf(thing).z);
}

core::Cell nearestCell(const Map& map, const Json& thing)
{
    const core::CellRect under = map.heights.footprint(placeOf(thing).x, placeOf(thing).z, 0);
    return {std::clamp(under.column, 0, map.heights.width() - 1), std::clamp(under.row, 0, map.heights.depth() - 1)};
}

std::optional<int> playerThing(const Map& map)
{
    const Json& things = map.things();
    const auto found = std::find_if(things.begin(), things.end(),
                                    [](const Json& thing) { return thing.value("role", Json()) == "player1"; });
    return found == things.end() ? std::nullopt : std::optional<int>(found - things.begin());
}

ThingSet thingsIn(const Map& map, const core::CellRect& area)
{
    ThingSet found;
    for (int index = 0; index < std::ssize(map.things()); ++index) {
        if (const auto cell = cellOf(map, map.things()[index]); cell && area.contains(*cell))
            found.insert(index);
    }
    return found;
}

void placeThing(Document& document, const QString& mapName, const Placeable& what, core::Cell cell, int gesture)
{
    Project changed = document.project();
    addThing(changed, mapName, kindFor(changed, what), cell);
    if (changed.settings == document.project().settings)
        document.setThings(mapName, changed.maps.at(mapName).things(), Text::tr("Place"), gesture);
    else
        document.editProject([&](Project& project) { project = std::move(changed); }, Text::tr("Place"));
}

Json shiftedThings(const Map& map, Json things, const ThingSet& chosen, core::Cell by)
{
    for (const int index : chosen) {
        const core::Cell cell = nearestCell(map, things[index]);
        by = {std::clamp(by.column, -cell.column, map.heights.width() - 1 - cell.column),
              std::clamp(by.row, -cell.row, map.heights.depth() - 1 - cell.row)};
    }
    for (const int index : chosen) {
        // One that was put between cells by hand stays there until it is really moved.
        if (by == core::Cell{} && cellOf(map, things[index]))
            continue;
        const core::Cell cell = nearestCell(map, things[index]);
        const core::Vec3 top = map.heights.topOf({cell.column + by.column, cell.row + by.row});
        things[index].update({{"x", top.x}, {"z", top.z}});
    }
    return things;
}

Json onlyThings(const Json& things, const ThingSet& chosen)
{
    Json some = Json::array();
    for (const int index : chosen)
        some.push_back(things[index]);
    return some;
}

Json withoutThings(Json things, const ThingSet& chosen)
{
    std::for_each(chosen.rbegin(), chosen.rend(), [&](int index) { things.erase(index); });
    return things;
}

ThingSet appendThings(Json& things, Json copies)
{
    ThingSet added;
    for (Json& copy : copies) {
        const Json role = copy.value("role", Json());
        if (!role.is_null() && std::any_of(things.begin(), things.end(), [&](const Json& thing) {
                return thing.value("role", Json()) == role;
            }))
            copy.erase("role");
        added.insert(static_cast<int>(things.size()));
        things.push_back(std::move(copy));
    }
    return added;
}

void playAsSprite(Document& document, const QString& sprite)
{
    const auto edit = [&](Project& project) {
        const bool isNew = project.maps.empty();
        if (isNew)
            project.maps[kFirstMapName].heights = core::Heightmap(kFirstMapSide, kFirstMapSide);
        Map& map = project.maps.at(project.startMap());
        if (!playerThing(map)) {
            const QString kind = freeKey(project.kinds(), "hero");
            project.settings["kinds"][kind.toStdString()] = {{"body", "walker"}};
            addThing(project, project.startMap(), kind, {map.heights.width() / 2, map.heights.depth() / 2});
        }
        project.settings["kinds"][map.things()[playerThing(map).value_or(0)].value("kind", "")]["appearance"]
            = {{"sprite", sprite}};
        // From its own eyes it would never be seen.
        if (const std::string camera = project.meta().value("camera", "fixed");
            camera == "first-person" || (isNew && camera == "fixed"))
            project.settings["meta"]["camera"] = "follow";
    };
    document.editProject(edit, Text::tr("Play as this sprite"));
}

Result<Project> startingFrom(Project project, const QString& mapName, core::Cell cell)
{
    Map& map = project.maps.at(mapName);
    for (const Map* source : {&map, &project.maps.at(project.startMap())}) {
        if (const std::optional<int> index = playerThing(*source)) {
            Json player = source->things()[*index];
            player.update({{"x", map.heights.topOf(cell).x}, {"z", map.heights.topOf(cell).z}});
            map.document["things"][source == &map ? *index : map.things().size()] = player;
            project.settings["startMap"] = mapName;
            return project;
        }
    }
    return failure(Text::tr("No thing is the player's start. Place a walker, and give it a role in the Inspector."));
}

} // namespace tsumiki
