#include "editor/playtesting/Playtest.h"
#include "tests/support/Courses.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <QtConcurrent>

using namespace tsumiki;

/// The playtester, with no window. Each search has one thread and a count of ticks, so that it never depends on speed.
class SearchTest : public QObject {
    Q_OBJECT

    struct Tested {
        explicit Tested(const Game& game, qint64 ticks = 400'000, playtest::SearchOptions wishes = {})
            : project(game.project),
              playtest(project, {wishes.seed, std::chrono::hours(1), ticks, 1, wishes.bytes, std::move(wishes.hint)}),
              outcome(playtest.run())
        {
        }

        /// In a real host, from a file's text.
        Json endOf(const std::optional<playtest::Route>& route) const
        {
            const Result<Replay> replay = readReplay(writeReplay(playtest.replayOf(route.value_or(playtest::Route()))));
            return replay ? Match(project, *replay).run(replay->length()) : Json(replay.error());
        }
        bool winsInAHost() const
        {
            const Json end = endOf(outcome.report.win);
            return end.is_object() && end["phase"] == "over" && end["winner"] == "player1";
        }
        int ticks() const { return outcome.report.win.value_or(playtest::Route()).ticks(); }
        QStringList said(Finding::Sort sort) const
        {
            QStringList texts;
            for (const Finding& finding : outcome.findings) {
                if (finding.sort == sort)
                    texts << finding.text;
            }
            return texts;
        }

        Project project;
        Playtest playtest;
        Playtest::Outcome outcome;
    };

    static constexpr auto kGoal
        = R"({"kinds": {"goal": {"touch": {"result": "win"}}, "coin": {"touch": {"result": "collect"}}}})";

    /// The hero is at the left end of the rows, and the goal at the right.
    static Game strip(const QString& row, const char* settings = "{}", const char* things = "[]")
    {
        const auto half = static_cast<int>(row.section('\n', 0, 0).count(',')) * 500;
        Json all = Json::parse(things);
        all.push_back({{"kind", "hero"}, {"role", "player1"}, {"x", -half}});
        all.push_back({{"kind", "goal"}, {"x", half}});
        Yard game("[]", kGoal);
        game.patch(Json::parse(settings)).map(row, toBytes(all));
        return game;
    }

    static QList<std::shared_ptr<Tested>> testCourses(bool canBeWon, qint64 ticks)
    {
        QList<quint32> seeds(100);
        std::iota(seeds.begin(), seeds.end(), 0);
        return QtConcurrent::blockingMapped(seeds, [=](quint32 seed) {
            return std::make_shared<Tested>(randomCourse(seed, canBeWon), ticks, playtest::SearchOptions{.seed = seed});
        });
    }

private Q_SLOTS:
    void coursesThatCanBeWonAreWonInAHost()
    {
        QStringList lost;
        for (int seed = 0; const auto& tested : testCourses(true, 1'500'000)) {
            if (tested->outcome.isWon())
                QVERIFY2(tested->winsInAHost(), qPrintable(QString::number(seed)));
            else
                lost << QString::number(seed);
            ++seed;
        }
        QVERIFY2(lost.size() <= 2, qPrintable(lost.join(' ')));
    }

    void coursesThatCannotBeWonAreNot()
    {
        for (const auto& tested : testCourses(false, 100'000))
            QCOMPARE(tested->outcome.verdict, "No way found in 3600 s.");
    }

    void theTemplatesWithNoCodeAreWon_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"village", "adventure"})
            QTest::newRow(name) << name;
    }
    void theTemplatesWithNoCodeAreWon()
    {
        QFETCH(QString, name);
        const Tested tested(Game::fromTemplate(name), 8'000'000);
        QVERIFY(tested.winsInAHost());
        QCOMPARE(tested.said(Finding::Sort::Trap), QStringList());
        QCOMPARE(tested.said(Finding::Sort::Missed), QStringList());
    }

    void everyCameraIsPlayed_data()
    {
        QTest::addColumn<QString>("camera");
        for (const char* camera : {"fixed", "top", "first-person", "follow", "diorama", "side"})
            QTest::newRow(camera) << camera;
    }
    void everyCameraIsPlayed()
    {
        QFETCH(QString, camera);
        QVERIFY(Tested(strip("0,0,1,2,0,0").patch({{"meta", {{"camera", camera}}}})).winsInAHost());
    }

