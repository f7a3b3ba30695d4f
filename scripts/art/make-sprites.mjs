// Draws the templates' sprite sheets. Run it with node from the repository's root after changing a figure.
import { writeFileSync } from 'node:fs';
import { ball, frame, sheet, spike } from './sheets.mjs';

const both = (make) => [make(-1), make(1)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const around = (degrees, radius) => [
  Math.sin((degrees * Math.PI) / 180) * radius,
  Math.cos((degrees * Math.PI) / 180) * radius,
];

/** `stride` is -1, 0 or 1. */
function hero(stride) {
  const y = -Math.abs(stride);
  return [
    ball(0xf6cba2, [0, 35 + y, 0.5], [10.5, 9.5, 9.5]),
    ball(0x7a4a2b, [0, 37 + y, -2], [11.5, 10, 10]),
    ball(0xe04a3c, [0, 43 + y, -0.5], [11, 7, 11]),
    ball(0xc23a30, [0, 42 + y, 8], [8, 1.6, 7]),
    both((side) => ball(0x2a2038, [4 * side, 34.5 + y, 8.8], [1.4, 2.3, 1.2])),
    both((side) => ball(0xf29a8a, [6.8 * side, 31.5 + y, 6.4], 1.4)),
    ball(0x2f7de1, [0, 18 + y, 0], [7.5, 9.5, 6]),
    ball(0xffd23e, [0, 25.5 + y, 0.5], [7.5, 2.4, 6.5]),
    ball(0xa9713a, [0, 19 + y, -6.5], [5.5, 6, 3.5]),
    both((side) => [
      spike(0x2f7de1, [7.5 * side, 22 + y, 0], [9.5 * side, 16 + y, -4 * side * stride], 2.8, 2.4),
      ball(0xf6cba2, [10 * side, 13.5 + y, -5.5 * side * stride], 2.5),
      spike(0x39406b, [3.4 * side, 11 + y, 0], [3.6 * side, 4, 4.5 * side * stride], 3, 2.5),
      ball(0x5c3a22, [3.8 * side, 2 + (side === stride ? 1 : 0), 1.2 + 5 * side * stride], [3, 2.4, 4.2]),
    ]),
  ];
}

/** The `wolf8` layout: straight directions on the left, and diagonals on the right. */
const heroSheet = sheet(
  [
    [0, 315],
    [270, 45],
    [90, 225],
    [180, 135],
  ].map((facings) => facings.flatMap((facing) => [-1, 0, 1].map((stride) => frame(hero(stride), 40, 56, { facing })))),
);

/** The `rpgmaker` layout. */
function slimeSheet(colour) {
  const slime = (squash) => [
    ball(colour, [0, 8 - squash, 0], [11.5 + squash, 8.5 - squash, 11 + squash]),
    ball(colour, [0, 13 - 2 * squash, 0], 7),
    both((side) => [
      ball(0xffffff, [4 * side, 12 - squash, 8], [2.6, 3, 2.4]),
      ball(0x2a2038, [3.8 * side, 12 - squash, 10], [1.2, 1.6, 1]),
    ]),
  ];
  return sheet(
    [0, 270, 90, 180].map((facing) => [-1.5, 0, 1.5].map((squash) => frame(slime(squash), 32, 32, { facing }))),
  );
}

const spinning = (figure, side) =>
  sheet([times(6, (step) => frame(figure, side, side, { facing: 30 * step, tilt: 0, floor: side / 2 }))]);
const coin = [ball(0xffc62e, [0, 0, 0], [9.5, 9.5, 2.4]), ball(0xe0901a, [0, 0, 0], [1.6, 5.5, 2.9])];
const star = times(5, (point) =>
  spike(0xffe14a, [0, -1, 0], [around(72 * point, 13)[0], around(72 * point, 13)[1] - 1, 0], 5.5),
);

const tree = [
  spike(0x7a4a2b, [0, 2, 0], [0, 26, 0], 4.5, 3.5),
  ball(0x2f8f4e, [0, 42, 0], [17, 15, 14]),
  both((side) => [ball(0x277a45, [10 * side, 32, 3], 10.5), ball(0xe04a3c, [8 * side, 37 + 5 * side, 13], 1.8)]),
  ball(0x45a85a, [-3, 49, 5], 9),
];
const gate = [
  ball(0x5b3fd0, [0, 20, 0], [14, 19, 1]),
  ball(0xa58cff, [0, 20, 1], [7, 11, 1]),
  times(13, (stone) => ball(0x9aa0b0, [around(24 * stone - 144, 16)[0], 21 + around(24 * stone - 144, 21)[1], 2], 4.6)),
];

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
