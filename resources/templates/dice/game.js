// A duel of dice. The players take turns until each has thrown two, and the higher total wins the round.
// A die is a rigid body, so Tsumiki does the tumbling. A later throw can knock an earlier die over.

const PIPS = { '+x': 1, '-x': 6, '+y': 2, '-y': 5, '+z': 3, '-z': 4 };
const THROWS = 4;
const PATIENCE = 240; // ticks to wait for a die that will not settle

// Player 1 sits at +z, and player 2 opposite.
const sideOf = (role) => (role === 'player1' ? 1 : -1);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Game} g */
export function init(g) {
  for (const die of g.entities()) g.remove(die);
  Object.assign(g.state, { totals: { player1: 0, player2: 0 }, thrown: 0, rolling: false, since: g.tick, from: null });
  passTurn(g);
}

// Setting g.turn hands the mouse to that player, when two people share it.
function passTurn(g) {
  g.turn = g.state.turn = g.roles[(g.round + g.state.thrown + 1) % 2];
}

/** @param {Game} g */
export function tick(g) {
  if (g.state.rolling) watchDice(g);
  else waitForFlick(g);
}

function waitForFlick(g) {
  const input = g.input(g.turn);
  const { pointer } = input;
  if (pointer.pressed) g.state.from = { x: pointer.x, y: pointer.y };
  if (input.pressed('Space')) throwDie(g, g.random(400) - 200, 500);
  else if (pointer.released && !pointer.down && g.state.from)
    throwDie(g, pointer.x - g.state.from.x, pointer.y - g.state.from.y);
}

// `across` and `up` are the flick on the screen, where up is always away from the thrower.
function throwDie(g, across, up) {
  const side = sideOf(g.turn);
  const die = g.spawn('die', { role: g.turn, y: 1500, z: 3200 * side, facing: g.random(360) });
  const body = g.body(die);
  body.push({ x: clamp(across / 2.5, -300, 300) * side, y: 40, z: -clamp(up / 2.5, 90, 420) * side });
  body.spin = { x: -(15 + g.random(25)) * side, y: g.random(20) - 10, z: g.random(50) - 25 };
  g.effect('throw');
  Object.assign(g.state, { thrown: g.state.thrown + 1, rolling: true, since: g.tick, from: null });
}

function watchDice(g) {
  const dice = g.entities('die');
  g.state.totals = { player1: 0, player2: 0 };
  for (const die of dice) {
    g.state.totals[die.role] += PIPS[g.body(die).up];
    // A sudden change of velocity is a knock.
    const { vx = die.vx, vy = die.vy, vz = die.vz } = die.data;
    if (Math.hypot(die.vx - vx, die.vy - vy, die.vz - vz) > 70)
      g.effect('clack', { x: die.x, y: die.y - 300, z: die.z });
    die.data = { vx: die.vx, vy: die.vy, vz: die.vz };
  }
  if (g.tick - g.state.since < PATIENCE && !dice.every((die) => g.body(die).resting)) return;

  const { player1, player2 } = g.state.totals;
  Object.assign(g.state, { rolling: false, since: g.tick });
  // Equal totals get one more throw each.
  if (g.state.thrown < THROWS || g.state.thrown % 2 === 1 || player1 === player2) return passTurn(g);
  g.effect('round');
  g.endRound(player1 > player2 ? 'player1' : 'player2');
}

// The CPU flicks with the pointer, as a person does: it presses, moves and lets go.
/** @param {Game} g */
export function cpu(g, role) {
  const waited = g.tick - g.state.since;
  if (g.turn !== role || g.state.rolling || waited < 15) return {};
  if (waited < 20) return { pointer: { x: 0, y: -500, down: true } };
  const victim = g.entities('die').find((die) => die.role !== role && PIPS[g.body(die).up] > 3);
  if (g.opponent === 0 || !victim) return { pointer: { x: g.random(600) - 300, y: g.random(300) - 100 } };
  // The second opponent aims at your best die.
  const side = sideOf(role);
  return { pointer: { x: (900 * victim.x * side) / Math.max(3200 - victim.z * side, 1000), y: 400 } };
}
