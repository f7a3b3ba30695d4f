/** The sea or the hills around a map. Light and haze are worked out once, at the corners, so a pixel costs little. */
import * as THREE from 'three';
import type { Coast } from './coast';
import { scatter } from './scatter';

/** The map's rim reaches down to -1. */
const [SEA_LEVEL, VALLEY_LEVEL] = [-0.4, -0.9];
const [GLINTS, MOST_TREES] = [420, 500];
const UP = new THREE.Vector3(0, 1, 0);
const WHITE = new THREE.Color(1, 1, 1);
const { lerp, smoothstep } = THREE.MathUtils;
const matrix = new THREE.Matrix4();

export interface Landscape {
  kind: 'sea' | 'hills';
  colour?: string;
  horizon: string;
  coast: Coast;
  /** Whether the camera always looks from +z, so that nothing may stand on that side. */
  isSeenFromFront: boolean;
  shadeOf(normal: THREE.Vector3): THREE.Color;
}

/** Smooth, from 0 to 1, with a hump about every whole step. */
function noise(x: number, z: number): number {
  const [column, row] = [Math.floor(x), Math.floor(z)];
  const along = (down: number): number =>
    lerp(scatter(column, row + down), scatter(column + 1, row + down), smoothstep(x - column, 0, 1));
  return lerp(along(0), along(1), smoothstep(z - row, 0, 1));
}

export class Surroundings {
  readonly group = Object.assign(new THREE.Group(), { renderOrder: -Infinity });
  private readonly coast: Coast;
  private readonly scale: number;
  private readonly colour: THREE.Color;
  private readonly corners: number[] = [];
  private readonly colours: number[] = [];
  private glints?: THREE.InstancedMesh;

