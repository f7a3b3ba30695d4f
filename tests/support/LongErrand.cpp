#include "tests/support/LongErrand.h"

#include "playtest/Track.h"
#include "playtest/WinSearch.h"
#include "project/compile/Blueprints.h"
#include "tests/support/LargeGame.h"

namespace tsumiki {

Game longErrand(int maps, int side, int villagers)
{
    Game game(R"({"kinds": {"hero": {"body": "walker"}, "villager": {"solid": true, "box": [600, 2400, 600]},
        "door": {"radius": 400}, "place": {}}})");
    QRandomGenerator random(34);
    const auto farOff = [&] {
        const int cells = random.bounded(side / 4, side / 2);
        return random.bounded(2) == 0 ? cells * 1000 : -cells * 1000;
    };
    for (int index = 0; index < maps; ++index) {
        const Json onward
            = index + 1 < maps ? Json{{"go", largeGameMap(index + 1)}, {"at", "middle"}} : Json{{"win", true}};
        Json things{{{"id", "middle"}, {"kind", "place"}},
                    {{"id", "door"},
                     {"kind", "door"},
                     {"z", -3000},
                     {"events", {{{"on", "touch"}, {"if", fill("met%1_0 == 1", index)}, {"do", {onward}}}}}}};
        if (index == 0)
            things.push_back({{"kind", "hero"}, {"role", "player1"}});
        for (int number = 0; number <= villagers; ++number) {
            const Json greeting{{{"say", "Hello"}}, {{"set", fill("met%1_%2", index, number)}, {"value", 1}}};
            const int x = farOff();
            things.push_back({{"id", number == 0 ? QString("keeper") : fill("villager-%1", number)},
                              {"kind", "villager"},
                              {"x", x},
                              {"z", farOff()},
                              {"events", {{{"on", "talk"}, {"do", greeting}}}}});
        }
        // An odd side has a cell's middle at each whole block.
        Map& map = game.project.maps[largeGameMap(index)] = Map(core::Heightmap(side | 1, side | 1));
        map.editThings() = Things(things);
    }
    return game;
}

core::Cell cellOnRun(const Project& game, const playtest::Route& run, const QString& map, int percent)
{
    const auto blueprint = blueprintOf(game, game.startMap());
    playtest::Track track = playtest::trackOf(playtest::startOf(blueprint, 0), run);
    std::erase_if(track, [&](const playtest::Footprint& footprint) {
        return footprint.place.map != blueprint->mapNamed(map.toStdU16String()) || !footprint.isFree();
    });
    return track.at(track.size() * percent / 100).place.cell;
}

} // namespace tsumiki
