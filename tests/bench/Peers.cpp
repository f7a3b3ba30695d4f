#include "tests/bench/Peers.h"

#include "tests/bench/Measure.h"
#include "tests/bench/SceneFile.h"
#include "tests/support/Games.h"
#include "tests/support/Processes.h"
#include "web/WebPage.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <cstdio>

namespace tsumiki {

namespace {

const QString kPeerFolder = TSUMIKI_SOURCE_DIR "/tests/bench/peers/";
constexpr auto kGodot = "godot3-runner";
constexpr int kPatienceSeconds = 90;

std::nullopt_t passOver(const QString& peer, const QString& reason)
{
    std::printf("  %s is passed over: %s\n", qPrintable(peer), qPrintable(reason.trimmed().right(400)));
    return std::nullopt;
}

/// What it printed after `word`.
std::optional<QString> answerOf(const QString& peer, const Command& command, const QString& word)
{
    Service service(command.program, command.arguments);
    QProcess& process = service.process;
    if (process.error() == QProcess::FailedToStart)
        return passOver(peer, command.program + " is not installed");
    const bool hasEnded = process.waitForFinished(1000 * kPatienceSeconds);
    if (const auto answer = QRegularExpression(word + " ?(.*)").match(QString(process.readAll())); answer.hasMatch())
        return answer.captured(1);
    return passOver(peer, hasEnded ? process.readAllStandardError() : fill("no answer in %1 s", kPatienceSeconds));
}

FrameTime frameTimeOf(const QString& peer, const Command& command)
{
    const std::optional<QString> answer = answerOf(peer, command, "milliseconds");
    return answer ? FrameTime(answer->toDouble()) : std::nullopt;
}

FrameTime drawInChromium(const QString& name, const QString& address)
{
    return frameTimeOf(name, {"node", {kPeerFolder + "chromium.mjs", "file://" + address, picturePath(name)}});
}

} // namespace

PeerScene::PeerScene(QString name, const Scene& scene, Style style)
    : m_name(std::move(name)),
      m_style(style == Style::Alike ? "alike" : "usual"),
      m_folder(benchFolder() + m_name + '-' + m_style)
{
    m_folder.removeRecursively();
    m_folder.mkpath(".");
    writeSceneFile(m_folder.filePath("scene.json"), scene, kBenchSize);
    // Godot writes into the folder that it runs from.
    QFile::copy(kPeerFolder + "project.godot", m_folder.filePath("project.godot"));
    const QStringList arguments{"--path",   m_folder.path(),          "--audio-driver", "Dummy",
                                "--script", kPeerFolder + "build.gd", m_name,           m_style};
    m_isInGodot = answerOf("Godot", {kGodot, arguments}, "done").has_value();
}

std::optional<Command> PeerScene::godotCommand(const QString& driver) const
{
    if (!m_isInGodot)
        return std::nullopt;
    return Command{kGodot,
                   {"--path", m_folder.path(), "--audio-driver", "Dummy", "--video-driver", driver, "--position", "0,0",
                    "--script", kPeerFolder + "play.gd", picturePath(fill("%1-godot-%2-%3", m_name, driver, m_style))}};
}

FrameTime PeerScene::drawInGodot(const QString& driver) const
{
    const std::optional<Command> command = godotCommand(driver);
    return command ? frameTimeOf("Godot on " + driver, *command) : std::nullopt;
}

FrameTime PeerScene::drawInThree() const
{
    const QString modules = TSUMIKI_SOURCE_DIR "/runtime/script/node_modules/";
    QProcess::execute(modules + ".bin/esbuild",
                      {kPeerFolder + "scenes.mjs", "--bundle", "--minify", "--log-level=error",
                       "--outfile=" + m_folder.filePath("scenes.js"),
                       "--alias:scene-file=" + m_folder.filePath("scene.json"),
                       "--alias:three=" + modules + "three/build/three.module.js"});
    const QString page = m_folder.filePath("page.html");
    must(writeFile(page, "<body style='margin: 0'><script src='scenes.js'></script>"));
    return drawInChromium(fill("%1-three-%2", m_name, m_style), fill("%1#%2-%3", page, m_name, m_style));
}

FrameTime drawAsPage(const QString& name, const Project& project)
{
    const QTemporaryDir folder;
    const QString page = folder.filePath("page.html");
    must(writeFile(page, writeWebPage(project)));
    return drawInChromium(name + "-page", page);
}

} // namespace tsumiki
