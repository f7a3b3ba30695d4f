import type { BatchFeatures, Calls, MapUse, SceneFeatures, Shading as ShadingName } from 'tsumiki/player';
import { Flag, type MaterialInfo, Shading } from '../../../script/src/shared/replies';
import type { Batch } from './batch';
import { IS_SRGB, MAP_NAMES, SLOT } from './shaders';

function featuresOf({ material, geometry, flags }: Batch): BatchFeatures {
  const useOf = (slot: number): MapUse => {
    const map = material.maps.find((each) => each[SLOT] === slot);
    return !map ? 'None' : map[IS_SRGB] ? 'Srgb' : 'Linear';
  };
  return {
    shading: Shading[material.shading] as keyof typeof Shading satisfies ShadingName,
    roughness: material.roughness,
    metalness: material.metalness,
    maps: MAP_NAMES.map((_, slot) => useOf(slot)),
    testsAlpha: material.alphaTest > 0,
    isFlat: Boolean(material.flat || flags & Flag.HasNoNormals),
    isSheet: Boolean(material.isSheet),
    hasVertexColours: Boolean(material.vertexColours),
    takesFog: Boolean(material.fog),
    deforms: Boolean(flags & Flag.Deforms && geometry.deformations),
    drawsPoints: geometry.primitive === 'points',
    isFaceted: geometry.isFaceted,
    hidesBack: Boolean(flags & Flag.HidesBack),
    receivesShadow: Boolean(flags & Flag.ReceivesShadow),
    isBlended: material.blend !== 0,
  };
}

/** The `#define` lines that the model chooses for the batches of one pass. It is asked once for each sort of batch. */
export class Variants {
  private known = new WeakMap<MaterialInfo, Map<string, string>>();

  constructor(
    private readonly model: Calls,
    private scene: SceneFeatures,
  ) {}

  setScene(scene: SceneFeatures): void {
    if (JSON.stringify(scene) !== JSON.stringify(this.scene)) this.known = new WeakMap();
    this.scene = scene;
  }

  definesFor(batch: Batch): string {
    const { material, geometry, flags } = batch;
    const sort = `${flags} ${geometry.primitive} ${geometry.isFaceted} ${geometry.deformations !== undefined}`;
    const bySort = this.known.get(material) ?? new Map<string, string>();
    const defines = bySort.get(sort) ?? this.model.defines(featuresOf(batch), this.scene);
    this.known.set(material, bySort.set(sort, defines));
    return defines;
  }
}
