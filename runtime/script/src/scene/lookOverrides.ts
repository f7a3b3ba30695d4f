/** What an appearance does to a model and to a texture before they are drawn. */
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Appearance } from '../shared/project';
import type { Bitmap } from './bitmap';

/** A picture with no longer side than this is taken for pixel art. */
const LONGEST_PIXEL_ART = 128;

/** A copy of an asset's texture, which `visual.js` may be using too. */
export function crisp(texture: THREE.Texture): THREE.Texture {
  const { width, height } = texture.image as Bitmap;
  const copy = texture.clone();
  if (Math.max(width, height) <= LONGEST_PIXEL_ART) copy.magFilter = THREE.NearestFilter;
  return copy;
}

type Surface = THREE.MeshStandardMaterial | THREE.MeshBasicMaterial;

/** A skin takes the place of the model's own textures or, where it has none, of its colours. */
function paint(meshes: THREE.Mesh<THREE.BufferGeometry, Surface>[], skin: THREE.Texture): void {
  Object.assign(skin, { flipY: false, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
  const textured = meshes.filter(({ material }) => material.map);
  for (const mesh of textured.length > 0 ? textured : meshes) {
    const { alphaTest, transparent } = mesh.material;
    mesh.material = mesh.material.clone();
    mesh.material.setValues({ map: skin, color: '#ffffff', alphaTest: alphaTest || (transparent ? 0 : 0.5) });
  }
}

/** A copy of `scene` as `appearance` has it, and the box around what shows of it. */
export function dressed(
  scene: THREE.Object3D,
  { opacity = 1, turn = 0, hide = [] }: Appearance,
  skin: THREE.Texture | null,
): [THREE.Object3D, THREE.Box3] {
  const model = new THREE.Group().add(clone(scene));
  model.rotation.y = THREE.MathUtils.degToRad(turn);
  const meshes: THREE.Mesh<THREE.BufferGeometry, Surface>[] = [];
  const hidden: [part: THREE.Object3D, parent: THREE.Object3D | null][] = [];
  model.traverse((part) => {
    if (part instanceof THREE.Mesh) meshes.push(part);
    if (hide.includes(part.userData.name)) hidden.push([part, part.parent]);
  });
  if (skin) paint(meshes, skin);
  for (const mesh of meshes) {
    mesh.castShadow = mesh.receiveShadow = true;
    if (opacity < 1) mesh.material = Object.assign(mesh.material.clone(), { opacity, transparent: true });
  }
  model.updateMatrixWorld(true);
  // A box takes in what is not visible too.
  for (const [part] of hidden) part.removeFromParent();
  const bounds = new THREE.Box3().setFromObject(model, true);
  for (const [part, parent] of hidden) parent?.add(Object.assign(part, { visible: false }));
  return [model, bounds];
}
