#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

class CanvasTest : public QObject {
    Q_OBJECT

    /// A canvas that `drawing` has painted through `c`, shown pixel for pixel.
    static Sketch painted(const QByteArray& drawing, const Game& game = Game())
    {
        return Sketch("const canvas = new OffscreenCanvas(100, 100), c = canvas.getContext('2d');" + drawing + R"(
            const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
            add(square(basic('white', { map, transparent: true }), 10));)",
                      {}, game);
    }

private Q_SLOTS:
    void fillsWithCssColours()
    {
        const QImage picture = painted(R"(
            ['#f63', 'rgb(255 102 51)', 'hsl(15, 100%, 60%)', 'nonsense', 'rgba(0, 0, 255, 0.5)', 'lime'].forEach((style, i) => {
                c.fillStyle = style; c.fillRect(10 * i, 0, 10, 10); });
            c.clearRect(50, 0, 5, 10);)")
                                   .picture;
        QCOMPARE(countPixels(picture, "#ff6633"), 400);
        QCOMPARE(countPixels(picture, "#000080"), 100);
        QCOMPARE(countPixels(picture, "lime"), 50);
    }

    void fillsStrokesAndClipsPaths()
    {
        const QImage picture = painted(R"(
            c.fillStyle = 'red'; c.arc(25, 25, 20, 0, 2 * Math.PI); c.fill();
            c.beginPath(); c.roundRect(55, 5, 40, 40, 15); c.fillStyle = 'blue'; c.fill();
            c.beginPath(); c.moveTo(10, 60); c.lineTo(40, 60); c.lineWidth = 4; c.strokeStyle = 'lime'; c.stroke();
            c.beginPath(); c.rect(60, 60, 30, 30); c.rect(70, 70, 10, 10); c.clip('evenodd');
            c.fillStyle = 'yellow'; c.fillRect(0, 0, 100, 100);)")
                                   .picture;
        QVERIFY(std::abs(countPixels(picture, "red", 127) - 1257) < 15);
        QVERIFY(std::abs(countPixels(picture, "blue", 127) - 1407) < 15);
        QCOMPARE(countPixels(picture, "lime"), 120);
        QCOMPARE(countPixels(picture, "yellow"), 800);
    }

    void patternsPathsAndCornersTakeAllTheirParameters()
    {
        const Sketch sketch = painted(R"(
            const tile = new OffscreenCanvas(10, 10), t = tile.getContext('2d');
            t.fillStyle = 'red'; t.fillRect(0, 0, 10, 10);
            c.fillStyle = c.createPattern(tile, 'no-repeat'); c.fillRect(0, 0, 100, 100);
            c.translate(0, 10); c.fillStyle = c.createPattern(tile, 'repeat-x'); c.fillRect(0, 0, 50, 50);
            const [whole, part] = [new Path2D(), new Path2D()];
            part.rect(0, 0, 5, 5); whole.addPath(part, { a: 2, e: 80 });
            c.fillStyle = 'lime'; c.fill(whole);
            c.roundRect(90, 80, -80, -40, { x: 40, y: 20 }); c.fillStyle = 'blue'; c.fill();)");
        QCOMPARE(countPixels(sketch.picture, "red"), 600);
        QCOMPARE(countPixels(sketch.picture.copy(80, 10, 10, 5), "lime"), 50);
        QVERIFY(std::abs(countPixels(sketch.picture, "blue", 127) - 2513) < 20);
        QCOMPARE(sketch.match.log, QStringList());
    }

    void whatOnlyABrowserDrawsIsNamed()
    {
        const Sketch sketch = painted(R"(
            c.fill(new Path2D('M0 0h9v9z'));
            c.fillStyle = 'oklch(70% 0.2 140)';
            c.filter = 'blur(2px)';
            c.globalCompositeOperation = 'hue';
            c.fillRect(0, 0, 9, 9); c.fillRect(0, 0, 9, 9);)");
        const QStringList names{"Path2D", "oklch()", "filter", "hue"};
        QCOMPARE(sketch.match.log.size(), names.size());
        for (qsizetype at = 0; at < names.size(); ++at)
            VERIFY_CONTAINS(sketch.match.log[at], names[at]);
    }

    void transformsAreSavedAndRestored()
    {
        const QImage picture = painted(R"(
            c.fillStyle = 'red'; c.save(); c.fillStyle = 'blue';
            c.translate(50, 50); c.rotate(Math.PI / 2); c.scale(2, 1); c.fillRect(0, 0, 20, 10);
            c.restore(); c.fillRect(0, 0, 10, 10);)")
                                   .picture;
        QCOMPARE(countPixels(picture.copy(40, 50, 10, 40), "blue"), 400);
        QCOMPARE(countPixels(picture.copy(0, 0, 10, 10), "red"), 100);
    }

    void gradientsRunBetweenTheirStops()
    {
        const QImage picture = painted(R"(
            [c.createLinearGradient(0, 0, 100, 0), c.createRadialGradient(50, 75, 5, 50, 75, 20)].forEach((gradient, i) => {
                gradient.addColorStop(0, 'red'); gradient.addColorStop(1, 'blue');
                c.fillStyle = gradient; c.fillRect(0, 50 * i, 100, 50); });)")
                                   .picture;
        COMPARE_COLOUR(picture.pixelColor(25, 10), "#bf0040", 3);
        COMPARE_COLOUR(picture.pixelColor(52, 75), "red", 1);
        COMPARE_COLOUR(picture.pixelColor(75, 75), "blue", 1);
    }

    void textIsMeasuredAndAlignedInAnyScript()
    {
        const Sketch sketch = painted(R"(
            c.font = 'bold 30px "Noto Sans CJK JP", sans-serif'; c.textAlign = 'center'; c.textBaseline = 'middle'; c.fillStyle = 'white';
            c.fillText('田田', 50, 50);
            console.log(Math.round(c.measureText('田田').width), c.measureText('iii').width < c.measureText('WWW').width);)");
        QCOMPARE(sketch.match.log, QStringList{"60 true"});
        const int ink = countPixels(sketch.picture, "white", 100);
        QVERIFY(ink > 400);
        QCOMPARE(countPixels(sketch.picture.copy(20, 34, 60, 32), "white", 100), ink);
    }

    void drawsImagesAndImageData()
    {
        QImage image(2, 1, QImage::Format_RGB32);
        image.setPixel(0, 0, 0xffff0000);
        image.setPixel(1, 0, 0xff0000ff);
        const Sketch sketch = painted(R"(
            c.imageSmoothingEnabled = false;
            c.drawImage(ctx.texture('a.png').image, 1, 0, 1, 1, 0, 0, 20, 20);
            const data = c.getImageData(10, 10, 20, 10);
            console.log(...data.data.slice(0, 4));
            data.data.fill(255, 0, 4 * 20);
            c.putImageData(data, 90, 50);
            c.drawImage(canvas, 0, 50);)",
                                      Game().file("assets/a.png", pngOf(image)));
        QCOMPARE(sketch.match.log, QStringList{"0 0 255 255"});
        QCOMPARE(countPixels(sketch.picture, "blue"), 400 + 90 + 400);
        QCOMPARE(countPixels(sketch.picture, "white"), 10);
    }

    void aRedrawnCanvasShowsAfterNeedsUpdate()
    {
        Sketch sketch(R"(
            kept.c = new OffscreenCanvas(4, 4).getContext('2d');
            kept.map = add(square(basic('white', { map: new THREE.CanvasTexture(kept.c.canvas) }))).material.map;)",
                      R"(
            kept.c.fillStyle = frame === 0 ? 'red' : 'blue'; kept.c.fillRect(0, 0, 4, 4);
            if (frame === 2) kept.map.needsUpdate = true;)");
        for (const char* expected : {"red", "red", "blue"}) {
            COMPARE_COLOUR(sketch.at(0, 0), expected, 0);
            sketch.next();
        }
    }
};

TSUMIKI_TEST(CanvasTest)
#include "CanvasTest.moc"
