#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

#include <QRandomGenerator>

using namespace tsumiki;

class PickingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHitHasItsPointFaceAndPlaceOnTheFace()
    {
        const Game game = Game(R"({"kinds": {"hero": {"body": "walker"}}})").rules(R"(
            export function init(g) {
                const ray = { origin: { x: 100, y: 200, z: 9000 }, direction: { x: 0, y: 0, z: -1 } };
                const brief = (hit) => hit && [hit.point.z, hit.distance, hit.face, hit.u, hit.v];
                const hero = g.spawn('hero', { z: 4000 });
                g.state = [
                    brief(g.pick(ray, { size: 3000 })),
                    brief(g.pick(ray, { center: { x: 100, y: 200, z: 0 }, radius: 500 })),
                    brief(g.pick(ray, { point: { x: 0, y: 0, z: -1000 }, normal: { x: 0, y: 0, z: 1 } })),
                    brief(g.pick(ray, { center: { x: 5000, y: 0, z: 0 }, size: 1000 })),
                    g.pick(ray, [{ size: 3000 }, hero]).target.id,
                ];
            })");
        COMPARE_JSON(
            simulate(game, 0)["state"],
            R"([[1500, 7500, "+z", 100, 200], [500, 8500, "+z", 0, 0], [-1000, 10000, "+z", 100, 200], null, "e1"])");
    }

    void projectingAPointAndPickingItReturnsIt()
    {
        QRandomGenerator random(8);
        for (int run = 0; run < 16; ++run) {
            const auto within = [&](int half) { return random.bounded(-half, half); };
            Game game(run % 2 == 0 ? R"({"meta": {"camera": "top"}})" : "{}");
            const core::Vec3 point{within(2500), within(500), within(2500)};
            game.rules(fill(R"(
                export function init(g) { if (%1) g.camera = { position: { x: %2, y: 9000, z: %3 }, fov: 60 }; }
                export function tick(g) { g.state = g.pick(g.input().pointer.ray, { point: { x: 0, y: %4, z: 0 }, normal: { x: 0, y: 1, z: 0 } }); })",
                            run % 4 == 1 ? 1 : 0, within(6000), within(6000), point.y)
                           .toUtf8());
            Match match(game.project, {}, Session::Mode::Play);
            const auto camera = match.frame(0, {{random.bounded(200, 2000), random.bounded(200, 2000)}})
                                    .session.scene()
                                    .frame()
                                    .camera;
            const core::Ray ray = camera.rayThrough(camera.project(QVector3D(point.x, point.y, point.z) / 1000));
            match.session.fastForward(1, {.input = {{0, 0, ray}}});
            const Json found = match.run(0)["state"]["point"];
            // A direction is in whole thousandths, which is up to 15 rule units at this distance.
            QVERIFY2(std::hypot(found["x"].get<int>() - point.x, found["z"].get<int>() - point.z) < 25,
                     found.dump().c_str());
        }
    }

    void aPointerWithNoRayGoesThroughTheSteeredCamera()
    {
        const Game game = Game().rules(R"(
            export function init(g) { g.camera = { position: { x: 9000, y: 0, z: 0 }, fov: 90 }; }
            export function tick(g) { const { face, point } = g.pick(g.input().pointer.ray, { size: 8000 }); g.state = [face, Math.round(point.z / 100)]; })");
        COMPARE_JSON(simulate(game, 1, R"({"tick": 0, "pointer": {"x": 500, "y": 0}})")["state"], R"(["+x", -25])");
    }
};

TSUMIKI_TEST(PickingTest)
#include "PickingTest.moc"
