// Draws the icons that any game may name. Run it with node from the repository's root.
import { writeFileSync } from 'node:fs';
import * as shapes from './shapes.mjs';
import { sheet } from './sheets.mjs';

const { above, below, box, circle, grown, line, mirrored, oval, overlap, polygon, rim, union, without } = shapes;
const { blend, inlay, mark, picture, solid, stain, turned } = shapes;

const [RED, BLUE, GREEN, PURPLE, ORANGE, PINK] = [0xe8403c, 0x3a86f0, 0x4cb84a, 0x9858e0, 0xf58a28, 0xf783a8];
const [GOLD, STEEL, IRON, WOOD, LEATHER] = [0xf8bc2c, 0xb8c6da, 0x76829c, 0xb07438, 0x8c5430];
const [GLASS, PAPER, WHITE, COAL, FLAME] = [0xbfe2ee, 0xf2dca8, 0xf6f2ea, 0x424660, 0xffdc48];

const shine = (shape) => mark(0xffffff, shape);
const sparkle = (x, y) => inlay(0xffffff, union(box(x - 2, y, x + 3, y + 1), box(x, y - 2, x + 1, y + 3)), 0.01);
const jewel = (colour, x, y, radius) => [
  solid(colour, circle(x, y, radius), radius),
  shine(circle(x - radius / 3, y - radius / 3, 0.8)),
];

const bottle = (colour, body, level, gleam, stopper = WOOD) => [
  solid(stopper, box(13, 1, 19, 7, 1)),
  solid(GLASS, union(body, box(13, 7, 19, 14)), 3),
  inlay(colour, overlap(grown(body, -1), below(level)), 6),
  mark(colour, overlap(grown(body, -1), box(0, level, 32, level + 1)), 2),
  mark(colour, union(circle(19, 23, 1.3), circle(15.5, 25.5, 0.8), circle(17.5, 19.5, 0.8)), 1.5),
  solid(GLASS, box(11, 6, 21, 8, 0.8), 1),
  shine(gleam),
];

const hilt = (top, width, gem) => [
  solid(LEATHER, box(14.3, top, 17.7, top + 8), 1),
  solid(GOLD, circle(16, top + 8.5, 2.5)),
  solid(GOLD, line(3.2, 16 - width, top - 1, 16, top, 16 + width, top - 1), 1),
  inlay(gem, circle(16, top, 1.6), 1),
];
const blade = (tip, foot, half) => [
  solid(STEEL, polygon(16, tip, 16 + half, tip + 5, 16 + half, foot, 16 - half, foot, 16 - half, tip + 5), 1),
  mark(STEEL, box(10, tip, 16, foot), 2),
];
const shaft = (top, bottom = 32) => solid(WOOD, line(3, 16, top, 16, bottom), 1);

const key = (metal) =>
  turned(-45, [
    solid(metal, union(line(3.6, 16, 11, 16, 31), box(16, 27.6, 23, 31), box(16, 22, 21.6, 25.3)), 1),
    solid(metal, rim(circle(16, 6.5, 5), 3.8), 1.5),
    solid(metal, line(2.4, 13.4, 15, 18.6, 15), 1),
  ]);

const gem = (colour, outline, table, facets) => [
  solid(colour, outline, 1),
  ...facets.map(([shade, ...corners]) => mark(colour, polygon(...corners), shade)),
  mark(colour, table, 0.7),
];

const leaf = (degrees, colour) =>
  turned(degrees, [
    solid(colour, overlap(circle(7.5, 11, 13.2), circle(24.5, 11, 13.2)), 3),
    mark(colour, line(1.2, 16, 6, 16, 21), -1.3),
  ]);
const lowered = (by, layers) => layers.map((layer) => ({ ...layer, shape: (x, y) => layer.shape(x, y - by) }));

