/** What the rules keep of the ticks that they have run, so that the studio can go back without starting again. */
import { KEPT_TICKS } from '../../generated/native';
import type { Picture } from '../shared/picture';
import { bytes, core, listAt, pass } from './core';
import type { Match } from './match';
import type { Notes } from './notes';

const MOST_CHECKPOINT_BYTES = 64 << 20;
const MOST_MOMENT_BYTES = 128 << 20;

export interface Past {
  /** Call between ticks. It may pass over a step before `firstWanted`. */
  keep(firstWanted: number): void;
  /** Goes as near to `step` as it can without running a tick. Returns the picture of the tick before, if it has it. */
  approach(step: number): Picture | undefined;
  /** The input from `step` on has changed. */
  forgetAfter(step: number): void;
}

function writtenWorld(): Uint8Array {
  const [address, length] = listAt(core.writeWorld());
  return bytes.slice(address, address + length);
}

/** For a self-contained game: worlds to play on from, all through the match. They thin out as it grows. */
export class Checkpoints implements Past {
  /** The first is of step 0, and each next one `stride` later. */
  private worlds: Uint8Array[] = [];
  private stride = 16;
  private size = 0;

  constructor(private readonly match: Match) {}

  keep(): void {
    // The last tick is always run again, since it is what gives the result.
    if (core.matchStep() !== this.worlds.length * this.stride || this.match.phase === 'over') return;
    const world = writtenWorld();
    this.worlds.push(world);
    this.size += world.length;
    if (this.size <= MOST_CHECKPOINT_BYTES) return;
    this.stride *= 2;
    this.hold(this.worlds.filter((_, index) => index % 2 === 0));
  }

  approach(step: number): undefined {
    // One tick is left to run, which makes the picture before it.
    const index = this.latestUpTo(Math.max(step - 1, 0));
    const now = core.matchStep();
    if (index >= 0 && (now > step || now < index * this.stride)) this.match.restore(this.worlds[index]);
  }

  forgetAfter(step: number): void {
    this.hold(this.worlds.slice(0, this.latestUpTo(step) + 1));
    if (core.matchStep() > step) this.approach(step);
  }

  private latestUpTo(step: number): number {
    return Math.min(Math.floor(step / this.stride), this.worlds.length - 1);
  }

  private hold(worlds: Uint8Array[]): void {
    this.worlds = worlds;
    this.size = worlds.reduce((sum, { length }) => sum + length, 0);
  }
}

interface Moment {
  world: Uint8Array;
  notes: Notes;
  size: number;
}

/** For any other game: its latest ticks, only to be looked at, since a script's own variables cannot be kept. */
export class Moments implements Past {
  /** By step, oldest first. */
  private readonly moments = new Map<number, Moment>();
  private size = 0;

  constructor(private readonly match: Match) {}

  keep(firstWanted: number): void {
    const step = core.matchStep();
    if (step < firstWanted) return;
    this.drop(step);
    const moment = this.present();
    if (moment) this.moments.set(step, moment);
    this.size += moment?.size ?? 0;
    for (const oldest of this.moments.keys()) {
      if (oldest >= step - KEPT_TICKS && this.size <= MOST_MOMENT_BYTES) break;
      this.drop(oldest);
    }
  }

  approach(step: number): Picture | undefined {
    const live = core.liveStep();
    const wanted = step < live ? this.moments.get(step) : undefined;
    const before = wanted || step === live ? this.moments.get(step - 1) : undefined;
    const previous = before && (this.recall(before), this.match.picture());
    this.recall(wanted);
    // The tick before a round's first was in another round.
    return core.roundTick() > 1 || step === 1 ? previous : undefined;
  }

  forgetAfter(step: number): void {
    for (const each of this.moments.keys()) if (each > step) this.drop(each);
  }

  /** Nothing while the game holds what is not JSON. That is an error only at a tick that is shown. */
  private present(): Moment | undefined {
    try {
      const notes = { ...this.match.liveNotes };
      const world = writtenWorld();
      const { state, extras, poses, speeds, saved } = notes;
      return {
        world,
        notes,
        size: [world, state, extras, poses, speeds, saved].reduce((sum, { length }) => sum + length, 0),
      };
    } catch {
      return undefined;
    }
  }

  private recall(moment?: Moment): void {
    this.match.recalledNotes = moment?.notes;
    this.match.population.forgetKinds();
    if (!moment) return core.endRecall();
    pass(moment.world);
    core.recallWorld();
  }

  private drop(step: number): void {
    this.size -= this.moments.get(step)?.size ?? 0;
    this.moments.delete(step);
  }
}
