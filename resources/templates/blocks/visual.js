// The pictures: the arm, the flag and flying chips. Here one unit is one block, and ctx.THREE is three.js.

const SWING_SECONDS = 0.4;
const REST_DEGREES = -10;
const STRUCK_DEGREES = -100;
const CHIP_SECONDS = 0.7;

let ctx;
let arm;
let flag;
let cube;
let swingTime = SWING_SECONDS;
let time = 0;
let chips = [];

function box(color, size, place) {
  const mesh = new ctx.THREE.Mesh(cube, new ctx.THREE.MeshLambertMaterial({ color }));
  mesh.scale.set(...size);
  mesh.position.set(...place);
  return mesh;
}

/** @param {Context} context */
export function init(context) {
  ctx = context;
  const { THREE, scene, camera } = ctx;
  cube = new THREE.BoxGeometry();

  // The arm is a child of the camera, so it goes where you look. It is small and near, so no wall cuts into it.
  arm = new THREE.Group();
  arm.add(box('#2f7de1', [0.024, 0.07, 0.024], [0, 0.01, 0]), box('#f2c29b', [0.02, 0.035, 0.02], [0, 0.062, 0]));
  arm.rotation.order = 'YXZ';
  arm.rotation.y = 0.35;
  camera.add(arm);
  scene.add(camera);
  resize();

  flag = new THREE.Group();
  flag.add(box('#f4f4f4', [0.07, 1.8, 0.07], [0, 0.5, 0]), box('#e03c3c', [0.8, 0.5, 0.04], [0.43, 1.12, 0]));
  scene.add(flag);
}

// Keeps the arm at the lower right, whatever the window's shape.
export function resize() {
  arm.position.set(0.072 * (ctx.width / ctx.height), -0.105, -0.15);
}

/** @param {Snapshot} snapshot */
export function update(snapshot, dt) {
  time += dt;
  swingTime = Math.min(swingTime + dt, SWING_SECONDS);
  for (const { name, data } of snapshot.effects) {
    // An arm on its way back turns round where it is.
    if (name === 'swing') swingTime = Math.min(swingTime, SWING_SECONDS - swingTime);
    if (name === 'break') scatterChips(data);
  }
  const reach = 1 - Math.abs((2 * swingTime) / SWING_SECONDS - 1);
  arm.rotation.x = ctx.THREE.MathUtils.degToRad(REST_DEGREES + (STRUCK_DEGREES - REST_DEGREES) * reach);

  const goal = snapshot.entities.find((entity) => entity.kind === 'flag');
  flag.visible = goal !== undefined;
  if (goal) flag.position.set(ctx.toWorld(goal.x), ctx.toWorld(goal.y), ctx.toWorld(goal.z));
  flag.rotation.y = 0.35 * Math.sin(2 * time);

  moveChips(dt);
}

function scatterChips({ x, y, z, color }) {
  for (let count = 0; count < 16; count++) {
    const way = new ctx.THREE.Vector3().randomDirection();
    const mesh = box(color, [0, 0, 0], [x, y, z].map(ctx.toWorld));
    mesh.position.addScaledVector(way, 0.4);
    ctx.scene.add(mesh);
    chips.push({ mesh, velocity: way.multiplyScalar(2).setY(2 + 2 * Math.random()), age: 0 });
  }
}

function moveChips(dt) {
  for (const chip of chips) {
    chip.age += dt;
    chip.velocity.y -= 14 * dt;
    chip.mesh.position.addScaledVector(chip.velocity, dt);
    chip.mesh.rotateX(6 * dt).rotateY(4 * dt);
    chip.mesh.scale.setScalar(0.22 * (1 - chip.age / CHIP_SECONDS));
    if (chip.age >= CHIP_SECONDS) chip.mesh.removeFromParent();
  }
  chips = chips.filter((chip) => chip.age < CHIP_SECONDS);
}
