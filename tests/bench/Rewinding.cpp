#include "core/match/World.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/bench/Measure.h"

#include <QTest>

namespace tsumiki {
namespace {

constexpr int kMinute = 60 * core::kTicksPerSecond;
constexpr int kHour = 60 * kMinute;

/// Someone who walks in circles and turns at every tick.
Replay circling(int ticks)
{
    Replay replay{{{"ticks", ticks}}};
    replay.input.emplace_back().change = core::KeyChange{core::keyNamed("KeyW").value_or(0), true};
    for (int tick = 0; tick < ticks; ++tick) {
        core::InputEvent& event = replay.input.emplace_back();
        event.tick = tick;
        event.change = core::Look{tick * 4000, -20'000};
    }
    return replay;
}

/// A hero, and things of which a third wander and hurt, and the rest are to be collected.
Game meadow(int things, int side)
{
    Game game(R"({"meta": {"camera": "follow", "lives": 999}, "kinds": {"hero": {"body": "walker"},
        "foe": {"body": "walker", "moves": "wander", "touch": {"result": "hurt"}}, "coin": {"touch": {"result": "collect"}}}})");
    Map& map = game.map("0", R"([{"kind": "hero", "role": "player1"}])").project.maps[kFirstMapName];
    map.editHeights() = core::Heightmap(side, side);
    QRandomGenerator random(1);
    const auto anywhere = [&] { return 1.0 * random.bounded(map.heights().minX(), -map.heights().minX()); };
    for (int count = 1; count < things; ++count)
        map.editThings().add({count % 3 == 0 ? "foe" : "coin", anywhere(), anywhere()});
    return game;
}

/// A match in the studio's time machine, played to its end.
struct Played {
    Played(const Project& project, int ticks, bool keepsPast = true)
        : machine(project, std::make_unique<Session>(Session::Mode::Play), [] { return View{kBenchSize}; })
    {
        if (keepsPast)
            machine.keepPast();
        machine.start(circling(ticks));
        machine.seek(ticks);
        machine.takeOver();
        while (machine.isBusy())
            QTest::qWait(10);
        if (machine.position() != ticks)
            qFatal("The benchmark's match ended early.");
    }

    double timeToFrame(const std::function<void()>& act)
    {
        while (machine.isBusy())
            QTest::qWait(1);
        return millisecondsOf([&] {
            act();
            waitFor(machine, &TimeMachine::frameReady);
        });
    }

    double seek(int tick)
    {
        return timeToFrame([&] { machine.seek(tick); });
    }

    void reportStepBack(const QString& name)
    {
        report("One tick back, " + name, 2, 31, [&] { return seek(machine.position() - 1); });
    }

    void reportSeeks(const QString& name, int first)
    {
        QRandomGenerator random(2);
        double longest = 0;
        report(name, 0, 41, [&] {
            const double time = seek(random.bounded(first, machine.length()));
            longest = std::max(longest, time);
            return time;
        });
        print("    the longest", longest, "ms");
    }

    double megabytes() const { return static_cast<double>(residentBytes(machine.session().host().processId())) / 1e6; }

    TimeMachine machine;
};

void benchWithNoScript(const QString& name, const Project& project, int ticks)
{
    const double without = Played(project, kMinute, false).megabytes();
    Played match(project, ticks);
    print("Kept for " + name, match.megabytes() - without, "MB");
    match.reportStepBack(name);
    match.reportSeeks("Any seek in " + name, 0);
}

void benchWithScript(const QString& name, const Project& project, int ticks)
{
    std::optional<Played> match;
    const double playing = millisecondsOf([&] { match.emplace(project, ticks); });
    // The lagging simulation has to catch up. In real play it is never behind.
    QTest::qWait(static_cast<int>(1.5 * playing));
    match->reportStepBack(name);
    match->reportSeeks("Scrub the last 30 seconds of " + name, ticks - kKeptTicks);
    match->seek(ticks - 1);
    print("    take over at their last tick, the slowest", match->timeToFrame([&] { match->machine.takeOver(); }),
          "ms");
}

void benchNativeTicks()
{
    constexpr int ticks = 100'000;
    const Replay replay = circling(ticks);
    core::World first(blueprintOf(meadow(30, 40).project, kFirstMapName), {});
    core::startMatch(first);
    const double time = medianOf(1, 5, [&] {
        core::World world = first;
        const double all = millisecondsOf([&] {
            for (int tick = 0; tick < ticks; ++tick)
                core::playTick(world, std::span(replay.input).subspan(tick, 1));
        });
        return all / world.flow.step();
    });
    print("The core alone, natively, with 30 things", 1000 / time, "ticks a second");
    print("    a copy of that match",
          1000
              * medianOf(1, 5,
                         [&] { return millisecondsOf([&] { static_cast<void>(std::vector(1000, first)); }) / 1000; }),
          "µs");
}

} // namespace

void benchRewinding()
{
    const QByteArray script = "let ticks = 0; export function tick(g) { g.state.ticks = ++ticks; }";
    benchNativeTicks();
    benchWithNoScript("60 minutes of 30 things", meadow(30, 40).project, kHour);
    benchWithNoScript("1 minute of 2,000 things", meadow(2000, 256).project, kMinute);
    benchWithNoScript("60 minutes of 2,000 things", meadow(2000, 256).project, kHour);
    benchWithScript("60 minutes of `blocks`", Game::fromTemplate("blocks").project, kHour);
    benchWithScript("1 minute of 2,000 things with a script", meadow(2000, 256).rules(script).project, kMinute);
}

} // namespace tsumiki
