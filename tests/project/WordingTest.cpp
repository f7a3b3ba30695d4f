#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"
#include "project/compile/Blueprints.h"
#include "project/texts/GameLanguages.h"
#include "project/texts/GameTexts.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Texts in any number of languages, from the project's files to a match and its saved game.
class WordingTest : public QObject {
    Q_OBJECT

    static Yard asking()
    {
        Yard game("[]", R"({"meta": {"languages": ["fr", "ja", "ko"]}})");
        return game.mapEvents(R"([{"on": "start", "do": [{"set": "gold", "value": 7},
            {"ask": {"fr": "{gold} or, {random(1, 9999)}", "ja": "{gold} 円, {random(1, 9999)}", "ko": "{gold}원, {random(1, 9999)}"},
             "name": {"fr": "Roi", "ko": "왕"},
             "choices": [{"text": "Oui", "do": []}, {"text": {"fr": "Non", "ko": "아니요"}, "do": []}]}]}])");
    }

    static QString spokenIn(const core::World& world, const QString& language)
    {
        const core::Speech& speech = world.dialogue.shown()->speech;
        QStringList texts;
        for (const core::Words& words : {speech.name, speech.text, speech.choices.at(0), speech.choices.at(1)})
            texts << Wording::fromWords(words).in(language, "fr");
        return texts.join('|');
    }

    /// Every text that the game has in that language.
    static QStringList textsUnder(const Project& project, const QString& language)
    {
        QStringList texts;
        for (const GameText& text : textsOf(project))
            texts << text.wording.only(language, languagesOf(project).front());
        return texts;
    }

private Q_SLOTS:
    void anyLanguageIsWrittenAndReadBackAndWhatIsNoneIsRefused()
    {
        for (const char* settings :
             {R"({"title": {"en": "Hill", "ja": "丘"}})", R"({"meta": {"opponents": ["Bo", {"ja": "アン"}]}})",
              R"({"meta": {"looks": {"a": {"options": [{"id": "b", "label": {"pt-BR": "B", "zh-Hant": "乙"}}]}}}})",
              R"({"meta": {"touchHelp": "Tap", "languages": ["tok", "es-419"]}})"}) {
            const Game game(settings);
            QCOMPARE(*readSettings(writeSettings(game.project.settings)), game.project.settings);
        }
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 2, "title": {"jp": "丘"}})")), "title.jp");
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 3, "title": {"fr": 1}})")), "title.fr");
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 3, "meta": {"languages": ["en", "pt_BR"]}})")), "pt_BR");
    }

    void aPlainTextIsTheAuthorsOwnAndServesEveryone()
    {
        Wording text("Oui");
        QCOMPARE(text.only("de", "fr") + text.in("de", "fr"), "Oui");
        text.set("en", "Yes", "fr");
        COMPARE_JSON(text.toJson(), R"({"fr": "Oui", "en": "Yes"})");
        QCOMPARE(text.in("de", "fr") + text.in("en", "fr"), "OuiYes");
        text.set("fr", "", "fr");
        COMPARE_JSON(text.toJson(), R"({"en": "Yes"})");
        text.set("fr", "Si", "fr");
        text.set("en", "", "fr");
        QCOMPARE(text.toJson(), Json("Si"));
    }

    void aPlayerGetsTheLanguageThatIsNearestToTheirs()
    {
        const QStringList offered{"ko", "zh-Hans", "zh-Hant", "pt", "pt-BR", "fr"};
        for (const auto& [wanted, best] : {std::pair("zh-TW", "zh-Hant"),
                                           {"zh-CN", "zh-Hans"},
                                           {"pt-BR", "pt-BR"},
                                           {"pt-PT", "pt"},
                                           {"de fr-CA", "fr"},
                                           {"de", "ko"},
                                           {"", "ko"}})
            QCOMPARE(bestLanguageFor(QString(wanted).split(' '), offered), best);
    }

    void everyLanguageOnOfferHasANameOfItsOwn()
    {
        QStringList names;
        for (const QString& code : wellKnownLanguages())
            names << translatedNameOfLanguage(code) + nameOfLanguage(code);
        QVERIFY(names.size() > 100 && names.removeDuplicates() == 0);
        QCOMPARE(nameOfLanguage("nl") + nameOfLanguage("es-MX") + nameOfLanguage("qaa"), "NederlandsEspañol (MX)qaa");
    }

    void aGameThatListsNoneHasWhatItsTextsAreIn()
    {
        const auto languages
            = [](const char* events) { return languagesOf(Yard().mapEvents(events).project).join(' '); };
        QCOMPARE(languages(R"([{"on": "start", "do": [{"say": "Hi"}]}])"), "en");
        QCOMPARE(languages(R"([{"on": "start", "do": [{"say": "やあ"}]}])"), "ja");
        QCOMPARE(languages(R"([{"on": "start", "do": [{"say": {"en": "Hi", "ja": "やあ"}}, {"say": "Bye"}]}])"),
                 "en ja");
        QCOMPARE(languages(R"([{"on": "start", "do": [{"say": {"en": "Hi", "ja": "やあ"}}, {"say": "では"}]}])"),
                 "ja en");
    }

    void noChangeOfTheListLosesATextOrChangesItsLanguage()
    {
        const Project before = asking().project;
        Project project = before;
        const QStringList codes{"fr", "ja", "ko", "de"};
        QRandomGenerator random(1);
        for (int round = 0; round < 30; ++round) {
            const QString& code = codes[random.bounded(4)];
            std::array{listLanguage, unlistLanguage, makeOwnLanguage}[random.bounded(3)](project, code);
            for (const QString& each : codes)
                QCOMPARE(textsUnder(project, each), textsUnder(before, each));
        }
        project = before;
        renameLanguage(project, "fr", "es");
        QCOMPARE(languagesOf(project).join(' '), "es ja ko");
        QCOMPARE(textsUnder(project, "es"), textsUnder(before, "fr"));
    }

    void everyLanguageOfAMessageTellsOfTheSameValuesAndDice()
    {
        const NativeMatch match = NativeMatch(asking()).wait(2);
        const QString dice = spokenIn(match.world, "fr").section(", ", 1).section('|', 0, 0);
        QVERIFY(dice.toInt() > 0);
        QCOMPARE(spokenIn(match.world, "ko"), fill("왕|7원, %1|Oui|아니요", dice));
        QCOMPARE(spokenIn(match.world, "ja"), fill("Roi|7 円, %1|Oui|Non", dice));
    }

    void aMessageUnderWayKeepsItsLanguagesInASavedGameAndInTheBytesOfAMatch()
    {
        const NativeMatch match = NativeMatch(asking()).wait(2);
        const NativeMatch loaded(asking(), core::savedGameOf(match.world));
        const auto copy = core::worldFrom(blueprintOf(asking().project, kFirstMapName), core::bytesOf(match.world));
        QVERIFY(copy);
        QCOMPARE(core::hashOf(*copy), core::hashOf(match.world));
        for (const char* language : {"fr", "ja", "ko"}) {
            QCOMPARE(spokenIn(loaded.world, language), spokenIn(match.world, language));
            QCOMPARE(spokenIn(*copy, language), spokenIn(match.world, language));
        }
    }
};

TSUMIKI_TEST(WordingTest)
#include "WordingTest.moc"
