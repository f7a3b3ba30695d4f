#include "Measure.h"
#include "NativeMatch.h"
#include "Patterns.h"
#include "Studio.h"

namespace tsumiki {
namespace {

/// Water in the hollows, then sand, grass, stone and snow, and a path that winds over all but the water.
Project paintedHills(int side)
{
    constexpr std::array byHeight{9, 7, 1, 1, 1, 1, 1, 1, 4, 4, 8};
    constexpr int path = 3;
    Project project = hills(side);
    project.settings.materials = standardMaterials();
    core::Layers& layers = project.maps[kFirstMapName].editLayers();
    core::forEachCell(layers.bounds(), [&](core::Cell cell) {
        const int height = layers.heights().at(cell);
        const bool isPath = height > 0 && std::abs(cell.row % 64 - 32 - 12 * std::sin(cell.column / 15.0)) < 1.5;
        layers.edit({core::Layer::Paint}).set(cell, isPath ? path : byHeight.at(height));
    });
    return project;
}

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

} // namespace tsumiki
