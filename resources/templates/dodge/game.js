// Urchins cross the field. Each one that gets out is a point, and one that reaches the hero ends the game.
// The hero is a walker with a role, so the keys move it with no code.

const FIRST_URCHINS = 4;
const POINTS_FOR_ANOTHER = 12;
const OUTSIDE = 800; // how far past the edge an urchin is out of sight

/** @param {Game} g */
export function init(g) {
  g.state.score = 0;
  g.spawn('grid');
  g.spawn('hero', { role: 'player1' });
  for (let count = 0; count < FIRST_URCHINS; count++) launch(g, g.spawn('urchin'));
  showScore(g);
}

// Puts an urchin at a random place on the edge, heading for a random place inside.
function launch(g, urchin) {
  const { width, depth } = g.field;
  const inside = () => ({ x: g.random(width) - width / 2, z: g.random(depth) - depth / 2 });
  const side = g.random(2) === 0 ? -1 : 1;
  const edge = g.random(2) === 0 ? { x: side * (width / 2 + OUTSIDE) } : { z: side * (depth / 2 + OUTSIDE) };
  Object.assign(urchin, inside(), edge);

  const goal = inside();
  const angle = Math.atan2(goal.z - urchin.z, goal.x - urchin.x);
  const speed = 40 + 25 * g.options.speed + g.random(30);
  urchin.vx = speed * Math.cos(angle);
  urchin.vz = speed * Math.sin(angle);
}

/** @param {Game} g */
export function tick(g) {
  if (g.hits('hero', 'urchin').length > 0) return gameOver(g);
  for (const urchin of g.entities('urchin')) {
    if (Math.abs(urchin.x) <= g.field.width / 2 + OUTSIDE && Math.abs(urchin.z) <= g.field.depth / 2 + OUTSIDE)
      continue;
    launch(g, urchin);
    g.state.score++;
    g.effect('point');
    showScore(g);
    // spawn gives null once there are as many as the kind's "max".
    const another = g.state.score % POINTS_FOR_ANOTHER === 0 && g.spawn('urchin');
    if (another) launch(g, another);
  }
}

function showScore(g) {
  const { score } = g.state;
  const best = (g.saved.best = Math.max(g.saved.best ?? 0, score));
  g.label('score', { en: `Score ${score}   Best ${best}`, ja: `スコア ${score}   最高 ${best}` }, 'top');
}

function gameOver(g) {
  g.saved.best = Math.max(g.saved.best ?? 0, g.state.score);
  g.effect('hurt');
  g.endMatch(null, { score: g.state.score });
}
