#include "project/texts/GameTexts.h"
#include "editor/writing/PastedScript.h"
#include "editor/writing/TextSearch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Finding a game's texts, replacing words in them, and reading a pasted script.
class GameTextsTest : public QObject {
    Q_OBJECT

    static QStringList wordsOf(const Project& project)
    {
        QStringList words;
        for (const GameText& text : textsOf(project))
            words << text.wording.leading();
        return words;
    }

    static Yard withEverySortOfText()
    {
        Yard yard(R"([{"id": "elder", "kind": "post", "x": 2000, "events": [{"on": "talk", "do": [
            {"ask": "Tea?", "name": "Elder", "face": "potion", "choices": [{"text": "Yes", "do": [{"say": "Here."}]}]},
            {"input": "hero", "prompt": "Your name?"}, {"bar": "b", "value": 1, "label": "Thirst"}]}]}])",
                  R"({"title": "Tea time", "events": [{"on": "start", "do": [{"say": "Once"}]}],
            "items": {"a/b": {"name": "Cup", "use": [{"say": "Empty."}]}}, "quests": {"tea": {"steps": ["Find", "Drink"]}},
            "kinds": {"slime": {"bossName": "King"}}, "namedEvents": {"end": {"do": [{"credits": "By me"}]}},
            "meta": {"endingTitle": "The end", "counters": {"gold": {"label": "Gold"}},
                     "looks": {"hat": {"label": "Hat", "options": [{"id": "red", "label": "Red"}]}}}})");
        yard.project.maps["main"].setTitle("Home");
        return yard;
    }

