#include "tests/bench/Scenes.h"

#include "graphics/scenery/Patterns.h"
#include "tests/support/Games.h"

#include <QResource>

namespace tsumiki {
namespace {

/// A `visual.js` with a fixed lens, a sun and an even light from all around.
QByteArray visualOf(int side, const QByteArray& init, const QByteArray& update)
{
    return fill(R"(
        let frame = 0, view;
        const movers = [];
        export function init({ THREE, scene, camera }) {
            view = camera;
            scene.remove(...scene.children.filter((child) => child.isLight));
            scene.background = new THREE.Color('#ff00ff');
            const sun = new THREE.DirectionalLight('white', 2);
            sun.position.set(30, 60, 30);
            scene.add(sun, new THREE.AmbientLight('white', 1));
            Object.assign(camera, { fov: 60, near: 0.1, far: 2000 }).updateProjectionMatrix();
            %2
        }
        export function update() {
            frame++;
            view.position.set(0, 0.6 * %1, 0.8 * %1);
            view.lookAt(0, 0, 0);
            %3
        })",
                side, init, update)
        .toUtf8();
}

Game sceneWith(const QByteArray& visual)
{
    return Game(R"({"meta": {"gridLines": false}})").map("0").visual(visual);
}

/// Columns of 1,536 triangles on 16 bones, which `peers/` bend in the same way.
constexpr auto kCharacters = R"(
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(1024);
    sun.shadow.normalBias = 0.04;
    Object.assign(sun.shadow.camera, { left: -24, right: 24, top: 24, bottom: -24, far: 150 });
    const body = new THREE.CylinderGeometry(0.15, 0.4, 2, 24, 31).translate(0, 1, 0);
    const [joints, weights] = [[], []];
    for (let vertex = 0; vertex < body.attributes.position.count; vertex++) {
        const along = THREE.MathUtils.clamp(8 * body.attributes.position.getY(vertex), 0, 14.99);
        joints.push(Math.floor(along), Math.floor(along) + 1, 0, 0);
        weights.push(1 - (along % 1), along % 1, 0, 0);
    }
    body.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(joints, 4));
    body.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
    const stripes = Uint8Array.from({ length: 4 * 64 * 64 }, (_, at) => [230, at & 2048 ? 200 : 60, 40, 255][at % 4]);
    const map = Object.assign(new THREE.DataTexture(stripes, 64, 64), { colorSpace: 'srgb', needsUpdate: true });
    const cloth = new THREE.MeshLambertMaterial({ map });
    for (let n = 0; n < 20; n++) {
        const character = Object.assign(new THREE.SkinnedMesh(body, cloth), { castShadow: true, receiveShadow: true });
        const bones = Array.from({ length: 16 }, (_, index) => new THREE.Bone().translateY(index ? 1 / 8 : 0));
        bones.forEach((bone, index) => (bones[index - 1] ?? character).add(bone));
        character.bind(new THREE.Skeleton(bones));
        const [x, z] = [3 * (n % 5) - 6, 3 * Math.trunc(n / 5) - 4];
        character.position.set(x, Math.round(5 + 5 * Math.sin((x + 32) / 9) * Math.cos((z + 32) / 11)), z);
        scene.add(character);
        movers.push(bones);
    })";

} // namespace

Project hills(int side, const QByteArray& camera)
{
    Project project = sceneWith(visualOf(side, {}, camera)).project;
    core::Heightmap& heights = project.maps[kFirstMapName].editHeights() = core::Heightmap(side, side);
    core::forEachCell(heights.bounds(), [&](core::Cell cell) {
        heights.set(cell, qRound(5 + 5 * std::sin(cell.column / 9.0) * std::cos(cell.row / 11.0)));
    });
    return project;
}

Project paintedHills(int side, const QByteArray& camera)
{
    constexpr std::array byHeight{9, 7, 1, 1, 1, 1, 1, 1, 4, 4, 8};
    constexpr int path = 3;
    Project project = hills(side, camera);
    project.settings.materials = standardMaterials();
    core::Layers& layers = project.maps[kFirstMapName].editLayers();
    core::forEachCell(layers.bounds(), [&](core::Cell cell) {
        const int height = layers.heights().at(cell);
        const bool isPath = height > 0 && std::abs(cell.row % 64 - 32 - 12 * std::sin(cell.column / 15.0)) < 1.5;
        layers.edit({core::Layer::Paint}).set(cell, isPath ? path : byHeight.at(height));
    });
    return project;
}

Project boxes()
{
    return sceneWith(visualOf(50, R"(
            scene.clear().add(sun, new THREE.AmbientLight('white', 1));
            const cube = new THREE.BoxGeometry(0.5, 0.5, 0.5), paint = new THREE.MeshLambertMaterial();
            while (movers.length < 2000) movers.push(new THREE.Mesh(cube, paint));
            scene.add(...movers);)",
                              "movers.forEach((box, n) => box.position.set((n % 50) - 25, Math.sin(n + frame / 10), "
                              "Math.trunc(n / 50) - 20));"))
        .project;
}

Project instancedBoxes()
{
    return sceneWith(visualOf(50, R"(
            scene.clear().add(sun, new THREE.AmbientLight('white', 1));
            const cube = new THREE.BoxGeometry(0.5, 0.5, 0.5);
            movers.push(new THREE.InstancedMesh(cube, new THREE.MeshLambertMaterial(), 2000), new THREE.Matrix4());
            scene.add(movers[0]);)",
                              R"(
            const [many, matrix] = movers;
            for (let n = 0; n < 2000; n++)
                many.setMatrixAt(n, matrix.setPosition((n % 50) - 25, Math.sin(n + frame / 10), Math.trunc(n / 50) - 20));
            many.instanceMatrix.needsUpdate = true;)"))
        .project;
}

Project glade()
{
    Game game = sceneWith(visualOf(64, kCharacters, R"(
        view.position.set(0, 15, 14);
        view.lookAt(0, 6, 0);
        movers.forEach((bones, n) => bones.forEach((bone) => (bone.rotation.z = 0.06 * Math.sin(n + frame / 10))));)"));
    game.patch(Json::parse(R"({"kinds": {"slime": {"body": "walker", "appearance": {"sprite": "slime"}}}})"));
    for (const QString path : {"assets/slime.png", "sprites/slime.json"})
        game.file(path, QResource(":/templates/adventure/" + path).uncompressedData());
    game.project.settings.materials = standardMaterials();
    Map& map = game.project.maps[kFirstMapName] = paintedHills(64).maps[kFirstMapName];
    QRandomGenerator random(1);
    for (int thing = 0; thing < 200; ++thing)
        map.editThings().add({"slime", 1.0 * random.bounded(-16'000, 16'000), 1.0 * random.bounded(-22'000, 6000)});
    return game.project;
}

} // namespace tsumiki
