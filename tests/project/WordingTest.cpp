#include "description/Describe.h"
#include "tests/support/Games.h"
#include "tests/support/Studio.h"
#include "tests/support/Suite.h"
#include "translations/Language.h"

#include <QLineEdit>

using namespace tsumiki;

/// Texts in two languages.
class WordingTest : public QObject {
    Q_OBJECT

    static int formatOf(const Game& game) { return Json::parse(writeSettings(game.project.settings))["format"]; }

private Q_SLOTS:
    void cleanup() { useLanguage(QLocale::English); }

    void aProjectIsFormat2OnlyOnceItUsesIt()
    {
        QCOMPARE(formatOf(Game(R"({"meta": {"help": "Go / すすめ", "opponents": ["Ann"]}})")), 1);
        for (const char* settings :
             {R"({"title": {"en": "Hill", "ja": "丘"}})", R"({"meta": {"opponents": ["Bo", {"ja": "アン"}]}})",
              R"({"meta": {"looks": {"a": {"options": [{"id": "b", "label": {"en": "B", "ja": "ビ"}}]}}}})",
              R"({"meta": {"touchHelp": "Tap"}})"}) {
            const Game game(settings);
            QCOMPARE(formatOf(game), 2);
            QCOMPARE(*readSettings(writeSettings(game.project.settings)), game.project.settings);
        }
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 2, "title": {"jp": "丘"}})")), "jp");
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
            QString english = toBytes(player::toJson(describeGame(project, true)));
            for (const player::Label& label : match.frame(100).session.status().labels)
                english += label.text.c_str();
            QVERIFY2(!english.contains(japanese), qPrintable(english));
            const QString help = describeGame(project, true, Language::Japanese).helpFor(player::Device::Phone).c_str();
            QVERIFY2(help.contains(japanese) && !help.contains(QRegularExpression("[A-Za-z]|クリック")),
                     qPrintable(help));
        }
        QVERIFY(!describeGame(Game::fromTemplate("dodge").project, true).hasJump);
        QVERIFY(describeGame(Game::fromTemplate("dodge3d").project, true).hasJump);
    }

    void aFormHasALineForEachLanguage()
    {
        Studio studio(Game(R"({"title": "丘", "meta": {"seats": 2}})").project);
        const auto settings = [&] { return Json::parse(writeSettings(studio.window.document().project().settings)); };
        studio.showTab("Game settings");
        QCOMPARE(studio.shown<QLineEdit>("title/ja")->text(), "丘");
        studio.type("title", "Hill");
        COMPARE_JSON((Json{settings()["format"], settings()["title"]}), R"([2, {"en": "Hill", "ja": "丘"}])");
        studio.window.document().undoStack().undo();
        COMPARE_JSON((Json{settings()["format"], settings()["title"]}), R"([1, "丘"])");
        QCOMPARE(studio.shown<QLineEdit>("title")->text(), "");

        studio.type("meta/opponents", "Ann, Bo");
        studio.type("meta/opponents/ja", "An");
        COMPARE_JSON(settings()["meta"]["opponents"], R"([{"en": "Ann", "ja": "An"}, "Bo"])");
    }
};

TSUMIKI_TEST(WordingTest)
#include "WordingTest.moc"
