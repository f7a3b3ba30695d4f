#include "editor/exporting/Export.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Keys, the mouse and fingers on an exported page, in Chromium.
class PageInputTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize = Browser::kSize;
    static constexpr auto kPhone = "{viewport: {width: 700, height: 360}, isMobile: true, hasTouch: true}";
    std::unique_ptr<Browser> m_browser;

    Json run(const QString& code) { return m_browser->run(code); }

    void open(const Game& game, const QString& options = "{viewport: {width: 640, height: 400}}")
    {
        QCOMPARE(m_browser->open(writeWebPage(game.project), options), Json());
    }

    static constexpr auto kUprightPhone = "{viewport: {width: 360, height: 640}, isMobile: true, hasTouch: true}";
    static constexpr auto kFingers = R"(
        const screen = await page.context().newCDPSession(page);
        const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
        const middleOf = async (selector, id) => {
            const { x, y, width, height } = await page.locator(selector).boundingBox();
            return { id, x: x + width / 2, y: y + height / 2 };
        };)";

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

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

    void aFingerTalksChoosesAndContinuesASavedGame()
    {
        Yard game(
            R"([{"kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"say": "<i>Hi</i>", "name": "Aki", "face": "f.png"},
            {"ask": "Save?", "choices": [{"text": "No"}, {"text": "Yes", "do": [{"add": "n", "value": 4}, {"save": true}]}]}]}]}])",
            R"({"meta": {"titlePicture": "f.png", "counters": {"n": {"icon": "dot"}}}})");
        game.tileset("dot", sheetOfColours({"red"}, 8), 8)
            .file("assets/f.png", game.project.files.at("assets/dot.png"));
        open(game, kPhone);
        COMPARE_JSON(run(R"(
            const widthOf = async (selector) => (await page.waitForFunction(`document.querySelector('${selector}')?.naturalWidth`)).jsonValue();
            const seen = [await widthOf('#titlePicture img'), await page.locator('#continue').count()];
            await page.tap('#start');
            await page.tap('#KeyE');
            await page.waitForSelector('#message:has(#more)');
            seen.push(await page.textContent('#speaker') + await page.textContent('#messageText'), await widthOf('#face img'), await widthOf('#counters img'));
            await page.tap('#message');
            await page.tap('#choice1');
            await page.waitForFunction("document.querySelector('#counters').textContent === '4'");
            await page.reload();
            await page.tap('#continue');
            return [...seen, (await tab.until((s) => s.phase === 'play')).vars, tab.errors];)"),
                     R"([8, 0, "Aki<i>Hi</i>", 8, 8, {"n": 4}, []])");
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
            const warning = await page.textContent('#warning');
            await page.tap('#start');
            await page.touchscreen.tap(530, 60);
            return [warning, await page.locator('#stick').count(), (await tab.until((s) => s.state > 0)).state];)"),
                     R"(["This game is for a computer with a keyboard and a mouse.", 0, 1000])");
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

    void aQuickSwipeTurnsTheLayerThatItBeganOn()
    {
        open(Game::fromTemplate("cube"), kUprightPhone);
        COMPARE_JSON(run(kFingers + QString(R"(
            await page.tap('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            const swipe = async (moves, pause) => {
                await touch('touchStart', { x: 90, y: 350 });
                for (const y of [335, 315, 295, 270]) await page.waitForTimeout(pause).then(() => touch('touchMove', { x: 90, y }));
                await touch('touchEnd');
                const { tick, ...move } = (await tab.until((s) => s.state.moves === moves)).state.last;
                return JSON.stringify(move);
            };
            const moves = new Set([await swipe(1, 200)]);
            for (let count = 2; count <= 11; count++) moves.add(await swipe(count, count % 2 * 30));
            await page.tap('#KeyU');
            return [moves.size, (await tab.until((s) => s.state.moves === 12)).state.history.length];)")),
                     "[1, 10]");
    }

    void aSecondFingerFiresAndPauses()
    {
        open(Game::fromTemplate("shooter"), kUprightPhone);
        COMPARE_JSON(run(kFingers + QString(R"(
            await page.tap('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            const thumb = { id: 0, x: 100, y: 400 };
            await touch('touchStart', thumb);
            await tab.until((s) => s.state.scene === 'play');
            await touch('touchStart', thumb, { id: 1, x: 300, y: 500 });
            const shot = (await tab.until((s) => s.entities.some((e) => e.kind === 'shot'))).entities.find((e) => e.kind === 'shot');
            await touch('touchMove', thumb);
            const pause = await middleOf('#pause', 2);
            await touch('touchStart', thumb, pause);
            await touch('touchEnd', pause);
            return [shot.x < 0, await page.textContent('h1'), await page.textContent('#detail')];)")),
                     R"([true, "Paused", "Drag to fly. Tap with another finger to fire."])");
    }

    void aSecondTapOnTalkBuysNothingAndChoicesWrapAndScroll_data()
    {
        QTest::addColumn<QString>("phone");
        QTest::newRow("upright") << kUprightPhone;
        QTest::newRow("on its side") << kPhone;
    }

    void aSecondTapOnTalkBuysNothingAndChoicesWrapAndScroll()
    {
        QFETCH(QString, phone);
        Json choices = Json::array();
        for (int number = 1; number <= 9; ++number)
            choices.push_back({{"text", QString(60, 'W') + " and the rest of it"},
                               {"do", Json::array({{{"set", "bought"}, {"value", number}}})}});
        const QByteArray shop
            = R"([{"kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"ask": "?", "choices": )"
            + toBytes(choices) + "}]}]}]";
        open(Yard(shop, R"({"kinds": {"hero": {"attack": {"with": "swing"}}}})"), phone);
        COMPARE_JSON(run(kFingers + QString(R"(
            const settled = async () => { const { tick } = await tab.snapshot(); return tab.until((s) => s.tick > tick + 3); };
            await page.tap('#start');
            await page.waitForSelector('#KeyE');
            const talk = await middleOf('#KeyE', 0);
            for (let count = 0; count < 3; count++) {
                await page.touchscreen.tap(talk.x, talk.y);
                await page.waitForSelector('#choice0');
            }
            const fits = await page.$eval('#choices', (list) => list.scrollWidth <= list.clientWidth && list.getBoundingClientRect().top >= 0);
            const from = await middleOf('#choices', 0);
            await touch('touchStart', from);
            for (const up of [20, 40, 60]) await touch('touchMove', { ...from, y: from.y - up });
            await page.waitForFunction('choices.scrollTop > 0');
            await touch('touchEnd');
            const before = (await settled()).vars.bought ?? 0;

            await page.keyboard.press('ArrowUp');
            await page.waitForFunction('choice8.getBoundingClientRect().bottom < choices.getBoundingClientRect().bottom + 1');
            await page.tap('#choice8');
            return [fits, before, (await tab.until((s) => s.vars.bought)).vars.bought];)")),
                     "[true, 0, 9]");
    }

    void mixWaitsForTheFingerToLiftAndCanBeUndone()
    {
        open(Game::fromTemplate("cube"), kUprightPhone);
        COMPARE_JSON(run(kFingers + QString(R"(
            const cubeOf = (s) => JSON.stringify(s.state.stickers);
            await page.tap('#start');
            const first = cubeOf(await tab.until((s) => s.phase === 'play' && s.tick > 2));
            const mix = await middleOf('#KeyS', 0);
            await touch('touchStart', mix);
            await touch('touchMove', { ...mix, y: mix.y - 90 });
            await touch('touchEnd');
            const { tick } = await tab.snapshot();
            const isKept = cubeOf(await tab.until((s) => s.tick > tick + 3)) === first;
            await page.tap('#KeyS');
            await tab.until((s) => s.state.beforeMixes?.length === 1);
            await page.tap('#KeyU');
            return [isKept, cubeOf(await tab.until((s) => s.state.beforeMixes.length === 0)) === first];)")),
                     "[true, true]");
    }

    void resumeTakesATapWhileTheOtherThumbIsDown()
    {
        open(Yard(), kPhone);
        COMPARE_JSON(run(kFingers + QString(R"(
            await page.tap('#start');
            await page.waitForSelector('#stick');
            const thumb = await middleOf('#stick', 0);
            await touch('touchStart', thumb);
            for (const button of ['#pause', '#resume']) {
                await page.waitForSelector(button);
                const finger = await middleOf(button, 1);
                await touch('touchStart', thumb, finger);
                await touch('touchEnd', finger);
            }
            const cards = await page.locator('#card').count();
            await touch('touchEnd');
            return cards;)")),
                     "0");
    }

    void whateverAFingerPressesIsLargeEnough()
    {
        open(Game::fromTemplate("dice"), kUprightPhone);
        COMPARE_JSON(run(R"(
            const small = [];
            for (const next of ['#looks', '#back', '#start', '#pause', '#resume']) {
                await page.waitForSelector(next);
                small.push(...await page.$$eval('.Button, input', (all) =>
                    all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.id)));
                await page.tap(next);
            }
            return small;)"),
                     "[]");
    }

    void inAFrameItWaitsForAClickTurnsByADragAndPausesAtAClickOutside()
    {
        Game game = Game::fromTemplate("blocks").patch(Json::parse(R"({"meta": {"options": {"size": {}}}})"));
        const QByteArray inner = QString(writeWebPage(game.project)).toHtmlEscaped().toUtf8();
        QCOMPARE(
            m_browser->open("<input id=start autofocus><br><iframe width=500 height=340 sandbox=allow-scripts srcdoc='"
                            + QByteArray(inner).replace('\'', "&#39;") + "'></iframe>"),
            Json());
        COMPARE_JSON(run(R"(
            await page.focus('#start');
            const frame = page.frames()[1];
            await frame.waitForSelector('#start');
            await page.keyboard.type('mine');
            await frame.click('#start');
            const hint = await frame.textContent('#hint');
            const facing = async () => (await frame.evaluate('tsumiki.snapshot()')).entities[0].facing;
            const before = await facing();
            await page.mouse.move(300, 200);
            await page.mouse.down();
            await page.mouse.move(200, 200);
            await page.mouse.up();
            while (await facing() === before);
            const turned = (await facing() - before + 360) % 360;
            await page.click('#start');
            return [await page.inputValue('#start'), hint, turned, await frame.textContent('h1')];)"),
                     R"(["mine", "Click or drag to look around", 30, "Paused"])");
    }

    /// The frame is of another origin and may store nothing, in a page that is long enough to scroll.
    void onAGameSiteItTakesItsKeysAndKeepsASaveForTheVisit()
    {
        const Yard game(R"([{"kind": "post", "x": 1000, "events": [{"on": "talk", "do":
            [{"add": "n", "value": 4}, {"save": true}, {"lose": true}]}]}])");
        const auto files
            = packGame(game.project, Target::Site, ExportCheck(game.project)).and_then([](const auto& zip) {
                  return readZip(zip, [](const auto&) { return Result<>(); });
              });
        VERIFY_OK(files);
        const QTemporaryDir upload;
        const QString index = upload.filePath("index.html");
        VERIFY_OK(writeFile(index, files->at("index.html")));
        QCOMPARE(m_browser->open("<body style='height: 3000px'><h1 id=start>A site</h1><iframe width=500 height=300 "
                                 "scrolling=no allowfullscreen sandbox='allow-scripts allow-pointer-lock' src='"
                                 + QUrl::fromLocalFile(index).toEncoded() + "'></iframe>"),
                 Json());
        COMPARE_JSON(run(R"(
            const frame = page.frames()[1];
            tab.page = frame;
            const play = (button) => frame.click(button).then(() => tab.until((s) => s.phase === 'play' && s.tick > 2));
            const storage = await frame.evaluate('localStorage').then(() => 'allowed', () => 'refused');
            await play('#start');
            await page.keyboard.press('KeyE');
            const { vars, entities } = await play('#continue');
            await page.evaluate('scrollTo(0, 0)');
            const hero = (s) => s.entities.find((e) => e.role);
            await page.keyboard.down('ArrowDown');
            await tab.until((s) => hero(s).z !== hero({ entities }).z);
            await page.keyboard.up('ArrowDown');
            await page.keyboard.press('Space');
            await page.keyboard.press('PageDown');
            await tab.until((s) => s.tick > 45);
            return [storage, vars, await page.evaluate('scrollY'), tab.errors];)"),
                     R"(["refused", {"n": 4}, 0, []])");
    }

    void theEnterThatConfirmsANameStartsNothing()
    {
        open(Game(R"({"meta": {"seats": 2}})"));
        COMPARE_JSON(run(R"(
            const enter = async (keyCode) => {
                await page.dispatchEvent('#name', 'keydown', { code: 'Enter', keyCode });
                return page.locator('#start').count();
            };
            await page.focus('#name');
            return [await enter(229), await enter(13)];)"),
                     "[1, 0]");
    }

    void takingHoldOfTheMouseTurnsNothing()
    {
        const Service windowManager("openbox", {});
        open(Game(R"({"meta": {"camera": "first-person"}, "kinds": {"hero": {"body": "walker"}}})").rules(R"(
            export function init(g) { g.spawn('hero', { role: 'player1' }); }
            export function tick(g) {
                const { x, z } = g.input().pointer.ray.direction;
                g.state = Math.round((Math.atan2(Math.abs(x), z) * 180) / Math.PI);
            })"));
        const auto nudge = [] { QProcess::execute("xdotool", {"mousemove_relative", "8", "0", "sleep", "0.1"}); };
        nudge();
        const Json before = run(R"(
            await page.bringToFront();
            await page.keyboard.press('Enter');
            await page.waitForFunction(() => document.pointerLockElement);
            return (await tab.until((s) => s.phase === 'play' && s.tick > 10)).state;)");
        QCOMPARE(before, 0);
        Json after;
        QVERIFY(eventually([&] {
            nudge();
            after = run("return (await tab.until(() => true)).state");
            return after != before;
        }));
        QVERIFY2(after < 15, after.dump().c_str());
    }

    /// Only a key from the window system reaches the browser's own handling of Esc.
    void escapeFreesTheMouseAndAClickTakesItBack()
    {
        const Service windowManager("openbox", {});
        open(Game::fromTemplate("blocks"), "{viewport: null}");
        const auto xdotool = [](const QString& line) { QCOMPARE(QProcess::execute("xdotool", line.split(' ')), 0); };
        const auto clickOn = [&](const QString& selector) {
            Json at = run(fill(R"(await page.bringToFront(); return page.$eval('%1', (it) => {
                const { x, y, width, height } = it.getBoundingClientRect();
                return [screenX + (outerWidth - innerWidth) / 2 + x + width / 2, screenY + outerHeight - innerHeight + y + height / 2];
            });)",
                               selector));
            xdotool(fill("mousemove %1 %2 click 1", at[0].get<int>(), at[1].get<int>()));
        };
        const auto waitFor
            = [&](const QString& state) { return run(fill("await page.waitForFunction(() => %1)", state)); };
        clickOn("#start");
        QCOMPARE(waitFor("document.pointerLockElement"), Json());
        xdotool("key Escape");
        QCOMPARE(waitFor("!document.pointerLockElement && document.querySelector('#resume')"), Json());
        xdotool("key Escape");
        QCOMPARE(waitFor("!document.querySelector('#resume') && (document.pointerLockElement || window.hint)"), Json());
        QTRY_VERIFY_WITH_TIMEOUT(
            (clickOn("canvas"), run("return page.evaluate('!!document.pointerLockElement')") == true), 30'000);
        QCOMPARE(waitFor("!window.hint && !document.querySelector('#resume')"), Json());
    }
};

TSUMIKI_TEST(PageInputTest)
#include "PageInputTest.moc"
