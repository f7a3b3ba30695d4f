import * as THREE from 'three';
import type { Meta } from '../../shared/project';

/** Behind a game that has no map and sets no background. */
const PLAIN = new THREE.Color('#1c2030');
export const DEFAULT_TOP = '#4a90dd';
export const DEFAULT_HORIZON = '#d6ebf8';

function backdropMesh(
  geometry: THREE.BufferGeometry,
  backdrop: string,
): THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial> {
  const material = new THREE.MeshBasicMaterial({
    side: THREE.DoubleSide,
    fog: false,
    depthWrite: false,
    userData: { backdrop },
  });
  return Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, renderOrder: -Infinity });
}

function createSky({ top = DEFAULT_TOP, horizon = DEFAULT_HORIZON }: Meta['sky'] = {}): THREE.Mesh {
  const zenith = new THREE.Color(top);
  const nadir = zenith.clone().lerp(new THREE.Color(horizon), 0.3).multiplyScalar(0.8);
  const sky = backdropMesh(new THREE.SphereGeometry(1, 12, 24), 'sky');
  const { position } = sky.geometry.attributes;
  const colours = Array.from({ length: position.count }, (_, vertex) => {
    const rise = position.getY(vertex);
    return new THREE.Color(horizon).lerp(rise > 0 ? zenith : nadir, Math.abs(rise) ** 0.5).toArray();
  });
  sky.geometry.setAttribute('color', new THREE.Float32BufferAttribute(colours.flat(), 3));
  Object.assign(sky.material, { vertexColors: true, side: THREE.BackSide });
  sky.material.userData.isPrelit = true;
  return sky;
}

/** What lies behind everything: a colour, a picture that fills the view, or the sky over a map. */
export class Backdrop {
  private sky: THREE.Mesh;
  private readonly picture = backdropMesh(new THREE.PlaneGeometry(2, 2), 'picture');

  constructor(sky: Meta['sky']) {
    this.sky = createSky(sky);
  }

  setSky(sky: Meta['sky']): void {
    this.sky = createSky(sky);
  }

  colourOf({ background }: THREE.Scene): number {
    return (background instanceof THREE.Color ? background : PLAIN).getHex();
  }

  meshFor({ background }: THREE.Scene, camera: THREE.Camera, hasSky: boolean): THREE.Mesh | undefined {
    // Any depth inside the view will do, because the window draws a backdrop at the far plane.
    const pointAt = (x: number, y: number): THREE.Vector3 => new THREE.Vector3(x, y, 0.95).unproject(camera);
    const centre = pointAt(0, 0);
    if (background instanceof THREE.Texture) {
      const [across, up] = [pointAt(1, 0).sub(centre), pointAt(0, 1).sub(centre)];
      this.picture.material.map = background;
      this.picture.matrixWorld.makeBasis(across, up, across.clone().cross(up)).setPosition(centre);
      return this.picture;
    }
    if (background || !hasSky) return undefined;
    const eye = camera.getWorldPosition(new THREE.Vector3());
    const radius = eye.distanceTo(pointAt(1, 1));
    this.sky.matrixWorld.makeScale(radius, radius, radius).setPosition(eye);
    return this.sky;
  }
}
