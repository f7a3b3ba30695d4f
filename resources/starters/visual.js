// The pictures, as a three.js scene. One unit is one block.

let star;

/** Runs once. @param {Context} ctx */
export function init(ctx) {
  const { THREE } = ctx;
  star = new THREE.Mesh(new THREE.OctahedronGeometry(0.5), new THREE.MeshLambertMaterial({ color: 'gold' }));
  star.position.y = 3;
  ctx.scene.add(star);
}

/** Runs each frame. @param {Snapshot} snapshot */
export function update(snapshot, dt) {
  star.rotation.y += dt;
}
