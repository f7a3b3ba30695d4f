import type { MaterialInfo } from '../../../script/src/shared/replies';
import type { Geometry } from './resources';

/** What one call draws. */
export interface Batch {
  geometry: Geometry;
  material: MaterialInfo;
  flags: number;
  /** Its place in the frame's instances, or -1 for one that is not moved. */
  first: number;
  count: number;
}
