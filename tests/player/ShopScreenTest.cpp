#include "tests/support/Suite.h"
#include "tests/support/player/Stock.h"

using namespace tsumiki;

/// Buying and selling.
class ShopScreenTest : public QObject {
    Q_OBJECT

    using Kind = player::ScreenKind;
    using enum player::PadButton;

    static void openShop(FakeWindow& window, double money = 125)
    {
        window.presenter.noteFrame(shoppingStatus(money), player::Cause::Live);
    }

private Q_SLOTS:
    void theKeysBuyByQuantity()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        QCOMPARE(window.part("money").text, "125");
        QCOMPARE(window.part("itemHeld").text, "You have 3");
        window.tap({"Enter", "ArrowRight", "ArrowRight"});
        QCOMPARE(window.part("trade").text, "Buy for 30");
        QCOMPARE(window.input(), QStringList());
        window.tap({"Enter"});
        QCOMPARE(window.input(), QStringList{"buy potion 3"});
        openShop(window, 95);
        QCOMPARE(window.part("money").text, "95");
        QCOMPARE(window.screen().focus, "item-potion");
    }

    void aQuantityNeverCostsMoreThanThereIs()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        const auto after = [&](std::initializer_list<player::PadButton> buttons) {
            window.tapPad(buttons);
            return window.part("value-quantity").text;
        };
        QCOMPARE(after({South, Left}), "12");
        QCOMPARE(after({Right}), "1");
        QCOMPARE(after({Up}), "11");
        QCOMPARE(after({Up}), "12");
        openShop(window, 45);
        QCOMPARE(after({}), "4");
    }

    void whatCannotBeAffordedOrSoldSaysSo()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        window.tap({"ArrowDown", "Enter", "Enter"});
        QCOMPARE(window.part("refusal").text, "You cannot afford it.");
        QCOMPARE(window.part("price-sword").style, player::StyleName::Loss);
        QCOMPARE(window.part("change0To").text, "7");
        window.tap({"ArrowRight", "ArrowUp", "Enter", "Enter"});
        QCOMPARE(window.controls(), "item-potion item-stick item-key");
        QCOMPARE(window.part("refusal").text, "It cannot be sold.");
        QCOMPARE(window.input(), QStringList());
    }

    void thePointerSellsAndIsWarnedOfWhatIsEquipped()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        for (const char* id : {"tab-sell", "fewer", "trade", "item-stick"})
            window.presenter.menu().press(id);
        QCOMPARE(window.input(), QStringList{"sell potion 3"});
        QCOMPARE(window.part("change0To").style, player::StyleName::Loss);
    }

    void everyDeviceClosesIt()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        window.tap({"Enter", "Escape"});
        QCOMPARE(window.input(), QStringList());
        window.tap({"Escape"});
        QCOMPARE(window.input(), QStringList{"close"});
        window.tapPad({East});
        QCOMPARE(window.input(), QStringList{"close"});
        window.presenter.menu().press("close");
        QCOMPARE(window.input(), QStringList{"close"});
        window.presenter.noteFrame(stockedStatus(), player::Cause::Live);
        QVERIFY(window.presenter.takesInput() && !window.presenter.menu().isOpen());
    }

    void itKeepsItsPlaceThroughAPauseButNotUntilTheNextVisit()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        window.tapPad({Down, Start});
        QCOMPARE(window.screen().kind, Kind::Pause);
        window.tapPad({Start});
        QCOMPARE(window.screen().focus, "item-sword");
        window.presenter.noteFrame(stockedStatus(), player::Cause::Live);
        openShop(window);
        QCOMPARE(window.screen().focus, "item-potion");
    }

    void aSecondTapOnTheMessageBeforeItBuysNothing()
    {
        FakeWindow window(stockedGame());
        openShop(window);
        window.presenter.menu().press("trade");
        QCOMPARE(window.input(), QStringList());
        window.now += 1;
        window.presenter.menu().press("trade");
        QCOMPARE(window.input(), QStringList{"buy potion 1"});
    }

    void afterARewindItIsOnlyShownUntilPlayIsTakenOver()
    {
        FakeWindow window(stockedGame());
        window.hasFuture = true;
        window.presenter.standStill();
        window.presenter.noteFrame(shoppingStatus(), player::Cause::Seek);
        QCOMPARE(window.screen().kind, Kind::Shop);
        window.presenter.menu().press("trade");
        window.presenter.noteFrame(stockedStatus(), player::Cause::Seek);
        QCOMPARE(window.screen().kind, Kind::None);

        window.presenter.noteFrame(shoppingStatus(), player::Cause::Seek);
        window.hasFuture = false;
        window.presenter.takeOver();
        window.now += 1;
        window.presenter.menu().press("trade");
        QCOMPARE(window.input().filter("buy"), QStringList{"buy potion 1"});
    }
};

TSUMIKI_TEST(ShopScreenTest)
#include "ShopScreenTest.moc"
