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
                    if (box.querySelector('#messageText .untyped').textContent) box.click();
                    if (box.scrollHeight > box.clientHeight) return 'It overflows.';
                    pages += box.querySelector('#messageText').textContent;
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

    void whatAnInputMethodIsComposingOutlastsARebuild()
    {
        open(Game(R"({"title": {"en": "Duel", "ja": "対決"}, "meta": {"seats": 2}})"));
        COMPARE_JSON(run(R"(
            const method = await page.context().newCDPSession(page);
            await page.click('#previous-opponent');
            await page.focus('#friendName');
            await method.send('Input.imeSetComposition', { text: 'たろう', selectionStart: 3, selectionEnd: 3 });
            await page.$eval('#language', (link) => link.click());
            await page.waitForSelector('text=English');
            const seen = [await page.inputValue('#friendName')];
            await method.send('Input.insertText', { text: '太郎' });
            await page.click('#start');
            return [...seen, (await tab.until((s) => s.phase === 'play')).names.player2];)"),
                     R"(["たろう", "太郎"])");
    }

    void aScreenReaderAndTabFindEveryControl()
    {
        open(Game(R"({"title": "Duel", "meta": {"seats": 2}})"));
        COMPARE_JSON(run(R"(
            const named = [['dialog', 'Duel'], ['heading', 'Duel'], ['textbox', 'Your name'], ['group', 'You play'],
                           ['button', 'You play: next'], ['button', 'Start']];
            const counts = await Promise.all(named.map(([role, name]) => page.getByRole(role, { name, exact: true }).count()));
            const order = [];
            await page.focus('#name');
            for (let count = 0; count < 4; count++) {
                await page.keyboard.press('Tab');
                order.push(await page.evaluate('document.querySelector(".focused:focus").id'));
            }
            await page.keyboard.press('Enter');
            return [counts, order, await page.getByRole('slider', { name: 'Music' }).count()];)"),
                     R"([[1, 1, 1, 1, 1, 1], ["seat", "opponent", "start", "options"], 1])");
    }

    void aFingerBuysUsesAndHurriesTheCredits()
    {
        Yard game("[]", R"({"items": {"flute": {"price": 10, "use": [{"credits": "Thank you"}, {"win": true}]}}})");
        open(game.mapEvents(R"([{"on": "start", "do": [{"set": "gold", "value": 25}, {"shop": ["flute"]}]}])"),
             kUprightPhone);
        COMPARE_JSON(run(R"(
            for (const id of ['#start', '#more', '#trade']) await page.tap(id);
            await page.waitForSelector('#refusal');
            const seen = [await page.textContent('#money')];
            for (const id of ['#close', '#pause']) await page.tap(id);
            seen.push(await page.textContent('#count-flute'));
            for (const id of ['#use', '#hurry']) await page.tap(id);
            await page.waitForFunction('!window.roll || roll.scrollTop > 0');
            await page.waitForSelector('#again');
            return [...seen, tab.errors];)"),
                     R"(["5", "×2", []])");
    }

    void theLicencesScrollByTheArrows()
    {
        open(Game());
        COMPARE_JSON(run(R"(
            await page.click('#showLicences');
            const text = await page.textContent('#licenceText');
            await page.keyboard.press('ArrowDown');
            await page.waitForFunction('licenceList.scrollTop > 0');
            await page.keyboard.press('Escape');
            return [text.includes('three.js'), await page.locator('#start').count()];)"),
                     "[true, 1]");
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
            for (const next of ['#options', '#back']) {
                faults.push(...await page.evaluate(() => {
                    const card = document.querySelector('#card').getBoundingClientRect();
                    const isCut = (part) => {
                        const { left, right, top, bottom } = part.getBoundingClientRect();
                        return part.scrollWidth > part.clientWidth + 1 || left < card.left || right > card.right || top < card.top || bottom > card.bottom;
                    };
                    const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
                    return [...[...document.querySelectorAll('#card :is(.Button, .Text)')].filter(isCut).map((part) => part.textContent),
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
