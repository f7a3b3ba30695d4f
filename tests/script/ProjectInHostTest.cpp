#include "description/Describe.h"
#include "player/Wire.h"
#include "project/model/References.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"
#include "translations/Language.h"

using namespace tsumiki;

/// What only a match in a real host can show of a project's files, names and texts.
class ProjectInHostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useLanguage(QLocale::English); }

    void aLargeMapIsParsedWhenTheGameGetsThere()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createProject(
            folder.path(),
            Game().map("0").rules("export function tick(g) { if (g.tick === 2) g.loadMap('far'); }").project));
        const QByteArray far = writeMap(Map(core::Heightmap(400, 400)));
        VERIFY_OK(writeFile(folder.filePath("maps/far.json"), far));
        const Result<Project> game = loadGame(folder.path());
        VERIFY_OK(game);
        Match match(*game);
        QCOMPARE(match.run(2)["tick"], 2);
        VERIFY_OK(writeFile(folder.filePath("maps/far.json"), far.chopped(9)));
        VERIFY_CONTAINS(match.run(1).get<QString>(), "maps/far.json: line 405");
    }

    void aNewNameStaysText()
    {
        const QString name = "it's \"${a}\" `b`";
        Game game = Game(R"({"kinds": {"imp": {}}})")
                        .map("0")
                        .rules("export function init(g) { g.state.names = ['imp', \"imp\", `imp`]; }");
        renameEverywhere(game.project, Named::Kind, "imp", name);
        QCOMPARE(simulate(game, 1)["state"]["names"], (Json{name, name, name}));
    }

    void aCancelledPressIsNeverReleased()
    {
        Replay replay = *readReplay(R"({"tick": 0, "down": ["Mouse0"]})");
        replay.input.push_back({2, 0, core::Cancel{*core::keyNamed("Mouse0")}});
        const Game game = Game().rules(
            "export function tick(g) { const p = g.input().pointer; g.state[g.tick] = [p.down, p.released]; }");
        COMPARE_JSON(Match(game.project, replay).run(3)["state"],
                     R"({"0": [true, false], "1": [true, false], "2": [false, false]})");
    }

    void aCommandAnswersAMessageOnlyWhereThatIsPossible()
    {
        const Game game = Yard().mapEvents(R"([{"on": "start", "do": [{"say": "Hi"}, {"ask": "Which?", "choices":
            [{"text": "A", "do": [{"set": "n", "value": 1}]}, {"text": "B", "do": [{"set": "n", "value": 2}]}]}]}])");
        const Result<Replay> replay = readReplay(R"({"tick": 2, "command": {"choose": 0}}
            {"tick": 4, "command": {"close": true}}
            {"tick": 4, "command": {"choose": 0}}
            {"tick": 6, "command": {"close": true}}
            {"tick": 7, "command": {"choose": 2}}
            {"tick": 8, "command": {"choose": -1}}
            {"tick": 10, "command": {"choose": 1}})");
        VERIFY_OK(replay);
        QCOMPARE(Match(game.project, *replay).run(4)["dialogue"]["text"], "Hi");
        QCOMPARE(Match(game.project, *replay).run(10)["dialogue"]["text"], "Which?");
        QCOMPARE(Match(game.project, *replay).run(12)["vars"]["n"], 2);
    }

    void aMatchIsShownInOneLanguageAndGoesTheSameInBoth()
    {
        Game game(
            R"({"meta": {"seats": 2, "help": {"en": "Help", "ja": "ヘルプ"}, "opponents": [{"en": "Ann", "ja": "アン"}]}})");
        game.rules(R"(export function tick(g) {
            g.label('a', { en: 'Go', ja: 'すすめ' }); g.label('b', { ja: 'だけ' }); g.label('c', [1, 2]);
            g.endMatch(null, { text: { en: 'End', ja: 'おわり' } });
        })");
        game.visual("let ctx; export function init(c) { ctx = c; }"
                    "export function update(s) { console.log(s.names.player2, ctx.text({ en: 'a', ja: 'あ' })); }");
        Match match(game.project, {}, Session::Mode::Play);
        const auto shown = [&](int ticks, bool isMobile = false) {
            const player::Status& status = match.frame(ticks, {.size = {9, 9}, .isMobile = isMobile}).session.status();
            QStringList texts;
            for (const player::Label& label : status.labels)
                texts << label.text.c_str();
            return (texts << status.resultText.c_str() << match.log.last()).join(' ');
        };
        QCOMPARE(shown(1), "Help Go だけ 1,2 End Ann a");
        const Json hash = match.run(0)["hash"];
        useLanguage(QLocale::Japanese);
        QCOMPARE(shown(0), "ヘルプ すすめ だけ 1,2 おわり アン あ");
        QCOMPARE(shown(0, true), "すすめ だけ 1,2 おわり アン あ");
        QCOMPARE(Match(game.project, {}, Session::Mode::Play).frame(1).run(0)["hash"], hash);
    }

    void noTemplateMixesItsLanguagesOrTellsAPhoneOfKeys()
    {
        static const QRegularExpression japanese(R"([\p{Hiragana}\p{Katakana}\p{Han}])");
        for (const char* name : {"adventure", "blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"}) {
            const Project project = Game::fromTemplate(name).project;
            Match match(project, {}, Session::Mode::Play);
            player::Description game = describeGame(project, true);
            // Each goes by its own name.
            game.languages.clear();
            QString english = toBytes(player::toJson(game));
            for (const player::Label& label : match.frame(100).session.status().labels)
                english += label.text.c_str();
            QVERIFY2(!english.contains(japanese), qPrintable(english));
            const QString help = describeGame(project, true, "ja").helpFor(player::Device::Phone).c_str();
            QVERIFY2(help.contains(japanese) && !help.contains(QRegularExpression("[A-Za-z]|クリック")),
                     qPrintable(help));
        }
        QVERIFY(!describeGame(Game::fromTemplate("dodge").project, true).hasJump);
        QVERIFY(describeGame(Game::fromTemplate("dodge3d").project, true).hasJump);
    }
};

TSUMIKI_TEST(ProjectInHostTest)
#include "ProjectInHostTest.moc"
