#include "tests/support/Suite.h"
#include "tests/support/player/Stock.h"

using namespace tsumiki;

/// The bag, equipment and quests, in the menu that pausing opens.
class GameMenuTest : public QObject {
    Q_OBJECT

    using Kind = player::ScreenKind;

    static void pause(FakeWindow& window, const player::Status& status = stockedStatus())
    {
        window.presenter.noteFrame(status, player::Cause::Live);
        window.tap({"Escape"});
    }

    static QString tabsOf(FakeWindow& window)
    {
        QStringList tabs;
        for (const std::string tab : {"bag", "equipment", "quests", "map", "system"}) {
            if (window.screen().root.find("tab-" + tab))
                tabs << QString::fromStdString(tab);
        }
        return tabs.join(' ');
    }

private Q_SLOTS:
    void itHasOnlyThePagesThatTheGameUses()
    {
        player::Description game = stockedGame();
        const auto tabs = [&] {
            FakeWindow window(game);
            pause(window);
            return tabsOf(window);
        };
        QCOMPARE(tabs(), "bag equipment quests system");
        game.items.resize(1);
        QCOMPARE(tabs(), "bag quests system");
        game.items.clear();
        game.quests.clear();
        game.hasMap = true;
        QCOMPARE(tabs(), "map system");
    }

    void aGameWithNoPagesHasAPlainPauseWithItsNumbers()
    {
        FakeWindow window(soloGame());
        pause(window);
        QCOMPARE(window.screen().kind, Kind::Pause);
        QCOMPARE(window.part("number0").text, "4");
    }

    void usingAnItemRunsOneTickAndTheMenuFollowsIt()
    {
        FakeWindow window(stockedGame());
        pause(window);
        QCOMPARE(window.controls(), "item-potion item-stick item-sword item-key");
        QCOMPARE(window.part("itemDescription").text, "Heals.");
        window.tap({"Enter"});
        QCOMPARE(window.input(), QStringList{"use potion"});
        QCOMPARE(window.presenter.planFrame({}).ticks, 0);

        player::Status after = stockedStatus();
        after.belongings.items[1].count = 2;
        after.vitals = {.health = 4, .fullHealth = 5};
        window.presenter.noteFrame(after, player::Cause::Live);
        QCOMPARE(window.part("count-potion").text, "×2");
        QCOMPARE(window.part("health").label, "Health 4 / 5");
        QCOMPARE(window.presenter.state(), player::State::Paused);
    }

    void anItemThatSpeaksClosesTheMenu()
    {
        FakeWindow window(stockedGame());
        pause(window);
        window.presenter.menu().press("use");
        window.input();
        player::Status after = stockedStatus();
        after.eventOverlay.speech = player::Speech{.text = "Delicious."};
        window.presenter.noteFrame(after, player::Cause::Live);
        QVERIFY(window.presenter.takesInput() && window.hud().box);
        // No item can be used until that is read.
        window.tap({"Escape"});
        QCOMPARE(window.screen().kind, Kind::Pause);
    }

    void enterOnWhatHasNoUseDoesNothing()
    {
        FakeWindow window(stockedGame());
        pause(window);
        window.tap({"ArrowUp", "Enter"});
        QCOMPARE(window.screen().focus, "item-key");
        QCOMPARE(window.input(), QStringList());
        QCOMPARE(window.screen().kind, Kind::GameMenu);
    }

    void theCursorStaysOnARowWhenTheLastIsUsedUp()
    {
        FakeWindow window(stockedGame());
        pause(window);
        window.presenter.menu().press("item-key");
        player::Status after = stockedStatus();
        after.belongings.items.erase(after.belongings.items.begin());
        window.presenter.noteFrame(after, player::Cause::Live);
        QCOMPARE(window.screen().focus, "item-sword");
        window.presenter.noteFrame({}, player::Cause::Live);
        QCOMPARE(window.part("empty").text, "Your bag is empty.");
    }

    void aGamepadEquipsAndSeesWhatWouldChange()
    {
        using enum player::PadButton;
        FakeWindow window(stockedGame());
        window.presenter.noteFrame(stockedStatus(), player::Cause::Live);
        window.tapPad({Start, Right, South});
        QCOMPARE(window.input(), QStringList{"unequip weapon"});
        window.tapPad({Down, South});
        QCOMPARE(window.input(), QStringList{"equip sword"});
        QCOMPARE(window.part("change0From").text + window.part("change0To").text, "3 →7");
        QCOMPARE(window.part("change0To").style, player::StyleName::Gain);
        window.tapPad({East});
        QCOMPARE(window.presenter.state(), player::State::Playing);
    }

    void onlyAWellKnownSlotIsTranslated()
    {
        FakeWindow window(stockedGame());
        window.translation = [](const std::string& english) { return '<' + english + '>'; };
        pause(window);
        window.tap({"KeyD"});
        QCOMPARE(window.part("slot-weapon").text, "<Weapon>");
        QCOMPARE(window.part("slot-Pocket").text, "Pocket");
        QCOMPARE(window.part("nothing-Pocket").text, "<Nothing>");
    }

    void aQuestShowsItsStepAndGoesLastWhenDone()
    {
        FakeWindow window(stockedGame());
        player::Status status = stockedStatus();
        status.belongings.quests = {{"cat", 99}, {"well", 1}};
        pause(window, status);
        window.presenter.menu().press("tab-quests");
        QCOMPARE(window.controls(), "quest-well quest-cat");
        QCOMPARE(window.part("questStep").text, "Dig.");
        window.tap({"ArrowDown"});
        QCOMPARE(window.part("questStep").text, "She is happy.");
        QVERIFY(window.screen().root.find("done-cat") && !window.screen().root.find("done-well"));
    }

    void theOptionsComeBackToTheSystemPage()
    {
        FakeWindow window(stockedGame());
        pause(window);
        window.tap({"ArrowLeft", "Enter"});
        QCOMPARE(window.screen().kind, Kind::Options);
        window.tap({"Escape"});
        QVERIFY(window.part("tab-system").isLit);
        window.tap({"ArrowRight"});
        QVERIFY(window.part("tab-bag").isLit);
    }

    void noUseOfTheMenuOrAShopLeavesTheFocusOnNothing()
    {
        const std::array keys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter", "Escape"};
        const std::array ids{"tab-sell", "tab-equipment", "more", "fewer", "trade", "item-sword", "item-key", "equip"};
        QRandomGenerator random(1);
        FakeWindow window(stockedGame());
        for (int count = 0; count < 3000; ++count) {
            const int way = random.bounded(12);
            player::Status status = random.bounded(2) == 0 ? stockedStatus() : shoppingStatus(random.bounded(-20, 900));
            status.belongings.items.resize(random.bounded(5));
            if (way == 0)
                window.presenter.noteFrame(status, player::Cause::Live);
            else if (way < 4)
                window.presenter.menu().press(ids[random.bounded(int{ids.size()})]);
            else
                window.tap({keys[random.bounded(int{keys.size()})]});
            const QString focus = QString::fromStdString(window.screen().focus);
            QVERIFY(focus.isEmpty() || window.controls().split(' ').contains(focus));
            QCOMPARE(window.presenter.takesInput(), !window.presenter.menu().isOpen());
        }
    }
};

TSUMIKI_TEST(GameMenuTest)
#include "GameMenuTest.moc"
