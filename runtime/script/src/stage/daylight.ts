import * as THREE from 'three';
import type { Field, Meta } from '../shared/messages';

/** The side of the square, in blocks, in which the sun casts shadows. It goes along with the camera. */
const SHADOWED_SIDE = 48;

/** The lights that a scene comes with, as `meta.light` sets them. */
export class Daylight {
  private readonly sky = new THREE.HemisphereLight(undefined, 0x8c8478);
  private readonly sun = new THREE.DirectionalLight();
  readonly lights: THREE.Light[] = [this.sky, this.sun];
  private readonly toSun = new THREE.Vector3();
  private follows = false;

  constructor(light?: Meta['light']) {
    this.set(light);
  }

  /** By default the two give a level face exactly its own colour, and each kind of wall a shade of its own. */
  set({ color = '#ffffff', brightness = 100, direction = 27, height = 53, shadows = false }: Meta['light'] = {}): void {
    const { degToRad } = THREE.MathUtils;
    const { sky, sun } = this;
    const strength = (Math.PI * brightness) / 100;
    this.toSun.setFromSphericalCoords(75, degToRad(90 - height), degToRad(direction));
    sky.color.set(color);
    sky.intensity = 0.45 * strength;
    sun.color.set(color);
    sun.intensity = (0.55 * strength) / Math.sin(degToRad(Math.max(height, 45)));
    sun.position.addVectors(sun.target.position, this.toSun);
    sun.castShadow = this.follows = shadows;
    if (!shadows) return;
    Object.assign(sun.shadow, { normalBias: 0.04, bias: -0.0002 }).mapSize.setScalar(1024);
    const half = SHADOWED_SIDE / 2;
    Object.assign(sun.shadow.camera, { left: -half, right: half, top: half, bottom: -half });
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
