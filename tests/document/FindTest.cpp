#include "editor/finding/FindIndex.h"
#include "editor/finding/Uses.h"
#include "project/model/Folders.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

class FindTest : public QObject {
    Q_OBJECT

    static Project castle()
    {
        Yard yard(R"([{"kind": "post", "id": "gate", "x": 2000, "events": [{"on": "talk", "if": "keys >= 1", "do": [
                          {"note": "Balance this later"},
                          {"say": {"en": "You have {keys} keys.", "ja": "カギは {keys} 本"}},
                          {"add": "keys", "value": -1}, {"hide": "guard"}, {"go": "cave"}]}]},
                      {"kind": "post", "id": "guard", "x": -2000}])",
                  R"({"items": {"potion": {"name": "Red potion", "description": "Tastes of cherries"}},
                      "quests": {"rescue": {"name": "Rescue", "steps": ["Find the well"]}},
                      "namedEvents": {"heal": {"do": [{"add": "potion", "value": 1}]}},
                      "kinds": {"cave": {"appearance": {"texture": "rock.png"}}},
                      "startingPoints": {"late": {"variables": {"keys": 3}}},
                      "credits": {"rock.png": "Aki"}})");
        yard.another("cave", R"([{"kind": "cave", "id": "guard"}])");
        yard.another("woods", "[]");
        yard.file("assets/rock.png", pngOf(sheetOfColours({"grey"}, 8)));
        yard.rules("export function tick(g) {\n  if (g.vars.keys) g.spawn('post'); // ＳＬＯＷ\n}");
        return yard.project;
    }

    static QStringList textsOf(const FoundPlaces& places)
    {
        QStringList texts;
        std::ranges::transform(places, std::back_inserter(texts), &FoundPlace::text);
        return texts;
    }

    static QStringList found(const Project& project, const QString& words)
    {
        return textsOf(FindIndex(project).find(words, 10'000).best);
    }

    static QStringList uses(const Project& project, const NamedPart& part)
    {
        return textsOf(placesUsing(project, part));
    }

private Q_SLOTS:
    void everyNameAndTextIsFound_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");
        const auto row = [](const char* typed, const char* first) { QTest::newRow(typed) << typed << first; };
        row("WOODS", "The map woods");
        row("ｓｌｉｍｅ", "The kind slime");
        row("gate", "The map main: The thing gate");
        row("keys", "The variable keys");
        row("potion", "The item potion");
        row("rescue", "The quest rescue");
        row("heal", "The named event heal");
        row("rock.p", "The file rock.png");
        row("aki", "The file rock.png: Credit: Aki");
        row("cherries", "The item potion: Description: “Tastes of cherries”");
        row("well find", "The quest rescue: Step 1: “Find the well”");
        row("かぎ", "gate, on main: “カギは {keys} 本”");
        row("ｶｷﾞ", "gate, on main: “カギは {keys} 本”");
        row("you have", "gate, on main: Say “You have {keys} keys.”");
        row("balance", "Balance this later");
        row("slow", "game.js, line 2: if (g.vars.keys) g.spawn('post'); // ＳＬＯＷ");
    }

    void everyNameAndTextIsFound()
    {
        QFETCH(QString, typed);
        QFETCH(QString, first);
        VERIFY_CONTAINS(found(castle(), typed).value(0), first);
    }

    void wordsAtTheEndOfALongMessageAreShown()
    {
        const QByteArray events
            = R"([{"on": "start", "do": [{"say": ")" + QByteArray("la ").repeated(90) + "needle\"}]}]";
        QCOMPARE(found(Yard().mapEvents(events).project, "needle"),
                 QStringList("The map main: … la la la la la needle”"));
    }

    void onlyTheBestAreListedAndAllAreCounted()
    {
        const FindIndex index(largeGame({.maps = 12, .side = 16, .lines = 60, .variables = 12}).project);
        const FindIndex::Results results = index.find("map-1", 2);
        QCOMPARE(textsOf(results.best), QStringList({"The map map-1", "The map map-10"}));
        QVERIFY(results.count > 3);
        QCOMPARE(index.find(" ", 2).count, 0);
    }

    void afterAnyEditsItFindsWhatAFreshReadingDoes()
    {
        QRandomGenerator random(32);
        Project project = largeGame({.maps = 4, .side = 16, .lines = 24, .variables = 4}).project;
        for (int round = 0; round < 12; ++round) {
            const Named what = std::array{Named::Map, Named::Kind, Named::Variable}[round % 3];
            std::vector<NamedPart> parts = namedPartsOf(project);
            std::erase_if(parts, [&](const NamedPart& part) {
                // Those two are the runtime's own.
                return part.what != what || part.name == "score" || part.name == "lives";
            });
            const QString name = fill("renamed%1", round);
            renameEverywhere(project, what, parts[random.bounded(static_cast<int>(parts.size()))].name, name);
            const Project fresh = must(projectFrom(filesOf(project)));
            QCOMPARE(found(project, "e"), found(fresh, "e"));
            QCOMPARE(uses(project, {what, name}), uses(fresh, {what, name}));
            QVERIFY(!found(project, name).isEmpty());
        }
    }

    void aVariableIsUsedInConditionsTextsActionsScriptsAndStartingPoints()
    {
        QCOMPARE(uses(castle(), {Named::Variable, "keys"}).join('\n'),
                 "gate, on main: When the player talks to it, if keys ≥ 1\n"
                 "gate, on main: Say “You have {keys} keys.”\n"
                 "gate, on main: Take 1 from keys\n"
                 "game.js, line 2: if (g.vars.keys) g.spawn('post'); // ＳＬＯＷ\n"
                 "The starting point late: It gives keys a value");
    }

    void aKindIsUsedByEachOfItsThingsAndAnAssetByItsField()
    {
        QCOMPARE(uses(castle(), {Named::Kind, "post"}).mid(0, 2),
                 QStringList(
                     {"gate, on main: It stands at row 6, column 8", "guard, on main: It stands at row 6, column 4"}));
        QCOMPARE(uses(castle(), {Named::Asset, "rock.png"}), QStringList("The kind cave: Texture: rock.png"));
    }

    void aMapIsUsedByDoorsNeighboursAndTheStart()
    {
        Project project = castle();
        project.maps["woods"].setNeighbours({{core::Side::North, {.map = "cave"}}});
        const QStringList all = uses(project, {Named::Map, "cave"});
        QCOMPARE(all.size(), 2);
        VERIFY_CONTAINS(all[0], "gate, on main: Go");
        QCOMPARE(all[1], "The map woods: Beyond its north edge: cave");
        QCOMPARE(uses(project, {Named::Map, "main"}), QStringList("Game settings: The game begins on it"));
    }

    void aThingIsNotUsedByWhatMeansItsNamesakeOnAnotherMap()
    {
        QCOMPARE(uses(castle(), {Named::Thing, "guard", "main"}).size(), 1);
        QCOMPARE(uses(castle(), {Named::Thing, "guard", "cave"}).size(), 0);
    }

    void theCommandGivesBothMeaningsOfANameAndRefusesOneThatIsNothing()
    {
        const QTemporaryDir work;
        VERIFY_OK(createProject(work.filePath("game"), castle()));
        const Json both = Json::parse(runProgram("tsumiki uses game cave --json", work.path()).output)["uses"];
        QCOMPARE(both.size(), 2U);
        QVERIFY(both[0]["map"] == "main" && both[0]["thing"] == "gate" && both[0]["of"] == "The map cave");
        COMPARE_JSON(both[1], R"({"map": "cave", "thing": "guard",
            "sentence": "guard, on cave: It stands at row 6, column 6", "of": "The kind cave"})");
        QCOMPARE(runProgram("tsumiki uses game ROCK.PNG", work.path()).output,
                 "The file rock.png is used once.\n  The kind cave: Texture: rock.png\n");
        COMPARE_JSON(Json::parse(runProgram("tsumiki uses game woods --json", work.path()).output), R"({"uses": []})");

        const Outcome refused = runProgram("tsumiki uses game key --json", work.path());
        QVERIFY(refused.status == 1 && refused.output.isEmpty());
        VERIFY_CONTAINS(refused.messages, "Nothing in the project is called \"key\". Did you mean one of these? keys");
    }

    void eachSortHasItsOwnFoldersWhichFollowRenamingAndAreSaved()
    {
        Project project = castle();
        moveToFolder(project.settings, Named::Map, {"cave", "woods"}, "Far/away");
        moveToFolder(project.settings, Named::Kind, {"cave"}, "Rocks");
        renameEverywhere(project, Named::Map, "cave", "pit");
        removeNamed(project, Named::Map, "woods");
        renameFolder(project.settings, Named::Kind, "Rocks", "Stones");
        addFolder(project.settings, Named::Asset, "empty");
        Settings settings = must(projectFrom(filesOf(project))).settings;
        COMPARE_JSON(toJson(settings)["folders"], R"({"maps/pit": "Far/away", "kinds/cave": "Stones"})");
        QCOMPARE(foldersOf(settings, Named::Asset, {"rock.png"}), QStringList("empty"));

        moveToFolder(settings, Named::Map, {"pit"}, {});
        QCOMPARE(foldersOf(settings, Named::Map, {"pit"}), QStringList("Far/away"));
        removeFolder(settings, Named::Map, "Far/away");
        QCOMPARE(foldersOf(settings, Named::Map, {"pit"}), QStringList());
    }

    void neitherTheRulesNorTheSceneHearOfFolders()
    {
        const Settings plain = castle().settings;
        Settings sorted = plain;
        moveToFolder(sorted, Named::Kind, {"post"}, "Props");
        addFolder(sorted, Named::Map, "Caves");
        for (const Audience audience : {Audience::Rules, Audience::Scene})
            QCOMPARE(partFor(audience, describedFields<Settings>(), toJson(sorted)),
                     partFor(audience, describedFields<Settings>(), toJson(plain)));
    }
};

TSUMIKI_TEST(FindTest)
#include "FindTest.moc"
