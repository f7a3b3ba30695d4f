#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Games that cannot run are not passed, and commands change nothing that they cannot read.
class RefusalsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_work;

    void make(const Game& game)
    {
        m_work = std::make_unique<QTemporaryDir>();
        VERIFY_OK(createProject(m_work->filePath("game"), game.project));
    }
    Outcome run(const QString& words) const { return runProgram("tsumiki " + words, m_work->path()); }
    void put(const QString& path, const QByteArray& bytes) const
    {
        VERIFY_OK(writeFile(m_work->filePath(path), bytes));
    }

    void verifyRefused(const QString& reason) const
    {
        const Outcome checked = run("check game");
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.output, reason);
        const Outcome exported = run("export game -o out");
        QCOMPARE(exported.status, 1);
        VERIFY_CONTAINS(exported.messages, reason);
        QVERIFY(!QFile::exists(m_work->filePath("out")));
    }

private Q_SLOTS:
    void aScriptThatCannotLoadIsRefused()
    {
        make(Game().rules("\nexport function tick( {"));
        verifyRefused("game.js:2: SyntaxError");
        make(Game().rules("").visual("import 'three';"));
        verifyRefused("visual.js:1: import is not available");
    }

    void aDoorToNowhereIsRefused()
    {
        make(Game("{\"kinds\": {\"door\": {\"touch\": {\"result\": \"map\"}}}}").map("0"));
        verifyRefused("Every door: “Go to");
        VERIFY_CONTAINS(run("check game --json").output, R"("path":"kinds.door.events.0.do.1")");
    }

    void anErrorInTheFirstSecondsIsAWarning()
    {
        make(Game().rules("export function tick(g) { if (g.tick === 60) oops; }"));
        Outcome outcome = run("export game -o out");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.messages, "Warning: In the game's first 5 seconds: game.js:1: ReferenceError");
        make(Game().visual("export function update() { oops; }"));
        VERIFY_CONTAINS(run("export game -o out").messages, "visual.js:1: ReferenceError");
        make(Game::fromTemplate("dice"));
        outcome = run("export game -o out");
        QVERIFY2(outcome.status == 0 && !outcome.messages.contains("Warning"), qPrintable(outcome.messages));
    }

    void aNewNameMustSuitWindows()
    {
        const Game game = Game().map("0");
        make(game);
        put("in.csv", "1,2");
        VERIFY_CONTAINS(run("map import game in.csv --name con").messages, "Windows keeps the name");
        VERIFY_CONTAINS(run("map import game in.csv --name a:b").messages, "cannot be a file's name on Windows");
        VERIFY_CONTAINS(run("map import game in.csv --name Main").messages, "differ only in letter case");
        QVERIFY(loadProject(m_work->filePath("game")) == game.project);
    }

    void anOldNameThatWindowsForbidsIsOnlyWarnedOf()
    {
        SKIP_ON_WINDOWS("a disk that can hold such names");
        make(Game().map("0").map("3", "[]", "Why?"));
        put("in.csv", "1,2");
        QCOMPARE(run("map import game in.csv --name Why?").status, 0);
        const Outcome exported = run("export game -o out");
        QCOMPARE(exported.status, 0);
        VERIFY_CONTAINS(exported.messages, "Warning: maps/Why?.json");

        put("aux.wav", Game::fromTemplate("village").project.assets().at("coin.wav"));
        QCOMPARE(run("import game aux.wav").status, 1);
        QCOMPARE(run("import game aux.wav --fit").status, 0);
        QVERIFY(QFile::exists(m_work->filePath("game/assets/aux_.wav")));
    }

    void aBrokenMapIsNamedAndNotWrittenOver()
    {
        make(Game().map("0").map("3", "[]", "peak"));
        put("game/maps/main.json", "<<<<<<< HEAD");
        put("in.csv", "1,2");
        verifyRefused("maps/main.json: line 1");
        QCOMPARE(run("map import game in.csv").status, 1);
        QCOMPARE(run("map import game in.csv --name main").status, 1);
        QCOMPARE(run("map import game in.csv --name cave").status, 0);
        QCOMPARE(*readFile(m_work->filePath("game/maps/main.json"), 99), "<<<<<<< HEAD");
        QCOMPARE(ProjectFolder::open(m_work->filePath("game"))->project().maps.at("peak").heights(), heightsFrom("3"));
    }

    void aScriptInShiftJisRunsRightAndIsNamed()
    {
        // The second character ends in the byte of a backslash.
        make(Game().rules("export function init(g) { g.state.said = '\x97\x45\x95\x5c'; }"));
        QCOMPARE(Json::parse(run("simulate game --ticks 1 --json").output)["state"]["said"], "勇表");
        VERIFY_CONTAINS(run("export game -o out").messages, "game.js: its encoding is not UTF-8");
    }

    void importingHeightsSaysWhatItPassedOver()
    {
        make(Game());
        put("in.csv", "Stage\n,No.,A,B\n,1,-1,2\n,,,\n,2,3,4\n");
        const QString messages = run("map import game in.csv").messages;
        for (const char* note : {"Row 1 was passed over", "No., A, B", "at the left: 1", "Empty rows passed over: 1",
                                 "Column 1 was passed over", "empty cell"})
            VERIFY_CONTAINS(messages, note);
        QCOMPARE(run("map export game").output, "0,2\n3,4\n");
    }
};

TSUMIKI_TEST(RefusalsTest)
#include "RefusalsTest.moc"
