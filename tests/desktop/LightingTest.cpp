#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// Expected colours follow from three.js's equations: an intensity of π shows a surface in its own colour.
class LightingTest : public QObject {
    Q_OBJECT

    const QByteArray m_wall = "const wall = add(square(new THREE.MeshLambertMaterial(), 10));";

private Q_SLOTS:
    void eachKindOfLightGivesItsShare_data()
    {
        QTest::addColumn<QByteArray>("light");
        QTest::addColumn<QString>("centre");
        QTest::addColumn<QString>("aside");
        const auto add = [](const char* name, const QByteArray& light, const QString& centre, const QString& aside) {
            QTest::newRow(name) << light << centre << aside;
        };
        add("ambient", "add(new THREE.AmbientLight('#ff6633', Math.PI));", "#ff6633", "#ff6633");
        add("hemisphere", "add(new THREE.HemisphereLight('red', 'blue', Math.PI), 0, 1);", "#bc00bc", "#bc00bc");
        add("directional", "add(new THREE.DirectionalLight('white', Math.PI), Math.sqrt(3), 0, 1);", "#bcbcbc",
            "#bcbcbc");
        add("point", "add(new THREE.PointLight('white', 9 * Math.PI), 0, 0, 3);", "#ffffff", "#7f7f7f");
        add("point with a range", "add(new THREE.PointLight('white', Math.PI, 4, 0), 0, 0, 2);", "#f1f1f1", "#000000");
        add("spot", "add(new THREE.SpotLight('white', 9 * Math.PI, 0, 0.5), 0, 0, 3);", "#ffffff", "#000000");
    }

    void eachKindOfLightGivesItsShare()
    {
        QFETCH(QByteArray, light);
        QFETCH(QString, centre);
        QFETCH(QString, aside);
        const Sketch sketch(m_wall + light);
        COMPARE_COLOUR(sketch.at(0, 0), centre, 2);
        COMPARE_COLOUR(sketch.at(4, 0), aside, 2);
    }

    void phongAndStandardHaveHighlights()
    {
        const Sketch sketch(R"(
            add(new THREE.DirectionalLight('white', 1), 0, 0, 1);
            add(square(new THREE.MeshPhongMaterial({ color: 'black', specular: 'white', shininess: 10 })), -3);
            add(square(new THREE.MeshStandardMaterial({ color: 'red', metalness: 1, roughness: 0.75 })));
            add(square(new THREE.MeshStandardMaterial({ color: 'lime' })), 3);)");
        COMPARE_COLOUR(sketch.at(-3, 0), "#b8b8b8", 2); // 12 / 8π
        COMPARE_COLOUR(sketch.at(0, 0), "#a10000", 4);  // 1 / (4π × 0.75⁴), and further bounces
        COMPARE_COLOUR(sketch.at(3, 0), "#0a970a", 3);
    }

    void metalMirrorsAmbientLight()
    {
        const Sketch sketch("add(new THREE.AmbientLight('white', Math.PI));"
                            "add(square(new THREE.MeshStandardMaterial({ color: 'red', metalness: 1 })));");
        COMPARE_COLOUR(sketch.at(0, 0), "red", 2);
    }

    void flatShadingAndNormalMapsChangeTheNormal()
    {
        const Sketch sketch(R"(
            add(new THREE.DirectionalLight('white', Math.PI), 1, 1, 0);
            const lambert = more => square(new THREE.MeshLambertMaterial(more));
            for (const flatShading of [false, true])
                add(lambert({ flatShading }), flatShading ? 2 : -2, 3).geometry.attributes.normal.array.set(Array(4).fill([1, 0, 0]).flat());
            [[255, 128], [128, 255], [0, 128]].forEach(([x, y], i) => add(lambert({ normalMap: pixels(1, 1, x, y, 128, 255) }), 3 * i - 3));
            add(lambert({ normalMap: Object.assign(pixels(1, 1, 128, 255, 128, 255), { flipY: true }) }), 0, -3);)");
        COMPARE_COLOUR(sketch.at(0, -3), "#dbdbdb", 2);
        COMPARE_COLOUR(sketch.at(-2, 3), "#dbdbdb", 2);
        COMPARE_COLOUR(sketch.at(2, 3), "black", 2);
        COMPARE_COLOUR(sketch.at(-3, 0), "#dbdbdb", 2);
        COMPARE_COLOUR(sketch.at(0, 0), "#dbdbdb", 2);
        COMPARE_COLOUR(sketch.at(3, 0), "black", 2);
    }

