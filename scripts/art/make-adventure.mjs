// Draws the adventure template's art, and writes its sprites. Run it with node from the repository's root.
import { readFileSync, writeFileSync } from 'node:fs';
import { around, both, coin, gate, hero, heroSheet, slimeSheet, spinning, star, times, tree } from './figures.mjs';
import { ball, frame, sheet, spike } from './sheets.mjs';

const [SKIN, INK, WOOD, DARK_WOOD, GOLD, STONE] = [0xf6cba2, 0x2a2038, 0xb9803f, 0x7a4a2b, 0xffc62e, 0x9aa0b0];

const scaled = (figure, factor) =>
  figure.flat(Infinity).map(({ rgb, centre, radii }) => ({
    rgb,
    centre: centre.map((part) => part * factor),
    radii: radii.map((part) => part * factor),
  }));
/** A box with round edges, as rows of balls. */
const slab = (colour, [left, bottom, z], [width, height, depth]) =>
  times(Math.ceil(height / 1.5), (row) =>
    times(Math.ceil(width / 1.5), (column) =>
      ball(colour, [left + 1.5 * column, bottom + 1.5 * row, z], [1.6, 1.6, depth]),
    ),
  );

/** `stride` is -1, 0 or 1. */
const person = (hair, coat, extras) => (stride) => [
  ball(SKIN, [0, 35, 0.5], [10.5, 9.5, 9.5]),
  ball(hair, [0, 38, -2], [11.5, 9.5, 10]),
  both((side) => ball(INK, [4 * side, 34.5, 8.8], [1.4, 2.3, 1.2])),
  both((side) => ball(0xf29a8a, [6.8 * side, 31.5, 6.4], 1.4)),
  spike(coat, [0, 22, 0], [0, 11, 0], 6, 8),
  both((side) => [
    spike(coat, [7.5 * side, 22, 0], [9.5 * side, 16, -4 * side * stride], 2.8, 2.4),
    ball(SKIN, [10 * side, 13.5, -5.5 * side * stride], 2.5),
    ball(0x5c3a22, [3.8 * side, 2, 1.2 + 4 * side * stride], [3, 2.4, 4.2]),
  ]),
  extras,
];
const people = {
  elder: person(0xe8e8f0, 0x7b58c8, [
    spike(0xe8e8f0, [0, 28, 7], [0, 19, 8], 4.6, 1.5),
    spike(DARK_WOOD, [13, 1, 3], [13, 30, 3], 1.3, 1.3),
  ]),
  girl: person(
    0xf0a030,
    0xf06a9a,
    both((side) => [ball(0xf0a030, [12.5 * side, 33, -2], [3.5, 6, 3.5]), ball(0xe04a3c, [11 * side, 40, 0], 2.6)]),
  ),
  merchant: person(0x3a2c28, 0x2f9f7a, [
    ball(0xfff4dc, [0, 44, 0], [12, 6.5, 11.5]),
    ball(0xe04a3c, [0, 44, 11], 2),
    both((side) => ball(0x3a2c28, [2.6 * side, 30.5, 9.2], [2.8, 1.1, 1])),
  ]),
  guard: person(0x5a4030, 0x8894b0, [
    ball(0xb8c2d8, [0, 42, 0], [11.8, 7, 11.5]),
    spike(0xe04a3c, [0, 48, 0], [0, 50, -6], 2.6, 1.5),
    spike(DARK_WOOD, [14, 1, 3], [14, 40, 3], 1.1, 1.1),
    spike(0xdfe8f5, [14, 40, 3], [14, 49, 3], 2.4),
  ]),
  villager: person(0x4a3424, 0xd9823a, [
    ball(0xe8cf7a, [0, 42.5, 0], [16, 2, 15]),
    ball(0xe8cf7a, [0, 45, 0], [9, 5.5, 9]),
  ]),
};

