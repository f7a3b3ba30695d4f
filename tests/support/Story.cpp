#include "tests/support/Story.h"

#include "core/match/WorldBytes.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/files/Samples.h"
#include "tests/support/Yard.h"

namespace tsumiki {

Game storyGame()
{
    Yard game(
        R"([{"id": "aki", "kind": "friend", "x": 3000, "z": 3000}, {"id": "well", "kind": "post", "x": -3000, "z": -3000},
            {"kind": "wall", "x": 2000, "z": 2000}, {"id": "crate", "kind": "crate", "z": -1000},
            {"kind": "lift", "x": 5000, "route": [{"x": 5000, "z": -1000}]}])",
        R"({"meta": {"counters": {"time": {"showsClock": true}}},
        "kinds": {"hero": {"health": "4 + level", "defence": "level", "speed": "120 + 10 * level"},
            "friend": {"body": "walker", "appearance": {"shape": "capsule", "color": "green"}},
            "crate": {"solid": true, "pushable": true, "box": [1000, 1000, 1000]},
            "lift": {"solid": true, "moves": "route", "pause": 12, "speed": 60, "box": [1000, 200, 1000]}},
        "namedEvents": {"train": {"do": [{"add": "level", "value": "by"}, {"stop": true}, {"lose": true}]}},
        "events": [{"on": "every", "ticks": 1, "do": [{"add": "time", "value": 1}]},
            {"on": "press", "key": "KeyQ", "if": "thing(\"crate\").z < -1500", "once": true, "do": [
                {"note": "This one is watched."},
                {"scene": [{"fade": "out", "ticks": 4}, {"fade": "in", "ticks": 4}, {"ambient": "a.wav"}, {"jingle": "a.wav"},
                    {"together": [{"walk": "aki", "to": "player"}, {"camera": "aki", "ticks": 10}, {"tint": "#ff8800", "ticks": 6},
                        {"picture": "a.png", "number": 2, "slide": "left", "ticks": 8}]},
                    {"turn": "player", "to": "aki"}, {"emote": "surprise", "of": "aki"}, {"input": "name", "prompt": "Who?"},
                    {"ask": "{name}, come at {clock(time)}?", "choices": [{"text": "No", "if": "name == \"\"", "do": [{"lose": true}]},
                        {"text": "Yes", "do": [{"follow": "aki"}]}]}]},
                {"while": "self.rolls < 3", "do": [{"add": "self.rolls", "value": 1}, {"run": "train", "with": {"by": "random(1, 2) * 1"}}]},
                {"hurt": "level + 2"}, {"wait": 30},
                {"scene": [{"say": "This one is skipped."}, {"walk": "player", "to": "well"}, {"go": "cave", "at": "mouth"},
                    {"wait": 9000}, {"unfollow": "aki"}, {"save": true}]},
                {"if": "name == \"あき\" and distance(player, thing(\"aki\")) < 3000 and player.health == player.maxHealth - 2",
                 "do": [{"win": true}], "else": [{"lose": true}]}]}]})");
    game.another("cave", R"([{"id": "mouth", "kind": "post"}])");
    return game.file("assets/a.wav", wavOf(1000, 4410, 44'100)).file("assets/a.png", pngOf({8, 8}));
}

Replay storyInput()
{
    return readReplay(R"({"seed": 29}
        {"tick": 0, "down": ["KeyW"]}
        {"tick": 25, "up": ["KeyW"]}
        {"tick": 40, "down": ["KeyQ"]}
        {"tick": 200, "command": {"enter": "あき"}}
        {"tick": 205, "command": {"choose": 0}}
        {"tick": 250, "command": {"skip": true}})")
        .value_or(Replay());
}

Json storyHash()
{
    constexpr int mostTicks = 400;
    const Replay input = storyInput();
    core::World world(blueprintOf(storyGame().project, kFirstMapName), {input.header["seed"].get<quint32>()});
    core::startMatch(world);
    while (world.flow.step() < mostTicks
           && core::playTick(world, input.between(world.flow.step(), world.flow.step()).input)) {}
    return world.flow.winner() == 0 ? Json(QString::number(core::hashOf(world), 16).rightJustified(16, '0')) : Json();
}

} // namespace tsumiki
