import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';
import type { Registry, Resource } from './registry';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** How a run of vertices is joined up. */
export type Joining = 'triangles' | 'wireframe' | 'segments' | 'strip' | 'loop' | 'points';

/** A vertex as the window takes it: each attribute's name, its size and what stands in for a missing value. */
const LAYOUT = [
  ['position', 3, 0],
  ['normal', 3, 0],
  ['uv', 2, 0],
  ['uv1', 2, 0],
  ['color', 4, 1],
] as const;
const VERTEX_FLOATS = 14;

/** One group of a geometry, joined one way. */
interface Part {
  resource: Resource;
  revision: number;
  start: number;
  end: number;
}

interface Known {
  frame: number;
  revision: number;
  /** Every attribute and its version, as last seen. */
  seen: unknown[];
  parts: Map<string, Part>;
}

function morphsOf({ morphAttributes }: BufferGeometry): [Attribute[], Attribute[]] {
  return [morphAttributes.position ?? [], morphAttributes.normal ?? []];
}

function stateOf(geometry: BufferGeometry): unknown[] {
  const state: unknown[] = [];
  const add = (attribute: Attribute | null): unknown =>
    attribute && state.push(attribute, 'version' in attribute ? attribute.version : attribute.data.version);
  add(geometry.index);
  for (const name in geometry.attributes) add(geometry.attributes[name]);
  for (const targets of morphsOf(geometry)) targets.forEach(add);
  return state;
}

function indicesOf({ index }: BufferGeometry, joining: Joining, start: number, end: number): Uint32Array {
  const count = end - start;
  const collect = (length: number, place: (at: number) => number): Uint32Array => {
    const indices = new Uint32Array(length);
    for (let at = 0; at < length; at++) indices[at] = index ? index.array[start + place(at)] : start + place(at);
    return indices;
  };
  switch (joining) {
    case 'triangles':
      return collect(count - (count % 3), (at) => at);
    case 'segments':
      return collect(count - (count % 2), (at) => at);
    case 'points':
      return collect(count, (at) => at);
    case 'strip':
      return collect(2 * (count - 1), (at) => (at + 1) >> 1);
    case 'loop':
      return collect(2 * count, (at) => ((at + 1) >> 1) % count);
    case 'wireframe':
      return collect(2 * (count - (count % 3)), (at) => 3 * Math.floor(at / 6) + ((((at % 6) + 1) >> 1) % 3));
  }
}

/** Writes `size` values of `count` vertices from `first` on, `stride` apart from `offset` on. */
function spread(
  source: Attribute,
  size: number,
  first: number,
  into: Float32Array,
  offset: number,
  stride: number,
): void {
  const count = Math.min(into.length / stride, source.count - first);
  const components = Math.min(size, source.itemSize);
  for (let vertex = 0; vertex < count; vertex++) {
    for (let part = 0; part < components; part++)
      into[offset + vertex * stride + part] = source.getComponent(first + vertex, part);
  }
}

function verticesOf(geometry: BufferGeometry, first: number, count: number): Float32Array {
  const vertices = new Float32Array(count * VERTEX_FLOATS);
  let offset = 0;
  for (const [name, size, filler] of LAYOUT) {
    for (let at = offset; filler !== 0 && at < vertices.length; at += VERTEX_FLOATS)
      vertices.fill(filler, at, at + size);
    if (geometry.attributes[name]) spread(geometry.attributes[name], size, first, vertices, offset, VERTEX_FLOATS);
    offset += size;
  }
  return vertices;
}

/** For each vertex, in groups of four floats: joints, weights, then each morph target's change of place and normal. */
function deformationsOf(geometry: BufferGeometry, first: number, vertices: Float32Array): Float32Array {
  const { skinIndex, skinWeight } = geometry.attributes;
  const morphs = morphsOf(geometry);
  if (!skinIndex && morphs[0].length === 0) return new Float32Array();
  const stride = 8 + 8 * morphs[0].length;
  const count = vertices.length / VERTEX_FLOATS;
  const table = new Float32Array(count * stride);
  if (skinIndex && skinWeight)
    [skinIndex, skinWeight].forEach((source, at) => spread(source, 4, first, table, 4 * at, stride));
  morphs.forEach((targets, which) => {
    targets.slice(0, morphs[0].length).forEach((target, index) => {
      const offset = 8 + 8 * index + 4 * which;
      spread(target, 3, first, table, offset, stride);
      for (let vertex = 0; !geometry.morphTargetsRelative && vertex < count; vertex++) {
        for (let axis = 0; axis < 3; axis++)
          table[offset + vertex * stride + axis] -= vertices[vertex * VERTEX_FLOATS + 3 * which + axis];
      }
    });
  });
  return table;
}

/** Sends geometry to the window: once, and again only when it changes. */
export class Geometries {
  private readonly known = new WeakMap<BufferGeometry, Known>();

  constructor(private readonly registry: Registry) {}

  /** The id of one group, or of the whole for -1, within the draw range. 0 when that leaves nothing to draw. */
  idOf(geometry: BufferGeometry, joining: Joining, groupIndex: number): number {
    const { position } = geometry.attributes;
    const { drawRange, index } = geometry;
    const group = geometry.groups[groupIndex] ?? drawRange;
    const start = Math.floor(Math.max(drawRange.start, group.start, 0));
    const end = Math.floor(
      Math.min(drawRange.start + drawRange.count, group.start + group.count, (index ?? position)?.count),
    );
    if (!position || !(end > start)) return 0;

    const known = this.refresh(geometry);
    const key = groupIndex < 0 ? joining : joining + groupIndex;
    const part = known.parts.get(key) ?? { resource: this.registry.create(), revision: 0, start, end };
    if (!part.resource.isHeld || part.revision !== known.revision || part.start !== start || part.end !== end) {
      known.parts.set(key, Object.assign(part, { revision: known.revision, start, end }));
      this.send(geometry, joining, part);
    }
    part.resource.lastFrame = this.registry.frame;
    return part.resource.id;
  }

  private refresh(geometry: BufferGeometry): Known {
    let known = this.known.get(geometry);
    if (!known) this.known.set(geometry, (known = { frame: -1, revision: 0, seen: [], parts: new Map() }));
    if (known.frame !== this.registry.frame) {
      const { seen } = known;
      const state = stateOf(geometry);
      if (state.length !== seen.length || state.some((value, at) => value !== seen[at])) known.revision++;
      known.seen = state;
      known.frame = this.registry.frame;
    }
    return known;
  }

  /** Only the vertices that the part uses go along. */
  private send(geometry: BufferGeometry, joining: Joining, { resource, start, end }: Part): void {
    const indices = indicesOf(geometry, joining, start, end);
    const limit = geometry.attributes.position.count - 1;
    let [first, last] = [limit, 0];
    for (const index of indices) {
      first = Math.min(first, index);
      last = Math.max(last, Math.min(index, limit));
    }
    const rebased = indices.map((index) => Math.min(index, limit) - first);
    const vertices = verticesOf(geometry, first, Math.max(last - first + 1, 0));
    const primitive = joining === 'triangles' || joining === 'points' ? joining : 'lines';
    this.registry.send(
      resource,
      { type: 'geometry', primitive },
      vertices,
      rebased,
      deformationsOf(geometry, first, vertices),
    );
  }
}
