#include "project/storage/ProjectFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Saved games and records in each real browser, with every game on one origin as on a game site.
class PageSavesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_site;

    static constexpr auto kHelpers = R"(
        const visit = async (name) => { await page.goto(`${tab.origin}/${name}.html`); await page.waitForSelector('#start'); };
        const has = (selector) => page.evaluate((wanted) => Boolean(document.querySelector(wanted)), selector);
        const play = async (button, holds = () => true) => { await page.click(button); return tab.until((s) => s.phase === 'play' && holds(s)); };
    )";

    /// It saves in the middle of an event, and then waits at a message for as long as the test likes.
    static Game savingGame(const QString& id, int gold)
    {
        Yard game(R"([{"id": "gate", "kind": "wall", "x": 3000}])");
        game.mapEvents(fill(R"([{"on": "start", "do": [{"add": "gold", "value": %1}, {"save": true}, {"say": "Wait"},
                                                        {"remove": "gate"}]}])",
                            gold)
                           .toUtf8());
        return game.patch({{"title", "My game"}, {"id", id}})
            .rules(
                fill("export function init(g) { g.vars.best = g.saved.best ?? 0; g.saved.best = %1; }", gold).toUtf8());
    }

    void publish(const QString& name, const Project& project) const
    {
        VERIFY_OK(writeFile(m_site.filePath(name + ".html"), writeWebPage(project)));
    }

    static Json run(Browser& browser, const QString& code) { return browser.run(kHelpers + code); }

    /// Each of these leaves the next a browser in the state that it needs.
    static void checkSavingAndContinuing(Browser& browser)
    {
        COMPARE_JSON(run(browser, R"(
            await visit('first');
            const seen = [await has('#continue')];
            await play('#start', (s) => s.dialogue);
            seen.push(await page.textContent('#label2'));
            await visit('first');
            await page.click('#start');
            await page.waitForSelector('#startOver');
            await page.click('#back');
            const { vars, dialogue } = await play('#continue');
            await page.click('#message:has(#more)');
            await tab.until((s) => s.entities.length === 1);
            return [...seen, vars, dialogue.text];)"),
                     R"([false, "Saved", {"best": 5, "gold": 5}, "Wait"])");
    }

    static void checkTwoGamesOfOneTitle(Browser& browser)
    {
        COMPARE_JSON(run(browser, R"(
            await visit('second');
            const seen = [await has('#continue'), (await play('#start', (s) => s.dialogue)).vars];
            await page.waitForSelector('#label2');
            await visit('first');
            return [...seen, (await play('#continue')).vars];)"),
                     R"([false, {"best": 0, "gold": 9}, {"best": 5, "gold": 5}])");
    }

    static void checkASaveAsAFile(Browser& browser)
    {
        // The browsers' own dialogs are out of a driver's reach, so the file is caught on its way to them.
        COMPARE_JSON(run(browser, R"(
            await visit('first');
            await page.evaluate(() => {
                URL.createObjectURL = (blob) => (window.kept = blob, '#');
                HTMLAnchorElement.prototype.click = function () { window.keptAs = this.download; };
            });
            await page.click('#savedGames');
            await page.click('#keepSaveFile');
            const [name, text] = await page.evaluate(async () => [window.keptAs, await window.kept.text()]);
            await page.evaluate(() => localStorage.clear());
            const load = async (game) => {
                await visit(game);
                await page.click('#savedGames');
                await page.evaluate((text) => {
                    const files = new DataTransfer();
                    files.items.add(new File([text], 'a.json'));
                    HTMLInputElement.prototype.click = function () { this.files = files.files; this.dispatchEvent(new Event('change')); };
                }, text);
                const said = () => page.evaluate(() => (document.querySelector('#warning') ?? document.querySelector('#detail')).textContent);
                const before = await said();
                await page.click('#loadSaveFile');
                for (;;) {
                    const outcome = await said();
                    if (outcome !== before) return outcome;
                }
            };
            return [name, await load('second'), await load('first'), (await play('#latestSave')).vars.gold];)"),
                     R"(["My game.save.json", "That saved game is from another game, “My game”.",
                         "It is loaded, as the autosave.", 5])");
    }

    static void checkASlotAndMarks(Browser& browser)
    {
        COMPARE_JSON(run(browser, R"(
            await visit('slots');
            await play('#start', (s) => s.dialogue);
            await page.waitForSelector('#more');
            const seen = await page.evaluate(() => {
                const ruby = document.querySelector('#messageText ruby');
                return [ruby.firstChild.textContent, ruby.lastChild.textContent, getComputedStyle(ruby).color,
                        document.querySelector('#messageText b')];
            });
            await page.keyboard.press('Escape');
            await page.click('#save');
            const before = await page.evaluate(() => tsumiki.snapshot());
            await page.click('#slot10');
            await page.waitForSelector('#slot10Note');
            const after = await page.evaluate(() => tsumiki.snapshot());
            await visit('slots');
            await page.click('#savedGames');
            const width = await page.evaluate(async () => {
                const image = document.querySelector('#slot10Picture img');
                await image.decode();
                return image.naturalWidth;
            });
            return [...seen, before.hash === after.hash, width, (await play('#slot10')).vars.gold];)"),
                     R"json(["漢字", "かんじ", "rgb(255, 136, 0)", null, true, 192, 7])json");
    }

    static void checkWhatTheReleaseStored(Browser& browser)
    {
        const QByteArray storage
            = readFile(TSUMIKI_SOURCE_DIR "/tests/released/format-2/everything-page.json", 1 << 20).value_or("");
        COMPARE_JSON(run(browser, "const stored = " + storage + R"(;
            await page.evaluate((all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)), stored);
            await visit('everything');
            const { vars } = await play('#continue');
            return [vars.gold, vars.best, vars.speed];)"),
                     "[5, 42, 3]");
    }

private Q_SLOTS:
    void initTestCase()
    {
        publish("first", savingGame("game:first", 5).project);
        publish("second", savingGame("game:second", 9).project);
        Yard talking("[]");
        talking.mapEvents(R"([{"on": "start", "do": [{"add": "gold", "value": 7},
                                                   {"say": "<b>A</b>{color:#ff8800}漢字《かんじ》"}]}])");
        publish("slots", talking.patch({{"id", "game:slots"}, {"meta", {{"saving", "anywhere"}}}}).project);
        Result<Project> released = loadGame(TSUMIKI_SOURCE_DIR "/tests/released/format-2/everything.tsumiki");
        VERIFY_OK(released);
        released->files[kRulesFile]
            += "export function init(g) { g.vars.best = g.saved.best; g.vars.speed = g.options.speed; }";
        publish("everything", *released);
    }

    void aPlayerKeepsTheirGames_data()
    {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"Chromium", "Firefox", "WebKit"})
            QTest::newRow(engine) << engine;
    }

    void aPlayerKeepsTheirGames()
    {
        QFETCH(QString, engine);
        Browser browser(engine);
        QCOMPARE(browser.open("<p id=start>A site</p>"), Json());
        QCOMPARE(browser.run(fill("tab.origin = await tab.serve('%1');", m_site.path())), Json());
        for (const auto check : {checkSavingAndContinuing, checkTwoGamesOfOneTitle, checkASaveAsAFile,
                                 checkASlotAndMarks, checkWhatTheReleaseStored}) {
            if (!QTest::currentTestFailed())
                check(browser);
        }
    }
};

TSUMIKI_TEST(PageSavesTest)
#include "PageSavesTest.moc"
