#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// What stands between a player and a thing, and whether talk and blows get past it.
class SightTest : public QObject {
    Q_OBJECT

    static constexpr auto kKinds = R"({"kinds": {"hero": {"attack": {"with": "swing", "reach": 1500}},
        "door": {"solid": true, "box": [3000, 2500, 100]}, "counter": {"solid": true, "box": [3000, 900, 300]},
        "pole": {"solid": true, "box": [100, 2500, 100]}, "guard": {"solid": true, "body": "walker"},
        "slime": {"events": [{"on": "talk", "do": [{"add": "talks", "value": 1}]},
                             {"on": "hit", "do": [{"add": "hits", "value": 1}]}]}}})";

    static std::pair<qint64, qint64> talksAndHitsIn(const Game& game)
    {
        NativeMatch match(game);
        match.wait(1).tap("KeyE").tap("KeyF");
        return {match["talks"], match["hits"]};
    }

    static constexpr std::pair<qint64, qint64> kBoth{1, 1};
    static constexpr std::pair<qint64, qint64> kNeither{0, 0};

private Q_SLOTS:
    void aSolidThingBetweenThem_data()
    {
        QTest::addColumn<QByteArray>("thing");
        QTest::addColumn<bool>("isReached");
        QTest::newRow("a door") << QByteArray(R"({"kind": "door", "z": -700})") << false;
        QTest::newRow("a slanting door") << QByteArray(R"({"kind": "door", "z": -700, "facing": 20})") << false;
        QTest::newRow("a guard") << QByteArray(R"({"kind": "guard", "z": -700})") << false;
        QTest::newRow("a hidden door") << QByteArray(R"({"kind": "door", "z": -700, "hidden": true})") << true;
        QTest::newRow("a door behind it") << QByteArray(R"({"kind": "door", "z": -1750})") << true;
        QTest::newRow("a counter") << QByteArray(R"({"kind": "counter", "z": -500})") << true;
        QTest::newRow("a pole to one side") << QByteArray(R"({"kind": "pole", "z": -700, "x": 200})") << true;
    }

    void aSolidThingBetweenThem()
    {
        QFETCH(QByteArray, thing);
        QFETCH(bool, isReached);
        const Yard game(QByteArray(R"([{"kind": "slime", "z": -1400}, )" + thing + ']'), kKinds);
        QCOMPARE(talksAndHitsIn(game), isReached ? kBoth : kNeither);
    }

    void wallsThatMeetAtACornerLeaveNoGap()
    {
        Yard game(R"([{"kind": "slime", "x": 1000, "z": -1000}])", kKinds);
        core::Heightmap& heights = game.project.maps[kFirstMapName].editHeights();
        heights.set({6, 5}, 3);
        QCOMPARE(talksAndHitsIn(game), kBoth);
        game.project.maps[kFirstMapName].editHeights().set({5, 4}, 3);
        QCOMPARE(talksAndHitsIn(game), kNeither);
    }

    void aFloorIsInTheWayButNotTheLedgeThatAThingStandsOn()
    {
        Yard ledge(R"([{"kind": "slime", "z": -1000}])", kKinds);
        ledge.project.maps[kFirstMapName].editHeights().set({5, 4}, 2);
        QCOMPARE(talksAndHitsIn(ledge), kBoth);

        const auto all = [](const QString& level) { return ((level + ',').repeated(10) + level + '\n').repeated(11); };
        Yard storeys(R"([{"kind": "slime", "z": -400, "y": 3000}])", kKinds);
        QCOMPARE(talksAndHitsIn(storeys.floor(all("2"), all("3"))), kNeither);
    }

    void aMarkThatIsSetIntoASolidThingStillAnswers()
    {
        const Yard game(R"([{"kind": "wall", "z": -1000},
            {"kind": "post", "z": -1000, "events": [{"on": "talk", "do": [{"say": "Knock."}]}]}])");
        QCOMPARE(NativeMatch(game).tap("KeyE").said(), "Knock.");
    }

    void theNearestThatIsInSightAnswers()
    {
        const Yard game(R"([{"kind": "slime", "z": -1000}, {"kind": "door", "z": -500},
            {"kind": "post", "z": 1400, "events": [{"on": "talk", "do": [{"say": "Me."}]}]}])",
                        kKinds);
        QCOMPARE(NativeMatch(game).tap("KeyE").said(), "Me.");
    }

    void anEnemysSwingStopsAtADoorToo()
    {
        const auto livesBehind = [](const char* things) {
            Yard game(things, kKinds);
            game.patch(Json::parse(R"({"kinds": {"slime": {"attack": {"with": "swing"}}}})"));
            return NativeMatch(game).wait(10)["lives"];
        };
        QCOMPARE(livesBehind(R"([{"kind": "slime", "z": -1200}])"), 2);
        QCOMPARE(livesBehind(R"([{"kind": "slime", "z": -1200}, {"kind": "door", "z": -600}])"), 3);
    }

    void aShotThatIsWiderThanADoorStopsAtIt()
    {
        Yard game(R"([{"kind": "slime", "z": -2400}, {"kind": "door", "z": -2050}])", kKinds);
        game.patch(Json::parse(R"({"kinds": {"ball": {"radius": 600},
            "hero": {"attack": {"with": "shot", "shot": "ball", "reach": 8000}}}})"));
        QCOMPARE(NativeMatch(game).tap("KeyF").wait(30)["hits"], 0);
    }
};

TSUMIKI_TEST(SightTest)
#include "SightTest.moc"
