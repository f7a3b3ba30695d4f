import type { Lens } from 'tsumiki/player';
import type { Model } from '../model';
import type { Bytes } from '../wire';
import { Geometry, Picture } from './resources';

const LEVELS = 256;
const FLOATS_A_VERTEX = 6;

/** The map that the rules are showing. The model cuts it into chunks, and says how finely each is drawn. */
export class Terrain {
  size = [0, 0];
  /** One pixel for each level. */
  palette?: Picture;
  private readonly meshes = new Map<number, { revision: number; byLevel: Map<number, Geometry> }>();

  constructor(private readonly model: Model) {}

  reset(width: number, depth: number, colours: number[]): void {
    this.size = [width, depth];
    this.model.calls.resetChunks(width, depth);
    for (const chunk of this.meshes.keys()) this.drop(chunk);
    const pixels = new DataView(new ArrayBuffer(4 * LEVELS));
    for (let level = 0; level < LEVELS; level++)
      pixels.setUint32(4 * level, (colours[Math.min(level, colours.length - 1)] << 8) | 0xff);
    this.palette?.dispose();
    this.palette = new Picture(new Uint8Array(pixels.buffer), LEVELS, 1);
  }

  paste(column: number, row: number, width: number, depth: number, heights: Bytes): void {
    this.model.calls.pasteCells(column, row, width, depth, this.model.lend(heights));
  }

  /** Nearest first. */
  chunks(lens: Lens, pixelsHigh: number): { geometry: Geometry; isInView: boolean }[] {
    const uses = new Int32Array(this.model.copy(this.model.calls.planChunks(lens, pixelsHigh)).buffer);
    return Array.from({ length: uses.length / 4 }, (_, index) => {
      const [chunk, level, revision, isInView] = uses.subarray(4 * index);
      return { geometry: this.meshOf(chunk, level, revision), isInView: isInView !== 0 };
    });
  }

  private meshOf(chunk: number, level: number, revision: number): Geometry {
    let held = this.meshes.get(chunk);
    if (held?.revision !== revision) {
      this.drop(chunk);
      this.meshes.set(chunk, (held = { revision, byLevel: new Map() }));
    }
    let geometry = held.byLevel.get(level);
    if (!geometry) {
      const { vertices, indices } = this.model.calls.meshChunk(chunk, level);
      geometry = new Geometry('triangles', FLOATS_A_VERTEX, [this.model.copy(vertices), this.model.copy(indices)]);
      held.byLevel.set(level, geometry);
    }
    return geometry;
  }

  private drop(chunk: number): void {
    this.meshes.get(chunk)?.byLevel.forEach((geometry) => geometry.dispose());
    this.meshes.delete(chunk);
  }
}
