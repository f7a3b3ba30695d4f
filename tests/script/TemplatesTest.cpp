#include "project/model/Settings.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// Each template, played to its end by the input in tests/replays.
class TemplatesTest : public QObject {
    Q_OBJECT

    static int countOf(const Json& list, const char* key, const char* value)
    {
        return static_cast<int>(
            std::count_if(list.begin(), list.end(), [&](const Json& each) { return each[key] == value; }));
    }

    static Json ending(const QString& name)
    {
        return Match(Game::fromTemplate(name).project, playThrough(name)).run(10'000);
    }

private Q_SLOTS:
    void blocksIsWonByBuildingUpToTheFlag()
    {
        Json end = ending("blocks");
        COMPARE_JSON((Json{end["phase"], end["winner"]}), R"(["over", "player1"])");
        QVERIFY(countOf(end["effects"], "name", "place") >= 2);
    }

    void villageIsWonThroughTheGate()
    {
        Json end = ending("village");
        COMPARE_JSON((Json{end["phase"], end["winner"], countOf(end["effects"], "name", "touch:gate")}),
                     R"(["over", "player1", 1])");
        QCOMPARE(end["state"]["score"], countOf(end["effects"], "name", "touch:coin"));
        QVERIFY(end["state"]["score"] >= 5);
    }

    void dodgeScoresEachUrchinThatLeavesUntilOneArrives()
    {
        Json end = ending("dodge");
        COMPARE_JSON((Json{end["phase"], end["winner"], end["effects"].back()["name"]}), R"(["over", null, "hurt"])");
        QCOMPARE(end["state"]["score"], countOf(end["effects"], "name", "point"));
        QVERIFY(end["state"]["score"] >= 24);
        QCOMPARE(countOf(end["entities"], "kind", "urchin"), 4 + end["state"]["score"].get<int>() / 12);
    }

    void dodge3dIsWonAfterAMinuteWithEveryUrchinStillInside()
    {
        Json end = ending("dodge3d");
        COMPARE_JSON((Json{end["winner"], end["tick"], countOf(end["entities"], "kind", "urchin")}),
                     R"(["player1", 1801, 14])");
        for (const Json& each : end["entities"]) {
            if (each["kind"] != "urchin")
                continue;
            QVERIFY(std::abs(std::hypot(each["vx"].get<int>(), each["vy"].get<int>(), each["vz"].get<int>()) - 110)
                    < 1);
            QVERIFY(std::abs(each["x"].get<int>()) <= 5600 && std::abs(each["z"].get<int>()) <= 4600 && each["y"] >= 400
                    && each["y"] <= 6600);
        }
    }

    void shooterIsWonAgainstABossWithAThousandBullets()
    {
        Json end = ending("shooter");
        COMPARE_JSON((Json{end["winner"], end["state"]["scene"]}), R"(["player1", "over"])");
        QVERIFY(countOf(end["entities"], "kind", "spark") > 1000);
        QVERIFY(countOf(end["effects"], "name", "power") > 0);
        QCOMPARE(end["state"]["score"],
                 100 * end["state"]["kills"].get<int>() + 5000 + 1000 * end["state"]["lives"].get<int>());
    }

    void cubeIsSolvedByDraggingFromAnotherAngleWithOneUndo()
    {
        Json end = ending("cube");
        COMPARE_JSON((Json{end["winner"], end["state"]["moves"], end["state"]["history"].size()}),
                     R"(["player1", 6, 4])");
        QVERIFY(end["state"]["yaw"] != 35);
    }

    void diceIsWonByTheFirstToTwoRounds()
    {
        Json end = ending("dice");
        QCOMPARE(end["wins"][end["winner"].get<std::string>()], 2);
        QCOMPARE(countOf(end["effects"], "name", "round"), end["round"]);
        QVERIFY(countOf(end["effects"], "name", "throw") >= 8 && countOf(end["effects"], "name", "clack") >= 8);
    }

    void theTutorialsCodeMakesAShooter()
    {
        const QString page = decodeText(*readFile(TSUMIKI_SOURCE_DIR "/docs/tutorial.md", 1 << 20));
        const auto code = [&](const QString& language) {
            QString joined;
            for (const auto& block : QRegularExpression("(?s)```" + language + "\n(.*?)```").globalMatch(page))
                joined += block.captured(1);
            return joined.toUtf8();
        };
        Game game = Game::fromTemplate("blank").rules(code("js"));
        game.project.settings = *readSettings(code("json"));
        Json end = simulate(game, 2000, R"({"tick": 0, "pointer": {"x": 0, "y": -800}}
                                           {"tick": 108, "down": ["Mouse0"], "up": ["Mouse0"]})");
        QCOMPARE(end["phase"], "over");
        const Json shot = simulate(game, 60, R"({"tick": 0, "pointer": {"x": -900, "y": -400}}
                                                {"tick": 3, "down": ["Mouse0"], "up": ["Mouse0"]})");
        COMPARE_JSON(shot["state"], R"({"points": 100, "lives": 3})");
    }
};

TSUMIKI_TEST(TemplatesTest)
#include "TemplatesTest.moc"
