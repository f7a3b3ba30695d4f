#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/Studio.h"

#include <QLineEdit>
#include <QListWidget>

using namespace tsumiki;

/// The shop, the game's menu and the credits, in the studio, with the real rules behind them.
class MenusInPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsBoughtIsEquippedAndUsed()
    {
        Yard game("[]", R"({"meta": {"numbers": [{"label": "Power", "value": "1 + bonus(\"power\") "}]},
            "items": {"flute": {"price": 10, "use": [{"credits": "# The end"}, {"win": true}]},
                      "sword": {"price": 50, "slot": "weapon", "bonus": {"power": 2}}}})");
        game.mapEvents(R"([{"on": "start", "do": [{"set": "gold", "value": 75}, {"shop": ["flute", "sword"]}]}])");
        Studio studio(game.project);
        const auto shows = [&](const char* id, const char* text) {
            return eventually([&] { return overlayText(studio.view(), id) == text; });
        };
        const auto tap = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                QTest::keyClick(&studio.view(), key);
        };
        QVERIFY(studio.play() && shows("money", "75"));
        studio.clickOverlay("more");
        studio.clickOverlay("trade");
        QVERIFY(shows("money", "55") && shows("count-flute", "×2"));
        tap({Qt::Key_Down, Qt::Key_Return, Qt::Key_Return});
        QVERIFY(shows("money", "5") && shows("refusal", "You cannot afford it."));
        tap({Qt::Key_Escape});
        QVERIFY(shows("money", ""));

        tap({Qt::Key_Escape, Qt::Key_Right});
        QVERIFY(shows("number0", "1") && shows("change0To", "3"));
        studio.clickOverlay("equip");
        QVERIFY(shows("number0", "3"));
        tap({Qt::Key_Left, Qt::Key_Return});
        QVERIFY(shows("credit0", "The end"));
        studio.clickOverlay("close");
        QVERIFY(shows("title", "Clear!"));
    }

    void shiftEnterBreaksTheLineOfAText()
    {
        Studio studio(Yard().project);
        studio.showTab("Game settings");
        studio.type("meta/endingTitle", "The");
        auto* line = studio.shown<QLineEdit>("meta/endingTitle");
        studio.takeFocus();
        line->setFocus();
        QVERIFY(eventually([&] { return line->hasFocus(); }));
        line->end(false);
        studio.press(Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(line, "End");
        QCOMPARE(studio.window.document().project().settings.meta.endingTitle.leading(), "The\nEnd");
    }

    void anAssetsCreditIsTypedInItsTabAndUndoneInOneStep()
    {
        Studio studio(Yard().tileset("dot", sheetOfColours({"red"}, 8), 8).project);
        studio.showTab("Assets");
        auto* assets = studio.shown<QListView>("assets");
        QVERIFY(eventually([&] { return assets->model()->rowCount() == 1; }));
        assets->setCurrentIndex(assets->model()->index(0, 0));
        studio.type("credit", "By Aki");
        const Settings& settings = studio.window.document().project().settings;
        QCOMPARE(settings.credits.value("dot.png"), "By Aki");
        studio.trigger("undo");
        QVERIFY(settings.credits.empty() && studio.shown<QLineEdit>("credit")->text().isEmpty());
    }
};

TSUMIKI_TEST(MenusInPlayTest)
#include "MenusInPlayTest.moc"
