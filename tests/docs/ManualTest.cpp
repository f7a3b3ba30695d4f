#include "common/JsonText.h"
#include "editor/edits/RegionFile.h"
#include "editor/help/ManualWindow.h"
#include "project/model/Sprite.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/RunFile.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"
#include "translations/Language.h"

#include <QJSEngine>

using namespace tsumiki;

namespace {

const QDir kDocs(TSUMIKI_SOURCE_DIR "/docs");

QString textOfFile(const QString& path)
{
    return decodeText(readFile(kDocs.filePath(path), 1 << 20).value_or(""));
}

/// What the first group matched, each time.
QStringList allOf(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

struct CodeBlock {
    /// As a link to its section, such as `scripting.md#input`.
    QString place;
    QByteArray code;
};

struct ManualPage {
    explicit ManualPage(const QString& fileName) : name(fileName), text(textOfFile(fileName)) {}

    bool isJapanese() const { return name.endsWith(".ja.md"); }
    QString twin() const { return name.section('.', 0, 0) + (isJapanese() ? ".md" : ".ja.md"); }
    QString prose() const { return QString(text).remove(QRegularExpression("(?s)```.*?```")); }
    /// Without those to other sites.
    QStringList links() const { return allOf("\\]\\((?!https:)([^)]*)\\)", prose()); }

    /// As a repository's site spells them.
    static QStringList anchorsIn(const QString& markdown)
    {
        const QRegularExpression punctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
        QStringList anchors;
        for (const QString& heading : allOf("(?m)^#+ (.*)", markdown))
            anchors << heading.toLower().remove(punctuation).replace(' ', '-');
        return anchors;
    }

    QList<CodeBlock> blocks(const QString& language) const
    {
        QList<CodeBlock> found;
        for (const auto& block : QRegularExpression("(?s)```" + language + "\n(.*?)```").globalMatch(text))
            found << CodeBlock{name + '#' + anchorsIn(text.left(block.capturedStart())).last(),
                               block.captured(1).toUtf8()};
        return found;
    }

    /// What a translation has to keep: each heading's level, and the rows of tables, the steps and the pictures under
    /// it.
    QString outline() const { return allOf("(?m)^(#+|\\||\\d+\\.|- |!|```)", text).join(' '); }

    QString name;
    QString text;
};

QList<ManualPage> manualPages()
{
    QList<ManualPage> pages;
    for (const QString& name : kDocs.entryList({"*.md"}))
        pages << ManualPage(name);
    return pages;
}

QList<CodeBlock> blocksOfManual(const QString& language)
{
    QList<CodeBlock> blocks;
    for (const ManualPage& page : manualPages())
        blocks << page.blocks(language);
    return blocks;
}

/// How a reader tries an example in the Village template, and what they are told will happen.
struct Tryout {
    /// JavaScript that can read the snapshot's fields, `labels`, the camera's `eye` and `all(kind)`. It is empty for a
    /// `visual.js`, which has to change the picture.
    const char* outcome = "";
    int ticks = 2;
    const char* inputs = "";
    /// What the text says to set in the studio, as it is merged into `project.json`.
    const char* settings = "{}";
    /// One that the text says to place.
    const char* thing = nullptr;
};

constexpr auto kWalk = R"({"tick": 0, "down": ["KeyW"]})";
constexpr auto kClimb = R"({"tick": 0, "down": ["KeyW"]}
                           {"tick": 72, "down": ["Space"]}
                           {"tick": 90, "up": ["Space"]}
                           {"tick": 100, "down": ["Space"]})";
constexpr auto kClickBySlime = R"({"tick": 0, "ray": {"origin": [-5000, 9000, 2000], "direction": [0, -1000, 0]}}
                                  {"tick": 0, "down": ["Mouse0"], "up": ["Mouse0"]})";
constexpr auto kFixedCamera = R"({"meta": {"camera": "fixed"}})";
constexpr auto kTwoSeats = R"({"meta": {"seats": 2, "rounds": 3, "opponents": ["Walker", "Hopper"]}})";

