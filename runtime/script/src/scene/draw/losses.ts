/** All that three.js's renderer would read and the draw list does not. Each gives one warning that names it. */
import * as THREE from 'three';
import { warnOnce } from '../../shared/port';
import { tr } from '../../shared/texts';

/** Properties, each with the value at which it changes nothing. */
type Harmless = Record<string, unknown>;

const { onBeforeRender, onAfterRender, onBeforeShadow, onAfterShadow } = THREE.Object3D.prototype;
const OF_OBJECTS: Harmless = {
  ...{ onBeforeRender, onAfterRender, onBeforeShadow, onAfterShadow },
  ...{ customDepthMaterial: null, customDistanceMaterial: null, morphTexture: null },
};
const OF_SCENES: Harmless = {
  environment: null,
  overrideMaterial: null,
  backgroundBlurriness: 0,
  backgroundIntensity: 1,
};
const OF_MATERIALS: Harmless = {
  ...{ envMap: null, bumpMap: null, displacementMap: null, lightMap: null, specularMap: null, shadowSide: null },
  ...{ colorWrite: true, alphaHash: false, stencilWrite: false, depthFunc: THREE.LessEqualDepth },
  normalMapType: THREE.TangentSpaceNormalMap,
  onBeforeCompile: THREE.Material.prototype.onBeforeCompile,
  onBeforeRender: THREE.Material.prototype.onBeforeRender,
};
const OF_TEXTURES: Harmless = { mapping: THREE.UVMapping, premultiplyAlpha: false };
const OF_SHADOWS: Harmless = { autoUpdate: true, radius: 1 };
const SIMPLIFIED = ['MeshToonMaterial', 'MeshPhysicalMaterial', 'LineDashedMaterial'];

export function warnLeftOut(name: string): void {
  warnOnce(tr('%1 cannot be drawn here, and is left out.', name));
}

function compare(value: object, harmless: Harmless, prefix = ''): void {
  for (const name in harmless) {
    if ((Reflect.get(value, name) ?? harmless[name]) !== harmless[name]) warnLeftOut(prefix + name);
  }
}

function auditTexture(texture: THREE.Texture): void {
  compare(texture, OF_TEXTURES, 'texture.');
  if (texture.channel > 1) warnLeftOut('texture.channel');
  if (texture.mipmaps.length > 0) warnLeftOut('texture.mipmaps');
}

function auditMaterial(material: THREE.Material): void {
  compare(material, OF_MATERIALS);
  if (material.clippingPlanes?.length) warnLeftOut('clippingPlanes');
  if (material.blending === THREE.CustomBlending) warnLeftOut('CustomBlending');
  if (material instanceof THREE.MeshBasicMaterial && material.aoMap) warnLeftOut('MeshBasicMaterial.aoMap');
  if (SIMPLIFIED.includes(material.type)) warnOnce(tr('%1 is drawn as the nearest simpler material.', material.type));
  for (const value of Object.values(material)) if (value instanceof THREE.Texture) auditTexture(value);
}

function auditObject(object: THREE.Object3D, seen: Set<THREE.Material>): void {
  if (object instanceof THREE.BatchedMesh)
    return warnOnce(tr('%1 is drawn with each geometry once, unmoved.', 'BatchedMesh'));
  compare(object, OF_OBJECTS);
  if (object instanceof THREE.SpotLight && object.map) warnLeftOut('SpotLight.map');
  if (object.castShadow && 'shadow' in object) compare(object.shadow as object, OF_SHADOWS, 'shadow.');
  const { geometry, material = [] } = object as Partial<THREE.Mesh>;
  if (geometry instanceof THREE.InstancedBufferGeometry) warnLeftOut('InstancedBufferGeometry');
  if (geometry?.morphAttributes.color) warnLeftOut('morphAttributes.color');
  for (const each of [material].flat()) if (each instanceof THREE.Material) seen.add(each);
}

export function auditScene(scene: THREE.Scene, camera: THREE.Camera): void {
  compare(scene, OF_SCENES, 'scene.');
  if (scene.background instanceof THREE.Texture) auditTexture(scene.background);
  if (camera instanceof THREE.ArrayCamera) warnLeftOut('ArrayCamera');
  const materials = new Set<THREE.Material>();
  scene.traverseVisible((object) => auditObject(object, materials));
  materials.forEach(auditMaterial);
}
