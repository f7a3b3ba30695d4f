// Makes the ready-made furniture and plants, with their kinds. Run it with node from the repository's root.
import { writeFileSync } from 'node:fs';
import { around, both, times } from './figures.mjs';
import { box, drum, extentOf, glb } from './models.mjs';
import { ball, frame, sheet, spike } from './sheets.mjs';

const [WOOD, PALE_WOOD, DARK_WOOD, IRON, GOLD] = [0xb9803f, 0xd6a665, 0x7a4a2b, 0x555a6a, 0xffc62e];
const [LINEN, RED, BLUE, STONE] = [0xf5f0e8, 0xc8483c, 0x4472c4, 0x9aa0b0];
const [LEAF, PALE_LEAF, DARK_LEAF] = [0x2f8f4e, 0x45a85a, 0x277a45];

const legs = (across, along, height, thick) =>
  both((x) => both((z) => box(DARK_WOOD, [x * across, 0, z * along], [thick, height, thick])));
const books = (level, count) =>
  times(count, (at) =>
    box(
      [RED, BLUE, LEAF, GOLD, LINEN][(at * 2 + count) % 5],
      [0.125 * at - 0.32, level, 0.03],
      [0.11, 0.3 + 0.04 * ((at + count) % 3), 0.32],
    ),
  );

const models = {
  door: [
    both((side) => box(DARK_WOOD, [0.45 * side, 0, 0], [0.1, 2, 0.3])),
    box(DARK_WOOD, [0, 1.88, 0], [0.8, 0.12, 0.3]),
    times(4, (plank) => box(plank % 2 ? WOOD : 0xc48c48, [0.2 * plank - 0.3, 0, 0], [0.2, 1.88, 0.12])),
    [0.3, 1.05].map((level) => box(IRON, [0, level, 0], [0.8, 0.08, 0.15])),
    box(DARK_WOOD, [0, 1.3, 0], [0.44, 0.42, 0.15]),
    both((side) => box(0x9fd8f5, [0.095 * side, 1.35, 0], [0.15, 0.32, 0.17])),
    box(GOLD, [0.27, 0.78, 0], [0.1, 0.1, 0.28]),
  ],
  bed: [
    legs(0.44, 0.92, 0.62, 0.1),
    box(WOOD, [0, 0.15, 0], [0.9, 0.16, 1.84]),
    box(WOOD, [0, 0.2, -0.92], [0.9, 0.7, 0.08]),
    box(WOOD, [0, 0.2, 0.92], [0.8, 0.36, 0.08]),
    box(LINEN, [0, 0.31, 0], [0.84, 0.14, 1.76]),
    box(0xffffff, [0, 0.45, -0.64], [0.58, 0.11, 0.34]),
    box(BLUE, [0, 0.28, 0.3], [0.92, 0.21, 1.14]),
    box(0xa9c4f0, [0, 0.27, -0.27], [0.94, 0.24, 0.2]),
  ],
  table: [
    legs(0.37, 0.37, 0.62, 0.1),
    box(PALE_WOOD, [0, 0.62, 0], [0.98, 0.08, 0.98]),
    box(LINEN, [0, 0.56, 0], [0.5, 0.15, 1]),
    drum(BLUE, [0, 0.71, 0], 0.1, 0.1, 0.19),
    times(3, (at) =>
      drum([RED, GOLD, RED][at], [around(120 * at, 0.08)[0], 0.78, around(120 * at, 0.08)[1]], 0.1, 0.07, 0.05),
    ),
  ],
  chair: [
    legs(0.2, 0.2, 0.36, 0.07),
    box(PALE_WOOD, [0, 0.36, 0], [0.5, 0.06, 0.5]),
    box(RED, [0, 0.42, 0.02], [0.38, 0.04, 0.38]),
    both((side) => box(DARK_WOOD, [0.2 * side, 0.42, -0.21], [0.07, 0.56, 0.07])),
    [0.6, 0.8].map((level) => box(WOOD, [0, level, -0.21], [0.36, 0.12, 0.04])),
  ],
  bookshelf: [
    box(DARK_WOOD, [0, 0, -0.2], [0.9, 1.76, 0.06]),
    both((side) => box(WOOD, [0.46 * side, 0, 0], [0.07, 1.8, 0.5])),
    times(4, (shelf) => box(PALE_WOOD, [0, 0.57 * shelf, 0], [0.86, 0.07, 0.48])),
    [6, 4, 5].map((count, shelf) => books(0.07 + 0.57 * shelf, count)),
  ],
  barrel: [
    drum(WOOD, [0, 0, 0], 0.3, 0.3, 0.38),
    drum(0xc48c48, [0, 0.3, 0], 0.3, 0.38),
    drum(WOOD, [0, 0.6, 0], 0.3, 0.38, 0.3),
    [0.24, 0.6].map((level) => drum(IRON, [0, level, 0], 0.06, 0.395)),
    drum(DARK_WOOD, [0, 0.9, 0], 0.01, 0.25),
  ],
  counter: [
    box(DARK_WOOD, [0, 0, 0], [0.98, 0.76, 0.6]),
    box(WOOD, [0, 0.12, 0], [0.78, 0.52, 0.64]),
    box(PALE_WOOD, [0, 0.76, 0], [1, 0.09, 0.78]),
  ],
  rug: [
    box(RED, [0, 0, 0], [2.4, 0.02, 1.7]),
    box(0xf0d9a0, [0, 0, 0], [2.1, 0.03, 1.4]),
    box(0xa8363a, [0, 0, 0], [1.9, 0.04, 1.2]),
    times(3, (at) => drum(0xf0d9a0, [0.6 * at - 0.6, 0, 0], 0.05, at === 1 ? 0.3 : 0.16)),
  ],
  fence: [
    both((side) => box(DARK_WOOD, [0.45 * side, 0, 0], [0.1, 0.9, 0.14])),
    [0.28, 0.64].map((level) => box(PALE_WOOD, [0, level, 0], [0.82, 0.13, 0.07])),
  ],
};