  constructor(private readonly landscape: Landscape) {
    const { kind, coast, colour = kind === 'sea' ? '#2b7fd0' : '#5aa545' } = landscape;
    this.coast = coast;
    this.scale = coast.scale;
    this.colour = new THREE.Color(colour);
    if (kind === 'sea') this.addSea();
    else this.addHills();
    const geometry = new THREE.BufferGeometry()
      .setAttribute('position', new THREE.Float32BufferAttribute(this.corners.splice(0), 3))
      .setAttribute('color', new THREE.Float32BufferAttribute(this.colours.splice(0), 3));
    this.group.add(
      new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ vertexColors: true, userData: { isPrelit: true } })),
    );
  }

  /** Each glint on the sea swells and shrinks in its own time. `origin` is the present map's, in the coast's places. */
  moveTo(seconds: number, origin: THREE.Vector3, eye: THREE.Vector3): void {
    this.group.position.copy(origin).negate();
    const around = eye.clone().add(origin);
    for (let index = 0; this.glints && index < GLINTS; index++) {
      const place = this.coast.glintPlace(index, around);
      const away = this.distanceOf(place);
      const swell = Math.sin(seconds * 1.1 + 7 * index);
      const size = Math.max(away < 1 ? 0 : swell + 0.4, 0.001) * (0.7 + away / 16) * this.scale;
      matrix.makeScale(0.8 * size, 1, 0.11 * size).setPosition(place.x + 0.3 * swell, SEA_LEVEL + 0.05, place.z);
      this.glints.setMatrixAt(index, matrix);
    }
  }

  private addSea(): void {
    const shallows = this.colour.clone().lerp(new THREE.Color('#8fe6e0'), 0.4);
    const colourAt = (place: THREE.Vector3): THREE.Color => {
      const away = this.distanceOf(place);
      const open = this.colour.clone().multiplyScalar(0.85 + 0.3 * noise(place.x / 9, place.z / 9));
      return away < 0.1 ? WHITE.clone() : shallows.clone().lerp(open, smoothstep(away, 0, 7));
    };
    this.addGround(
      () => SEA_LEVEL,
      (corners) => this.addTriangle(corners, colourAt),
    );
    for (const [seed, place] of this.coast.islands()) {
      const size = (0.6 + scatter(seed, 5)) * this.scale;
      place.y = SEA_LEVEL;
      if (this.isInFront(place)) continue;
      this.addCone(place, 13 * size, 6 * size, new THREE.Color('#4f9a58'));
      this.addCone(place.setX(place.x + 10 * size), 9 * size, 3 * size, new THREE.Color('#62a85a'));
    }
    const color = this.colour.clone().lerp(WHITE, 0.4).multiply(this.landscape.shadeOf(UP));
    const material = new THREE.MeshBasicMaterial({ color, userData: { isPrelit: true } });
    this.glints = new THREE.InstancedMesh(new THREE.PlaneGeometry().rotateX(-Math.PI / 2), material, GLINTS);
    this.group.add(this.glints);
  }

  private addHills(): void {
    const heightAt = (place: THREE.Vector3): number => {
      const [x, z] = [place.x / this.scale, place.z / this.scale];
      const away = this.distanceOf(place);
      const rise = this.coast.riseAt(away);
      const humps = 0.75 * noise(x / 26, z / 26) ** 2 + 0.25 * noise(x / 9, z / 9);
      return VALLEY_LEVEL + (this.isInFront(place) || away > 300 ? 0 : 1.5 * rise * humps * this.scale);
    };
    const wood = this.colour.clone().multiply(new THREE.Color(0.35, 0.55, 0.65));
    let count = 0;
    let trees = 0;
    this.addGround(heightAt, (corners) => {
      const seed = this.coast.seedOf(corners, ++count);
      const tint = this.colour.clone().multiplyScalar(0.92 + 0.16 * scatter(seed - 1, 6));
      this.addTriangle(corners, () => tint.clone());
      for (const [own, place] of this.coast.treesOn(corners, seed)) {
        const away = this.distanceOf(place);
        const luck = noise(place.x / 14 + 50, place.z / 14) + scatter(own, 7);
        const isWooded = away > 9 && away < this.coast.woodsReach && luck > 1.15;
        if (!isWooded || this.isInFront(place) || trees++ >= MOST_TREES) continue;
        const size = (0.8 + 0.5 * scatter(own, 10)) * this.scale;
        this.addCone(place.setY(place.y - 0.2), 1.2 * size, 2.2 * size, wood);
        this.addCone(place.setY(place.y + 1.1 * size), 0.85 * size, 2 * size, wood);
      }
    });
  }

  /** A grid that grows coarser outward, with a gap for each map, whose holes stay open to the sky. */
  private addGround(heightAt: (place: THREE.Vector3) => number, add: (corners: THREE.Vector3[]) => void): void {
    const [xs, zs] = this.coast.gridLines(this.landscape.kind === 'sea');
    const cornerAt = (column: number, row: number): THREE.Vector3 => {
      const place = new THREE.Vector3(xs[column], 0, zs[row]);
      return place.setY(heightAt(place));
    };
    for (let row = 1; row < zs.length; row++) {
      for (let column = 1; column < xs.length; column++) {
        const [a, b, c, d] = [
          cornerAt(column - 1, row - 1),
          cornerAt(column - 1, row),
          cornerAt(column, row),
          cornerAt(column, row - 1),
        ];
        if (this.distanceOf(a.clone().lerp(c, 0.5)) === 0) continue;
        add([a, b, c]);
        add([a, c, d]);
      }
    }
  }

  private addCone(base: THREE.Vector3, radius: number, height: number, colour: THREE.Color): void {
    const sides = 6;
    const rimAt = (side: number): THREE.Vector3 =>
      new THREE.Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * side) / sides + base.x, 0).add(base);
    for (let side = 0; side < sides; side++)
      this.addTriangle([rimAt(side), rimAt(side + 1), base.clone().setY(base.y + height)], () => colour.clone());
  }

  private addTriangle(corners: THREE.Vector3[], colourAt: (place: THREE.Vector3) => THREE.Color): void {
    const shade = this.landscape.shadeOf(new THREE.Triangle(...corners).getNormal(new THREE.Vector3()));
    const horizon = new THREE.Color(this.landscape.horizon);
    for (const corner of corners) {
      const haze = 1 - Math.exp(-((this.distanceOf(corner) / 150) ** 1.7));
      this.corners.push(...corner);
      this.colours.push(...colourAt(corner).multiply(shade).lerp(horizon, haze));
    }
  }

  /** From the nearest map's edge, in blocks of `scale`. */
  private distanceOf(place: THREE.Vector3): number {
    return this.coast.distanceOf(place) / this.scale;
  }

  private isInFront({ z }: THREE.Vector3): boolean {
    return this.landscape.isSeenFromFront && z > this.coast.front;
  }
}
