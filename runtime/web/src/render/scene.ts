import type { Lens } from 'tsumiki/player';
import type { Drawing, Frame, MaterialInfo } from '../../../script/src/shared/replies';
import type { Scenery } from '../catalog';
import type { Model } from '../model';
import type { Bytes } from '../wire';
import type { Batch } from './batch';
import { Geometry, Picture, Table } from './resources';
import { Terrain } from './terrain';

/** As `Geometry::kFullStride` on the desktop. */
const FLOATS_A_VERTEX = 14;

/** What the Workers have sent to be drawn. */
export class Scene {
  frame?: Frame;
  readonly terrain: Terrain;
  readonly instances = new Table();
  readonly poses = new Table();
  readonly pictures = new Map<number, Picture>();
  private readonly geometries = new Map<number, Geometry>();
  private readonly materials = new Map<number, MaterialInfo>();
  private listed = new Int32Array();

  constructor(private readonly model: Model) {
    this.terrain = new Terrain(model);
  }

  accept(message: Drawing, blobs: Bytes[], sceneries: ReadonlyMap<string, Scenery>): void {
    switch (message.type) {
      case 'frame':
        this.frame = message;
        this.model.calls.setTerrainView({ eye: message.eye, eyeToClip: message.eyeToClip }, message.terrainView);
        this.listed = new Int32Array(blobs[0].buffer);
        this.instances.fill(blobs[1]);
        this.poses.fill(blobs[2]);
        return message.dropped.forEach((id) => this.drop(id));
      case 'scene':
        this.frame = undefined;
        return [...this.geometries.keys(), ...this.pictures.keys()].forEach((id) => this.drop(id));
      case 'geometry':
        this.drop(message.id);
        return void this.geometries.set(message.id, this.geometryOf(message.primitive, blobs));
      case 'image':
        this.drop(message.id);
        return void this.pictures.set(message.id, new Picture(blobs[0], message.width, message.height));
      case 'material':
        return void this.materials.set(message.id, message);
      case 'maps':
        return this.terrain.show(message.maps, sceneries);
      case 'cells':
        return this.terrain.paste(message, blobs[0]);
    }
  }

  /** In drawing order. Terrain goes first: it hides the most, and what it hides costs nothing more. */
  batches(lens: Lens, pixelsHigh: number, lamps: Lens[]): Batch[] {
    const [batches, covering] = this.frame?.hasTerrain
      ? this.terrain.batches(lens, pixelsHigh, lamps, this.frame.letterbox > 0)
      : [[], []];
    for (let at = 0; at < this.listed.length; at += 5) {
      const [geometryId, materialId, flags, first, count] = this.listed.subarray(at, at + 5);
      const [geometry, material] = [this.geometries.get(geometryId), this.materials.get(materialId)];
      if (geometry && material) batches.push({ geometry, material, flags, first, count });
    }
    return [...batches, ...covering].sort((a, b) => Math.sign(a.material.blend) - Math.sign(b.material.blend));
  }

  private drop(id: number): void {
    for (const held of [this.geometries, this.pictures]) held.get(id)?.dispose();
    for (const held of [this.geometries, this.pictures, this.materials]) held.delete(id);
  }

  private geometryOf(primitive: Geometry['primitive'], blobs: Bytes[]): Geometry {
    const { model } = this;
    const isFaceted =
      primitive === 'triangles' && model.calls.hasFacets(model.lend(blobs[0]), FLOATS_A_VERTEX, model.lend(blobs[1]));
    return new Geometry(primitive, FLOATS_A_VERTEX, blobs, isFaceted);
  }
}
