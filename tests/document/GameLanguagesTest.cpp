#include "project/texts/GameLanguages.h"
#include "editor/library/ReadyMadeItems.h"
#include "editor/library/ReadyMadeTexts.h"
#include "editor/library/Recipes.h"
#include "editor/library/Templates.h"
#include "importers/check/TranslationAudit.h"
#include "project/storage/ProjectFolder.h"
#include "project/texts/GameTexts.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "translations/Language.h"

using namespace tsumiki;

/// Which languages a new game has, and what is said of missing translations.
class GameLanguagesTest : public QObject {
    Q_OBJECT

    static Project made(const QString& name, const QStringList& languages = {})
    {
        const QTemporaryDir folder;
        must(createFromTemplate(folder.path(), name, Budget::Small, languages));
        return must(loadProject(folder.path()));
    }

    static bool isAllPlain(const Project& project)
    {
        return std::ranges::all_of(textsOf(project), [](const GameText& text) { return text.wording.isPlain(); });
    }

    static Yard halfTranslated()
    {
        Yard game("[]", R"({"meta": {"languages": ["en", "fr", "ko"]},
            "kinds": {"slime": {"boss": true, "bossName": "King"}},
            "items": {"key": {"name": {"en": "Key", "ko": "열쇠", "de": "Schlüssel"}, "description": "{key}…"}},
            "quests": {"cat": {"name": {"fr": "Chat", "ko": "고양이"}, "steps": ["Find her"]}}})");
        game.project.maps.at(kFirstMapName).setTitle("Yard");
        return game.mapEvents(
            R"([{"on": "start", "do": [{"say": "One", "name": "Bo"}, {"say": "Two"}, {"say": "Three"}]}])");
    }

private Q_SLOTS:
    void cleanup() { useLanguage(QLocale::English); }

    void aNewGameAndAllThatIsAddedToItHasOnlyTheStudiosLanguage()
    {
        useLanguage(QLocale::Japanese);
        for (const Template& each : templates()) {
            const Project project = made(each.name);
            QVERIFY2(languagesOf(project) == QStringList{"ja"} && isAllPlain(project), qPrintable(each.name));
        }
        Project project = Yard("[]", R"({"meta": {"languages": ["ja"]}})").project;
        for (const Recipe& recipe : recipes())
            applyRecipe(project, recipe.name, {kFirstMapName, {2, 2}});
        for (const QString& item : readyMadeItems().names())
            borrowItem(project, item);
        QVERIFY(isAllPlain(project));
        QVERIFY(QString::fromUtf8(toBytes(project.maps.at(kFirstMapName).things().json())).contains("この先、村。"));
    }

    void addingTheOtherOfTsumikisLanguagesTranslatesWhatIsStillAsItCame()
    {
        for (const auto& [own, other] : {std::pair("en", "ja"), {"ja", "en"}}) {
            Project project = made("adventure", {own});
            project.settings.meta.help = QString("Mine");
            addLanguage(project, other);
            const Problems missing = missingTranslations(project);
            QCOMPARE(missing.size(), 1);
            VERIFY_CONTAINS(missing.front().message, "Mine");
        }
        QVERIFY(missingTranslations(made("adventure", {"ja", "en"})).empty());
    }

    void everyKindOfTextIsWarnedOfForListedLanguagesOnly()
    {
        Project project = halfTranslated().project;
        const auto missing = [&] {
            QStringList all;
            for (const Problem& warning : missingTranslations(project))
                all << warning.actual.get<QString>() + ' ' + warning.cause.place;
            return all;
        };
        for (const char* each : {"fr kinds.slime.bossName", "fr items.key.name", "en quests.cat.name",
                                 "ko quests.cat.steps.0", "fr title", "ko events.0.do.2"})
            QVERIFY2(missing().contains(each), each);
        QCOMPARE(missing().size(), 14);
        project.maps.at(kFirstMapName).setTitle({{"en", "Yard"}, {"fr", "Cour"}});
        unlistLanguage(project, "ko");
        QCOMPARE(missing().size(), 7);
        unlistLanguage(project, "fr");
        QCOMPARE(missing(), QStringList());
    }

    void checkPrintsEachKindOnceAndItsJsonHasThemAll()
    {
        const QTemporaryDir folder;
        must(createProject(folder.filePath("game"), halfTranslated().project));
        const QString printed = runProgram("tsumiki check game", folder.path()).output;
        VERIFY_CONTAINS(printed, "Warning: 7 texts have no French yet.\n    ");
        VERIFY_CONTAINS(printed, "…and 2 more.");
        VERIFY_CONTAINS(printed, "has no English for \"Chat\"");
        QCOMPARE(printed.count("Warning:"), 3);
        const Json report = Json::parse(runProgram("tsumiki check game --json", folder.path()).output);
        QCOMPARE(report["files"].back()["warnings"].size(), 14);
    }

    void newTakesAListOfLanguages()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram("tsumiki new a --template village --languages fr,ja", folder.path()).status, 0);
        QCOMPARE(languagesOf(must(loadProject(folder.filePath("a")))).join(' '), "fr ja");
        VERIFY_CONTAINS(runProgram("tsumiki new b --languages jp", folder.path()).messages, "such as en,ja");
        QVERIFY(!QFile::exists(folder.filePath("b")));
    }
};

TSUMIKI_TEST(GameLanguagesTest)
#include "GameLanguagesTest.moc"
