#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// The cards and the message box of an exported page, in Chromium.
class PageScreensTest : public QObject {
    Q_OBJECT

    static constexpr auto kUprightPhone = "{viewport: {width: 360, height: 640}, isMobile: true, hasTouch: true}";
    std::unique_ptr<Browser> m_browser;

    Json run(const QString& code) { return m_browser->run(code); }

    void open(const Game& game, const QString& options = "{viewport: {width: 640, height: 400}}")
    {
        QCOMPARE(m_browser->open(writeWebPage(game.project), options), Json());
    }

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void aLongMessageComesWholeInPagesThatFit()
    {
        const QString text = QString("水車のことを書いた日記です。").repeated(160);
        const Json events = Json::array({{{"on", "start"}, {"do", Json::array({{{"say", text}}})}}});
        open(Yard().mapEvents(toBytes(events)), kUprightPhone);
        QCOMPARE(run(R"(
            await page.tap('#start');
            await page.waitForSelector('#message');
            const read = await page.$eval('#message', (box) => {
                let pages = '';
                for (let count = 0; count < 99 && pages.length < 14 * 160; count++) {
                    if (box.querySelector('.untyped').textContent) box.click();
                    if (box.scrollHeight > box.clientHeight) return 'It overflows.';
                    pages += box.textContent;
                    box.click();
                }
                return pages;
            });
            await tab.until((s) => !s.dialogue);
            return read;)"),
                 Json(text));
    }

    void aDoubleClickOnResumeIsNoClickInTheGame()
    {
        open(Game().rules(R"(
            export function tick(g) {
                const { pointer, pressed } = g.input();
                g.state = { clicks: (g.state.clicks ?? 0) + pointer.pressed + pointer.released, ends: g.state.ends || pressed('KeyE') };
            })"));
        COMPARE_JSON(run(R"(
            await page.click('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            await page.keyboard.press('Escape');
            await page.dblclick('#resume');
            await page.keyboard.press('KeyE');
            return (await tab.until((s) => s.state.ends)).state.clicks;)"),
                     "0");
    }

    void onANarrowPhoneEveryCardHoldsAllOfItsControls_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("English") << "en-US";
        QTest::newRow("Japanese") << "ja";
    }

    void onANarrowPhoneEveryCardHoldsAllOfItsControls()
    {
        QFETCH(QString, locale);
        open(Game::fromTemplate("dice"),
             QString(kUprightPhone).replace("isMobile", "locale: '" + locale + "', isMobile"));
        COMPARE_JSON(run(R"(
            const faults = [];
            for (const next of ['#options', '#keys', '#back']) {
                faults.push(...await page.evaluate(() => {
                    const card = document.querySelector('.card').getBoundingClientRect();
                    const isCut = (part) => {
                        const { left, right, top, bottom } = part.getBoundingClientRect();
                        return part.scrollWidth > part.clientWidth + 1 || left < card.left || right > card.right || top < card.top || bottom > card.bottom;
                    };
                    const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
                    return [...[...document.querySelectorAll('.card :is(button, output)')].filter(isCut).map((part) => part.textContent),
                            ...ids.filter((id, at) => ids.indexOf(id) !== at)];
                }));
                await page.tap(next);
            }
            return faults;)"),
                     "[]");
    }
};

TSUMIKI_TEST(PageScreensTest)
#include "PageScreensTest.moc"
