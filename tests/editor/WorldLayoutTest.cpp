#include "editor/edits/Doors.h"
#include "editor/edits/Things.h"
#include "editor/widgets/MapPicture.h"
#include "editor/world/MapMoves.h"
#include "project/model/Joins.h"
#include "tests/support/LargeGame.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// What the world view shows, worked out with no window.
class WorldLayoutTest : public QObject {
    Q_OBJECT

    static WorldLayout layoutFor(const Project& project) { return layoutOf(project, doorsOf(project)); }

    static QStringList unreachedIn(const Project& project)
    {
        return unreachedMaps(project, doorsOf(project), layoutFor(project).joins);
    }

    static bool hasOverlap(const WorldLayout& layout)
    {
        return std::ranges::any_of(layout.areas, [&](const auto& each) {
            return !layout.spaceFor({each.first}).hasRoomFor({each.second}, {});
        });
    }

    static Project randomWorld(QRandomGenerator& random)
    {
        Project project = Yard().project;
        QStringList names{kFirstMapName};
        for (int left = random.bounded(1, 14); left > 0; --left) {
            names << fill("map-%1", left);
            const int width = random.bounded(1, 40);
            Map& map = project.maps[names.last()] = Map(core::Heightmap(width, random.bounded(1, 40)));
            if (random.bounded(3) == 0)
                map.setWorldPlace(core::Cell{random.bounded(-60, 60), random.bounded(-60, 60)});
        }
        for (int left = random.bounded(12); left > 0; --left) {
            const QString& from = names[random.bounded(names.size())];
            const QString& to = names[random.bounded(names.size())];
            const core::Side side = core::kSides.at(random.bounded(4));
            if (random.bounded(2) == 0)
                joinEdges(project, from, side, {to, random.bounded(-3, 4)});
            else
                addDoor(project, {from, {}}, {to, {}}, side == core::Side::North, "post");
        }
        return project;
    }

private Q_SLOTS:
    void theAdventureHasItsDoorsAsArrows()
    {
        const Project project = Game::fromTemplate("adventure").project;
        QStringList arrows;
        for (const DoorArrow& arrow : doorsOf(project).arrows)
            arrows << arrow.there.from + (arrow.back ? " <> " : " > ") + arrow.there.to;
        arrows.sort();
        QCOMPARE(arrows.join(", "), "cave <> lair, cave <> woods, lair > village, village <> woods");
        QCOMPARE(unreachedIn(project), QStringList());
        // The village's gate is in its north wall.
        const WorldLayout layout = layoutFor(project);
        QVERIFY(layout.areas.at("woods").endRow() < layout.areas.at("village").row);
        QVERIFY(layout.bounds().depth < 100);
    }

    void aKindsDoorIsAnArrowFromEachOfItsThings()
    {
        const Project project = Game::fromTemplate("village").project;
        const std::vector<DoorArrow> arrows = doorsOf(project).arrows;
        QCOMPARE(arrows.size(), 1U);
        const Map& peak = project.maps.at("peak");
        QCOMPARE(arrows[0].there.toCell, nearestCell(peak, *playerThing(peak)));
        QCOMPARE(project.maps.at("main").things().at(arrows[0].there.thing).kind, "gate");
        QVERIFY(!arrows[0].isEditable());
    }

