// Each sticker is drawn with the small black cube under it. The rules turn a layer at once; here it is seen to swing.

const COLOURS = ['#d8323c', '#f7f7f2', '#2fa84f', '#ff8a1e', '#ffd92e', '#2f6de1'];
const SWING_TICKS = 6;

let ctx;
const pieces = [];

/** @param {Context} context */
export function init(context) {
  const { THREE, scene } = (ctx = context);
  scene.background = new THREE.Color('#39415a');
  const block = new THREE.BoxGeometry(0.98, 0.98, 0.98);
  const square = new THREE.PlaneGeometry(0.86, 0.86).translate(0, 0, 0.5);
  const black = new THREE.MeshBasicMaterial({ color: '#14161e' });
  for (let index = 0; index < 54; index++) {
    const sticker = new THREE.Mesh(square, new THREE.MeshBasicMaterial({ color: COLOURS[Math.floor(index / 9)] }));
    pieces.push(new THREE.Mesh(block, black).add(sticker));
  }
  scene.add(...pieces);
}

export function update({ state: { stickers, last }, tick, alpha }) {
  const { Quaternion, Vector3 } = ctx.THREE;
  // In a tall window, the lens widens to keep the whole puzzle in view.
  ctx.camera.zoom = Math.min(ctx.width / ctx.height, 1);
  ctx.camera.updateProjectionMatrix();

  const left = last ? Math.max(1 - (tick - 1 + alpha - last.tick) / SWING_TICKS, 0) : 0;
  stickers.forEach(({ at, out }, index) => {
    const piece = pieces[index];
    piece.position.set(...at);
    piece.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...out));
    if (left === 0 || at[last.axis] !== last.layer) return;
    const back = new Quaternion().setFromAxisAngle(
      new Vector3().setComponent(last.axis, 1),
      (-last.way * left * left * Math.PI) / 2,
    );
    piece.position.applyQuaternion(back);
    piece.quaternion.premultiply(back);
  });
}
