// The figures that several templates have.
import { ball, frame, sheet, spike } from './sheets.mjs';

export const both = (make) => [make(-1), make(1)];
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const around = (degrees, radius) => [
  Math.sin((degrees * Math.PI) / 180) * radius,
  Math.cos((degrees * Math.PI) / 180) * radius,
];

/** `stride` is -1, 0 or 1. */
export function hero(stride) {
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
export const heroSheet = sheet(
  [
    [0, 315],
    [270, 45],
    [90, 225],
    [180, 135],
  ].map((facings) => facings.flatMap((facing) => [-1, 0, 1].map((stride) => frame(hero(stride), 40, 56, { facing })))),
);

/** The `rpgmaker` layout. */
export function slimeSheet(colour) {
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

export const spinning = (figure, side) =>
  sheet([times(6, (step) => frame(figure, side, side, { facing: 30 * step, tilt: 0, floor: side / 2 }))]);
export const coin = [ball(0xffc62e, [0, 0, 0], [9.5, 9.5, 2.4]), ball(0xe0901a, [0, 0, 0], [1.6, 5.5, 2.9])];
export const star = times(5, (point) =>
  spike(0xffe14a, [0, -1, 0], [around(72 * point, 13)[0], around(72 * point, 13)[1] - 1, 0], 5.5),
);

export const tree = [
  spike(0x7a4a2b, [0, 2, 0], [0, 26, 0], 4.5, 3.5),
  ball(0x2f8f4e, [0, 42, 0], [17, 15, 14]),
  both((side) => [ball(0x277a45, [10 * side, 32, 3], 10.5), ball(0xe04a3c, [8 * side, 37 + 5 * side, 13], 1.8)]),
  ball(0x45a85a, [-3, 49, 5], 9),
];
export const gate = [
  ball(0x5b3fd0, [0, 20, 0], [14, 19, 1]),
  ball(0xa58cff, [0, 20, 1], [7, 11, 1]),
  times(13, (stone) => ball(0x9aa0b0, [around(24 * stone - 144, 16)[0], 21 + around(24 * stone - 144, 21)[1], 2], 4.6)),
];