/// By the section that holds the example.
QMap<QString, Tryout> tryouts()
{
    return {
        {"scripts.md#in-another-editor", {"labels.includes('Hello!')"}},
        {"scripting.md#rules-gamejs", {"labels.includes('12 coins to go')", 25, kWalk}},
        {"scripting.md#when-your-code-runs", {"phase === 'over' && tick === 1800", 1900}},
        {"scripting.md#entities", {"all('slime').length === 10", 300}},
        {"scripting.md#moving-them", {"state.score === 1", 30}},
        {"scripting.md#when-two-meet", {"all('slime').some(slime => slime.data.eaten > 0)", 1500}},
        {"scripting.md#input", {"all('hero')[0].y > 4000", 20, R"({"tick": 2, "down": ["KeyJ"]})"}},
        {"scripting.md#the-mouse", {"all('tree').pop().x === -5000", 2, kClickBySlime, kFixedCamera}},
        {"scripting.md#picking", {"all('slime').length === 2", 2, kClickBySlime, kFixedCamera}},
        {"scripting.md#the-ground", {"all('hero')[0].z === 7800", 30, R"({"tick": 0, "down": ["KeyB", "KeyW"]})"}},
        {"scripting.md#what-is-underfoot", {"labels.some(text => /^0 above #[0-9a-f]{6}$/.test(text))"}},
        {"scripting.md#other-maps",
         {"map === 'main' && all('coin').length === 13 && state.score === 1", 60,
          R"({"tick": 0, "down": ["KeyW"]}
             {"tick": 25, "down": ["KeyP"], "up": ["KeyW"]}
             {"tick": 50, "down": ["KeyN"]})"}},
        {"scripting.md#words-on-the-screen", {"dialogue.name === 'A voice' && labels.includes('Find the gate')"}},
        {"scripting.md#sounds-and-music", {"music === null && state.score === 3", 60, kWalk}},
        {"scripting.md#winning-losing-and-a-best-score", {"winner === 'player1' && saved.best === 3", 130, kClimb}},
        {"scripting.md#options-for-the-player",
         {"all('slime').length === 3 + 4", 2, "", R"({"meta": {"options": {"slimes": {"default": 4}}}})"}},
        {"scripting.md#beside-kinds-and-events",
         {"vars.wishes === 3 && all('star')[0].y === 1500", 40,
          R"({"tick": 0, "down": ["KeyA"]}
             {"tick": 12, "down": ["KeyS"], "up": ["KeyA"]}
             {"tick": 20, "down": ["KeyE"], "up": ["KeyS", "KeyE"]}
             {"tick": 25, "down": ["KeyE"], "up": ["KeyE"]}
             {"tick": 30, "down": ["KeyE"], "up": ["KeyE"]})",
          R"({"kinds": {"tree": {"events": [{"on": "talk", "do": [{"call": "wish"}]}]}}})",
          R"({"id": "prize", "kind": "star", "x": 4000, "z": 9000})"}},
        {"scripting.md#two-players",
         {"all('hero').length === 2 && labels.includes('Round 2: 1 to 0')", 140, kClimb, kTwoSeats}},
        {"scripting.md#a-cpu-opponent",
         {"all('hero')[1].z < 8000 && !all('hero')[1].grounded", 8, R"({"format": 1, "opponent": 1})", kTwoSeats}},
        {"scripting.md#taking-turns", {"labels.includes('Your turn, player2')", 2, kClickBySlime, kTwoSeats}},
        {"scripting.md#cameras", {"eye.y === 9 && eye.z === 0"}},
        {"scripting.md#bodies",
         {"Math.abs(all('ball')[0].x) < 11500", 300, "", R"({"kinds": {"ball": {"body": "bouncer"}}})"}},
        {"scripting.md#rigid-bodies",
         {"labels.some(text => /^You threw [1-6]$/.test(text))", 200, "", R"({"kinds": {"die": {"body": "rigid"}}})"}},
        {"visuals.md#pictures-visualjs", {}},
        {"visuals.md#sparks-for-an-effect", {"", 20, kWalk}},
        {"visuals.md#sprites-images-and-models", {}},
        {"visuals.md#looks",
         {"", 2, "",
          R"({"meta": {"looks": {"sky": {"owner": "player1", "default": "pink", "options": [{"id": "pink"}]}}}})"}},
        {"visuals.md#text-and-2d-drawing", {}},
    };
}

