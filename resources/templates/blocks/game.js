// The rules. Lengths are in rule units, 1,000 to a block, and tick(g) runs 30 times a second.
// The hero needs no code to walk and jump: it is a walker with a role.

const REACH = 5000;
const SWING_TICKS = 12; // 0.4 seconds, as long as the arm's swing in visual.js
const PLACE_TICKS = 8;

/** @param {Game} g */
export function init(g) {
  g.state.wait = { Mouse0: 0, Mouse2: 0 };
  g.label('goal', { en: 'Reach the flag!', ja: '旗をめざそう！' }, 'top');
}

/** @param {Game} g */
export function tick(g) {
  const input = g.input('player1');
  const hit = g.map.raycast(input.pointer.ray);
  const target = hit && hit.distance <= REACH ? hit : null;

  if (isDue(g, input, 'Mouse0', SWING_TICKS)) {
    g.effect('swing');
    if (target) breakBlock(g, target);
  }
  if (isDue(g, input, 'Mouse2', PLACE_TICKS) && target) placeBlock(g, target);

  if (g.hits('hero', 'flag').length > 0) {
    g.effect('win');
    const seconds = (g.tick / 30).toFixed(1);
    g.endMatch('player1', { text: { en: `${seconds} s`, ja: `${seconds} 秒` } });
  }
}

// True on a click, and again every `ticks` while the button is held.
function isDue(g, input, button, ticks) {
  const due = input.pressed(button) || (input.down(button) && g.tick >= g.state.wait[button]);
  if (due) g.state.wait[button] = g.tick + ticks;
  return due;
}

// The flag's own column can be neither broken nor built on.
function holdsFlag(g, x, z) {
  return g.entities('flag').some((flag) => Math.abs(flag.x - x) <= 500 && Math.abs(flag.z - z) <= 500);
}

function breakBlock(g, { x, z }) {
  const height = g.map.height(x, z);
  if (height === 0 || holdsFlag(g, x, z)) return;
  g.effect('break', { x, y: height * 1000 - 500, z, color: g.map.color(x, z) });
  g.map.setHeight(x, z, height - 1);
}

// A block goes on the column under the crosshair or, against a wall, on the column in front of it.
function placeBlock(g, hit) {
  const x = hit.x + ({ '+x': 1000, '-x': -1000 }[hit.face] ?? 0);
  const z = hit.z + ({ '+z': 1000, '-z': -1000 }[hit.face] ?? 0);
  // setHeight refuses a block that would be inside the hero.
  if (!holdsFlag(g, x, z) && g.map.setHeight(x, z, g.map.height(x, z) + 1)) g.effect('place');
}
