import * as THREE from 'three';
import {
  type Drawing,
  Flag,
  type Frame,
  MATERIAL_FIELDS,
  type MaterialInfo,
  Shading,
} from '../../../script/src/shared/replies';
import type { Bytes } from '../wire';
import { Geometry, Picture, Table } from './resources';

const LEVELS = 256;
const PALETTE_ID = -1;
const TERRAIN = {
  ...Object.fromEntries(MATERIAL_FIELDS.map((name) => [name, 0])),
  ...{ shading: Shading.Terrain, depthTest: 1, depthWrite: 1, fog: 1 },
  maps: [[PALETTE_ID, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0]],
} as MaterialInfo;

export interface Batch {
  geometry: Geometry;
  material: MaterialInfo;
  flags: number;
  /** Its place in the frame's instances, or -1 for one that is not moved. */
  first: number;
  count: number;
}

/** What the Workers have sent to be drawn. */
export class Scene {
  frame?: Frame;
  mapSize = [0, 0];
  readonly instances = new Table();
  readonly poses = new Table();
  readonly pictures = new Map<number, Picture>();
  private readonly geometries = new Map<number, Geometry>();
  private readonly materials = new Map<number, MaterialInfo>();
  private readonly chunks = new Map<string, { geometry: Geometry; box: THREE.Box3 }>();
  private listed = new Int32Array();

  accept(message: Drawing, blobs: Bytes[]): void {
    switch (message.type) {
      case 'frame':
        this.frame = message;
        this.listed = new Int32Array(blobs[0].buffer);
        this.instances.fill(blobs[1]);
        this.poses.fill(blobs[2]);
        return message.dropped.forEach((id) => this.drop(id));
      case 'stage':
        this.frame = undefined;
        return [...this.geometries.keys(), ...this.pictures.keys()].forEach((id) => this.drop(id));
      case 'geometry':
        this.drop(message.id);
        return void this.geometries.set(message.id, new Geometry(message.primitive, 14, blobs));
      case 'image':
        this.drop(message.id);
        return void this.pictures.set(message.id, new Picture(blobs[0], message.width, message.height));
      case 'material':
        return void this.materials.set(message.id, message);
      case 'map':
        return this.resetTerrain(message.width, message.depth, message.colours);
      case 'chunk':
        return this.setChunk(`${message.column},${message.row}`, new Geometry('triangles', 6, blobs));
    }
  }

  /** In drawing order. Terrain goes first: it hides the most, and what it hides costs nothing more. */
  batches(eye: THREE.Vector3, worldToClip: THREE.Matrix4): Batch[] {
    const frustum = new THREE.Frustum().setFromProjectionMatrix(worldToClip);
    const chunks = this.frame?.hasTerrain ? [...this.chunks.values()] : [];
    const batches = chunks
      .sort((a, b) => a.box.distanceToPoint(eye) - b.box.distanceToPoint(eye))
      .map(({ geometry, box }): Batch => {
        const flags = Flag.CastsShadow | Flag.ReceivesShadow | Flag.HidesBack | +frustum.intersectsBox(box);
        return { geometry, material: TERRAIN, flags, first: -1, count: 1 };
      });
    for (let at = 0; at < this.listed.length; at += 5) {
      const [geometryId, materialId, flags, first, count] = this.listed.subarray(at, at + 5);
      const [geometry, material] = [this.geometries.get(geometryId), this.materials.get(materialId)];
      if (geometry && material) batches.push({ geometry, material, flags, first, count });
    }
    return batches.sort((a, b) => Math.sign(a.material.blend) - Math.sign(b.material.blend));
  }

  private drop(id: number): void {
    for (const held of [this.geometries, this.pictures]) held.get(id)?.dispose();
    for (const held of [this.geometries, this.pictures, this.materials]) held.delete(id);
  }

  private resetTerrain(width: number, depth: number, colours: number[]): void {
    this.mapSize = [width, depth];
    for (const { geometry } of this.chunks.values()) geometry.dispose();
    this.chunks.clear();
    const pixels = new DataView(new ArrayBuffer(4 * LEVELS));
    for (let level = 0; level < LEVELS; level++)
      pixels.setUint32(4 * level, (colours[Math.min(level, colours.length - 1)] << 8) | 0xff);
    this.drop(PALETTE_ID);
    this.pictures.set(PALETTE_ID, new Picture(new Uint8Array(pixels.buffer), LEVELS, 1));
  }

  private setChunk(place: string, geometry: Geometry): void {
    this.chunks.get(place)?.geometry.dispose();
    const corners = geometry.buffers.attributes.VERTEX as THREE.BufferAttribute;
    this.chunks.set(place, { geometry, box: new THREE.Box3().setFromBufferAttribute(corners) });
  }
}
