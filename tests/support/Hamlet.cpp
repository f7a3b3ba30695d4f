#include "tests/support/Hamlet.h"

namespace tsumiki {
namespace {

/// `house` in its place, with `around` on every other cell.
core::Grid meadowWith(const QString& house, int around)
{
    core::Grid grid(10, 6, around);
    grid.paste(kHamletHouse.corner(), heightsFrom(house));
    return grid;
}

} // namespace

Game hamlet()
{
    using core::Layer;
    Game game(R"({"materials": [{"name": "grass", "color": "#00aa00"}, {"name": "unused", "color": "#123456"},
            {"name": "brick", "side": {"sprite": "town", "frame": 1}}, {"name": "roof", "color": "#dd0000", "slope": true}],
        "kinds": {"hero": {"body": "walker"}, "door": {}, "cloud": {},
            "guard": {"body": "walker", "moves": "route", "appearance": {"sprite": "town"},
                "events": [{"on": "hit", "do": [{"signal": "ouch"}]}]}},
        "items": {"key": {"name": "Key", "use": [{"run": "chime"}]}},
        "namedEvents": {"chime": {"do": [{"sound": "bell.wav"}]}},
        "meta": {"sounds": {"ouch": "ouch.wav"}},
        "credits": {"bell.wav": "Aki"}})");
    game.map("0", R"js([{"id": "hero-1", "kind": "hero", "role": "player1", "x": -4500, "z": 2500},
            {"id": "door-1", "kind": "door", "x": -2500, "z": -500,
                "events": [{"on": "touch", "do": [{"go": "inside", "at": "door-1"}]}]},
            {"id": "guard", "kind": "guard", "x": -1500, "y": 4000, "z": -1500, "facing": 90,
                "route": [{"x": -3500, "y": 4000, "z": -1500}],
                "events": [{"on": "talk", "if": "key > 0 and thing(\"door-1\").open",
                    "do": [{"walk": "guard", "to": "door-1"}, {"turn": "self", "to": "hero-1"}, {"go": "main", "at": "door-1"}]}]}])js")
        .map(
            "0,0,0",
            R"([{"id": "door-1", "kind": "door", "events": [{"on": "touch", "do": [{"go": "main", "at": "door-1"}]}]}])",
            "inside")
        .tileset("town", sheetOfColours({"red", "lime", "blue", "white"}, 8, 2), 8)
        .file("assets/bell.wav", "a bell")
        .file("assets/ouch.wav", "a cry");
    core::Layers& layers = game.project.maps.at(kFirstMapName).editLayers();
    layers.edit({}) = meadowWith("3,3,3\n3,1,2", 1);
    layers.edit({Layer::Paint}) = meadowWith("3,3,3\n3,1,3", 1);
    layers.edit({Layer::Bottom}) = meadowWith("3,3,3\n3,3,3", 0);
    layers.edit({Layer::Top}) = meadowWith("4,4,4\n4,4,4", 0);
    layers.edit({Layer::FloorPaint}) = meadowWith("4,4,4\n4,4,4", 0);
    return game.tiles(meadowWith("2,0,0\n0,3,0", 0), "town");
}

} // namespace tsumiki