    void shadowsFallWhereTheyShouldFromTheFirstFrame_data()
    {
        QTest::addColumn<QByteArray>("light");
        QTest::newRow("directional") << QByteArray("DirectionalLight('white', 9)");
        QTest::newRow("spot") << QByteArray("SpotLight('white', 9, 0, 1, 0, 0)");
        QTest::newRow("point") << QByteArray("PointLight('white', 9, 0, 0)");
    }

    void shadowsFallWhereTheyShouldFromTheFirstFrame()
    {
        QFETCH(QByteArray, light);
        Sketch sketch(m_wall + "add(new THREE." + light + R"(, -4, -2, 4).castShadow = true;
            kept.wall = Object.assign(wall, { receiveShadow: true });
            kept.box = Object.assign(add(new THREE.Mesh(new THREE.BoxGeometry(), basic('red')), -1, 0, 2), { castShadow: true });)",
                      "kept.box.castShadow = frame !== 1; kept.wall.receiveShadow = frame !== 2;");
        const double reach = light.startsWith("Dir") ? 1 : 2;
        COMPARE_COLOUR(sketch.at(reach, reach), "black", 0);
        for (const QPointF lit : {QPointF(reach, -reach), QPointF(-3, 2), QPointF(-3, -2)})
            COMPARE_COLOUR(sketch.at(lit.x(), lit.y()), "white", 0);
        for (int frame = 1; frame <= 3; ++frame) {
            sketch.next();
            COMPARE_COLOUR(sketch.at(reach, reach), frame < 3 ? "white" : "black", 0);
        }
    }

    void fogThickensWithDepth()
    {
        Sketch sketch(R"(
            scene.fog = new THREE.Fog('blue', 10, 20);
            add(square(basic('red')), -3); add(square(basic('red')), 0, 0, -5); add(square(basic('red', { fog: false })), 3, 0, -50);)",
                      "if (frame === 1) scene.fog = new THREE.FogExp2('blue', 0.1);");
        COMPARE_COLOUR(sketch.at(-3, 0), "red", 1);
        COMPARE_COLOUR(sketch.at(0, 0), "#800080", 1);
        COMPARE_COLOUR(sketch.at(3, 0), "red", 0);
        sketch.next();
        COMPARE_COLOUR(sketch.at(-3, 0), "#5e00a1", 1);
    }

    void terrainHasItsColoursShadedWallsEdgesAndASky()
    {
        Game game;
        game.map("2,2,2,2\n2,2,2,2\n0,0,0,0");
        game.rules("export const init = g => { g.camera = { position: { x: 0, y: 5000, z: 5000 }, target: { x: 0, y: "
                   "1000, z: 0 } }; };");
        Match match(game.project, {}, Session::Mode::Play);
        const QImage picture = pictureOf(match.frame(0, {{400, 400}}), {400, 400});
        const auto at = [&](float x, float y, float z) {
            const QPointF point = match.session.scene().frame().camera.project({x, y, z});
            return picture.pixelColor(static_cast<int>(200 + 200 * point.x()), static_cast<int>(200 - 200 * point.y()));
        };
        COMPARE_COLOUR(at(0.5, 2, 0), "#8b4513", 1);
        COMPARE_COLOUR(at(0.5, 0, 1), QColor(MapColours().ground), 1);
        COMPARE_COLOUR(at(0.5, 0.5, 0.5), "#3f883e", 2);
        QVERIFY(at(1, 2, 0).red() < 0x8b - 15);
        QVERIFY(picture.pixelColor(5, 5).blue() > 180 && picture.pixelColor(5, 5) != picture.pixelColor(5, 395));
    }
};

TSUMIKI_TEST(LightingTest)
#include "LightingTest.moc"
