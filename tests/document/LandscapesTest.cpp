#include "editor/edits/Landscapes.h"

#include "editor/edits/MapEntrances.h"
#include "editor/edits/Things.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class LandscapesTest : public QObject {
    Q_OBJECT

    /// With numbers at random from the whole range that the dialog allows.
    static Landscape anyOf(const QString& sort, QSize cells, quint32 seed)
    {
        QRandomGenerator random(seed);
        const int height = random.bounded(2, 12);
        return sort == "cave"  ? caveOf(cells, seed, height, random.bounded(10, 91))
            : sort == "island" ? islandOf(cells, seed, height, random.bounded(20, 101))
                               : dungeonOf(cells, seed, height, random.bounded(3, 33));
    }

    static void addSorts()
    {
        QTest::addColumn<QString>("sort");
        for (const char* sort : {"cave", "island", "dungeon"})
            QTest::newRow(sort) << sort;
    }

private Q_SLOTS:
    void theHeroCanWalkToAllOfIt_data() { addSorts(); }

    void theHeroCanWalkToAllOfIt()
    {
        QFETCH(QString, sort);
        for (quint32 seed = 1; seed <= 30; ++seed) {
            const QSize cells(3 + static_cast<int>(seed * 7 % 38), 3 + static_cast<int>(seed * 11 % 31));
            const Landscape made = anyOf(sort, cells, seed);
            Game game(R"({"kinds": {"hero": {"body": "walker"}}})");
            Map& map = game.project.maps[kFirstMapName] = Map(core::Heightmap(cells.width(), cells.height()));
            const core::Vec3 corner = map.heights().topOf({});
            map.editThings().add(
                {.kind = "hero", .x = 1.0 * corner.x, .z = 1.0 * corner.z, .role = Thing::Role::Player1});
            must(placeLandscape(game.project, kFirstMapName, {}, made));

            const Map& placed = game.project.maps.at(kFirstMapName);
            const core::Grid reached = MapEntrances(game.project, kFirstMapName).reachableCells();
            QCOMPARE(placed.weather()["sky"]["surroundings"], Json(sort == "island" ? "sea" : "edge"));
            QCOMPARE(made.open.at(nearestCell(placed, *playerThing(placed))), 1);
            core::forEachCell(reached.bounds(), [&](core::Cell cell) {
                QVERIFY2(made.open.at(cell) == 0
                             || (reached.at(cell) == 1 && reached.bounds().grown(-1).contains(cell)),
                         qPrintable(fill("seed %1", seed)));
                QVERIFY(placed.layers().at({core::Layer::Paint}, cell) > 0);
            });
        }
    }

    void aSeedAlwaysGivesTheSame_data() { addSorts(); }

    void aSeedAlwaysGivesTheSame()
    {
        QFETCH(QString, sort);
        QVERIFY(anyOf(sort, {40, 40}, 5).heights == anyOf(sort, {40, 40}, 5).heights);
        QVERIFY(anyOf(sort, {40, 40}, 5).heights != anyOf(sort, {40, 40}, 6).heights);
    }

    void withTheUsualNumbersAGoodPartIsOpen()
    {
        for (quint32 seed = 1; seed <= 10; ++seed) {
            for (const Landscape& made :
                 {caveOf({40, 40}, seed, 2, 55), islandOf({40, 40}, seed, 6, 90), dungeonOf({40, 40}, seed, 2, 8)}) {
                const auto open = std::ranges::count(made.open.values(), 1);
                QVERIFY(open > 400 && open < 1200);
            }
        }
    }

    void itChangesOnlyItsOwnCells()
    {
        Game game = Game(R"({"materials": [{"name": "red", "color": "#ff0000"}]})")
                        .map(QString("7,7,7,7,7,7,7\n").repeated(7));
        must(placeLandscape(game.project, kFirstMapName, {1, 1}, islandOf({5, 5}, 1, 3, 90)));
        const core::Layers& layers = game.project.maps.at(kFirstMapName).layers();
        QVERIFY(layers.heights().at({0, 3}) == 7 && layers.at({core::Layer::Paint}, {0, 3}) == 0);
        QVERIFY(game.project.settings.materials.at(layers.at({core::Layer::Paint}, {1, 3}) - 1).liquid);
    }
};

TSUMIKI_TEST(LandscapesTest)
#include "LandscapesTest.moc"
