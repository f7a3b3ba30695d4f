#include "Peers.h"

#include "Browser.h"
#include "Measure.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <cstdio>

namespace tsumiki {

namespace {

const QString kPeerFolder = TSUMIKI_SOURCE_DIR "/tests/bench/peers/";

bool isInstalled(const char* program)
{
    const bool isThere = !QStandardPaths::findExecutable(program).isEmpty();
    if (!isThere)
        std::printf("  %s is not installed, and is skipped\n", program);
    return isThere;
}

void keepLeast(std::optional<double>& best, double value)
{
    best = std::min(best.value_or(value), value);
}

double runGodot(const QString& scene, const QString& driver, qint64& peakBytes)
{
    // Godot writes into the folder that it runs from.
    const QTemporaryDir folder;
    QFile::copy(kPeerFolder + "project.godot", folder.filePath("project.godot"));
    QProcess godot;
    godot.start("godot3-runner",
                {"--path", folder.path(), "--audio-driver", "Dummy", "--video-driver", driver, "--script",
                 kPeerFolder + "scenes.gd", scene, picturePath(scene + "-godot-" + driver)});
    while (!godot.waitForFinished(100) && godot.state() != QProcess::NotRunning)
        peakBytes = std::max(peakBytes, residentBytes(godot.processId()));
    const auto figure = QRegularExpression("milliseconds (\\S+)").match(QString(godot.readAllStandardOutput()));
    if (!figure.hasMatch())
        qFatal("Godot gave no figure: %s", godot.readAllStandardError().constData());
    return figure.captured(1).toDouble();
}

double runThree(const QString& scene)
{
    const QTemporaryDir folder;
    const QString modules = TSUMIKI_SOURCE_DIR "/runtime/script/node_modules/";
    QProcess::execute(modules + ".bin/esbuild",
                      {kPeerFolder + "scenes.mjs", "--bundle", "--minify", "--log-level=error",
                       "--outfile=" + folder.filePath("scenes.js"),
                       "--alias:three=" + modules + "three/build/three.module.js"});
    static_cast<void>(
        writeFile(folder.filePath("page.html"), "<body style='margin: 0'><script src='scenes.js'></script>"));
    Browser browser;
    const Json figure = browser.run(fill(R"(
        const peer = await tab.browser.newPage({ viewport: { width: 1280, height: 720 } });
        await peer.goto('file://%1#%2', { timeout: 0 });
        await peer.screenshot({ path: '%3', timeout: 0 });
        return peer.evaluate('milliseconds');)",
                                         folder.filePath("page.html"), scene, picturePath(scene + "-three")));
    if (!figure.is_number())
        qFatal("three.js gave no figure: %s", toBytes(figure).constData());
    return figure;
}

} // namespace

PeerFigures measurePeers(const QString& scene)
{
    PeerFigures figures;
    const bool isLaunch = scene == "launch";
    for (const QString& driver : isInstalled("godot3-runner") ? QStringList{"GLES2", "GLES3"} : QStringList()) {
        qint64 bytes = 0;
        keepLeast(figures.godotMilliseconds,
                  report(fill("  %1, Godot 3 on %2", scene, driver), isLaunch ? 1 : 0, isLaunch ? 5 : 1,
                         [&] { return runGodot(scene, driver, bytes); }));
        keepLeast(figures.godotMegabytes, static_cast<double>(bytes) / 1e6);
    }
    figures.fastestMilliseconds = figures.godotMilliseconds;
    if (isInstalled("chromium"))
        keepLeast(figures.fastestMilliseconds,
                  report(fill("  %1, three.js in Chromium", scene), 0, 1, [&] { return runThree(scene); }));
    return figures;
}

} // namespace tsumiki
