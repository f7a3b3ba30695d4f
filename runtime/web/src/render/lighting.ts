import * as THREE from 'three';
import type { Calls, Detail, LampKind, LampPlace, SceneFeatures } from 'tsumiki/player';
import type { Frame, LampInfo, ShadowInfo } from '../../../script/src/shared/replies';

const KINDS: Record<LampInfo['kind'], LampKind> = { directional: 'Directional', point: 'Point', spot: 'Spot' };

/** Up to four vectors as the columns of one matrix, which is how the shaders take their numbers. */
export function pack(...vectors: number[][]): number[] {
  return Array.from({ length: 16 }, (_, at) => vectors[at >> 2]?.[at & 3] ?? 0);
}

export const channelsOf = (colour: number): number[] => [16, 8, 0].map((shift) => ((colour >> shift) & 0xff) / 255);

/** The six views of a point light. `shadowAround` in `light.glsl` finds the same ones. */
function cubeFace({ position }: LampInfo, { near, far }: ShadowInfo, face: number): number[] {
  const axis = (offset: number): THREE.Vector3 => new THREE.Vector3().setComponent(((face >> 1) + offset) % 3, 1);
  const camera = new THREE.PerspectiveCamera(90, 1, near, far);
  camera.position.fromArray(position);
  camera.up = axis(2);
  camera.lookAt(
    axis(0)
      .multiplyScalar(face % 2 === 0 ? 1 : -1)
      .add(camera.position),
  );
  camera.updateMatrixWorld();
  return camera.projectionMatrix.multiply(camera.matrixWorldInverse).elements;
}

/** A frame's lights as `light.glsl` takes them, in the places that the model gives. */
export class Lighting {
  readonly uniforms: Record<string, number[]> = {};
  readonly features: SceneFeatures;
  /** World to clip space, for each tile of the shadow atlas. */
  readonly tiles: number[][] = [];
  readonly atlasSize: [number, number];

  constructor({ ambient, fog, lamps, isPolished }: Frame, detail: Detail, model: Calls) {
    const { uniforms } = this;
    uniforms.ambient = pack(...[0, 3, 6, 9].map((at) => ambient.slice(at, at + 3)));
    if (fog) uniforms.fog = pack(channelsOf(fog.colour), [fog.near ?? 0, fog.far ?? 0, fog.density ?? 0]);

    const needs = lamps.map(({ kind, shadow }) => ({
      kind: KINDS[kind],
      shadowSize: shadow ? shadow.size || 0 : null,
    }));
    const { features, places, atlasColumns, atlasRows, tileSide } = model.arrangeLamps(
      needs,
      fog !== undefined,
      isPolished,
      detail,
    );
    for (const place of places) {
      const lamp = place.lamp === null ? undefined : lamps[place.lamp];
      const { position = [], range = 0, axis = [], decay = 0, colour = [], cone = [-2, -1] } = lamp ?? {};
      uniforms[place.uniform] = pack([...position, range], [...axis, decay], colour, cone);
      if (lamp?.shadow && place.shadow) this.addShadow(lamp, lamp.shadow, place);
    }
    this.features = features;
    this.atlasSize = [atlasColumns * tileSide, atlasRows * tileSide];
    uniforms.atlas = pack([atlasColumns, atlasRows], [tileSide]);
  }

  private addShadow(lamp: LampInfo, shadow: ShadowInfo, place: LampPlace): void {
    const { bias, normalBias, strength, near, far, matrix } = shadow;
    this.uniforms[place.shadow] = pack([bias, normalBias, strength, this.tiles.length], [near, far], lamp.position);
    if (lamp.kind !== 'point') this.tiles.push((this.uniforms[place.shadowView] = matrix));
    else for (let face = 0; face < 6; face++) this.tiles.push(cubeFace(lamp, shadow, face));
  }
}
