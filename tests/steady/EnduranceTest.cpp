#include "desktop/session/GameStorage.h"
#include "editor/exporting/Trial.h"
#include "project/storage/ProjectFolder.h"
#include "tests/steady/Growth.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class EnduranceTest : public QObject {
    Q_OBJECT

    static qint64 megabytes() { return familyBytes(QCoreApplication::applicationPid()) / 1'000'000; }
    static QList<qint64> hosts() { return childrenOf(QCoreApplication::applicationPid()); }

    /// It can be neither won nor lost.
    static Project endlessVillage()
    {
        const Json harmless{{"events", nullptr}};
        return Game::fromTemplate("village")
            .patch({{"kinds", {{"star", harmless}, {"slime", harmless}, {"guard", harmless}}}})
            .project;
    }

private Q_SLOTS:
    void playingAndStoppingLeavesNothingBehind()
    {
        {
            Studio studio(Game::fromTemplate("village").project);
            const auto cycle = [&](int times) {
                for (; times > 0; --times) {
                    QVERIFY(studio.play() && studio.waitTicks(2));
                    studio.trigger("stop");
                    QTest::qWait(1);
                }
            };
            // Some megabytes come and go around a sweep. A leak is in every reading, so the least one counts.
            const auto settledHeapBytes = [&] {
                QList<qint64> readings;
                for (int sweep = 0; sweep < 3; ++sweep) {
                    studio.viewportPicture();
                    readings << liveHeapBytes();
                    studio.view().dropCaches();
                }
                return std::ranges::min(readings);
            };
            const auto ownMegabytes = [] { return residentBytes(QCoreApplication::applicationPid()) / 1'000'000; };
            cycle(20);
            const qint64 heapBefore = settledHeapBytes();
            const qint64 before = ownMegabytes();
            const qsizetype hostCount = hosts().size();
            cycle(effort(20, 500));
            const qint64 kilobytesKept = (settledHeapBytes() - heapBefore) / 1000;
            qInfo("%lld MB, then %lld MB; the heap kept %lld kB", before, ownMegabytes(), kilobytesKept);
            QVERIFY(kilobytesKept < 5000);
            QVERIFY(ownMegabytes() < before + 30);
            QVERIFY(eventually([&] { return hosts().size() <= hostCount; }));
        }
        QCOMPARE(hosts(), QList<qint64>());
    }

    void thePictureIsTheSameAfterItsCachesAreDropped()
    {
        Studio studio(Game::fromTemplate("village").project);
        const QImage before = studio.viewportPicture();
        for (int round = 0; round < 3; ++round) {
            QVERIFY(studio.play() && studio.waitTicks(2));
            studio.view().dropCaches();
            QVERIFY(studio.waitTicks(2));
            studio.trigger("stop");
            QVERIFY(eventually([&] { return studio.viewportPicture() == before; }));
        }
    }

    /// A round is a frame, however long those take.
    void longPlayKeepsTheWindowsMemoryFlat()
    {
        // Automatic quality changes whenever the machine's load does, and each change brings megabytes of shaders.
        VERIFY_OK(GameStorage(endlessVillage().settings, {})
                      .store(player::StorageKey::Preferences, R"({"quality": "Medium"})"));
        int frames = 0;
        Studio studio(endlessVillage());
        QVERIFY(studio.play());
        connect(&studio.view(), &QQuickWindow::frameSwapped, &studio.window, [&] { ++frames; });
        QRandomGenerator random(1);
        const auto wander = [&] {
            const Qt::Key key = std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}[random.bounded(4)];
            QTest::keyPress(&studio.view(), key);
            QTest::keyClick(&studio.view(), Qt::Key_Space);
            QVERIFY(eventually([&, until = frames + effort(8, 100)] { return frames >= until; }));
            QTest::keyRelease(&studio.view(), key);
        };
        for (int stroll = 0; stroll < effort(10, 40); ++stroll)
            wander();
        const qint64 before = megabytes();
        Growth heap;
        for (int stroll = 0; stroll < effort(30, 300) && !QTest::currentTestFailed(); ++stroll) {
            wander();
            heap.note(frames, liveHeapBytes());
        }
        qInfo("%lld MB, then %lld MB at tick %d", before, megabytes(), studio.player()->timeMachine().position());
        VERIFY_GROWS_UNDER(heap, effort(3000, 600));
        QVERIFY(megabytes() < before + 60);
        QCOMPARE(studio.player()->state(), Player::State::Playing);
    }

    /// The engine's heap can be seen only as resident pages, so this takes many frames. They are not drawn, and so are
    /// cheap.
    void longPlayKeepsTheHostsMemoryFlat()
    {
        Match match(endlessVillage(), {}, Session::Mode::Play);
        int frames = 0;
        // The least, since that is when the garbage has just been collected.
        const auto leastOverSomeFrames = [&] {
            qint64 least = std::numeric_limits<qint64>::max();
            for (const int until = frames + 250; frames < until; ++frames) {
                match.frame(1, {{160, 120}, frames / 30.0});
                least = std::min<qint64>(least, residentBytes(match.session.host().processId()));
            }
            return least;
        };
        // Until the engine has compiled what is hot.
        for (int sample = 0; sample < 10; ++sample)
            leastOverSomeFrames();
        Growth host;
        for (int sample = 0; sample < effort(14, 400); ++sample) {
            const qint64 least = leastOverSomeFrames();
            host.note(frames, least);
        }
        QCOMPARE(match.fault(), QString());
        VERIFY_GROWS_UNDER(host, effort(2500, 600));
    }

    void theRulesGarbageDoesNotPileUp()
    {
        Match match(Game().rules("export function tick() { globalThis.last = new Array(20000).fill(1); }").project);
        match.run(1);
        const qint64 before = megabytes();
        for (int round = 0; round < 10; ++round) {
            match.session.fastForward(300);
            VERIFY_OK(match.session.wait());
            QVERIFY(megabytes() < before + 60);
        }
    }

    /// As when the studio is closed just after a script was edited. The program that ends is a second run of this test.
    void aProgramEndsWhileAThreadWaitsForItsHost()
    {
        if (qEnvironmentVariableIsSet("TSUMIKI_ENDS_AT_ONCE"))
            return QThreadPool::globalInstance()->start(
                [] { qInfo("%zu problems", problemsOfScripts(Game().rules("oops(").project).size()); });
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TSUMIKI_ENDS_AT_ONCE", "1");
        Service program(QCoreApplication::applicationFilePath(), {"EnduranceTest", QTest::currentTestFunction()},
                        environment);
        QVERIFY(program.process.waitForFinished(60'000));
        QCOMPARE(program.process.exitStatus(), QProcess::NormalExit);
        QVERIFY(
            (program.process.readAllStandardOutput() + program.process.readAllStandardError()).contains("1 problems"));
    }

    void aKilledWindowTakesEvenAHungHostWithIt()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createProject(folder.path(), Game().map("0").rules("export function tick() { for (;;); }").project));
        for (const auto& [program, count] : {std::pair("tsumiki", 2), {"tsumiki-player", 1}}) {
            QProcess window;
            window.start(programPath(program), {folder.path()});
            QList<qint64> children;
            const qsizetype expected = count;
            QVERIFY(eventually([&] { return (children = childrenOf(window.processId())).size() >= expected; }));
            QTest::qWait(1500);
            window.kill();
            window.waitForFinished();
            QVERIFY(eventually([&] { return std::none_of(children.begin(), children.end(), isRunning); }));
        }
    }
};

TSUMIKI_TEST(EnduranceTest)
#include "EnduranceTest.moc"
