#include "core/physics/Nearness.h"
#include "tests/support/Futures.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Things of a pushable kind.
class PushingTest : public QObject {
    Q_OBJECT

    static constexpr auto kCrate = R"({"materials": [{"slope": true}, {"hole": true}, {"liquid": true}],
        "kinds": {"crate": {"pushable": true, "box": [1000, 1000, 1000]}}})";

    /// Of seven cells, with the hero in the first and a crate in the second.
    static Game lane(const QString& heights, const QString& paint = "0,0,0,0,0,0,0", const char* more = "")
    {
        const QString things
            = fill(R"([{"kind": "hero", "role": "player1", "x": -3000}, {"kind": "crate", "x": -2000}%1])", more);
        return Yard("[]", kCrate).map(heights, things.toUtf8()).paint(paint);
    }

    static core::Vec3 crateIn(const NativeMatch& match)
    {
        return core::basePointOf(match.world.entities, match.find("crate"));
    }

private Q_SLOTS:
    void aPushMovesItByWholeBlocks()
    {
        NativeMatch match(lane("0,0,0,0,0,0,0"));
        QCOMPARE(crateIn(match.hold("KeyD", 4).wait(20)), (core::Vec3{-1000, 0, 0}));
        QCOMPARE(crateIn(match.hold("KeyD", 22).wait(20)), (core::Vec3{1000, 0, 0}));
    }

    void itGoesAsFarAsThereIsRoom_data()
    {
        QTest::addColumn<QString>("heights");
        QTest::addColumn<QString>("paint");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QPoint>("end");
        const QString none = "0,0,0,0,0,0,0";
        QTest::newRow("the edge") << none << none << QByteArray() << QPoint(3000, 0);
        QTest::newRow("a wall") << "0,0,0,0,1,0,0" << none << QByteArray() << QPoint(0, 0);
        QTest::newRow("another") << none << none << QByteArray(R"(, {"kind": "crate", "x": 1000})") << QPoint(0, 0);
        QTest::newRow("a walker") << none << none << QByteArray(R"(, {"kind": "slime", "x": 1000})") << QPoint(0, 0);
        QTest::newRow("up a ramp") << "0,0,0,1,1,1,1"
                                   << "0,0,0,1,0,0,0" << QByteArray() << QPoint(3000, 1000);
        QTest::newRow("into a pit, as a bridge") << "1,1,1,0,1,1,1" << none << QByteArray() << QPoint(0, 0);
    }

    void itGoesAsFarAsThereIsRoom()
    {
        QFETCH(QString, heights);
        QFETCH(QString, paint);
        QFETCH(QByteArray, more);
        QFETCH(QPoint, end);
        QCOMPARE(crateIn(NativeMatch(lane(heights, paint, more)).hold("KeyD", 90)), (core::Vec3{end.x(), end.y(), 0}));
    }

    void aHoleTakesIt()
    {
        QCOMPARE(NativeMatch(lane("0,0,0,0,0,0,0", "0,0,2,0,0,0,0")).hold("KeyD", 4).wait(60).countOf("crate"), 0);
    }

    void oneOnTopOfItFalls()
    {
        NativeMatch match(lane("0,0,0,0,0,0,0", "0,0,0,0,0,0,0", R"(, {"kind": "crate", "x": -2000, "y": 1000})"));
        match.hold("KeyD", 2).wait(30).world.entities.forEach(
            [&](int slot) { QCOMPARE(match.world.entities.baseOf(slot), 0); });
    }

    void theMapRemembersItEvenInTheMiddleOfAPush()
    {
        Yard game(R"([{"kind": "crate", "x": 1000}, {"id": "step", "kind": "post", "z": 3000}])", kCrate);
        game.mapEvents(
            R"([{"on": "start", "once": true, "do": [{"wait": 6}, {"go": "cave"}, {"go": "main", "at": "step"}]}])");
        game.another("cave", "[]");
        QCOMPARE(crateIn(NativeMatch(game).hold("KeyD", 7)), (core::Vec3{2000, 0, 0}));
    }

    void theFutureIsTheSameFromASave()
    {
        const Game game = lane("1,1,1,1,0,1,1");
        NativeMatch match(game);
        for (int save = 0; save < 10; ++save)
            QCOMPARE(differenceOfFutures(game, match.hold("KeyD", 3), [](NativeMatch& each) { each.hold("KeyD", 14); }),
                     "");
    }
};

TSUMIKI_TEST(PushingTest)
#include "PushingTest.moc"
