// Draws flat shapes as shaded pixel art. A shape gives the distance from a point to its edge, below 0 inside it.

const SIDE = 32;
const MIDDLE = SIDE / 2;
const INK = [38, 28, 48];

export const circle = (cx, cy, radius) => (x, y) => Math.hypot(x - cx, y - cy) - radius;
export const oval = (cx, cy, rx, ry) => (x, y) => (Math.hypot((x - cx) / rx, (y - cy) / ry) - 1) * Math.min(rx, ry);

export function box(left, top, right, bottom, round = 0) {
  return (x, y) => {
    const [dx, dy] = [Math.max(left - x, x - right) + round, Math.max(top - y, y - bottom) + round];
    return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - round;
  };
}

const pairs = (numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));

function distanceToSegment([ax, ay], [bx, by], x, y) {
  const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const along = Math.min(Math.max(share, 0), 1);
  return Math.hypot(x - ax - (bx - ax) * along, y - ay - (by - ay) * along);
}

/** A line of that width through x, y, x, y… */
export function line(width, ...numbers) {
  const points = pairs(numbers);
  return (x, y) => Math.min(...points.slice(1).map((end, at) => distanceToSegment(points[at], end, x, y))) - width / 2;
}

export function polygon(...numbers) {
  const corners = pairs(numbers);
  const edge = line(0, ...numbers, ...corners[0]);
  return (x, y) => {
    const crossed = corners.filter(([ax, ay], at) => {
      const [bx, by] = corners.at(at - 1);
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
    });
    return edge(x, y) * (crossed.length % 2 ? -1 : 1);
  };
}

export function union(...shapes) {
  return (x, y) => Math.min(...shapes.map((shape) => shape(x, y)));
}
/** A union with no crease, where they come within `reach` of each other. */
export function blend(reach, ...shapes) {
  return (x, y) => -reach * Math.log(shapes.reduce((sum, shape) => sum + Math.exp(-shape(x, y) / reach), 0));
}
export const overlap = (a, b) => (x, y) => Math.max(a(x, y), b(x, y));
export const without = (a, b) => (x, y) => Math.max(a(x, y), -b(x, y));
export const grown = (shape, by) => (x, y) => shape(x, y) - by;
export const rim = (shape, width) => (x, y) => Math.abs(shape(x, y)) - width / 2;
/** With its reflection in the upright middle line. */
export const mirrored = (shape) => union(shape, (x, y) => shape(SIDE - x, y));
export const below = (top) => (_, y) => top - y;
export const above = (bottom) => (_, y) => y - bottom;

/** A shape that is lit as if its edge were rounded off over `bevel` pixels, with a dark line where it covers others. */
export const solid = (colour, shape, bevel = 2) => ({ colour, shape, bevel, hasEdge: true });
/** The same, with no such line. */
export const inlay = (colour, shape, bevel = 2) => ({ colour, shape, bevel });
/** Colour on what is there, which keeps its light and shade. */
export const stain = (colour, shape) => ({ colour, shape, onlyCovers: true });
/** One shade of a colour, from -2 to 2, on what is there. */
export const mark = (colour, shape, shade = 0) => ({ colour, shape, shade, onlyCovers: true });

/** Clockwise, about the middle. */
export function turned(degrees, layers) {
  const [sine, cosine] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return layers.flat().map((layer) => ({
    ...layer,
    shape: (x, y) =>
      layer.shape(
        MIDDLE + (x - MIDDLE) * cosine + (y - MIDDLE) * sine,
        MIDDLE - (x - MIDDLE) * sine + (y - MIDDLE) * cosine,
      ),
  }));
}

/** From -2 to 2. The light comes from the top left. */
function shadeAt({ shape, bevel }, x, y) {
  const slope = [shape(x + 0.5, y) - shape(x - 0.5, y), shape(x, y + 0.5) - shape(x, y - 0.5)];
  const steepness = Math.min(Math.max(1 + (shape(x, y) + 0.5) / bevel, 0), 1) / (Math.hypot(...slope) || 1);
  const light = -(slope[0] * 0.62 + slope[1] * 0.78) * steepness;
  return light > 0.3 ? 1 : light > -0.25 ? 0 : light > -0.8 || bevel < 3 ? -1 : -2;
}

const mixed = (from, to, share) => from.map((part, at) => Math.round(part + (to[at] - part) * share));

/** Shadows lean to purple, and lights to cream. */
function rgbOf({ colour, shade }) {
  const rgb = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  return shade < 0 ? mixed(rgb, [58, 26, 66], -0.22 * shade) : mixed(rgb, [255, 252, 228], 0.36 * shade);
}

/** Rows of colours, as `sheet` takes a frame. Later layers lie over earlier ones. */
export function picture(layers) {
  const grid = (at) => Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => at(x, y)));
  const beside = (rows, x, y) => rows[y][x - 1] || rows[y][x + 1] || rows[y - 1]?.[x] || rows[y + 1]?.[x];
  let pixels = grid(() => null);
  for (const layer of layers.flat()) {
    // The outermost pixels are kept for the outline.
    const inside = grid((x, y) => x % (SIDE - 1) > 0 && y % (SIDE - 1) > 0 && layer.shape(x + 0.5, y + 0.5) < 0);
    const before = pixels;
    pixels = grid((x, y) => {
      const under = before[y][x];
      if (!inside[y][x]) return under && layer.hasEdge && beside(inside, x, y) ? { ...under, shade: -3 } : under;
      if (layer.onlyCovers) return under && { colour: layer.colour, shade: layer.shade ?? under.shade };
      return { colour: layer.colour, shade: shadeAt(layer, x + 0.5, y + 0.5) };
    });
  }
  return grid((x, y) => {
    const neighbour = beside(pixels, x, y);
    return pixels[y][x] ? rgbOf(pixels[y][x]) : neighbour && mixed(rgbOf({ ...neighbour, shade: -2 }), INK, 0.78);
  });
}
