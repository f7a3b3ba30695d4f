#include "Measure.h"
#include "Peers.h"
#include "Processes.h"
#include "ProjectFolder.h"
#include "Studio.h"

#include <QOpenGLFunctions>
#include <QSignalSpy>

namespace tsumiki {

namespace {

void printRatio(const QString& name, std::optional<double> peer, double ours)
{
    if (peer)
        print("  " + name, *peer / ours, "times");
}

/// What `tsumiki-player` is made of.
struct PlayerParts {
    explicit PlayerParts(const Project& project, const std::optional<Replay>& replay = {})
        : player(view, speaker, project, std::make_unique<Session>(Session::Mode::Play), {{}, {}, replay, true})
    {
        view.resize(kBenchSize);
        view.show();
    }

    GameView view;
    Speaker speaker;
    Player player;
};

/// A paused game is stepped, so that neither the display's pace nor a lowered quality comes into it.
double reportFrame(const QString& name, Player& player, GameView& view)
{
    QObject::connect(
        &view, &QQuickWindow::afterRendering, &player,
        [] { QOpenGLContext::currentContext()->functions()->glFinish(); }, Qt::DirectConnection);
    player.setPaused(true);
    QTest::qWait(1000);
    static_cast<void>(player.session().wait());
    QTest::qWait(500);
    return report(name, 60, 61, [&] {
        return millisecondsOf([&] {
            player.step();
            waitForPicture(player.session(), view);
        });
    });
}

void compareStudioFrame(const QString& name, const Project& project, double inPlayer)
{
    Studio studio(project);
    static_cast<void>(studio.play());
    for (int round = 0; round < 3; ++round) {
        QTest::qWait(300);
        studio.window.resize(studio.window.size() + kBenchSize - studio.view().size());
    }
    const double inStudio
        = reportFrame(fill("%1, a frame in the studio at %2 x %3", name, studio.view().width(), studio.view().height()),
                      *studio.player(), studio.view());
    printRatio("of the player's", inStudio, inPlayer);
}

/// A real program on a project of its own, whose sky or background is magenta.
class Launch {
public:
    Launch(const char* program, const Project& project)
    {
        static_cast<void>(createProject(m_folder.path(), project));
        milliseconds = millisecondsOf([&] {
            m_process.start(programPath(program), {m_folder.path()});
            for (const QDeadlineTimer patience(20'000); !showsMagenta(); QThread::msleep(3)) {
                if (patience.hasExpired())
                    qFatal("%s showed nothing.", program);
            }
        });
    }
    ~Launch()
    {
        m_process.kill();
        m_process.waitForFinished();
        QTest::qWait(300);
    }

    qint64 processId() const { return m_process.processId(); }

    double milliseconds = 0;

private:
    static bool showsMagenta()
    {
        const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 0, 250, 1280, 1).toImage();
        for (int x = 0; x < row.width(); x += 8) {
            if (const QColor colour = row.pixelColor(x, 0);
                colour.green() < 20 && colour.red() > 80 && colour.blue() > 80)
                return true;
        }
        return false;
    }

    QTemporaryDir m_folder;
    QProcess m_process;
};

void benchIdle(const Project& project)
{
    constexpr int seconds = 10;
    {
        const Launch studio("tsumiki", project);
        QTest::qWait(5000);
        const double before = familyCpuSeconds(studio.processId());
        QTest::qWait(seconds * 1000);
        print("Studio idle, with its hosts", 100 * (familyCpuSeconds(studio.processId()) - before) / seconds,
              "% of a core");
    }
    const Studio studio(project);
    QTest::qWait(3000);
    const QSignalSpy redraws(&studio.view(), &QQuickWindow::afterAnimating);
    QTest::qWait(5000);
    print("Studio idle, redraws in five seconds", static_cast<double>(redraws.size()), "");
}

} // namespace

double reportPlayerFrame(const QString& name, const Project& project)
{
    PlayerParts parts(project);
    const double milliseconds = reportFrame(name + ", a frame in the player", parts.player, parts.view);
    parts.view.grabWindow().save(picturePath(name + "-tsumiki"));
    return milliseconds;
}

void benchFrames()
{
    const double above = reportPlayerFrame("hills", hills(256));
    // Each stands on the near edge, the first in a valley and the second on a crest.
    for (const auto& [place, column] : {std::pair("valley", 42), {"crest", 14}}) {
        const QByteArray camera
            = fill("view.position.set(%1 + 9 * 18 * Math.PI - 512, %2, -511); view.lookAt(view.position.x, %2, 0);",
                   column, column == 14 ? 11.6 : 1.6)
                  .toUtf8();
        printRatio("of the 256 x 256 frame",
                   reportPlayerFrame(fill("1024-hills-from-a-%1", place), hills(1024, camera)), above);
    }
    compareStudioFrame("hills", hills(256), above);
    const double moving = reportPlayerFrame("boxes", boxes());
    compareStudioFrame("boxes", boxes(), moving);
    const double megabytes = [] {
        const Launch player("tsumiki-player", hills(256));
        QTest::qWait(5000);
        return static_cast<double>(familyBytes(player.processId())) / 1e6;
    }();
    print("hills, memory of the player and its host", megabytes, "MB");

    printRatio("boxes, faster than the faster peer", measurePeers("boxes").fastestMilliseconds, moving);
    const PeerFigures peers = measurePeers("hills");
    printRatio("hills, faster than the faster peer", peers.fastestMilliseconds, above);
    printRatio("hills, less memory than Godot", peers.godotMegabytes, megabytes);
}

void benchStarts()
{
    Project blocks = Game::fromTemplate("blocks").project;
    const double play = [&] {
        Studio studio(blocks);
        return report("Play to the first frame of blocks", 1, 7, [&] {
            studio.window.playControls().stop();
            QTest::qWait(900);
            return millisecondsOf([&] {
                studio.trigger("play");
                waitForPicture(studio.player()->session(), studio.view());
            });
        });
    }();
    // The camera is so near that a wall fills the picture.
    Project small = hills(10);
    small.maps[kFirstMapName].editColours().levels = {0xff00ff};
    const double player = report("launch, from the player's start to the screen", 1, 7,
                                 [&] { return Launch("tsumiki-player", small).milliseconds; });
    const std::optional<double> godot = measurePeers("launch").godotMilliseconds;
    printRatio("Play, faster than Godot's launch", godot, play);
    printRatio("The player's start, faster than Godot's launch", godot, player);

    blocks.settings.meta.sky = {"#ff00ff", "#ff00ff"};
    report("The studio's start, to blocks in its viewport", 1, 7,
           [&] { return Launch("tsumiki", blocks).milliseconds; });
    benchIdle(blocks);
}

void benchTemplates()
{
    for (const char* name : {"adventure", "blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"}) {
        // Where the play-through would be over too soon, the player stands still.
        const Replay replay = playThrough(name);
        PlayerParts parts(Game::fromTemplate(name).project,
                          replay.length() > 10 * core::kTicksPerSecond ? std::optional(replay) : std::nullopt);
        QTest::qWait(4000);
        const QSignalSpy frames(&parts.player.timeMachine(), &TimeMachine::frameReady);

        const double milliseconds = millisecondsOf([] { QTest::qWait(6000); });
        print(name, 1000 * static_cast<double>(frames.size()) / milliseconds, "frames a second");
        parts.view.grabWindow().save(picturePath(name));
    }
}

} // namespace tsumiki
