import * as THREE from 'three';
import { Address, post } from '../../shared/port';
import { Flag, type Frame } from '../../shared/replies';
import { Backdrop } from './backdrop';
import { Batcher, type Item, drawAlike } from './batches';
import { Geometries, type Joining } from './geometries';
import { Instances } from './instances';
import { lightingOf } from './lights';
import { auditScene } from './losses';
import { type AnyMaterial, Materials } from './materials';
import { Registry } from './registry';
import { SheetSprite } from '../sprites';
import { Billboards } from './billboards';
import { type Treatment, fadedOf, flashOf, silhouetteOf } from './treatments';

/** Looking for what cannot be drawn would cost too much in every frame. */
const FRAMES_AN_AUDIT = 60;
/** After any group of a game's. */
const SHOWING_THROUGH_ORDER = 1e9;
/** Before any group of a game's. Only the surroundings come earlier, to spare the pixels that they cover. */
const BACKDROP_ORDER = -1e9;
const SPRITE_SQUARE = new THREE.PlaneGeometry();
const point = new THREE.Vector3();

export interface Setting extends Pick<
  Frame,
  'hasTerrain' | 'letterbox' | 'seconds' | 'isPolished' | 'gridLines' | 'terrainView'
> {
  hasSky: boolean;
  treatments?: Map<THREE.Object3D, Treatment>;
  /** Sprites turn to it to cast their shadows. */
  toSun?: THREE.Vector3;
}

function joiningOf(object: THREE.Object3D, material: AnyMaterial): Joining {
  if (object instanceof THREE.Mesh) return material.wireframe ? 'wireframe' : 'triangles';
  if (object instanceof THREE.LineSegments) return 'segments';
  if (object instanceof THREE.Line) return object instanceof THREE.LineLoop ? 'loop' : 'strip';
  return object instanceof THREE.Points ? 'points' : 'triangles';
}

function isPlain(mesh: THREE.Mesh): boolean {
  return mesh.constructor === THREE.Mesh && !mesh.morphTargetInfluences && mesh.matrixWorld.determinantAffine() > 0;
}

function sidesOf({ side, transparent, forceSinglePass }: AnyMaterial): number {
  if (side === THREE.DoubleSide) return transparent && !forceSinglePass ? Flag.TwoPasses : 0;
  return side === THREE.BackSide ? Flag.HidesFront : Flag.HidesBack;
}

function fogOf({ fog }: THREE.Scene): Frame['fog'] {
  if (fog instanceof THREE.Fog) return { colour: fog.color.getHex(), near: fog.near, far: fog.far };
  return fog ? { colour: fog.color.getHex(), density: fog.density } : undefined;
}

/** Turns a three.js scene into the flat data that the window draws. */
export class DrawList {
  private readonly registry = new Registry();
  private readonly geometries = new Geometries(this.registry);
  private readonly materials = new Materials(this.registry);
  private readonly instances = new Instances();
  private readonly batcher = new Batcher();
  private readonly billboards = new Billboards();
  private readonly frustum = new THREE.Frustum();
  private camera = new THREE.Camera();
  private items: Item[] = [];
  private lastMesh?: THREE.Mesh;
  private lights: THREE.Light[] = [];
  private treatments?: Setting['treatments'];
  /** That of the object whose parts are being listed. */
  private treatment?: Treatment;
  /** Across the sun's light. */
  private readonly sunRight = new THREE.Vector3(1, 0, 0);

  constructor(private readonly backdrop: Backdrop) {}

  /** Has the window drop all that the next frame does not draw. */
  dropUnused(): void {
    this.registry.isSweepThorough = true;
  }

