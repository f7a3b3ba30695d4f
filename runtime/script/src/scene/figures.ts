/** What one entity looks like with no `visual.js`: a shape, a sprite or a model, sized to its body. */
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Appearance, Kind } from '../shared/project';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { Animator, type Motion, Repertoire } from './animator';
import type { Assets, Model } from './assets';
import { crisp, dressed } from './lookOverrides';
import { type Sheet, SheetSprite } from './sprites';

const MISSING: Appearance = { shape: 'box', color: '#ff00ff' };

/** Each fills a cube of side 1 around the origin, but for the capsule, whose caps must stay round. */
const SHAPES = {
  box: () => new THREE.BoxGeometry(),
  cube: () => new THREE.BoxGeometry(),
  sphere: () => new THREE.SphereGeometry(0.5, 20, 12),
  cylinder: () => new THREE.CylinderGeometry(0.5, 0.5, 1, 20),
  cone: () => new THREE.ConeGeometry(0.5, 1, 20),
  plane: () => new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
  capsule: (slimness: number) => new THREE.CapsuleGeometry(0.5, slimness - 1, 6, 20).scale(1, 1 / slimness, 1),
};

export interface Figure {
  readonly object: THREE.Object3D;
  /** It has no height, and so lies where its body would stand. */
  readonly isFlat?: boolean;
  /** Sizes it for a body of these extents, in blocks. Returns how far to lift it to stand where the body does. */
  fit(width: number, height: number): number;
  move?(motion: Motion): void;
  /** With no `clip`, it plays what suits its motion. */
  animate?(clip: string | undefined, dt: number, facing: number): void;
  hasClip?(clip: string): boolean;
}

/** Any other that is no walker is drawn around its middle, and raised only if it would sink in. */
const standsOnBase = ({ solid, body }: Kind): boolean => Boolean(solid) && body !== 'walker' && body !== 'rigid';

/** `SolidForms.cpp` sizes what is solid in the same way. */
function sizeOf({ size }: Appearance, width: number, height: number): THREE.Vector3 {
  if (Array.isArray(size)) return new THREE.Vector3(...size).divideScalar(1000);
  if (size === undefined) return new THREE.Vector3(width, height, width);
  const girth = height > 0 ? width / height : 1;
  return new THREE.Vector3(girth, 1, girth).multiplyScalar(size / 1000);
}

/** A solid one fills its box, unless it has a size of its own. */
function shapeMaker(given: Appearance, kind: Kind, map: THREE.Texture | null = null): () => Figure {
  const { body, radius = 300, height } = kind;
  const appearance = kind.solid && kind.box && body !== 'walker' ? { size: kind.box, ...given } : given;
  const { shape = 'box', color = '#ffffff', opacity = 1 } = appearance;
  const defaultValue = sizeOf(
    appearance,
    2 * radius,
    body === 'walker' ? (height ?? 1700) : (body === 'rigid' && height) || 2 * radius,
  );
  const geometry = SHAPES[shape](Math.max(defaultValue.y / defaultValue.x, 1) || 1);
  const material = new THREE.MeshLambertMaterial({
    color,
    opacity,
    transparent: opacity < 1,
    map,
    alphaTest: map ? 0.02 : 0,
  });
  return () => {
    const object = new THREE.Mesh(geometry, material);
    object.castShadow = object.receiveShadow = true;
    const fit = (width: number, tall: number): number => {
      object.scale.copy(sizeOf(appearance, width, tall));
      if (standsOnBase(kind)) return (shape === 'plane' ? 0.02 : object.scale.y / 2) - tall / 2;
      return body === 'walker' && shape !== 'plane' ? object.scale.y / 2 : 0;
    };
    return { object, fit, isFlat: shape === 'plane' };
  };
}

