#include "desktop/render/GameView.h"
#include "graphics/meshing/Coarsening.h"
#include "graphics/meshing/Mesher.h"
#include "graphics/scenery/Scenery.h"
#include "player/drawing/Quality.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// What is left out for speed, and that it does not show.
class DetailTest : public QObject {
    Q_OBJECT

    static double settledResolution(player::Quality& quality, double fixedMilliseconds, double fillMilliseconds)
    {
        for (int frame = 0; frame < 300; ++frame)
            quality.noteDraw(fixedMilliseconds + fillMilliseconds * std::pow(quality.detail().resolution, 2));
        return quality.detail().resolution;
    }

private Q_SLOTS:
    void theResolutionFallsOnlyWhileThatHelps()
    {
        player::Quality quality;
        quality.noteDraw(900);
        QCOMPARE(settledResolution(quality, 5, 20), 1.0);
        QCOMPARE(settledResolution(quality, 5, 45), 0.7);
        QCOMPARE(settledResolution(quality, 5, 200), 0.5);
        QCOMPARE(settledResolution(quality, 5, 10), 1.0);
        QCOMPARE(settledResolution(quality, 80, 2), 1.0);
    }

    void aLowerResolutionShowsTheSamePicture()
    {
        Match match(Game::fromTemplate("village").project, {}, Session::Mode::Play);
        match.frame(5, {{320, 200}});
        GameView view;
        view.resize(320, 200);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const auto pictureAt = [&](double resolution) {
            view.present(match.session.scene(), {}, {resolution, false});
            view.grabWindow();
            QCoreApplication::processEvents();
            return view.grabWindow();
        };
        const QImage whole = pictureAt(1);
        const QImage half = pictureAt(0.5);
        QVERIFY(half != whole);
        const auto blurred
            = [](const QImage& image) { return image.scaled(4, 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation); };
        for (int part = 0; part < 16; ++part)
            COMPARE_COLOUR(blurred(half).pixelColor(part % 4, part / 4), blurred(whole).pixelColor(part % 4, part / 4),
                           12);
        QCOMPARE(pictureAt(1), whole);
    }

