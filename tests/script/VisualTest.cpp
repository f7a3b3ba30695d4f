#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// The guarantees that `visual.js` gets, seen through what it prints.
class VisualTest : public QObject {
    Q_OBJECT

    static constexpr auto kPlay = Session::Mode::Play;

private Q_SLOTS:
    void initRunsOnceHoweverManyMatchesFollow()
    {
        const Game game = Game().visual(R"(
            let scene;
            export function init(ctx) { console.log('init'); scene = ctx.scene.add(Object.assign(new ctx.THREE.Group(), { name: 'mine' })); }
            export function update(s, dt) { console.log(s.match, s.device, dt, !!scene.getObjectByName('mine')); })");
        Match match(game.project, {}, kPlay);
        match.frame(1, {{160, 120}, 0.25}).session.startMatch(game.project, {}, Json::object());
        QCOMPARE(match.frame().log, (QStringList{"init", "1 pc 0.25 true", "2 pc 0 true"}));
    }

    void theSceneComesLitAndTheCameraFitsTheField()
    {
        const Game game = Game(R"({"meta": {"field": {"width": 30000, "depth": 8000, "height": 2000}}})").visual(R"(
            export function init({ THREE, scene, camera, cameraDistance, toWorld, texture, model }) {
                camera.updateMatrixWorld();
                const corners = [-15, 15].flatMap(x => [0, 2].flatMap(y => [-4, 4].map(z => new THREE.Vector3(x, y, z).project(camera))));
                const reach = Math.max(...corners.flatMap(p => [Math.abs(p.x), Math.abs(p.y)]));
                console.log(scene.children.some(o => o.isLight), camera.isPerspectiveCamera, camera.parent, toWorld(1500),
                    camera.position.y > 0 && camera.position.z > 0, new THREE.Vector3().project(camera).setZ(0).length() < 1e-6,
                    Math.abs(camera.position.length() - cameraDistance) < 1e-6, reach > 0.85 && reach <= 1, texture('no.png'), model('no.glb'));
            })");
        for (const QSize size : {QSize(1280, 720), QSize(400, 900)})
            QCOMPARE(Match(game.project, {}, kPlay).frame(0, {size}).log.join('\n'),
                     "true true null 1.5 true true true true null null");
    }

    void aFixedCameraGoesHomeOnlyBeforeResize()
    {
        const Game game = Game().visual(R"(
            let camera;
            export function init(ctx) { camera = ctx.camera; camera.position.x = 7; }
            export function resize(ctx) { console.log('resize', ctx.width, ctx.height, camera.aspect, camera.position.x); camera.position.x = 8; }
            export function update() { console.log(camera.position.x); })");
        QCOMPARE(Match(game.project, {}, kPlay).frame(1).frame(1).frame(1, {{200, 100}}).log,
                 (QStringList{"7", "7", "resize 200 100 2 0", "8"}));
    }

    void theRulesCameraIsPlacedBeforeEachUpdate()
    {
        Game game;
        game.rules(
            "export function tick(g) { g.camera = { position: { x: 1000 * g.tick, y: 5000, z: 5000 }, fov: 30 }; }");
        game.visual("let c; export const init = ctx => c = ctx.camera; export function update() { "
                    "console.log(c.position.x, c.fov); c.position.x = 9; }");
        Match match(game.project, {}, kPlay);
        QCOMPARE(match.frame(1).frame(1).log, (QStringList{"0 30", "1 30"}));
        QCOMPARE(match.session.scene().frame().camera.eye.x(), 9);
    }

