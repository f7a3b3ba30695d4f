// The table, the dice, the scoreboard and sparks. The looks that the players chose arrive in snapshot.looks.

// For each id in project.json: the colour of a die and of its pips, or of the table.
const DICE = {
  ivory: ['#f4efe2', '#2a2d3a'],
  ruby: ['#d8323c', '#fff'],
  sky: ['#2f7de1', '#fff'],
  ink: ['#2a2d3a', '#ffd23e'],
};
const TABLES = { felt: '#2c7a4b', wine: '#7a2c4b', straw: '#b9b06a' };
const SEATS = { player1: '#ffd23e', player2: '#6fe0ff' };
// The pips of the faces +x, -x, +y, -y, +z and -z, as places in a 3 × 3 grid.
const FACES = [[4], [0, 2, 3, 5, 6, 8], [2, 6], [0, 2, 4, 6, 8], [2, 4, 6], [0, 2, 6, 8]];

let ctx, THREE, cube, cloth, board, sparks;
const paints = new Map();
const dice = new Map();
let angle = 0;

function drawn(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext('2d'));
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
}

// Six materials for a look. The rim shows whose die it is, also when both chose the same look.
function paintOf(look, role) {
  const [body, pip] = DICE[look] ?? DICE.ivory;
  const face = (places) => (pen) => {
    pen.fillStyle = SEATS[role];
    pen.fillRect(0, 0, 96, 96);
    pen.fillStyle = body;
    pen.roundRect(3, 3, 90, 90, 14);
    pen.fill();
    pen.fillStyle = pip;
    for (const place of places) {
      pen.beginPath();
      pen.arc(25 + 23 * (place % 3), 25 + 23 * Math.floor(place / 3), places.length > 1 ? 8.5 : 14, 0, 2 * Math.PI);
      pen.fill();
    }
  };
  if (!paints.has(look + role))
    paints.set(
      look + role,
      FACES.map((places) => new THREE.MeshLambertMaterial({ map: drawn(96, 96, face(places)) })),
    );
  return paints.get(look + role);
}

function table() {
  const slab = (material, size, place) => {
    const mesh = new THREE.Mesh(cube, material);
    mesh.scale.set(...size);
    mesh.position.set(...place);
    return mesh;
  };
  const wood = new THREE.MeshLambertMaterial({ color: '#6b4226' });
  const rims = [-4.2, 4.2].flatMap((at) => [
    slab(wood, [0.4, 0.9, 8.8], [at, 0, 0]),
    slab(wood, [8, 0.9, 0.4], [0, 0, at]),
  ]);
  return new THREE.Group().add(slab(cloth, [8, 0.4, 8], [0, -0.2, 0]), ...rims);
}

/** @param {Context} context */
export function init(context) {
  ({ THREE } = ctx = context);
  cube = new THREE.BoxGeometry();
  cloth = new THREE.MeshLambertMaterial();
  board = new THREE.Sprite(new THREE.SpriteMaterial({ map: drawn(900, 170, () => {}), depthTest: false }));
  sparks = new THREE.Group();
  ctx.scene.add(table(), sparks, ctx.camera.add(board));
  resize();
}

export function resize() {
  const width = Math.min((0.9 * ctx.width) / ctx.height, 0.85);
  board.scale.set(width, (width * 170) / 900, 1);
  board.position.set(0, 0.46 - board.scale.y / 2, -1);
}

/** @param {Snapshot} snapshot */
export function update(snapshot, dt) {
  // Player 2 sees the table from the other side.
  angle =
    snapshot.tick === 0 || dt === 0
      ? Math.PI * (snapshot.myRole === 'player2')
      : THREE.MathUtils.damp(angle, Math.PI * (snapshot.myRole === 'player2'), 6, dt);
  const distance = Math.max(1, (1.15 * ctx.height) / ctx.width);
  ctx.camera.position.set(7.6 * distance * Math.sin(angle), 9.4 * distance, 7.6 * distance * Math.cos(angle));
  ctx.camera.lookAt(0, 0.7, 0);

  cloth.color.set(TABLES[snapshot.looks.table]);
  showDice(snapshot);
  showBoard(snapshot);
  for (const { name, data } of snapshot.effects) if (name === 'clack' && snapshot.myRole) addSparks(data);
  for (const spark of [...sparks.children]) {
    spark.position.addScaledVector(spark.userData.velocity, dt);
    spark.scale.subScalar(0.3 * dt);
    if (spark.scale.x <= 0) spark.removeFromParent();
  }
}

