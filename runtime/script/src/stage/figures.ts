/** What one entity looks like with no `visual.js`: a shape, a sprite or a model, sized to its body. */
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Appearance, Kind } from '../shared/messages';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import type { Assets, Model } from './assets';
import { type Sheet, SheetSprite } from './sprites';

const CROSS_FADE_SECONDS = 0.15;
const SYNONYMS: Partial<Record<string, string[]>> = Object.setPrototypeOf(
  { walk: ['walking', 'run', 'running'] },
  null,
);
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
  animate?(clip: string, dt: number, facing: number): void;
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
  const usual = sizeOf(
    appearance,
    2 * radius,
    body === 'walker' ? (height ?? 1700) : (body === 'rigid' && height) || 2 * radius,
  );
  const geometry = SHAPES[shape](Math.max(usual.y / usual.x, 1) || 1);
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

/** In any letter case, and with or without an exporter's "Armature|" or "Hero_" in front. */
function clipNamed(clips: THREE.AnimationClip[], name: string): THREE.AnimationClip | undefined {
  const plain = name.toLowerCase();
  return (
    clips.find((each) => each.name === name) ??
    [plain, ...(SYNONYMS[plain] ?? [])]
      .map((word) => clips.find((each) => each.name.toLowerCase().split(/[|_]/).at(-1) === word))
      .find(Boolean)
  );
}

function animator(root: THREE.Object3D, clips: THREE.AnimationClip[]): Figure['animate'] {
  const mixer = new THREE.AnimationMixer(root);
  let playing: THREE.AnimationAction | undefined;
  let wanted: string | undefined;
  return (name, dt) => {
    if (name !== wanted) {
      const clip = clipNamed(clips, name);
      const next = clip && mixer.clipAction(clip).reset().play();
      if (playing !== next) playing?.fadeOut(CROSS_FADE_SECONDS);
      if (playing !== next && wanted !== undefined) next?.fadeIn(CROSS_FADE_SECONDS);
      [playing, wanted] = [next, name];
    }
    mixer.update(dt);
  };
}

function modelMaker(appearance: Appearance, model: Model, kind: Kind): () => Figure {
  const isWalker = kind.body === 'walker';
  const { opacity = 1 } = appearance;
  const original = clone(model.scene);
  original.traverse((part) => {
    if (!(part instanceof THREE.Mesh)) return;
    part.castShadow = part.receiveShadow = true;
    if (opacity < 1) part.material = Object.assign(part.material.clone(), { opacity, transparent: true });
  });
  original.updateMatrixWorld(true);
  const bounds = new THREE.Box3().setFromObject(original, true);
  const extent = bounds.getSize(new THREE.Vector3());
  const measure = (isWalker ? extent.y : Math.max(...extent)) || 1;
  return () => {
    const copy = clone(original);
    copy.position.sub(bounds.getCenter(new THREE.Vector3()));
    const object = new THREE.Group().add(copy);
    const fit = (width: number, height: number): number => {
      object.scale.setScalar(sizeOf(appearance, width, isWalker ? height : width).y / measure);
      const rise = (object.scale.y * extent.y - (isWalker ? 0 : height)) / 2;
      return standsOnBase(kind) ? rise : Math.max(rise, 0);
    };
    return {
      object,
      fit,
      animate: animator(copy, model.animations),
      hasClip: (name) => !!clipNamed(model.animations, name),
    };
  };
}

function spriteMaker(appearance: Appearance, sheet: Sheet, kind: Kind): () => Figure {
  const isWalker = kind.body === 'walker';
  const { color = '#ffffff', opacity = 1 } = appearance;
  const material = sheet.material.clone();
  material.setValues({ color, opacity, transparent: material.transparent || opacity < 1 });
  const slimness = isWalker ? 1 : Math.min(sheet.size.y / sheet.size.x, 1);
  return () => {
    const object = Object.assign(new SheetSprite(sheet, material), { standsOnFeet: isWalker });
    const fit = (width: number, height: number): number => {
      object.scale.setScalar(sizeOf(appearance, width, height).y * slimness);
      if (standsOnBase(kind)) return object.scale.y * (1 - (sheet.file.pivot?.y ?? 0.5)) - height / 2;
      return isWalker || sheet.file.pivot ? 0 : Math.max(object.scale.y - height, 0) / 2;
    };
    return {
      object,
      fit,
      animate: (clip, _, facing) => Object.assign(object, { clip, facing }),
      hasClip: (name) => sheet.hasClip(name),
    };
  };
}

/** The figures of one kind share their geometry and material. */
export function figureMaker(appearance: Appearance, kind: Kind, assets: Assets): () => Figure {
  if (appearance.sprite !== undefined) {
    const sheet = assets.sheet(appearance.sprite);
    if (sheet) return spriteMaker(appearance, sheet, kind);
    warnOnce(tr('The sprite %1, its image or its frames are missing.', appearance.sprite));
    return shapeMaker(MISSING, kind);
  }
  if (appearance.model === undefined) {
    const map = appearance.texture === undefined ? null : assets.texture(appearance.texture);
    if (appearance.texture !== undefined && !map)
      warnOnce(tr('There is no image called %1 in assets.', appearance.texture));
    return shapeMaker(appearance, kind, map);
  }
  const model = assets.model(appearance.model);
  if (model) return modelMaker(appearance, model, kind);
  warnOnce(tr('There is no model called %1 in assets.', appearance.model));
  return shapeMaker(MISSING, kind);
}