constexpr QSize kTryoutSize(480, 270);

Game villageFor(const Tryout& tryout)
{
    Game game = Game::fromTemplate("village").patch(Json::parse(tryout.settings));
    if (tryout.thing)
        game.project.maps.at(kFirstMapName).editThings().add(fromJson<Thing>(Json::parse(tryout.thing)));
    return game;
}

/// Played as far as the tryout says, and drawn.
std::unique_ptr<Match> played(const Game& game, const Tryout& tryout)
{
    auto match = std::make_unique<Match>(game.project, readReplay(tryout.inputs).value(), Session::Mode::Play);
    match->run(tryout.ticks);
    match->frame(0, {kTryoutSize});
    return match;
}

bool cameTrue(const QString& outcome, Match& match)
{
    const player::Status& status = match.session.status();
    const QVector3D eye = match.session.scene().frame().camera.eye;
    Json seen{{"labels", Json::array()},
              {"eye", {{"y", eye.y()}, {"z", eye.z()}}},
              {"saved", parseJson(QByteArray::fromStdString(status.saved)).value_or(Json())}};
    for (const player::Label& label : status.labels)
        seen["labels"].push_back(label.text);
    if (const Json snapshot = match.run(0); snapshot.is_object())
        seen.update(snapshot);
    QJSEngine engine;
    engine.evaluate("var all = kind => seen.entities.filter(each => each.kind === kind), seen = " + toBytes(seen));
    const QJSValue result = engine.evaluate("with (seen) " + outcome);
    return result.isBool() && result.toBool();
}

/// Of one of the interfaces in `api.ts`.
QStringList membersOfInterface(const QString& name)
{
    const QString body
        = allOf("(?s)export interface " + name + " [^\n]*(.*?)\n}", textOfFile("../runtime/script/src/api.ts"))
              .value(0);
    return allOf("(?m)^  (?:readonly )?(\\w+)", body);
}

} // namespace

/// The pages of `docs/`, and the window that shows them.
class ManualTest : public QObject {
    Q_OBJECT

    static void follow(QTextBrowser& browser, const QString& link) { browser.setSource(QUrl(link)); }
    static QString topLine(const QTextBrowser& browser) { return browser.cursorForPosition({40, 10}).block().text(); }

private Q_SLOTS:
    void cleanup() { useLanguage(QLocale::English); }

    void eachExampleDoesWhatItsTextSays_data()
    {
        QTest::addColumn<QByteArray>("code");
        for (const CodeBlock& block : blocksOfManual("js")) {
            if (!block.place.startsWith("tutorial.md"))
                QTest::newRow(qPrintable(block.place)) << block.code;
        }
    }

    void eachExampleDoesWhatItsTextSays()
    {
        QFETCH(QByteArray, code);
        const QString place = QTest::currentDataTag();
        QVERIFY2(tryouts().contains(place), "Add it to tryouts().");
        const Tryout tryout = tryouts().value(place);
        const bool isVisual = place.startsWith("visuals.md");
        const auto with = played(villageFor(tryout).file(isVisual ? kVisualFile : kRulesFile, code), tryout);
        const auto without = played(villageFor(tryout), tryout);
        QCOMPARE(with->fault(), QString());
        if (isVisual) {
            QVERIFY(pictureOf(*with, kTryoutSize) != pictureOf(*without, kTryoutSize));
            with->frame(0, {.size = kTryoutSize, .preview = Preview{"sky"}});
            QCOMPARE(with->fault(), QString());
        } else {
            QVERIFY2(cameTrue(tryout.outcome, *with), tryout.outcome);
            QVERIFY2(!cameTrue(tryout.outcome, *without), "It is so without the example too.");
        }
        QCOMPARE(with->log, QStringList());
    }

    /// `TemplatesTest` plays the finished game.
    void theTutorialPlaysAfterEachStep()
    {
        const ManualPage tutorial("tutorial.md");
        Game game = Game::fromTemplate("blank");
        game.project.settings = readSettings(tutorial.blocks("json").at(0).code).value();
        QByteArray rules;
        for (const CodeBlock& step : tutorial.blocks("js")) {
            Match match(game.rules(rules += step.code).project, readReplay(kClickBySlime).value());
            match.run(120);
            QCOMPARE(step.place + match.fault() + match.log.join('\n'), step.place);
        }
    }

