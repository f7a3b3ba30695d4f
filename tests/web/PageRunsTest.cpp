#include "editor/exporting/Export.h"
#include "project/storage/RunFile.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// "Save my run" in a page, with the browser's real downloads.
class PageRunsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

    /// `save` returns the file's name and path, and the match at which the page stands still.
    static constexpr auto kHelpers = R"(
        const hero = (s) => s.entities.find((e) => e.role);
        const pause = () => tab.page.evaluate(() => dispatchEvent(new Event('blur')));
        const save = async (use = 'click') => {
            const snapshot = await tab.snapshot();
            await page[use]('#saveMyRun');
            const [download] = await Promise.all([page.waitForEvent('download'), page[use]('#saveRunFile')]);
            return { name: download.suggestedFilename(), path: await download.path(), snapshot };
        };
    )";

    Json run(const QString& code) { return m_browser->run(kHelpers + code); }

    static Json endOf(const Game& game, const Replay& match) { return Match(game.project, match).run(match.length()); }

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void aScriptsGameIsPlayedAgainToTheSameHashFromASaveToo()
    {
        Yard game("[]", R"({"title": "Where", "id": "game:where"})");
        game.mapEvents(R"([{"on": "start", "do": [{"add": "gold", "value": 5}, {"save": true}]}])").rules(R"(
            export function init(g) { g.state.visits = g.saved.visits = (g.saved.visits ?? 0) + 1; }
            export function tick(g) { g.state.sum = (g.state.sum ?? 0) + g.input().pointer.x + g.random(1000); })");
        QCOMPARE(m_browser->open(must(packGame(game.project, Target::Web, ExportCheck(game.project)))), Json());
        const Json saves = run(R"(
            const wander = async (button, key) => {
                await page.click(button);
                const { x, z } = hero(await tab.until((s) => s.phase === 'play' && s.tick > 2));
                await page.keyboard.down(key);
                await page.mouse.move(100, 300, { steps: 5 });
                await tab.until((s) => hero(s).x !== x || hero(s).z !== z);
                await page.keyboard.up(key);
                await page.keyboard.press('Escape');
            };
            await wander('#start', 'KeyW');
            const first = await save();
            await page.fill('#runNote', '橋で迷った');
            await page.click('#back');
            await page.click('#startScreen');
            await wander('#continue', 'KeyD');
            return [first, await save(), tab.requests.length, tab.errors];)");
        QVERIFY2(saves.is_array(), toBytes(saves));
        QCOMPARE(saves[0]["name"], Json("Where.run.jsonl"));
        // The page itself is all that was ever asked for.
        COMPARE_JSON(Json::array({saves[2], saves[3]}), "[1, []]");
        QCOMPARE(must(loadRun(saves[0]["path"])).matches.size(), 1U);

        const RunFile both = must(loadRun(saves[1]["path"]));
        QCOMPARE(both.note, "橋で迷った");
        QCOMPARE(both.gameId, "game:where");
        QCOMPARE(both.exportId.size(), 32);
        QCOMPARE(both.matches.size(), 2U);
        QVERIFY(both.matches[1].header.contains("progress"));
        for (const int match : {0, 1})
            QCOMPARE(endOf(game, both.matches[match])["hash"], saves[match]["snapshot"]["hash"]);
    }

    void aFingerSavesARunOnALargeGamesSite()
    {
        const Yard game("[]", R"({"budget": "large"})");
        m_browser->serveSite(must(packGame(game.project, Target::Site, ExportCheck(game.project))));
        const Json saved = run(R"(
            await tab.open(tab.site.url, { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
            page = tab.page;
            await page.tap('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            const { x, y, width } = await page.locator('#stick').boundingBox();
            const screen = await tab.context.newCDPSession(page);
            const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
            await touch('touchStart', { x: x + width - 9, y: y + width / 2 });
            await tab.until((s) => hero(s).x > 200);
            await touch('touchEnd');
            await pause();
            return save('tap');)");
        QVERIFY2(saved.is_object(), toBytes(saved));
        const RunFile file = must(loadRun(saved["path"]));
        QCOMPARE(file.exportId.size(), 32);
        QCOMPARE(endOf(game, file.matches.at(0))["entities"], saved["snapshot"]["entities"]);
    }

    void aFrameThatAllowsNoDownloadOffersItAsText()
    {
        const QByteArray inner = QString(writeWebPage(Yard().project)).toHtmlEscaped().toUtf8().replace('\'', "&#39;");
        QCOMPARE(m_browser->open("<textarea id=start></textarea><iframe width=640 height=340 sandbox=allow-scripts "
                                 "srcdoc='"
                                 + inner + "'></iframe>"),
                 Json());
        const Json seen = run(R"(
            const frame = (tab.page = page.frames()[1]);
            await frame.click('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            await pause();
            for (const button of ['#saveMyRun', '#saveRunFile', '#copyRun']) await frame.click(button);
            await page.click('#start');
            await page.keyboard.press('Control+V');
            return [await frame.textContent('#detail'), await page.inputValue('#start')];)");
        QVERIFY2(seen.is_array(), toBytes(seen));
        VERIFY_CONTAINS(seen[0].get<QString>(), "is copied");
        QVERIFY(must(readRun(seen[1])).matches.at(0).length() > 2);
    }
};

TSUMIKI_TEST(PageRunsTest)
#include "PageRunsTest.moc"
