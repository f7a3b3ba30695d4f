#include "project/compile/Blueprints.h"

#include "project/actions/EventOwner.h"
#include "project/actions/Followers.h"
#include "project/compile/EventCompiler.h"
#include "project/compile/ItemCompiler.h"
#include "project/compile/SolidForms.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/model/FormerNames.h"
#include "project/model/Joins.h"
#include "project/model/VariableNames.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tsumiki {
namespace {

core::Name nameOf(const std::optional<QString>& name)
{
    return name.value_or(QString()).toStdU16String();
}

core::Framing defaultFramingOf(core::CameraMode mode)
{
    switch (mode) {
    case core::CameraMode::Diorama:
        return {.distance = 20 * core::kBlock, .pitch = 40};
    case core::CameraMode::Side:
        return {.distance = 20 * core::kBlock, .pitch = 8};
    case core::CameraMode::Top:
        return {.distance = 12 * core::kBlock};
    default:
        return {};
    }
}

core::Framing framingForRules(const Framing& framing, core::CameraMode mode)
{
    return {.distance = framing.distance.value_or(defaultFramingOf(mode).distance),
            .pitch = framing.pitch.value_or(defaultFramingOf(mode).pitch),
            .turn = framing.turn,
            .follows = framing.follows,
            .isSmooth = framing.smooth,
            .zooms = framing.zooms,
            .clearsView = framing.clearsView};
}

core::Meta metaForRules(const Meta& meta)
{
    const Bounds& field = meta.field;
    return {.seats = meta.seats,
            .camera = meta.camera,
            .rounds = meta.rounds,
            .countdownSeconds = meta.countdown,
            .lives = meta.lives,
            .field
            = {.width = field.width.value_or(0), .depth = field.depth.value_or(0), .height = field.height.value_or(0)},
            .music = nameOf(meta.music),
            .framing = framingForRules(meta.framing, meta.camera)};
}

core::Attack attackForRules(const Attack& attack)
{
    constexpr int shotsReach = 8 * core::kBlock;
    const bool shoots = attack.weapon == core::Weapon::Shot;
    return {.weapon = shoots && !attack.shot ? core::Weapon::None : attack.weapon,
            .damage = std::max(attack.damage.atStart(), 1),
            .reach = attack.reach.value_or(shoots ? shotsReach : core::Attack().reach),
            .ticks = attack.ticks,
            .shot = nameOf(attack.shot),
            .speed = attack.speed,
            .isAimed = attack.aimed,
            .sound = nameOf(attack.sound)};
}

core::Feel feelForRules(const Feel& feel)
{
    return {.coyote = feel.coyote,
            .buffer = feel.buffer,
            .shortHop = feel.shortHop,
            .airJumps = feel.airJumps,
            .accelerate = feel.accelerate,
            .run = feel.run,
            .slides = feel.slides};
}

core::KindStats statsForRules(const Kind& kind)
{
    return {.health = kind.health.value_or(0).expression(),
            .speed = kind.speed.expression(),
            .jump = kind.jump.expression(),
            .damage = kind.attack.damage.expression(1),
            .defence = kind.defence.expression().value_or(kind.defence.atStart())};
}

core::HudSetup hudForRules(const Settings& settings)
{
    core::HudSetup hud{.explores = settings.meta.hud.minimap || settings.meta.hud.map};
    for (const Material& material : settings.materials)
        hud.materialColours.push_back(static_cast<int>(colourFrom(material.color.value_or("#999999"))));
    int index = 0;
    for (const auto& [name, kind] : settings.kinds) {
        if (kind.boss)
            hud.bosses[index] = (kind.bossName.isEmpty() ? Wording(name) : kind.bossName).toWords();
        ++index;
    }
    return hud;
}

EventCompiler compilerFor(const Settings& settings)
{
    return EventCompiler(settings.meta.seats == 1);
}

/// The maps of a game, by their names, in order.
using MapSources = std::vector<std::pair<QString, Map>>;

core::Thing visitorFor(const core::Origin& origin, const MapSources& sources, EventCompiler& compiler)
{
    const auto& [name, map] = sources.at(origin.map);
    const Thing& thing = map.things().begin()[origin.thing - 1];
    core::Thing visitor = placedThing(thing);
    visitor.route.clear();
    visitor.isHidden = true;
    visitor.origin = origin;
    if (!thing.events.empty())
        visitor.events = compiler.compile(thing.events, keyOfThing(name, thing, origin.thing - 1));
    return visitor;
}

/// With no `compiler`, it has no events.
core::Map mapForRules(int mapIndex, const MapSources& sources, const std::vector<core::Origin>& followers,
                      std::optional<EventCompiler> compiler)
{
    const QString& name = sources.at(mapIndex).first;
    const Map map = sources.at(mapIndex).second.unshared();
    core::Map converted{.layers = map.layers(), .colours = {static_cast<int>(map.colours().ground)}};
    converted.colours.insert(converted.colours.end(), map.colours().levels.begin(), map.colours().levels.end());
    std::transform(map.things().begin(), map.things().end(), std::back_inserter(converted.things), placedThing);
    converted.weather = QString::fromUtf8(toBytes(map.weather())).toStdU16String();
    if (!compiler)
        return converted;
    converted.music = map.music().is_string() ? map.music().get<QString>().toStdU16String() : core::Name();
    if (!map.title().is_null())
        converted.title = Wording::fromJson(map.title()).toWords();
    converted.events = compiler->compile(map.events(), "maps/" + name);
    for (qsizetype index = 0; index < map.things().size(); ++index) {
        if (const Thing& thing = map.things().begin()[index]; !thing.events.empty())
            converted.things[index].events = compiler->compile(thing.events, keyOfThing(name, thing, index));
    }
    for (const core::Origin& origin : followers) {
        if (origin.map != mapIndex)
            converted.things.push_back(visitorFor(origin, sources, *compiler));
    }
    converted.variables = compiler->variables();
    return converted;
}

void addEvents(core::Blueprint& game, const Project& project)
{
    EventCompiler compiler = compilerFor(project.settings);
    const auto compile = [&](const EventOwner& owner, const QStringList& parameters = {}) {
        return compiler.compile(eventsOf(project, owner), keyOf(project, owner), parameters);
    };
    // An editor runs no events, and is spared going through every map's.
    const VariableNames names
        = game.isForEditing || project.settings.namedEvents.empty() ? VariableNames() : VariableNames(project, "with");
    for (const core::Kind& kind : game.kinds)
        game.kindEvents.push_back(compile({EventOwner::Sort::Kind, QString::fromStdU16String(kind.name)}));
    for (int index = 0; index < std::ssize(game.substances); ++index)
        game.materialEvents.push_back(compile({.sort = EventOwner::Sort::Material, .material = index}));
    for (const QString& name : project.settings.namedEvents.names())
        game.namedEvents.push_back(compile({EventOwner::Sort::Named, name}, names.parametersOf(name)).front());
    for (const auto& [name, item] : project.settings.items) {
        if (!item.use.empty())
            game.namedEvents.push_back(compile({EventOwner::Sort::Item, name}).front());
    }
    game.events = compile({EventOwner::Sort::Game});
    std::ranges::sort(game.namedEvents, {}, &core::Event::owner);
    const Settings& settings = project.settings;
    for (const QString& name : settings.meta.counters.names() + settings.items.names() + settings.quests.names())
        compiler.noteVariable(name);
    game.variables = compiler.variables();
}

/// The maps behind `Blueprint::map`.
struct MapCache {
    std::mutex mutex;
    MapSources sources;
    /// The same maps, for finding those that are joined. An editor's has none.
    Project joined;
    std::vector<core::Origin> followers;
    std::optional<EventCompiler> compiler;
    bool keepsAll = true;
    std::map<int, std::shared_ptr<const core::Map>> converted;

