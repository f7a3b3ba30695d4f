#include "tests/support/Suite.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/ViewChecks.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Surroundings, weather and a cleared view, in a page.
class PageViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    /// One for each way in which they reach the page's renderer.
    void theViewIsAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("check");
        for (const char* check : {"sea and hills", "edge", "speaker", "near tree", "row of trees", "own weather"})
            QTest::newRow(check) << check;
    }

    void theViewIsAsOnTheDesktop()
    {
        QFETCH(QString, check);
        viewChecks()[check]([this](const Game& game, const Replay& input, int ticks) {
            m_browser->open(writeWebPage(game.project));
            m_browser->replay(input, ticks);
            return m_browser->screenshot();
        });
    }
};

TSUMIKI_TEST(PageViewTest)
#include "PageViewTest.moc"
