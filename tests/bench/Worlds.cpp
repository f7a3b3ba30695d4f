#include "core/rules/MatchScope.h"
#include "graphics/scenery/Patterns.h"
#include "project/expressions/ExpressionCompiler.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Scenes.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

void benchPaintedFrame()
{
    const auto ratio = [] {
        const double plain = reportPlayerFrame("hills", hills(256));
        return reportPlayerFrame("painted-hills", paintedHills(256)) / plain;
    };
    print("  of the plain frame", medianOf(0, 3, ratio), "times");
}

void benchPaintedCell()
{
    Studio studio(paintedHills(1024));
    studio.choose("layer", "Paint");
    studio.viewportPicture();
    QTest::qWait(1000);
    int edits = 0;
    report("Paint one cell of 1,024 x 1,024, from the key to the renderer", 2, 21, [&] {
        QTest::qWait(300);
        return millisecondsOf([&] { QTest::keyClick(&studio.grid(), ++edits % 2 == 0 ? '-' : '+'); });
    });
}

} // namespace

void benchPainting()
{
    benchPaintedFrame();
    benchPaintedCell();
}

static void benchExpressions()
{
    NativeMatch match(Game().map("0"));
    for (int other = 0; other < 2000; ++other)
        match.world.variables.set(u"switch" + core::numeralOf(other), other);
    for (const char16_t* name : {u"gold", u"price", u"count", u"level", u"bonus"})
        match.world.variables.set(name, 7);
    const core::MatchScope scope(match.world, {}, match.world.random);
    for (const char* text : {"gold >= 2 * price + 5 and not met", "gold + price * count - level / bonus"}) {
        const core::Expression expression = compileExpression(text);
        report(fill("A million of %1, among 2,000 variables", text), 1, 9, [&] {
            return millisecondsOf([&] {
                for (int count = 0; count < 1'000'000; ++count)
                    expression.numberIn(scope);
            });
        });
    }
}

void benchEvents()
{
    const auto gameWith = [](const std::function<Json(int thing)>& eventsOf) {
        Game game(R"({"kinds": {"hero": {"body": "walker"}, "post": {}}})");
        Map& map = game.project.maps[kFirstMapName] = Map(core::Heightmap(256, 256));
        map.editThings().add({.kind = "hero", .role = Thing::Role::Player1});
        for (int thing = 0; thing < 10'000; ++thing) {
            const int row = thing / 100;
            map.editThings().add({.kind = "post",
                                  .x = thing % 100 * 2000 - 99'000.0,
                                  .z = row * 2000 - 99'000.0,
                                  .events = eventsOf(thing)});
        }
        return game;
    };
    const Game plain = gameWith([](int) { return Json(); });
    Game idle = gameWith([](int thing) {
        return Json::parse(fill(R"([{"on": "touch", "do": [{"win": true}]}, {"on": "talk", "do": [{"say": "Hello"}]},
            {"on": "every", "ticks": %1, "do": [{"win": true}]},
            {"on": "when", "if": "never > 0", "do": [{"win": true}]}])",
                                1'000'000 + thing)
                               .toStdString());
    });
    idle.project.maps[kFirstMapName].setEvents(
        Json::parse(R"([{"on": "every", "ticks": 1, "do": [{"add": "clock", "value": 1}]}])"));

    constexpr int ticks = 1000;
    NativeMatch nativePlain(plain);
    NativeMatch nativeIdle(idle);
    report("What four idle events on each of 10,000 things add to a tick, natively", 1, 9, [&] {
        return (millisecondsOf([&] { nativeIdle.wait(ticks); }) - millisecondsOf([&] { nativePlain.wait(ticks); }))
            / ticks;
    });
    Match hostedPlain(plain.project);
    Match hostedIdle(idle.project);
    const auto timeOf = [](Match& match) {
        match.session.fastForward(ticks);
        return millisecondsOf([&] { static_cast<void>(match.session.wait()); });
    };
    report("The same in the host", 1, 9, [&] { return (timeOf(hostedIdle) - timeOf(hostedPlain)) / ticks; });
    benchExpressions();
}

void benchSolids()
{
    Game game(R"({"kinds": {"sheep": {"body": "walker", "moves": "wander"},
        "rock": {"solid": true, "box": [1000, 1500, 1000]}}})");
    Map& map = game.project.maps[kFirstMapName] = paintedHills(256).maps[kFirstMapName];
    game.project.settings.materials = standardMaterials();
    QRandomGenerator random(1);
    const auto anywhere = [&] { return 1.0 * random.bounded(map.heights().minX(), -map.heights().minX()); };
    for (int thing = 0; thing < 11'000; ++thing)
        map.editThings().add({thing < 1000 ? "sheep" : "rock", anywhere(), anywhere(), 1.0 * random.bounded(360)});

    NativeMatch native(game);
    report("A tick of 1,000 walkers among 10,000 solids, natively", 30, 301,
           [&] { return millisecondsOf([&] { native.wait(1); }); });
    constexpr int ticks = 100;
    Match hosted(game.project);
    report("The same in the host", 1, 5, [&] {
        hosted.session.fastForward(ticks);
        return millisecondsOf([&] { static_cast<void>(hosted.session.wait()); }) / ticks;
    });
}

void benchOverloads()
{
    for (const int count : {1000, 10'000}) {
        Game game(
            R"({"kinds": {"post": {"events": [{"on": "every", "ticks": 1, "do": [{"raise": "self", "value": 1}]}]}}})");
        Map& map = game.project.maps[kFirstMapName] = Map(core::Heightmap(256, 256));
        for (int thing = 0; thing < count; ++thing) {
            const int row = thing / 100;
            map.editThings().add({"post", thing % 100 * 2000 - 99'500.0, row * 2000 - 99'500.0});
        }
        NativeMatch match(game);
        report(fill("A tick in which each of %1 things raises its cell, natively", count), 1, 9,
               [&] { return millisecondsOf([&] { match.wait(1); }); });
    }
    for (const int count : {100, 1000}) {
        Game game(R"({"kinds": {"sheep": {"body": "walker", "solid": true}}})");
        Map& map = game.project.maps[kFirstMapName] = Map(core::Heightmap(64, 64));
        for (int thing = 0; thing < count; ++thing)
            map.editThings().add({"sheep"});
        std::optional<NativeMatch> match;
        report(fill("The first tick of %1 solid walkers on one mark, natively", count), 1, 5, [&] {
            match.emplace(game);
            return millisecondsOf([&] { match.value().wait(1); });
        });
        report("  each tick after that", 1, 31, [&] { return millisecondsOf([&] { match.value().wait(1); }); });
    }
}

} // namespace tsumiki
