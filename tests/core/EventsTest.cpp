#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// When events begin, and what their actions do.
class EventsTest : public QObject {
    Q_OBJECT

    static NativeMatch starting(const QString& actions, const char* things = "[]", const char* settings = "{}")
    {
        return NativeMatch(Yard(things, settings).mapEvents(fill(R"([{"on": "start", "do": %1}])", actions).toUtf8()));
    }

private Q_SLOTS:
    void conditionsCompare_data()
    {
        QTest::addColumn<QString>("is");
        QTest::addColumn<int>("bits");
        for (const auto& [is, bits] : {std::pair("==", 2), {"!=", 5}, {"<", 4}, {"<=", 6}, {">", 1}, {">=", 3}})
            QTest::newRow(is) << is << bits;
    }

    void conditionsCompare()
    {
        QFETCH(QString, is);
        QFETCH(int, bits);
        QStringList actions{R"({"set": "n", "value": 5})"};
        for (int bit = 0; bit < 3; ++bit)
            actions << fill(R"({"if": "n %1 %2", "do": [{"add": "yes", "value": %3}],
                                "else": [{"add": "no", "value": %3}]})",
                            is, 4 + bit, 1 << bit);
        const NativeMatch match = starting('[' + actions.join(',') + ']');
        QCOMPARE(match["yes"], bits);
        QCOMPARE(match["no"], 7 - bits);
    }

    void aTouchCountsWhereItBeginsAndASolidHasOneToo()
    {
        NativeMatch match(
            Yard(R"([{"kind": "post", "z": -1000, "events": [{"on": "touch", "do": [{"add": "a", "value": 1}]}]},
            {"kind": "wall", "z": -3000, "events": [{"on": "touch", "do": [{"add": "b", "value": 1}]}]}])"));
        match.hold("KeyW", 40);
        QCOMPARE(std::pair(match["a"], match["b"]), std::pair(1LL, 1LL));
        match.hold("KeyS", 20).hold("KeyW", 40);
        QCOMPARE(std::pair(match["a"], match["b"]), std::pair(3LL, 2LL));
    }

    void theNearestWithinReachAnswersAndAllStandStill()
    {
        NativeMatch match(Yard(R"([{"kind": "post", "x": 1490, "events": [{"on": "talk", "do": [{"say": "far"}]}]},
            {"kind": "post", "z": 1200, "events": [{"on": "talk", "once": true,
                "do": [{"add": "n", "value": 7}, {"say": "near {n} {unset} {a b}"}, {"say": "two"}]}]},
            {"kind": "post", "x": -1510, "events": [{"on": "talk", "do": [{"say": "too far"}]}]},
            {"kind": "slime", "x": 4000}])",
                               R"({"kinds": {"slime": {"moves": "patrol", "speed": 10}}})"));
        QCOMPARE(match.tap("KeyE").said(), "near 7 0 {a b}");
        const core::Vec3 slime = match.placeOf("slime");
        match.hold("KeyA", 20);
        QVERIFY(match.placeOf() == core::Vec3() && match.placeOf("slime") == slime);
        QCOMPARE(match.tap("Enter").said(), "two");
        // The press that closes it is no jump, however long.
        QCOMPARE(match.hold("Space", 10).said(), "");
        QCOMPARE(match.placeOf().y, 0);
        QCOMPARE(match.tap("KeyE").said(), "far");
        QCOMPARE(match.tap("KeyE").hold("KeyW", 2).tap("KeyE").said(), "");
    }

    void choicesBranchAndSpeakersTakeTurns()
    {
        const Game game = Yard().mapEvents(R"([{"on": "start", "do": [{"ask": "?", "choices": [
            {"text": "a", "do": [{"set": "n", "value": 1}]}, {"text": "b", "do": [{"set": "n", "value": 2}, {"say": "b!"}]},
            {"text": "c"}]}, {"add": "n", "value": 10}]}, {"on": "start", "do": [{"say": "second"}]}])");
        QCOMPARE(NativeMatch(game).tap("KeyE")["n"], 11);
        QCOMPARE(NativeMatch(game).tap("ArrowUp").tap("Space")["n"], 10);
        QCOMPARE(NativeMatch(game).tap("Digit2").said(), "b!");
        NativeMatch match(game);
        QCOMPARE(match.tap("KeyS").tap("KeyE").tap("KeyE").said(), "second");
        QCOMPARE(match["n"], 12);
    }

    void timersCountTicksAndAWhenCountsEachRise()
    {
        NativeMatch match(Yard().mapEvents(R"([{"on": "every", "ticks": 10, "do": [{"add": "n", "value": 1}]},
            {"on": "start", "do": [{"wait": 25}, {"set": "late", "value": 1}]},
            {"on": "every", "ticks": 1, "do": [{"add": "slow", "value": 1}, {"wait": 20}]},
            {"on": "when", "if": "n >= 2", "do": [{"add": "rises", "value": 1}],
             "else": [{"add": "falls", "value": 1}]},
            {"on": "when", "if": "n == 4", "do": [{"set": "n", "value": 0}]}])"));
        QCOMPARE(match.wait(24)["late"], 0);
        QCOMPARE(match.wait(1)["late"], 1);
        QCOMPARE((QList{match["n"], match["rises"], match["falls"], match["slow"]}), (QList{2LL, 1LL, 0LL, 2LL}));
        match.wait(35);
        QCOMPARE((QList{match["n"], match["rises"], match["falls"]}), (QList{2LL, 2LL, 1LL}));
    }

    void landingIsAStompAndNoTouchOfEitherSort()
    {
        const char* slime = R"({"kinds": {"slime": {"touch": {"result": "hurt"}, "events": [
            {"on": "stomp", "do": [{"add": "stomps", "value": 1}, {"launch": 2000}]},
            {"on": "touch", "do": [{"add": "touches", "value": 1}]}]}}})";
        NativeMatch jumping(Yard(R"([{"kind": "slime", "z": -2400}])", slime));
        jumping.hold("KeyW Space", 16).wait(14);
        QCOMPARE((QList{jumping["stomps"], jumping["touches"], jumping["lives"]}), (QList{1LL, 0LL, 3LL}));
        QVERIFY(jumping.placeOf().y > 2000);
        NativeMatch walking(Yard(R"([{"kind": "slime", "z": -2400}])", slime));
        walking.hold("KeyW", 16);
        QCOMPARE((QList{walking["stomps"], walking["touches"], walking["lives"]}), (QList{0LL, 1LL, 2LL}));
    }

    void aMaterialIsTouchedByStandingOnIt()
    {
        Game game = Yard(
            "[]", R"({"materials": [{"name": "ice", "events": [{"on": "touch", "do": [{"add": "n", "value": 1}]}]},
            {"name": "unused", "events": [{"on": "start", "do": [{"set": "n", "value": 50}]}]}]})");
        for (const int row : {0, 1, 3})
            game.project.maps[kFirstMapName].editLayers().edit({core::Layer::Paint}).set({5, row}, 1);
        QCOMPARE(NativeMatch(game).hold("KeyW", 60)["n"], 2);
    }

    void thingsAreHiddenShownMovedSpawnedAndRemoved()
    {
        NativeMatch match = starting(
            R"([{"hide": "a"}, {"wait": 1}, {"move": "a", "to": "b"}, {"show": "a"}, {"show": "b"},
            {"wait": 1}, {"spawn": "slime", "at": "b"}, {"remove": "b"}, {"show": "b"}, {"move": "player", "to": "a"}])",
            R"([{"id": "a", "kind": "post", "x": 2000}, {"id": "b", "kind": "wall", "x": -3000, "z": 1000, "hidden": true}])");
        QCOMPARE(match.countOf("post") + match.countOf("wall"), 0);
        QCOMPARE(match.wait(1).placeOf("post").x, -3000);
        QCOMPARE(match.countOf("wall"), 1);
        QCOMPARE(match.wait(1).countOf("wall"), 0);
        QVERIFY(match.placeOf("slime") == core::Vec3({-3000, 0, 1000}) && match.placeOf() == match.placeOf("slime"));
    }

    void aLaunchReachesItsHeight()
    {
        NativeMatch match = starting(R"([{"launch": 4000}])");
        int highest = 0;
        for (int tick = 0; tick < 60; ++tick)
            highest = std::max(highest, match.wait(1).placeOf().y);
        QVERIFY2(highest >= 4000 && highest < 4100, qPrintable(QString::number(highest)));
    }

    void whoeverIsHurtGoesBackToTheCheckpointUntilTheGameIsLost()
    {
        NativeMatch match(Yard(
            R"([{"kind": "post", "z": -2000, "events": [{"on": "touch", "once": true, "do": [{"checkpoint": true}]}]},
            {"kind": "post", "z": -4000, "events": [{"on": "touch", "do": [{"hurt": 1}]}]}])"));
        match.hold("KeyW", 24).wait(1);
        QCOMPARE(match["lives"], 2);
        QVERIFY(std::abs(match.placeOf().z + 2000) < 700);
        // Standing in it, it is hurt again as soon as it can be.
        QCOMPARE(match.hold("KeyW", 16).wait(40)["lives"], 1);
        QVERIFY(!core::playTick(match.wait(45).hold("KeyW", 30).world));
        QCOMPARE(match.world.flow.winner(), core::kNoSeat);
        QCOMPARE(starting(R"([{"win": true}])").world.flow.winner(), 0);
    }

    void aBlowOfAnySizeCostsOneLife()
    {
        QCOMPARE(starting(R"([{"hurt": 5}])")["lives"], 2);
        QCOMPARE(starting(R"([{"hurt": 5}])", "[]", R"({"kinds": {"hero": {"health": 2}}})")["lives"], 2);
        const Yard game(R"([{"kind": "slime", "z": -1000}])",
                        R"({"kinds": {"slime": {"attack": {"with": "swing", "damage": 5}}}})");
        QCOMPARE(NativeMatch(game).wait(5)["lives"], 2);
    }

    void raisingLiftsWhatHasComeThereInTheSameTickAndAddsUp()
    {
        NativeMatch match = starting(
            R"([{"raise": "a", "value": -2}, {"spawn": "slime", "at": "b"}, {"move": "c", "to": "b"},
                {"raise": "a", "to": "b", "value": 3}, {"raise": "b", "value": 1}, {"raise": "a", "to": "b", "value": 1}])",
            R"([{"id": "a", "kind": "post", "x": -5000, "z": -5000}, {"id": "b", "kind": "post", "x": 5000, "z": -1000},
                {"id": "c", "kind": "wall", "x": -5000, "z": 5000}])");
        const core::Heightmap& heights = match.world.heights();
        QCOMPARE((QList{heights.at({0, 0}), heights.at({5, 2}), heights.at({10, 4}), heights.at({10, 5})}),
                 (QList{2, 4, 5, 0}));
        for (const auto& [kind, level] : {std::pair("post", 2000), {"slime", 5000}, {"wall", 5000}, {"hero", 0}})
            QCOMPARE(match.world.entities.baseOf(match.find(kind)), level);
    }

    void chanceKeepsToItsShareAndNamedEventsComeBack()
    {
        NativeMatch match(
            Yard("[]", R"({"namedEvents": {"roll": {"do": [{"chance": 25, "do": [{"add": "hit", "value": 1}]}]},
            "loop": {"do": [{"run": "roll"}, {"add": "all", "value": 1}, {"wait": 1}, {"run": "loop"}]}}})")
                .mapEvents(R"([{"on": "start", "do": [{"run": "loop"}]}])"));
        QCOMPARE(match.wait(1999)["all"], 2000);
        QVERIFY(match["hit"] > 420 && match["hit"] < 580);
    }

    void aMapRemembersAndBothSeatsArriveWithoutBouncingBack()
    {
        Yard game(R"([{"kind": "hero", "role": "player2", "x": 4000}, {"id": "a", "kind": "post", "x": 3000},
            {"id": "b", "kind": "post", "x": 4000, "z": 1000}, {"kind": "coin", "z": -1000},
            {"id": "door", "kind": "post", "z": -2000, "events": [{"on": "touch", "once": true,
                "do": [{"hide": "a"}, {"raise": "a", "to": "b", "value": 2}, {"spawn": "slime", "at": "b"}, {"go": "cave", "at": "mouth"}]}]}])",
                  R"({"meta": {"seats": 2}, "kinds": {"coin": {"touch": {"result": "collect"}}}})");
        game.another(
            "cave",
            R"([{"id": "mouth", "kind": "post", "x": 2000, "events": [{"on": "touch", "do": [{"go": "main"}]}]}])");
        NativeMatch match(game);
        QCOMPARE(match.hold("KeyW", 11).wait(30).mapName(), "cave");
        QCOMPARE(std::pair(match.countOf("hero"), match.placeOf().x), std::pair(2, 2000));
        QCOMPARE(match.hold("KeyS", 10).hold("KeyW", 8).mapName(), "main");
        QCOMPARE(match.hold("KeyW", 30).mapName(), "main");
        QCOMPARE((QList{match.countOf("coin"), match.countOf("post"), match.countOf("slime")}), (QList{0, 2, 1}));
        QCOMPARE(match["score"], 1);
        QCOMPARE(match.world.heights().tallest({8, 5, 2, 2}) + match.world.heights().at({9, 6}), 4);
        QCOMPARE(match.world.heights().at({7, 5}), 0);
    }

    void aCoinDoesNotReturnAfterAPlainDoor()
    {
        Yard game(
            R"([{"kind": "coin", "z": -1000}, {"kind": "out", "z": -3000}])",
            R"({"kinds": {"coin": {"touch": {"result": "collect"}}, "out": {"touch": {"result": "map", "map": "b"}},
                                "back": {"touch": {"result": "map", "map": "main"}}}})");
        QCOMPARE(NativeMatch(game.another("b", R"([{"kind": "back", "z": -2000}])")).hold("KeyW", 300)["score"], 1);
    }

    void aWaitRestsWhileItsMapIsLeft()
    {
        Yard game(
            R"([{"kind": "post", "events": [{"on": "start", "once": true, "do": [{"hide": "self"}, {"wait": 10}, {"show": "self"}]}]}])");
        game.mapEvents(
                R"([{"on": "start", "once": true, "do": [{"wait": 5}, {"go": "b"}, {"wait": 50}, {"go": "main"}]}])")
            .another("b", "[]");
        NativeMatch match(game);
        QCOMPARE(match.wait(56).mapName(), "main");
        QCOMPARE(match.countOf("post"), 0);
        QCOMPARE(match.wait(5).countOf("post"), 1);
    }
};

TSUMIKI_TEST(EventsTest)
#include "EventsTest.moc"
