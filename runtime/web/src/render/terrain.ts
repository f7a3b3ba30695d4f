import type { Lens, PartStyle } from 'tsumiki/player';
import { type Cells, Flag, MATERIAL_FIELDS, type MaterialInfo, Shading } from '../../../script/src/shared/replies';
import type { Scenery } from '../catalog';
import type { Model } from '../model';
import type { Bytes } from '../wire';
import type { Batch } from './batch';
import { Geometry, Picture, Table } from './resources';

/** As the core's `TerrainVertex`. */
const FLOATS_A_VERTEX = 10;

/** The map that the rules are showing. The model cuts it into chunks, and says how finely each is drawn. */
export class Terrain {
  size = [0, 0];
  /** The two parts of its scenery's tile atlas. */
  atlas?: Picture;
  readonly pictures = new Table();
  private readonly meshes = new Map<number, { revision: number; byVariant: Map<number, (Geometry | null)[]> }>();
  private readonly materials = new Map<string, MaterialInfo>();

  constructor(private readonly model: Model) {}

  reset(width: number, depth: number, scenery?: Scenery): void {
    this.size = [width, depth];
    this.model.calls.resetChunks(width, depth);
    for (const chunk of this.meshes.keys()) this.drop(chunk);
    if (!scenery) return;
    const [facePictures, table, pixels] = scenery.parts;
    this.model.calls.setFacePictures(this.model.lend(facePictures));
    this.atlas?.dispose();
    this.atlas = new Picture(pixels, scenery.width, pixels.length / 4 / scenery.width);
    this.pictures.fill(table);
  }

  paste({ layer, column, row, width, depth }: Cells, cells: Bytes): void {
    this.model.calls.pasteCells(layer, column, row, width, depth, this.model.lend(cells));
  }

  /** Those that go before everything else, and those that go after. */
  batches(lens: Lens, pixelsHigh: number, lamps: Lens[], isTopCamera: boolean): [Batch[], Batch[]] {
    const uses = new Int32Array(this.model.copy(this.model.calls.planChunks(lens, pixelsHigh, lamps)).buffer);
    const batches: [Batch[], Batch[]] = [[], []];
    if (uses.length === 0) return batches;
    this.model.calls.partStyles(isTopCamera).forEach((style, part) => {
      const allowed = Flag.InView | (style.isBlended ? 0 : Flag.CastsShadow);
      for (let at = 0; at < uses.length; at += 5) {
        const [chunk, variant, revision, flags, shading] = uses.subarray(at);
        const geometry = this.meshOf(chunk, variant, revision)[part];
        if (geometry)
          batches[Number(style.coversAll)].push({
            geometry,
            material: this.materialFor(style, style.isBlended ? Shading.PaintedTerrain : shading),
            flags: (flags & allowed) | Flag.ReceivesShadow | Flag.HidesBack,
            first: -1,
            count: 1,
          });
      }
    });
    return batches;
  }

  private materialFor(style: PartStyle, shading: Shading): MaterialInfo {
    const key = JSON.stringify([style, shading]);
    const material =
      this.materials.get(key) ??
      ({
        ...Object.fromEntries(MATERIAL_FIELDS.map((name) => [name, 0])),
        shading,
        blend: Number(style.isBlended),
        depthWrite: Number(!style.isBlended),
        depthTest: Number(!style.coversAll),
        depthShift: -Number(style.isDecal),
        fog: 1,
        maps: [] as number[][],
      } as MaterialInfo);
    this.materials.set(key, material);
    return material;
  }

  private meshOf(chunk: number, variant: number, revision: number): (Geometry | null)[] {
    let held = this.meshes.get(chunk);
    if (held?.revision !== revision) {
      this.drop(chunk);
      this.meshes.set(chunk, (held = { revision, byVariant: new Map() }));
    }
    const parts =
      held.byVariant.get(variant) ??
      this.model.calls
        .meshChunk(chunk, variant)
        .map(({ vertices, indices }) =>
          indices.size > 0
            ? new Geometry('triangles', FLOATS_A_VERTEX, [this.model.copy(vertices), this.model.copy(indices)])
            : null,
        );
    held.byVariant.set(variant, parts);
    return parts;
  }

  private drop(chunk: number): void {
    this.meshes.get(chunk)?.byVariant.forEach((parts) => parts.forEach((geometry) => geometry?.dispose()));
    this.meshes.delete(chunk);
  }
}