    std::shared_ptr<const core::Map> at(int index)
    {
        const std::scoped_lock lock(mutex);
        if (!keepsAll)
            converted.clear();
        if (!converted.contains(index)) {
            // It is read only once while this holds it.
            const Map held = sources.at(index).second.unshared();
            held.parts();
            core::Map map = mapForRules(index, sources, followers, compiler);
            for (const NearbyMap& nearby : mapsNear(joined, sources.at(index).first))
                map.nearby.push_back({indexOf(nearby.name), nearby.cells, nearby.side});
            converted[index] = std::make_shared<const core::Map>(std::move(map));
        }
        return converted[index];
    }

    int indexOf(const QString& name) const
    {
        return static_cast<int>(std::ranges::lower_bound(sources, name, {}, &MapSources::value_type::first)
                                - sources.begin());
    }
};

std::shared_ptr<const core::Blueprint> blueprintStartingOn(const QString& startMap, const Project& project,
                                                           bool isEditing, bool keepsMaps = true)
{
    const auto game = std::make_shared<core::Blueprint>();
    game->meta = metaForRules(project.settings.meta);
    for (const auto& [name, kind] : project.settings.kinds) {
        game->kinds.push_back(kindForRules(name, kind));
        game->kinds.back().form = formOf(project, kind);
        game->kindStats.push_back(statsForRules(kind));
    }
    game->substances = substancesOf(project.settings);
    game->hud = hudForRules(project.settings);
    game->startMap = startMap.toStdU16String();
    game->hasScript = !isEditing && project.files.contains(kRulesFile);
    game->isForEditing = isEditing;
    addEvents(*game, project);
    addItemsAndQuests(*game, project.settings);
    if (!isEditing)
        game->renamings = renamingsOf(project);

    const auto maps = std::make_shared<MapCache>();
    maps->keepsAll = keepsMaps;
    if (!isEditing) {
        maps->compiler = compilerFor(project.settings);
        maps->joined.maps = project.maps;
    }
    for (const auto& [name, map] : project.maps) {
        if (isEditing && name != startMap)
            continue;
        game->mapNames.push_back(name.toStdU16String());
        maps->sources.emplace_back(name, map);
    }
    for (const auto& [map, index] : isEditing ? std::vector<Follower>() : followersOf(project))
        maps->followers.push_back({game->mapNamed(map.toStdU16String()).value_or(0), static_cast<int>(index) + 1});
    game->map = [maps](int index) { return maps->at(index); };
    return game;
}

} // namespace

