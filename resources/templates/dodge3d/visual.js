// The room's ruled floor and walls, and a shadow under each urchin. Tsumiki draws the sprites, and the hero's shadow.

const [WIDTH, DEPTH, HEIGHT] = [12, 10, 7]; // meta.field, in blocks

let ctx, shadows;

// A flat side of the room, with a line for each cell.
function side(width, height, color) {
  const { THREE } = ctx;
  const ends = [];
  for (let x = -width / 2; x <= width / 2; x++) ends.push(x, -height / 2, 0.01, x, height / 2, 0.01);
  for (let y = -height / 2; y <= height / 2; y++) ends.push(-width / 2, y, 0.01, width / 2, y, 0.01);
  const lines = new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(ends, 3));
  const plane = new THREE.Mesh(new THREE.PlaneGeometry(width, height), new THREE.MeshBasicMaterial({ color }));
  ctx.scene.add(plane.add(new THREE.LineSegments(lines, new THREE.LineBasicMaterial({ color: '#6f8fb0' }))));
  return plane;
}

/** @param {Context} context */
export function init(context) {
  const { THREE } = (ctx = context);
  side(WIDTH, DEPTH, '#dfeaf2').rotateX(-Math.PI / 2);
  side(WIDTH, HEIGHT, '#b7cde0').position.set(0, HEIGHT / 2, -DEPTH / 2);
  for (const way of [-1, 1])
    side(DEPTH, HEIGHT, '#9fb9d1')
      .rotateY((-way * Math.PI) / 2)
      .position.set((way * WIDTH) / 2, HEIGHT / 2, 0);

  const disc = new THREE.CircleGeometry(1, 20).rotateX(-Math.PI / 2);
  shadows = new THREE.InstancedMesh(
    disc,
    new THREE.MeshBasicMaterial({ color: '#16203a', transparent: true, opacity: 0.45, depthWrite: false }),
    32,
  );
  ctx.scene.add(shadows);
  resize();
}

// On an upright screen, the lens widens to keep the whole room in view.
export function resize() {
  ctx.camera.zoom = Math.min(ctx.width / ctx.height / 1.45, 1);
  ctx.camera.updateProjectionMatrix();
}

// A shadow is smaller the higher its owner is.
export function update({ entities, prev, alpha }) {
  const shown = entities.filter(({ kind }) => kind === 'urchin');
  shadows.count = shown.length;
  shown.forEach((now, index) => {
    const before = prev.entities.find(({ id }) => id === now.id) ?? now;
    const { x, y, z } = new ctx.THREE.Vector3().lerpVectors(before, now, alpha).divideScalar(1000);
    const size = 0.55 - (0.35 * y) / HEIGHT;
    shadows.setMatrixAt(index, new ctx.THREE.Matrix4().makeScale(size, 1, size).setPosition(x, 0.02, z));
  });
  shadows.instanceMatrix.needsUpdate = true;
}
