import * as THREE from 'three';
import type { AnyMaterial } from './materials';

/** How an object and all in it are drawn for one frame, whatever their materials are. */
export interface Treatment {
  flashes?: boolean;
  /** Where something hides it, its outline is filled in. */
  showsThrough?: boolean;
  /** Under 1, it is seen through. Its shadow stays whole. */
  opacity?: number;
}

/** Makes materials of one flat colour that have another's cut-outs. */
function tinting(look: THREE.MeshLambertMaterialParameters): (material: AnyMaterial) => THREE.Material {
  const known = new WeakMap<THREE.Material, THREE.Material>();
  return (material) => {
    const { map = null, alphaTest, transparent, side, userData } = material;
    const hasHoles = alphaTest > 0 || transparent;
    const holes = hasHoles ? { map, alphaTest: Math.max(alphaTest, 0.5) } : {};
    const tinted =
      known.get(material) ?? new THREE.MeshLambertMaterial({ color: 0, side, userData, ...holes, ...look });
    known.set(material, tinted);
    return tinted;
  };
}

export const flashOf = tinting({ emissive: '#ffffff' });
/** It is drawn over all that is opaque, and the figure itself is then drawn over it wherever that is in sight. */
export const silhouetteOf = tinting({ emissive: '#39477a', depthTest: false, depthWrite: false, fog: false });

const faded = new WeakMap<THREE.Material, THREE.Material>();

/** The same, but blended. Its instances say how much. */
export function fadedOf(material: AnyMaterial): THREE.Material {
  const blended = { transparent: true, depthWrite: false, alphaTest: material.alphaTest / 10 };
  if (!faded.has(material)) faded.set(material, Object.assign(material.clone(), blended));
  return faded.get(material) ?? material;
}