    void onlyMapsThatCannotBeGotToAreMarked()
    {
        Yard game(R"([{"kind": "post", "z": -2000, "events": [{"on": "talk", "do": [{"run": "outer"}]}]}])",
                  R"({"namedEvents": {"outer": {"do": [{"run": "inner"}]},
                                      "inner": {"do": [{"run": "outer"}, {"go": "named"}]},
                                      "unused": {"do": [{"go": "lost"}]}}})");
        for (const char* name : {"named", "scripted", "field", "lost", "lost-too"})
            game.another(name, "[]");
        game.rules("export function tick(g) { g.go('scripted') }");
        joinEdges(game.project, "named", core::Side::East, {"field"});
        addDoor(game.project, {"lost", {1, 1}}, {"lost-too", {1, 1}}, true);
        addDoor(game.project, {"lost", {5, 5}}, {kFirstMapName, {1, 1}}, false);
        QCOMPARE(unreachedIn(game.project), (QStringList{"lost", "lost-too"}));
    }

    void noMapsOverlapAndStoredLayoutsStay()
    {
        QRandomGenerator random(32);
        for (int round = 0; round < 60; ++round) {
            Project project = randomWorld(random);
            const WorldLayout layout = layoutFor(project);
            QCOMPARE(layout.areas.size(), project.maps.size());
            QVERIFY2(!hasOverlap(layout), qPrintable(QString::number(round)));
            for (const auto& [name, area] : layout.areas)
                project.maps.at(name).setWorldPlace(area.corner());
            QVERIFY2(layoutFor(project).areas == layout.areas, qPrintable(QString::number(round)));
        }
    }

    void aMoveEndsInFreeSpaceAndJoinsOnlyWhatItTouches()
    {
        QRandomGenerator random(33);
        int joinCount = 0;
        for (int round = 0; round < 60; ++round) {
            const Project project = randomWorld(random);
            WorldLayout layout = layoutFor(project);
            const core::Cell wanted{random.bounded(-40, 40), random.bounded(-40, 40)};
            const MapMove move = planMove(project, layout, {kFirstMapName}, wanted, 3);
            layout.areas[kFirstMapName] = shifted(layout.areas[kFirstMapName], move.shift);
            for (const auto& [map, shift] : move.movedAside)
                layout.areas[map] = shifted(layout.areas[map], shift);
            QVERIFY(!hasOverlap(layout));
            QVERIFY(std::ranges::all_of(move.joins, [&](const Join& join) { return layout.isFlush(join); }));
            joinCount += static_cast<int>(move.joins.size());
        }
        QVERIFY(joinCount > 10);
    }

    void anEdgeThatIsJoinedKeepsItsNeighbour()
    {
        Project project = Yard().another("field", "[]").another("pond", "[]").project;
        joinEdges(project, kFirstMapName, core::Side::East, {"field", -8});
        const WorldLayout layout = layoutFor(project);
        const core::Cell wanted
            = layout.areas.at(kFirstMapName).corner() + core::Cell{11, 6} - layout.areas.at("pond").corner();
        const MapMove move = planMove(project, layout, {"pond"}, wanted, 0);
        QVERIFY(move.joins.empty());
        QCOMPARE(move.taken.value_or(Join()).neighbour.map, "field");
    }

    void longChainsAndLooseMapsAreLaidOutCompactly()
    {
        Project chain = largeGame({.maps = 100, .side = 16, .lines = 0, .variables = 0}).project;
        Project loose = chain;
        for (auto& map : loose.maps)
            map.second.editThings() = {};
        for (const Project* project : {&chain, &loose}) {
            const WorldLayout layout = layoutFor(*project);
            QVERIFY(!hasOverlap(layout));
            QVERIFY2(std::max(layout.bounds().width, layout.bounds().depth) < 600,
                     qPrintable(fill("%1 by %2", layout.bounds().width, layout.bounds().depth)));
        }
    }

    void aNewDoorLeadsThereAndBackWithoutBouncing()
    {
        Game game = Yard().another("cave", "[]");
        addDoor(game.project, {kFirstMapName, {5, 2}}, {"cave", {5, 9}}, true);
        NativeMatch match(game);
        const auto walkTo = [&](const char* key, const QString& map) {
            for (int left = 100; left > 0 && match.mapName() != map; --left)
                match.hold(key, 1);
            return match.wait(60).mapName();
        };
        QCOMPARE(walkTo("KeyW", "cave"), "cave");
        QCOMPARE(walkTo("KeyS", kFirstMapName), kFirstMapName);
    }

    void removingADoorLeavesWhatElseItsThingDoes()
    {
        Project project = Yard(R"([{"kind": "post", "id": "ferry", "z": -2000, "events": [{"on": "talk",
                                    "do": [{"say": "Hop in."}, {"go": "isle", "at": "pier"}]}]}])")
                              .another("isle", R"([{"kind": "wall", "id": "pier"}])")
                              .project;
        const Door door = doorsOf(project).arrows.at(0).there;
        removeDoor(project, door.owner, EventPath(door.line));
        QCOMPARE(eventsOf(project, door.owner)[0]["do"].size(), 1U);
        QVERIFY(thingWithId(project.maps.at("isle"), "pier"));
    }

    void aPictureHasPaintRoofsShadowsAndThings()
    {
        const Game game
            = Game(R"({"materials": [{"name": "pond", "color": "#0000ff"}, {"name": "roof", "color": "#ff0000"}],
                                   "kinds": {"ball": {"appearance": {"shape": "sphere", "color": "#00ff00"}}}})")
                  .map("0,0,0,0\n0,0,0,0", R"([{"kind": "ball", "x": 1500, "z": 500}])")
                  .paint("1,0,0,0\n0,0,0,0")
                  .floor("0,2,0,0\n0,0,0,0", "0,3,0,0\n0,0,0,0", "0,2,0,0\n0,0,0,0");
        const Map& map = game.project.maps.at(kFirstMapName);
        const QImage picture = pictureOfMap(game.project, map, 64);
        QCOMPARE(picture.size(), QSize(64, 32));
        QCOMPARE(picture.pixelColor(8, 8), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(24, 8), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(56, 24), QColor(Qt::green));
        QVERIFY(picture.pixelColor(34, 8).value() < picture.pixelColor(44, 8).value());
        QCOMPARE(pictureOfMap(game.project, map, 2).size(), QSize(2, 1));
    }
};

TSUMIKI_TEST(WorldLayoutTest)
#include "WorldLayoutTest.moc"