std::shared_ptr<const core::Blueprint> blueprintOf(const Project& project, const QString& startMap)
{
    return blueprintStartingOn(startMap, project, false);
}

std::shared_ptr<const core::Blueprint> blueprintForHost(const Project& project, const QString& startMap)
{
    return blueprintStartingOn(startMap, project, /*isEditing=*/false, /*keepsMaps=*/false);
}

std::shared_ptr<const core::Blueprint> blueprintForEditing(const Project& project, const QString& mapName)
{
    return blueprintStartingOn(mapName, project, true);
}

core::Kind kindForRules(const QString& name, const Kind& kind)
{
    const Stat health = kind.health.value_or(0);
    return {.body = kind.body,
            .radius = kind.radius,
            .height = kind.height.value_or(kind.isRigid() ? 0 : core::Kind().height),
            .speed = kind.speed.atStart(),
            .jump = kind.jump.atStart(),
            .gravity = kind.gravity,
            .max = kind.max,
            .behaviour = kind.moves,
            .range = kind.range,
            .name = name.toStdU16String(),
            .give = static_cast<int>(100 / std::max(kind.mass, 1.0)),
            .health = health.isZero() ? 0 : std::max(health.atStart(), 1),
            .attack = attackForRules(kind.attack),
            .findsWay = kind.findsWay,
            .feel = feelForRules(kind.feel),
            .pause = kind.pause,
            .isPushable = kind.pushable && !kind.isRigid()};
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
        return core::Spot{
            .x = whole(place.x), .z = whole(place.z), .y = place.y ? std::optional(whole(*place.y)) : std::nullopt};
    };
    core::Thing placed{.kind = thing.kind.toStdU16String(),
                       .spot = spotOf(thing),
                       .facing = whole(thing.facing),
                       .seat = thing.role == Thing::Role::None ? core::kNoSeat : seat,
                       .scale = whole(thing.scale),
                       .id = thing.idText().toStdU16String(),
                       .isHidden = thing.hidden};
    std::transform(thing.route.begin(), thing.route.end(), std::back_inserter(placed.route), spotOf);
    for (const auto& [name, value] : thing.variables.items())
        placed.variables[QString::fromStdString(name).toStdU16String()] = valueFrom(value);
    return placed;
}

} // namespace tsumiki