  send(scene: THREE.Scene, camera: THREE.Camera, { hasSky, treatments, toSun, ...shown }: Setting): void {
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    camera.updateWorldMatrix(true, false);
    if (this.registry.frame % FRAMES_AN_AUDIT === 0) auditScene(scene, camera);
    const eye = camera.getWorldPosition(new THREE.Vector3());
    const worldToClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(worldToClip);
    this.registry.frame++;
    this.instances.clear();
    this.billboards.face(camera);
    Object.assign(this, { camera, items: [], lights: [], lastMesh: undefined });
    this.treatments = treatments?.size ? treatments : undefined;
    if (toSun && Math.hypot(toSun.x, toSun.z) > 0.01) this.sunRight.set(toSun.z, 0, -toSun.x).normalize();

    const backdrop = this.backdrop.meshFor(scene, camera, hasSky);
    if (backdrop) this.addObject(backdrop, BACKDROP_ORDER);
    this.visit(scene, 0);

    const [batches, rows] = this.batcher.batch(this.items, this.instances.rows.contents());
    const dropped = this.registry.sweep();
    if (dropped.length > 0) this.materials.forgetDropped();
    const frame: Frame = {
      type: 'frame',
      eye: eye.toArray(),
      eyeToClip: worldToClip.multiply(new THREE.Matrix4().makeTranslation(eye)).elements,
      background: this.backdrop.colourOf(scene),
      fog: fogOf(scene),
      ...shown,
      ...lightingOf(this.lights, eye),
      dropped,
    };
    post(Address.Window, frame, new Int32Array(batches), rows, this.instances.poses.contents());
  }

  private visit(object: THREE.Object3D, outerOrder: number): void {
    if (!object.visible) return;
    const treatment = this.treatments?.get(object);
    if (treatment) Object.assign(this, { treatment, lastMesh: undefined });
    let groupOrder = outerOrder;
    if (object.layers.test(this.camera.layers)) {
      if (this.repeatsLast(object as THREE.Mesh, groupOrder)) this.addRepeat(object as THREE.Mesh);
      else if ('material' in object && 'geometry' in object) this.addObject(object as THREE.Mesh, groupOrder);
      else if (object instanceof THREE.Group) groupOrder = object.renderOrder;
      else if (object instanceof THREE.Light) this.lights.push(object);
      else if (object instanceof THREE.LOD && object.autoUpdate) object.update(this.camera);
    }
    for (const child of object.children) this.visit(child, groupOrder);
    if (treatment) this.treatment = undefined;
  }

  /** Whether `mesh` can join the last item with no look-ups, as most of a crowd can. */
  private repeatsLast(mesh: THREE.Mesh, groupOrder: number): boolean {
    const { lastMesh } = this;
    if (!lastMesh || mesh.geometry !== lastMesh.geometry || mesh.material !== lastMesh.material) return false;
    return (
      isPlain(mesh) &&
      groupOrder === this.items[this.items.length - 1].groupOrder &&
      mesh.renderOrder === lastMesh.renderOrder &&
      mesh.castShadow === lastMesh.castShadow &&
      mesh.receiveShadow === lastMesh.receiveShadow &&
      this.frustum.intersectsObject(mesh)
    );
  }

  private addRepeat({ matrixWorld, material }: THREE.Mesh): void {
    const { color, opacity } = material as THREE.MeshBasicMaterial;
    this.instances.add(matrixWorld, color, opacity);
    this.items[this.items.length - 1].count++;
  }

  private addObject(object: THREE.Mesh, groupOrder: number): void {
    const { geometry, material } = object;
    const deforms = object instanceof THREE.SkinnedMesh || object.morphTargetInfluences !== undefined;
    // Bounds that move with bones, instances or the camera cost more to keep true than culling saves.
    const isCulled =
      object.frustumCulled && !deforms && !(object instanceof THREE.InstancedMesh || object instanceof THREE.Sprite);
    const isInView = !isCulled || this.frustum.intersectsObject(object);
    if (!isInView && !object.castShadow) return;

    let flags = (isInView ? Flag.InView : 0) | (deforms ? Flag.Deforms : 0);
    if (object.castShadow) flags |= Flag.CastsShadow;
    if (object.receiveShadow) flags |= Flag.ReceivesShadow;
    if (object instanceof THREE.Mesh && object.matrixWorld.determinantAffine() < 0) flags |= Flag.Mirrored;
    if (geometry.attributes.tangent) flags |= Flag.HasTangents;
    if (!geometry.attributes.normal && object instanceof THREE.Mesh) flags |= Flag.HasNoNormals;
    if (!Array.isArray(material)) return this.addPart(object, material, -1, flags, groupOrder);
    geometry.groups.forEach((group, index) =>
      this.addPart(object, material[group.materialIndex ?? 0], index, flags, groupOrder),
    );
  }

