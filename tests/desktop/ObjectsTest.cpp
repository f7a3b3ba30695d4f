#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// What can be in a scene, by its pixels.
class ObjectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsPlaceAndHideTheirChildren()
    {
        const Sketch sketch(R"(
            add(new THREE.Group().add(square(basic('red')).translateX(1)), 2, 3).rotation.z = -Math.PI / 2;
            add(new THREE.Group().add(square(basic('lime'))), -3).visible = false;)");
        COMPARE_COLOUR(sketch.at(2, 1.2), "red", 0);
        QCOMPARE(countPixels(sketch.picture, "red"), 400);
        QCOMPARE(countPixels(sketch.picture, "lime"), 0);
    }

    void instancesHaveTheirOwnPlacesAndColours()
    {
        const Sketch sketch(R"(
            const mesh = add(new THREE.InstancedMesh(new THREE.PlaneGeometry(), basic('white'), 3), 0, 2);
            ['red', '#336699', 'blue'].forEach((colour, i) => {
                mesh.setMatrixAt(i, new THREE.Matrix4().makeTranslation(2 * i, 0, 0));
                mesh.setColorAt(i, new THREE.Color(colour));
            });
            mesh.count = 2;)");
        COMPARE_COLOUR(sketch.at(0, 2), "red", 0);
        COMPARE_COLOUR(sketch.at(2, 2), "#336699", 1);
        COMPARE_COLOUR(sketch.at(4, 2), "black", 0);
    }

    void morphTargetsMoveVertices()
    {
        Sketch sketch(R"(
            const geometry = new THREE.PlaneGeometry();
            geometry.morphAttributes.position = Array.from({ length: 10 }, (_, i) => geometry.clone().translate(0, i - 1, 0).attributes.position);
            kept.mesh = add(new THREE.Mesh(geometry, basic('red')));)",
                      "kept.mesh.morphTargetInfluences[9] = frame / 2;");
        COMPARE_COLOUR(sketch.at(0, 0), "red", 0);
        sketch.next();
        COMPARE_COLOUR(sketch.at(0, 4), "red", 0);
        COMPARE_COLOUR(sketch.at(0, 0), "black", 0);
    }

    void aSpriteFacesTheCamera()
    {
        const Sketch sketch(R"(
            ctx.camera.position.set(10, 0, 0); ctx.camera.lookAt(0, 0, 0);
            const sprite = add(new THREE.Sprite(new THREE.SpriteMaterial({ color: 'red', rotation: Math.PI / 2 })));
            sprite.scale.set(4, 1, 1); sprite.center.set(0, 0.5);)");
        COMPARE_COLOUR(sketch.at(0, 3.5), "red", 0);
        QCOMPARE(countPixels(sketch.picture, "red"), 400);
    }

    void linesJoinTheirPointsEachInTheirOwnWay()
    {
        for (const auto& [type, sides] :
             std::map<QByteArray, QString>{{"Line", "1110"}, {"LineSegments", "1010"}, {"LineLoop", "1111"}}) {
            const Sketch sketch("const corners = [[-3, -3], [3, -3], [3, 3], [-3, 3]].map(([x, y]) => new "
                                "THREE.Vector3(x + 0.05, y - 0.05));"
                                "add(new THREE."
                                + type
                                + "(new THREE.BufferGeometry().setFromPoints(corners), new THREE.LineBasicMaterial({ "
                                  "color: 'red' })));");
            QString drawn;
            for (const QColor& colour : {sketch.at(0, -3), sketch.at(3, 0), sketch.at(0, 3), sketch.at(-3, 0)})
                drawn += colour == QColor("red") ? '1' : '0';
            QCOMPARE(drawn, sides);
        }
    }

    void pointsHaveTheirSizeAndTexture()
    {
        const Sketch sketch(R"(
            const one = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]);
            add(new THREE.Points(one, new THREE.PointsMaterial({ color: 'red', size: 10 })), -3);
            add(new THREE.Points(one, new THREE.PointsMaterial({ size: 20, map: pixels(1, 2, 0, 255, 0, 255, 0, 0, 255, 255) })), 3);)");
        QCOMPARE(countPixels(sketch.picture, "red"), 100);
        COMPARE_COLOUR(sketch.at(3, -0.5), "lime", 0);
        COMPARE_COLOUR(sketch.at(3, 0.5), "blue", 0);
    }

    void renderOrderOverridesDepthOrder()
    {
        const Sketch sketch(R"(
            for (const [x, transparent] of [[-2, false], [2, true]]) {
                add(square(basic('red', { depthTest: false, transparent })), x, 0, -3).renderOrder = 1;
                add(square(basic('blue', { depthTest: false, transparent })), x, 0, 3);
            })");
        COMPARE_COLOUR(sketch.at(-2, 0), "red", 0);
        COMPARE_COLOUR(sketch.at(2, 0), "red", 0);
    }

    void theCamerasChildrenDrawOnceItIsInTheScene()
    {
        Sketch sketch("ctx.camera.position.x = 50; ctx.camera.add(square(basic('red')).translateZ(-1));",
                      "if (frame === 1) scene.add(ctx.camera);");
        COMPARE_COLOUR(sketch.at(0, 0), "black", 0);
        sketch.next();
        COMPARE_COLOUR(sketch.at(0, 0), "red", 0);
    }

    void aMirroredMeshKeepsItsFrontAndItsLight()
    {
        const Sketch sketch(R"(
            add(new THREE.DirectionalLight('white', Math.PI), 0, 0, 1);
            const paint = new THREE.MeshLambertMaterial({ color: 'red' });
            add(square(paint), -2); add(square(paint), 2).scale.x = -1;)");
        COMPARE_COLOUR(sketch.at(-2, 0), "red", 1);
        COMPARE_COLOUR(sketch.at(2, 0), "red", 1);
    }

    void geometryHasGroupsADrawRangeAndUpdates()
    {
        Sketch sketch(R"(
            kept.strip = new THREE.PlaneGeometry(6, 2, 3, 1);
            [0, 1, 0].forEach((material, i) => kept.strip.addGroup(6 * i, 6, material));
            add(new THREE.Mesh(kept.strip, [basic('red'), basic('blue')]));)",
                      R"(
            if (frame === 1) kept.strip.setDrawRange(6, 12);
            if (frame === 2) kept.strip.translate(0, 3, 0);)");
        const auto row
            = [&](double y) { return sketch.at(-2, y).name() + sketch.at(0, y).name() + sketch.at(2, y).name(); };
        QCOMPARE(row(0), "#ff0000#0000ff#ff0000");
        sketch.next();
        QCOMPARE(row(0), "#000000#0000ff#ff0000");
        sketch.next();
        QCOMPARE(row(3), "#000000#0000ff#ff0000");
        QCOMPARE(row(0), "#000000#000000#000000");
    }

    void aPerspectiveCameraShrinksWhatIsFar()
    {
        const Sketch sketch(R"(
            ctx.camera = new THREE.PerspectiveCamera(90, 1);
            add(square(basic('red')), -2, 0, -5); add(square(basic('blue')), 4, 0, -10);)");
        QCOMPARE(countPixels(sketch.picture, "red"), 400);
        QCOMPARE(countPixels(sketch.picture, "blue"), 100);
    }

    void whatCannotBeDrawnWarnsOnceAndShowsAStandIn()
    {
        Sketch sketch("add(square(new THREE.ShaderMaterial()), -2); add(square(new THREE.ShaderMaterial()), 2);");
        sketch.next();
        QCOMPARE(countPixels(sketch.picture, "magenta"), 800);
        QCOMPARE(sketch.match.log.size(), 1);
        VERIFY_CONTAINS(sketch.match.log[0], "ShaderMaterial");
    }

    void whatIsLeftOutIsNamed_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("colorWrite") << QByteArray("it.material.colorWrite = false;");
        QTest::newRow("alphaHash") << QByteArray("it.material.alphaHash = true;");
        QTest::newRow("depthFunc") << QByteArray("it.material.depthFunc = THREE.GreaterDepth;");
        QTest::newRow("onBeforeRender") << QByteArray("it.onBeforeRender = () => {};");
        QTest::newRow("texture.channel") << QByteArray("(it.material.map = pixels(1, 1, 9, 9, 9, 9)).channel = 2;");
        QTest::newRow("scene.overrideMaterial") << QByteArray("scene.overrideMaterial = basic('red');");
    }

    void whatIsLeftOutIsNamed()
    {
        QFETCH(QByteArray, change);
        Sketch atOnce("const it = add(square(basic('red')));" + change);
        Sketch later("kept.it = add(square(basic('red')));", "const { it } = kept; if (frame === 1) {" + change + '}');
        QCOMPARE(later.match.log, QStringList());
        for (int frame = 0; frame < 125; ++frame)
            later.match.frame();
        QCOMPARE(atOnce.match.log,
                 QStringList{fill("%1 cannot be drawn here, and is left out.", QTest::currentDataTag())});
        QCOMPARE(later.match.log, atOnce.match.log);
    }

    void aMeshWithNoNormalsIsLitFlat()
    {
        const Sketch sketch(R"(
            add(new THREE.DirectionalLight('white', Math.PI), 0, 0, 9);
            add(square(new THREE.MeshLambertMaterial({ color: 'orange' }))).geometry.deleteAttribute('normal');)");
        QCOMPARE(countPixels(sketch.picture, "orange"), 400);
    }

    void aTopCameraLetterboxesTheFieldWithMinusZUpAndLayersInOrder()
    {
        Game game(R"({"meta": {"camera": "top", "field": {"width": 4000, "depth": 4000}}, "kinds": {
            "over": {"appearance": {"shape": "plane", "color": "red", "size": 1000, "layer": 1}},
            "under": {"appearance": {"shape": "box", "color": "blue", "size": 2000}}}})");
        game.rules("export function init(g) { g.spawn('over', { z: -1000 }); g.spawn('under', { z: -1000 }); }");
        Match match(game.project, {}, Session::Mode::Play);
        const QImage picture = pictureOf(match.frame(0, {{200, 100}}), {200, 100});
        COMPARE_COLOUR(picture.pixelColor(100, 25), "red", 1);
        COMPARE_COLOUR(picture.pixelColor(80, 25), "blue", 1);
        QCOMPARE(countPixels(picture, "black"), 100 * 100);
    }

    void labelsAreShownAsTyped()
    {
        const auto inked = [](const QByteArray& text) {
            Match match(Game()
                            .rules("export function init(g) { g.label('a', 'x'); g.label('a', null); g.label('b', '"
                                   + text + "', 'bottom-right'); }")
                            .project,
                        {}, Session::Mode::Play);
            const QImage picture = pictureOf(match.frame(0, {{400, 200}}), {400, 200});
            return std::pair(countPixels(picture.copy(0, 0, 200, 100), "white", 90),
                             countPixels(picture.copy(200, 100, 200, 100), "white", 90));
        };
        QCOMPARE(inked("太郎").first, 0);
        QVERIFY(inked("<b>太郎</b>").second > inked("太郎").second + 30);
    }
};

TSUMIKI_TEST(ObjectsTest)
#include "ObjectsTest.moc"