const chestBase = [
  slab(WOOD, [-13, 1.5, 0], [27, 12, 8]),
  both((side) => slab(GOLD, [9 * side, 1.5, 0], [1, 12, 8.8])),
];
const lever = (side, colour) => [
  ball(STONE, [0, 2, 0], [11, 6, 8]),
  spike(DARK_WOOD, [0, 5, 0], [9 * side, 22, 0], 1.6, 1.6),
  ball(colour, [10 * side, 24, 0], 4.5),
];
const flag = (colour) => [
  ball(STONE, [-7, 1, 0], [6, 3, 5]),
  spike(0xdfe8f5, [-7, 2, 0], [-7, 41, 0], 1.2, 1.2),
  times(9, (step) => ball(colour, [-4 + 2 * step, 33 + Math.sin(step), 0], [2, 7.5 - 0.75 * step, 1.5])),
];
const props = {
  sign: [
    spike(DARK_WOOD, [0, 1, -2], [0, 20, -2], 2, 2),
    slab(WOOD, [-13, 16, 0], [27, 15, 2]),
    times(3, (line) =>
      slab(DARK_WOOD, [-9, 19.5 + 3.6 * line, 2.5], [19 - 3 * (line % 2), 1, 0.5])
        .flat()
        .map((each) => ({ ...each, radii: [1.6, 0.7, 0.5] })),
    ),
  ],
  chest: [
    chestBase,
    slab(DARK_WOOD, [-13, 14, 0], [27, 7, 8]),
    both((side) => slab(GOLD, [9 * side, 14, 0], [1, 7, 8.8])),
    ball(GOLD, [0, 13, 9], [2.6, 3.2, 1.5]),
  ],
  'open-chest': [chestBase, slab(INK, [-11, 13.5, 0], [23, 2, 6]), slab(DARK_WOOD, [-13, 16, -9], [27, 12, 2])],
  switch: lever(-1, 0xe04a3c),
  'thrown-switch': lever(1, 0x4fd86a),
  spring: [
    times(40, (step) => ball(0xb8c2d8, [around(40 * step, 8)[0], 2 + 0.25 * step, around(40 * step, 8)[1]], 1.8)),
    ball(0xe04a3c, [0, 14, 0], [14, 3, 12]),
  ],
  checkpoint: flag(0x8894b0),
  'raised-checkpoint': flag(0x4fd86a),
  cat: [
    ball(0xf5f0e8, [0, 7, 0], [7, 7.5, 6]),
    ball(0xf5f0e8, [0, 17, 2], [8, 6.5, 6.5]),
    spike(0xf0a030, [5, 3, -3], [12, 14, -3], 2, 1.8),
    both((side) => [
      spike(0xf0a030, [5 * side, 20, 2], [6.5 * side, 27, 2], 3),
      ball(INK, [3.2 * side, 18, 7.8], [1, 1.6, 1]),
    ]),
    ball(0xf29a8a, [0, 15.8, 8.5], 1),
  ],
  spitter: [
    spike(0x2f8f4e, [0, 1, 0], [0, 16, 0], 3, 2),
    both((side) => ball(0x45a85a, [8 * side, 5, 0], [7, 2.5, 4])),
    times(8, (petal) => ball(0xe04a3c, [around(45 * petal, 9)[0], 25 + around(45 * petal, 9)[1], 0], [4.5, 4.5, 2])),
    ball(0xffe14a, [0, 25, 1], [7, 7, 5]),
    ball(INK, [0, 23.5, 5.5], [2.6, 2.6, 1]),
    both((side) => ball(INK, [3 * side, 28, 4.8], 1.1)),
  ],
  crystal: [
    spike(0x7ff0ff, [0, 2, 0], [1, 34, 0], 6),
    both((side) => spike(0x4fb0ff, [5 * side, 1, 2], [13 * side, 19 + 3 * side, 2], 4.5)),
  ],
  flowers: times(5, (each) => [
    spike(0x2f8f4e, [7 * each - 14, 0, 0], [7 * each - 14, 6 + 3 * (each % 2), 0], 0.8, 0.8),
    ball([0xffffff, 0xf06a9a, 0xffe14a][each % 3], [7 * each - 14, 8 + 3 * (each % 2), 0], 2.6),
  ]),
};
/** These are drawn around their middles. */
const items = {
  key: [
    times(10, (part) => ball(GOLD, [around(36 * part, 4)[0], 5.5 + around(36 * part, 4)[1], 0], 1.6)),
    spike(GOLD, [0, 1, 0], [0, -9.5, 0], 1.4, 1.4),
    times(2, (tooth) => ball(GOLD, [2.6, -9 + 3.6 * tooth, 0], [2.4, 1.1, 1.1])),
  ],
  heart: both((side) => spike(0xf0506a, [4.4 * side, 3.5, 0], [0, -8, 0], 5.4, 1.2)),
  lamp: [
    ball(0xffe98a, [0, -1, 0], [6, 7, 6]),
    ball(DARK_WOOD, [0, 6, 0], [6, 2.2, 6]),
    ball(DARK_WOOD, [0, -8, 0], [6, 2, 6]),
    ball(DARK_WOOD, [0, 9, 0], 1.8),
  ],
  spit: [ball(0xff6a5c, [0, 0, 0], 7), ball(0xffe14a, [0, 0, 5], 3.4)],
};
const king = (squash) => [
  ball(0x5b3fd0, [0, 17 - squash, 0], [26 + squash, 18 - squash, 24 + squash]),
  ball(0x5b3fd0, [0, 28 - 2 * squash, 0], 15),
  both((side) => [
    ball(0xffffff, [9 * side, 26 - squash, 18], [5, 5.5, 4.5]),
    ball(0xe04a3c, [8 * side, 25 - squash, 22], [2.2, 2.8, 1.6]),
  ]),
  times(7, (point) =>
    spike(
      GOLD,
      [around(51 * point, 7)[0], 42 - 2 * squash, around(51 * point, 7)[1]],
      [around(51 * point, 9)[0], 52 - 2 * squash, around(51 * point, 9)[1]],
      3,
    ),
  ),
];

