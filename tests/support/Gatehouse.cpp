#include "tests/support/Gatehouse.h"

#include "tests/support/Searches.h"
#include "tests/support/Yard.h"

namespace tsumiki {

Game gatehouse(int side, const QString& gateEvents, const QString& things, const QString& settings)
{
    const auto parsed = [](QString text) { return Json::parse(text.replace('\'', "\\\"").toStdString()); };
    const int edge = side / 2 * 1000;
    const std::array<core::Vec3, 6> places{
        {{-edge, 0, edge}, {edge, 0, 1000}, {edge, 0, edge}, {-edge, 0, 1000}, {-2000, 0, edge}, {2000, 0, edge}}};
    Json all = parsed('[' + things + ']');
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].emplace("kind", "post");
        all[index].emplace("x", places[index % places.size()].x);
        all[index].emplace("z", places[index % places.size()].z);
    }
    all.push_back({{"kind", "hero"}, {"role", "player1"}, {"z", edge}});
    all.push_back({{"id", "gate"}, {"kind", "wall"}, {"events", parsed(gateEvents)}});
    all.push_back({{"kind", "goal"}, {"z", -edge}});

    Game game = Yard("[]", kGoal);
    game.patch(parsed(R"({"meta": {"lives": 1}, "kinds": {"crate": {"pushable": true, "box": [1000, 1000, 1000]}}})"));
    game.patch(parsed(settings));
    core::Heightmap heights(side, side);
    for (int column = 0; column < side; ++column)
        heights.set({column, side / 2}, column == side / 2 ? 0 : 4);
    Map& map = game.project.maps[kFirstMapName] = Map(heights);
    map.editThings() = Things(all);
    return game;
}

QString opensIf(const QString& condition)
{
    return fill(R"([{"on": "touch", "if": "%1", "do": [{"remove": "self"}]}])", condition);
}

} // namespace tsumiki
