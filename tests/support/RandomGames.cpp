#include "tests/support/RandomGames.h"

namespace tsumiki {
namespace {

const char* oneOf(QRandomGenerator& random, std::initializer_list<const char*> words)
{
    return std::data(words)[random.bounded(static_cast<int>(words.size()))];
}

Json randomKind(QRandomGenerator& random, const Json& touch)
{
    Json kind{{"body", oneOf(random, {"ghost", "walker", "bouncer"})},
              {"radius", random.bounded(100, 500)},
              {"speed", random.bounded(20, 160)},
              {"touch", touch}};
    if (random.bounded(3) > 0)
        kind["moves"] = oneOf(random, {"patrol", "chase", "wander"});
    if (random.bounded(4) == 0)
        kind["max"] = 2;
    return kind;
}

Map randomMap(QRandomGenerator& random)
{
    Map map(core::Heightmap(random.bounded(6, 20), random.bounded(6, 20)));
    const core::Heightmap& heights = map.heights();
    for (int count = 0; count < 12; ++count)
        map.editHeights().set({random.bounded(heights.width()), random.bounded(heights.depth())}, random.bounded(3));
    const auto place = [&](const char* kind, const Json& role = {}) {
        map.editThings().add(fromJson<Thing>({{"kind", kind},
                                              {"x", random.bounded(2 * heights.minX(), -2 * heights.minX()) / 2.0},
                                              {"z", random.bounded(heights.minZ(), -heights.minZ())},
                                              {"facing", random.bounded(360)},
                                              {"role", role}}));
    };
    // A name that is a number, and ones that are not declared, are ordered in ways of their own.
    for (int count = random.bounded(5, 30); count > 0; --count)
        place(oneOf(random, {"coin", "coin", "coin", "7", "foe", "foe", "door", "木", "rock"}));
    for (const char* role : {"player1", "player2"}) {
        if (random.bounded(5) > 0)
            place("hero", role);
    }
    if (random.bounded(3) == 0)
        place("goal");
    return map;
}

} // namespace

Game randomLevel(QRandomGenerator& random)
{
    Game game;
    Json settings;
    settings["meta"] = {{"seats", random.bounded(1, 3)},
                        {"camera", oneOf(random, {"fixed", "follow", "first-person", "top"})},
                        {"rounds", random.bounded(1, 9)},
                        {"countdown", random.bounded(2)},
                        {"lives", random.bounded(1, 20)}};
    settings["kinds"]["hero"] = {{"body", "walker"}};
    settings["kinds"]["coin"] = randomKind(random, {{"result", "collect"}});
    settings["kinds"]["7"] = randomKind(random, {{"result", "collect"}, {"score", -7}});
    settings["kinds"]["foe"] = randomKind(random, {{"result", "hurt"}});
    settings["kinds"]["goal"] = {{"touch", {{"result", "win"}}}};
    settings["kinds"]["door"] = {{"touch", {{"result", "map"}, {"map", "next"}}}};
    game.patch(settings);
    for (const char* name : {"main", "next"})
        game.project.maps[name] = randomMap(random);
    return game;
}

Game randomWorld(QRandomGenerator& random)
{
    Game game(R"({"meta": {"camera": "follow", "lives": 99}, "materials": [{}, {"slope": true}, {"slope": true},
        {"liquid": true}, {"grip": 10}, {"hole": true}]})");
    const auto box = [&] { return Json{random.bounded(50, 2500), random.bounded(50, 1800), random.bounded(50, 2500)}; };
    Json kinds;
    kinds["hero"] = {{"body", "walker"}, {"radius", random.bounded(50, 480)}, {"speed", random.bounded(60, 700)}};
    kinds["sheep"] = {{"body", "walker"}, {"moves", "wander"}, {"height", 800}, {"solid", random.bounded(2) == 0}};
    kinds["rock"] = {{"solid", true}, {"box", box()}};
    kinds["lift"] = {{"solid", true}, {"box", box()}, {"moves", "route"}, {"speed", random.bounded(20, 200)}};
    kinds["cart"] = {{"solid", true}, {"box", box()}, {"moves", "patrol"}, {"speed", random.bounded(20, 200)}};
    game.patch({{"kinds", kinds}});

    Map& map = game.project.maps[kFirstMapName] = Map(core::Heightmap(random.bounded(5, 9), random.bounded(5, 9)));
    core::Layers& layers = map.editLayers();
    core::forEachCell(layers.bounds(), [&](core::Cell cell) {
        layers.edit({}).set(cell, random.bounded(2) * random.bounded(3));
        layers.edit({core::Layer::Paint}).set(cell, random.bounded(25) == 0 ? 6 : random.bounded(6));
        for (int floor = 0; floor < 2 && random.bounded(4) == 0; ++floor) {
            const int bottom = random.bounded(5);
            layers.edit({core::Layer::Bottom, floor}).set(cell, bottom);
            layers.edit({core::Layer::Top, floor}).set(cell, bottom + random.bounded(1, 3));
            layers.edit({core::Layer::FloorPaint, floor}).set(cell, random.bounded(6));
        }
    });
    const auto within = [&](int edge) { return 1.0 * random.bounded(edge + 500, -edge - 500); };
    for (const char* kind : {"hero", "sheep", "sheep", "sheep", "rock", "rock", "lift", "lift", "cart"}) {
        Thing thing{kind, within(map.heights().minX()), within(map.heights().minZ()), 1.0 * random.bounded(360)};
        thing.role = thing.kind == "hero" ? Thing::Role::Player1 : Thing::Role::None;
        for (int stops = thing.kind == "lift" ? 2 : 0; stops > 0; --stops)
            thing.route.push_back({within(map.heights().minX()), random.bounded(4000), within(map.heights().minZ())});
        map.editThings().add(thing);
    }
    return game;
}

Replay randomPlay(QRandomGenerator& random, int ticks)
{
    Replay replay{{{"seed", random.generate()}, {"seats", {{"player2", "person"}}}, {"ticks", ticks}}};
    for (int tick = 0; tick < ticks; tick += random.bounded(8)) {
        const int seat = random.bounded(2);
        const auto key = core::keyNamed(oneOf(random, {"KeyW", "KeyW", "KeyA", "KeyS", "KeyD", "Space"}));
        core::InputEvent event{tick, seat, core::KeyChange{key.value_or(0), random.bounded(2) == 0}};
        replay.input.push_back(event);
        if (random.bounded(6) == 0) {
            event.change = core::PartialLook{random.bounded(360'000), {}};
            replay.input.push_back(event);
        }
    }
    return replay;
}

} // namespace tsumiki
