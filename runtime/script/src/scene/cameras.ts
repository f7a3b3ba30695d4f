import { type Camera, Matrix4, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import type { CameraPose, Field } from '../shared/messages';

const NEAR = 0.05;
const FAR = 5000;
const UP = new Vector3(0, 1, 0);
const UP_THE_SCREEN = new Vector3(0, 0, -1);

export function distanceOf({ position, target }: CameraPose): number {
  return new Vector3(...position).distanceTo(new Vector3(...target));
}

export function createCamera(isTop: boolean, home: CameraPose): Camera {
  // The depth of a top camera has room for every layer, above it too.
  if (isTop) return new OrthographicCamera(-1, 1, 1, -1, -FAR, FAR);
  return new PerspectiveCamera(home.fov, 1, NEAR, Math.max(FAR, 4 * distanceOf(home)));
}

export function place(camera: Camera, pose: CameraPose): void {
  const target = new Vector3(...pose.target);
  camera.position.set(...pose.position);
  const isVertical = Math.hypot(target.x - camera.position.x, target.z - camera.position.z) < 1e-6;
  camera.quaternion.setFromRotationMatrix(
    new Matrix4().lookAt(camera.position, target, isVertical ? UP_THE_SCREEN : UP),
  );
}

export function setLens(
  camera: Camera,
  lens: Partial<Pick<PerspectiveCamera, 'fov' | 'aspect' | 'near' | 'far'>>,
): void {
  if (camera instanceof PerspectiveCamera) Object.assign(camera, lens).updateProjectionMatrix();
}

/** The editor's camera goes from one block to a whole map, so its depth range goes with it. */
export function editorCamera(pose: CameraPose, aspect: number): Camera {
  const top = (pose.span ?? 0) / 2;
  const far = FAR + 2 * distanceOf(pose);
  const camera =
    top > 0
      ? new OrthographicCamera(-top * aspect, top * aspect, top, -top, 0, far)
      : new PerspectiveCamera(pose.fov, aspect, Math.max(NEAR, distanceOf(pose) / 100), far);
  place(camera, pose);
  return camera;
}

/** Shows `span` blocks from top to bottom, or else the whole field, and beyond it what the bars will cover. */
export function fitToField(camera: OrthographicCamera, field: Field, aspect: number, span?: number): void {
  const top = span ? span / 2 : Math.max(field.depth, field.width / aspect) / 2000;
  Object.assign(camera, { left: -top * aspect, right: top * aspect, top, bottom: -top }).updateProjectionMatrix();
}
