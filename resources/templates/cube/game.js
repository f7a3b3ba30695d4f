// A 3 × 3 × 3 twisty puzzle. It is 54 stickers, each on a small cube (`at`, from -1 to 1) and looking one way (`out`).
// Axes are numbered: 0 is x, 1 is y and 2 is z. A move turns one layer about an axis, `way` 1 or -1.

const CUBE = { size: 3000 };
const DRAG = 350; // how far a sticker is dragged before its layer turns
const ENDING_TICKS = 12; // time for the last turn to be seen
const MIXES_KEPT = 10; // how many can be undone

const listOf = ({ x, y, z }) => [x, y, z];
const along = (axis, length) => [0, 1, 2].map((each) => (each === axis ? length : 0));

/** @param {Game} g */
export function init(g) {
  Object.assign(g.state, { yaw: 35, pitch: 28, grip: null });
  scramble(g);
  placeCamera(g);
}

function scramble(g) {
  const stickers = [];
  for (let colour = 0; colour < 6; colour++) {
    const [axis, side] = [colour % 3, colour < 3 ? 1 : -1];
    for (let place = 0; place < 9; place++) {
      const at = along(axis, side);
      [at[(axis + 1) % 3], at[(axis + 2) % 3]] = [(place % 3) - 1, Math.floor(place / 3) - 1];
      stickers.push({ at, out: along(axis, side), colour });
    }
  }
  Object.assign(g.state, { stickers, history: [], moves: 0, ticks: 0, last: null, scramble: [] });
  // Never the same axis twice in a row, so that no move takes back the one before.
  for (
    let axis = g.random(3);
    g.state.scramble.length < g.options.scramble || isSolved(g);
    axis = (axis + 1 + g.random(2)) % 3
  ) {
    g.state.scramble.push({ axis, layer: 2 * g.random(2) - 1, way: 2 * g.random(2) - 1 });
    turn(g, g.state.scramble.at(-1));
  }
}

function turn(g, { axis, layer, way }) {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  for (const { at, out } of g.state.stickers.filter((sticker) => sticker.at[axis] === layer))
    for (const vector of [at, out]) [vector[first], vector[second]] = [-way * vector[second], way * vector[first]];
}

// All nine stickers of each colour look the same way.
function isSolved({ state: { stickers } }) {
  return stickers.every(({ out, colour }) => out.every((part, axis) => part === stickers[9 * colour].out[axis]));
}

function play(g, move) {
  turn(g, move);
  g.state.moves++;
  g.state.last = { ...move, tick: g.tick };
  g.effect('turn');
}

// The cube as it was is put aside, for Undo.
function mixAgain(g) {
  const { stickers, history, moves, ticks, scramble: firstMoves, beforeMixes = [] } = g.state;
  g.state.beforeMixes = [...beforeMixes, { stickers, history, moves, ticks, scramble: firstMoves }].slice(-MIXES_KEPT);
  scramble(g);
}

// Takes back the last move or, where there is none, the last mix.
function undo(g) {
  const move = g.state.history.pop();
  if (move) play(g, { ...move, way: -move.way });
  else if (g.state.beforeMixes?.length > 0) Object.assign(g.state, g.state.beforeMixes.pop(), { last: null });
}

/** @param {Game} g */
export function tick(g) {
  const { state } = g;
  const input = g.input('player1');
  const seconds = (state.ticks / 30).toFixed(1);
  const status = { en: `Moves ${state.moves}   ${seconds} s`, ja: `${state.moves} 手   ${seconds} 秒` };
  g.label('status', status, 'top');
  if (isSolved(g)) {
    if (g.tick < state.last.tick + ENDING_TICKS) return;
    g.effect('win');
    return g.endMatch('player1', { text: { en: `Solved!\n${status.en}`, ja: `そろった！\n${status.ja}` } });
  }
  if (state.moves > 0) state.ticks++;
  if (input.pressed('KeyS')) mixAgain(g);
  if (input.pressed('KeyU')) undo(g);

  const { pointer } = input;
  if (pointer.pressed) {
    const hit = g.pick(pointer.ray, CUBE);
    state.grip = hit ? { point: hit.point, face: hit.face } : 'background';
  } else if (state.grip === 'background') {
    state.yaw -= pointer.dx / 7;
    state.pitch = Math.min(Math.max(state.pitch - pointer.dy / 7, -85), 85);
    placeCamera(g);
  } else if (state.grip) {
    dragSticker(g, pointer.ray);
  }
  if (!pointer.down) state.grip = null;
}

// The drag is measured in the plane of the face, so it works from any angle.
function dragSticker(g, ray) {
  const { point, face } = g.state.grip;
  const [normal, side] = ['xyz'.indexOf(face[1]), face[0] === '+' ? 1 : -1];
  const [x, y, z] = along(normal, side);
  const hit = g.pick(ray, { point, normal: { x, y, z } });
  if (!hit) return;
  const moved = listOf(hit.point).map((part, axis) => part - listOf(point)[axis]);
  const sizes = moved.map(Math.abs);
  const dragged = sizes.indexOf(Math.max(...sizes));
  if (sizes[dragged] < DRAG) return;

  // It turns about the third axis, the way that carries this face toward the drag.
  const axis = 3 - normal - dragged;
  const way = side * Math.sign(moved[dragged]) * (dragged === (normal + 1) % 3 ? 1 : -1);
  const move = { axis, layer: Math.min(Math.max(Math.round(listOf(point)[axis] / 1000), -1), 1), way };
  g.state.history.push(move);
  g.state.grip = null;
  play(g, move);
}

function placeCamera(g) {
  const [yaw, pitch] = [g.state.yaw, g.state.pitch].map((degrees) => (degrees * Math.PI) / 180);
  const [level, y] = [9000 * Math.cos(pitch), 9000 * Math.sin(pitch)];
  g.camera = {
    position: { x: level * Math.sin(yaw), y, z: level * Math.cos(yaw) },
    target: { x: 0, y: 0, z: 0 },
    fov: 42,
  };
}
