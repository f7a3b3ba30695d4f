#include "editor/exporting/Export.h"
#include "tests/support/SplitMaps.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Joined maps in a page.
class PageJoinsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNextMapIsSeenAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("budget");
        QTest::addColumn<QString>("engine");
        QTest::newRow("small, in Firefox") << "small"
                                           << "Firefox";
        QTest::newRow("small") << "small"
                               << "Chromium";
        QTest::newRow("large") << "large"
                               << "Chromium";
    }

    void theNextMapIsSeenAsOnTheDesktop()
    {
        QFETCH(QString, budget);
        QFETCH(QString, engine);
        Browser browser(engine);
        Game game = joinedFields(R"({"meta": {"light": {"shadows": true}, "sky": {"surroundings": "sea"}},
            "materials": [{"top": {"sprite": "moss", "frame": 0}}, {"liquid": true}],
            "kinds": {"post": {"appearance": {"color": "white", "texture": "bark.png"}}}})");
        game.tileset("moss", sheetOfColours({"#c020c0"}, 8), 8).tileset("bark", sheetOfColours({"red"}, 8), 8);
        game.patch({{"budget", budget}}).project.maps["woods"].editHeights().set({4, 3}, 2);
        if (budget == "large")
            browser.serveSite(must(packGame(game.project, Target::Site, ExportCheck(game.project))));
        const auto open
            = [&] { return budget == "large" ? browser.openSite() : browser.open(writeWebPage(game.project)); };
        QCOMPARE(open(), Json());

        const Replay walk = must(readReplay(R"({"tick": 0, "down": ["KeyW"]})"));
        for (const int ticks : {5, kTickOfCrossing}) {
            const int strays = browser.strayPixels(game.project, walk, ticks);
            // The two renderers draw the edge of the hero's shadow differently.
            QVERIFY2(strays <= 4 * Browser::kUsualStrays, qPrintable(QString::number(strays)));
            const QImage picture = browser.screenshot();
            QVERIFY(countPixels(picture, QColor(200, 0, 0), 70) > 200);
            QVERIFY(countPixels(picture, QColor("#c020c0"), 10) > 4000);
        }

        // In real time, where the page keeps the maps that it has meshed.
        QCOMPARE(open(), Json());
        COMPARE_JSON(browser.run(R"(
            await page.click('#start');
            await tab.until((s) => s.phase === 'play');
            await page.keyboard.down('KeyW');
            await tab.until((s) => s.map === 'woods');
            await page.keyboard.up('KeyW');
            await page.keyboard.down('KeyS');
            await tab.until((s) => s.map === 'main');
            await page.keyboard.up('KeyS');
            return true;)"),
                     "true");
        QVERIFY(countPixels(browser.screenshot(), QColor("#c020c0"), 10) > 500);
    }
};

TSUMIKI_TEST(PageJoinsTest)
#include "PageJoinsTest.moc"
