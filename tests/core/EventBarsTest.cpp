#include "core/rules/Bars.h"

#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The bars of events and of bosses.
class EventBarsTest : public QObject {
    Q_OBJECT

    /// A slime of 5 health does `actions` at the start.
    static Yard slimeDoing(const QString& actions, const char* settings = "{}")
    {
        Yard game(
            fill(R"([{"id": "foe", "kind": "slime", "x": 3000, "events": [{"on": "start", "do": [%1]}]}])", actions)
                .toUtf8(),
            settings);
        game.patch(Json::parse(R"({"kinds": {"slime": {"health": 5}}})"));
        return game.another("cave", R"([{"id": "mouth", "kind": "post"}])");
    }

    static QString textOf(const core::BarReading& bar)
    {
        return fill("%1 %2/%3", QString::fromStdU16String(bar.label.leading()), bar.value, bar.max).trimmed();
    }

    static QString barsOf(const core::World& world)
    {
        QStringList words;
        for (const core::BarReading& bar : core::barReadingsOf(world))
            words << textOf(bar);
        return words.join("; ");
    }

    static QString bossOf(const NativeMatch& match)
    {
        const std::optional<core::BarReading> boss = core::bossReadingOf(match.world, 0);
        return boss ? textOf(*boss) : QString();
    }

private Q_SLOTS:
    void aBarKeepsUpAndStaysWithinItsMax()
    {
        NativeMatch match(slimeDoing(R"({"bar": "mp", "value": "mp", "max": "10 + level", "label": "Lv {level}"},
            {"wait": 5}, {"set": "mp", "value": 7}, {"set": "level", "value": 2},
            {"wait": 5}, {"set": "mp", "value": 99}, {"wait": 5}, {"set": "mp", "value": -4})"));
        QCOMPARE(barsOf(match.world), "Lv 0 0/10");
        QCOMPARE(barsOf(match.wait(7).world), "Lv 2 7/12");
        QCOMPARE(barsOf(match.wait(5).world), "Lv 2 12/12");
        QCOMPARE(barsOf(match.wait(5).world), "Lv 2 0/12");
    }

    void aNameIsOneBarWhichKeepsItsPlaceUntilItIsTakenAway()
    {
        NativeMatch match(slimeDoing(R"({"bar": "a", "value": 1}, {"bar": "b", "value": 2}, {"bar": "a", "value": 3},
            {"wait": 5}, {"bar": "a", "value": null}, {"bar": "never", "value": null})"));
        QCOMPARE(barsOf(match.world), "3/100; 2/100");
        QCOMPARE(barsOf(match.wait(6).world), "2/100");
    }

    void oneBarTooManyIsNotShown()
    {
        QStringList actions;
        for (int bar = 0; bar <= core::kMaxBars; ++bar)
            actions << fill(R"({"bar": "b%1", "value": %1, "max": 9})", bar);
        actions << R"({"bar": "b0", "value": 9, "max": 9})";
        QCOMPARE(barsOf(NativeMatch(slimeDoing(actions.join(','))).world), "9/9; 1/9; 2/9; 3/9; 4/9; 5/9");
    }

    void selfIsTheThingThatShowedItEvenBehindADoor()
    {
        NativeMatch match(slimeDoing(R"({"set": "self.rage", "value": 30}, {"bar": "rage", "value": "self.rage"},
            {"bar": "life", "value": "self.health", "max": "self.maxHealth"}, {"hurt": 2, "of": "self"},
            {"wait": 5}, {"go": "cave", "at": "mouth"})"));
        QCOMPARE(barsOf(match.world), "30/100; 3/5");
        QCOMPARE(match.wait(9).mapName(), "cave");
        // A thing has no body on another map.
        QCOMPARE(barsOf(match.world), "30/100");
    }

    void lookingAtABarUsesNoRandomNumber()
    {
        const NativeMatch match(slimeDoing(R"j({"bar": "luck", "value": "random(1, 90)"})j"));
        const std::uint64_t hash = core::hashOf(match.world, {});
        QCOMPARE(barsOf(match.world), barsOf(match.world));
        QCOMPARE(core::hashOf(match.world, {}), hash);
    }

    void barsLastThroughRewindingAndASavedGameWithTheirParameters()
    {
        const Game game = slimeDoing(
            R"({"set": "self.hp", "value": 4}, {"run": "show", "with": {"most": 8}}, {"go": "cave", "at": "mouth"})",
            R"({"namedEvents": {"show": {"do": [{"bar": "foe", "value": "self.hp", "max": "most"}]}},
                "events": [{"on": "start", "do": [{"wait": 2}, {"bar": "air", "value": 6, "label": "Air"}]}]})");
        NativeMatch match(game);
        QCOMPARE(barsOf(match.wait(9).world), "4/8; Air 6/100");
        QCOMPARE(barsOf(core::worldFrom(match.world.game, core::bytesOf(match.world)).value()), "4/8; Air 6/100");
        QCOMPARE(barsOf(NativeMatch(game, core::savedGameOf(match.world)).world), "4/8; Air 6/100");
    }

    void aSavedBarFollowsTheAuthorsEdits()
    {
        NativeMatch match(slimeDoing(R"({"bar": "a", "value": 1}, {"bar": "a", "value": 2}, {"bar": "b", "value": 3},
                                        {"bar": "c", "value": 4})"));
        const Game edited = slimeDoing(R"({"wait": 900}, {"bar": "b", "value": 30, "label": "New"},
            {"bar": "a", "value": 1}, {"bar": "a", "value": 2}, {"bar": "c", "value": null})");
        QCOMPARE(barsOf(NativeMatch(edited, core::savedGameOf(match.wait(1).world)).world), "2/100; New 30/100");
    }

    void aBossHasABarWhileItIsNearOrWounded()
    {
        Yard game("[]", R"({"kinds": {"slime": {"health": 9, "boss": true, "bossName": "King"}}})");
        game.map(QString("0,").repeated(60) + "0\n",
                 R"([{"kind": "hero", "role": "player1"}, {"id": "king", "kind": "slime", "x": 12000}])");
        game.mapEvents(R"([{"on": "press", "key": "KeyH", "do": [{"hurt": 5, "of": "king"}]}])");
        NativeMatch match(game);
        QCOMPARE(bossOf(match), "");
        QCOMPARE(bossOf(match.hold("KeyD", 20)), "King 9/9");
        QCOMPARE(bossOf(match.hold("KeyA", 40)), "");
        QCOMPARE(bossOf(match.tap("KeyH")), "King 4/9");
        QCOMPARE(bossOf(match.wait(30).tap("KeyH")), "");
    }
};

TSUMIKI_TEST(EventBarsTest)
#include "EventBarsTest.moc"
