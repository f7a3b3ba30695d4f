#include "desktop/render/GameView.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Scenes.h"
#include "tests/support/host/Match.h"

namespace tsumiki {
namespace {

void benchDrawList()
{
    Match match(boxes(), {}, Session::Mode::Play);
    report("2,000 moving meshes, script and transfer, a frame", 300, 301,
           [&] { return millisecondsOf([&] { match.frame(1, View{kBenchSize}); }); });
    print("2,000 moving meshes, draw calls", static_cast<double>(GameView().present(match.session.scene()).calls), "");
}

/// Times ticks in runs of 30, so that the messages around them do not count.
void reportTicks(const char* name, const Game& game)
{
    Match match(game.project);
    report(name, 10, 21, [&] {
        return millisecondsOf([&] {
                   match.session.fastForward(30);
                   static_cast<void>(match.session.wait());
               })
            / 30;
    });
}

void benchDice()
{
    reportTicks("200 dice, thrown again every two seconds, a tick",
                Game(R"({"kinds": {"die": {"body": "rigid"}}})").rules(R"(
export function init(g) { for (let i = 0; i < 200; i++) g.spawn('die', { x: (i % 10) * 900 - 4000, y: 1000 + 900 * Math.floor(i / 100), z: (Math.floor(i / 10) % 10) * 900 - 4000 }); }
export function tick(g) { if (g.tick % 60 === 0) for (const die of g.entities()) g.body(die).push({ x: g.random(100) - 50, y: 200, z: g.random(100) - 50 }, { x: die.x + 100, y: die.y, z: die.z }); })"));
}

void benchHits()
{
    for (const int count : {10'000, 100'000}) {
        reportTicks(qPrintable(fill("%1 moving shots against %2 enemies, a tick", count / 10 * 9, count / 10)),
                    Game().rules(fill(R"(
export function init(g) {
const side = Math.round(2000 * Math.sqrt(%1));
for (let i = 0; i < %1; i++) g.spawn(i % 10 ? 'shot' : 'enemy', { x: g.random(side), z: g.random(side), vx: g.random(41) - 20, vz: g.random(41) - 20 });
}
export function tick(g) { g.state.hits = g.hits('shot', 'enemy').length; })",
                                      count)
                                     .toUtf8()));
    }
}

} // namespace

void benchScripts()
{
    benchDrawList();
    benchDice();
    benchHits();
}

} // namespace tsumiki
