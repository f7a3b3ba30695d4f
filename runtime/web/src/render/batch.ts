import type { MaterialInfo } from '../../../script/src/shared/replies';
import type { Geometry, Picture, Table } from './resources';

/** What the batches of one map's terrain share. */
export interface Ground {
  /** The two parts of its scenery's tile atlas. */
  atlas?: { pixels: Picture; pictures: Table };
  /** Of its middle, and the x and z of its first corner, in places of the present map. */
  shift: number[];
  corner: number[];
}

/** What one call draws. */
export interface Batch {
  geometry: Geometry;
  material: MaterialInfo;
  flags: number;
  /** Its place in the frame's instances, or -1 for terrain. */
  first: number;
  count: number;
  ground?: Ground;
}
