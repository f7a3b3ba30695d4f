import type { Game } from '../api';
import type { CameraPose, PictureHeader, Role } from '../shared/messages';
import { steeredPose } from './cameras';
import type { Outputs } from './game';
import type { Caption } from './labels';
import type { Population } from './population';
import type { Physics } from './rigid/physics';
import { jsonOf } from './values';

/** All that is needed beside the core's world to show a moment of a match, or to hash it. */
export interface Notes extends Omit<PictureHeader, 'events' | 'origin'> {
  speeds: string;
  saved: string;
  /** `g.camera`, in rule units. */
  camera: CameraPose | null;
  ownRole: Role | null;
  labels: Caption[];
  result: Outputs['result'];
}

/** Each is worked out when it is read, so spreading them makes a copy that lasts. */
export function notesOn(
  g: Game,
  population: Population,
  physics: Physics,
  out: Outputs,
  ownRole: () => Role | null,
): Notes {
  return {
    get state() {
      return jsonOf(g.state, 'g.state');
    },
    get extras() {
      return jsonOf(population.extras(), 'data');
    },
    get poses() {
      return JSON.stringify(physics.poses());
    },
    get speeds() {
      return physics.speeds();
    },
    get saved() {
      return jsonOf(g.saved, 'g.saved');
    },
    get camera() {
      return g.camera ? steeredPose(g.camera) : null;
    },
    get ownRole() {
      return ownRole();
    },
    get labels() {
      return out.labels.all;
    },
    get result() {
      return out.result;
    },
  };
}
