import * as THREE from 'three';
import type { AnyMaterial } from './materials';

/** Three rows of a matrix, a colour with opacity, and where the instance's bones and morph weights are. */
export const INSTANCE_FLOATS = 20;
const NONE = -1;

/** A list of floats that keeps its memory from frame to frame. */
export class FloatList {
  values = new Float32Array(1024);
  length = 0;

  /** Makes room for `count` more, and returns where they start. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.values.length) {
      const larger = new Float32Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    return start;
  }

  contents(): Float32Array {
    return this.values.subarray(0, this.length);
  }
}

function writeRows({ elements }: THREE.Matrix4, into: Float32Array, at: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) into[at + 4 * row + column] = elements[4 * column + row];
  }
}

const matrix = new THREE.Matrix4();
const other = new THREE.Matrix4();
const colour = new THREE.Color();
const scale = new THREE.Vector3();
const WHITE = new THREE.Color(1, 1, 1);

/** Writes one frame's instances, and the poses of those that deform. */
export class Instances {
  readonly rows = new FloatList();
  /** In groups of four floats: three for each bone, and one for each morph weight. */
  readonly poses = new FloatList();

  get count(): number {
    return this.rows.length / INSTANCE_FLOATS;
  }

  clear(): void {
    this.rows.length = this.poses.length = 0;
  }

  /** For a sprite, the last four are its frame's corner and size. */
  add(
    place: THREE.Matrix4,
    tint: THREE.Color,
    opacity: number,
    bones = NONE,
    weights = NONE,
    width = 0,
    height = 0,
  ): void {
    const at = this.rows.extend(INSTANCE_FLOATS);
    const { values } = this.rows;
    writeRows(place, values, at);
    values[at + 12] = tint.r;
    values[at + 13] = tint.g;
    values[at + 14] = tint.b;
    values[at + 15] = opacity;
    values[at + 16] = bones;
    values[at + 17] = weights;
    values[at + 18] = width;
    values[at + 19] = height;
  }

  /** Multiplies the opacity of those from `first` on. */
  fade(first: number, opacity: number): void {
    for (let index = first; index < this.count; index++) this.rows.values[index * INSTANCE_FLOATS + 15] *= opacity;
  }

  addObject(object: THREE.Mesh, { color = WHITE, opacity }: AnyMaterial): void {
    const weights = object.morphTargetInfluences ? this.addWeights(object, object.morphTargetInfluences) : NONE;
    if (!(object instanceof THREE.InstancedMesh)) {
      const bones = object instanceof THREE.SkinnedMesh && object.skeleton ? this.addBones(object) : NONE;
      return this.add(object.matrixWorld, color, opacity, bones, weights);
    }
    for (let index = 0; index < Math.min(object.count, object.instanceMatrix.count); index++) {
      object.getMatrixAt(index, matrix);
      if (object.instanceColor) object.getColorAt(index, colour);
      this.add(
        matrix.premultiply(object.matrixWorld),
        object.instanceColor ? colour.multiply(color) : color,
        opacity,
        NONE,
        weights,
      );
    }
  }

  /** A square of side 1 turned to face `camera`. `depth` is its distance along the view. */
  addSprite({ matrixWorld, center, material }: THREE.Sprite, camera: THREE.Camera, depth: number): void {
    scale.setFromMatrixScale(matrixWorld);
    if (material.sizeAttenuation === false && camera instanceof THREE.PerspectiveCamera) scale.multiplyScalar(depth);
    matrix.extractRotation(camera.matrixWorld).copyPosition(matrixWorld);
    matrix.multiply(other.makeRotationZ(material.rotation ?? 0)).scale(scale.setZ(1));
    matrix.multiply(other.makeTranslation(0.5 - center.x, 0.5 - center.y, 0));
    this.add(matrix, material.color ?? WHITE, material.opacity);
  }

  private addBones({ skeleton, bindMatrix, bindMatrixInverse }: THREE.SkinnedMesh): number {
    const start = this.poses.extend(12 * skeleton.bones.length);
    skeleton.bones.forEach((bone, index) => {
      matrix
        .multiplyMatrices(bindMatrixInverse, bone.matrixWorld)
        .multiply(skeleton.boneInverses[index])
        .multiply(bindMatrix);
      writeRows(matrix, this.poses.values, start + 12 * index);
    });
    return start / 4;
  }

  private addWeights({ geometry }: THREE.Mesh, influences: number[]): number {
    const count = geometry.morphAttributes.position?.length ?? 0;
    const start = this.poses.extend(4 * count);
    for (let index = 0; index < count; index++) this.poses.values[start + 4 * index] = influences[index] ?? 0;
    return start / 4;
  }
}
