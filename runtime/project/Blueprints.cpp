#include "Blueprints.h"

#include "SolidForms.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tsumiki {
namespace {

core::Meta metaForRules(const Meta& meta)
{
    const Bounds& field = meta.field;
    return {meta.seats,     meta.camera, meta.rounds,
            meta.countdown, meta.lives,  {field.width.value_or(0), field.depth.value_or(0), field.height.value_or(0)}};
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
    core::Map converted{map.layers(), {static_cast<int>(map.colours().ground)}};
    converted.colours.insert(converted.colours.end(), map.colours().levels.begin(), map.colours().levels.end());
    std::transform(map.things().begin(), map.things().end(), std::back_inserter(converted.things), placedThing);
    converted.weather = QString::fromUtf8(toBytes(map.weather())).toStdU16String();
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
    game->meta = metaForRules(project.settings.meta);
    for (const auto& [name, kind] : project.settings.kinds) {
        game->kinds.push_back(kindForRules(name, kind));
        game->kinds.back().form = formOf(project, kind);
    }
    game->substances = substancesOf(project.settings);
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

core::Kind kindForRules(const QString& name, const Kind& kind)
{
    return {.body = kind.body,
            .radius = kind.radius,
            .height = kind.height.value_or(kind.isRigid() ? 0 : core::Kind().height),
            .speed = kind.speed,
            .jump = kind.jump,
            .gravity = kind.gravity,
            .max = kind.max,
            .behaviour = kind.moves,
            .range = kind.range,
            .touch = {kind.touch.result, kind.touch.score, kind.touch.map.value_or(QString()).toStdU16String()},
            .name = name.toStdU16String(),
            .give = static_cast<int>(100 / std::max(kind.mass, 1.0))};
}

std::vector<core::Substance> substancesOf(const Settings& settings)
{
    std::vector<core::Substance> substances(settings.materials.size());
    std::transform(settings.materials.begin(), settings.materials.end(), substances.begin(),
                   std::mem_fn(&Material::substance));
    return substances;
}

core::Thing placedThing(const Thing& thing)
{
    // Halves go up, as they do when a script sets a field.
    const auto whole = [](double value) {
        const double below = std::floor(value);
        return static_cast<int>(below) + (value - below >= 0.5 ? 1 : 0);
    };
    const int seat = thing.role == Thing::Role::Player1 ? 0 : 1;
    const auto spotOf = [&](const auto& place) {
        return core::Spot{whole(place.x), whole(place.z), place.y ? std::optional(whole(*place.y)) : std::nullopt};
    };
    core::Thing placed{thing.kind.toStdU16String(), spotOf(thing), whole(thing.facing),
                       thing.role == Thing::Role::None ? core::kNoSeat : seat, whole(thing.scale)};
    std::transform(thing.route.begin(), thing.route.end(), std::back_inserter(placed.route), spotOf);
    return placed;
}

} // namespace tsumiki
