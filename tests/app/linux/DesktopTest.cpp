#include "desktop/render/GameView.h"
#include "project/storage/Bundle.h"
#include "tests/support/Games.h"
#include "tests/support/Processes.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// The player among real window systems and sound servers, which each test starts for itself.
class DesktopTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QProcessEnvironment with(const std::map<QString, QString>& values) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        for (const auto& [name, value] : values)
            environment.insert(name, value);
        return environment;
    }

    QString bundleOf(const Game& game) const
    {
        QString path = m_folder.filePath("game.tsumiki");
        return writeFile(path, *writeBundle(game.project)) ? path : QString();
    }

    static void xdotool(const QString& line) { QCOMPARE(QProcess::execute("xdotool", line.split(' ')), 0); }

    /// How often a recording of a steady level leaves it, once it has got there. -1 if it never does.
    int gapsIn(int seconds) const
    {
        Service recorder("parec",
                         {"--format=s16le", "--channels=1", "--rate=48000", "--latency-msec=200", "-d", "null.monitor"},
                         with({}));
        QByteArray bytes;
        const auto isLoud = [&](qsizetype at) { return qFromLittleEndian<qint16>(bytes.constData() + 2 * at) > 4000; };
        qsizetype first = 0;
        const bool isLongEnough = eventually([&] {
            bytes += recorder.process.readAllStandardOutput();
            while (first < bytes.size() / 2 && !isLoud(first))
                ++first;
            return bytes.size() / 2 - first > qsizetype{48'000} * (seconds + 1);
        });
        int gaps = 0;
        for (qsizetype at = first + 48'000; at < bytes.size() / 2; ++at)
            gaps += isLoud(at - 1) && !isLoud(at) ? 1 : 0;
        return isLongEnough ? gaps : -1;
    }

private Q_SLOTS:
    void anOldGraphicsDriverIsExplained()
    {
        const Outcome outcome = runProgram("tsumiki shot -o shot.png " + bundleOf(Game()), m_folder.path(),
                                           with({{"MESA_GL_VERSION_OVERRIDE", "2.1"}}));
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "Install the newest graphics driver");
    }

    void theMouseTurnsTheCameraByHowFarItMoves_data()
    {
        QTest::addColumn<QString>("platform");
        QTest::addColumn<int>("scale");
        QTest::newRow("X11") << "xcb" << 1;
        QTest::newRow("X11 at 200%") << "xcb" << 2;
        QTest::newRow("Weston") << "wayland" << 1;
    }

    void theMouseTurnsTheCameraByHowFarItMoves()
    {
        QFETCH(QString, platform);
        QFETCH(int, scale);
        const bool isWayland = platform == "wayland";
        const Service desktop(isWayland ? "weston" : "openbox",
                              isWayland ? QStringList{"--backend=x11-backend.so", "--shell=kiosk-shell.so",
                                                      "--use-pixman", "--socket=test", "--width=900", "--height=700"}
                                        : QStringList(),
                              with({}));
        QVERIFY(!isWayland || eventually([&] { return QFile::exists(m_folder.filePath("test")); }));

        Game game(R"({"meta": {"camera": "first-person"}, "kinds": {"hero": {"body": "walker"}}})");
        game.rules(R"(let last;
            export function init(g) { g.spawn('hero', { role: 'player1' }); }
            export function tick(g) {
                const { x, z } = g.input().pointer.ray.direction;
                const now = Math.round((Math.atan2(-x, z) * 1800) / Math.PI);
                if (now !== last || g.tick === 30) console.log(`${g.tick < 30 ? 'early' : 'turned'} ${(last = now)}`);
            })");
        Service player(programPath("tsumiki-player"), {bundleOf(game)},
                       with({{"QT_QPA_PLATFORM", platform},
                             {"WAYLAND_DISPLAY", "test"},
                             {"QT_SCALE_FACTOR", QString::number(scale)}}));
        QString printed;
        const auto tenthsOfADegree = [&]() -> std::optional<int> {
            printed += player.process.readAllStandardError();
            const qsizetype at = printed.lastIndexOf("turned ");
            return at < 0 ? std::nullopt : std::optional(printed.mid(at + 7).section('\n', 0, 0).toInt());
        };
        xdotool("mousemove 450 350");
        QVERIFY2(eventually([&] { return tenthsOfADegree().has_value(); }), qPrintable(printed));
        // Weston may not say which window the pointer is over until it has moved there.
        xdotool("mousemove_relative 5 0 sleep 0.2 mousemove_relative -- -5 0");
        QTest::qWait(500);
        const int first = tenthsOfADegree().value_or(0);
        const auto hasTurnedBy = [&](int tenths) {
            return eventually(
                [&] { return std::abs((tenthsOfADegree().value_or(0) - first - tenths + 5400) % 3600 - 1800) <= 1; });
        };

        xdotool(fill("mousemove_relative %1 0", 60 * scale));
        QVERIFY2(hasTurnedBy(84), qPrintable(printed));
        for (int count = 0; count < 20; ++count)
            xdotool("mousemove_relative 3 0 sleep 0.02 mousemove_relative -- -3 0");
        xdotool(fill("mousemove_relative -- %1 0", -30 * scale));
        QVERIFY2(hasTurnedBy(42), qPrintable(printed));
        // Further than the screen is wide. Weston's own window is only a window of the X display.
        for (int step = 1; step <= (isWayland ? 0 : 12); ++step) {
            xdotool(fill("mousemove_relative %1 0", 100 * scale));
            QVERIFY2(hasTurnedBy(42 + 140 * step), qPrintable(printed));
        }
    }

    void aGameInTheStudioKeepsTheKeyboardWhenItIsClicked()
    {
        const Service desktop("openbox", {}, with({}));
        QVERIFY(eventually([] { return QProcess::execute("xdotool", {"get_desktop"}) == 0; }));
        Studio studio(
            Game().map("0").rules("export function tick(g) { if (g.input().pressed('KeyQ')) g.vars.n++; }").project);
        QVERIFY(studio.play());
        const QPoint middle = studio.view().mapToGlobal(QPoint(studio.view().width(), studio.view().height()) / 2);
        for (int count = 1; count <= 3; ++count) {
            xdotool(fill("mousemove %1 %2 click 1", middle.x(), middle.y()));
            QTest::qWait(400);
            xdotool("key q");
            QVERIFY(eventually([&] { return studio.snapshot()["vars"]["n"] == count; }));
        }
    }

    void soundHasNoGapsAndComesBackAfterTheServerRestarts()
    {
        std::unique_ptr<Service> server = startSoundServer(m_folder.path());
        QVERIFY(server);
        Game game(R"({"meta": {"sounds": {"hum": "a.wav"}}})");
        game.file("assets/a.wav", wavOf(10'000, 120 * 8000, 8000))
            .rules("export function init(g) { g.effect('hum'); }");
        const Service player(programPath("tsumiki-player"), {bundleOf(game)},
                             with({{"SDL_AUDIODRIVER", "pulseaudio"}}));
        QCOMPARE(gapsIn(4), 0);

        server.reset();
        QTest::qWait(1000);
        server = startSoundServer(m_folder.path());
        QCOMPARE(gapsIn(1), 0);
    }
};

TSUMIKI_TEST(DesktopTest)
#include "DesktopTest.moc"
