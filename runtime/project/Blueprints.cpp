#include "Blueprints.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tsumiki {
namespace {

/// `words` are in the order of the enum's values. Anything else is the first.
template<typename Enum> Enum enumFrom(const Json& object, const char* key, std::initializer_list<const char*> words)
{
    const auto* found = std::find(words.begin(), words.end(), object.value(key, ""));
    return static_cast<Enum>(found == words.end() ? 0 : found - words.begin());
}

core::Meta metaForRules(const Json& json)
{
    core::Meta meta;
    meta.camera = enumFrom<core::CameraMode>(json, "camera", {"fixed", "follow", "first-person", "top"});
    for (const auto& [key, value] : {std::pair("seats", &meta.seats),
                                     {"rounds", &meta.rounds},
                                     {"countdown", &meta.countdownSeconds},
                                     {"lives", &meta.lives}})
        *value = json.value(key, *value);
    const Json field = json.value("field", Json::object());
    meta.field = {field.value("width", 0), field.value("depth", 0), field.value("height", 0)};
    return meta;
}

core::Kind kindForRules(const QString& name, const Json& json)
{
    core::Kind kind{.name = name.toStdU16String()};
    kind.body = enumFrom<core::Body>(json, "body", {"ghost", "walker", "bouncer", "rigid"});
    kind.behaviour = enumFrom<core::Behaviour>(json, "moves", {"", "patrol", "chase", "wander"});
    if (kind.body == core::Body::Rigid)
        kind.height = 0;
    for (const auto& [key, value] : {std::pair("radius", &kind.radius),
                                     {"height", &kind.height},
                                     {"speed", &kind.speed},
                                     {"jump", &kind.jump},
                                     {"gravity", &kind.gravity},
                                     {"max", &kind.max},
                                     {"range", &kind.range}})
        *value = json.value(key, *value);

    const Json touch = json.value("touch", Json::object());
    kind.touch.result = enumFrom<core::TouchResult>(touch, "result", {"", "collect", "hurt", "win", "map"});
    kind.touch.score = touch.value("score", kind.touch.score);
    kind.touch.map = touch.value("map", QString()).toStdU16String();
    return kind;
}

/// The hash covers the kinds' order, which is that of a JavaScript object's keys: whole numbers come first, by size.
void sortAsScriptKeys(std::vector<core::Kind>& kinds)
{
    const auto rankOf = [](const core::Kind& kind) {
        const QString name = QString::fromStdU16String(kind.name);
        const quint32 number = name.toUInt();
        return QString::number(number) == name ? number : std::numeric_limits<quint32>::max();
    };
    std::stable_sort(kinds.begin(), kinds.end(),
                     [&](const core::Kind& a, const core::Kind& b) { return rankOf(a) < rankOf(b); });
}

core::Map mapForRules(const Map& map)
{
    core::Map converted{map.heights, {static_cast<int>(map.colours.ground)}};
    converted.colours.insert(converted.colours.end(), map.colours.levels.begin(), map.colours.levels.end());
    std::transform(map.things().begin(), map.things().end(), std::back_inserter(converted.things), placedThing);
    return converted;
}

/// The maps behind `Blueprint::map`.
struct MapShelf {
    std::mutex mutex;
    std::vector<Map> sources;
    std::map<int, std::shared_ptr<const core::Map>> converted;

    std::shared_ptr<const core::Map> at(int index)
    {
        const std::scoped_lock lock(mutex);
        if (!converted.contains(index))
            converted[index] = std::make_shared<const core::Map>(mapForRules(sources.at(index)));
        return converted[index];
    }
};

std::shared_ptr<const core::Blueprint> blueprintStartingOn(const QString& startMap, const Project& project,
                                                           bool isEditing)
{
    const auto game = std::make_shared<core::Blueprint>();
    game->meta = metaForRules(project.meta());
    const Json kinds = project.kinds();
    for (const auto& kind : kinds.items())
        game->kinds.push_back(kindForRules(QString::fromStdString(kind.key()), kind.value()));
    sortAsScriptKeys(game->kinds);
    game->startMap = startMap.toStdU16String();
    game->hasScript = !isEditing && project.files.contains(kRulesFile);

    const auto shelf = std::make_shared<MapShelf>();
    for (const auto& [name, map] : project.maps) {
        if (isEditing && name != startMap)
            continue;
        game->mapNames.push_back(name.toStdU16String());
        shelf->sources.push_back(map);
    }
    game->map = [shelf](int index) { return shelf->at(index); };
    return game;
}

} // namespace

std::shared_ptr<const core::Blueprint> blueprintOf(const Project& project, const QString& startMap)
{
    return blueprintStartingOn(startMap, project, false);
}

std::shared_ptr<const core::Blueprint> blueprintForEditing(const Project& project, const QString& mapName)
{
    return blueprintStartingOn(mapName, project, true);
}

core::Thing placedThing(const Json& thing)
{
    // Halves go up, as they do when a script sets a field.
    const auto whole = [&](const char* key) {
        const double value = thing.value(key, 0.0);
        const double below = std::floor(value);
        return static_cast<int>(below) + (value - below >= 0.5 ? 1 : 0);
    };
    const Json role = thing.value("role", Json());
    const int seat = role == "player1" ? 0 : 1;
    return {thing.value("kind", QString()).toStdU16String(), whole("x"), whole("z"), whole("facing"),
            role.is_null() ? core::kNoSeat : seat};
}

} // namespace tsumiki
