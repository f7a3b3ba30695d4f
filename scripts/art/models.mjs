// Builds models out of coloured boxes and drums, in blocks, and writes them as glb files. They face +z.
import { Buffer } from 'node:buffer';

const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** The faces between two rings of corners, and its two ends. The rings go anticlockwise, seen from above. */
function prism(colour, low, high) {
  const sides = low.map((corner, at) => [low.at(at - 1), corner, high[at], high.at(at - 1)]);
  return [...sides, high, [...low].reverse()].map((corners) => ({ colour, corners }));
}

/** `x` and `z` are its middle, and `y` its base. */
export function box(colour, [x, y, z], [width, height, depth]) {
  const ring = (level) =>
    [0, 1, 2, 3].map((at) => [x + (at % 3 ? width : -width) / 2, level, z + (at < 2 ? depth : -depth) / 2]);
  return prism(colour, ring(y), ring(y + height));
}

/** Upright, with ten sides. */
export function drum(colour, [x, y, z], height, radius, topRadius = radius) {
  const ring = (level, reach) =>
    Array.from({ length: 10 }, (_, at) => {
      const angle = (at * Math.PI) / 5;
      return [x + reach * Math.sin(angle), level, z + reach * Math.cos(angle)];
    });
  return prism(colour, ring(y, radius), ring(y + height, topRadius));
}

function boundsOf(points) {
  const each = (pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => Math.fround(point[axis]))));
  return { min: each(Math.min), max: each(Math.max) };
}

export function extentOf(model) {
  const { min, max } = boundsOf(model.flat(Infinity).flatMap(({ corners }) => corners));
  return minus(max, min);
}

export function glb(model) {
  const [points, normals, colours, indices] = [[], [], [], []];
  for (const { colour, corners } of model.flat(Infinity)) {
    const normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    for (let at = 2; at < corners.length; at++) indices.push(points.length, points.length + at - 1, points.length + at);
    for (const corner of corners) {
      points.push(corner);
      normals.push(normal.map((part) => part / Math.hypot(...normal)));
      colours.push([16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** 2.2));
    }
  }
  const arrays = [...[points, normals, colours].map((list) => new Float32Array(list.flat())), new Uint32Array(indices)];
  const bytes = Buffer.concat(arrays.map((array) => Buffer.from(array.buffer)));
  const vectors = { componentType: 5126, type: 'VEC3', count: points.length };
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, COLOR_0: 2 }, indices: 3, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { metallicFactor: 0 } }],
    accessors: [
      { bufferView: 0, ...vectors, ...boundsOf(points) },
      { bufferView: 1, ...vectors },
      { bufferView: 2, ...vectors },
      { bufferView: 3, componentType: 5125, type: 'SCALAR', count: indices.length },
    ],
    bufferViews: arrays.map(({ byteLength }, at) => ({ buffer: 0, byteOffset: at * arrays[0].byteLength, byteLength })),
    buffers: [{ byteLength: bytes.length }],
  });
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const word = (value) => Buffer.from([0, 8, 16, 24].map((shift) => (value >>> shift) & 255));
  const chunks = Buffer.concat([
    word(text.length),
    Buffer.from('JSON'),
    text,
    word(bytes.length),
    Buffer.from('BIN\0'),
    bytes,
  ]);
  return Buffer.concat([Buffer.from('glTF'), word(2), word(12 + chunks.length), chunks]);
}