private Q_SLOTS:
    void everySortOfTextIsFoundWithItsPlace()
    {
        QStringList found;
        for (const GameText& text : textsOf(withEverySortOfText().project))
            found << text.where() + " | " + text.wording.leading();
        QCOMPARE(found.join('\n'), R"(The whole game: Title | Tea time
The whole game | Once
The map main: Title | Home
elder, on main: Speaker | Elder
elder, on main | Tea?
elder, on main: Choice | Yes
elder, on main | Here.
elder, on main: Have the player type a name or a text | Your name?
elder, on main: Show a bar | Thirst
The named event end: Roll the credits | By me
Using the item a/b | Empty.
The whole game: Words for a win | The end
The look hat: Label | Hat
The look hat, The option 1: Label | Red
The counter gold: Label | Gold
Every slime: Boss's name | King
The item a/b: Name | Cup
The quest tea: Step 1 | Find
The quest tea: Step 2 | Drink)");
    }

    void eachIsWrittenBackWhereItWasFound()
    {
        Project project = withEverySortOfText().project;
        std::vector<GameText> texts = textsOf(project);
        QStringList expected;
        for (GameText& text : texts) {
            text.wording = Wording(text.id());
            expected << text.id();
        }
        putTexts(project, texts);
        QCOMPARE(wordsOf(must(projectFrom(filesOf(project)))), expected);
        QCOMPARE(expected.removeDuplicates(), 0);
    }

    void mapsComeAsDoorsReachThem()
    {
        Yard yard("[]", R"({"title": null, "namedEvents": {"fly": {"do": [{"go": "sky"}]}}})");
        for (const char* name : {"attic", "cave", "sky", "woods"})
            yard.another(name, "[]").project.maps[name].setTitle(name);
        yard.mapEvents(R"([{"on": "start", "do": [{"go": "woods"}, {"go": "nowhere"}]}])")
            .mapEvents(R"([{"on": "start", "do": [{"go": "cave"}, {"go": "main"}]}])", "woods");
        QCOMPARE(wordsOf(yard.project).join(' '), "woods cave sky attic");
    }

    void onlyTheChangedFileIsListedAgain()
    {
        Project project = withEverySortOfText().another("cave", "[]").project;
        const TextsByFile before = textsByFile(project);
        project.maps["cave"].setTitle("Cave");
        const TextsByFile after = textsByFile(project);
        for (const auto& [file, texts] : after)
            QCOMPARE(texts != before.at(file), file == mapPath("cave"));
    }

    void replacingLeavesBracesAndMarkupAlone_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("expected");
        QTest::newRow("variable") << "Gold: {gold} gold"
                                  << "gold"
                                  << "X: {gold} X";
        QTest::newRow("colour") << "{color:red}red{/color}"
                                << "red"
                                << "{color:red}X{/color}";
        QTest::newRow("across a brace") << "a {b} a {{"
                                        << "a {"
                                        << "a {b} a {{";
        QTest::newRow("between doubled braces") << "{{gold}"
                                                << "gold"
                                                << "{{X}";
        QTest::newRow("reading") << "かぎは鍵《かぎ》"
                                 << "かぎ"
                                 << "Xは鍵《かぎ》";
        QTest::newRow("under a reading") << "｜炎《ファイア》"
                                         << "炎"
                                         << "｜X《ファイア》";
        QTest::newRow("reading after a bar") << "｜炎《ファイア》と魔法《ファイア》"
                                             << "ファイア"
                                             << "｜炎《ファイア》と魔法《X》";
        QTest::newRow("overlapping") << "aaa"
                                     << "aa"
                                     << "Xa";
    }

    void replacingLeavesBracesAndMarkupAlone()
    {
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        const int count = TextSearch{wanted}.replaceIn(text, "X");
        QTEST(text, "expected");
        QCOMPARE(count, text.count('X'));
    }

    void aScriptIsReadAsWritersTypeIt_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const char* script, const char* lines) {
            QTest::newRow(name) << QString(script) << QString(lines);
        };
        row("plain", "Elder: Hello.\r\nOld man : Well: no.\r\n\r\n?:Boo", "Elder>Hello.|Old man>Well: no.|?>Boo");
        row("no name", "Mr. Wu: Go.\nThe door opens.\nIt is dark.", "Mr. Wu>Go.|>The door opens.|>It is dark.");
        row("wrapped", "Ann: It was\nlong ago,\nI think.\n  Or not.\nBob: Hm",
            "Ann>It was long ago, I think. Or not.|Bob>Hm");
        row("wrapped before a capital", "Ann: Long ago there lived in these hills a man called\nBram.",
            "Ann>Long ago there lived in these hills a man called Bram.");
        row("all indented", "  Ann: Hi.\n  A pause.", "Ann>Hi.|>A pause.");
        row("name above", "Ann:\nOne.\nTwo.\n\nThree.", "Ann>One.\nTwo.|>Three.");
        row("time", "Meet at 10:30.\n１０：３０に。\nGuard 2: 10 coins.",
            ">Meet at 10:30.|>１０：３０に。|Guard 2>10 coins.");
        row("address", "See https://example.com/a.\nhttps://example.com\nAnn: http://b.example",
            ">See https://example.com/a.|>https://example.com|Ann>http://b.example");
        row("prose", "There is only one rule: run.\n{color:red}No!{/color}\n{hero}: Me?",
            ">There is only one rule: run.|>{color:red}No!{/color}|{hero}>Me?");
        row("full width", "長老：こんにちは。\n太郎：「やあ」\n花子「『鍵』は？」\n【門番】止まれ。",
            "長老>こんにちは。|太郎>やあ|花子>『鍵』は？|門番>止まれ。");
        row("quote over lines", "太郎「一つ目。\n　二つ目：これ」\n　風が吹いた。",
            "太郎>一つ目。\n二つ目：これ|>風が吹いた。");
        row("quote in prose", "彼は「やあ」と言った。\n看板には「立入禁止」\n「だれ？」\nいろは「はい」",
            ">彼は「やあ」と言った。|>看板には「立入禁止」|>「だれ？」|いろは>はい");
        row("two quotes", "太郎：「右」か「左」", "太郎>「右」か「左」");
        row("wrapped Japanese", "長老：むかしむかし、\nあるところに。", "長老>むかしむかし、あるところに。");
        row("nothing", " \n\n", "");
    }

    void aScriptIsReadAsWritersTypeIt()
    {
        QFETCH(QString, script);
        QStringList lines;
        for (const ScriptLine& line : linesOfScript(script))
            lines << line.speaker + '>' + line.text;
        QTEST(lines.join('|'), "lines");
    }

    void aKnownSpeakerKeepsTheirFaceAndTheirTranslatedName()
    {
        const Yard yard = Yard().mapEvents(R"([{"on": "start", "do": [{"say": "a", "name": "Elder", "face": "sword"},
            {"say": "b", "name": {"en": "Elder", "ja": "長老"}, "face": "potion"}, {"say": "c", "name": "Elder", "face": "potion"},
            {"say": "d", "name": "The man in the moon"}]}])");
        COMPARE_JSON(messagesOfScript(yard.project, "ELDER: Hi.\nThe man in the moon: Ho.\nAnn: Hm.\nRain."),
                     R"([{"say": "Hi.", "name": {"en": "Elder", "ja": "長老"}, "face": "potion"},
            {"say": "Ho.", "name": "The man in the moon"}, {"say": "Hm.", "name": "Ann"}, {"say": "Rain."}])");
    }
};

TSUMIKI_TEST(GameTextsTest)
#include "GameTextsTest.moc"