    void theSamplesOfFormatsMakeAGame()
    {
        QMap<QString, QByteArray> samples;
        for (const CodeBlock& block : ManualPage("formats.md").blocks("json"))
            samples[block.place.section('#', 1)] = block.code;
        Game game;
        for (const char* part : {"a-project", "looks", "materials", "items-and-quests"})
            game.patch(Json::parse(samples.take(part)));
        const Result<Map> map = readMap(samples.take("maps"));
        VERIFY_OK(map);
        game.project.maps = {{kFirstMapName, *map}, {"cave", *map}};
        Json gate = Json::parse(samples.take("events"));
        gate.update({{"x", -1000}, {"z", -500}});
        game.project.maps.at(kFirstMapName).editThings().add(fromJson<Thing>(gate));
        VERIFY_OK(readSprite(samples.take("sprites")));
        VERIFY_OK(readRegion(samples.take("stamps")));
        const Result<Replay> replay = readReplay(samples.take("replays"));
        VERIFY_OK(replay);
        QCOMPARE(must(readRun(samples.take("runs"))).matches.at(0).input.size(), 2U);
        QCOMPARE(
            Game(R"({"kinds": {"coin": {"touch": {"result": "collect"}}}})").project.settings.kinds["coin"].events[0],
            Json::parse(samples.take("earlier-formats")));
        QCOMPARE(samples.keys(), QStringList());

        Match match(game.project, *replay);
        const Json end = match.run(60);
        QCOMPARE(match.fault(), QString());
        QVERIFY(end["entities"][0]["x"] > -1000);
        const Json atGate = simulate(game, 20, R"({"tick": 0, "down": ["KeyW"], "look": {"yaw": 180000}})");
        QCOMPARE(atGate["dialogue"]["text"], "It is locked.");
    }

    void theSamplesOfCommandsRun()
    {
        const QTemporaryDir folder;
        const ManualPage page("commands.md");
        for (QString line : QString(page.blocks("sh").at(0).code).split('\n', Qt::SkipEmptyParts)) {
            if (const auto echo = QRegularExpression("^echo '(.*)' > (.*)").match(line); echo.hasMatch()) {
                VERIFY_OK(writeFile(folder.filePath(echo.captured(2)), echo.captured(1).toUtf8()));
                continue;
            }
            line.replace(QRegularExpression("^(xvfb-run -a )?scripts/run"), "tsumiki");
            const Outcome outcome = runProgram(line, folder.path(), QProcessEnvironment::systemEnvironment());
            QVERIFY2(outcome.status == 0, qPrintable(line + ": " + outcome.messages));
        }

        VERIFY_OK(writeFile(folder.filePath("hero.png"), pngOf(QSize(9000, 64))));
        Json printed = Json::parse(runProgram("tsumiki check hero.png --json", folder.path()).output);
        printed["files"][0]["problems"][0]["message"] = "…";
        const Json shown = Json::parse(page.blocks("json").at(0).code).flatten();
        for (const auto& [pointer, value] : shown.items())
            QCOMPARE(printed.flatten()[pointer], value);
    }

    void noOtherPageHasCodeThatIsNotRun()
    {
        QStringList others;
        for (const CodeBlock& block : blocksOfManual("json") + blocksOfManual("sh"))
            others << block.place.section('#', 0, 0);
        others.removeDuplicates();
        others.removeAll("performance.md");
        QCOMPARE(others, (QStringList{"commands.md", "formats.md", "tutorial.md"}));
    }

    void eachMemberOfGHasAnExample()
    {
        QStringList members = membersOfInterface("Game") + membersOfInterface("Progress");
        for (const QString& member : membersOfInterface("MapAccess"))
            members << "map." + member;
        QVERIFY(members.contains("endMatch") && members.contains("wins") && members.contains("map.raycast"));
        QString code;
        for (const CodeBlock& block : ManualPage("scripting.md").blocks("js"))
            code += block.code;
        members.removeIf(
            [&](const QString& member) { return code.contains(QRegularExpression("\\bg\\." + member + "\\b")); });
        QCOMPARE(members, QStringList());
    }

