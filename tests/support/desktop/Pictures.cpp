#include "tests/support/desktop/Pictures.h"

#include "desktop/render/StillCamera.h"

namespace tsumiki {
namespace {

constexpr QSize kSketchSize(100, 100);

Project sketchProject(const QByteArray& init, const QByteArray& update, Game game)
{
    return game
        .visual(R"(
        let THREE, ctx, scene, frame = 0;
        const kept = {};
        const add = (object, x = 0, y = 0, z = 0) => { object.position.set(x, y, z); scene.add(object); return object; };
        const square = (material, side = 2) => new THREE.Mesh(new THREE.PlaneGeometry(side, side), material);
        const basic = (color, more) => new THREE.MeshBasicMaterial({ color, ...more });
        const pixels = (width, height, ...rgba) =>
            Object.assign(new THREE.DataTexture(new Uint8Array(rgba), width, height), { needsUpdate: true });
        export function init(context) {
            ({ THREE, scene } = ctx = context);
            scene.clear().background = new THREE.Color('black');
            ctx.camera = new THREE.OrthographicCamera(-5, 5, 5, -5, 0.1, 100);
            ctx.camera.position.z = 10;
        )" + init
                + "\n}\nexport function update(snapshot) {" + update + "\nframe++; }")
        .project;
}

} // namespace

QImage pictureOf(Match& match, QSize size)
{
    // One for all tests, so that each shader compiles once.
    static std::optional<StillCamera> camera;
    if (!camera) {
        camera.emplace();
        qAddPostRoutine([] { camera.reset(); });
    }
    if (!match.fault().isEmpty())
        qWarning("%s", qPrintable(match.fault()));
    return camera->photograph(match.session, size);
}

Sketch::Sketch(const QByteArray& init, const QByteArray& update, Game game)
    : match(sketchProject(init, update, std::move(game)), {}, Session::Mode::Play)
{
    next();
}

void Sketch::next()
{
    picture = pictureOf(match.frame(0, {kSketchSize}), kSketchSize);
}

bool isNear(const QColor& a, const QColor& b, int tolerance)
{
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())})
        <= tolerance;
}

int countPixels(const QImage& picture, const QColor& colour, int tolerance)
{
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            count += isNear(picture.pixelColor(x, y), colour, tolerance) ? 1 : 0;
    }
    return count;
}

} // namespace tsumiki
