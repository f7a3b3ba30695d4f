import * as THREE from 'three';
import type { Field, Meta } from '../shared/messages';

/** The side of the square, in blocks, in which the sun casts shadows. It goes along with the camera. */
const SHADOWED_SIDE = 48;

/** The lights that a scene comes with, as `meta.light` sets them. */
export class Daylight {
  readonly lights: THREE.Light[];
  private readonly sun: THREE.DirectionalLight;
  private readonly toSun: THREE.Vector3;
  private readonly follows: boolean;

  /** By default the two give a level face exactly its own colour, and each kind of wall a shade of its own. */
  constructor({
    color = '#ffffff',
    brightness = 100,
    direction = 27,
    height = 53,
    shadows = false,
  }: Meta['light'] = {}) {
    const { degToRad } = THREE.MathUtils;
    const strength = (Math.PI * brightness) / 100;
    this.toSun = new THREE.Vector3().setFromSphericalCoords(75, degToRad(90 - height), degToRad(direction));
    this.sun = new THREE.DirectionalLight(color, (0.55 * strength) / Math.sin(degToRad(Math.max(height, 45))));
    this.sun.position.copy(this.toSun);
    this.sun.castShadow = shadows;
    if (shadows) {
      Object.assign(this.sun.shadow, { normalBias: 0.04, bias: -0.0002 }).mapSize.setScalar(1024);
      Object.assign(this.sun.shadow.camera, {
        left: -SHADOWED_SIDE / 2,
        right: SHADOWED_SIDE / 2,
        top: SHADOWED_SIDE / 2,
        bottom: -SHADOWED_SIDE / 2,
      });
    }
    this.lights = [new THREE.HemisphereLight(color, 0x8c8478, 0.45 * strength), this.sun];
    this.follows = shadows;
  }

  /** Keeps the shadows where `camera` looks. Whole steps keep their edges from crawling all the time. */
  follow(camera: THREE.Camera, field: Field): void {
    if (!this.follows) return;
    const room = new THREE.Vector3(field.width, 0, field.depth)
      .divideScalar(2000)
      .subScalar(SHADOWED_SIDE / 4)
      .max(new THREE.Vector3());
    const ahead = camera
      .getWorldDirection(new THREE.Vector3())
      .multiplyScalar(SHADOWED_SIDE / 4)
      .add(camera.position);
    this.sun.target.position.copy(ahead.clamp(room.clone().negate(), room).divideScalar(4).round().multiplyScalar(4));
    this.sun.target.updateMatrixWorld();
    this.sun.position.addVectors(this.sun.target.position, this.toSun);
  }
}
