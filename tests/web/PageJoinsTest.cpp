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

    std::unique_ptr<Browser> m_browser;

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void theNextMapIsSeenAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("budget");
        QTest::newRow("small") << "small";
        QTest::newRow("large") << "large";
    }

    void theNextMapIsSeenAsOnTheDesktop()
    {
        QFETCH(QString, budget);
        Game game = joinedFields(R"({"meta": {"light": {"shadows": true}, "sky": {"surroundings": "sea"}},
            "materials": [{"top": {"sprite": "moss", "frame": 0}}, {"liquid": true}],
            "kinds": {"post": {"appearance": {"color": "white", "texture": "bark.png"}}}})");
        game.tileset("moss", sheetOfColours({"#c020c0"}, 8), 8).tileset("bark", sheetOfColours({"red"}, 8), 8);
        game.patch({{"budget", budget}}).project.maps["woods"].editHeights().set({4, 3}, 2);
        if (budget == "large")
            m_browser->serveSite(must(packGame(game.project, Target::Site, ExportCheck(game.project))));
        QCOMPARE(budget == "large" ? m_browser->openSite() : m_browser->open(writeWebPage(game.project)), Json());

        const Replay walk = must(readReplay(R"({"tick": 0, "down": ["KeyW"]})"));
        for (const int ticks : {5, kTickOfCrossing}) {
            const int strays = m_browser->strayPixels(game.project, walk, ticks);
            // The two renderers draw the edge of the hero's shadow differently.
            QVERIFY2(strays <= 4 * Browser::kUsualStrays, qPrintable(QString::number(strays)));
            const QImage picture = m_browser->screenshot();
            QVERIFY(countPixels(picture, QColor(200, 0, 0), 70) > 200);
            QVERIFY(countPixels(picture, QColor("#c020c0"), 10) > 4000);
        }

        // In real time, where the page keeps the maps that it has meshed.
        COMPARE_JSON(m_browser->run(R"(
            await page.reload();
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
        QVERIFY(countPixels(m_browser->screenshot(), QColor("#c020c0"), 10) > 500);
    }
};

TSUMIKI_TEST(PageJoinsTest)
#include "PageJoinsTest.moc"
