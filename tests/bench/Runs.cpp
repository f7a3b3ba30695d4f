#include "editor/exporting/KeptExports.h"
#include "editor/replaying/RunTrack.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"

#include <QDir>
#include <QTemporaryDir>

namespace tsumiki {
namespace {

void benchKeptExports()
{
    constexpr int exports = 100;
    Project game
        = largeGame({.maps = 30, .lines = 3000, .variables = 200, .assets = 400, .assetBytes = 40'000'000}).project;
    const QTemporaryDir folder;
    const auto keep = [&] { return millisecondsOf([&] { must(keepExport(folder.path(), game)); }); };
    const auto megabytes = [&] {
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(folder.filePath(kKeptExportsFolder)).entryInfoList(QDir::Files))
            bytes += file.size();
        return static_cast<double>(bytes) / 1e6;
    };
    print("Keep the first export of 30 maps and 40 MB", keep(), "ms");
    print("Its room", megabytes(), "MB");
    int edits = 0;
    report("Keep another, after an edit of one map", 0, exports - 1, [&] {
        game.maps.at(kFirstMapName).editLayers().edit({}).set({1, 1}, ++edits);
        return keep();
    });
    print("The room of all 100", megabytes(), "MB");
}

void benchAnHoursRun()
{
    constexpr int hour = 3600 * core::kTicksPerSecond;
    const Project game = Game::fromTemplate("adventure").project;
    Replay match{.header = {{"ticks", hour}}};
    // Back and forth, a second each way.
    for (int tick = 0; tick < hour; tick += core::kTicksPerSecond) {
        const core::Key key
            = core::keyNamed(tick / core::kTicksPerSecond % 2 == 0 ? "KeyA" : "KeyD").value_or(core::Key());
        match.input.push_back({tick, 0, core::KeyChange{key, true}});
        match.input.push_back({tick + core::kTicksPerSecond - 1, 0, core::KeyChange{key, false}});
    }
    TrackingProgress progress;
    const auto track = [&] {
        if (must(trackOf({.matches = {match}}, game, progress)).ticks() != hour)
            qFatal("The run ended early.");
    };
    print("Play through an hour's run of adventure", millisecondsOf(track), "ms");
}

} // namespace

void benchRuns()
{
    benchKeptExports();
    benchAnHoursRun();
}

} // namespace tsumiki
