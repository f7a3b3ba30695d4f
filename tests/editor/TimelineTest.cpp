#include "editor/play/Timeline.h"
#include "desktop/render/GameView.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class TimelineTest : public QObject {
    Q_OBJECT

    static Game ledge()
    {
        return Game(R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "box", "color": "red"}}}})")
            .map("0,0,2,2,2,2,2", R"([{"kind": "hero", "x": -2000, "role": "player1"}])");
    }

    static TimeMachine& machine(Studio& studio) { return studio.player()->timeMachine(); }

    static Json settled(Studio& studio)
    {
        QTest::qWait(0);
        return eventually([&] { return !machine(studio).isBusy(); }) ? studio.snapshot() : Json();
    }

    static void scrub(Studio& studio, int tick)
    {
        auto* timeline = studio.shown<Timeline>();
        dragMouse(timeline, {QPoint(timeline->width() - 9, 9), QPoint(timeline->xOf(tick), 9)});
    }

    static bool shows(Studio& studio, const QColor& colour)
    {
        return eventually([&] { return countPixels(studio.view().grabWindow(), colour, 12) > 20; });
    }

private Q_SLOTS:
    void aFailedJumpSucceedsAfterRewindingAndRaisingIt()
    {
        Studio studio(ledge().project);
        QVERIFY(studio.play());
        QTest::keyPress(&studio.view(), Qt::Key_D);
        QVERIFY(studio.waitTicks(8));
        QTest::keyClick(&studio.view(), Qt::Key_Space);
        QVERIFY(studio.waitTicks(40));
        studio.press(Qt::Key_F6);
        QTest::keyRelease(&studio.view(), Qt::Key_D);
        Json failed = settled(studio);
        QCOMPARE(failed["entities"][0]["y"], 0);

        scrub(studio, 2);
        QCOMPARE(settled(studio)["tick"], 2);
        studio.showTab("Kinds");
        QVERIFY(studio.shown<Timeline>());
        studio.type("jump", "2.3");
        studio.trigger("play");
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Paused; }));
        Json cleared = settled(studio);
        QCOMPARE((Json{cleared["tick"], cleared["entities"][0]["y"]}), (Json{failed["tick"], 2000}));
        studio.trigger("stop");
        QCOMPARE(studio.window.document().project().settings.kinds.value("hero").jump, 2300);
    }

    void stepsBothWaysAndTakesOver()
    {
        Studio studio(ledge().project);
        QVERIFY(studio.play() && studio.waitTicks(40));
        studio.press(Qt::Key_F6);
        const int end = settled(studio)["tick"];
        for (int count = 0; count < 3; ++count)
            studio.press(Qt::Key_F7, Qt::ShiftModifier);
        studio.press(Qt::Key_F7);
        QCOMPARE(settled(studio)["tick"], end - 2);
        scrub(studio, 0);
        studio.choose("speed", "¼×");
        studio.press(Qt::Key_F8);
        QCOMPARE(machine(studio).length(), 0);
        QTest::keyPress(&studio.view(), Qt::Key_A);
        QVERIFY(eventually([&] { return studio.snapshot()["entities"][0]["x"] < -2000; }));
        QTest::keyRelease(&studio.view(), Qt::Key_A);
    }

    void theMapAndASavedVisualChangeWhileItRuns()
    {
        Studio studio(ledge().project);
        QVERIFY(studio.play());
        studio.click("grid-beside");
        studio.clickCell({0, 0});
        QTest::keyClicks(&studio.grid(), "4");
        QVERIFY(eventually([&] { return studio.player()->session().scene().terrain().heights().at({0, 0}) == 4; }));
        const int tick = machine(studio).position();
        VERIFY_OK(
            writeFile(studio.folder() + "/visual.js",
                      "export function init({ THREE, scene }) { scene.background = new THREE.Color('magenta'); }"));
        QVERIFY(shows(studio, Qt::magenta));
        VERIFY_OK(writeFile(studio.folder() + "/visual.js", "oops("));
        QVERIFY(
            eventually([&] { return studio.view().overlay().property("notice").toString().contains("visual.js:1"); }));
        QVERIFY(
            eventually([&] { return !studio.player()->session().fault() && machine(studio).position() > tick + 9; }));
        QVERIFY(shows(studio, Qt::magenta));
        studio.trigger("stop");
        QCOMPARE(studio.heights(), "4,0,2,2,2,2,2\n");
        QVERIFY(countPixels(studio.viewportPicture(), "#a9a9a9") > 50);
    }

    void aLongEditShowsItsProgressAndCanBeCancelled()
    {
        Studio studio(ledge().rules("").project);
        QVERIFY(studio.play());
        studio.press(Qt::Key_F6);
        settled(studio);
        machine(studio).advance(20'000, {{160, 120}});
        const int end = settled(studio)["tick"];
        QVERIFY(!studio.shown<QProgressBar>("seekProgress"));
        VERIFY_OK(writeFile(studio.folder() + "/game.js",
                            "export function tick(g) { for (let i = 0; i < 5e5; i++) g.state = Math.random(); }"));
        QVERIFY(eventually([&] { return studio.shown<QProgressBar>("seekProgress") != nullptr; }));
        studio.click("cancelSeek");
        Json stopped = settled(studio);
        QVERIFY(stopped["tick"] > 0 && stopped["tick"] < end && stopped["state"].is_number());
        QCOMPARE(machine(studio).length(), end);
        QVERIFY(!studio.shown<QProgressBar>("seekProgress"));
    }

    void anEntityIsPickedInspectedAndOutlined()
    {
        Studio studio(ledge()
                          .rules("export function init(g) { g.state = { bag: { keys: 3 } }; g.spawn('unseen', { y: "
                                 "1500, x: -3000, radius: 600 }); }")
                          .project);
        QVERIFY(studio.play());
        QTest::keyClick(&studio.view(), Qt::Key_Space);
        QVERIFY(studio.waitTicks(30));
        studio.press(Qt::Key_F6);
        const auto* tree = studio.shown<QTreeWidget>("matchTree");
        const auto has = [&](const QString& name, const QString& value) {
            return eventually([&] {
                const auto found = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
                return !found.isEmpty() && found[0]->text(1) == value;
            });
        };
        QVERIFY(has("bag", "{1}") && has("unseen", ""));
        tree->topLevelItem(0)->child(0)->setExpanded(true);
        QVERIFY(has("keys", "3"));

        const QVector3D eye = studio.player()->session().scene().frame().camera.eye;
        studio.press(Qt::Key_F9);
        QVERIFY(eventually([&] { return studio.player()->session().scene().frame().camera.eye != eye; }));
        const QPointF at = studio.player()->session().scene().frame().camera.project({-2, 1, 0});
        QTest::mouseClick(
            &studio.view(), Qt::LeftButton, {},
            QPointF((at.x() + 1) * studio.view().width() / 2, (1 - at.y()) * studio.view().height() / 2).toPoint());
        QVERIFY(has("Chosen", "hero") && has("x", "-2000"));
        studio.trigger("shapes");
        QVERIFY(shows(studio, QColor(0x35f0a0)));
        scrub(studio, 0);
        QVERIFY(shows(studio, QColor(63, 224, 255)));
    }

    void oneClickSavesTheRunOfAnErrorAndItPlaysAgain()
    {
        Studio studio(Game().rules("export function tick(g) {\nif (g.input().pressed('KeyE')) nope(); }").project);
        QVERIFY(studio.play() && studio.waitTicks(3));
        QTest::keyClick(&studio.view(), Qt::Key_E);
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Failed; }));
        const int tick = machine(studio).position();
        studio.clickOverlay("saveRun");
        const QFileInfoList runs = QDir(studio.folder() + "/replays").entryInfoList({"*.jsonl"});
        QCOMPARE(runs.size(), 1);
        answerFile(runs[0].filePath());
        studio.trigger("load-run");
        QCOMPARE(studio.player()->state(), Player::State::Playing);
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Failed; }));
        QCOMPARE(machine(studio).position(), tick);
    }
};

TSUMIKI_TEST(TimelineTest)
#include "TimelineTest.moc"
