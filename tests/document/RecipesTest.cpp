#include "editor/library/Recipes.h"

#include "importers/check/Audit.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The recipes that tell a story, each played. The hero stands at column 5 and row 5.
class RecipesTest : public QObject {
    Q_OBJECT

    static Game with(Game game, const QString& recipe, core::Cell cell)
    {
        applyRecipe(game.project, recipe, {kFirstMapName, cell});
        return game;
    }

    /// What is said within that many ticks. Each message is closed, and each question gets its first answer.
    static QStringList readOn(NativeMatch& match, int ticks)
    {
        QStringList said;
        for (; ticks > 0; --ticks) {
            if (match.wait(1).said().isEmpty())
                continue;
            said << match.said();
            match.tap("KeyE");
        }
        return said;
    }

    static int distanceBetween(const core::Vec3& a, const core::Vec3& b)
    {
        return qRound(std::hypot(a.x - b.x, a.z - b.z));
    }

private Q_SLOTS:
    void inTheCutsceneTheGirlComesOverOnce()
    {
        NativeMatch match(with(Yard(), "cutscene", {5, 4}));
        QVERIFY(distanceBetween(match.placeOf("girl"), match.placeOf("guard")) > 4000);
        QCOMPARE(readOn(match.wait(1).tap("KeyE"), 200).size(), 3);
        QVERIFY(distanceBetween(match.placeOf("girl"), match.placeOf("guard")) < 1500);
        match.hold("KeyW", 2).hold("KeyA", 3);
        QCOMPARE(readOn(match.tap("KeyE"), 30), QStringList{"Enjoy your stay."});
    }

    void theCompanionFollowsThroughADoorUntilItIsToldToWait()
    {
        NativeMatch match(
            with(Yard(R"([{"kind": "post", "z": 4000, "events": [{"on": "touch", "do": [{"go": "cave"}]}]}])")
                     .another("cave", "[]"),
                 "companion", {5, 4}));
        QCOMPARE(readOn(match.wait(1).tap("KeyE"), 10).size(), 1);
        QCOMPARE(match.hold("KeyS", 45).mapName(), "cave");
        match.hold("KeyA", 25).wait(40);
        QVERIFY(distanceBetween(match.placeOf("companion"), match.placeOf()) < 1600);
        QCOMPARE(match.tap("KeyE").said(), "Meow?");
        const core::Vec3 left = match.tap("ArrowDown").tap("KeyE").wait(5).placeOf("companion");
        QCOMPARE(distanceBetween(match.hold("KeyW", 40).placeOf("companion"), left), 0);
    }

    void theChallengeIsWonInTimeAndLostOnAnyMap()
    {
        const Game game
            = with(Yard(R"([{"kind": "post", "x": 3000, "events": [{"on": "touch", "do": [{"go": "cave"}]}]}])")
                       .another("cave", "[]"),
                   "timed-challenge", {5, 4});
        NativeMatch quick(game);
        readOn(quick.wait(1).tap("KeyE"), 60);
        VERIFY_CONTAINS(readOn(quick.hold("KeyS", 40), 400).join('|'), "with 0:0");
        COMPARE_JSON((Json{quick["coins"], quick["time"]}), "[5, 0]");

        NativeMatch slow(game);
        readOn(slow.wait(1).tap("KeyE"), 5);
        QCOMPARE(slow.hold("KeyD", 40).mapName(), "cave");
        QCOMPARE(readOn(slow, 200), QStringList());
        QCOMPARE(readOn(slow, 200), QStringList{"Time is up!"});
        QCOMPARE(with(game, "timed-challenge", {1, 1}).project.settings.meta.counters.names().filter("time"),
                 QStringList({"time", "time2"}));
    }

    void theBlockHoldsTheGateOpenAndCanBePutBack()
    {
        NativeMatch match(with(Yard(), "block-puzzle", {6, 3}));
        const core::Vec3 home = match.wait(1).placeOf("block");
        QCOMPARE(match.countOf("bars"), 1);
        for (int left = 90; left > 0 && match.countOf("bars") == 1; --left)
            match.hold("KeyD", 1);
        QCOMPARE(match.wait(30).countOf("bars"), 0);
        match.tap("KeyE").tap("ArrowDown").tap("KeyE").wait(10);
        QCOMPARE(distanceBetween(match.placeOf("block"), home), 0);
        QCOMPARE(match.countOf("bars"), 1);
    }

    void theBossSpeedsUpAtHalfItsHealth()
    {
        NativeMatch match(
            with(Yard("[]", R"({"kinds": {"hero": {"health": 99, "attack": {"with": "shot", "shot": "post",
            "aimed": true, "reach": 12000}}}})"),
                 "boss", {5, 0}));
        // Toward the hero, since a blow knocks it the other way.
        const auto longestStride = [&match](int ticks) {
            int longest = 0;
            for (; ticks > 0; --ticks) {
                const int before = match.placeOf("boss").z;
                longest = std::max(longest, match.wait(1).placeOf("boss").z - before);
            }
            return longest;
        };
        const auto fight = [&match] {
            for (int left = 1000; left > 0 && match.said().isEmpty(); --left)
                match.tap("KeyF");
            return readOn(match, 15);
        };
        match.wait(2);
        QCOMPARE(longestStride(3), 30);
        QCOMPARE(fight(), QStringList{"Now I am angry!"});
        QCOMPARE(match.countOf("red-slime"), 1);
        QCOMPARE(longestStride(60), 60);
        QCOMPARE(fight(), QStringList{"The boss is beaten!"});
    }

    void aGameInTwoLanguagesGetsBoth()
    {
        for (const Recipe& recipe : recipes()) {
            const Audit audit(
                with(Yard("[]", R"({"title": {"en": "Yard", "ja": "庭"}})"), recipe.name, {2, 2}).project);
            QCOMPARE(audit.advice.empty() ? QString() : audit.advice.front().message, "");
        }
    }
};

TSUMIKI_TEST(RecipesTest)
#include "RecipesTest.moc"
