#include "tests/support/Suite.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/desktop/PolishChecks.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// What an exported page's screens, storage and loading do, in Chromium.
class WebTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

    Json run(const QString& code) { return m_browser->run(code); }
    QString text(const QString& code) { return m_browser->text(code); }

    void open(const Game& game, const QString& options = "{viewport: {width: 640, height: 400}}")
    {
        QCOMPARE(m_browser->open(writeWebPage(game.project), options), Json());
    }

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void aPageIsSmallAndItsTextsStayText()
    {
        const QString title = "</title></script><script>alert(1)</script><!-- %1 & 積み木";
        Game game = Game().rules("export function tick(g) { g.label('a', '</script><b>x</b>'); }");
        game.project.settings.title = title;
        game.project.settings.meta.sounds[title] = "none.wav";
        const QByteArray html = writeWebPage(game.project);
        // With no Japanese, and so with no font.
        QVERIFY(writeWebPage(Game().project).size() < 1'750'000);
        QCOMPARE(html, writeWebPage(game.project));
        for (const char* notice : {"three.js authors", "== acorn ==", "Rich Felker", "Niels Lohmann"})
            QVERIFY2(html.contains(notice), notice);
        QVERIFY(writeWebPage(Game::fromTemplate("dice").project).contains("Apache License"));
        open(game);
        QCOMPARE(run("return [await page.title(), await page.textContent('h1')]"), Json::array({title, title}));
        QCOMPARE(run("await page.click('#start'); return page.textContent('[id^=label]')"), "</script><b>x</b>");
    }

    void aSnapshotThatIsAskedForAsAMatchBeginsIsAnswered()
    {
        open(Game());
        COMPARE_JSON(run(R"(return page.evaluate(async () => {
            const asked = [tsumiki.snapshot(), tsumiki.snapshot()];
            await Promise.resolve();
            document.querySelector('#start').click();
            return (await Promise.all([...asked, tsumiki.snapshot()])).map(({ tick }) => typeof tick);
        }))"),
                     R"(["number", "number", "number"])");
    }

    void aScriptHasNoPageNetworkOrClock()
    {
        const QByteArray probe = "console.log(['document', 'fetch', 'XMLHttpRequest', 'WebSocket', 'importScripts', "
                                 "'postMessage', 'setTimeout', 'indexedDB', 'navigator', 'Worker', 'location', 'Date']"
                                 ".filter((name) => name in globalThis).join() || 'none');";
        open(Game().rules(probe).visual(probe));
        COMPARE_JSON(run("await tab.snapshot(); await page.click('#start'); await tab.until((s) => s.tick > 2);"
                         "return [...new Set(tab.log)].filter((line) => line.length < 99).sort()"),
                     R"(["Date", "none"])");
    }

    void aFaultNamesItsLineAndAHangIsStopped()
    {
        open(Game().rules(
            "export function tick(g) {\nif (g.input().down('KeyF')) fetch();\nwhile (g.input().down('KeyH'));}"));
        const QString fault = "await page.click('%1'); await page.keyboard.press('%2'); return "
                              "page.textContent('#screenFault #detail')";
        VERIFY_CONTAINS(text(fill(fault, "#start", "KeyF")), "game.js:2: fetch is not available here");
        VERIFY_CONTAINS(text(fill(fault, "#again", "KeyH")), "game.js: No answer for 12 seconds");
    }

    void theScreensChooseRememberAndSpeakJapanese()
    {
        Game game = Game::fromTemplate("dice");
        game.rules("export function tick(g) { if (g.input('player2').pressed('Space')) g.endMatch('player2', { score: "
                   "g.saved.n = (g.saved.n ?? 0) + 1 }); }");
        game.visual("let last; export function update({ looks }) { if (last !== looks.dice.player2) console.log(last = "
                    "looks.dice.player2); }"
                    "export function preview(v) { for (const tap of v.taps) console.log(v.slot + tap.x); }");
        open(game, "{viewport: {width: 640, height: 480}, locale: 'ja-JP'}");
        COMPARE_JSON(run(R"(
            const seen = [await page.textContent('#start')];
            const win = async () => {
                await page.click('#start');
                await tab.until((s) => s.phase === 'play');
                await page.keyboard.press('Space');
                await page.waitForSelector('#again');
                seen.push(await page.textContent('h1'), await page.textContent('#detail'));
            };
            await page.click('#language');
            await page.fill('#name', 'Aki');
            await page.click('#next-seat');
            for (const id of ['#looks', '#tab1', '#look2']) await page.click(id);
            const tapped = page.waitForEvent('console', (line) => line.text() === 'dice100');
            await page.mouse.click(100, 100);
            await tapped;
            await page.click('#back');
            await win();
            await page.reload();
            await win();
            return [...seen, tab.errors];)"),
                     R"(["スタート", "Aki wins!", "Score: 1", "Aki wins!", "Score: 2", []])");
        QCOMPARE(text("return tab.log.at(-1)"), game.project.settings.meta.looks["dice"].options[2].id);
    }

    void theArrowsWorkTheStartScreenFromWhatTheFirstReleaseKept()
    {
        Game game(R"({"meta": {"countdown": 0, "seats": 2, "opponents": ["Ann", "Bo"], "options": {"size": {}}}})");
        open(game.rules("export function init(g) { g.state = [g.options.size, g.saved.best]; }"));
        COMPARE_JSON(run(R"(
            await page.evaluate(() => {
                const choices = { seat: 1, opponent: 0, name: 'Aki', friendName: '', options: { size: 4 }, looks: {} };
                localStorage.setItem('tsumiki/choices/Test', JSON.stringify(choices));
                localStorage.setItem('tsumiki/saved/Test', JSON.stringify({ best: 9 }));
            });
            await page.reload();
            await page.waitForSelector('#start');
            for (const key of ['ArrowUp', 'End', 'Space', 'o', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Enter'])
                await page.keyboard.press(key);
            const { names, state } = await tab.until((s) => s.phase === 'play');
            return [names, state, tab.errors];)"),
                     R"([{"player1": "Bo", "player2": "Aki o"}, [3, 9], []])");
    }

    void theLanguageChangesAtOnceInTheMiddleOfAMatch()
    {
        open(Game::fromTemplate("village"));
        COMPARE_JSON(run(R"(
            await page.click('#start');
            await page.waitForSelector('text=Score: 0');
            await page.evaluate('document.exitPointerLock()');
            await page.click('#language');
            await page.waitForSelector('text=スコア');
            return [await page.title(), /[A-Z][a-z]{5}/.test(await page.innerText('body').then((all) => all.replace('English', '')))];)"),
                     R"(["村", false])");
    }

    void aPageOpensInTheBrowsersLanguageAndOffersAllTheOthers()
    {
        Game game(R"({"title": {"fr": "Colline", "zh-Hans": "山丘", "zh-Hant": "山崗", "ja": "丘"},
                      "meta": {"countdown": 0, "languages": ["fr", "zh-Hans", "zh-Hant", "ja", "ko"]}})");
        open(game.rules("export function init(g) { g.label('a', { ja: 'やあ', fr: 'Salut', ko: '안녕' }); }"),
             "{viewport: {width: 640, height: 400}, locale: 'zh-TW'}");
        COMPARE_JSON(run(R"(
            const seen = [];
            const look = async () => seen.push(await page.title() + await page.textContent('#start'));
            const choose = async (code) => {
                await page.click('#language');
                await page.click('#language-' + code);
                await page.waitForSelector(`html[lang=${code}] #start`);
            };
            await look();
            await choose('ja');
            await look();
            await choose('ko');
            await page.reload();
            await look();
            await page.click('#start');
            await page.waitForSelector('text=안녕');
            return [...seen, tab.errors];)"),
                     R"(["山崗Start", "丘スタート", "CollineStart", []])");
    }

    void anOlderTabKeepsTheBetterRecordAndRefusedStorageKeepsItForTheVisit()
    {
        open(Game().rules(R"(export function tick(g) {
            g.state = g.saved.best ?? 0;
            if (g.input().pressed('Space')) g.endMatch(null, { score: g.saved.best = g.state + 5 });
        })"));
        COMPARE_JSON(run(R"(
            const finish = async () => {
                await tab.until((s) => s.phase === 'play' && s.tick > 1);
                await page.keyboard.press('Space');
                const warns = await page.waitForSelector('#again').then(() => page.isVisible('#warning'));
                await page.click('#again');
                return [(await tab.until((s) => s.phase === 'play' && s.tick > 1)).state, warns];
            };
            await page.click('#start');
            await page.evaluate(() => localStorage.setItem('tsumiki/saved/Test', JSON.stringify({ best: 90 })));
            const first = await finish();
            await page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error(); }; });
            return [first, await finish(), await page.isVisible('#notice')];)"),
                     "[[90, false], [95, true], false]");
    }

    void labelsAndSavedDataHaveTheDesktopsLimits()
    {
        open(Game().rules(R"(
            export function tick(g) {
                g.label('long', '😀'.slice(0, 1) + 'x'.repeat(5000));
                g.saved.big = 'x'.repeat(1 << 20);
                g.endMatch('player1');
            })"));
        COMPARE_JSON(run(R"(
            await page.click('#start');
            await page.waitForSelector('#again');
            return [(await page.textContent('[id^=label]')).length, (await page.textContent('#warning')).slice(0, 21),
                    await page.evaluate(() => localStorage.getItem('tsumiki/saved/Test')), tab.errors];)"),
                     R"([2000, "g.saved was not kept.", null, []])");
    }

    void farTerrainIsCoarseAndSlowDrawingLowersTheResolution()
    {
        Game game = Game().map("0").visual(R"(
            let camera;
            export function init(ctx) { ctx.camera = camera = new ctx.THREE.PerspectiveCamera(60, 1.6, 1, 5000); }
            export function update(s) { camera.position.set(0, 20, s.tick < 2 ? 80 : 900); })");
        core::Heightmap& chequer = game.project.maps[kFirstMapName].editHeights() = core::Heightmap(64, 64);
        for (int cell = 0; cell < 64 * 64; ++cell)
            chequer.set({cell % 64, cell / 64}, (cell + cell / 64) % 2);
        open(game);
        run(R"(await page.evaluate(() => {
            const { drawElementsInstanced: draw } = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.drawElementsInstanced = function (...all) {
                window.most = Math.max(window.most, all[1] / 3);
                for (const end = performance.now() + (window.cost ?? 0) * this.canvas.width ** 2; performance.now() < end;);
                draw.apply(this, all);
            };
        });)");
        const auto trianglesAt = [&](int tick) {
            m_browser->replay({}, tick);
            run("await page.evaluate('window.most = 0')");
            m_browser->replay({}, tick);
            return run("return page.evaluate('most')").get<int>();
        };
        QVERIFY(trianglesAt(1) > 8000);
        // The sky has some hundreds.
        const int far = trianglesAt(2);
        QVERIFY2(far > 0 && far < 1000, qPrintable(QString::number(far)));

        COMPARE_JSON(run(R"(
            await page.evaluate('window.cost = 100 / 640 ** 2');
            await page.keyboard.press('Escape');
            await page.waitForFunction(() => document.querySelector('canvas').width < 640);
            return [await page.evaluate(() => document.querySelector('canvas').clientWidth), tab.errors];)"),
                     "[640, []]");
    }

    /// In the other browsers, the templates hold the polish against the desktop's.
    void eachEffectOfPolishIsDrawn_data()
    {
        QTest::addColumn<QString>("effect");
        for (const QString& effect : polishChecks().keys())
            QTest::newRow(qPrintable(effect)) << effect;
    }

    void eachEffectOfPolishIsDrawn()
    {
        QFETCH(QString, effect);
        polishChecks()[effect]([this](const Game& game, const Replay& input, int ticks) {
            open(game);
            m_browser->replay(input, ticks);
            return m_browser->screenshot();
        });
    }

    void anEffectIsHeard()
    {
        Game game(R"({"meta": {"sounds": {"ping": "coin.wav"}}})");
        game.file("assets/coin.wav", Game::fromTemplate("village").project.files.at("assets/coin.wav"));
        open(game.rules("export function tick(g) { if (g.tick === 2) g.effect('ping'); }"));
        COMPARE_JSON(run(R"(
            await page.evaluate(() => {
                window.heard = [];
                AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.getChannelData(0).some((s) => s > 0.05)); };
            });
            await page.click('#start');
            await tab.until((s) => s.tick > 6);
            return page.evaluate('heard');)"),
                     "[true]");
    }

    void loadingShowsAPercentageAndNamesWhatFails()
    {
        QByteArray noise(2 << 20, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.data()), noise.size() / 4);
        const QByteArray html = writeWebPage(Game().file("assets/noise.png", noise).project);
        const qsizetype middle = html.indexOf("<script>tsumiki.add", html.size() * 2 / 3);
        // From a disk, the whole page may have come before its program has been unpacked.
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("game.html"), html));
        const QString shown = text(fill(R"(
            let shown;
            await tab.openStalled('%1', %2, async (page) => {
                await page.locator('#card', { hasText: /[4-7]\d%/ }).waitFor();
                shown = await page.innerText('#card');
            });
            return shown;)",
                                        folder.filePath("game.html"), middle));
        QVERIFY2(shown.contains(QRegularExpression("^Preparing…\\s+[4-7]\\d%$")), qPrintable(shown));
        VERIFY_CONTAINS(text("return page.textContent('#notice')"), "assets/noise.png cannot be used: ");

        QCOMPARE(m_browser->open(html.left(middle)), Json());
        VERIFY_CONTAINS(text("return page.textContent('#screenFault #detail')"),
                        "assets/noise.png: it is damaged or cut short");
    }
};

TSUMIKI_TEST(WebTest)
#include "WebTest.moc"
