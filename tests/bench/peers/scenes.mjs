// The benchmark's scenes in three.js, from the classes that its users reach for. The address's fragment names one.
import * as THREE from 'three';

const { document, location, performance } = globalThis;
const name = location.hash.replace('#', '');
const side = new Map([
  ['launch', 10],
  ['boxes', 50],
  ['hills', 256],
]).get(name);
const paint = new THREE.MeshStandardMaterial();

function hills() {
  const blocks = new THREE.InstancedMesh(new THREE.BoxGeometry(), paint, side * side * 11);
  const matrix = new THREE.Matrix4();
  blocks.count = 0;
  for (let cell = 0; cell < side * side; cell++) {
    const [column, row] = [cell % side, Math.trunc(cell / side)];
    const height = Math.round(5 + 5 * Math.sin(column / 9) * Math.cos(row / 11));
    for (let level = -1; level < height; level++)
      blocks.setMatrixAt(blocks.count++, matrix.setPosition(column - side / 2, level, row - side / 2));
  }
  return blocks;
}

const small = new THREE.BoxGeometry(0.5, 0.5, 0.5);
const boxes = Array.from({ length: name === 'boxes' ? 2000 : 0 }, () => new THREE.Mesh(small, paint));
const light = new THREE.DirectionalLight('white', 2).translateOnAxis(new THREE.Vector3(1, 1, 1), 1);
const world = new THREE.Scene().add(light, ...(name === 'boxes' ? boxes : [hills()]));
world.background = new THREE.Color('#ff00ff');
const eye = new THREE.PerspectiveCamera(60, 16 / 9, 0.1, 2000);
eye.position.set(0, 0.6, 0.8).multiplyScalar(side);
eye.lookAt(world.position);

const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
const renderer = new THREE.WebGLRenderer({ canvas: document.body.appendChild(canvas) });
const context = renderer.getContext();
const ends = [];
for (let frame = 0; frame < (name === 'launch' ? 1 : 19); frame++) {
  boxes.forEach((box, n) => box.position.set((n % 50) - 25, Math.sin(n + frame / 10), Math.trunc(n / 50) - 20));
  renderer.render(world, eye);
  // Reading a pixel is the one call that waits for the frame.
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  ends.push(performance.now());
}
const gaps = ends.slice(4).map((end, index) => end - ends[index + 3]);
globalThis.milliseconds = gaps.sort((a, b) => a - b)[7] ?? ends[0];