    void theSnapshotIsACopyWithThePreviousTickAndAlpha()
    {
        Game game(R"({"meta": {"interpolate": true}})");
        game.rules(R"(export function init(g) { g.state.n = 0; g.spawn('a', { vx: 5, data: { hp: 1 } }); }
                      export function tick(g) { if (++g.state.n === 5) g.endMatch(null); })");
        game.visual(R"(export function update(s) {
            console.log(s.prev.state.n, s.state.n, s.prev.entities[0].x, s.entities[0].x, s.entities[0].data.hp, s.alpha);
            s.state.n = s.prev.state.n = s.entities[0].x = s.entities[0].data.hp = 99; s.prev.entities.pop(); })");
        const View view{{160, 120}, 0, 0.25};
        QCOMPARE(Match(game.project, {}, kPlay).frame(0, view).frame(3, view).frame(0, view).frame(2, view).log,
                 (QStringList{"0 0 0 0 1 0.25", "2 3 10 15 1 0.25", "2 3 10 15 1 0.25", "4 5 20 25 1 1"}));
        game.project.settings.meta.interpolate = false;
        QCOMPARE(Match(game.project, {}, kPlay).frame(1, view).log, QStringList{"0 1 0 5 1 1"});
    }

    void eachEffectArrivesExactlyOnce()
    {
        Game game;
        game.rules("const data = { n: 0 }; export const init = g => g.effect('go'); export function tick(g) { "
                   "data.n++; g.effect('t', data); }");
        game.visual(
            "export function update(s) { console.log(s.effects.map(e => e.name + (e.data?.n ?? '')).join()); }");
        QCOMPARE(Match(game.project, {}, kPlay).frame(0).frame(3).frame(0).frame(1).log,
                 (QStringList{"go", "t1,t2,t3", "", "t4"}));
    }

    void meshesThatShareGeometryAndMaterialAreOneBatch()
    {
        const Game game = Game().visual(R"(export function init({ THREE, scene }) {
            const box = new THREE.BoxGeometry(), ball = new THREE.SphereGeometry(), paint = new THREE.MeshStandardMaterial();
            for (let i = 0; i < 2000; i++) scene.add(new THREE.Mesh(box, paint), new THREE.Mesh(ball, new THREE.MeshBasicMaterial({ color: i })));
            scene.add(new THREE.Mesh(box, paint).translateX(9999));
        })");
        Match match(game.project, {}, kPlay);
        const auto& batches = match.frame().session.scene().frame().batches;
        QCOMPARE(batches.size(), 2U);
        QCOMPARE(batches[0].count(), 2000);
        QCOMPARE(batches[1].count(), 2000);
    }

    void pixelsAndGeometryCrossOnlyWhenTheyChange()
    {
        const Game game = Game().visual(R"(
            let mesh;
            export function init({ THREE, scene }) {
                const map = Object.assign(new THREE.CanvasTexture(new OffscreenCanvas(4, 4)), { name: 'board' });
                scene.add(mesh = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial({ map })));
            }
            export function update({ tick }) { mesh.visible = tick !== 1; mesh.material.map.offset.x += 0.1; if (tick === 3) mesh.material.map.needsUpdate = true; })");
        Match match(game.project, {}, kPlay);
        const Scene& scene = match.session.scene();
        QStringList uploads;
        for (const int ticks : {0, 1, 1, 1, 1})
            uploads << match.frame(ticks).session.scene().uploads().join("");
        QCOMPARE(uploads, (QStringList{"board", "", "", "board", ""}));
        QCOMPARE(scene.frame().batches.at(0).geometry->revision, 1);
    }

    void aHundredThousandDroppedMeshesLeaveMemoryFlat()
    {
        SKIP_IN_QUICK_RUN();
        const Game game = Game().visual(R"(
            let ctx;
            export const init = context => ctx = context;
            export function update() {
                const { THREE, scene } = ctx;
                scene.clear();
                for (let i = 0; i < 250; i++)
                    scene.add(new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshLambertMaterial({ emissive: Math.random() * 0xffffff })));
            })");
        Match match(game.project, {}, kPlay);
        std::array<qint64, 2> peaks{};
        for (int frame = 0; frame < 400; ++frame) {
            QVERIFY(match.frame().session.scene().resourceCount() < 1100);
            peaks[frame / 200] = std::max(peaks[frame / 200], residentBytes(match.session.host().processId()));
        }
        QCOMPARE(match.fault(), "");
        QVERIFY2(peaks[1] < peaks[0] * 5 / 4, qPrintable(fill("%1 grew to %2", peaks[0], peaks[1])));
    }
};

TSUMIKI_TEST(VisualTest)
#include "VisualTest.moc"
