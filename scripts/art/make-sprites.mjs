// Draws the templates' sprite sheets. Run it with node from the repository's root after changing a figure.
import { writeFileSync } from 'node:fs';
import { around, both, coin, gate, heroSheet, slimeSheet, spinning, star, times, tree } from './figures.mjs';
import { ball, frame, sheet, spike } from './sheets.mjs';

/** Spikes toward the corners, edges and faces of a cube. */
const urchin = [
  ball(0x4a2a78, [0, 0, 0], 9),
  times(27, (index) => {
    const way = [(index % 3) - 1, (Math.floor(index / 3) % 3) - 1, Math.floor(index / 9) - 1];
    return spike(
      0x8a4fd0,
      [0, 0, 0],
      way.map((part) => (17 * part) / (Math.hypot(...way) || 1)),
      3.4,
    );
  }),
];
const urchinSheet = sheet([times(6, (step) => frame(urchin, 40, 40, { facing: 15 * step, tilt: 25, floor: 20 }))]);

const grid = times(480, (y) =>
  times(640, (x) => ((x + 1) % 40 < 2 || (y + 1) % 40 < 2 ? [92, 148, 132] : [125, 184, 160])),
);

const flat = (figures, side) =>
  sheet([figures.map((figure) => frame(figure, side, side, { tilt: 0, floor: side / 2 }))]);
const ship = (flame) => [
  spike(0xffa12e, [0, -9, -3], [0, -13 - flame, -3], 3),
  both((side) => [
    spike(0x2f7de1, [3 * side, -1, -1], [12 * side, -9, -1], 4.5, 2),
    spike(0xe04a3c, [12 * side, -9, 0], [12 * side, 0, 0], 1.8),
  ]),
  spike(0xdfe8f5, [0, -6, 0], [0, 14, 0], 5.5, 1),
  ball(0x4fd8ff, [0, 1, 4], [2.6, 4.5, 2.6]),
];
const saucer = (step) => [
  ball(0x8f96b0, [0, 0, 0], [17, 17, 4]),
  ball(0xc35be0, [0, 0, 2], 9),
  ball(0xffffff, [0, -1, 9], 4),
  ball(0x2a2038, [0, -2, 12], 2),
  times(6, (lamp) => ball(0xffe14a, [...around(60 * lamp + 15 * step, 13), 2.5], 2.2)),
];

const sheets = {
  'village/assets/hero.png': heroSheet,
  'village/assets/slime.png': slimeSheet(0xc35be0),
  'village/assets/coin.png': spinning(coin, 24),
  'village/assets/star.png': spinning(star, 32),
  'village/assets/tree.png': sheet([[frame(tree, 48, 64)]]),
  'village/assets/gate.png': sheet([[frame(gate, 48, 52, { tilt: 0, floor: 2 })]]),
  'dodge/assets/hero.png': heroSheet,
  'dodge/assets/urchin.png': urchinSheet,
  'dodge/assets/grid.png': sheet([[grid]]),
  'dodge3d/assets/hero.png': heroSheet,
  'dodge3d/assets/urchin.png': urchinSheet,
  'shooter/assets/ship.png': flat([ship(0), ship(2)], 32),
  'shooter/assets/enemy.png': flat(times(4, saucer), 40),
  'shooter/assets/shot.png': flat([[ball(0x7ff0ff, [0, 0, 0], [3, 5, 3])]], 12),
  'shooter/assets/bullet.png': flat([[ball(0xff6a5c, [0, 0, 0], 5), ball(0xffffff, [0, 0, 4], 2.4)]], 12),
  'shooter/assets/star.png': spinning(star, 32),
};

for (const [path, file] of Object.entries(sheets)) writeFileSync(`resources/templates/${path}`, file);