const rgbOf = (colour) => [16, 8, 0].map((shift) => (colour >> shift) & 255);
const painted = (width, height, colourAt) => times(height, (y) => times(width, (x) => rgbOf(colourAt(x, y))));
const doorTexture = painted(64, 128, (x, y) => {
  if (Math.hypot(x - 32, y - 66) < 4 || (Math.abs(x - 32) < 2 && y > 66 && y < 77)) return INK;
  if (Math.abs(x - 32) < 10 && Math.abs(y - 69) < 13) return GOLD;
  return x < 4 || x > 59 || y % 62 < 4 || Math.abs((y % 64) - 28) < 3 ? 0x555a6a : x % 14 < 2 ? DARK_WOOD : WOOD;
});
const barsTexture = painted(64, 128, (x, y) => (x % 15 < 5 || y % 41 < 5 ? 0x8894b0 : 0x1c1a28));

function titlePicture() {
  const [width, height] = [384, 216];
  const hill = (x, level, swell, length) => level + swell * Math.sin(x / length + level);
  const rows = painted(width, height, (x, y) => {
    if (y > hill(x, 150, 7, 50)) return y > hill(x, 154, 7, 50) ? 0x2f6a45 : 0x45905a;
    if (y > hill(x, 118, 14, 38)) return 0x343a78;
    if ((x * x * 31 + y * y * 17 + x * y * 7) % 499 === 0 && y < 95) return 0xffffff;
    return [0x1b2140, 0x262a5c, 0x3b3478, 0x5e4390, 0x9a5898, 0xe08088, 0xffb878][
      Math.min(Math.floor((y + ((x + y) % 2) * 3) / 19), 6)
    ];
  });
  const put = (figure, side, [left, top], view) =>
    frame(figure, side, side, view).forEach((row, y) =>
      row.forEach((colour, x) => colour && rows[top + y]?.[left + x] && (rows[top + y][left + x] = colour)),
    );
  put(scaled(star, 2), 64, [298, 12], { tilt: 0, floor: 32 });
  put(scaled(tree, 1.5), 100, [-22, 62]);
  put(scaled(king(0), 1.5), 96, [282, 66], { facing: 325 });
  put(scaled(hero(1), 1.6), 88, [38, 78], { facing: 60 });
  return rows;
}

const write = (path, bytes) => writeFileSync(`resources/templates/adventure/${path}`, bytes);
const track = (frames, milliseconds = 150) => ({ frames, durations: frames.map(() => milliseconds) });
const clip = (directions) => ({ mode: 'loop', directions });

