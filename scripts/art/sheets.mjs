// Draws figures made of ellipsoids as pixel art, and writes them as PNG sheets.
import { Buffer } from 'node:buffer';
import { crc32, deflateSync } from 'node:zlib';

const OUTLINE = [38, 28, 48];
const LIGHT = [-0.45, 0.7, 0.55];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** An ellipsoid, in pixels: x to the right, y up, and z the way that the figure faces. */
export function ball(colour, centre, radii) {
  const rgb = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  return { rgb, centre, radii: typeof radii === 'number' ? [radii, radii, radii] : radii };
}

/** A row of balls from one point to another, whose radius goes from `thick` to `thin`. */
export function spike(colour, from, to, thick, thin = 0.6) {
  const between = (a, b, step) => a + ((b - a) * step) / 11;
  return Array.from({ length: 12 }, (_, step) =>
    ball(
      colour,
      from.map((part, axis) => between(part, to[axis], step)),
      between(thick, thin, step),
    ),
  );
}

/** The colour of the nearest ball along a ray, in one of three shades. */
function colourAlong(balls, origin, direction, light) {
  let nearest;
  for (const { rgb, centre, radii } of balls) {
    const start = origin.map((part, axis) => (part - centre[axis]) / radii[axis]);
    const step = direction.map((part, axis) => part / radii[axis]);
    const root = Math.sqrt(dot(start, step) ** 2 - dot(step, step) * (dot(start, start) - 1));
    const distance = (-dot(start, step) - root) / dot(step, step);
    if (!(distance < (nearest?.distance ?? Infinity))) continue;
    const normal = start.map((part, axis) => (part + step[axis] * distance) / radii[axis]);
    nearest = { distance, rgb, lit: dot(normal, light) / Math.hypot(...normal) };
  }
  const shade = nearest?.lit > 0.85 ? 1.15 : nearest?.lit > 0.2 ? 1 : 0.78;
  return nearest?.rgb.map((part) => Math.min(Math.round(part * shade), 255));
}

/** Rows of colours. `facing` is 0 toward the viewer and 90 to the right. `floor` is y = 0, in rows from the bottom. */
export function frame(balls, width, height, { facing = 0, tilt = 12, floor = 3 } = {}) {
  const [turn, lean] = [facing, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const toFigure = ([x, up, near]) => {
    const [y, z] = [up * Math.cos(lean) + near * Math.sin(lean), near * Math.cos(lean) - up * Math.sin(lean)];
    return [x * Math.cos(turn) - z * Math.sin(turn), y, x * Math.sin(turn) + z * Math.cos(turn)];
  };
  const flat = balls.flat(Infinity);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      colourAlong(
        flat,
        toFigure([x + 0.5 - width / 2, height - floor - y - 0.5, 200]),
        toFigure([0, 0, -1]),
        toFigure(LIGHT),
      ),
    ),
  );
  const touches = (x, y) => rows[y][x - 1] || rows[y][x + 1] || rows[y - 1]?.[x] || rows[y + 1]?.[x];
  return rows.map((row, y) => row.map((colour, x) => colour ?? (touches(x, y) && OUTLINE)));
}

/** Rows of frames of one size, as a PNG file. */
export function sheet(frames) {
  const lines = frames.flatMap((row) => row[0].map((_, y) => row.flatMap((picture) => picture[y])));
  const pixels = lines.flatMap((line) => [
    0,
    ...line.flatMap((colour) => (colour ? [...colour, 255].slice(0, 4) : [0, 0, 0, 0])),
  ]);
  const word = (value) => Buffer.from([24, 16, 8, 0].map((shift) => (value >>> shift) & 255));
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(lines[0].length), word(lines.length), Buffer.from([8, 6, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(pixels), { level: 9 })),
    chunk('IEND'),
  ]);
}
