import { Flag } from '../../shared/replies';
import { FloatList, INSTANCE_FLOATS } from './instances';

/** Instances that lie together in the frame's rows and draw the same way. */
export interface Item {
  geometry: number;
  material: number;
  flags: number;
  first: number;
  count: number;
  isTransparent: boolean;
  groupOrder: number;
  renderOrder: number;
  /** Among equals: the material's age for an opaque item, and nearness for a transparent one. */
  rank: number;
}

export function drawAlike(a: Item, b: Item): boolean {
  return a.geometry === b.geometry && a.material === b.material && a.flags === b.flags;
}

/** The order of three.js's renderer, but that opaque items which draw alike are brought together. */
function compare(a: Item, b: Item): number {
  const first = +a.isTransparent - +b.isTransparent || a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder;
  if (first || a.rank !== b.rank) return first || a.rank - b.rank;
  return a.isTransparent ? 0 : a.material - b.material || a.geometry - b.geometry || a.flags - b.flags;
}

/** Puts a frame's items in drawing order, and joins neighbours that draw alike. */
export class Batcher {
  private readonly sorted = new FloatList();

  /** Five numbers a batch: geometry, material, flags, first instance, count. Then the rows that they index. */
  batch(items: Item[], rows: Float32Array): [number[], Float32Array] {
    const runs: Item[] = [];
    this.sorted.length = 0;
    for (const item of items.sort(compare)) {
      const at = this.sorted.extend(item.count * INSTANCE_FLOATS);
      this.sorted.values.set(
        rows.subarray(item.first * INSTANCE_FLOATS, (item.first + item.count) * INSTANCE_FLOATS),
        at,
      );
      const last = runs.at(-1);
      if (last && drawAlike(last, item)) last.count += item.count;
      else runs.push(Object.assign(item, { first: at / INSTANCE_FLOATS }));
    }
    const batches = runs.flatMap(({ geometry, material, flags, first, count }) => {
      const passes = flags & Flag.TwoPasses ? [Flag.HidesFront, Flag.HidesBack] : [0];
      return passes.flatMap((pass) => [geometry, material, (flags & ~Flag.TwoPasses) | pass, first, count]);
    });
    return [batches, this.sorted.contents()];
  }
}
