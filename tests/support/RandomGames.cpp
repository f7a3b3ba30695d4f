#include "RandomGames.h"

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

Replay randomPlay(QRandomGenerator& random, int ticks)
{
    Replay replay{{{"seed", random.generate()}, {"seats", {{"player2", "person"}}}, {"ticks", ticks}}};
    for (int tick = 0; tick < ticks; tick += random.bounded(8)) {
        const int seat = random.bounded(2);
        const auto key = core::keyNamed(oneOf(random, {"KeyW", "KeyW", "KeyA", "KeyS", "KeyD", "Space"}));
        replay.input.push_back({tick, seat, core::KeyChange{key.value_or(0), random.bounded(2) == 0}});
        if (random.bounded(6) == 0)
            replay.input.push_back({tick, seat, core::PartialLook{random.bounded(360'000), {}}});
    }
    return replay;
}

} // namespace tsumiki