    void everyLinkAndPictureLeadsSomewhere()
    {
        QStringList broken;
        QStringList unused = QDir(kDocs.filePath("pictures")).entryList(QDir::Files);
        for (const ManualPage& page : manualPages() + QList{ManualPage("../README.md")}) {
            for (const QString& link : page.links()) {
                const QString file = link.section('#', 0, 0);
                const QString path = file.isEmpty() ? page.name : QFileInfo(page.name).dir().filePath(file);
                const QString anchor = link.section('#', 1);
                if (!kDocs.exists(path)
                    || !(anchor.isEmpty() || ManualPage::anchorsIn(textOfFile(path)).contains(anchor)))
                    broken << page.name + ": " + link;
                unused.removeAll(QFileInfo(file).fileName());
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY2(unused.isEmpty(), qPrintable("No page shows " + unused.join(", ")));
    }

    void theContentsListEveryPage()
    {
        for (const ManualPage& page : manualPages()) {
            const ManualPage contents(page.isJapanese() ? "README.ja.md" : "README.md");
            QVERIFY2(page.name == contents.name || contents.links().contains(page.name), qPrintable(page.name));
        }
    }

    void eachPageWithNoCodeIsAlsoInJapanese()
    {
        const QStringList forDevelopers{"architecture.md", "performance.md"};
        for (const ManualPage& page : manualPages()) {
            if (page.blocks("(?:js|json|sh)").isEmpty() && !forDevelopers.contains(page.name))
                QVERIFY2(page.outline() == ManualPage(page.twin()).outline(),
                         qPrintable(page.twin() + " is missing, or has other headings, rows, steps or pictures."));
        }
    }

    void linksStayInTheirLanguage()
    {
        for (const ManualPage& page : manualPages()) {
            for (const QString& link : page.links()) {
                const QString file = link.section('#', 0, 0);
                const QString other
                    = file.contains(".ja.") ? QString(file).remove(".ja") : QString(file).replace('.', ".ja.");
                const bool leaves = other != file && kDocs.exists(other) && file.contains(".ja.") != page.isJapanese();
                QVERIFY2(!leaves || file == page.twin(), qPrintable(page.name + ": " + link));
            }
        }
    }

    void theWindowShowsPicturesAndFollowsLinks()
    {
        Studio studio(Game().project);
        studio.trigger("manual");
        QTextBrowser& browser = *studio.window.findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        QCOMPARE(browser.source().fileName(), "README.md");
        for (const QString& name : QDir(kDocs.filePath("pictures")).entryList(QDir::Files))
            QVERIFY2(
                !browser.loadResource(QTextDocument::ImageResource, QUrl("pictures/" + name)).value<QImage>().isNull(),
                qPrintable(name));

        follow(browser, "formats.md#sprites");
        QCOMPARE(topLine(browser), "Sprites");
        const QSizeF size = browser.document()->size();
        follow(browser, "events.md#fighting");
        QCOMPARE(topLine(browser), "Fighting");
        browser.backward();
        QCOMPARE(browser.document()->size(), size);
        QCOMPARE(topLine(browser), "Sprites");
    }

    void aJapaneseStudioKeepsToJapanesePages()
    {
        useLanguage(QLocale::Japanese);
        Studio studio(Game().project);
        studio.trigger("first-game");
        QTextBrowser& browser = *studio.window.findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        QCOMPARE(browser.source().fileName(), "first-game.ja.md");
        studio.trigger("manual");
        QCOMPARE(browser.source().fileName(), "README.ja.md");

        follow(browser, "scripting.md");
        follow(browser, "events.md#actions");
        QCOMPARE(topLine(browser), "アクション");

        // Whoever has chosen English stays there.
        for (const char* link : {"README.ja.md", "README.md", "scripting.md", "events.md#fighting"})
            follow(browser, link);
        QCOMPARE(topLine(browser), "Fighting");
    }
};

TSUMIKI_TEST(ManualTest)
#include "ManualTest.moc"
