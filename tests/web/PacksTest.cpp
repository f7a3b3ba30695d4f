#include "editor/exporting/Export.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowsExe.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// How a large game's page loads by map, in Chromium.
class PacksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;
    Game m_game = largeGame({.maps = 5, .side = 16, .lines = 50, .assets = 35, .assetBytes = 1 << 20});
    QByteArray m_zip;

    /// `packOf` gives the path of the pack with that asset, and `go` jumps to a map as an event does.
    Json run(const QString& code)
    {
        return m_browser->run(R"(
            const packOf = (asset) => page.evaluate((name) => {
                const { parts, packs } = JSON.parse(document.getElementById('manifest').textContent);
                return packs.find((pack) => pack.parts.some((part) => parts[part][0] === name)).path;
            }, `assets/${asset}`);
            const isAsked = async (asset) => tab.site.asked.includes(await packOf(asset));
            const start = (button = '#start') => page.click(button).then(() => tab.until((s) => s.phase === 'play'));
            const go = (number) => page.keyboard.press(`Digit${number}`);
            const arrival = (number) => tab.until((s) => s.vars.at === number);
            const isShown = () => page.waitForFunction(() => document.querySelector('#picture1 img')?.naturalWidth > 0);
            )" + code);
    }

private Q_SLOTS:
    void initTestCase()
    {
        // A digit leads straight to that map, whose door is not among any map's own.
        Json events = Json::parse(R"([{"on": "press", "key": "KeyK", "do": [{"save": true}]}])");
        for (int number = 1; number < 5; ++number) {
            const Json actions{{{"go", largeGameMap(number)}, {"at", "middle"}}, {{"set", "at"}, {"value", number}}};
            events.push_back({{"on", "press"}, {"key", fill("Digit%1", number)}, {"do", actions}});
        }
        m_game.patch({{"events", events}, {"meta", {{"camera", "diorama"}}}});
        m_game.project.maps[largeGameMap(1)].setEvents(
            Json::parse(R"([{"on": "start", "do": [{"picture": "face-1-0.png", "size": 20}]}])"));
        m_zip = must(packGame(m_game.project, Target::Site, ExportCheck(m_game.project)));
        m_browser = std::make_unique<Browser>();
    }

    void cleanupTestCase() { m_browser.reset(); }

    void onlyThePresentMapAndItsNeighboursAreFetchedAndOnlyTwoAreHeld()
    {
        m_browser->serveSite(m_zip);
        QCOMPARE(m_browser->openSite(), Json());
        COMPARE_JSON(run(R"(
            await page.evaluate(() => {
                const { createObjectURL, revokeObjectURL } = URL;
                window.held = new Set();
                URL.createObjectURL = (blob) => [createObjectURL(blob)].find((address) => held.add(address));
                URL.revokeObjectURL = (address) => (held.delete(address), revokeObjectURL(address));
            });
            await start();
            while (!await isAsked('face-1-0.png')) await tab.snapshot();
            const { tick: began } = await tab.snapshot();
            await tab.until((s) => s.tick > began + 10);
            const seen = [await isAsked('face-2-0.png'), await isAsked('face-4-0.png')];
            for (const number of [2, 3, 4]) {
                await go(number);
                await arrival(number);
            }
            // The door has faded in by then.
            const { tick } = await tab.snapshot();
            await tab.until((s) => s.tick > tick + 20);
            const twice = tab.site.asked.filter((path, index, all) => all.indexOf(path) !== index);
            return [...seen, await page.evaluate('held.size'), twice, tab.errors];)"),
                     "[false, false, 4, [], []]");
        QVERIFY(countPixels(m_browser->screenshot(), largeGameColour(4), 90) > 100);
    }

    void aWindowsGamePlaysFromTheDiskAndKeepsItsSave()
    {
        const WindowsExe exe(must(packGame(m_game.project, Target::Windows, ExportCheck(m_game.project))));
        const QTemporaryDir folder;
        for (const auto& [name, bytes] : exe.page())
            VERIFY_OK(writeFile(folder.filePath(name), bytes));
        QCOMPARE(run(fill("await tab.open('%1', {viewport: {width: 640, height: 400}})",
                          QUrl::fromLocalFile(folder.filePath("index.html")).toEncoded())),
                 Json());
        COMPARE_JSON(run(R"(
            await start();
            await go(1);
            await isShown();
            await page.keyboard.press('KeyK');
            await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('savedgame')));
            await page.reload();
            return [(await start('#continue')).vars.at, tab.errors];)"),
                     "[1, []]");

        const QString pack = run("return packOf('face-3-0.png')").get<QString>();
        QVERIFY(QFile::remove(folder.filePath(pack)));
        VERIFY_CONTAINS(run("await go(3); await page.waitForSelector('#retry'); return page.textContent('#notLoaded')")
                            .get<QString>(),
                        pack + " is missing");
    }

    void aPackThatDoesNotComeIsWaitedForExplainedAndTriedAgain()
    {
        m_browser->serveSite(m_zip);
        QCOMPARE(m_browser->openSite(), Json());
        COMPARE_JSON(run(R"(
            await page.clock.install();
            await page.reload();
            const far = await packOf('face-3-0.png');
            tab.site.answerFor = (path, tries) => path === far ? ['stalled', 'wrong'][tries - 1] ?? 'missing' : 'whole';
            await page.evaluate(() => {
                const { postMessage } = Worker.prototype;
                window.sent = 0;
                Worker.prototype.postMessage = function (...all) { sent++; postMessage.apply(this, all); };
            });
            await start();
            await go(3);
            await page.waitForSelector('#loading');
            const seen = [(await page.textContent('#loading')).slice(0, 8)];
            const sent = await page.evaluate('sent');
            // Longer than a fetch may stall, and than the watchdog allows the rules.
            await page.clock.runFor(9000);
            await page.clock.runFor(4000);
            await page.waitForSelector('#retry');
            seen.push((await page.textContent('#notLoaded')).includes(`The site does not have ${far}`));
            seen.push(await page.evaluate('sent') - sent);
            tab.site.answerFor = () => 'whole';
            await page.keyboard.press('Enter');
            await arrival(3);
            return [...seen, await page.isVisible('#notLoaded'), await page.isVisible('#loading')];)"),
                     R"(["Loading…", true, 0, false, false])");
    }

    void aFirstPackThatDoesNotComeIsTriedAgainToo()
    {
        m_browser->serveSite(m_zip);
        COMPARE_JSON(run(R"(
            tab.site.answerFor = () => 'error';
            let said;
            await tab.open(tab.site.url, { locale: 'en-US' }, async (opened) => {
                await opened.waitForSelector('#retry');
                said = await opened.textContent('#notLoaded');
                tab.site.answerFor = () => 'whole';
                await opened.click('#retry');
            });
            return [said.includes('error 503'), await tab.page.isVisible('#start')];)"),
                     "[true, true]");
    }

    void aSavedGameGoesOnFarAwayWithAPictureOfAnotherMap()
    {
        m_browser->serveSite(m_zip);
        QCOMPARE(m_browser->openSite(), Json());
        COMPARE_JSON(run(R"(
            await start();
            await go(1);
            await isShown();
            await go(4);
            await arrival(4);
            await page.keyboard.press('KeyK');
            await page.waitForSelector('text=Saved');
            await page.reload();
            const { vars } = await start('#continue');
            await isShown();
            return [vars.at, tab.errors];)"),
                     "[4, []]");
    }

    void itReachesOnlyItsPacksAndItsScriptsReachNothing()
    {
        const QByteArray probe = "console.log(['fetch', 'XMLHttpRequest', 'EventSource', 'importScripts', 'Worker', "
                                 "'FontFace', 'caches'].filter((name) => name in globalThis).join() || 'none');"
                                 "export function init(g) { g.loadMap?.('map-1'); }";
        const Project project = largeGame({.maps = 2, .side = 16, .lines = 0}).rules(probe).visual(probe).project;
        m_browser->serveSite(must(packGame(project, Target::Site, ExportCheck(project))));
        QCOMPARE(m_browser->openSite(), Json());
        COMPARE_JSON(run(R"(
            await tab.snapshot();
            await start();
            const fetched = await page.evaluate(() => fetch('ReadMe.txt').then(() => 'allowed', () => 'refused'));
            return [fetched, [...new Set(tab.log)].filter((line) => line.length < 99)];)"),
                     R"(["refused", ["none"]])");
    }

    void fromAFolderItSaysWhatToDo()
    {
        const QUrl page = QUrl::fromLocalFile(m_browser->serveSite(m_zip) + "/index.html");
        VERIFY_CONTAINS(
            m_browser->text(
                fill("await tab.open('%1'); return tab.page.textContent('#screenFault #detail')", page.toEncoded())),
            "Upload its zip to a game site");
    }

    void asOnePageItLoadsByMapAndAsksForNothing()
    {
        QCOMPARE(m_browser->open(writeWebPage(m_game.project)), Json());
        const Replay input = must(readReplay(R"({"tick": 0, "down": ["Digit3"]})"));
        QVERIFY(m_browser->strayPixels(m_game.project, input, 30) <= Browser::kUsualStrays);
        COMPARE_JSON(run("return [(await tab.snapshot()).vars.at, tab.errors, tab.requests.slice(1)]"), "[3, [], []]");
    }
};

TSUMIKI_TEST(PacksTest)
#include "PacksTest.moc"
