import { TextDecoder } from './decoder';
import type { Triple } from './messages';
import { rotated } from './turns';

interface Node {
  mesh?: number;
  children?: number[];
  matrix?: number[];
  translation?: Triple;
  rotation?: [number, number, number, number];
  scale?: Triple;
}

interface Gltf {
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes: Node[];
  meshes: { primitives: { attributes: { POSITION?: number } }[] }[];
  accessors: { bufferView?: number; byteOffset?: number; count: number }[];
  bufferViews: { byteOffset?: number; byteStride?: number }[];
}

function placed(
  point: Triple,
  { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }: Node,
): Triple {
  if (matrix)
    return point.map((_, axis) =>
      point.reduce((sum, part, column) => sum + part * matrix[4 * column + axis], matrix[12 + axis]),
    ) as Triple;
  const [x, y, z, w] = rotation;
  const turned = rotated({ x: point[0] * scale[0], y: point[1] * scale[1], z: point[2] * scale[2] }, { x, y, z, w });
  return [turned.x + translation[0], turned.y + translation[1], turned.z + translation[2]];
}

/** A model's vertices, centred and with a longest side of 1, as its appearance is. The rules have no three.js. */
export function pointsOf(glb: Uint8Array): Float32Array {
  const file = new DataView(glb.buffer, glb.byteOffset, glb.byteLength);
  const jsonEnd = 20 + file.getUint32(12, true);
  const json = JSON.parse(new TextDecoder().decode(glb.subarray(20, jsonEnd))) as Gltf;

  const verticesOf = (accessor?: Gltf['accessors'][number]): Triple[] => {
    if (accessor?.bufferView === undefined) return [];
    const { byteOffset = 0, byteStride = 12 } = json.bufferViews[accessor.bufferView];
    const first = jsonEnd + 8 + byteOffset + (accessor.byteOffset ?? 0);
    return Array.from(
      { length: accessor.count },
      (_, vertex) => [0, 4, 8].map((at) => file.getFloat32(first + vertex * byteStride + at, true)) as Triple,
    );
  };
  const under = (index: number): Triple[] => {
    const node = json.nodes[index];
    const own =
      json.meshes[node.mesh ?? -1]?.primitives.flatMap(({ attributes }) =>
        verticesOf(json.accessors[attributes.POSITION ?? -1]),
      ) ?? [];
    return [...own, ...(node.children ?? []).flatMap(under)].map((point) => placed(point, node));
  };

  const points = (json.scenes?.[json.scene ?? 0]?.nodes ?? []).flatMap(under);
  const extreme = (pick: typeof Math.min, start: number): number[] =>
    [0, 1, 2].map((axis) => points.reduce((best, point) => pick(best, point[axis]), start));
  const [low, high] = [extreme(Math.min, Infinity), extreme(Math.max, -Infinity)];
  const longest = Math.max(...high.map((end, axis) => end - low[axis]));
  return Float32Array.from(
    points.flatMap((point) => point.map((part, axis) => (part - (low[axis] + high[axis]) / 2) / longest)),
  );
}
