#include "desktop/render/StillCamera.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// What scenes show, on the desktop and in a page alike; and typing and skipping in a page.
class PageScenesTest : public QObject {
    Q_OBJECT

    static constexpr auto kUprightPhone = "{viewport: {width: 360, height: 640}, isMobile: true, hasTouch: true}";
    std::unique_ptr<Browser> m_browser;

    static Game gameDoing(const QString& actions, const char* settings = "{}")
    {
        Yard game(R"([{"id": "west", "kind": "slime", "x": -3000}, {"id": "east", "kind": "slime", "x": 3000}])",
                  settings);
        game.mapEvents(fill(R"([{"on": "start", "do": [%1]}])", actions).toUtf8());
        return game.tileset("lime", sheetOfColours({"lime"}, 8), 8).tileset("pink", sheetOfColours({"magenta"}, 8), 8);
    }

    /// The desktop's, and then the page's.
    std::array<QImage, 2> picturesAt(const Game& game, int ticks)
    {
        Match match(game.project, {}, Session::Mode::Play);
        match.frame(ticks, {.size = Browser::kSize});
        const QImage desktop = StillCamera().photograph(match.session, Browser::kSize, {.showsMessage = true});
        m_browser->open(writeWebPage(game.project));
        m_browser->replay({}, ticks);
        return {desktop, m_browser->screenshot()};
    }

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void picturesAndAMessageLieOverAFadedScreen()
    {
        const Game game = gameDoing(R"({"fade": "out", "ticks": 0}, {"picture": "lime", "x": -25, "size": 50},
            {"picture": "pink", "number": 2, "x": 25, "y": -10, "size": 50, "ticks": 20, "wait": false}, {"say": "Zzz"})");
        for (const QImage& picture : picturesAt(game, 10)) {
            COMPARE_COLOUR(picture.pixelColor(320, 160), "black", 2);
            COMPARE_COLOUR(picture.pixelColor(160, 160), "lime", 2);
            COMPARE_COLOUR(picture.pixelColor(480, 70), "#800080", 4);
            COMPARE_COLOUR(picture.pixelColor(480, 215), "black", 2);
            COMPARE_COLOUR(picture.pixelColor(320, 370), "#18214a", 16);
            QVERIFY(std::abs(countPixels(picture, "lime") - 136 * 136) < 700);
        }
    }

    void aTintWashesOverThePicture()
    {
        const QColor plain = picturesAt(gameDoing({}), 2).front().pixelColor(250, 250);
        const QColor washed((plain.red() + 255) / 2, plain.green() / 2, plain.blue() / 2);
        for (const QImage& picture : picturesAt(gameDoing(R"({"tint": "#ff0000", "strength": 100, "ticks": 20})"), 10))
            COMPARE_COLOUR(picture.pixelColor(250, 250), washed, 4);
    }

    void anEmoteIsOverItsThingAndTheCameraPansThere()
    {
        const QColor heart(226, 48, 62);
        const Game game = gameDoing(R"({"emote": "heart", "of": "east", "ticks": 90}, {"emote": "Oh", "of": "west"},
                                       {"wait": 10}, {"camera": "east", "ticks": 40})");
        for (const QImage& picture : picturesAt(game, 9)) {
            QVERIFY(countPixels(picture.copy(340, 0, 300, 400), heart, 12) > 20);
            QVERIFY(countPixels(picture.copy(0, 0, 300, 400), "white") > 40);
        }
        for (const QImage& picture : picturesAt(game, 55))
            QVERIFY(countPixels(picture.copy(295, 0, 50, 200), heart, 12) > 200);
    }

    void countersShowAClockAndAText()
    {
        m_browser->open(
            writeWebPage(gameDoing(R"({"set": "time", "value": 1650}, {"set": "who", "value": "\"<b>Aki\""})",
                                   R"({"meta": {"counters": {"time": {"showsClock": true}, "who": {"hidesAtZero": true},
                                                "spent": {"showsClock": true, "hidesAtZero": true}}}})")
                             .project));
        m_browser->replay({}, 2);
        COMPARE_JSON(m_browser->run("return page.locator('#counters .Text').allTextContents()"),
                     R"(["time 0:55", "who <b>Aki"])");
    }

    void aNameIsTypedWithAnInputMethodAndNoKeyOfItReachesTheGame()
    {
        QCOMPARE(m_browser->open(writeWebPage(gameDoing(R"({"input": "name", "prompt": "Who?"})").project)), Json());
        COMPARE_JSON(m_browser->run(R"(
            const method = await page.context().newCDPSession(page);
            await page.click('#start');
            await page.waitForSelector('#typed:focus');
            await page.keyboard.type('We 1');
            await method.send('Input.imeSetComposition', { text: 'たろう', selectionStart: 3, selectionEnd: 3 });
            await method.send('Input.insertText', { text: '太郎' });
            await page.click('#letter0');
            await page.keyboard.type('d');
            await page.keyboard.press('Enter');
            const { vars, entities } = await tab.until((s) => s.vars.name);
            return [vars.name, entities[0].x, entities[0].z];)"),
                     R"(["We 1太郎Ad", 0, 0])");
    }

    void onAPhoneASceneIsSkippedAndANameIsTapped()
    {
        const Game game
            = gameDoing(R"({"scene": [{"wait": 9000}, {"say": "At last"}]}, {"input": "name", "prompt": "Who?"})");
        QCOMPARE(m_browser->open(writeWebPage(game.project), kUprightPhone), Json());
        QCOMPARE(m_browser->text(R"(
            await page.tap('#start');
            await page.waitForSelector('text=to skip');
            for (const id of ['pause', 'skipScene', 'alphabet3', 'letter1', 'vary', 'letter29', 'done']) await page.tap('#' + id);
            return (await tab.until((s) => s.vars.name)).vars.name;)"),
                 "ガン");
    }

    void aReplayInAPageSkipsAndTypes()
    {
        const Game game = gameDoing(R"({"scene": [{"wait": 200}]}, {"input": "name", "prompt": "Who?"})");
        QCOMPARE(m_browser->open(writeWebPage(game.project)), Json());
        const Replay input = must(readReplay(R"({"tick": 2, "command": {"skip": true}}
                                                {"tick": 6, "command": {"enter": "あき"}})"));
        const Json end = m_browser->replay(input, 9);
        COMPARE_JSON(end["vars"]["name"], R"("あき")");
        QCOMPARE(end["hash"], Match(game.project, input).run(9)["hash"]);
    }

    void aJingleIsPlayedOnceAndTheMusicThenGoesOnBesideTheAmbientSound()
    {
        Game game = gameDoing(R"({"music": "tune.wav"}, {"ambient": "rain.wav"}, {"wait": 15}, {"jingle": "inn.wav"})");
        for (const auto& [name, seconds] : {std::pair("inn", 1), {"rain", 2}, {"tune", 3}})
            game.file(fill("assets/%1.wav", name), wavOf(1000, seconds * 8000, 8000));
        const QByteArray listener = R"(<body><script>
            window.started = [];
            const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function (when, offset) {
                started.push([Math.round(this.buffer.duration), this.loop, offset > 0]);
                start.call(this, when, offset);
            };</script>)";
        QCOMPARE(m_browser->open(writeWebPage(game.project).replace("<body>", listener)), Json());
        COMPARE_JSON(m_browser->run(R"(
            await page.click('#start');
            await page.waitForFunction('started.length >= 4');
            return page.evaluate('started');)"),
                     "[[3, true, false], [2, true, false], [1, false, false], [3, true, true]]");
    }
};

TSUMIKI_TEST(PageScenesTest)
#include "PageScenesTest.moc"
