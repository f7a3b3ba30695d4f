import * as THREE from 'three';
import type { Field } from '../shared/messages';
import type { Meta } from '../shared/project';

/** The side of the square, in blocks, in which the sun casts shadows. It goes along with the camera. */
const SHADOWED_SIDE = 48;
const NEAR_PLAYER_SIDE = 40;
const [LEAST_FIELD_SIDE, MOST_FIELD_SIDE] = [16, 64];
const SHADOW_TEXELS = 1024;
const BOUNDLESS: Field = { width: Infinity, depth: Infinity, height: Infinity };

/** Where the sun's shadows are cast. All but the first keep to whole texels, so that their edges stand still. */
export type Shadows = 'plain' | 'nearPlayer' | 'overField';

/** The lights that a scene comes with, as `meta.light` sets them. */
export class Daylight {
  private readonly sky = new THREE.HemisphereLight(undefined, 0x8c8478);
  private readonly sun = new THREE.DirectionalLight();
  readonly lights: THREE.Light[] = [this.sky, this.sun];
  readonly toSun = new THREE.Vector3();
  private follows = false;

  constructor(
    light?: Meta['light'],
    private readonly shadows: Shadows = 'plain',
  ) {
    this.set(light);
  }

  /** By default the two give a level face exactly its own colour, and each kind of wall a shade of its own. */
  set({
    color = '#ffffff',
    shade = color,
    brightness = 100,
    direction = 27,
    height = 53,
    shadows = false,
  }: Meta['light'] = {}): void {
    const { degToRad } = THREE.MathUtils;
    const { sky, sun } = this;
    const strength = (Math.PI * brightness) / 100;
    this.toSun.setFromSphericalCoords(75, degToRad(90 - height), degToRad(direction));
    sky.color.set(shade);
    sky.intensity = 0.45 * strength;
    sun.color.set(color);
    sun.intensity = (0.55 * strength) / Math.sin(degToRad(Math.max(height, 45)));
    sun.position.addVectors(sun.target.position, this.toSun);
    sun.castShadow = this.follows = shadows;
    if (!shadows) return;
    Object.assign(sun.shadow, { normalBias: 0.04, bias: -0.0002 }).mapSize.setScalar(SHADOW_TEXELS);
    this.setSide(SHADOWED_SIDE);
  }

  /** What a matt face that looks this way has its colour multiplied by. */
  shadeOf(normal: THREE.Vector3): THREE.Color {
    const { sky, sun } = this;
    const facing = Math.max(normal.dot(this.toSun) / this.toSun.length(), 0);
    const around = sky.groundColor
      .clone()
      .lerp(sky.color, (normal.y + 1) / 2)
      .multiplyScalar(sky.intensity);
    return around.add(sun.color.clone().multiplyScalar(sun.intensity * facing)).multiplyScalar(1 / Math.PI);
  }

  /** Keeps the shadows where `camera` looks. A map that is joined to others has no field to keep them in. */
  follow(camera: THREE.Camera, field: Field = BOUNDLESS, origin = new THREE.Vector3()): void {
    if (!this.follows) return;
    const { target, position } = this.sun;
    const way = camera.getWorldDirection(new THREE.Vector3());
    if (this.shadows === 'plain') {
      const ahead = way.multiplyScalar(SHADOWED_SIDE / 4).add(camera.position);
      // Whole steps keep their edges from crawling all the time.
      target.position.copy(within(field, SHADOWED_SIDE, ahead).add(origin).divideScalar(4).round().multiplyScalar(4));
    } else {
      const isNear = this.shadows === 'nearPlayer';
      const across = Math.hypot(field.width, field.depth) / 1000;
      const side = isNear ? NEAR_PLAYER_SIDE : THREE.MathUtils.clamp(1.2 * across, LEAST_FIELD_SIDE, MOST_FIELD_SIDE);
      const toGround = way.y < 0 ? camera.position.y / -way.y : Infinity;
      const far = THREE.MathUtils.clamp(toGround, side / 4, isNear ? side / 2 : 10 * side);
      const ahead = way.multiplyScalar(far).add(camera.position);
      this.setSide(side);
      target.position.copy(this.onTexel((isNear ? ahead : within(field, 1.2 * side, ahead)).add(origin), side));
    }
    target.position.sub(origin);
    target.updateMatrixWorld();
    position.addVectors(target.position, this.toSun);
  }

  private setSide(side: number): void {
    Object.assign(this.sun.shadow.camera, { left: -side / 2, right: side / 2, top: side / 2, bottom: -side / 2 });
  }

  private onTexel(point: THREE.Vector3, side: number): THREE.Vector3 {
    const fromSun = new THREE.Matrix4().lookAt(this.toSun, new THREE.Vector3(), this.sun.up);
    const texel = side / SHADOW_TEXELS;
    return point
      .applyMatrix4(fromSun.clone().transpose())
      .divideScalar(texel)
      .round()
      .multiplyScalar(texel)
      .applyMatrix4(fromSun);
  }
}

/** On the ground, and no nearer to the field's rim than a quarter of `side`. */
function within({ width, depth }: Field, side: number, point: THREE.Vector3): THREE.Vector3 {
  const room = new THREE.Vector3(width, 0, depth)
    .divideScalar(2000)
    .subScalar(side / 4)
    .max(new THREE.Vector3());
  return point.clamp(room.clone().negate(), room);
}