// Each die is drawn between its last two poses, which keeps it smooth at any frame rate.
function showDice({ entities, poses, prev, alpha, looks }) {
  for (const mesh of dice.values()) mesh.visible = false;
  for (const { id, pose } of poses) {
    if (!dice.has(id)) ctx.scene.add(dice.set(id, new THREE.Mesh(cube)).get(id));
    const mesh = dice.get(id);
    const before = prev.poses.find((each) => each.id === id)?.pose ?? pose;
    const { role } = entities.find((entity) => entity.id === id);
    Object.assign(mesh, { visible: true, material: paintOf(looks.dice[role], role) }).scale.setScalar(0.8);
    mesh.position.lerpVectors(before, pose, alpha);
    mesh.quaternion
      .set(before.qx, before.qy, before.qz, before.qw)
      .slerp(new THREE.Quaternion(pose.qx, pose.qy, pose.qz, pose.qw), alpha);
  }
}

// The canvas is drawn again only when what it says has changed.
function showBoard({ names, wins, state, phase, round, myRole }) {
  const sides = Object.keys(SEATS).map((role, seat) => [
    names[role] ?? `${seat + 1}P`,
    state.totals[role],
    '★'.repeat(wins[role]),
  ]);
  const [thrower] = sides[Object.keys(SEATS).indexOf(state.turn)];
  const turn = state.rolling ? '' : { en: `${thrower}'s turn`, ja: `${thrower} の番` };
  const note = ctx.text(phase === 'play' ? turn : { en: `Round ${round}`, ja: `ラウンド ${round}` });
  const content = JSON.stringify([sides, note, state.turn]);
  board.visible = myRole !== null;
  if (board.name === content) return;
  board.name = content;

  const pen = board.material.map.image.getContext('2d');
  pen.reset();
  pen.fillStyle = '#101420c0';
  pen.roundRect(0, 0, 900, 112, 24);
  pen.fill();
  Object.assign(pen, { font: 'bold 40px sans-serif', textAlign: 'center', fillStyle: SEATS[state.turn], lineWidth: 6 });
  pen.strokeText(note, 450, 156);
  pen.fillText(note, 450, 156);
  sides.forEach(([name, total, stars], seat) => {
    Object.assign(pen, { font: 'bold 36px sans-serif', fillStyle: Object.values(SEATS)[seat] }).fillText(
      name,
      170 + 560 * seat,
      48,
      310,
    );
    pen.fillText(stars, 170 + 560 * seat, 94);
    Object.assign(pen, { font: 'bold 72px sans-serif' }).fillText(total, 390 + 120 * seat, 84, 100);
  });
  board.material.map.needsUpdate = true;
}

function addSparks({ x, y, z }) {
  for (let count = 0; count < 8; count++) {
    const spark = new THREE.Mesh(cube, new THREE.MeshBasicMaterial({ color: '#ffe98a' }));
    spark.position.set(ctx.toWorld(x), ctx.toWorld(y), ctx.toWorld(z));
    spark.scale.setScalar(0.1);
    spark.userData.velocity = new THREE.Vector3().randomDirection().multiplyScalar(4).setY(2);
    sparks.add(spark);
  }
}

// The looks screen has a scene of its own, with a die for each seat. A tap on a die rolls it.
let samples;

export function preview({ scene, camera, width, height, looks, role, taps }, dt) {
  if (!samples) {
    samples = Object.keys(SEATS).map((seat) => Object.assign(new THREE.Mesh(cube), { userData: { seat, roll: 0 } }));
    const stand = table();
    stand.scale.setScalar(0.45);
    stand.position.y = -0.9;
    scene.add(...samples, stand);
  }
  // On an upright phone, both dice still fit.
  camera.zoom = Math.min((1.2 * width) / height, 1);
  camera.updateProjectionMatrix();
  cloth.color.set(TABLES[looks.table]);
  const pointer = new THREE.Raycaster();
  for (const { ndc } of taps) {
    pointer.setFromCamera(ndc, camera);
    for (const { object } of pointer.intersectObjects(samples)) object.userData.roll = 1;
  }
  samples.forEach((die, index) => {
    const { seat } = die.userData;
    const roll = (die.userData.roll = Math.max(die.userData.roll - dt, 0));
    die.material = paintOf(looks.dice[seat], seat);
    die.scale.setScalar(seat === role ? 1 : 0.7);
    die.position.set(1.7 * index - 0.85, Math.sin(Math.PI * roll) * 0.7, 0);
    die.rotation.x += 16 * roll * dt;
    die.rotation.y += (0.6 + 5 * roll) * dt;
  });
}
