#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// The real programs, as a user runs them.
class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    Outcome run(const QString& commandLine, bool hasDisplay = false) const
    {
        return runProgram(commandLine, m_folder->path(),
                          hasDisplay ? QProcessEnvironment::systemEnvironment() : withoutDisplay());
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        VERIFY_OK(writeFile(m_folder->filePath(name), bytes));
    }
    QByteArray read(const QString& name) const { return readFile(m_folder->filePath(name), 1 << 24).value_or(""); }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QCOMPARE(run("tsumiki new game").status, 0);
    }

    void aShotIsInTheLanguageThatIsAskedFor()
    {
        const auto shot = [&](const char* title, const QString& options) {
            write("game/project.json",
                  fill(R"({"format": 3, "title": %1, "meta": {"languages": ["en", "ko"]}})", title).toUtf8());
            QFile::remove(m_folder->filePath("a.png"));
            run("tsumiki shot game -o a.png --size 320x200 --screen title " + options, true);
            return QImage::fromData(read("a.png"));
        };
        for (const char* script : {"game/game.js", "game/visual.js"})
            write(script, "");
        const QImage korean = shot(R"({"en": "Hill", "ko": "언덕"})", "--language ko");
        QVERIFY(!korean.isNull() && korean != shot(R"({"en": "Hill", "ko": "Hill"})", "--language ko"));
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png --language fr", true).messages, "Choose one of: en, ko.");
    }

    void sliceDetectsOverridesAndSaves()
    {
        write("勇者 Hero.png", Game::fromTemplate("village").project.assets().at("hero.png"));
        Json layout = Json::parse(run("tsumiki slice \"勇者 Hero.png\" --json").output);
        COMPARE_JSON(layout["frames"][7], R"({"x": 40, "y": 56, "w": 40, "h": 56})");
        COMPARE_JSON((Json{layout["layout"], layout["frameWidth"], layout["frameHeight"], layout["columns"],
                           layout["rows"], layout["margin"], layout["spacing"], layout["colorKey"]}),
                     R"(["grid", 40, 56, 6, 4, 0, 0, null])");
        const Outcome wide = run("tsumiki slice \"勇者 Hero.png\" --cell 100x56 --json");
        QCOMPARE(Json::parse(wide.output)["columns"], 2);
        VERIFY_CONTAINS(wide.messages, "lie in no frame");
        QCOMPARE(run("tsumiki slice \"勇者 Hero.png\" --preset lpc --into game").status, 1);
        QCOMPARE(run("tsumiki slice \"勇者 Hero.png\" --cell 0x9").status, 2);
        QCOMPARE(run("tsumiki slice \"勇者 Hero.png\" --into game").status, 0);
        QVERIFY(read("game/sprites/hero.json").contains("wolf8") && !read("game/assets/hero.png").isEmpty());
        QCOMPARE(run("tsumiki check game").status, 0);
    }

    void newRefusesAFolderInUse()
    {
        const Outcome again = run("tsumiki new game --template blank");
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.messages, "already exists");
        QVERIFY(read("game/game.js").contains("breakBlock"));
    }

    void wrongUsageExitsWithTwo()
    {
        for (const QString words : {"new", "new x --template nope", "map", "simulate game", "simulate game --ticks -1",
                                    "shot game -o a.png --size 0x5", "export game", "--nope"})
            QCOMPARE(run("tsumiki " + words).status, 2);
        QCOMPARE(run("tsumiki-player").status, 2);
        QCOMPARE(run("tsumiki --help").status, 0);
    }

    void mapsGoInAndOutAsTheSameText()
    {
        write("in.js",
              "\xef\xbb\xbf"
              "const map = [[0, 1], [2, 0]];");
        QCOMPARE(run("tsumiki map import game in.js").status, 0);
        const QByteArray csv = run("tsumiki map export game").output;
        QCOMPARE(csv, "0,1\n2,0\n");
        write("out.csv", csv);
        QCOMPARE(run("tsumiki map import game out.csv --name 洞窟 --max-height 8").status, 0);
        QCOMPARE(run("tsumiki map export game --name 洞窟").output, "0,4\n8,0\n");

        const QByteArray before = read("game/maps/main.json");
        write("bad.csv", "0,1\n2\n");
        const Outcome bad = run("tsumiki map import game bad.csv");
        QCOMPARE(bad.status, 1);
        VERIFY_CONTAINS(bad.messages, "bad.csv: row 2, column 2");
        QCOMPARE(run("tsumiki map import game out.csv --name ../project").status, 1);
        QCOMPARE(read("game/maps/main.json"), before);
    }

    void paintAndTilesGoInAndOut()
    {
        write("heights.csv", "0,1\n2,0\n");
        write("paint.csv", "1,2\n3,0\n");
        QCOMPARE(run("tsumiki map import game heights.csv").status, 0);
        QCOMPARE(run("tsumiki map import game paint.csv --layer paint").status, 0);
        QCOMPARE(run("tsumiki map export game --layer paint").output, "1,2\n3,0\n");
        const QByteArray before = read("game/maps/main.json");
        for (const auto& [text, message] : {std::pair("1,2\n3,99", "row 2, column 2"), {"1,2", "row 2, column 1"}}) {
            write("bad.csv", text);
            VERIFY_CONTAINS(run("tsumiki map import game bad.csv --layer paint").messages, message);
            QCOMPARE(read("game/maps/main.json"), before);
        }

        write("two.png", pngOf(sheetOfColours({"red", "blue"}, 8)));
        write("a.tmj", R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal",
            "tilesets": [{"firstgid": 1, "image": "two.png", "tilewidth": 8, "tileheight": 8}],
            "layers": [{"type": "tilelayer", "name": "Rocks", "width": 2, "height": 1, "data": [0, 2]}]})");
        QCOMPARE(run("tsumiki map import game a.tmj --tiles --walls rocks --name cave").status, 0);
        QCOMPARE(run("tsumiki map export game --name cave").output, "0,2\n");
        QCOMPARE(run("tsumiki check game").status, 0);
    }

    void checkReportsEveryFileAsJson()
    {
        write("My Hero.PNG", pngOf(QSize(3, 2)));
        write("cut.glb", "glTF");
        const Outcome outcome = run("tsumiki check \"My Hero.PNG\" cut.glb game --json");
        QCOMPARE(outcome.status, 1);
        Json files = Json::parse(outcome.output)["files"];
        COMPARE_JSON(files[0],
                     R"({"name": "My Hero.PNG", "ok": true, "stats": {"width": 3, "height": 2}, "problems": []})");
        QCOMPARE(files[1]["problems"][0]["rule"], "corrupt");
        QCOMPARE(files[2]["name"], "break.wav");
        QCOMPARE(run("tsumiki check game").status, 0);
    }

    void importTakesAllOrNothingAndFitsWhenAsked()
    {
        write("good.png", pngOf(QSize(3, 2)));
        write("勇者 Hero (1).PNG", pngOf(QSize(2, 2)));
        const QString command = "tsumiki import game good.png \"勇者 Hero (1).PNG\" --json";
        QCOMPARE(Json::parse(run(command).output)["files"][1]["problems"][0]["rule"], "name");
        QCOMPARE(read("game/assets/good.png"), "");
        QCOMPARE(Json::parse(run(command + " --fit").output)["files"][1]["name"], "hero-1.png");
        QCOMPARE(read("game/assets/hero-1.png"), read("勇者 Hero (1).PNG"));
    }

    void exportRefusesABrokenLimitOrAMissingFile()
    {
        write("game/assets/fake.png", "text");
        QVERIFY(QFile::remove(m_folder->filePath("game/assets/win.wav")));
        const Outcome outcome = run("tsumiki export game -o a.tsumiki");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "assets/fake.png: its content");
        VERIFY_CONTAINS(outcome.messages, "The signal win (Sound) names \"win.wav\"");
        QCOMPARE(read("a.tsumiki"), "");
    }

    void aBundleSimulatesAsItsProjectDoes()
    {
        write("inputs.jsonl", R"({"tick": 0, "role": "player1", "down": ["KeyW"]})");
        QCOMPARE(run("tsumiki export game -o a.tsumiki").status, 0);
        QCOMPARE(run("tsumiki export game -o b.tsumiki --target bundle").status, 0);
        QCOMPARE(read("a.tsumiki"), read("b.tsumiki"));
        const QByteArray snapshot
            = run("tsumiki simulate game --ticks 10 --seed 3 --inputs inputs.jsonl --json").output;
        QCOMPARE(Json::parse(snapshot)["entities"][0]["z"], 5000);
        QCOMPARE(run("tsumiki simulate a.tsumiki --ticks 10 --seed 3 --inputs inputs.jsonl --json").output, snapshot);
    }

    void aReplayThatNoLongerMatchesNamesTheTick()
    {
        const auto hashAt = [&](int ticks) {
            return Json::parse(run(fill("tsumiki simulate game --ticks %1 --json", ticks)).output)["hash"]
                .get<QString>();
        };
        write("run.jsonl", writeReplay({.hashes = {{30, hashAt(30)}, {60, hashAt(60)}, {90, hashAt(90)}}}));
        QCOMPARE(run("tsumiki simulate game --ticks 90 --inputs run.jsonl --json").status, 0);
        write("game/game.js",
              read("game/game.js").replace("const input =", "if (g.tick === 40) g.random(2); const input ="));
        const Outcome changed = run("tsumiki simulate game --ticks 90 --inputs run.jsonl --json");
        QCOMPARE(changed.status, 1);
        VERIFY_CONTAINS(changed.messages, "run.jsonl");
        VERIFY_CONTAINS(changed.messages, "at tick 60");
    }

    void aNewProjectsDeclarationsTypeItsScripts()
    {
        write(
            "game/mine.js",
            "/** @param {Game} g */ export function tick(g) { g.entities()[0].vx = g.input().pointer.dx; g.nope(); }");
        QProcess compiler;
        compiler.setWorkingDirectory(m_folder->filePath("game"));
        compiler.start(
            "node",
            {TSUMIKI_SOURCE_DIR "/runtime/script/node_modules/typescript/bin/tsc", "-p", "jsconfig.json", "--checkJs"});
        QVERIFY(compiler.waitForFinished(120'000));
        const QStringList errors = QString(compiler.readAllStandardOutput())
                                       .split('\n')
                                       .filter(QRegularExpression("^(mine|tsumiki|jsconfig|error)"));
        QCOMPARE(errors.size(), 1);
        VERIFY_CONTAINS(errors[0], "'nope' does not exist on type 'Game'");
    }

    void aGamesPrintingAndErrorsGoToStandardError()
    {
        write("game/game.js", "console.log('hello');\nexport function tick() { oops; }");
        const Outcome outcome = run("tsumiki simulate game --ticks 1 --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.messages, "hello\ngame.js:2: ReferenceError: Can't find variable: oops\n");
    }

    void shotDrawsAFrameOfTheAskedSize()
    {
        QCOMPARE(run("tsumiki shot game -o a.png --size 320x200 --ticks 2", true).status, 0);
        const QImage picture(m_folder->filePath("a.png"));
        QCOMPARE(picture.size(), QSize(320, 200));
        QVERIFY(countPixels(picture, "#4ca64c") > 100);
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png").messages, "no display");
    }

    void shotShowsASeatALookAndAPreview()
    {
        QCOMPARE(run("tsumiki new dice --template dice").status, 0);
        write("dice/visual.js", R"(
let ctx;
export function init(context) { ctx = context; }
export function update({ myRole, looks }) { ctx.scene.background = new ctx.THREE.Color(myRole === 'player2' && looks.dice.player2 === 'sky' ? 'blue' : 'red'); }
export function preview({ THREE, scene, slot, looks }) { scene.background = new THREE.Color(slot === 'table' && looks.table === 'wine' ? 'lime' : 'red'); })");
        for (const auto& [flags, colour] : {std::pair("--role player2 --look dice=sky", "blue"),
                                            {"--look dice=sky", "red"},
                                            {"--preview table --look table=wine", "lime"}}) {
            QCOMPARE(run(QString("tsumiki shot dice -o a.png --size 320x200 ") + flags, true).status, 0);
            COMPARE_COLOUR(QImage(m_folder->filePath("a.png")).pixelColor(5, 5), colour, 2);
        }
        VERIFY_CONTAINS(run("tsumiki shot dice -o a.png --look dice=gold", true).messages, "has no option");
    }

    void shotDrawsEachScreen()
    {
        QCOMPARE(run("tsumiki new duel --template dice").status, 0);
        QList<QImage> pictures;
        for (const QString name : {"hud", "title", "looks", "pause", "options", "keys", "saved-games", "save", "log",
                                   "start-over", "result", "fault", "welcome"}) {
            QCOMPARE(run("tsumiki shot duel -o a.png --size 400x300 --screen " + name, true).status, 0);
            const QImage picture(m_folder->filePath("a.png"));
            QVERIFY2(!pictures.contains(picture), qPrintable(name));
            // Each screen has something lit, in the theme's colour for that.
            QVERIFY2((countPixels(picture, "#3a50a0", 10) > 100) == (name != "hud"), qPrintable(name));
            pictures << picture;
        }
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png --screen looks", true).messages, "no looks screen");
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png --screen bag", true).messages, "no page");
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png --screen shop", true).messages, "is not open");
        QCOMPARE(run("tsumiki shot game -o a.png --screen cellar", true).status, 2);
    }

    void shotDrawsTheMessageBoxOrLeavesItOut()
    {
        VERIFY_CONTAINS(run("tsumiki shot game -o a.png --screen message", true).messages, "No message is open");
        write("game/game.js", "export function init(g) { g.say('Hello'); }");
        for (const auto& [flags, hasBox] : {std::pair("", true), {"--screen message", true}, {"--screen hud", false}}) {
            QCOMPARE(run(QString("tsumiki shot game -o a.png --size 400x300 --ticks 2 ") + flags, true).status, 0);
            QCOMPARE(countPixels(QImage(m_folder->filePath("a.png")), "#1c264e", 24) > 10'000, hasBox);
        }
    }

    void thePlayerPlaysABundleAndRefusesADamagedOne()
    {
        write("game/visual.js",
              "let said; export function update(s) { if (s.tick > 3 && !said) console.log(said = 'playing'); }");
        QCOMPARE(run("tsumiki export game -o a.tsumiki").status, 0);
        QProcess player;
        player.setReadChannel(QProcess::StandardError);
        player.start(QCoreApplication::applicationDirPath() + "/tsumiki-player", {m_folder->filePath("a.tsumiki")});
        QByteArray printed;
        QVERIFY(eventually([&] { return (printed += player.readAll()).contains("playing"); }));
        player.kill();
        player.waitForFinished();

        write("cut.tsumiki", read("a.tsumiki").left(5000));
        const Outcome cut = run("tsumiki-player cut.tsumiki");
        QCOMPARE(cut.status, 1);
        VERIFY_CONTAINS(cut.messages, "cut.tsumiki: it is damaged");
    }
};

TSUMIKI_TEST(CommandsTest)
#include "CommandsTest.moc"
