// A shooter on a field of 256 × 256 units. One such unit is 100 rule units, and -z is up the screen.

const UNIT = 100;
const EDGE = 128 * UNIT;
const WAVE_TICKS = 600;
const BOSS_WAVE = 4;
const BOSS_HEALTH = 60;

/** @param {Game} g */
export function init(g) {
  g.state = { scene: 'ready', time: 0, score: 0, lives: 3, entered: 0, kills: 0, safeUntil: 0, pierceUntil: 0 };
  g.spawn('ship', { role: 'player1', z: 90 * UNIT });
  g.label('scene', { en: 'SHOOTER\nFire to start', ja: 'シューター\n発射でスタート' }, 'center');
  showStatus(g);
}

const waveOf = (g) => Math.min(1 + Math.floor(g.state.time / WAVE_TICKS), BOSS_WAVE);

/** @param {Game} g */
export function tick(g) {
  const { pointer } = g.input('player1');
  const [ship] = g.entities('ship');
  if (g.state.scene === 'play') {
    sendEnemies(g, ship);
    checkHits(g);
    if (pointer.pressed && g.spawn('shot', { x: ship.x, z: ship.z, vz: -5 * UNIT })) g.effect('fire');
    for (const each of g.entities())
      if (Math.max(Math.abs(each.x), Math.abs(each.z)) > EDGE + each.radius) g.remove(each);
    g.state.time++;
    showStatus(g);
  } else if (pointer.pressed) {
    g.state.scene = 'play';
    g.label('scene', null);
  }
  // pointer.ground is the place under the mouse.
  const inField = (place) => Math.min(Math.max(place, -EDGE), EDGE);
  if (pointer.ground) Object.assign(ship, { x: inField(pointer.ground.x), z: inField(pointer.ground.z) });
}

// `degrees` counts as facing does: 0 is down the screen.
function fire(g, kind, from, degrees, speed) {
  const angle = (degrees * Math.PI) / 180;
  g.spawn(kind, { x: from.x, z: from.z, vx: speed * Math.sin(angle), vz: speed * Math.cos(angle) });
}

function sendEnemies(g, ship) {
  const { time } = g.state;
  const wave = waveOf(g);
  // From the left and the right in turn, at half height. Later waves come more often, and higher up too.
  if (wave < BOSS_WAVE && time % (125 - 25 * wave) === 0) {
    const side = g.state.entered++ % 2 === 0 ? -1 : 1;
    g.spawn('enemy', { x: side * EDGE, z: -g.random(wave) * 45 * UNIT, vx: -side * UNIT, data: { born: time } });
  }
  if (time === (BOSS_WAVE - 1) * WAVE_TICKS)
    g.spawn('boss', { z: -75 * UNIT, data: { born: time, health: BOSS_HEALTH } });

  for (const enemy of [...g.entities('enemy'), ...g.entities('boss')]) {
    const age = time - enemy.data.born;
    const aim = (Math.atan2(ship.x - enemy.x, ship.z - enemy.z) * 180) / Math.PI;
    if (age % 30 === 29)
      for (const spread of wave === 3 ? [-25, 0, 25] : [0]) fire(g, 'bullet', enemy, aim + spread, 5 * UNIT);
    // The boss's rings have a gap that sways from side to side.
    if (enemy.kind === 'boss' && age % 3 === 0)
      for (let degrees = 33; degrees <= 327; degrees += 7)
        fire(g, 'spark', enemy, degrees + 22 * Math.sin(age / 70), 1.2 * UNIT);
  }
}

function checkHits(g) {
  const { state } = g;
  for (const [shot, enemy] of g.hits('shot', 'enemy')) {
    // An earlier pair in this list may have removed one of them.
    if (!shot.alive || !enemy.alive) continue;
    if (state.time >= state.pierceUntil) g.remove(shot);
    destroy(g, enemy, 100);
    if (++state.kills % 4 === 0) g.spawn('power', { x: enemy.x, z: enemy.z, vz: UNIT });
  }
  for (const [shot, boss] of g.hits('shot', 'boss')) {
    g.remove(shot);
    if (--boss.data.health !== 0) continue;
    destroy(g, boss, 5000 + 1000 * state.lives);
    return finish(g, 'player1');
  }
  for (const [, power] of g.hits('ship', 'power')) {
    g.remove(power);
    g.effect('power');
    state.pierceUntil = state.time + 450;
  }
  const danger = ['bullet', 'spark', 'enemy', 'boss'].flatMap((kind) => g.hits('ship', kind));
  if (danger.length === 0 || state.time < state.safeUntil) return;
  g.effect('hurt', { x: danger[0][0].x, z: danger[0][0].z });
  state.safeUntil = state.time + 60;
  if (--state.lives === 0) finish(g, null);
}

function destroy(g, enemy, points) {
  g.remove(enemy);
  g.effect('boom', { x: enemy.x, z: enemy.z });
  g.state.score += points;
}

function finish(g, winner) {
  g.state.scene = 'over';
  g.saved.best = Math.max(g.saved.best ?? 0, g.state.score);
  if (winner) g.effect('win');
  g.endMatch(winner, { score: g.state.score, text: { en: `Best: ${g.saved.best}`, ja: `最高: ${g.saved.best}` } });
}

function showStatus(g) {
  const { score, lives, time, pierceUntil } = g.state;
  const [boss] = g.entities('boss');
  const best = (g.saved.best = Math.max(g.saved.best ?? 0, score));
  const [wave, hearts] = [waveOf(g), '♥'.repeat(lives)];
  g.label('score', { en: `Score ${score}\nBest ${best}`, ja: `スコア ${score}\n最高 ${best}` }, 'top-left');
  if (boss) g.label('wave', { en: `BOSS ${boss.data.health}`, ja: `ボス ${boss.data.health}` }, 'top');
  else g.label('wave', { en: `WAVE ${wave}`, ja: `ウェーブ ${wave}` }, 'top');
  g.label('lives', time < pierceUntil ? { en: `${hearts}\nPierce`, ja: `${hearts}\n貫通` } : hearts, 'top-right');
}
