#include "tests/support/SplitMaps.h"

#include "core/physics/Borderland.h"
#include "project/model/Joins.h"

namespace tsumiki {

Game splitInFour(Game game, core::Cell corner)
{
    Project& project = game.project;
    const Map whole = std::move(project.maps.extract(kFirstMapName).mapped());
    const core::CellRect all = whole.layers().bounds();
    const auto [column, row] = corner;
    const std::map<QString, core::CellRect> parts{{"nw", {0, 0, column, row}},
                                                  {"ne", {column, 0, all.width - column, row}},
                                                  {"sw", {0, row, column, all.depth - row}},
                                                  {"se", {column, row, all.width - column, all.depth - row}}};
    for (const auto& [name, cells] : parts) {
        Map& map = project.maps[name] = Map(Map::Parts{whole.layers().copy(cells), whole.colours(), {}, whole.tiles()});
        map.setWorldPlace(cells.corner());
        const core::Vec3 middle = core::shiftBetween(all, cells);
        for (Thing thing : whole.things()) {
            if (!cells.contains(whole.heights().footprint(qRound(thing.x), qRound(thing.z), 0).corner()))
                continue;
            thing.x -= middle.x;
            thing.z -= middle.z;
            if (thing.role == Thing::Role::Player1)
                project.settings.startMap = name;
            map.editThings().add(thing);
        }
    }
    joinEdges(project, "nw", core::Side::East, {"ne"});
    joinEdges(project, "sw", core::Side::East, {"se"});
    joinEdges(project, "nw", core::Side::South, {"sw"});
    joinEdges(project, "ne", core::Side::South, {"se"});
    return game;
}

core::Vec3 middleOfPart(const Game& split, const QString& name)
{
    const auto cellsOf = [&](const QString& part) {
        const Map& map = split.project.maps.at(part);
        const core::Cell corner = map.worldPlace().value_or(core::Cell());
        return core::CellRect{corner.column, corner.row, map.heights().width(), map.heights().depth()};
    };
    return core::shiftBetween(cellsOf("nw").united(cellsOf("se")), cellsOf(name));
}

Game joinedFields(const char* settings)
{
    Game game(R"({"meta": {"camera": "follow", "gridLines": false, "interpolate": true,
        "sky": {"top": "#000000", "horizon": "#000000"}},
        "materials": [{"color": "#20c020"}, {"color": "#20c0c0", "liquid": true}], "kinds": {
        "hero": {"body": "walker", "appearance": {"shape": "capsule", "color": "blue"}},
        "post": {"appearance": {"shape": "box", "color": "red", "size": 1000}}}})");
    const QString flat = QString("0,0,0,0,0,0,0,0,0,0\n").repeated(12);
    game.patch(Json::parse(settings))
        .map(flat, R"([{"kind": "hero", "role": "player1", "z": -3000, "facing": 180}])")
        .map(flat, R"([{"id": "post", "kind": "post", "x": 2000, "z": 1000}])", "woods");
    core::Grid& paint = game.project.maps["woods"].editLayers().edit({core::Layer::Paint}) = core::Grid(10, 12, 1);
    paint.paste({1, 5}, core::Grid(2, 3, 2));
    joinEdges(game.project, kFirstMapName, core::Side::North, {"woods"});
    return game;
}

} // namespace tsumiki
