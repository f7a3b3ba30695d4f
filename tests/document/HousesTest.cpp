#include "editor/edits/Houses.h"

#include "editor/edits/Generators.h"
#include "editor/edits/MapEntrances.h"
#include "editor/library/ShippedStamps.h"
#include "importers/check/Audit.h"
#include "project/compile/Blueprints.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class HousesTest : public QObject {
    Q_OBJECT

    static constexpr core::CellRect kPlot{8, 8, 5, 5};

    /// 21 cells a side, with no materials.
    static Game field(core::Cell hero = {0, 0}, const core::Heightmap& heights = core::Heightmap(21, 21))
    {
        Game game(R"({"kinds": {"hero": {"body": "walker"}, "post": {}}})");
        game.project.maps[kFirstMapName] = Map(heights);
        const core::Vec3 start = heights.topOf(hero);
        game.project.maps[kFirstMapName].editThings().add(
            {.kind = "hero", .x = 1.0 * start.x, .z = 1.0 * start.z, .role = Thing::Role::Player1});
        return game;
    }

    static const Map& outsideOf(const Game& game) { return game.project.maps.at(kFirstMapName); }
    static QString troublesOf(const Project& project) { return Audit(project).messages().join('\n'); }

private Q_SLOTS:
    void itsDoorLeadsInAndOutOnEverySide()
    {
        const QStringList inward{"KeyW", "KeyA", "KeyS", "KeyD"};
        for (int side = 0; side < 4; ++side) {
            const Room room{.area = kPlot, .door = static_cast<DoorSide>(side)};
            const core::Cell doorstep = room.doorway() + room.outward();
            Game game = field(doorstep + room.outward() + room.outward());
            must(buildHouse(game.project, kFirstMapName, kPlot, {.door = room.door, .hasInside = true}));
            QCOMPARE(troublesOf(game.project), "");
            QCOMPARE(game.project.startMap(), kFirstMapName);
            NativeMatch match(game);
            QCOMPARE(match.hold(inward[side], 45).wait(30).mapName(), "house-1");
            QCOMPARE(match.countOf("bed"), 1);
            for (int ticks = 0; ticks < 90 && match.mapName() != kFirstMapName; ++ticks)
                match.hold(inward[(side + 2) % 4], 1);
            QCOMPARE(match.wait(30).mapName(), kFirstMapName);
            QVERIFY(outsideOf(game).heights().cellAt(match.placeOf().x, match.placeOf().z) == doorstep);
        }
    }

    void withNoInsideItsDoorOpensAndShuts()
    {
        Game game = field({10, 15});
        must(buildHouse(game.project, kFirstMapName, kPlot, {}));
        QCOMPARE(game.project.maps.size(), 1U);
        NativeMatch match(game);
        for (int ticks = 0; ticks < 60 && match.countOf("door") == 1; ++ticks)
            match.hold("KeyW", 1);
        QCOMPARE(match.countOf("door"), 0);
        QVERIFY(match.hold("KeyW", 60).placeOf().z < 0 && match.placeOf().z > -1500);
        QCOMPARE(match.wait(60).countOf("door"), 1);
    }

    void itsRoofSlopesFromTheEavesToTheRidge()
    {
        Game game = field();
        must(buildHouse(game.project, kFirstMapName, {5, 5, 9, 6}, {}));
        const core::Land land(outsideOf(game).layers(), substancesOf(game.project.settings));
        for (int row = 4; row < 12; ++row) {
            for (const int column : {4, 5, 9, 14}) {
                const core::Spans spans = land.spansAt({column, row});
                QCOMPARE(spans[spans.size() - 1].top, 4 + std::min(row - 4, 11 - row));
                QCOMPARE(spans[spans.size() - 1].rise.row, row < 8 ? 1 : -1);
            }
        }
    }

    void onAnyHillsItIsShutButForItsDoor()
    {
        for (quint32 seed = 1; seed <= 24; ++seed) {
            QRandomGenerator random(seed);
            const auto between = [&](int least, int most) { return random.bounded(least, most + 1); };
            const Room room{.area = {between(2, 8), between(2, 8), between(3, 10), between(3, 10)},
                            .door = static_cast<DoorSide>(seed % 4)};
            Game game = field({10, 10}, hillsOf({21, 21}, seed, 6, 9));
            must(buildHouse(game.project, kFirstMapName, room.area,
                            {.height = between(3, kTallestHouse),
                             .roof = static_cast<HouseStyle::Roof>(seed % 3),
                             .door = room.door}));
            const Map& map = outsideOf(game);
            const core::Land land(map.layers(), substancesOf(game.project.settings));
            const int level = map.heights().at(room.doorway() + room.outward());
            core::forEachCell(room.area, [&](core::Cell cell) {
                const core::Spans spans = land.spansAt(cell);
                const bool isHollow = room.inside().contains(cell) || cell == room.doorway();
                QVERIFY(spans[spans.size() - 1].top >= level + kStoreyHeight);
                QVERIFY(!isHollow || (spans[0].top == level && spans[1].bottom >= level + 2));
                for (int at = isHollow ? 2 : 1; at < spans.size(); ++at)
                    QCOMPARE(spans[at].bottom, spans[at - 1].top);
            });
            QVERIFY(!room.area.contains(nearestCell(map, *playerThing(map))));
            QCOMPARE(troublesOf(game.project), "");
        }
    }

    void aSecondHouseSharesItsMaterialsAndKinds()
    {
        Game game = field();
        must(buildHouse(game.project, kFirstMapName, {2, 2, 5, 5}, {.hasInside = true}));
        const Project one = game.project;
        must(buildHouse(game.project, kFirstMapName, {8, 2, 5, 5}, {.hasInside = true}));
        QVERIFY(game.project.settings == one.settings && game.project.files == one.files);
        QVERIFY(game.project.maps.contains("house-2"));
        QCOMPARE(MapEntrances(game.project, "house-2").reachableCells().at({1, 5}), 1);
    }

    void whatCannotBeBuiltSaysWhyAndChangesNothing()
    {
        Game game = field();
        must(buildHouse(game.project, kFirstMapName, kPlot, {}));
        game.project.maps[kFirstMapName].editHeights().set({3, 5}, 254);
        const auto refusalOf = [&](const core::CellRect& area) {
            Project project = game.project;
            const Result<> built = buildHouse(project, kFirstMapName, area, {.hasInside = true});
            return project == game.project ? errorOf(built) : "it changed the project";
        };
        VERIFY_CONTAINS(refusalOf({0, 0, 2, 5}), "3 to 64 cells");
        VERIFY_CONTAINS(refusalOf({10, 10, 5, 5}), "a roof or a bridge");
        VERIFY_CONTAINS(refusalOf({0, 16, 5, 5}), "no room before the door");
        VERIFY_CONTAINS(refusalOf({2, 2, 3, 3}), "higher than 255");
        game.project.settings.materials.resize(core::kMaxMaterials);
        game.project.settings.materials[0].color = "#123456";
        VERIFY_CONTAINS(refusalOf({15, 1, 4, 4}), "255");
    }

    void everyShippedStampGoesIntoABareProjectAndCanBeWalkedThrough()
    {
        for (const ShippedStamp& stamp : shippedStamps()) {
            Game game = field({0, 20}, core::Heightmap(21, 21, 2));
            const core::CellRect area
                = must(placeRegion(game.project, kFirstMapName, stamp.region, {.corner = {4, 4}, .ground = 2})).area;
            QCOMPARE(troublesOf(game.project), "");
            QVERIFY2(!outsideOf(game).things().empty() && outsideOf(game).layers().tallest(area) > 2,
                     qPrintable(stamp.name));
            for (const Thing& thing : outsideOf(game).things())
                QVERIFY2(thing.y || stopsOf(game.project, outsideOf(game), thing).front().y == 2000,
                         qPrintable(thing.kind));
            const core::Grid reached = MapEntrances(game.project, kFirstMapName).reachableCells();
            QVERIFY2(reached.at({area.column + area.width / 2, area.row + area.depth / 2 + 1}) == 1,
                     qPrintable(stamp.name));
        }
    }
};

TSUMIKI_TEST(HousesTest)
#include "HousesTest.moc"