function writeSprite(name, image, frames, clips) {
  const members = Object.entries({ image: `${image}.png`, frames, clips });
  const lines = members.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  write(`sprites/${name}.json`, `{\n${lines.join(',\n')}\n}\n`);
}

/** `firsts` has the first of each direction's three frames. One that `bobs` moves as it stands, too. */
function writeWalker(name, file, [w, h], firsts, bobs = false) {
  const columns = Object.keys(firsts).length > 4 ? 6 : 3;
  const frames = times(4 * columns, (index) => ({
    x: (index % columns) * w,
    y: Math.floor(index / columns) * h,
    w,
    h,
  }));
  const each = (steps) =>
    clip(
      Object.fromEntries(Object.entries(firsts).map(([way, first]) => [way, track(steps.map((step) => first + step))])),
    );
  write(`assets/${name}.png`, file);
  writeSprite(name, name, frames, { idle: each(bobs ? [1, 0, 1, 2] : [1]), walk: each([1, 0, 1, 2]) });
}

function writeStrip(name, file, [w, h], count) {
  write(`assets/${name}.png`, file);
  const frames = times(count, (index) => ({ x: index * w, y: 0, w, h }));
  writeSprite(name, name, frames, {
    idle: clip({
      down: track(
        times(count, (index) => index),
        110,
      ),
    }),
  });
}

/** One image, of which each picture is a sprite. A project may have only so many files. */
function writeShared(image, side, pictures) {
  write(`assets/${image}.png`, sheet([Object.values(pictures)]));
  for (const [index, name] of Object.keys(pictures).entries())
    writeSprite(name, image, [{ x: index * side, y: 0, w: side, h: side }], { idle: clip({ down: track([0]) }) });
}

const FOUR_WAYS = { down: 0, left: 3, right: 6, up: 9 };
const turning = (figure, steps, width, height) =>
  sheet([0, 270, 90, 180].map((facing) => steps.map((step) => frame(figure(step), width, height, { facing }))));
const mapped = (figures, draw, prefix = '') =>
  Object.fromEntries(Object.entries(figures).map(([name, figure]) => [prefix + name, draw(figure)]));

const EIGHT_WAYS = {
  down: 0,
  'down-left': 3,
  left: 6,
  'down-right': 9,
  right: 12,
  'up-left': 15,
  up: 18,
  'up-right': 21,
};
writeWalker('hero', heroSheet, [40, 56], EIGHT_WAYS);
for (const [name, figure] of Object.entries(people))
  writeWalker(name, turning(figure, [-1, 0, 1], 40, 56), [40, 56], FOUR_WAYS);
writeWalker('slime', slimeSheet(0x4fb0ff), [32, 32], FOUR_WAYS, true);
writeWalker('red-slime', slimeSheet(0xf0605a), [32, 32], FOUR_WAYS, true);
writeWalker('king', turning(king, [-2, 0, 2], 64, 64), [64, 64], FOUR_WAYS, true);
writeStrip('coin', spinning(coin, 24), [24, 24], 6);
writeStrip('star', spinning(star, 32), [32, 32], 6);
writeStrip('dropped-potion', readFileSync('resources/item-icons/potion.png'), [32, 32], 1);
writeStrip('tree', sheet([[frame(tree, 48, 64)]]), [48, 64], 1);
writeStrip('gate', sheet([[frame(gate, 48, 52, { tilt: 0, floor: 2 })]]), [48, 52], 1);
writeShared(
  'props',
  48,
  mapped(props, (figure) => frame(figure, 48, 48)),
);
writeShared(
  'items',
  24,
  mapped(items, (figure) => frame(figure, 24, 24, { tilt: 0, floor: 12 })),
);
writeShared('faces', 64, {
  ...mapped(
    { hero, ...people },
    (figure) => frame(scaled(figure(0), 1.9), 64, 64, { facing: 15, tilt: 4, floor: -37 }),
    'face-',
  ),
  'face-king': frame(scaled(king(0), 1.1), 64, 64, { facing: 15 }),
});
write('assets/door.png', sheet([[doorTexture]]));
write('assets/bars.png', sheet([[barsTexture]]));
write('assets/title.png', sheet([[titlePicture()]]));
