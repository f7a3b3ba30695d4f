import * as THREE from 'three';
import type { Frame, LampInfo, ShadowInfo } from '../../../script/src/shared/replies';

const ATLAS_COLUMNS = 6;
const LONGEST_ATLAS_SIDE = 4096;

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

/** A frame's lights as `light.glsl` takes them. `Lighting.cpp` does the same for the desktop. */
export class Lighting {
  readonly uniforms: Record<string, number[]> = {};
  /** GLSL that adds every lamp to a spot. */
  lamps = '';
  lampsWithShadows = '';
  hasFog = false;
  /** World to clip space, for each tile of the shadow atlas. */
  tiles: number[][] = [];
  atlasSize: [number, number] = [0, 0];
  /** It only grows, because each new count compiles shaders. */
  readonly room = { sun: 0, lamp: 0 };

  update({ ambient, fog, lamps }: Frame): void {
    const { uniforms } = this;
    Object.assign(this, { lamps: '', lampsWithShadows: '', hasFog: fog !== undefined, tiles: [] });
    uniforms.ambient = pack(...[0, 3, 6, 9].map((at) => ambient.slice(at, at + 3)));
    if (fog) uniforms.fog = pack(channelsOf(fog.colour), [fog.near ?? 0, fog.far ?? 0, fog.density ?? 0]);

    const casters = lamps.filter(({ shadow }) => shadow);
    for (const group of ['sun', 'lamp'] as const) {
      const members = lamps.filter(({ kind }) => (kind === 'directional') === (group === 'sun'));
      this.room[group] = Math.max(this.room[group], 2 ** Math.ceil(Math.log2(members.length)));
      for (let index = 0; index < this.room[group]; index++) {
        const lamp: LampInfo | undefined = members[index];
        const { position = [], range = 0, axis = [], decay = 0, colour = [], cone = [-2, -1] } = lamp ?? {};
        uniforms[group + index] = pack([...position, range], [...axis, decay], colour, cone);
        const call = `${group === 'sun' ? 'addSun' : 'addLamp'}(spot, ${group}${index}, `;
        this.lamps += `${call}1.0); `;
        this.lampsWithShadows += `${call}${lamp?.shadow ? this.addShadow(lamp, lamp.shadow, casters.indexOf(lamp)) : '1.0'}); `;
      }
    }

    const grid = [Math.min(this.tiles.length, ATLAS_COLUMNS), Math.ceil(this.tiles.length / ATLAS_COLUMNS)];
    const wanted = Math.max(128, ...casters.map(({ shadow }) => shadow?.size ?? 0));
    const side = Math.floor(Math.min(wanted, 2048, LONGEST_ATLAS_SIDE / grid[0]));
    this.atlasSize = [grid[0] * side, grid[1] * side];
    uniforms.atlas = pack(grid, [side]);
  }

  /** Returns the GLSL for how much of the lamp reaches a spot. */
  private addShadow(lamp: LampInfo, shadow: ShadowInfo, index: number): string {
    const { bias, normalBias, strength, near, far, matrix } = shadow;
    this.uniforms[`shadow${index}`] = pack([bias, normalBias, strength, this.tiles.length], [near, far], lamp.position);
    if (lamp.kind === 'point') {
      for (let face = 0; face < 6; face++) this.tiles.push(cubeFace(lamp, shadow, face));
      return `shadowAround(spot, shadow${index})`;
    }
    this.tiles.push((this.uniforms[`shadowView${index}`] = matrix));
    return `shadowAlong(spot, shadow${index}, shadowView${index})`;
  }
}
