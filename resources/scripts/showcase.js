// The visual.js of the Assets panel's previews and thumbnails. It shows one model or image, standing on the origin.

const SIZE = 2;
let mixer;
let clips = [];

function showModel({ THREE, scene }, model) {
  model.scene.updateMatrixWorld(true);
  const bounds = new THREE.Box3().setFromObject(model.scene, true);
  const stand = new THREE.Group().add(model.scene);
  model.scene.position.sub(bounds.getCenter(new THREE.Vector3()));
  stand.scale.setScalar(SIZE / (Math.max(...bounds.getSize(new THREE.Vector3())) || 1));
  scene.add(stand);
  mixer = new THREE.AnimationMixer(model.scene);
  clips = model.animations;
}

function showImage({ THREE, scene }, map) {
  const { width, height } = map.image;
  const square = new THREE.PlaneGeometry(width, height).scale(...Array(3).fill(SIZE / Math.max(width, height)));
  const checks = new THREE.DataTexture(
    new Uint8Array([90, 130, 130, 90].flatMap((grey) => [grey, grey, grey, 255])),
    2,
    2,
  );
  Object.assign(checks, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, needsUpdate: true });
  checks.repeat.set(width, height).multiplyScalar(12 / Math.max(width, height));
  map.magFilter = THREE.NearestFilter;
  scene.add(
    new THREE.Mesh(square, new THREE.MeshBasicMaterial({ map: checks })),
    new THREE.Mesh(square, new THREE.MeshBasicMaterial({ map, transparent: true, depthTest: false })),
  );
}

export function init(ctx) {
  ctx.scene.background = new ctx.THREE.Color('#3c4250');
  if (ctx.model('model.glb')) showModel(ctx, ctx.model('model.glb'));
  if (ctx.texture('image')) showImage(ctx, ctx.texture('image'));
  console.log(clips.map((clip) => clip.name));
}

let playing;

export function update({ state }, dt) {
  if (clips[state.clip] !== playing) {
    playing = clips[state.clip];
    mixer.stopAllAction();
    if (playing) mixer.clipAction(playing).play();
  }
  mixer?.update(dt);
}
