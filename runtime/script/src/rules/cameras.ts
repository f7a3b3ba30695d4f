import type { CameraPose, Pair, Triple, View } from '../shared/messages';
import type { Meta } from '../shared/project';
import type { EventState } from '../shared/events';
import { core, listAt } from './core';
import type { Game } from '../api';
import { integer, triple } from './values';

const RADIANS = Math.PI / 180_000;
const GLIDE_SECONDS = 0.7;

const inBlocks = (point: Iterable<number>): Triple => Array.from(point, (part) => part / 1000) as Triple;

function poseAt(address: number): CameraPose {
  const list = listAt(address);
  const position = inBlocks(list.subarray(0, 3));
  const [yaw, pitch] = [list[3] * RADIANS, list[4] * RADIANS];
  const toward = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  return {
    position,
    target: toward.map((part, axis) => position[axis] + part) as Triple,
    fov: list[5],
    span: list[6] > 0 ? list[6] / 1000 : undefined,
  };
}

export function homeCamera(view: View): CameraPose {
  return { ...poseAt(core.homeCamera(view.width, view.height)), target: [0, 0, 0] };
}

/** `g.camera`, in rule units. */
export function steeredPose({ position, target, fov }: NonNullable<Game['camera']>): CameraPose {
  return {
    position: triple(position, 'g.camera.position'),
    target: triple(target ?? [0, 0, 0], 'g.camera.target'),
    fov: integer(fov ?? 50, 'g.camera.fov', 179, 1),
  };
}

/** Tells the core where `g.camera` is, for the pointer of a CPU or of a replay that has no rays. */
export function steerCamera(camera: Game['camera'], isTop: boolean): void {
  if (!camera) return core.steerCamera(0, 0, 0, 0, 0, -1);
  const { position, target, fov } = steeredPose(camera);
  const [x, y, z] = target.map((part, axis) => part - position[axis]);
  const yaw = x === 0 && z === 0 ? Math.PI : Math.atan2(x, z);
  core.steerCamera(
    ...position,
    Math.round(yaw / RADIANS),
    Math.round(Math.atan2(y, Math.hypot(x, z)) / RADIANS),
    isTop ? 0 : fov,
  );
}

/** Where the game puts the camera for this frame, or nothing to leave it where it is. */
export function gameCamera(
  steered: CameraPose | null,
  mode: Meta['camera'],
  seat: number,
  view: View,
): CameraPose | undefined {
  if (steered) return { position: inBlocks(steered.position), target: inBlocks(steered.target), fov: steered.fov };
  if (mode === 'fixed') return undefined;
  // The mouse is newer than the last tick, unless the rules have turned the seat since.
  const [yaw, pitch, turns] = listAt(core.seatLook(seat));
  const look = view.look?.turns === turns ? view.look : { yaw, pitch };
  return poseAt(
    core.seatCamera(
      seat,
      look.yaw,
      look.pitch,
      Math.round(view.alpha * 1000),
      Math.round(view.dt * 1000),
      view.width,
      view.height,
    ),
  );
}

const blend = (from: Triple, to: Triple, share: number): Triple =>
  from.map((part, axis) => part + (to[axis] - part) * share) as Triple;

/** Takes a camera that shows a whole map on to the next one, when an edge is crossed. */
export class EdgeGlide {
  private last?: { pose: CameraPose; origin: Pair };
  private start?: CameraPose;
  private age = 0;

  /** `pose` is as `gameCamera` gives it, and so is the answer. */
  from(
    pose: CameraPose | undefined,
    home: CameraPose,
    origin: Pair,
    dt: number,
    mayGlide: boolean,
  ): CameraPose | undefined {
    const { last } = this;
    const goal = pose ?? home;
    if (last && last.origin.join() !== origin.join()) {
      const [x, z] = last.origin.map((part, axis) => (part - origin[axis]) / 1000);
      const moved = (point: Triple): Triple => [point[0] + x, point[1], point[2] + z];
      this.start = { ...last.pose, position: moved(last.pose.position), target: moved(last.pose.target) };
      // No time passes in a seek, and that ends where the camera belongs.
      this.age = dt > 0 ? 0 : GLIDE_SECONDS;
    }
    const start = mayGlide ? this.start : undefined;
    const time = Math.min((this.age += dt) / GLIDE_SECONDS, 1);
    const share = time * time * (3 - 2 * time);
    const glided = start && {
      ...goal,
      position: blend(start.position, goal.position, share),
      target: blend(start.target, goal.target, share),
    };
    this.start = time < 1 ? start : undefined;
    this.last = { pose: glided ?? goal, origin };
    return glided ?? pose;
  }
}

/** `pose`, pointed and shaken as events ask, `alpha` of the way from one tick's event runner to the next. */
export function directed(
  pose: CameraPose,
  mode: Meta['camera'],
  [before, now]: [EventState, EventState],
  alpha: number,
): CameraPose {
  const [distance, eyeLevel, tremor] = [7, 0.7, 0.12];
  const pull = (before.pull + (now.pull - before.pull) * alpha) / 1000;
  const share = pull * pull * (3 - 2 * pull);
  const focus = inBlocks(blend(before.pull > 0 ? before.focus : now.focus, now.focus, alpha));
  focus[1] += eyeLevel;
  const way = pose.target.map((part, axis) => part - pose.position[axis]);
  const length = Math.hypot(...way);
  // From its own eyes it only turns. From above it keeps its height, and only slides.
  const isFarOff = mode === 'diorama' || mode === 'side';
  const back = mode === 'top' ? pose.position[1] - focus[1] : distance * (isFarOff ? 2 : 1);
  const behind = focus.map((part, axis) => part - (way[axis] / length) * back) as Triple;
  const position = mode === 'first-person' ? pose.position : blend(pose.position, behind, share);
  const ahead = position.map((part, axis) => part + (way[axis] / length) * distance) as Triple;
  const shaken = (point: Triple): Triple =>
    point.map(
      (part, axis) => part + Math.min(now.shake / 5, 1) * tremor * Math.sin(now.shake * (2.4 + axis)),
    ) as Triple;
  return {
    ...pose,
    position: shaken(position),
    target: shaken(mode === 'first-person' ? blend(ahead, focus, share) : ahead),
  };
}
