import * as THREE from 'three';
import type { Shown } from './appearances';

const MOST_BLOBS = 256;
/** Kept for the players, however many others there are. */
const PLAYERS_ROOM = 8;
const PIXELS = 32;
/** In blocks, over the floor. */
const CLEARANCE = 0.02;

function blobTexture(): THREE.DataTexture {
  const pixels = new Uint8Array(4 * PIXELS * PIXELS);
  for (let at = 0; at < PIXELS * PIXELS; at++) {
    const fromMiddle = Math.hypot((at % PIXELS) + 0.5 - PIXELS / 2, Math.floor(at / PIXELS) + 0.5 - PIXELS / 2);
    pixels[4 * at + 3] = 110 * (1 - THREE.MathUtils.smoothstep((2 * fromMiddle) / PIXELS, 0.5, 1));
  }
  const smooth = { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true };
  return Object.assign(new THREE.DataTexture(pixels, PIXELS, PIXELS), smooth);
}

const matrix = new THREE.Matrix4();

/** The dark spot straight under each walker, which shows where a jump will land. */
export class Blobs {
  private readonly mesh = new THREE.InstancedMesh(
    new THREE.PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ map: blobTexture(), transparent: true, depthWrite: false }),
    MOST_BLOBS,
  );

  constructor() {
    // Before the soft edges of whoever stands on it.
    this.mesh.renderOrder = -1;
  }

  /** `floors` are a `Show`'s. */
  under(figures: ReadonlyMap<number, Shown>, floors: number[]): THREE.Object3D[] {
    const { mesh } = this;
    const floorsById = new Map<number, number>();
    for (let at = 0; at < floors.length; at += 2) floorsById.set(floors[at], floors[at + 1] / 1000);
    mesh.count = 0;
    for (const [id, { figure, costume, lift, radius, isSeen, isPlayed }] of figures) {
      if (!costume.isWalker || !isSeen || mesh.count >= MOST_BLOBS - (isPlayed ? 0 : PLAYERS_ROOM)) continue;
      const { x, y, z } = figure.object.position;
      const floor = floorsById.get(id) ?? y - lift;
      const size = 1.5 * radius * Math.max(1 - 0.1 * (y - lift - floor), 0.6);
      mesh.setMatrixAt(mesh.count++, matrix.makeScale(size, 1, size).setPosition(x, floor + CLEARANCE, z));
    }
    return mesh.count > 0 ? [mesh] : [];
  }
}
