#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

class MaterialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unlitColoursComeOutAsGiven()
    {
        const Sketch sketch(R"(
            add(square(basic('#ff6633')), -3);
            const painted = add(square(basic('#ffff00', { vertexColors: true })));
            painted.geometry.setAttribute('color', new THREE.Uint8BufferAttribute(Array(4).fill([0, 255, 255]).flat(), 3, true));
            add(new THREE.Mesh(painted.geometry, basic('#ffff00')), 3);)");
        COMPARE_COLOUR(sketch.at(-3, 0), "#ff6633", 1);
        COMPARE_COLOUR(sketch.at(0, 0), "lime", 0);
        COMPARE_COLOUR(sketch.at(3, 0), "yellow", 0);
    }

    void anImageIsUprightCachedAndSrgb()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(0x336699);
        QPainter(&image).fillRect(0, 0, 8, 4, QColor(0xff6633));
        const Sketch sketch("add(square(basic('white', { map: ctx.texture('a.png') }), 8)); "
                            "console.log(ctx.texture('a.png') === ctx.texture('a.png'));",
                            {}, Game().file("assets/a.png", pngOf(image)));
        COMPARE_COLOUR(sketch.at(0, 3), "#ff6633", 1);
        COMPARE_COLOUR(sketch.at(0, -3), "#336699", 1);
        QCOMPARE(sketch.match.log, QStringList{"true"});
    }

    void mapsAreTransformedWrappedAndFiltered()
    {
        const Sketch sketch(R"(
            const row = (y, settings, repeat = 2) => {
                const map = Object.assign(pixels(2, 1, 255, 0, 0, 255, 0, 0, 255, 255), settings);
                map.repeat.x = repeat;
                add(new THREE.Mesh(new THREE.PlaneGeometry(8, 1), basic('white', { map })), 0, y);
                return map;
            };
            row(4, {}); row(3, { wrapS: THREE.RepeatWrapping }); row(2, { wrapS: THREE.MirroredRepeatWrapping });
            row(1, { wrapS: THREE.RepeatWrapping }).offset.x = 0.5;
            row(0, { magFilter: THREE.LinearFilter }, 1);
            row(-1, { wrapS: THREE.RepeatWrapping, generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter }, 800);
            add(square(basic('white', { map: pixels(1, 1, 128, 128, 128, 255) })), -2, -3);
            add(square(basic('white', { map: Object.assign(pixels(1, 1, 128, 128, 128, 255), { colorSpace: THREE.SRGBColorSpace }) })), 2, -3);)");
        const auto row = [&](double y) {
            QString letters;
            for (const double x : {-3, -1, 1, 3})
                letters += sketch.at(x, y) == QColor("red") ? 'r' : 'b';
            return letters;
        };
        QCOMPARE((QStringList{row(4), row(3), row(2), row(1)}), (QStringList{"rbbb", "rbrb", "rbbr", "brbr"}));
        COMPARE_COLOUR(sketch.at(0, 0), "#bc00bc", 4);
        COMPARE_COLOUR(sketch.at(1.3, -1), "#bc00bc", 4);
        COMPARE_COLOUR(sketch.at(-2, -3), "#bcbcbc", 1);
        COMPARE_COLOUR(sketch.at(2, -3), "#808080", 1);
    }

    void emissiveGlowsWithoutLight()
    {
        const Sketch sketch(R"(
            add(square(new THREE.MeshStandardMaterial({ emissive: '#ff6633' })), -3);
            add(square(new THREE.MeshPhongMaterial({ emissive: 'white', emissiveIntensity: 0.5 })));
            add(square(new THREE.MeshLambertMaterial({ emissive: 'white', emissiveMap: pixels(1, 1, 0, 255, 0, 255) })), 3);)");
        COMPARE_COLOUR(sketch.at(-3, 0), "#ff6633", 1);
        COMPARE_COLOUR(sketch.at(0, 0), "#bcbcbc", 1);
        COMPARE_COLOUR(sketch.at(3, 0), "lime", 0);
    }

    void transparentThingsBlendFromFarToNear()
    {
        const Sketch sketch(R"(
            const glass = colour => square(basic(colour, { transparent: true, opacity: 0.5 }));
            add(glass('red'), -3, 0, 1); add(glass('blue'), -3, 0, 0); add(glass('lime'), -3, 0, -1).scale.x = 0.5;
            add(square(basic('red', { opacity: 0.5 })));
            add(square(basic('#400000')), 3); add(square(basic('#400080', { blending: THREE.AdditiveBlending })), 3, 0, 1);)");
        COMPARE_COLOUR(sketch.at(-3, 0), "#802040", 2);
        COMPARE_COLOUR(sketch.at(0, 0), "red", 0);
        COMPARE_COLOUR(sketch.at(3, 0), "#800080", 1);
    }

    void alphaTestCutsHoles()
    {
        const Sketch sketch("add(square(basic('red', { alphaTest: 0.5, map: pixels(2, 1, 255, 255, 255, 100, 255, 255, "
                            "255, 200) }), 4));");
        COMPARE_COLOUR(sketch.at(-1, 0), "black", 0);
        COMPARE_COLOUR(sketch.at(1, 0), "red", 0);
    }

    void sidesAreCulled()
    {
        const Sketch sketch(R"([THREE.FrontSide, THREE.BackSide, THREE.DoubleSide].forEach((side, i) => {
            add(square(basic('red', { side })), 3 * i - 3, 2); add(square(basic('red', { side })), 3 * i - 3, -2).rotation.y = Math.PI; });)");
        const auto row = [&](double y) {
            return QList{sketch.at(-3, y).red(), sketch.at(0, y).red(), sketch.at(3, y).red()};
        };
        QCOMPARE(row(2), (QList{255, 0, 255}));
        QCOMPARE(row(-2), (QList{0, 255, 255}));
    }

    void depthCanBeIgnoredOrLeftUnwritten()
    {
        const Sketch sketch(
            R"([[{}, {}], [{ depthWrite: false }, {}], [{}, { depthTest: false }]].forEach(([near, far], i) => {
            add(square(basic('red', near)), 3 * i - 3, 0, 1); add(square(basic('blue', far)), 3 * i - 3, 0, -1).renderOrder = 1; });)");
        COMPARE_COLOUR(sketch.at(-3, 0), "red", 0);
        COMPARE_COLOUR(sketch.at(0, 0), "blue", 0);
        COMPARE_COLOUR(sketch.at(3, 0), "blue", 0);
    }

    void aWireframeIsOnlyEdges()
    {
        const Sketch sketch("add(square(basic('red', { wireframe: true }), 6), 0.05, -0.05);");
        COMPARE_COLOUR(sketch.at(3, 1), "red", 0);
        COMPARE_COLOUR(sketch.at(0, 2), "black", 0);
    }

    void aChangedMaterialShowsAtOnce()
    {
        Sketch sketch(
            "kept.paint = add(square(new THREE.MeshLambertMaterial({ emissive: 'red' }))).material;",
            "if (frame === 1) Object.assign(kept.paint, { transparent: true, opacity: 0.5 }).emissive.set('blue');");
        sketch.next();
        COMPARE_COLOUR(sketch.at(0, 0), "#000080", 1);
    }

    void theBackgroundIsAColourOrAPicture()
    {
        Sketch sketch("scene.background.set('#ff6633'); add(square(basic('white')), 0, 0, -80);",
                      "if (frame === 1) scene.background = pixels(1, 2, 255, 0, 0, 255, 0, 0, 255, 255);");
        COMPARE_COLOUR(sketch.at(4, 4), "#ff6633", 0);
        sketch.next();
        QCOMPARE(countPixels(sketch.picture, "red"), 5000 - 200);
        COMPARE_COLOUR(sketch.at(4, 4), "blue", 0);
        COMPARE_COLOUR(sketch.at(0, 0), "white", 0);
    }
};

TSUMIKI_TEST(MaterialsTest)
#include "MaterialsTest.moc"
