#include "editor/exporting/Export.h"
#include "editor/importing/Import.h"
#include "graphics/scenery/Patterns.h"
#include "importers/check/Inspection.h"
#include "media/SoundFile.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Programs.h"
#include "tests/support/Shopping.h"
#include "tests/support/Story.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"
#include "web/WebPage.h"

using namespace tsumiki;

#define VERIFY_FEW_STRAYS(count)                                                                                       \
    do {                                                                                                               \
        const int strays = (count);                                                                                    \
        QVERIFY2(strays <= Browser::kUsualStrays, qPrintable(fill("%1 pixels differ", strays)));                       \
        COMPARE_JSON(m_browser->run("return [tab.errors, tab.requests.slice(1)]"), "[[], []]");                        \
    } while (false)

/// What must be the same on the desktop and in every browser. It runs once for each, under the name at its end.
class BrowsersTest : public QObject {
    Q_OBJECT

    QString m_engine;
    std::unique_ptr<Browser> m_browser;

    void open(const Game& game) { QCOMPARE(m_browser->open(writeWebPage(game.project)), Json()); }
    QString fault() { return m_browser->text("return page.textContent('#screenFault #detail')"); }

    /// `script` runs before any of the page's own.
    static QByteArray pageAfter(const QByteArray& script, const Game& game = Game::fromTemplate("village"))
    {
        return writeWebPage(game.project).replace("<body>", "<body><script>" + script + "</script>");
    }

public:
    explicit BrowsersTest(QString engine) : m_engine(std::move(engine)) {}

private Q_SLOTS:
    void initTestCase() { m_browser = std::make_unique<Browser>(m_engine); }
    void cleanupTestCase() { m_browser.reset(); }

    void aTemplatePlaysAndLooksAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"adventure", "blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"})
            QTest::newRow(name) << name;
    }

    void aTemplatePlaysAndLooksAsOnTheDesktop()
    {
        QFETCH(QString, name);
        const Game game = Game::fromTemplate(name);
        const Replay input = playThrough(name);
        open(game);
        VERIFY_FEW_STRAYS(m_browser->strayPixels(game.project, input, std::min(input.length() / 2, 200)));
        Json end = Match(game.project, input).run(10'000);
        Json inPage = m_browser->replay(input, 10'000);
        QVERIFY2(inPage.is_object(), toBytes(inPage));
        COMPARE_JSON(inPage["phase"], "\"over\"");
        QCOMPARE(inPage["hash"], end["hash"]);
    }

    void aStoryHasTheSameHashAsNatively()
    {
        open(storyGame());
        Json inPage = m_browser->replay(storyInput(), 400);
        QVERIFY2(inPage.is_object(), toBytes(inPage));
        COMPARE_JSON(inPage["winner"], "\"player1\"");
        QCOMPARE(inPage["hash"], storyHash());
    }

    void shoppingSavingAndContinuingHaveTheSameHashesAsNatively()
    {
        open(shoppingGame());
        for (const Sitting& sitting : shoppingSittings()) {
            Json inPage = m_browser->replay(sitting.input, sitting.ticks);
            QVERIFY2(inPage.is_object(), toBytes(inPage));
            QCOMPARE(inPage["hash"], sitting.hash);
        }
    }

    void realCharactersIdleAndWalkAsOnTheDesktop()
    {
        if (corpusPath("characters").isEmpty())
            QSKIP("The corpus of real files is not here.");
        Game game(R"({"meta": {"countdown": 0}})");
        QStringList kinds;
        for (const CorpusRow& row : corpusTable("characters")) {
            ImportProgress progress;
            const QString folder = corpusPath("characters/" + row["file"].section('/', 0, 0));
            const ImportedFile model = planImport({}, {folder}, true, progress).at(0);
            kinds << model.name;
            game.file(kAssetFolder + model.name, model.bytes).project.settings.kinds[model.name]
                = {.body = core::Body::Walker, .appearance = {.model = model.name}};
        }
        game.rules("export function init(g) { " + toBytes(kinds) + R"(.forEach((kind, i) => {
            g.spawn(kind, { x: 1500 * i - 4000, z: 4000 }); g.spawn(kind, { x: 1500 * i - 4000, vz: 60 }); }); })");
        open(game);
        VERIFY_FEW_STRAYS(m_browser->strayPixels(game.project, {}, 10));
    }

    void aPaintedWorldPlaysAndLooksAsOnTheDesktop_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::newRow("fixed") << "fixed";
        QTest::newRow("top") << "top";
    }

    void aPaintedWorldPlaysAndLooksAsOnTheDesktop()
    {
        QFETCH(QString, camera);
        Game game(
            R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "capsule"}},
            "house": {"solid": true, "appearance": {"shape": "box", "color": "#aa4433", "size": [2000, 2500, 2000]}}}})");
        // From the top, one texel of a shadow is several pixels wide, and renderers round its edge differently.
        game.patch({{"meta", {{"camera", camera}, {"light", {{"shadows", camera != "top"}}}}}})
            .project.settings.materials
            = standardMaterials();
        game.tileset("town", sheetOfColours({"yellow", "transparent", "transparent", "purple"}, 8, 2), 16)
            .map(
                "2,2,2,0,2,2,2,2\n2,2,2,0,2,2,2,2\n2,2,2,0,2,2,2,2\n1,1,1,0,1,1,1,1\n0,0,0,0,0,0,0,0",
                R"([{"kind": "hero", "x": -3500, "z": -1000, "role": "player1"}, {"kind": "house", "x": 2500, "z": -1000}])")
            .paint("1,1,1,7,1,1,1,1\n3,3,3,7,3,3,3,1\n1,12,1,7,5,5,4,4\n1,12,1,7,8,11,10,2\n1,3,9,9,9,7,7,6")
            .floor("0,0,0,0,0,0,0,0\n0,0,0,1,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0",
                   "0,0,0,0,0,0,0,0\n0,0,0,2,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0")
            .tiles(heightsFrom("1,0,0,0,0,0,0,0\n0,0,0,0,1,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,1"),
                   "town", true);
        const Replay east = *readReplay(R"({"tick": 0, "down": ["KeyD"]})");
        open(game);
        VERIFY_FEW_STRAYS(m_browser->strayPixels(game.project, east, 60));
        Json end = m_browser->replay(east, 60);
        COMPARE_JSON((Json{end["entities"][0]["x"], end["entities"][0]["y"]}), "[1200, 2000]");
    }

    void aRecordingOfMusicHasNoGap()
    {
        // An intro of one second, and then a loop of two.
        const Game game = Game(R"({"meta": {"music": "a.ogg"}})").file("assets/a.ogg", loopingSong(44'000, 88'000));
        const QByteArray listener = *readFile(TSUMIKI_SOURCE_DIR "/tests/web/listener.js", 1 << 20);
        QCOMPARE(m_browser->open(pageAfter(listener, game)), Json());
        Json heard = m_browser->run("await page.click('#start'); return page.evaluate('listen(2.5, 441)')");
        QVERIFY2(heard.is_object() && heard["peak"] > 0.1 && heard["quietest"] > 0.85 && heard["worstBreak"] <= 0.06,
                 toBytes(heard));
    }

    void aGamepadPlaysVillageFromItsStartScreenToItsResult()
    {
        const Game village = Game::fromTemplate("village").patch({{"meta", {{"lives", 99}}}});
        QCOMPARE(m_browser->open(writeWebPage(village.project).replace("<body>", R"(<body><script>
            // A pad's button gets a page no hold of the mouse. The driver's calls would, and the real pointer could turn the view.
            Element.prototype.requestPointerLock = () => Promise.reject();
            window.pad = { index: 1, axes: [0, 0, 0, 0], buttons: [{ pressed: true }] };
            navigator.getGamepads = () => [null, window.isPlugged ? pad : null];</script>)")),
                 Json());
        QCOMPARE(m_browser->run(R"(
            await page.evaluate('window.isPlugged = true');
            await tab.until(({ phase, tick }) => phase === 'play' && tick > 0);
            await page.evaluate('pad.buttons[0].pressed = false');
            const { tick: then } = await tab.snapshot();
            await tab.until(({ tick }) => tick > then + 5);
            await page.evaluate('pad.buttons[0].pressed = true, pad.axes[1] = -0.73');
            await tab.until(({ phase }) => phase === 'over');
            await page.waitForSelector('#again');
            return page.textContent('h1'))"),
                 "Clear!");
    }

    void aMissingHeroIsNoticed()
    {
        const QString name = "dodge3d";
        open(Game::fromTemplate(name).patch(Json::parse(R"({"kinds": {"hero": {"appearance": {"size": 1}}}})")));
        QVERIFY(m_browser->strayPixels(Game::fromTemplate(name).project, {}, 1) > 3 * Browser::kUsualStrays);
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
        VERIFY_FEW_STRAYS(m_browser->strayPixels(game.project, {}, 1));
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
        VERIFY_FEW_STRAYS(m_browser->strayPixels(game.project, {}, 10));
    }

    void whatTheLanguageLeavesOpenComesOutTheSame()
    {
        const Game game = Game().rules(*readFile(TSUMIKI_SOURCE_DIR "/tests/web/probe.js", 1 << 20));
        Json expected = simulate(game, 1);
        COMPARE_JSON(expected["state"]["byBoolean"], "[1, 2, 3, null]");
        COMPARE_JSON(expected["state"]["local"], R"(["1,234,567.5", "10,000,0.123", "1,000,000,000"])");
        COMPARE_JSON(
            expected["state"]["radices"][2],
            R"(["-11111111.1", "-100110.11111111111111111111111111111", "-513.33333333333333333", "-ff.8", "-73.i"])");

        qputenv("LC_ALL", "sv_SE.UTF-8");
        QCOMPARE(simulate(game, 1)["hash"], expected["hash"]);
        qputenv("LC_ALL", "C.UTF-8");
        QCOMPARE(m_browser->open(writeWebPage(game.project), "{viewport: {width: 640, height: 400}, locale: 'tr-TR'}"),
                 Json());
        Json inPage = m_browser->replay({}, 1);
        for (const auto& part : expected["state"].items())
            QCOMPARE(inPage["state"][part.key()], part.value());
        QCOMPARE(inPage["hash"], expected["hash"]);
    }

    void deepRecursionAndAnUncaughtPromiseAreNamed()
    {
        const std::map<QByteArray, QString> faults{
            {"const dive = (depth) => dive(depth + 1) + 1; dive(0);", "game.js:2: The recursion is too deep"},
            {"const dive = (depth) => depth && dive(depth - 1) + 1; dive(2000); (async () => { await 0; null.x; })();",
             "game.js:2: TypeError"}};
        for (const auto& [body, words] : faults) {
            open(Game().rules("export function tick(g) { if (g.tick < 70) return;\n" + body + '}'));
            QCOMPARE(m_browser->run("await page.click('#start')"), Json());
            // WebKit's stack does not say where evaluated code is from.
            VERIFY_CONTAINS(fault(), m_engine == "WebKit" ? words.section(' ', 1) : words);
        }
    }

    void aShaderThatFailsBringsUpTheCard()
    {
        QCOMPARE(m_browser->open(pageAfter(R"(
            const { shaderSource } = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.shaderSource = function (shader, text) { shaderSource.call(this, shader, text + '?'); };)")),
                 Json());
        VERIFY_CONTAINS(fault(), "This browser cannot draw the game");
    }

    void aLargeGamePlaysThroughFromItsSiteOverASlowAndFailingServer()
    {
        const Game game
            = largeGame({.maps = 6, .side = 20, .lines = 60, .variables = 9, .assets = 42, .assetBytes = 1 << 20});
        m_browser->serveSite(must(packGame(game.project, Target::Site, ExportCheck(game.project))));
        m_browser->run(R"(
            let count = 0;
            tab.site.delay = 50;
            tab.site.answerFor = (_, tries) => tries > 1 ? 'whole' : ['error', 'dropped', 'short', 'wrong'][count++ % 4];)");
        QCOMPARE(m_browser->openSite(), Json());
        const Replay input = must(readReplay(R"({"tick": 0, "down": ["KeyW"]}
            {"tick": 50, "up": ["KeyW"]}
            {"tick": 80, "down": ["KeyW"]})"));
        // It rests after the third door, until that has faded in.
        const int strays = m_browser->strayPixels(game.project, input, 79);
        QVERIFY2(strays <= Browser::kUsualStrays, qPrintable(fill("%1 pixels differ", strays)));
        const Json end = Match(game.project, input).run(1000);
        QCOMPARE(end["winner"], "player1");
        QCOMPARE(m_browser->replay(input, 1000)["hash"], end["hash"]);
        QCOMPARE(m_browser->text("return page.textContent('#notice')"), "");
    }

    void anOldBrowserIsToldSo()
    {
        QCOMPARE(m_browser->open(pageAfter("delete window.DecompressionStream;")), Json());
        const QString shown = m_browser->text("return page.evaluate('document.body.innerText')");
        QVERIFY2(shown.contains("too old") && shown.contains("ブラウザー") && !shown.contains("damaged"),
                 qPrintable(shown));
    }

    void everySoundThatAProjectMayHoldIsDecoded()
    {
        Game game;
        for (const int format :
             std::initializer_list<int>{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                        SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE, SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM}) {
            const QString name = fill("%1.wav", format);
            game.file(kAssetFolder + name, toneOf(SF_FORMAT_WAV | format, 1, 22'050));
            game.project.settings.meta.sounds[name] = name;
        }
        QCOMPARE(m_browser->open(*packGame(game.project, Target::Web, ExportCheck(game.project, {}))), Json());
        QCOMPARE(m_browser->text("return page.textContent('#notice')"), "");
    }
};

TSUMIKI_TEST_AS(ChromiumTest, BrowsersTest("Chromium"))
TSUMIKI_TEST_AS(FirefoxTest, BrowsersTest("Firefox"))
TSUMIKI_TEST_AS(WebKitTest, BrowsersTest("WebKit"))
#include "BrowsersTest.moc"
