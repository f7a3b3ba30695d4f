#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// What a page says of its keys, and what a game site reads of its picture, in every browser.
class PageHintsTest : public QObject {
    Q_OBJECT

    /// WebDriver's `page` has no keyboard, so the keys are events that are made in the page.
    static constexpr auto kHelpers = R"(
        const press = (code) => page.evaluate((code) => {
            for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
        }, code);
        const textOf = async (selector) => { await page.waitForSelector(selector); return page.textContent(selector); };
        const thumbnail = () => page.evaluate(() => new Promise((resolve) => setTimeout(() => {
            const pen = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
            pen.drawImage(document.querySelector('canvas'), 0, 0, 1, 1, 0, 0, 1, 1);
            resolve([...pen.getImageData(0, 0, 1, 1).data]);
        })));)";

    static void addBrowsers()
    {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"Chromium", "Firefox", "WebKit"})
            QTest::newRow(engine) << engine;
    }

private Q_SLOTS:
    void hintsFollowAChangeOfKeysInThatGameAlone_data() { addBrowsers(); }
    void hintsFollowAChangeOfKeysInThatGameAlone()
    {
        QFETCH(QString, engine);
        Yard game(R"([{"kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"say": "Press E to go on."}]}]}])",
                  R"({"title": "First", "id": "first", "meta": {"help": "E: talk   Shift: run"}})");
        const QByteArray first = writeWebPage(game.project);
        const QByteArray second = writeWebPage(game.patch({{"title", "Second"}, {"id", "second"}}).project);
        Browser browser(engine);
        QCOMPARE(browser.open(first), Json());
        COMPARE_JSON(browser.run(kHelpers + QString(R"(
            await page.click('#options');
            await page.click('#keys');
            const seen = [await textOf('#key-ShiftLeft')];
            await page.click('#key-KeyE');
            await press('KeyJ');
            await page.click('#back');
            await page.click('#back');
            seen.push(await textOf('#detail'));

            await page.goto(await page.evaluate('location.href'));
            await page.click('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            seen.push(await textOf('#label6'));
            await press('KeyJ');
            return [...seen, await textOf('#message:has(#more) #messageText')];)")),
                     R"(["Run: Left Shift", "J: talk   Shift: run", "J: talk   Shift: run", "Press J to go on."])");

        const QTemporaryDir site;
        VERIFY_OK(writeFile(site.filePath("second.html"), second));
        COMPARE_JSON(browser.run(fill("await page.goto('%1'); await page.waitForSelector('#start');"
                                      "return page.textContent('#detail');",
                                      QUrl::fromLocalFile(site.filePath("second.html")).toEncoded())),
                     R"("E: talk   Shift: run")");
    }

    void theCanvasCanBeReadBetweenFrames_data() { addBrowsers(); }
    void theCanvasCanBeReadBetweenFrames()
    {
        QFETCH(QString, engine);
        Browser browser(engine);
        const Game game
            = Game().visual("export function init({ THREE, scene }) { scene.background = new THREE.Color('red'); }");
        QCOMPARE(browser.open(writeWebPage(game.project)), Json());
        COMPARE_JSON(browser.run(kHelpers + QString(R"(
            await page.evaluate(() => tsumiki.replay({}, [], 1));
            await page.screenshot();
            return thumbnail();)")),
                     "[255, 0, 0, 255]");
    }
};

TSUMIKI_TEST(PageHintsTest)
#include "PageHintsTest.moc"
