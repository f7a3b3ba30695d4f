import * as THREE from 'three';
import { type SheetSprite, wholeSizeOf } from '../sprites';
import type { Instances } from './instances';

/** A camera that looks down more steeply than this sees sprites lying flat. */
const STEEP = Math.sin(THREE.MathUtils.degToRad(80));

const [across, up, place, scale] = Array.from({ length: 4 }, () => new THREE.Vector3());
const matrix = new THREE.Matrix4();

/** Turns sprites toward one frame's camera. Each instance carries its frame's place in the sheet. */
export class Billboards {
  private readonly right = new THREE.Vector3();
  private readonly up = new THREE.Vector3();
  private readonly normal = new THREE.Vector3();
  /** Whether sprites lie on the ground. */
  isFlat = false;
  private viewerFacing = 0;

  face(camera: THREE.Camera): void {
    camera.matrixWorld.extractBasis(this.right, this.up, this.normal);
    this.isFlat = Math.abs(this.normal.normalize().y) > STEEP;
    this.right.setY(0).normalize();
    if (this.isFlat) this.up.set(this.right.z, 0, -this.right.x);
    else this.up.set(0, 1, 0);
    this.normal.crossVectors(this.right, this.up);
    this.viewerFacing = THREE.MathUtils.radToDeg(Math.atan2(-this.right.z, this.right.x));
  }

  /** With `right`, it is turned so that its width lies along that, and still shows what the camera sees. */
  add(sprite: SheetSprite, instances: Instances, right = this.right): void {
    const { sheet, material, matrixWorld } = sprite;
    const [frame, isMirrored] = sprite.frameFor(this.viewerFacing);
    const [wholeWidth, wholeHeight] = wholeSizeOf(frame);
    const width = frame.rotated ? frame.h : frame.w;
    const height = frame.rotated ? frame.w : frame.h;
    const pivotX = sheet.file.pivot?.x ?? 0.5;
    const pivotY = sheet.file.pivot?.y ?? (sprite.standsOnFeet && !this.isFlat ? 1 : 0.5);

    // One pixel's step each way, then the middle of the frame's pixels.
    scale.setFromMatrixScale(matrixWorld).divideScalar(sheet.size.y);
    across.copy(right).multiplyScalar(isMirrored ? -scale.x : scale.x);
    up.copy(this.up).multiplyScalar(scale.y);
    place
      .setFromMatrixPosition(matrixWorld)
      .addScaledVector(across, (frame.left ?? 0) + width / 2 - pivotX * wholeWidth)
      .addScaledVector(up, pivotY * wholeHeight - (frame.top ?? 0) - height / 2);
    across.multiplyScalar(width);
    up.multiplyScalar(height);
    if (frame.rotated) matrix.makeBasis(up, across.negate(), this.normal);
    else matrix.makeBasis(across, up, this.normal);
    instances.add(matrix.setPosition(place), material.color, material.opacity, frame.x, frame.y, frame.w, frame.h);
  }
}
