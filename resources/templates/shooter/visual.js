// Stars that drift past, and a ring where something blows up. Tsumiki draws the ships and the shots by itself.

const SIDE = 25.6; // meta.field, in blocks

let ctx, stars, ring;
let blasts = [];

/** @param {Context} context */
export function init(context) {
  const { THREE, scene } = (ctx = context);
  scene.background = new THREE.Color('#0b1030');
  // The same stars twice, one field above the other, so that they can scroll for ever.
  const places = Array.from({ length: 90 }, () => [
    THREE.MathUtils.randFloatSpread(SIDE),
    THREE.MathUtils.randFloatSpread(SIDE),
  ]);
  const points = places.flatMap(([x, z]) => [new THREE.Vector3(x, 0, z), new THREE.Vector3(x, 0, z - SIDE)]);
  stars = new THREE.Points(
    new THREE.BufferGeometry().setFromPoints(points),
    new THREE.PointsMaterial({ color: '#8fa4e0', size: 1.5 }),
  );
  ring = new THREE.RingGeometry(0.75, 1, 24).rotateX(-Math.PI / 2);
  scene.add(stars);
}

export function update({ effects }, dt) {
  stars.position.z = (stars.position.z + 3 * dt) % SIDE;
  for (const { name, data } of effects) {
    if (name !== 'boom' && name !== 'hurt') continue;
    const blast = new ctx.THREE.Mesh(
      ring,
      new ctx.THREE.MeshBasicMaterial({ color: name === 'boom' ? '#ffd23e' : '#ff5a4c', transparent: true }),
    );
    blast.position.set(ctx.toWorld(data.x), 30, ctx.toWorld(data.z));
    ctx.scene.add(blast);
    blasts.push(blast);
  }
  for (const blast of blasts) {
    blast.scale.addScalar(8 * dt);
    blast.material.opacity -= 2.5 * dt;
    if (blast.material.opacity <= 0) blast.removeFromParent();
  }
  blasts = blasts.filter((blast) => blast.parent);
}