function modelMaker(appearance: Appearance, model: Model, kind: Kind, skin: THREE.Texture | null): () => Figure {
  const isWalker = kind.body === 'walker';
  const [original, bounds] = dressed(model.scene, appearance, skin);
  const extent = bounds.getSize(new THREE.Vector3());
  const measure = (isWalker ? extent.y : Math.max(...extent)) || 1;
  const repertoire = new Repertoire(model.animations, appearance.clips ?? {}, original, extent.y || 1);
  return () => {
    const copy = clone(original);
    copy.position.sub(bounds.getCenter(new THREE.Vector3()));
    const object = new THREE.Group().add(copy);
    const fit = (width: number, height: number): number => {
      object.scale.setScalar(sizeOf(appearance, width, isWalker ? height : width).y / measure);
      const rise = (object.scale.y * extent.y - (isWalker ? 0 : height)) / 2;
      return standsOnBase(kind) ? rise : Math.max(rise, 0);
    };
    const animator = new Animator(copy, repertoire);
    return {
      object,
      fit,
      move: (motion) => animator.move(motion, object.scale.y * extent.y),
      animate: (clip, dt) => animator.update(clip, dt),
      hasClip: (name) => repertoire.has(name),
    };
  };
}

function spriteMaker(appearance: Appearance, sheet: Sheet, kind: Kind, isLit: boolean): () => Figure {
  const isWalker = kind.body === 'walker';
  const { color = '#ffffff', opacity = 1 } = appearance;
  const material = isLit ? sheet.litMaterial() : sheet.material.clone();
  material.setValues({ color, opacity, transparent: material.transparent || opacity < 1 });
  const slimness = isWalker ? 1 : Math.min(sheet.size.y / sheet.size.x, 1);
  return () => {
    const object = Object.assign(new SheetSprite(sheet, material), {
      standsOnFeet: isWalker,
      castShadow: isLit,
      receiveShadow: isLit,
    });
    const fit = (width: number, height: number): number => {
      object.scale.setScalar(sizeOf(appearance, width, height).y * slimness);
      if (standsOnBase(kind)) return object.scale.y * (1 - (sheet.file.pivot?.y ?? 0.5)) - height / 2;
      return isWalker || sheet.file.pivot ? 0 : Math.max(object.scale.y - height, 0) / 2;
    };
    let gait = 'idle';
    return {
      object,
      fit,
      move: ({ speed }) => (gait = speed > 0 ? 'walk' : 'idle'),
      animate: (clip, _, facing) => Object.assign(object, { clip: clip ?? gait, facing }),
      hasClip: (name) => sheet.hasClip(name),
    };
  };
}

/** Has figures shine in their own colours, however dark it is. They cast no shadow. */
function glowing(make: () => Figure): () => Figure {
  const shining = new Map<THREE.Material, THREE.Material>();
  const shine = (material: THREE.Material): THREE.Material => {
    if (!(material instanceof THREE.MeshLambertMaterial || material instanceof THREE.MeshStandardMaterial))
      return material;
    const { color, map } = material;
    const own =
      shining.get(material) ??
      Object.assign(material.clone(), { emissive: color, emissiveMap: map, emissiveIntensity: 0.7 });
    shining.set(material, own);
    return own;
  };
  return () => {
    const figure = make();
    figure.object.traverse((part) => {
      if (!(part instanceof THREE.Mesh)) return;
      part.material = Array.isArray(part.material) ? part.material.map(shine) : shine(part.material);
      part.castShadow = false;
    });
    return figure;
  };
}

/** The figures of one kind share their geometry and material. Only in a polished game do sprites take the light. */
export function figureMaker(appearance: Appearance, kind: Kind, assets: Assets, isPolished = false): () => Figure {
  if (appearance.glow) return glowing(figureMaker({ ...appearance, glow: undefined }, kind, assets));
  if (appearance.sprite !== undefined) {
    const sheet = assets.sheet(appearance.sprite);
    if (sheet) return spriteMaker(appearance, sheet, kind, isPolished);
    warnOnce(tr('The sprite %1, its image or its frames are missing.', appearance.sprite));
    return shapeMaker(MISSING, kind);
  }
  const texture = appearance.texture === undefined ? null : assets.texture(appearance.texture);
  if (appearance.texture !== undefined && !texture)
    warnOnce(tr('There is no image called %1 in assets.', appearance.texture));
  const map = texture && crisp(texture);
  if (appearance.model === undefined) return shapeMaker(appearance, kind, map);
  const model = assets.model(appearance.model);
  const clips = { ...assets.file(appearance.model)?.roles, ...appearance.clips };
  if (model) return modelMaker({ ...appearance, clips }, model, kind, map);
  warnOnce(tr('There is no model called %1 in assets.', appearance.model));
  return shapeMaker(MISSING, kind);
}