const heaterShield = grown(polygon(6, 5, 16, 3.5, 26, 5, 26, 16, 23, 23, 16, 28.5, 9, 23, 6, 16), 2);
const heart = blend(
  1.5,
  mirrored(circle(9.8, 11.5, 6.8)),
  grown(polygon(6.5, 14, 25.5, 14, 22, 20, 16, 26, 10, 20), 2),
);
const star = Array.from({ length: 10 }, (_, corner) => {
  const [angle, radius] = [(corner * Math.PI) / 5, corner % 2 ? 6.4 : 14];
  return [16 + Math.sin(angle) * radius, 17 - Math.cos(angle) * radius];
}).flat();
const bone = (from, to) => union(line(4.4, 16, from, 16, to), ...[from, to].map((y) => mirrored(circle(13.3, y, 3.2))));

const icons = {
  potion: bottle(RED, circle(16, 20.5, 10.2), 15, line(1.6, 9.5, 20, 10, 17.5, 12, 15)),
  ether: bottle(BLUE, grown(polygon(15, 11, 17, 11, 25, 28, 7, 28), 2.2), 16, line(1.4, 10, 24, 13, 17)),
  antidote: bottle(GREEN, box(9, 11, 23, 31, 3.5), 15, box(11, 17, 12.6, 26)),
  elixir: [
    bottle(GOLD, grown(polygon(16, 11, 25, 17, 19, 28.5, 13, 28.5, 7, 17), 2), 14, line(1.5, 10, 18, 12, 22), PURPLE),
    sparkle(27, 7),
  ],
  herb: [
    solid(GREEN, line(2.4, 16, 18, 16, 25, 14.5, 29.5), 1),
    lowered(5, [leaf(-52, 0x389c50), leaf(52, 0x389c50)].flat()),
    leaf(0, 0x70cc48),
    solid(RED, box(13, 24, 19, 26), 1),
  ],
  mushroom: [
    solid(PAPER, grown(polygon(13.5, 16, 18.5, 16, 20, 27, 12, 27), 2.5), 3),
    solid(RED, grown(overlap(oval(16, 17, 12, 12), above(17.5)), 2), 6),
    stain(WHITE, union(circle(10, 10, 2.8), circle(20, 8, 2.2), circle(24, 14.5, 2.6), circle(15, 15, 2))),
  ],
  apple: [
    solid(LEATHER, line(2, 16, 11, 15.5, 6, 14, 3), 1),
    solid(
      RED,
      without(blend(3, circle(12.5, 18, 7.6), circle(19.5, 18, 7.6), circle(16, 21, 7)), circle(16, 6, 3.2)),
      7,
    ),
    solid(GREEN, overlap(circle(20, 2.5, 5.8), circle(23, 8, 5.8))),
    shine(line(1.8, 8, 16, 9.5, 13)),
  ],
  bread: turned(-32, [
    solid(0xdc923c, oval(16, 16, 16, 8.4), 6),
    ...[8.5, 15.5, 22.5].map((x) => mark(PAPER, line(2.4, x - 1, 11, x + 1.4, 16.5), 0.5)),
  ]),
  meat: turned(45, [
    solid(WHITE, union(line(3.8, 16, 18, 16, 29), mirrored(circle(13.8, 30, 2.7)))),
    solid(0xc85c2c, union(circle(16, 9.5, 9), grown(polygon(10, 12, 22, 12, 16, 21), 2.4)), 7),
    mark(0xf8c088, line(1.6, 10.5, 11, 11.5, 6.5)),
  ]),
  fish: turned(-30, [
    solid(BLUE, union(polygon(22, 16, 32, 9, 29.5, 16, 32, 23), polygon(10, 11, 19, 5.5, 20, 12))),
    solid(0x58a8e0, oval(12.5, 16, 12.5, 7), 4),
    stain(WHITE, overlap(oval(11, 23, 14, 5.5), oval(12.5, 16, 12.5, 7))),
    mark(BLUE, line(1.2, 9, 12, 10.5, 15, 9.5, 18), -1),
    mark(COAL, circle(5.3, 14.6, 1.3), -2),
  ]),
  'rice-ball': [
    solid(WHITE, grown(polygon(16, 9, 24, 23, 8, 23), 5.6), 5),
    solid(0x2c5848, box(11, 18, 21, 29, 0.5), 1),
    mark(WHITE, union(box(13, 10, 15, 11), box(19, 14, 21, 15), box(6, 22, 8, 23)), -0.8),
  ],
  cake: [
    solid(0xf6cc70, polygon(3, 17, 29, 14, 29, 26, 3, 29)),
    stain(PINK, polygon(2, 22, 30, 19, 30, 22, 2, 25)),
    inlay(WHITE, grown(polygon(4, 17, 20, 8, 25, 10, 28, 14.5), 1.5)),
    solid(RED, union(oval(19, 8.5, 4, 3.6), circle(19, 6, 2.8)), 3),
    shine(circle(17.5, 6.5, 0.8)),
  ],
  sword: turned(45, [blade(-3.4, 24, 3.2), hilt(24, 6.2, RED)]),
  dagger: turned(45, [blade(0.5, 19, 3.2), hilt(19.5, 4, GREEN)]),
  axe: turned(45, [
    shaft(1),
    solid(STEEL, without(circle(16, 9, 11.5), union(circle(16, -2, 8), circle(16, 20, 8))), 1.5),
    mark(STEEL, overlap(without(circle(16, 9, 11.5), circle(16, 9, 9)), without(below(-9), box(11, -9, 21, 40))), 2),
    solid(GOLD, box(13.8, 5.5, 18.2, 12.5), 1),
  ]),
  spear: turned(45, [
    shaft(8, 33),
    solid(STEEL, polygon(16, -5, 20.6, 6, 16, 11.5, 11.4, 6), 1),
    mark(STEEL, polygon(16, -5, 16, 10.5, 11.4, 6), 2),
    solid(RED, line(3, 13.6, 12.5, 18.4, 12.5), 1),
  ]),
  bow: turned(45, [
    inlay(WHITE, line(1, 2, 19.5, 30, 19.5), 0.01),
    solid(WOOD, overlap(rim(oval(16, 23, 15.5, 14), 3.2), above(20.5)), 1),
    solid(PAPER, line(1.6, 16, 4, 16, 30), 0.01),
    solid(STEEL, polygon(16, -3, 19.8, 5, 12.2, 5), 1),
    solid(RED, polygon(16, 24, 19.4, 27, 19.4, 32, 16, 29.5, 12.6, 32, 12.6, 27), 1),
  ]),
  staff: [
    turned(45, [
      shaft(10, 33),
      solid(GOLD, union(overlap(rim(circle(16, 5, 6.2), 2.6), below(3)), box(13.5, 11, 18.5, 15)), 1),
      solid(0x38c8e8, circle(16, 4.5, 4.8), 4),
    ]),
    shine(circle(22.5, 6.5, 1.2)),
    sparkle(9, 6),
  ],
  hammer: turned(45, [
    shaft(1),
    solid(LEATHER, line(4, 16, 25, 16, 31.5), 1),
    solid(IRON, box(8, 3.5, 24, 13.5, 1)),
    solid(STEEL, mirrored(box(6, 2.8, 9.8, 14.2, 1)), 1),
  ]),
  shield: [
    solid(STEEL, heaterShield, 1.5),
    solid(BLUE, grown(heaterShield, -3), 4),
    stain(GOLD, overlap(grown(heaterShield, -3), union(box(14, 0, 18, 32), box(0, 11, 32, 15)))),
  ],
  helmet: [
    solid(RED, union(oval(16, 6, 3.5, 4.8), oval(20, 4.5, 6, 3.2)), 3),
    solid(STEEL, union(circle(16, 18, 11), grown(polygon(6, 18, 26, 18, 26, 26, 16, 29.5, 6, 26), 1)), 6),
    stain(GOLD, union(box(0, 15, 32, 17), box(15, 8, 17, 16))),
    mark(COAL, union(box(8, 18, 24, 21), box(14, 18, 18, 31)), -2),
    shine(line(1.4, 9, 13, 11.5, 10.5)),
  ],
  armour: [
    solid(IRON, polygon(9, 22, 23, 22, 26, 30, 6, 30)),
    solid(STEEL, without(grown(polygon(8, 5, 24, 5, 23.5, 16, 21.5, 22, 10.5, 22, 8.5, 16), 1), circle(16, 3, 4.6)), 5),
    stain(GOLD, overlap(circle(16, 3, 6.6), above(11))),
    solid(STEEL, mirrored(overlap(circle(6.5, 11, 5.6), above(14))), 3),
    solid(LEATHER, box(9, 21, 23, 24), 1),
    solid(GOLD, box(14, 20, 18, 25), 1),
    shine(line(1.2, 13.5, 12, 13.5, 16)),
  ],
  tunic: [
    solid(GREEN, mirrored(polygon(10, 4, 12, 12, 6, 17, 1.5, 12))),
    solid(GREEN, without(polygon(9, 4, 23, 4, 23, 19, 26, 29, 6, 29, 9, 19), polygon(12, 3, 20, 3, 16, 10)), 3),
    stain(PAPER, union(polygon(10, 3, 22, 3, 16, 13), below(27))),
    solid(LEATHER, box(9, 18, 23, 21), 1),
    solid(GOLD, box(14, 17, 18, 22), 1),
  ],
  hat: [
    solid(PURPLE, oval(16, 24, 15, 5.4), 3),
    solid(PURPLE, grown(polygon(8.5, 22.5, 13, 8, 18, 2.5, 26, 6, 20, 7.5, 23.5, 22.5, 16, 24), 0.8), 4),
    stain(GOLD, overlap(without(oval(16, 19, 13, 5.6), oval(16, 15.5, 13, 5.6)), box(8, 0, 24, 32))),
    mark(FLAME, union(box(14, 12, 19, 13), box(16, 10, 17, 15))),
  ],
  boots: [
    solid(WOOD, union(box(7, 6, 18, 27, 1.5), box(7, 18.5, 29, 30, 5)), 4),
    solid(COAL, without(box(6, 27, 29, 30), box(13, 29, 17, 31)), 1),
    solid(PAPER, box(5, 3, 20, 9, 2)),
    solid(LEATHER, box(7, 15, 18, 18), 1),
    solid(GOLD, box(12, 14, 16, 19), 1),
  ],
  ring: [
    solid(GOLD, rim(circle(16, 20, 8), 4)),
    solid(GOLD, box(11, 9, 21, 14, 1.5), 1),
    solid(RED, polygon(12, 2, 20, 2, 23, 6, 16, 13, 9, 6)),
    shine(box(12, 4, 15, 5)),
  ],
  amulet: [
    solid(GOLD, rim(oval(16, 9.5, 9.5, 7.2), 1.8), 1),
    solid(GOLD, grown(polygon(16, 14, 22.5, 22, 16, 29.5, 9.5, 22), 1.6)),
    jewel(0x28c8b0, 16, 22, 3.8),
  ],
  crown: [
    solid(RED, oval(16, 18, 10, 8), 4),
    solid(GOLD, polygon(3, 9, 10.5, 18, 16, 6, 21.5, 18, 29, 9, 26, 26, 6, 26)),
    inlay(GOLD, union(mirrored(circle(3.6, 9, 2.3)), circle(16, 6, 2.4))),
    solid(WHITE, box(5, 24, 27, 28, 1.5), 1),
    jewel(BLUE, 16, 18.5, 2.4),
  ],
  key: key(GOLD),
  'silver-key': key(STEEL),
  ruby: [
    gem(RED, polygon(9, 5, 23, 5, 30, 13, 16, 29, 2, 13), polygon(12.5, 5, 19.5, 5, 22, 13, 10, 13), [
      [1.5, 9, 5, 12.5, 5, 10, 13, 2, 13],
      [0.4, 2, 13, 10, 13, 16, 29],
      [-0.5, 10, 13, 22, 13, 16, 29],
      [-1.8, 22, 13, 30, 13, 16, 29],
    ]),
    sparkle(10, 8),
  ],
  sapphire: [
    gem(
      BLUE,
      polygon(16, 1, 27, 10, 27, 22, 16, 31, 5, 22, 5, 10),
      polygon(16, 8, 22, 13, 22, 19, 16, 24, 10, 19, 10, 13),
      [
        [1.7, 16, 1, 16, 16, 5, 10],
        [0.2, 5, 10, 16, 16, 5, 22],
        [-0.7, 5, 22, 16, 16, 16, 31],
        [-2, 27, 22, 16, 16, 16, 31],
        [-1, 27, 10, 16, 16, 27, 22],
      ],
    ),
    sparkle(12, 11),
  ],
  emerald: [
    gem(0x28b868, polygon(11, 3, 21, 3, 26, 8, 26, 24, 21, 29, 11, 29, 6, 24, 6, 8), box(11, 9, 21, 23, 1), [
      [1.6, 4, 2, 28, 2, 16, 14],
      [0.1, 4, 2, 16, 14, 16, 18, 4, 30],
      [-1, 28, 2, 16, 14, 16, 18, 28, 30],
      [-2, 4, 30, 16, 18, 28, 30],
    ]),
    sparkle(12, 10),
  ],
  orb: [
    solid(GOLD, grown(polygon(11, 23, 21, 23, 24, 29, 8, 29), 1)),
    solid(PURPLE, circle(16, 14, 11.4), 9),
    mark(PINK, without(circle(17, 15, 7), circle(15, 13, 7.4)), 0.5),
    shine(circle(11, 9, 2)),
  ],
  coin: [
    solid(GOLD, circle(16, 16, 12.4)),
    mark(GOLD, rim(circle(16, 16, 8.6), 1.1), -1.3),
    solid(GOLD, polygon(16, 9.5, 20.5, 16, 16, 22.5, 11.5, 16), 3),
    shine(line(1.2, 6, 13, 8, 9)),
  ],
  purse: [
    solid(WOOD, grown(polygon(10, 3.5, 16, 5, 22, 3.5, 18, 11, 14, 11), 1)),
    solid(WOOD, union(oval(16, 21.5, 12, 8.6), oval(16, 17, 8.5, 7.5)), 6),
    solid(RED, line(2.2, 12, 10, 20, 10, 24, 13), 1),
    solid(GOLD, circle(16, 21, 4.2)),
    mark(GOLD, box(15, 19, 17, 23), -1.3),
  ],
  scroll: [
    solid(PAPER, box(7, 6, 25, 26), 1),
    mark(LEATHER, union(box(10, 12, 22, 13), box(10, 15, 22, 16), box(10, 18, 17, 19))),
    solid(WOOD, union(box(2, 5, 30, 7), box(2, 25, 30, 27)), 1),
    solid(PAPER, union(box(5, 3, 27, 9, 1.5), box(5, 23, 27, 29, 1.5))),
    mark(RED, circle(21, 19.5, 2)),
  ],
  book: [
    solid(RED, box(5, 10, 27, 30, 2), 1),
    solid(WHITE, box(8, 22, 26, 28), 1),
    solid(RED, box(5, 2, 27, 24, 2), 1.5),
    mark(RED, box(8, 2, 9, 24), -1.5),
    mark(GOLD, rim(box(12.5, 5.5, 23.5, 20.5), 1)),
    inlay(GOLD, polygon(18, 8.5, 21.5, 13, 18, 17.5, 14.5, 13)),
    inlay(BLUE, box(19, 25, 22, 31), 1),
  ],
  letter: [
    solid(WHITE, box(2, 7, 30, 26, 1), 1),
    mark(WHITE, mirrored(line(1, 3, 25, 12, 16)), -1),
    solid(WHITE, polygon(2, 7, 30, 7, 16, 19), 1),
    solid(RED, circle(16, 18, 3.4)),
  ],
  map: [
    solid(PAPER, polygon(2, 7, 11, 4, 21, 7, 30, 4, 30, 25, 21, 28, 11, 25, 2, 28), 1),
    mark(PAPER, box(11, 0, 21, 32), -0.6),
    stain(0x78b858, union(oval(9, 13, 5, 4), oval(14, 11, 4, 3))),
    stain(0x68b0e0, oval(25, 22, 4, 2.6)),
    mark(LEATHER, union(box(5, 22, 8, 23), box(10, 21, 13, 22), box(15, 19, 17, 20), box(18, 17, 20, 18))),
    mark(RED, union(line(1.6, 21.5, 10.5, 26.5, 15.5), line(1.6, 26.5, 10.5, 21.5, 15.5))),
  ],
  lantern: [
    solid(IRON, rim(circle(16, 6, 4), 1.8), 1),
    solid(ORANGE, box(8, 11, 24, 27, 3), 0.01),
    mark(FLAME, oval(16, 19, 6, 6.6)),
    shine(union(circle(16, 21, 2.4), polygon(16, 14, 18, 20, 14, 20))),
    solid(IRON, union(polygon(12, 7, 20, 7, 26, 12, 6, 12), box(7, 26, 25, 30, 1)), 1),
  ],
  torch: turned(20, [
    solid(WOOD, polygon(13, 17, 19, 17, 17.8, 31, 14.2, 31), 1),
    solid(RED, union(circle(16, 11.5, 6.6), polygon(14, -1, 22, 9, 10, 9), polygon(21, 2.5, 22.5, 11, 17, 9)), 0.01),
    mark(ORANGE, union(circle(16, 12.5, 5), polygon(14.5, 3, 20, 11, 12, 11))),
    mark(FLAME, oval(16, 13.5, 2.8, 4), 0.6),
    solid(IRON, box(11, 17, 21, 20.5, 1), 1),
  ]),
  bomb: [
    solid(PAPER, line(1.8, 20, 10, 22, 6, 26, 5), 1),
    turned(32, [solid(IRON, box(12, 6, 19, 12), 1)]),
    solid(0x50587c, circle(14, 20, 10.4), 8),
    shine(line(2, 8, 18, 10.5, 14.5)),
    inlay(ORANGE, circle(27.5, 4.5, 2.8), 0.01),
    sparkle(27, 4),
  ],
  rope: [
    solid(0xd0a058, line(3, 22, 18, 27, 23, 27, 29), 1),
    ...[20, 16, 12].map((y) => solid(0xd0a058, rim(oval(15, y, 11, 6.5), 3.4), 1.5)),
    solid(RED, box(12, 16, 17, 29, 1), 1),
  ],
  pickaxe: turned(45, [
    shaft(2),
    solid(STEEL, without(oval(16, 13, 15, 10), oval(16, 18, 17.5, 9.8)), 1.5),
    solid(IRON, box(13.4, 2.4, 18.6, 9.5), 1),
  ]),
  shovel: turned(225, [
    shaft(10, 27),
    solid(WOOD, rim(grown(polygon(16, 27.5, 18.5, 31, 13.5, 31), 1.4), 2), 1),
    solid(STEEL, overlap(oval(16, 10, 6.6, 12), above(12))),
    solid(IRON, line(3, 16, 8, 16, 14), 1),
  ]),
  feather: turned(40, [
    solid(
      WHITE,
      without(
        overlap(circle(-3, 12, 25), circle(35, 12, 25)),
        union(line(1.4, 23, 9, 18.5, 13), line(1.4, 9, 15, 13, 18.5)),
      ),
    ),
    stain(0x68b8f0, above(6)),
    inlay(PAPER, line(1.6, 16, 22, 16, 33), 0.01),
    mark(IRON, line(1.1, 16, 4, 16, 27), 0.5),
  ]),
  bone: turned(45, [solid(WHITE, bone(4, 28), 2.5)]),
  jelly: [
    solid(0x48c8a0, blend(2, oval(16, 22, 12.5, 6), circle(16, 17, 8)), 7),
    mark(0x48c8a0, union(circle(21, 18, 2.2), circle(16.5, 22, 1.3)), 1.6),
    shine(line(2, 8.5, 16, 11.5, 11.5)),
  ],
  heart: [solid(RED, heart, 3.5), shine(line(2, 7, 11, 9.5, 8.5))],
  star: [solid(GOLD, grown(polygon(...star), 1), 4), shine(line(1.2, 14.5, 10, 15.5, 7))],
};

for (const [name, layers] of Object.entries(icons))
  writeFileSync(`resources/item-icons/${name}.png`, sheet([[picture(layers)]]));