  private addPart(
    object: THREE.Mesh,
    given: THREE.Material | undefined,
    group: number,
    flags: number,
    groupOrder: number,
  ): void {
    if (!given?.visible || !given.colorWrite) return;
    const { treatment } = this;
    const material = this.materials.drawable(given);
    if (treatment?.opacity !== undefined)
      return this.addFaded(object, material, group, flags, groupOrder, treatment.opacity);
    const order = treatment?.showsThrough ? SHOWING_THROUGH_ORDER + 1 : groupOrder;
    let seen = flags;
    if (object instanceof SheetSprite && flags & Flag.CastsShadow) {
      seen &= ~Flag.CastsShadow;
      if (!this.billboards.isFlat) this.addItem(object, material, group, Flag.CastsShadow, groupOrder);
    }
    if (treatment?.showsThrough && flags & Flag.InView)
      this.addItem(
        object,
        silhouetteOf(material),
        group,
        flags & ~(Flag.CastsShadow | Flag.ReceivesShadow),
        SHOWING_THROUGH_ORDER,
      );
    this.addItem(object, treatment?.flashes ? flashOf(material) : material, group, seen, order);
    if (treatment) this.lastMesh = undefined;
  }

  private addFaded(
    object: THREE.Mesh,
    material: AnyMaterial,
    group: number,
    flags: number,
    groupOrder: number,
    opacity: number,
  ): void {
    if (flags & Flag.CastsShadow) this.addItem(object, material, group, flags & ~Flag.InView, groupOrder);
    const first = this.instances.count;
    if (opacity > 0 && flags & Flag.InView)
      this.addItem(object, fadedOf(material), group, flags & ~Flag.CastsShadow, groupOrder);
    this.instances.fade(first, opacity);
    this.lastMesh = undefined;
  }

  private addItem(object: THREE.Mesh, material: AnyMaterial, group: number, flags: number, groupOrder: number): void {
    const isSprite = object instanceof THREE.Sprite;
    const geometry = this.geometries.idOf(
      isSprite ? SPRITE_SQUARE : object.geometry,
      joiningOf(object, material),
      group,
    );
    if (geometry === 0) return;

    const style = this.materials.styleOf(material);
    // What only casts a shadow needs no sorting.
    const isTransparent = material.transparent && (flags & Flag.InView) !== 0;
    const depth = isTransparent || isSprite ? this.depthOf(object) : 0;
    const first = this.instances.count;
    if (isSprite) this.instances.addSprite(object, this.camera, depth);
    else if (object instanceof SheetSprite)
      this.billboards.add(object, this.instances, flags & Flag.InView ? undefined : this.sunRight);
    else this.instances.addObject(object, material);

    const item: Item = {
      geometry,
      material: style.resource.id,
      flags: flags | sidesOf(material),
      first,
      count: this.instances.count - first,
      isTransparent,
      groupOrder,
      renderOrder: object.renderOrder,
      rank: isTransparent ? -depth : style.order,
    };
    const last = this.items[this.items.length - 1];
    const joinsLast = last && !isTransparent && !last.isTransparent && drawAlike(last, item);
    if (joinsLast && last.groupOrder === groupOrder && last.renderOrder === item.renderOrder) last.count += item.count;
    else if (item.count > 0) this.items.push(item);
    const canRepeat = material === object.material && material.color && !isTransparent && flags & Flag.InView;
    this.lastMesh = canRepeat && isPlain(object) ? object : undefined;
  }

  private depthOf({ geometry, matrixWorld }: THREE.Mesh): number {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere();
    point.copy(geometry.boundingSphere?.center ?? point.setScalar(0));
    return -point.applyMatrix4(matrixWorld).applyMatrix4(this.camera.matrixWorldInverse).z;
  }
}
