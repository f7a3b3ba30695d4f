#include "Processes.h"
#include "ProjectFolder.h"
#include "Studio.h"
#include "Suite.h"

using namespace tsumiki;

class EnduranceTest : public QObject {
    Q_OBJECT

    static qint64 megabytes() { return familyBytes(QCoreApplication::applicationPid()) / 1'000'000; }
    static QList<qint64> hosts() { return childrenOf(QCoreApplication::applicationPid()); }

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
            const auto ownMegabytes = [] { return residentBytes(QCoreApplication::applicationPid()) / 1'000'000; };
            cycle(effort(5, 20));
            const qint64 before = ownMegabytes();
            const qsizetype hostCount = hosts().size();
            cycle(effort(15, 500));
            qInfo("%lld MB, then %lld MB", before, ownMegabytes());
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

    void longPlayKeepsItsMemoryFlat()
    {
        Project project = Game::fromTemplate("village").project;
        project.settings.meta.lives = 999;
        Studio studio(project);
        QVERIFY(studio.play());
        QRandomGenerator random(1);
        const auto wander = [&](int seconds) {
            for (; seconds > 0; --seconds) {
                const Qt::Key key = std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}[random.bounded(4)];
                QTest::keyPress(&studio.view(), key);
                QTest::keyClick(&studio.view(), Qt::Key_Space);
                QTest::qWait(1000);
                QTest::keyRelease(&studio.view(), key);
                if (studio.player()->state() == Player::State::Over)
                    QVERIFY(studio.play());
            }
        };
        wander(effort(5, 120));
        const qint64 before = megabytes();
        wander(effort(5, 30 * 60));
        qInfo("%lld MB, then %lld MB at tick %d", before, megabytes(), studio.player()->timeMachine().position());
        QVERIFY(megabytes() < before + 60);
        QCOMPARE(studio.player()->state(), Player::State::Playing);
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