    void aCoarseMeshCoversEveryCellWithinItsError()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 30; ++round) {
            const core::Heightmap map = randomHeights(random, 90, 6);
            const core::CellRect chunks = core::chunksAffectedBy(map, map.bounds());
            const core::CellRect area = core::cellsOfChunk(map, {chunks.width - 1, chunks.depth - 1});
            const int step = 2 << round % 3;
            const core::TerrainMesh mesh = core::meshCoarsely(core::Land(map), {}, area, step).front();
            core::Heightmap drawn(map.width(), map.depth());
            int covered = 0;
            for (std::size_t quad = 0; quad < mesh.vertices.size(); quad += 4) {
                const auto cornerOf = [&](std::size_t vertex) {
                    const auto& place = mesh.vertices[quad + vertex].position;
                    return core::Cell{qRound(place[0] + map.width() / 2.0), qRound(place[2] + map.depth() / 2.0)};
                };
                for (int row = cornerOf(0).row; row < cornerOf(2).row; ++row) {
                    for (int column = cornerOf(0).column; column < cornerOf(2).column; ++column, ++covered) {
                        const int raised = qRound(mesh.vertices[quad].position[1]) - map.at({column, row});
                        QVERIFY(area.contains({column, row}) && raised >= 0);
                        drawn.set({column, row}, raised);
                    }
                }
            }
            QCOMPARE(covered, area.width * area.depth);
            QCOMPARE(drawn.tallest(area), core::coarseError(map, area, step));
        }
    }

    void onlyFarAndGentleTerrainIsCoarse()
    {
        const auto trianglesOf = [](int tall, float distance) {
            core::Heightmap chequer(64, 64);
            for (int cell = 0; cell < 64 * 64; ++cell)
                chequer.set({cell % 64, cell / 64}, (cell + cell / 64) % 2 * tall);
            Terrain terrain;
            terrain.reset(64, 64);
            terrain.setScenery(sceneryOf({}, Map(chequer)));
            terrain.paste({}, {}, chequer);
            Frame frame;
            frame.camera.eye = {0, 0, distance};
            frame.camera.eyeToClip.perspective(60, 1, 1, 5000);
            return terrain.batchesAround(frame, 720).front().geometry->triangleCount();
        };
        QVERIFY(trianglesOf(1, 100) > 8000 && trianglesOf(1, 500) < 20);
        QCOMPARE(trianglesOf(9, 500), trianglesOf(9, 100));
    }

    void terrainThatNothingSeesIsLeftOut()
    {
        core::Heightmap towers(192, 64);
        core::forEachCell(towers.bounds(),
                          [&](core::Cell cell) { towers.set(cell, cell.column % 2 * (cell.row % 2)); });
        Terrain terrain;
        terrain.reset(192, 64);
        terrain.setScenery(sceneryOf({}, Map(towers)));
        terrain.paste({}, {}, towers);
        const auto lookingNorthFrom = [](float z, float degrees) {
            Frame frame;
            frame.camera.eye = {0, 2, z};
            frame.camera.eyeToClip.perspective(degrees, 1, 1, 500);
            return frame;
        };
        const auto wallsToTheNorth = [&](float z, const std::vector<player::Lens>& lamps = {}) {
            const QByteArray bytes
                = terrain.batchesAround(lookingNorthFrom(z, 10), 720, lamps).front().geometry->vertices;
            const std::span vertices(reinterpret_cast<const core::TerrainVertex*>(bytes.constData()),
                                     bytes.size() / sizeof(core::TerrainVertex));
            return std::count_if(vertices.begin(), vertices.end(), [](const auto& each) { return each.normal[2] < 0; });
        };
        const player::Lens wide = lookingNorthFrom(60, 170).camera.lens();
        QCOMPARE(terrain.batchesAround(lookingNorthFrom(60, 10), 720).size(), 1);
        const std::vector<Batch> withShadows = terrain.batchesAround(lookingNorthFrom(60, 10), 720, {wide});
        QCOMPARE(withShadows.size(), 3);
        QVERIFY(withShadows[1].has(Batch::CastsShadow) && !withShadows[1].has(Batch::InView));

        // The far side of a block casts its shadow.
        QVERIFY(wallsToTheNorth(60, {wide}) > 4000);
        QCOMPARE(wallsToTheNorth(60), 0);
        QCOMPARE(wallsToTheNorth(33), 0);
        QVERIFY(wallsToTheNorth(31) > 4000);
        QVERIFY(wallsToTheNorth(33) > 4000);
    }

    void theHighestFacesAreDrawnFirst()
    {
        core::Heightmap stairs(4, 4);
        core::forEachCell(stairs.bounds(), [&](core::Cell cell) { stairs.set(cell, cell.row); });
        Terrain terrain;
        terrain.reset(4, 4);
        terrain.setScenery(sceneryOf({}, Map(stairs)));
        terrain.paste({}, {}, stairs);
        Frame frame;
        frame.camera.eye = {0, 2, 8};
        frame.camera.eyeToClip.perspective(90, 1, 1, 500);
        const QByteArray bytes = terrain.batchesAround(frame, 720).front().geometry->vertices;
        std::vector<float> tops;
        for (const auto& vertex : std::span(reinterpret_cast<const core::TerrainVertex*>(bytes.constData()),
                                            bytes.size() / sizeof(core::TerrainVertex))) {
            if (vertex.normal[1] > 0)
                tops.push_back(vertex.position[1]);
        }
        tops.erase(std::unique(tops.begin(), tops.end()), tops.end());
        QCOMPARE(tops, (std::vector<float>{3, 2, 1, 0}));
    }

    void aMattBoxLitAtItsCornersLooksAsOneLitAtEachPixel()
    {
        for (const char* kind : {"Standard", "Lambert"}) {
            const Sketch sketch(fill(R"(
                const sun = new THREE.DirectionalLight('white', 2);
                sun.position.set(1, 2, 3);
                scene.add(sun, new THREE.HemisphereLight('skyblue', 'brown', 1));
                for (const [x, side] of [[-2, THREE.FrontSide], [2, THREE.DoubleSide]])
                    add(new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), new THREE.Mesh%1Material({ color: 'orange', emissive: 0x102030, side })), x, 0, 0);)",
                                     kind)
                                    .toUtf8());
            QVERIFY(sketch.at(2, 0).red() > 100);
            COMPARE_COLOUR(sketch.at(-2, 0), sketch.at(2, 0), 1);
        }
    }
};

TSUMIKI_TEST(DetailTest)
#include "DetailTest.moc"
