#include "core/base/IntegerMath.h"
#include "core/physics/Raycast.h"
#include "graphics/meshing/Mesher.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using namespace tsumiki::core;

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFlatMapIsOneTopAndFourRims()
    {
        QCOMPARE(meshTerrain(Land(Heightmap(64, 64, 3)), {}, {0, 0, 64, 64}).front().indices.size(), 5U * 6);
    }

    void theMeshCoversExactlyTheVisibleFacesAndFacesOutward()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            const Heightmap map = randomHeights(random, 90, 3);
            int expected = 0;
            for (int index = 0; index < map.width() * map.depth(); ++index) {
                const Cell cell{index % map.width(), index / map.width()};
                ++expected;
                for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                    const Cell next{cell.column + step.x(), cell.row + step.y()};
                    expected += std::max(map.at(cell) - (map.bounds().contains(next) ? map.at(next) : -1), 0);
                }
            }
            double area = 0;
            const CellRect chunks = chunksAffectedBy(map, map.bounds());
            for (int chunk = 0; chunk < chunks.width * chunks.depth; ++chunk) {
                const TerrainMesh mesh
                    = meshTerrain(Land(map), {}, cellsOfChunk(map, {chunk % chunks.width, chunk / chunks.width}))
                          .front();
                const auto vector
                    = [](const std::array<float, 3>& parts) { return QVector3D(parts[0], parts[1], parts[2]); };
                for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
                    const auto corner
                        = [&](int which) { return vector(mesh.vertices[mesh.indices[at + which]].position); };
                    area += QVector3D::dotProduct(QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)),
                                                  vector(mesh.vertices[mesh.indices[at]].normal))
                        / 2;
                }
            }
            QCOMPARE(area, expected);
        }
    }

    void anEditTouchesItsChunkAndOnlyBorderingOnes()
    {
        const Heightmap map(256, 256);
        QCOMPARE(chunksAffectedBy(map, {100, 100, 1, 1}), (CellRect{1, 1, 1, 1}));
        QCOMPARE(chunksAffectedBy(map, {128, 0, 1, 1}), (CellRect{1, 0, 2, 1}));
    }

    void aRayNamesTheFaceThatItHits()
    {
        const Land map(heightsFrom("0,0,0\n0,2,0\n0,0,0"));
        const auto hit = raycast(map, {{-5000, 1500, 100}, {1, 0, 0}});
        QCOMPARE(hit->cell, (Cell{1, 1}));
        QCOMPARE(hit->face, Face::MinusX);
        QCOMPARE(hit->point, (Vec3{-500, 1500, 100}));
        QCOMPARE(hit->distance, 4500);
        QCOMPARE(raycast(map, {{0, 9000, 0}, {0, -1000, 0}})->distance, 7000);
        QCOMPARE(raycast(map, {{0, 500, 9000}, {0, 0, -7}})->face, Face::PlusZ);
        QVERIFY(!raycast(map, {{0, 9000, 0}, {0, 1000, 0}}));
        QVERIFY(!raycast(map, {{9000, 500, 0}, {1000, 0, 0}}));
        QVERIFY(!raycast(map, {{0, 9000, 0}, {}}));
    }

    void aRayAimedAtACellStopsAtTheFirstBlockOnItsWay()
    {
        for (quint32 seed = 0; seed < 2000; ++seed) {
            QRandomGenerator random(seed);
            const Heightmap map = randomHeights(random, 12, 5);
            const Vec3 aim = map.topOf({random.bounded(map.width()), random.bounded(map.depth())});
            const Vec3 eye{random.bounded(-20'000, 20'000), random.bounded(5100, 20'000),
                           random.bounded(-20'000, 20'000)};
            const auto hit = raycast(Land(map), {eye, {aim.x - eye.x, aim.y - eye.y, aim.z - eye.z}});
            QVERIFY(hit);
            const Vec3 top = map.topOf(hit->cell);
            QVERIFY(std::abs(hit->point.x - top.x) <= 501 && std::abs(hit->point.z - top.z) <= 501
                    && hit->point.y <= top.y + 1);
            for (int part = 0; part < 99; ++part) {
                const auto along
                    = [&](int Vec3::*axis) { return eye.*axis + (hit->point.*axis - eye.*axis) * part / 100; };
                const auto cell = map.cellAt(along(&Vec3::x), along(&Vec3::z));
                const CellRect near = map.footprint(along(&Vec3::x), along(&Vec3::z), 3);
                QVERIFY(!cell || near.width * near.depth > 1 || along(&Vec3::y) + 3 >= map.at(*cell) * kBlock);
            }
        }
    }

    void integerSinesMatchTheRealOnes()
    {
        for (int angle = -720'000; angle <= 720'000; angle += 777)
            QVERIFY(std::abs(sine(angle) - std::sin(qDegreesToRadians(angle / 1000.0)) * kTrigOne) < 0.6);
    }
};

TSUMIKI_TEST(TerrainTest)
#include "TerrainTest.moc"
