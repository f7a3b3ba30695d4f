import type { Lens, PartStyle } from 'tsumiki/player';
import {
  type Cells,
  Flag,
  MATERIAL_FIELDS,
  type MaterialInfo,
  Shading,
  type ShownMap,
} from '../../../script/src/shared/replies';
import type { Scenery } from '../catalog';
import type { Model } from '../model';
import type { Bytes } from '../wire';
import type { Batch, Ground } from './batch';
import { Geometry, Picture, Table } from './resources';

/** As the core's `TerrainVertex`. */
const FLOATS_A_VERTEX = 10;

/** By chunk. */
type Meshes = Map<number, { revision: number; byVariant: Map<number, (Geometry | null)[]> }>;

interface Drawn extends Ground {
  meshes: Meshes;
  scenery?: Scenery;
}

function dropChunk(meshes: Meshes, chunk: number): void {
  meshes.get(chunk)?.byVariant.forEach((parts) => parts.forEach((geometry) => geometry?.dispose()));
  meshes.delete(chunk);
}

/** The maps that the rules are showing. The model cuts them into chunks, and says how finely each is drawn. */
export class Terrain {
  /** That of the present map. */
  size = [0, 0];
  private maps: Drawn[] = [];
  /** The two parts of each scenery's tile atlas. */
  private readonly atlases = new Map<Scenery, Ground['atlas'] & object>();
  private readonly materials = new Map<string, MaterialInfo>();

  constructor(private readonly model: Model) {}

  /** `sceneries` are by the maps' names. */
  show(shown: ShownMap[], sceneries: ReadonlyMap<string, Scenery>): void {
    const { model, maps: before } = this;
    this.size = [shown[0].width, shown[0].depth];
    model.calls.showMaps(shown);
    this.maps = shown.map(({ name, width, depth, was }, map): Drawn => {
      const { meshes = new Map(), scenery = sceneries.get(name) } = before[was] ?? {};
      if (was < 0 && scenery) model.calls.setFacePictures(map, model.lend(scenery.parts[0]));
      const [x, , z] = model.calls.shiftTo(map);
      const atlas = scenery && this.atlasOf(scenery);
      return { meshes, scenery, atlas, shift: [x, 0, z], corner: [x - width / 2, z - depth / 2] };
    });
    for (const { meshes } of before.filter((_, old) => !shown.some(({ was }) => was === old)))
      for (const chunk of meshes.keys()) dropChunk(meshes, chunk);
    for (const [scenery, { pixels, pictures }] of this.atlases) {
      if (this.maps.some((map) => map.scenery === scenery)) continue;
      pixels.dispose();
      pictures.texture?.dispose();
      this.atlases.delete(scenery);
    }
  }

  paste({ map, layer, column, row, width, depth }: Cells, cells: Bytes): void {
    this.model.calls.pasteCells(map, layer, column, row, width, depth, this.model.lend(cells));
  }

  /** Those that go before everything else, and those that go after. */
  batches(lens: Lens, pixelsHigh: number, lamps: Lens[], isTopCamera: boolean): [Batch[], Batch[]] {
    const { model } = this;
    const plans = this.maps.map(
      (_, map) => new Int32Array(model.copy(model.calls.planChunks(map, lens, pixelsHigh, lamps)).buffer),
    );
    const batches: [Batch[], Batch[]] = [[], []];
    if (plans.every(({ length }) => length === 0)) return batches;
    model.calls.partStyles(isTopCamera).forEach((style, part) => {
      const allowed = Flag.InView | (style.isBlended ? 0 : Flag.CastsShadow);
      plans.forEach((uses, map) => {
        for (let at = 0; at < uses.length; at += 5) {
          const [chunk, variant, revision, flags, shading] = uses.subarray(at);
          const geometry = this.meshOf(map, chunk, variant, revision)[part];
          if (geometry)
            batches[Number(style.coversAll)].push({
              geometry,
              material: this.materialFor(style, style.isBlended ? Shading.PaintedTerrain : shading),
              flags: (flags & allowed) | Flag.ReceivesShadow | Flag.HidesBack,
              first: -1,
              count: 1,
              ground: this.maps[map],
            });
        }
      });
    });
    return batches;
  }

  private atlasOf(scenery: Scenery): Ground['atlas'] {
    if (!this.atlases.has(scenery)) {
      const [, table, pixels] = scenery.parts;
      const pictures = new Table();
      pictures.fill(table);
      this.atlases.set(scenery, {
        pixels: new Picture(pixels, scenery.width, pixels.length / 4 / scenery.width),
        pictures,
      });
    }
    return this.atlases.get(scenery);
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

  private meshOf(map: number, chunk: number, variant: number, revision: number): (Geometry | null)[] {
    const { meshes } = this.maps[map];
    let held = meshes.get(chunk);
    if (held?.revision !== revision) {
      dropChunk(meshes, chunk);
      meshes.set(chunk, (held = { revision, byVariant: new Map() }));
    }
    const parts =
      held.byVariant.get(variant) ??
      this.model.calls
        .meshChunk(map, chunk, variant)
        .map(({ vertices, indices }) =>
          indices.size > 0
            ? new Geometry('triangles', FLOATS_A_VERTEX, [this.model.copy(vertices), this.model.copy(indices)])
            : null,
        );
    held.byVariant.set(variant, parts);
    return parts;
  }
}
