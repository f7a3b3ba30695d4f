import type { CameraPose, Triple, View } from '../shared/messages';
import { core, listAt } from './core';
import type { Match } from './match';
import { integer, triple } from './values';

const RADIANS = Math.PI / 180_000;

const inBlocks = (point: Iterable<number>): Triple => Array.from(point, (part) => part / 1000) as Triple;

function poseAt(address: number): CameraPose {
  const list = listAt(address);
  const position = inBlocks(list.subarray(0, 3));
  const [yaw, pitch] = [list[3] * RADIANS, list[4] * RADIANS];
  const toward = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  return { position, target: toward.map((part, axis) => position[axis] + part) as Triple, fov: list[5] };
}

export function homeCamera(view: View): CameraPose {
  return { ...poseAt(core.homeCamera(view.width, view.height)), target: [0, 0, 0] };
}

/** Where the game puts the camera for this frame, or nothing to leave it where it is. */
export function gameCamera(match: Match, view: View): CameraPose | undefined {
  const steered = match.g.camera;
  if (steered) {
    return {
      position: inBlocks(triple(steered.position, 'g.camera.position')),
      target: inBlocks(triple(steered.target ?? [0, 0, 0], 'g.camera.target')),
      fov: integer(steered.fov ?? 50, 'g.camera.fov', 179, 1),
    };
  }
  if ((match.meta.camera ?? 'fixed') === 'fixed') return undefined;
  // The mouse is newer than the last tick, unless the rules have turned the seat since.
  const [yaw, pitch, turns] = listAt(core.seatLook(0));
  const look = view.look?.turns === turns ? view.look : { yaw, pitch };
  return poseAt(core.seatCamera(0, look.yaw, look.pitch, Math.round(view.alpha * 1000), view.width, view.height));
}
