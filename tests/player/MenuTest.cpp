#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// The screens, and the choices that are made on them.
class MenuTest : public QObject {
    Q_OBJECT

    using Command = player::Command;
    using StorageKey = player::StorageKey;

private Q_SLOTS:
    void onlyAGameWithChoicesOrAPageHasAStartScreen()
    {
        QCOMPARE(FakeWindow(soloGame()).presenter.state(), player::State::Playing);
        QCOMPARE(FakeWindow(soloGame(), {.hasStartScreen = true}).controls(), "start options");
        QCOMPARE(FakeWindow(duelGame(), {{Command::Language, Command::Quit, Command::SaveRun}}).controls(),
                 "name seat opponent option-speed start looks options quit language");
    }

    void theArrowsAndEnterMakeEveryChoice()
    {
        FakeWindow window(duelGame());
        window.tap({"ArrowRight", "ArrowDown", "ArrowLeft"});
        QCOMPARE(window.controls(), "name seat opponent friendName option-speed start looks options");
        window.tap({"ArrowDown"});
        for (const char* key : {"ArrowLeft", "Space", "KeyA"})
            QCOMPARE(window.press(key), player::Taker::Window);
        window.presenter.menu().type("friendName", "太郎");
        window.tap({"ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"});
        QCOMPARE(window.part("value-option-speed").text, "0.3");

        window.tap({"ArrowDown", "ArrowDown", "Enter", "ArrowDown", "ArrowRight", "ArrowRight"});
        QCOMPARE(window.part("detail").text, "Tall");
        window.tap({"Escape", "Enter"});
        QCOMPARE(window.presenter.state(), player::State::Playing);
        COMPARE_JSON(window.header, R"({"names": {"player2": null, "player1": "太郎"}, "options": {"speed": 0.3},
                                        "seats": {"player2": "person", "player1": "person"}})");
        COMPARE_JSON(window.presenter.planStill().looks, R"({"hat": {"player1": "", "player2": "c"}})");
        QCOMPARE(FakeWindow(duelGame(), {}, window.stored).header, window.header);
    }

    void aNameIsCutAtACharacterAndABlankOneIsNone()
    {
        FakeWindow window(duelGame());
        window.presenter.menu().type("name", QString(30, u'積').toStdString());
        QCOMPARE(window.part("name").text, QString(24, u'積').toStdString());
        window.presenter.menu().type("name", " \u3000");
        window.presenter.menu().press("start");
        COMPARE_JSON(window.header["names"], R"({"player1": null})");
    }

    void theFirstReleasesChoicesAreRead_data()
    {
        QTest::addColumn<QByteArray>("stored");
        QTest::newRow("desktop") << QByteArray(
            R"({"seat":1,"opponent":1,"name":"Me","friendName":"",)"
            R"("options":{"speed":0.5},"looks":{"hat":{"player1":null,"player2":"a"},"table":"y"}})");
        QTest::newRow("page") << QByteArray(
            R"({"seat":1,"opponent":1,"name":"Me","friendName":"",)"
            R"("options":{"speed":0.5},"looks":{"hat":{"player1":"b","player2":"a"},"table":"y","bare":null}})");
    }

    void theFirstReleasesChoicesAreRead()
    {
        QFETCH(QByteArray, stored);
        FakeWindow window(duelGame(), {}, {{StorageKey::Choices, stored.toStdString()}});
        COMPARE_JSON(window.header, R"({"names": {"player2": "Me"}, "options": {"speed": 0.5},
                                        "seats": {"player2": "person", "player1": "cpu"}, "opponent": 1})");
        const Json looks = window.presenter.planStill().looks;
        COMPARE_JSON((Json{looks["hat"]["player2"], looks["table"]}), R"(["a", "y"])");
    }

    void aChoiceThatIsGoneOrDamagedGivesWayToTheDefault()
    {
        const Json defaultHeader = FakeWindow(duelGame()).header;
        for (const char* stored :
             {"{", "[1]", R"({"seat": 7, "opponent": 2})", R"({"seat": -1e300, "opponent": -2, "name": 5})",
              R"({"options": {"speed": "fast"}, "looks": 3})",
              R"({"options": {"speed": -4}, "looks": {"hat": "z"}})"}) {
            FakeWindow window(duelGame(), {}, {{StorageKey::Choices, stored}});
            QCOMPARE(window.header, defaultHeader);
            window.presenter.menu().press("looks");
            QVERIFY(window.part("look1").isLit);
        }
    }

    void aLookGoesAlongWithThePersonAndEachTapIsGivenOnce()
    {
        FakeWindow window(duelGame());
        player::OpenMenu& menu = window.presenter.menu();
        for (const char* id : {"looks", "look0", "tab2", "look1"})
            menu.press(id);
        menu.tap("preview", 3, 4);
        menu.noteHeight("looksPanel", 50);
        COMPARE_JSON(player::toJson(window.presenter.planStill().preview),
                     R"({"slot": "table", "seat": 0, "taps": [{"x": 3, "y": 4}], "covered": 50})");
        QVERIFY(window.presenter.planStill().preview->taps.empty());
        menu.press("back");
        menu.press("next-seat");
        COMPARE_JSON(window.presenter.planStill().looks, R"({"hat": {"player1": "", "player2": "a"}, "table": "y"})");
        QVERIFY(!window.presenter.planStill().preview);
    }

    void thePauseMenuIsWorkedByTheArrows()
    {
        FakeWindow window(soloGame(), {{Command::Stop}});
        window.tap({"Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Space", "ArrowUp"});
        QVERIFY(window.level.isMuted);
        window.tap({"ArrowLeft"});
        QVERIFY(!window.level.isMuted && qFuzzyCompare(window.level.level, 0.9));
        window.tap({"ArrowUp", "Enter"});
        QCOMPARE(window.commands, std::vector{Command::Stop});
    }

    void theFirstArrowMovesOnFromTheLitButton()
    {
        FakeWindow window(soloGame(), {.commands = {Command::Quit}, .hasStartScreen = true});
        QVERIFY(window.part("start").isLit);
        window.tap({"ArrowDown", "ArrowDown"});
        QVERIFY(window.part("quit").isLit && !window.part("start").isLit);
        window.tap({"Enter"});
        QCOMPARE(window.commands, std::vector{Command::Quit});
    }

    void aJumpOrAHeldEnterDoesNotPressPlayAgain()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.isOver = true}, player::Cause::Live);
        window.tap({"Space"});
        window.press("Enter", true, true);
        QCOMPARE(window.part("title").text, "Game over");
        window.now += 1;
        window.presenter.noteFrame({.isOver = true}, player::Cause::Live);
        window.tap({"Enter"});
        QCOMPARE(window.presenter.state(), player::State::Playing);
    }

    void theResultNamesTheWinnerAsTyped()
    {
        FakeWindow window(duelGame());
        window.tap({"Enter"});
        window.presenter.noteFrame({.isOver = true, .first = {"%1", 2}, .second = {"", 1}, .winner = 0, .score = "7"},
                                   player::Cause::Live);
        QCOMPARE(window.part("title").text, "%1 wins!");
        QCOMPARE(window.part("detail").text, "%1  2 – 1  Player 2\nScore: 7");
    }

    void noUseOfAMenuLeavesItsFocusOnNothing()
    {
        const std::array keys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter", "Escape"};
        QRandomGenerator random(1);
        FakeWindow window(duelGame(), {{Command::Quit, Command::Language}});
        for (int count = 0; count < 3000; ++count) {
            const QStringList ids = window.controls().split(' ');
            const std::string id = ids[random.bounded(ids.size())].toStdString();
            const int way = random.bounded(20);
            if (way == 0)
                window.presenter.setGame(random.bounded(3) == 0 ? soloGame() : duelGame());
            else if (way < 4)
                window.presenter.menu().press(id);
            else if (way < 7)
                window.presenter.menu().press("previous-" + id);
            else
                window.tap({keys[random.bounded(int{keys.size()})]});
            const QString focus = QString::fromStdString(window.screen().focus);
            QVERIFY(focus.isEmpty() || window.controls().split(' ').contains(focus));
            QCOMPARE(window.presenter.takesInput(), !window.presenter.menu().isOpen());
        }
    }
};

TSUMIKI_TEST(MenuTest)
#include "MenuTest.moc"
