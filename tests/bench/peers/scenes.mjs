// Draws a scene file in plain three.js, and moves what our scenes move. The address's fragment has the scene's name and
// its style: `alike`, as near to our way of drawing as three.js gets, or `usual`, from the classes that its users reach
// for first.
import file from 'scene-file';
import * as THREE from 'three';

const { document, location, requestAnimationFrame } = globalThis;
const [name, style] = location.hash.slice(1).split('-');
const isAlike = style === 'alike';
const world = Object.assign(new THREE.Scene(), { background: new THREE.Color('#ff00ff') });
const movers = [];

function sunOf({ direction, strength, shadow }) {
  const sun = new THREE.DirectionalLight('white', strength);
  sun.position.fromArray(direction);
  if (!shadow) return sun;
  sun.target.position.fromArray(shadow.middle);
  sun.target.updateMatrixWorld();
  sun.position.multiplyScalar(shadow.depth / 2).add(sun.target.position);
  const half = shadow.side / 2;
  Object.assign(sun.shadow.camera, { left: -half, right: half, top: half, bottom: -half, far: shadow.depth });
  Object.assign(sun.shadow, { normalBias: 0.04 }).mapSize.setScalar(shadow.texels);
  return Object.assign(sun, { castShadow: true });
}

function materialOf({ isLit, isBlended, cutsOut, colour, texture, hasMipmaps, frameWidth }) {
  const Lit = isAlike ? THREE.MeshLambertMaterial : THREE.MeshStandardMaterial;
  const material = new (isLit ? Lit : THREE.MeshBasicMaterial)({ transparent: isBlended, alphaTest: cutsOut / 2 });
  material.color.fromArray(colour);
  if (!texture) return material;
  const map = (material.map = new THREE.TextureLoader().load(`data:image/png;base64,${texture}`));
  Object.assign(map, { flipY: false, colorSpace: 'srgb', wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
  map.minFilter = hasMipmaps ? THREE.LinearMipmapNearestFilter : (map.magFilter = THREE.NearestFilter);
  if (frameWidth) movers.push((frame) => (map.offset.x = (Math.trunc(frame / 5) % 3) * frameWidth));
  return material;
}

function geometryOf({ positions, normals, uvs, joints, weights, indices }) {
  const geometry = new THREE.BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new THREE.Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
  if (joints.length === 0) return geometry;
  return geometry
    .setAttribute('skinIndex', new THREE.Uint16BufferAttribute(joints, 4))
    .setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
}

function characterOf(geometry, material, n) {
  const character = new THREE.SkinnedMesh(geometry, material);
  const bones = Array.from({ length: 16 }, (_, index) => new THREE.Bone().translateY(index ? 1 / 8 : 0));
  bones.forEach((bone, index) => (bones[index - 1] ?? character).add(bone));
  character.bind(new THREE.Skeleton(bones));
  movers.push((frame) => bones.forEach((bone) => (bone.rotation.z = 0.06 * Math.sin(n + frame / 10))));
  return character;
}

function meshesOf(part) {
  const [geometry, material] = [geometryOf(part), materialOf(part)];
  const matrices = part.instances.map((rows) => new THREE.Matrix4(...rows, 0, 0, 0, 1));
  if (isAlike && matrices.length > 1 && part.joints.length === 0) {
    const many = new THREE.InstancedMesh(geometry, material, matrices.length);
    matrices.forEach((matrix, n) => many.setMatrixAt(n, matrix));
    return [many];
  }
  return matrices.map((matrix, n) => {
    const mesh = part.joints.length > 0 ? characterOf(geometry, material, n) : new THREE.Mesh(geometry, material);
    mesh.applyMatrix4(matrix);
    return mesh;
  });
}

function cubes() {
  const blocks = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial(), 256 * 256 * 11);
  const matrix = new THREE.Matrix4();
  blocks.count = 0;
  for (let cell = 0; cell < 256 * 256; cell++) {
    const [column, row] = [cell % 256, Math.trunc(cell / 256)];
    const height = Math.round(5 + 5 * Math.sin(column / 9) * Math.cos(row / 11));
    for (let level = -1; level < height; level++)
      blocks.setMatrixAt(blocks.count++, matrix.setPosition(column - 128, level, row - 128));
  }
  return blocks;
}

function moveBoxes(meshes, frame) {
  const [matrix, place, [many]] = [new THREE.Matrix4(), new THREE.Vector3(), meshes];
  for (let n = 0; n < 2000; n++) {
    place.set((n % 50) - 25, Math.sin(n + frame / 10), Math.trunc(n / 50) - 20);
    if (isAlike) many.setMatrixAt(n, matrix.setPosition(place));
    else meshes[n].position.copy(place);
  }
  if (isAlike) many.instanceMatrix.needsUpdate = true;
}

world.add(sunOf(file.sun), new THREE.AmbientLight('white', file.ambient));
if (name === 'hills' && !isAlike) world.add(cubes());
else
  for (const part of file.parts) {
    const meshes = meshesOf(part);
    for (const mesh of meshes)
      world.add(Object.assign(mesh, { castShadow: part.castsShadow, receiveShadow: part.receivesShadow }));
    if (name === 'boxes' && part.instances.length > 1) movers.push((frame) => moveBoxes(meshes, frame));
  }
const eye = new THREE.PerspectiveCamera(file.camera.degrees, 16 / 9, 0.1, 2000);
eye.position.fromArray(file.camera.eye);
eye.lookAt(...file.camera.target);

const renderer = new THREE.WebGLRenderer();
renderer.setSize(1280, 720);
renderer.shadowMap.enabled = 'shadow' in file.sun;
document.body.append(renderer.domElement);
(function draw(frame) {
  requestAnimationFrame(() => draw(frame + 1));
  for (const move of movers) move(frame);
  renderer.render(world, eye);
})(0);
