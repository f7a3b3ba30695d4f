import * as THREE from 'three';
import { Flag } from '../../../script/src/shared/replies';
import { pack } from './lighting';
import { Picture } from './resources';
import type { Batch } from './batch';
import type { Scene } from './scene';
import { MAP_NAMES, SLOT, Shaders } from './shaders';

/** By a material's `blend`: the factors of the new colour and of the old. */
const BLENDS = [
  [THREE.OneFactor, THREE.ZeroFactor],
  [THREE.SrcAlphaFactor, THREE.OneMinusSrcAlphaFactor],
  [THREE.SrcAlphaFactor, THREE.OneFactor],
  [THREE.ZeroFactor, THREE.OneMinusSrcColorFactor],
  [THREE.ZeroFactor, THREE.SrcColorFactor],
] as const;
const SMOOTH = [0, 0, 0, 0, 0];
const WHITE = new Picture(new Uint8Array(4).fill(255), 1, 1);

/** A mirror turns every triangle over. As in three.js, the far side casts the shadow, so a lit side gets none. */
function sideOf(flags: number, castsShadow: boolean): THREE.Side {
  if (!(flags & (Flag.HidesFront | Flag.HidesBack))) return THREE.DoubleSide;
  const isTurned = Boolean(flags & Flag.Mirrored) !== castsShadow;
  return Boolean(flags & Flag.HidesBack) === isTurned ? THREE.BackSide : THREE.FrontSide;
}

/** Draws one batch at a time, so the order is the draw list's own. */
export class Painter {
  readonly shaders = new Shaders();
  private readonly objects = {
    triangles: new THREE.Mesh(),
    lines: new THREE.LineSegments(),
    points: new THREE.Points(),
  };
  private readonly unusedCamera = new THREE.Camera();

  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    private readonly scene: Scene,
  ) {}

  draw(batch: Batch, defines: string, castsShadow = false): void {
    const { geometry, material, flags, count } = batch;
    const side = sideOf(flags, castsShadow);
    const blend = castsShadow ? 0 : material.blend;
    const variant = Object.assign(this.shaders.variant(defines), {
      side,
      blending: blend === 0 ? THREE.NoBlending : THREE.CustomBlending,
      blendSrc: BLENDS[blend][0],
      blendDst: BLENDS[blend][1],
      depthWrite: castsShadow || Boolean(material.depthWrite && material.depthTest),
    });
    this.describe(batch, side);
    geometry.buffers.instanceCount = count;
    const object = this.objects[geometry.primitive];
    Object.assign(object, { geometry: geometry.buffers, material: variant, frustumCulled: false });
    this.renderer.render(object, this.unusedCamera);
  }

  /** As `describe` in `Surfaces.cpp`. */
  private describe({ geometry, material: m, flags, first, ground }: Batch, side: THREE.Side): void {
    // For the back side, three.js changes which way is the front.
    const facing = Boolean(flags & Flag.Mirrored) === (side === THREE.BackSide) ? 1 : -1;
    const forcedDepth = m.isBackdrop ? 1 : m.depthTest ? 0 : -1;
    this.shaders.set({
      firstInstance: first,
      deformations: geometry.deformations?.texture ?? null,
      finish: pack(
        [m.emissiveR, m.emissiveG, m.emissiveB, m.alphaTest],
        [m.specularR, m.specularG, m.specularB, m.shininess],
        [m.roughness, m.metalness, m.occlusion],
        [m.normalX, flags & Flag.HasTangents ? -m.normalY : m.normalY],
      ),
      placing: pack(
        [forcedDepth, m.depthShift, facing, geometry.texelsAVertex],
        [m.pointSize, m.pointsShrink, ...(ground?.corner ?? [])],
      ),
    });
    if (ground) {
      const { atlas, shift } = ground;
      this.shaders.set({
        terrainShift: shift,
        colourMap: (atlas?.pixels ?? WHITE).texture(SMOOTH),
        deformations: atlas?.pictures.texture ?? null,
      });
    }
    for (const map of m.maps) {
      const name = MAP_NAMES[map[SLOT]];
      this.shaders.set({
        [`${name}Map`]: (this.scene.pictures.get(map[0]) ?? WHITE).texture(map.slice(1, 6)),
        [`${name}Uv`]: pack([...map.slice(8, 11), map[7]], map.slice(11, 14)),
      });
    }
  }
}
