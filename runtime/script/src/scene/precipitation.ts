import * as THREE from 'three';
import type { Tops } from '../shared/messages';
import { scatter } from './scatter';

export type Falling = 'rain' | 'snow';

interface Shower {
  falling: Falling;
  /** From 0 to 1. */
  strength: number;
  seconds: number;
  /** The colour of a white face. */
  light: THREE.Color;
  /** The picture's, in blocks. */
  origin: THREE.Vector3;
}

/** Lengths are blocks, for a camera that is near. */
const DROPS = {
  rain: { colour: '#dce9ff', opacity: 0.5, speed: 15, width: 0.022, length: 0.6, sway: 0 },
  snow: { colour: '#ffffff', opacity: 0.95, speed: 1.4, width: 0.08, length: 0.08, sway: 0.4 },
};
const COUNT = 1400;
/** Of the box that they fall in. It goes along with the view, and what leaves one side comes in at the other. */
const [SIDE, HEIGHT] = [26, 12];
/** How far the wind takes a drop for each block that it falls. */
const SLANT = 0.14;
/** A drop any nearer to the eye would be a smear. */
const NEAREST = 2.8;
/** In blocks: over every layer that a top camera is likely to show. */
const OVER_LAYERS = 60;

const { euclideanModulo } = THREE.MathUtils;
const matrix = new THREE.Matrix4();
const place = new THREE.Vector3();

/** Rain and snow. A drop's place goes only by the time, so every window shows the same. */
export class Precipitation {
  tops?: Tops;
  private readonly material = new THREE.MeshBasicMaterial({
    transparent: true,
    depthWrite: false,
    side: THREE.DoubleSide,
    forceSinglePass: true,
  });
  private readonly mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(), this.material, COUNT);

  constructor(private readonly isTop: boolean) {
    this.mesh.renderOrder = 1000;
  }

  /** `feet` are the player's. */
  under(
    camera: THREE.Camera,
    feet: THREE.Vector3 | undefined,
    { falling, strength, seconds, light, origin }: Shower,
  ): THREE.Object3D {
    const { mesh, isTop } = this;
    const drop = DROPS[falling];
    this.material.color.set(drop.colour).multiply(light);
    this.material.opacity = drop.opacity;
    const focus = middleOfView(camera, feet);
    const scale = scaleFor(camera, focus);
    const side = SIDE * scale;
    const across = new THREE.Vector3(drop.width * scale, 0, 0).applyQuaternion(camera.quaternion);
    const along =
      drop.sway > 0 || isTop
        ? new THREE.Vector3(0, 1, 0).applyQuaternion(camera.quaternion)
        : new THREE.Vector3(0, 1, 0);
    along.setX(along.x - (drop.sway > 0 ? 0 : SLANT)).multiplyScalar(drop.length * scale);
    matrix.makeBasis(across, along, across.clone().cross(along));
    // With the roof cut away, what falls on it would seem to fall into the room.
    const highestTop = feet && this.topAt(feet) > feet.y + 1 ? feet.y + 1 : Infinity;

    mesh.count = 0;
    for (let index = 0; index < COUNT * strength * (isTop ? 0.5 : 1); index++) {
      const fallen = seconds * drop.speed * scale * (0.8 + 0.4 * scatter(index, 0));
      const sway = drop.sway * scale * Math.sin(seconds * 1.3 + index);
      const wrapped = (at: number, middle: number, span: number): number =>
        middle + euclideanModulo(at - middle, span) - span / 2;
      place.set(
        wrapped(side * scatter(index, 1) + SLANT * fallen + sway - origin.x, focus.x, side),
        isTop
          ? OVER_LAYERS
          : wrapped(side * scatter(index, 2) - fallen, focus.y + (HEIGHT / 4) * scale, HEIGHT * scale),
        wrapped(side * scatter(index, 3) + (isTop ? fallen : 0) - origin.z, focus.z, side),
      );
      const top = this.topAt(place);
      if (top < place.y && top < highestTop && place.distanceTo(camera.position) > NEAREST * scale)
        mesh.setMatrixAt(mesh.count++, matrix.setPosition(place));
    }
    return mesh;
  }

  private topAt({ x, z }: THREE.Vector3): number {
    const { tops } = this;
    if (!tops) return -1;
    const [column, row] = [Math.floor(x - tops.x), Math.floor(z - tops.z)];
    return column >= 0 && column < tops.side ? (tops.levels[row * tops.side + column] ?? -1) : -1;
  }
}

/** As far along the line of sight as the player is, or else the middle of the map. */
function middleOfView(camera: THREE.Camera, feet = new THREE.Vector3()): THREE.Vector3 {
  const forward = camera.getWorldDirection(new THREE.Vector3());
  const depth = Math.max(feet.clone().sub(camera.position).dot(forward), SIDE / 4);
  return forward.multiplyScalar(depth).add(camera.position);
}

/** A wider view gets a larger box and larger drops. That goes in steps, since each step moves every drop. */
function scaleFor(camera: THREE.Camera, focus: THREE.Vector3): number {
  const shown =
    camera instanceof THREE.OrthographicCamera
      ? Math.max(camera.right - camera.left, camera.top - camera.bottom)
      : (3.6 * camera.position.distanceTo(focus)) / camera.projectionMatrix.elements[5];
  return 1.5 ** Math.max(Math.ceil(Math.log(shown / SIDE) / Math.log(1.5)), 0);
}
