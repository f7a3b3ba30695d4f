import * as THREE from 'three';
import { warnOnce } from '../../shared/port';
import { MATERIAL_FIELDS, Shading } from '../../shared/replies';
import { tr } from '../../shared/texts';
import type { Registry, Resource } from './registry';
import { MAP_VALUES, Textures } from './textures';

/** Any of three.js's materials. Each has only some of these members. */
export type AnyMaterial = THREE.Material &
  Partial<
    Pick<THREE.MeshPhongMaterial, 'color' | 'emissive' | 'emissiveIntensity' | 'specular' | 'shininess' | 'fog'> &
      Pick<THREE.MeshStandardMaterial, 'roughness' | 'metalness' | 'normalScale' | 'aoMapIntensity'> &
      Pick<THREE.MeshStandardMaterial, (typeof MAPS)[number]> &
      Pick<THREE.MeshStandardMaterial, 'flatShading' | 'wireframe'> &
      Pick<THREE.PointsMaterial, 'size' | 'sizeAttenuation'>
  >;

/** The window's numbers for these are in `Material.h`. */
const BLENDS = [
  THREE.NoBlending,
  THREE.NormalBlending,
  THREE.AdditiveBlending,
  THREE.SubtractiveBlending,
  THREE.MultiplyBlending,
];
const MAPS = ['map', 'alphaMap', 'emissiveMap', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap'] as const;

const STAND_IN = new THREE.MeshBasicMaterial({ color: 0xff00ff, side: THREE.DoubleSide });
const BLACK = new THREE.Color(0);

function shadingOf(material: THREE.Material): Shading | undefined {
  if (material.userData.isPrelit) return Shading.Sky;
  if (material instanceof THREE.MeshStandardMaterial) return Shading.Standard;
  if (material instanceof THREE.MeshLambertMaterial || material instanceof THREE.MeshToonMaterial)
    return Shading.Lambert;
  if (material instanceof THREE.MeshPhongMaterial) return Shading.Phong;
  const unlit = [THREE.MeshBasicMaterial, THREE.LineBasicMaterial, THREE.PointsMaterial, THREE.SpriteMaterial];
  return unlit.some((type) => material instanceof type) ? Shading.Unlit : undefined;
}

/**
 * All that the window needs of a material, but for colour and opacity. Those go with each instance, so materials that
 * differ in nothing else are one style and draw together.
 */
export interface Style {
  resource: Resource;
  /** Styles are drawn in the order in which their first materials were made, as three.js draws materials. */
  order: number;
}

interface Known {
  frame: number;
  values: number[];
  style?: Style;
}

export class Materials {
  private readonly known = new WeakMap<THREE.Material, Known>();
  private readonly styles = new Map<string, Style>();
  private readonly textures: Textures;
  private readonly values: number[] = [];

  constructor(private readonly registry: Registry) {
    this.textures = new Textures(registry);
  }

  /** `material`, or a visible stand-in for one that cannot be drawn. */
  drawable(material: THREE.Material): AnyMaterial {
    if (this.known.has(material) || shadingOf(material) !== undefined) return material;
    warnOnce(tr('%1 cannot be drawn here, so it is shown in magenta.', material.type));
    return STAND_IN;
  }

  /** Materials change without notice, so each is read again once a frame. */
  styleOf(material: AnyMaterial): Style {
    let known = this.known.get(material);
    if (!known) this.known.set(material, (known = { frame: -1, values: [shadingOf(material) ?? Shading.Unlit] }));
    if (known.style && known.frame === this.registry.frame) return known.style;

    const values = this.describe(material, known.values[0]);
    const old = known.values;
    if (
      !known.style?.resource.isHeld ||
      values.length !== old.length ||
      values.some((value, at) => value !== old[at])
    ) {
      known.values = values.slice();
      known.style = this.styleFor(values, (material as unknown as { id: number }).id);
    }
    known.frame = known.style.resource.lastFrame = this.registry.frame;
    return known.style;
  }

  /** Call after the registry has swept. */
  forgetDropped(): void {
    for (const [key, { resource }] of this.styles) if (!resource.isHeld) this.styles.delete(key);
  }

  private describe(material: AnyMaterial, shading: Shading): number[] {
    const { values } = this;
    const { emissive = BLACK, emissiveIntensity: glow = 1, specular = BLACK, normalScale, blending } = material;
    const isOpaque = blending === THREE.NormalBlending && !material.transparent;
    const blend = isOpaque ? 0 : Math.abs((BLENDS as number[]).indexOf(blending));
    const depthShift = material.polygonOffset
      ? Math.sign(material.polygonOffsetFactor || material.polygonOffsetUnits)
      : 0;
    values.length = 0;
    values.push(
      shading,
      blend,
      +material.depthTest,
      +material.depthWrite,
      depthShift,
      +('backdrop' in material.userData),
      +('sheet' in material.userData),
    );
    values.push(+!!material.flatShading, +material.vertexColors, +!!material.fog, material.alphaTest);
    values.push(emissive.r * glow, emissive.g * glow, emissive.b * glow, specular.r, specular.g, specular.b);
    values.push(material.shininess ?? 0, material.roughness ?? 1, material.metalness ?? 0);
    // The window flips a texture through its UVs, which would turn a normal map's green over too.
    const normalY = (normalScale?.y ?? 1) * (material.normalMap?.flipY ? -1 : 1);
    values.push(normalScale?.x ?? 1, normalY, material.aoMapIntensity ?? 1);
    values.push(material.size ?? 1, +!!material.sizeAttenuation);
    for (let slot = 0; slot < MAPS.length; slot++) {
      const texture = material[MAPS[slot]];
      if (texture && this.textures.describe(texture, values)) values.push(slot);
    }
    return values;
  }

  private styleFor(values: number[], order: number): Style {
    const key = values.join();
    let style = this.styles.get(key);
    if (!style) {
      this.styles.set(key, (style = { resource: this.registry.create(), order }));
      const numbers = values.map((value) => (Number.isFinite(value) ? value : 0));
      const maps: number[][] = [];
      for (let at = MATERIAL_FIELDS.length; at < numbers.length; at += MAP_VALUES + 1)
        maps.push(numbers.slice(at, at + MAP_VALUES + 1));
      const fields = Object.fromEntries(MATERIAL_FIELDS.map((name, at) => [name, numbers[at]]));
      this.registry.send(style.resource, { type: 'material', ...fields, maps });
    }
    return style;
  }
}
