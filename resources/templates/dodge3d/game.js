// Urchins drop from the ceiling and bounce around the room. Last one minute.
// An urchin is a bouncer, so Tsumiki reflects it off all six sides of the field with no loss of speed.

const GOAL_TICKS = 60 * 30;
const DROP_TICKS = 4 * 30;
const SCATTER = 5000; // five cells either way

/** @param {Game} g */
export function init(g) {
  g.state.dropped = 0;
  g.spawn('hero', { role: 'player1' });
  g.spawn('heart', { y: 700 });
  g.camera = { position: { x: 0, y: 6200, z: 16500 }, target: { x: 0, y: 2000, z: 0 }, fov: 42 };
}

/** @param {Game} g */
export function tick(g) {
  const [hero] = g.entities('hero');
  const [heart] = g.entities('heart');
  const seconds = Math.floor(g.tick / 30);
  g.saved.best = Math.max(g.saved.best ?? 0, seconds);
  const [left, best] = [GOAL_TICKS / 30 - seconds, g.saved.best];
  g.label('time', { en: `${left} s left   Best ${best} s`, ja: `あと ${left} 秒   最高 ${best} 秒` }, 'top');
  if (g.hits('heart', 'urchin').length > 0) return finish(g, null, seconds);
  if (g.tick === GOAL_TICKS) return finish(g, 'player1', seconds);

  // A walker is hit along its whole height. To be hit as a sphere, the hero carries an unseen ball in its chest.
  Object.assign(heart, {
    vx: hero.x + hero.vx - heart.x,
    vy: hero.y + hero.vy + 700 - heart.y,
    vz: hero.z + hero.vz - heart.z,
  });
  if (g.tick % DROP_TICKS === 30) dropUrchin(g, heart);
}

// Every other one goes straight for the hero, and the rest for a spot nearby.
function dropUrchin(g, heart) {
  const { width, depth, height } = g.field;
  const anywhere = (length) => g.random(length - 1000) - (length - 1000) / 2;
  const urchin = g.spawn('urchin', { x: anywhere(width), y: height - 400, z: anywhere(depth) });
  if (!urchin) return;
  const miss = () => (g.state.dropped % 2 === 0 ? 0 : g.random(2 * SCATTER + 1) - SCATTER);
  const way = [heart.x + miss() - urchin.x, heart.y - urchin.y, heart.z + miss() - urchin.z];
  const speed = 50 + 20 * g.options.speed;
  [urchin.vx, urchin.vy, urchin.vz] = way.map((part) => (part * speed) / Math.hypot(...way));
  g.state.dropped++;
  g.effect('drop');
}

function finish(g, winner, seconds) {
  g.effect(winner ? 'win' : 'hurt');
  g.endMatch(winner, { score: seconds });
}