    void itUsesWhatTheGameGives_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("things");
        const auto add = [](const char* name, const char* row, const char* settings, const char* things = "[]") {
            QTest::newRow(name) << row << QByteArray(settings) << QByteArray(things);
        };
        add("a jump in the air", "0,0,2,2,0", R"({"kinds": {"hero": {"feel": {"airJumps": 1, "shortHop": true}}}})");
        add("a run, and a jump past the ledge", "3,3,3,0,0,0,0,0,0,3,3",
            R"({"kinds": {"hero": {"feel": {"run": 160, "coyote": 4, "accelerate": 4}}}})");
        add("a spring", "0,0,0,5,0", "{}",
            R"([{"kind": "post", "events": [{"on": "touch", "do": [{"launch": 6000}]}]}])");
        add("a crate", "0,0,0,2,0", R"({"kinds": {"crate": {"solid": true, "box": [800, 1000, 800]}}})",
            R"([{"kind": "crate"}])");
        add("a stomp", "0,0,0,0,0", "{}", R"([{"kind": "wall", "id": "wall", "x": 1000},
            {"kind": "slime", "x": -500, "events": [{"on": "stomp", "do": [{"remove": "wall"}]}]}])");
        add("a shot", "0,0,0,0,0",
            R"({"kinds": {"hero": {"attack": {"with": "shot", "shot": "post"}}, "wall": {"health": 4}}})",
            R"([{"kind": "wall", "x": 1000}])");
        add("work that is done again and again", "0,0,0,0,0", "{}",
            R"([{"kind": "post", "x": -1000, "events": [{"on": "talk", "do": [{"add": "gold", "value": 1}]}]},
            {"kind": "wall", "x": 1000, "events": [{"on": "when", "if": [{"var": "gold", "is": ">=", "value": 25}],
             "do": [{"remove": "self"}]}]}])");
        add("patience", "0,0,0,0,0", "{}",
            R"([{"kind": "wall", "x": 1000, "events": [{"on": "every", "ticks": 30, "do": [{"add": "time", "value": 1}]},
             {"on": "when", "if": [{"var": "time", "is": ">=", "value": 45}], "do": [{"remove": "self"}]}]}])");
        add("haste", "0,0,0,0,0,0,0,0,0,0,0,0,0", "{}", R"([{"kind": "wall", "id": "wall", "x": 5000},
            {"kind": "post", "x": -5000, "events": [{"on": "touch", "do": [{"hide": "wall"}, {"wait": 85}, {"show": "wall"}]}]}])");
        add("an answer at the start", "0,0,0,0,0", "{}",
            R"([{"kind": "wall", "x": 1000, "events": [{"on": "start", "do": [
            {"say": "Well?"}, {"ask": "Open?", "choices": [{"text": "No", "do": []}, {"text": "Yes", "do": [{"remove": "self"}]}]}]}]}])");
        add("luck", "0,0,0,0,0", "{}", R"([{"kind": "wall", "x": 1000, "events": [{"on": "talk", "do": [
            {"chance": 20, "do": [{"remove": "self"}]}]}]}])");
    }
    void itUsesWhatTheGameGives()
    {
        QFETCH(QString, row);
        QFETCH(QByteArray, settings);
        QFETCH(QByteArray, things);
        QVERIFY(Tested(strip(row, settings, things)).winsInAHost());
    }

    void aWinIsShortened()
    {
        Yard yard(
            R"([{"kind": "goal", "x": 5000, "z": 5000}, {"kind": "coin", "x": -4000}, {"kind": "coin", "z": -3000}])",
            kGoal);
        // Straight there is 44 ticks.
        const Tested tested(yard);
        QVERIFY(tested.winsInAHost());
        QVERIFY2(tested.ticks() <= 55, qPrintable(QString::number(tested.ticks())));
    }

    void itSaysWhatStoodInTheWay()
    {
        const Tested tested(strip("0,0,0,0,0,0,0", "{}", R"([
            {"kind": "post", "x": -2000, "events": [{"on": "touch", "do": [{"add": "keys", "value": 1}, {"remove": "self"}]}]},
            {"kind": "wall", "x": 1000, "events": [{"on": "touch", "if": [{"var": "keys", "is": ">=", "value": 2}],
             "do": [{"remove": "self"}]}]}])"));
        QVERIFY(!tested.outcome.isWon());
        QCOMPARE(tested.said(Finding::Sort::Trap), QStringList());
        QCOMPARE(tested.said(Finding::Sort::Obstacle),
                 QStringList{"The wall at row 1, column 5 needs keys ≥ 2, and the most found was 1."});
        QCOMPARE(tested.said(Finding::Sort::Furthest), QStringList{"It got as far as row 1, column 4."});
        QCOMPARE(tested.said(Finding::Sort::Missed), QStringList{"The goal at row 1, column 7 was never reached."});
    }

    void onlyWhatCannotBeReachedIsMissed()
    {
        Yard yard(R"([{"kind": "goal", "x": 1000}, {"kind": "coin", "id": "far", "x": -5000, "z": 5000},
            {"kind": "coin", "id": "in-a-jump", "x": 3000, "y": 2500}, {"kind": "coin", "id": "high", "x": -3000, "y": 6000},
            {"kind": "post", "id": "shy", "z": 4000, "events": [{"on": "talk", "if": [{"var": "a", "is": "==", "value": 1}], "do": []}]},
            {"kind": "post", "id": "scenery", "y": 9000}])",
                  kGoal);
        const Tested tested(yard);
        QVERIFY(tested.outcome.isWon());
        QCOMPARE(tested.playtest.jsonOf(tested.outcome)["missed"],
                 Json::parse(R"([{"map": "main", "id": "high", "kind": "coin"}])"));
    }

    void aPitIsATrapUnlessItCanBeLeftOrKills()
    {
        const auto withPit = [](const char* middle, const char* things = "[]") {
            return strip(fill("3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n%1\n3,3,3,3,3,3,3", middle),
                         R"({"kinds": {"spike": {"touch": {"result": "hurt"}}}})", things);
        };
        const Tested deep(withPit("3,3,0,0,3,3,3"));
        QVERIFY(deep.outcome.isWon());
        QCOMPARE(deep.outcome.report.traps.size(), 1);
        QCOMPARE(deep.outcome.report.traps[0].cells, 2);
        QCOMPARE(deep.outcome.findings[0].cell.value_or(core::Cell()).row, 3);
        const Json end = deep.endOf(deep.outcome.findings[0].route);
        QCOMPARE(end["entities"][0]["y"], 0);

        QCOMPARE(Tested(withPit("3,3,0,1,2,3,3")).outcome.report.traps.size(), 0);
        QCOMPARE(Tested(withPit("3,3,0,0,3,3,3", R"([{"kind": "spike", "z": 1000}])")).outcome.report.traps.size(), 0);
    }

    void theLastWinIsTriedFirst()
    {
        Game game = Game::fromTemplate("village");
        const playtest::Route win = Tested(game, 3'000'000).outcome.report.win.value_or(playtest::Route());
        QVERIFY(!Tested(game, 1).outcome.isWon());
        QVERIFY(Tested(game, 1, {.hint = win}).winsInAHost());
    }

    void itWinsWithRoomForFewMatches()
    {
        Json things = Json::array();
        for (int post = 0; post < 2000; ++post)
            things.push_back({{"kind", "post"}, {"y", 9000}});
        QVERIFY(
            Tested(strip("0,0,1,0,0,0,0,1,2,0,0,0,1,0,0,0,0,0,0", "{}", toBytes(things)), 10'000, {.bytes = 500'000})
                .winsInAHost());
    }

    void itClaimsNothingOfWhatItCannotFollow()
    {
        const Tested scripted(strip("0,0").rules("export function tick(g) {}"));
        QVERIFY(!scripted.outcome.isWon() && scripted.outcome.findings.empty());
        QVERIFY(scripted.outcome.verdict.contains("game.js"));
        const Tested rigid(strip("0,0", R"({"kinds": {"barrel": {"body": "rigid"}}})"));
        QVERIFY(!rigid.outcome.isWon() && rigid.outcome.findings.empty());
        QVERIFY(rigid.outcome.verdict.contains("barrel"));
    }

    void aGameWithNoGoalGetsTheRest()
    {
        const Tested tested(Yard(R"([{"kind": "coin", "y": 8000}, {"kind": "coin", "x": 2000}])", kGoal));
        QVERIFY(tested.outcome.verdict.startsWith("Nothing in this game wins it."));
        QCOMPARE(tested.said(Finding::Sort::Missed).size(), 1);
        QVERIFY(Tested(Game()).outcome.verdict.startsWith("There is nobody to play"));
    }

    void theCommandWritesAReplayThatWins()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram("tsumiki new game --template village", folder.path()).status, 0);
        const Outcome tested = runProgram("tsumiki playtest game --seed 5 -o win.jsonl --json", folder.path());
        QCOMPARE(tested.status, 0);
        const Json report = Json::parse(tested.output.toStdString());
        QVERIFY(report["won"] == true && report["searched"] > report["ticks"]);
        const Outcome played
            = runProgram(fill("tsumiki simulate game --inputs win.jsonl --ticks %1 --json", report["ticks"].get<int>()),
                         folder.path());
        QCOMPARE(Json::parse(played.output.toStdString())["winner"], "player1");

        QCOMPARE(runProgram("tsumiki new coded --template dodge", folder.path()).status, 0);
        const Outcome refused = runProgram("tsumiki playtest coded -o none.jsonl --json", folder.path());
        QCOMPARE(refused.status, 1);
        QCOMPARE(Json::parse(refused.output.toStdString())["won"], false);
        QVERIFY(refused.messages.contains("game.js") && !QFile::exists(folder.filePath("none.jsonl")));
        QCOMPARE(runProgram("tsumiki playtest game --seconds 0", folder.path()).status, 2);
    }
};

TSUMIKI_TEST(SearchTest)
#include "SearchTest.moc"
