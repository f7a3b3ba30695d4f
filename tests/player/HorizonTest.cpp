#include "player/drawing/Chunks.h"
#include "tests/support/Suite.h"

#include <QMatrix4x4>
#include <QRandomGenerator>

using namespace tsumiki;

/// Terrain that hills hide is left out, and no other.
class HorizonTest : public QObject {
    Q_OBJECT

    enum Material { Plain, Hole, Water, Ramp };
    static inline const std::vector<core::Substance> kSubstances{
        {.isHole = true}, {.isLiquid = true}, {.isSlope = true}};

    static player::Lens lookingNorthFrom(const player::Point& eye, float near = 0.1F)
    {
        player::Lens lens{eye};
        QMatrix4x4 projection;
        projection.perspective(60, 1, near, 2000);
        std::copy_n(projection.constData(), 16, lens.eyeToClip.begin());
        return lens;
    }

    static core::Land randomHills(QRandomGenerator& random)
    {
        core::Layers layers(core::Grid(random.bounded(60, 200), random.bounded(60, 200)));
        const double across = random.bounded(4, 15);
        const double down = random.bounded(4, 15);
        core::forEachCell(layers.bounds(), [&](core::Cell cell) {
            layers.edit({}).set(cell, qRound(9 + 9 * std::sin(cell.column / across) * std::cos(cell.row / down)));
            layers.edit({core::Layer::Paint}).set(cell, random.bounded(40) == 0 ? random.bounded(4) : Plain);
        });
        return core::Land(layers, kSubstances);
    }

    static bool isInGround(const core::Land& land, const QVector3D& point)
    {
        const std::optional<core::Cell> cell
            = land.heights().cellAt(qFloor(1000 * point.x()), qFloor(1000 * point.z()));
        const core::Spans spans = cell ? land.spansAt(*cell) : core::Spans();
        return spans.size() > 0 && point.y() <= static_cast<float>(spans[0].top - (spans[0].isRamp() ? 1 : 0));
    }

    /// A ridge that is 8 high crosses the south of the map, and one chunk in the north has stairs up to 12.
    static player::Chunks ridgeBeforeStairs()
    {
        core::Heightmap heights(192, 192);
        heights.paste({0, 140}, core::Grid(192, 12, 8));
        core::forEachCell({64, 0, 64, 64}, [&](core::Cell cell) { heights.set(cell, cell.column % 13); });
        player::Chunks chunks;
        chunks.reset(192, 192);
        core::FacePictures facePictures;
        facePictures.substances = kSubstances;
        chunks.setFacePictures(facePictures);
        chunks.paste({}, {}, heights);
        return chunks;
    }

    /// Of the stairs' tops that are drawn, or 13 where none is.
    static float lowestStair(const player::Chunks& chunks, const player::Lens& lens,
                             const std::vector<player::Lens>& lamps = {})
    {
        float lowest = 13;
        for (const player::ChunkUse& use : chunks.plan(lens, 2000, lamps)) {
            if (use.chunk != 1)
                continue;
            const core::TerrainMeshes meshes = chunks.mesh(use.chunk, use.variant);
            for (const core::TerrainVertex& vertex : meshes.front().vertices)
                lowest = vertex.normal[1] > 0 ? std::min(lowest, vertex.position[1]) : lowest;
        }
        return lowest;
    }

private Q_SLOTS:
    void groundIsInTheWayOfAllThatIsBelowIt()
    {
        SKIP_IN_QUICK_RUN();
        QRandomGenerator random(1);
        int hidden = 0;
        for (int round = 0; round < 40; ++round) {
            const core::Land land = randomHills(random);
            const auto within = [&](int side) { return static_cast<float>(random.bounded(1.0 * side) - side / 2.0); };
            const QVector3D eye(within(160), 12 + within(24), within(160));
            player::GroundLevels groundLevels(land.heights().width(), land.heights().depth());
            player::Horizon horizon(land, groundLevels, lookingNorthFrom({eye.x(), eye.y(), eye.z()}));
            for (int point = 0; point < 200; ++point) {
                QVector3D target(within(200), 0, within(200));
                const double west = target.x() - random.bounded(16.0);
                const double north = target.z() - random.bounded(16.0);
                target.setY(
                    static_cast<float>(horizon.levelOver({{west, 0, north}, {west + 16, 18, north + 16}}) - 0.01));
                if (target.y() < -1)
                    continue;
                ++hidden;
                bool isBlocked = false;
                for (int step = 0; step <= 20'000 && !isBlocked; ++step)
                    isBlocked = isInGround(land, eye + (target - eye) * static_cast<float>(step) / 20'000);
                QVERIFY2(isBlocked && !isInGround(land, eye), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(hidden > 1000);
    }

    void aRidgeHidesMoreFromALowerEye()
    {
        const player::Chunks chunks = ridgeBeforeStairs();
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 20, 80})), 0);
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 8, 80})), 7);
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 7.3, 80})), 10);
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 2, 80})), 13);
    }

    void whatIsHiddenStillCastsItsShadow()
    {
        QCOMPARE(lowestStair(ridgeBeforeStairs(), lookingNorthFrom({0, 2, 80}), {lookingNorthFrom({0, 20, 80})}), 0);
    }

    void nothingIsHiddenFromAnEyeThatSeesIntoTheGround()
    {
        const player::Chunks chunks = ridgeBeforeStairs();
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 2, 55})), 0);
        QCOMPARE(lowestStair(chunks, lookingNorthFrom({0, 2, 80}, 40)), 0);
    }

    void aRidgeThatIsEditedAwayHidesNothing()
    {
        const player::Lens lens = lookingNorthFrom({0, 2, 80});
        for (const auto& [layer, value] : {std::pair(core::Layer(), 0), {{core::Layer::Paint}, Hole}}) {
            player::Chunks chunks = ridgeBeforeStairs();
            QCOMPARE(lowestStair(chunks, lens), 13);
            chunks.paste(layer, {96, 140}, core::Grid(1, 12, value));
            QCOMPARE(lowestStair(chunks, lens), 0);
        }
        player::Chunks chunks = ridgeBeforeStairs();
        QCOMPARE(lowestStair(chunks, lens), 13);
        chunks.setCutaway({{}, 1});
        QCOMPARE(lowestStair(chunks, lens), 0);
    }
};

TSUMIKI_TEST(HorizonTest)
#include "HorizonTest.moc"
