#include "description/Describe.h"
#include "player/drawing/Chunks.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/player/FakeWindow.h"

#include <QMatrix4x4>

using namespace tsumiki;

/// What is cut from the land to keep somebody in sight, and the keys that turn the camera.
class ClearingTest : public QObject {
    Q_OBJECT

    /// On 21 by 21 cells, a house of 7 by 7 in the middle.
    static core::Layers house(bool hasRoof = true)
    {
        core::Layers layers(core::Grid(21, 21));
        const core::CellRect area{7, 7, 7, 7};
        core::forEachCell(area, [&](core::Cell cell) {
            layers.edit({}).set(cell, area.grown(-1).contains(cell) ? 0 : 3);
            layers.edit({core::Layer::Bottom}).set(cell, hasRoof ? 3 : 0);
            layers.edit({core::Layer::Top}).set(cell, hasRoof ? 4 : 0);
        });
        return layers;
    }

    /// Toward -z and down.
    static player::Lens lensAt(const player::Point& eye)
    {
        QMatrix4x4 matrix;
        matrix.perspective(50, 1.6F, 0.05F, 5000);
        matrix.lookAt({}, {0, -1, -2}, {0, 1, 0});
        player::Lens lens{.eye = eye};
        std::copy_n(matrix.constData(), 16, lens.eyeToClip.begin());
        return lens;
    }

    static std::vector<core::CutCell> cutsFor(const core::Layers& layers, const player::Point& feet,
                                              bool clearsGround = false)
    {
        return player::cutsToSee(core::Land(layers), lensAt({feet[0], 4.5, feet[2] + 7}), {{feet, 1.7, clearsGround}});
    }

    static int ceilingIn(const std::vector<core::CutCell>& cuts, core::Cell cell)
    {
        const auto found = std::ranges::find(cuts, cell, &core::CutCell::cell);
        return found == cuts.end() ? core::kMaxHeight : found->ceiling;
    }

    /// In degrees to the left, over a second in which that key is down for `frames` of its 25.
    static int turnBy(const Game& game, const char* key, int frames)
    {
        FakeWindow window(describeGame(game.project, false, "en"));
        window.presenter.startMatch();
        window.presenter.noteFrame({.yaw = 180'000, .usesMouseLook = true}, player::Cause::Live);
        window.press(key);
        for (int frame = 0; frame < 25; ++frame) {
            if (frame == frames)
                window.press(key, false);
            window.input();
        }
        return qRound(window.presenter.devices().recorder().look().yaw / 1000.0) - 180;
    }

private Q_SLOTS:
    void aHouseLosesItsRoofAndItsFrontButNotItsBack()
    {
        const std::vector<core::CutCell> cuts = cutsFor(house(), {0, 0, 0});
        for (int column = 8; column < 13; ++column) {
            QCOMPARE(ceilingIn(cuts, {column, 13}), 1);
            QCOMPARE(ceilingIn(cuts, {column, 10}), 3);
            QCOMPARE(ceilingIn(cuts, {column, 7}), 3);
        }
    }

    void aDoorInTheFarWallLeavesThatStanding()
    {
        core::Layers layers = house();
        layers.edit({}).set({7, 10}, 0);
        QCOMPARE(ceilingIn(cutsFor(layers, {0, 0, 0}), {7, 11}), 3);
    }

    void aStepOrAJumpInARoomChangesNoCut() { QVERIFY(cutsFor(house(), {0.7, 1.2, -1}) == cutsFor(house(), {0, 0, 0})); }

    void nothingIsCutForSomebodyInPlainSight() { QVERIFY(cutsFor(house(), {0, 0, 5}, true).empty()); }

    void openGroundIsCutOnlyForASpeaker()
    {
        QVERIFY(cutsFor(house(false), {0, 0, 2}).empty());
        QCOMPARE(ceilingIn(cutsFor(house(false), {0, 0, 2}, true), {10, 13}), 1);
    }

    void aCameraInTheGroundIsDugOut()
    {
        core::Layers cliff(core::Grid(21, 21));
        core::forEachCell({0, 12, 21, 9}, [&](core::Cell cell) { cliff.edit({}).set(cell, 20); });
        const std::vector<core::CutCell> cuts = cutsFor(cliff, {0, 0, 0});
        for (int row = 12; row < 19; ++row)
            QCOMPARE(ceilingIn(cuts, {10, row}), 1);
        QCOMPARE(ceilingIn(cuts, {2, 12}), core::kMaxHeight);
    }

    void placesThatAreNowhereCutNothing()
    {
        for (const double far : {1e300, -1e300, 5e5})
            QVERIFY(cutsFor(house(), {far, far, far}, true).empty());
    }

    void aChunkIsMeshedAgainOnlyWhenItsCutsChange()
    {
        player::Chunks chunks;
        chunks.reset(21, 21);
        const core::Layers layers = house();
        for (const core::Layer layer : layers.present())
            chunks.paste(layer, {}, *layers.find(layer));
        const auto revisionAt = [&](double z) {
            const player::Lens lens = lensAt({0, 4.5, z + 7});
            chunks.setView(lens, {{.feet = {0, 0, z}, .height = 1.7}});
            return chunks.plan(lens, 400, {}).at(0).revision;
        };
        const int outside = revisionAt(6);
        QCOMPARE(revisionAt(5), outside);
        const int inside = revisionAt(0);
        QVERIFY(inside != outside);
        QCOMPARE(revisionAt(-1), inside);
        QVERIFY(chunks.layers() == layers);
    }

    void qAndRTurnTheFollowCamera()
    {
        const Yard game("[]", R"({"meta": {"camera": "follow"}})");
        QVERIFY(turnBy(game, "KeyQ", 25) > 120);
        QCOMPARE(turnBy(game, "KeyR", 25), -turnBy(game, "KeyQ", 25));
        QVERIFY(turnBy(game, "KeyQ", 0) >= 15 && turnBy(game, "KeyQ", 0) < 25);
    }

    void aGameThatHasItsOwnUseForEitherKeepsThem()
    {
        const Yard game("[]", R"({"meta": {"camera": "follow"}})");
        QCOMPARE(turnBy(Yard(game).mapEvents(R"([{"on": "press", "key": "KeyR", "do": []}])"), "KeyR", 25), 0);
        QCOMPARE(turnBy(Yard(game).rules("export function tick(g) { g.input().pressed('KeyQ'); }"), "KeyQ", 25), 0);
    }
};

TSUMIKI_TEST(ClearingTest)
#include "ClearingTest.moc"