/** Each with its size in blocks, and the width and height of what is solid of it. */
const SIDE = 64;
const sprites = {
  pine: {
    size: 3.8,
    solid: [0.5, 3],
    figure: [
      spike(DARK_WOOD, [0, 2, 0], [0, 14, 0], 3.4, 3),
      times(4, (tier) =>
        times(7, (ring) =>
          ball(
            [0x1f6a48, 0x267a4e][tier % 2],
            [0, 14 + 10.5 * tier + 2 * ring, 0],
            [(17 - 3.4 * tier) * (1 - ring / 7.5), 2.4, (15 - 3 * tier) * (1 - ring / 7.5)],
          ),
        ),
      ),
    ],
  },
  bush: {
    size: 1.9,
    figure: [
      ball(LEAF, [0, 14, 0], [16, 14, 12]),
      both((side) => ball(DARK_LEAF, [13 * side, 9, 3], [10, 9, 9])),
      ball(PALE_LEAF, [-4, 20, 5], 8),
      times(4, (at) => ball(0xffe98a, [8 * at - 12, 10 + 7 * (at % 2), 13], 1.4)),
    ],
  },
  grass: {
    size: 1.7,
    figure: times(7, (blade) =>
      spike(
        blade % 2 ? PALE_LEAF : 0x6cc24e,
        [3 * blade - 9, 1, blade % 2],
        [5 * blade - 15, 20 - 3 * Math.abs(blade - 3) + 3 * (blade % 2), 0],
        2.2,
        0.8,
      ),
    ),
  },
  mushroom: {
    size: 1.6,
    figure: [-6, 9].map((x, small) => [
      spike(LINEN, [x, 2, 0], [x, 12 - 5 * small, 0], 3.4 - small, 2.6 - small),
      ball(0xe04a3c, [x, 14 - 5 * small, 0], [10 - 4 * small, 6 - 2 * small, 9 - 4 * small]),
      both((side) => ball(0xffffff, [x + (4 - 2 * small) * side, 16 - 6 * small + side, 7 - 3 * small], 1.7)),
    ]),
  },
  rock: {
    size: 1.9,
    solid: [0.8, 0.6],
    figure: [
      ball(STONE, [-2, 10, 0], [15, 12, 11]),
      ball(0xb0b5c2, [-5, 15, 2], [9, 8, 8]),
      ball(0x848a9c, [12, 5, 5], [9, 7, 7]),
      ball(0x848a9c, [-16, 2, 8], [4, 3, 3]),
    ],
  },
  'pot-plant': {
    size: 1.8,
    solid: [0.5, 1],
    figure: [
      times(7, (ring) => ball(0xc4643c, [0, 2 + 2 * ring, 0], [6 + 0.5 * ring, 2, 6 + 0.5 * ring])),
      times(5, (leaf) =>
        spike(
          leaf % 2 ? LEAF : PALE_LEAF,
          [0, 17, 0],
          [7 * leaf - 14, 42 - 6 * Math.abs(leaf - 2), leaf % 2],
          1.6,
          3.8,
        ),
      ),
    ],
  },
  torch: {
    size: 2,
    solid: [0.4, 1.5],
    glow: '#ffb060',
    figure: [
      ball(IRON, [0, 2, 0], [7, 2.6, 6]),
      spike(IRON, [0, 2, 0], [0, 32, 0], 1.8, 1.8),
      ball(IRON, [0, 34, 0], [8, 3.4, 7]),
      spike(0xff7a2c, [0, 40, 0], [1, 55, 0], 6),
      spike(0xffe14a, [0, 40, 4], [0, 48, 4], 3.4),
    ],
  },
};

const write = (path, bytes) => writeFileSync(`resources/starters/scenery/${path}`, bytes);
const units = (blocks) => Math.round(1000 * blocks);
const kinds = {};

for (const [name, model] of Object.entries(models)) {
  const extent = extentOf(model);
  write(`assets/${name}.glb`, glb(model));
  kinds[name] = {
    body: 'ghost',
    // With more than its own depth, it could not stand against a wall.
    radius: name === 'door' ? 400 : units(Math.min(extent[1], extent[2], 0.8) / 2),
    ...(name === 'door' || name === 'rug' ? {} : { solid: true }),
    appearance: { model: `${name}.glb`, size: units(Math.max(...extent)) },
  };
}

// One image for all, since a project may have only so many files.
write('assets/scenery.png', sheet([Object.values(sprites).map(({ figure }) => frame(figure, SIDE, SIDE))]));
for (const [index, [name, { size, solid, glow }]] of Object.entries(sprites).entries()) {
  const frames = [{ x: index * SIDE, y: 0, w: SIDE, h: SIDE }];
  const clips = { idle: { mode: 'loop', directions: { down: { frames: [0], durations: [150] } } } };
  write(`sprites/${name}.json`, `${JSON.stringify({ image: 'scenery.png', frames, clips })}\n`);
  kinds[name] = {
    body: 'ghost',
    radius: 400,
    ...(solid && { solid: true, box: [...solid, solid[0]].map(units) }),
    appearance: { sprite: name, size: units(size), glow },
  };
}

const lines = Object.entries(kinds).map(([name, kind]) => `    "${name}": ${JSON.stringify(kind)}`);
write('project.json', `{\n  "format": 3,\n  "kinds": {\n${lines.join(',\n')}\n  }\n}\n`);
