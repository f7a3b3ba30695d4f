// Draws the shapes of resources/icons/tsumiki.svg as the icon of the programs for Windows. Run it from the top folder.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import { box, polygon } from './shapes.mjs';
import { sheet } from './sheets.mjs';

const VIEW = 24;
const blocks = [
  [0x4ca64c, box(2, 13, 11.5, 22, 1)],
  [0x2f7de1, box(12.5, 13, 22, 22, 1)],
  [0xf0812e, polygon(12, 2, 20, 12, 4, 12)],
];

function png(side) {
  const pixel = (x, y) => {
    const at = [x, y].map((place) => ((place + 0.5) * VIEW) / side);
    const [colour, shape] = blocks.reduce((one, other) => (one[1](...at) < other[1](...at) ? one : other));
    const cover = Math.min(Math.max(0.5 - (shape(...at) * side) / VIEW, 0), 1);
    return [colour >> 16, (colour >> 8) & 255, colour & 255, Math.round(255 * cover)];
  };
  const places = Array.from({ length: side }, (_, place) => place);
  return sheet([[places.map((y) => places.map((x) => pixel(x, y)))]]);
}

const sides = [16, 24, 32, 48, 64, 256];
const pictures = sides.map(png);
const directory = Buffer.alloc(6 + 16 * sides.length);
directory.set([0, 0, 1, 0, sides.length]);
let offset = directory.length;
sides.forEach((side, index) => {
  const entry = directory.subarray(6 + 16 * index);
  entry.set([side % 256, side % 256, 0, 0, 1, 0, 32]);
  entry.writeUInt32LE(pictures[index].length, 8);
  entry.writeUInt32LE(offset, 12);
  offset += pictures[index].length;
});
writeFileSync('resources/desktop/tsumiki.ico', Buffer.concat([directory, ...pictures]));
