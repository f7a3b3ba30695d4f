#include "Browser.h"
#include "Inspection.h"
#include "Pictures.h"
#include "Suite.h"
#include "WebPage.h"

using namespace tsumiki;

/// Exported pages, in Chromium.
class WebTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize{640, 400};
    static constexpr auto kPhone = "{viewport: {width: 700, height: 360}, isMobile: true, hasTouch: true}";
    std::unique_ptr<Browser> m_browser;

    Json run(const QString& code) { return m_browser->run(code); }

    void open(const Game& game, const QString& options = "{viewport: {width: 640, height: 400}}")
    {
        QCOMPARE(m_browser->open(writeWebPage(game.project), options), Json());
    }

    Json replay(const Replay& replay, int ticks)
    {
        return run(fill("return page.evaluate((all) => tsumiki.replay(...all), %1)",
                        toBytes(Json::array({replay.header, replay.lines(), ticks}))));
    }

    /// Compares the page's picture with the desktop's, but for labels, whose fonts differ.
    void compareWithDesktop(const Project& project, const Replay& input, int ticks)
    {
        Match match(project, input, Session::Mode::Play);
        match.session.fastForward(ticks, input, View{kSize});
        VERIFY_OK(match.session.wait());
        const QImage desktop = pictureOf(match, kSize);
        QVERIFY(replay(input, ticks).is_object());
        const QImage page = m_browser->screenshot();
        QCOMPARE(page.size(), kSize);
        const int margin = match.session.status().labels.empty() ? 0 : 70;
        int differing = 0;
        for (int y = margin; y < kSize.height() - margin; ++y) {
            for (int x = 0; x < kSize.width(); ++x)
                differing += isNear(desktop.pixelColor(x, y), page.pixelColor(x, y), 12) ? 0 : 1;
        }
        if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty()) {
            desktop.save(fill("%1/%2-desktop.png", folder, QTest::currentDataTag()));
            page.save(fill("%1/%2-page.png", folder, QTest::currentDataTag()));
        }
        QVERIFY2(differing < kSize.width() * kSize.height() / 50, qPrintable(fill("%1 pixels differ", differing)));
        COMPARE_JSON(run("return [tab.errors, tab.requests.length]"), "[[], 1]");
    }

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void aTemplatePlaysAndLooksAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"})
            QTest::newRow(name) << name;
    }

    void aTemplatePlaysAndLooksAsOnTheDesktop()
    {
        QFETCH(QString, name);
        const Game game = Game::fromTemplate(name);
        const Replay input = playThrough(name);
        QCOMPARE(m_browser->open(writeWebPage(game.project)), Json());
        compareWithDesktop(game.project, input, std::min(input.length() / 2, 200));
        Json end = Match(game.project, input).run(10'000);
        Json inPage = replay(input, 10'000);
        QVERIFY2(inPage.is_object(), toBytes(inPage));
        COMPARE_JSON(inPage["phase"], "\"over\"");
        QCOMPARE(inPage["hash"], end["hash"]);
    }

    void everyKindOfThingDrawsAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("more");
        QTest::newRow("sun") << "const lamp = new THREE.DirectionalLight('white', 2);";
        QTest::newRow("point")
            << "const lamp = new THREE.PointLight('orange', 90); scene.fog = new THREE.Fog('teal', 8, 30);";
    }

    void everyKindOfThingDrawsAsOnTheDesktop()
    {
        QFETCH(QString, more);
        const QByteArray gallery = *readFile(TSUMIKI_SOURCE_DIR "/tests/web/gallery.js", 1 << 20);
        Game game = Game().file("assets/hero.png", Game::fromTemplate("village").project.files.at("assets/hero.png"));
        game.visual(gallery + fill("function makeLamp(THREE, scene) { %1 return lamp; }", more).toUtf8());
        open(game);
        compareWithDesktop(game.project, {}, 1);
    }

    void realModelsDrawAsOnTheDesktop_data()
    {
        if (corpusPath("models").isEmpty())
            QSKIP("The corpus is not here.");
        QTest::addColumn<QString>("path");
        int room = 4;
        for (const QFileInfo& file : QDir(corpusPath("models")).entryInfoList({"*.glb"})) {
            const Inspection model = inspectAsset(file.fileName(), *readFile(file.filePath(), 1 << 30));
            if (model.problems.empty() && model.stats.value("skins", 0) > 0 && room-- > 0)
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void realModelsDrawAsOnTheDesktop()
    {
        QFETCH(QString, path);
        Game game(R"({"kinds": {"it": {"appearance": {"model": "it.glb", "size": 6000}}}})");
        game.file("assets/it.glb", *readFile(path, 1 << 30)).rules("export function init(g) { g.spawn('it', {}); }");
        open(game);
        compareWithDesktop(game.project, {}, 10);
    }

    void aPageIsSmallAndItsTextsStayText()
    {
        const QString title = "</title></script><script>alert(1)</script><!-- %1 & 積み木";
        Game game = Game().rules("export function tick(g) { g.label('a', '</script><b>x</b>'); }");
        game.project.settings.title = title;
        game.project.settings.meta.sounds[title] = "none.wav";
        const QByteArray html = writeWebPage(game.project);
        QVERIFY(html.size() < 1'500'000);
        QCOMPARE(html, writeWebPage(game.project));
        for (const char* notice : {"three.js authors", "== acorn ==", "Rich Felker", "Niels Lohmann"})
            QVERIFY2(html.contains(notice), notice);
        QVERIFY(writeWebPage(Game::fromTemplate("dice").project).contains("Apache License"));
        open(game);
        QCOMPARE(run("return [await page.title(), await page.textContent('h1')]"), Json::array({title, title}));
        QCOMPARE(run("await page.click('#start'); return page.textContent('.label:not(:empty)')"), "</script><b>x</b>");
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
        const QString fault
            = "await page.click('%1'); await page.keyboard.press('%2'); return page.textContent('.fault p')";
        VERIFY_CONTAINS(run(fill(fault, "#start", "KeyF")).get<QString>(), "game.js:2: fetch is not available here");
        VERIFY_CONTAINS(run(fill(fault, "#again", "KeyH")).get<QString>(), "game.js: No answer for 12 seconds");
    }

    void theKeyboardWalksAndTheLockedMouseLooks()
    {
        open(Game::fromTemplate("blocks"));
        COMPARE_JSON(run(R"(
            const first = (await tab.snapshot()).entities[0];
            await page.click('#start');
            await page.waitForFunction('document.pointerLockElement');
            await page.keyboard.down('KeyW');
            await tab.until((s) => s.entities[0].z < first.z - 500);
            await page.keyboard.up('KeyW');
            await page.mouse.move(500, 200);
            await page.mouse.move(600, 200);
            await tab.until((s) => s.entities[0].facing !== first.facing);
            await page.evaluate('document.exitPointerLock()');
            return [await page.textContent('h1'), tab.errors];)"),
                     R"(["Paused", []])");
    }

    void thePointersRayGoesThroughWhatIsUnderIt()
    {
        Game game = Game().rules(
            "export function tick(g) { const p = g.input().pointer; if (p.pressed) g.state = p.ground; }");
        const QPointF at = Match(game.project, {}, Session::Mode::Play)
                               .frame(0, {kSize})
                               .session.scene()
                               .frame()
                               .camera.project({3, 0, -2});
        open(game);
        Json ground
            = run(fill("await page.click('#start'); await tab.until((s) => s.tick > 2); await page.mouse.click(%1, %2);"
                       "return (await tab.until((s) => s.state.x)).state",
                       (at.x() + 1) * kSize.width() / 2, (1 - at.y()) * kSize.height() / 2));
        QVERIFY2(std::abs(ground["x"].get<int>() - 3000) < 80 && std::abs(ground["z"].get<int>() + 2000) < 80,
                 toBytes(ground));
    }

    void aPhoneHasAStickAndButtonsWhereAWalkerIsPlayed()
    {
        Game game = Game::fromTemplate("village").visual(
            "let said; export function update(s) { if (!said) console.log(said = s.device); }");
        open(game, kPhone);
        COMPARE_JSON(run(R"(
            await page.tap('#start');
            const first = (await tab.until((s) => s.phase === 'play' && s.tick > 2)).entities.find((e) => e.role);
            const hero = (s) => s.entities.find((e) => e.role);
            const screen = await page.context().newCDPSession(page);
            const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
            const [stick, jump] = [await page.locator('#stick').boundingBox(), await page.locator('#Space').boundingBox()];
            const thumb = { id: 0, x: stick.x + stick.width - 9, y: stick.y + stick.height / 2 };
            await touch('touchStart', thumb);
            await tab.until((s) => Math.hypot(hero(s).x - first.x, hero(s).z - first.z) > 200);
            await touch('touchStart', thumb, { id: 1, x: jump.x + 30, y: jump.y + 30 });
            await tab.until((s) => hero(s).vy > 0);
            await touch('touchEnd');
            await tab.until((s) => hero(s).vx === 0 && hero(s).vz === 0 && hero(s).grounded);
            await page.tap('#pause');
            return [await page.textContent('h1'), tab.log.includes('mobile'), tab.errors];)"),
                     R"(["Paused", true, []])");

        open(Game(R"({"meta": {"devices": "pc"}})")
                 .rules("export function tick(g) { if (g.input().pointer.pressed) g.state = g.input().pointer.x; }"),
             kPhone);
        COMPARE_JSON(run(R"(
            const warning = await page.textContent('.warning');
            await page.tap('#start');
            await page.touchscreen.tap(530, 180);
            return [warning, await page.locator('#stick').count(), (await tab.until((s) => s.state > 0)).state];)"),
                     R"(["This game is for a computer with a keyboard and a mouse.", 0, 1000])");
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
                seen.push(await page.textContent('h1'), await page.textContent('.card p'));
            };
            await page.click('#language');
            await page.fill('#name', 'Aki');
            await page.click('#seat1');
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
        QCOMPARE(run("return tab.log.at(-1)").get<QString>(), game.project.settings.meta.looks["dice"].options[2].id);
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

    void f3StaysOutAndATrackpadAddsUpAsOnTheDesktop()
    {
        open(Game().rules(R"(
            export function tick(g) {
                const { pressed, pointer } = g.input();
                g.state.keys = [...(g.state.keys ?? []), ...['F3', 'KeyE'].filter(pressed)];
                g.state.notches = (g.state.notches ?? 0) + pointer.wheel;
            })"));
        COMPARE_JSON(run(R"(
            await page.click('#start');
            await page.keyboard.press('F3');
            for (let count = 0; count < 25; count++) await page.mouse.wheel(0, -10);
            await page.evaluate(() => new Promise(requestAnimationFrame));
            await page.keyboard.press('KeyE');
            return (await tab.until((s) => s.state.keys?.includes('KeyE'))).state;)"),
                     R"({"keys": ["KeyE"], "notches": 2})");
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
            return [(await page.textContent('.label:not(:empty)')).length, (await page.textContent('#notice')).slice(0, 21),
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
            replay({}, tick);
            run("await page.evaluate('window.most = 0')");
            replay({}, tick);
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
        const QByteArray spy = "<script>console.log(document.querySelector('.card').innerText)</script>";
        const qsizetype middle = html.indexOf("<script>tsumiki.add", html.size() * 2 / 3);
        QCOMPARE(m_browser->open(QByteArray(html).insert(middle, spy)), Json());
        QVERIFY(run("return tab.log[0]").get<QString>().contains(QRegularExpression("^Preparing…\\s+[4-7]\\d%$")));
        VERIFY_CONTAINS(run("return page.textContent('#notice')").get<QString>(), "assets/noise.png cannot be used: ");

        QCOMPARE(m_browser->open(html.left(middle)), Json());
        VERIFY_CONTAINS(run("return page.textContent('.fault p')").get<QString>(),
                        "assets/noise.png: it is damaged or cut short");
    }
};

TSUMIKI_TEST(WebTest)
#include "WebTest.moc"
