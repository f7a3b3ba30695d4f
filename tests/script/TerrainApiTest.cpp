#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// What scripts and rigid bodies make of floors, materials and solid things.
class TerrainApiTest : public QObject {
    Q_OBJECT

    static Game level(const QString& heights, const char* things)
    {
        return Game(R"({"materials": [{"name": "ramp", "slope": true}, {"name": "pit", "hole": true}],
            "kinds": {"hero": {"body": "walker"}, "crate": {"body": "rigid", "radius": 400, "solid": true},
                      "ball": {"body": "rigid", "collider": "sphere", "radius": 200},
                      "table": {"solid": true, "box": [1000, 700, 1000]}}})")
            .map(heights, things);
    }

private Q_SLOTS:
    void theMapAnswersForEveryLayer()
    {
        Game game = level("0,1,1,0,0", R"([{"kind": "table", "x": 2000}])")
                        .paint("0,1,0,2,0")
                        .floor("2,0,0,0,0", "3,0,0,0,0");
        game.rules(R"(export function init(g) {
            const cast = (x, y, up) => g.map.raycast({ origin: { x, y, z: 0 }, direction: { x: 0, y: up, z: 0 } });
            g.state.found = [g.map.floor(-2000, 9000, 0), g.map.floor(-2000, 1000, 0), g.map.floor(1000, 1000, 0),
                g.map.material(-1000, 0), g.map.material(0, 0), cast(-2000, 500, 1).face, cast(2000, 5000, -1).entity.kind];
        })");
        COMPARE_JSON(simulate(game, 1)["state"]["found"], R"([3000, 0, null, "ramp", null, "bottom", "table"])");
    }

    void rigidBodiesRestOnFloorsAndThingsRollDownRampsAndFallThroughHoles()
    {
        Game game = level("0,0,0,0,0,1,1,0",
                          R"([{"kind": "ball", "x": -3500, "y": 4000}, {"kind": "ball", "x": -2500, "y": 2000},
            {"kind": "ball", "x": 1500, "y": 1500}, {"kind": "ball", "x": 3500, "y": 500}, {"kind": "table", "x": -2500}])");
        game.paint("0,0,0,0,0,1,0,2").floor("2,0,0,0,0,0,0,0", "3,0,0,0,0,0,0,0");
        const Json entities = simulate(game, 120)["entities"];
        QCOMPARE(entities.size(), 4U);
        QVERIFY2(std::abs(entities[0]["y"].get<int>() - 3200) < 20 && std::abs(entities[1]["y"].get<int>() - 900) < 20
                     && entities[2]["x"] < 900,
                 entities.dump().c_str());
    }

    void aWalkerPushesACrateUpToAWall()
    {
        const Game game = level("0,0,0,0,0,0,3",
                                R"([{"kind": "hero", "x": -3000, "role": "player1"}, {"kind": "crate", "x": -1000}])");
        const Json entities = simulate(game, 150, R"({"tick": 0, "down": ["KeyD"]})")["entities"];
        QVERIFY2(std::abs(entities[1]["x"].get<int>() - 2100) < 40 && std::abs(entities[0]["x"].get<int>() - 1400) < 60
                     && entities[0]["y"] == 0,
                 entities.dump().c_str());
    }
};

TSUMIKI_TEST(TerrainApiTest)
#include "TerrainApiTest.moc"
