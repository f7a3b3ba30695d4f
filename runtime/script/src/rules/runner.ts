import type { Advance, PictureHeader, Show, View } from '../shared/messages';
import { type Picture, snapshotOf } from '../shared/picture';
import { Address, type Work, post } from '../shared/port';
import { gameCamera, homeCamera } from './cameras';
import { core, listAt } from './core';
import { enqueue } from './input';
import type { Match } from './match';
import { jsonOf } from './values';

const SECONDS_A_TICK = 1 / 30;

const headerOf = ({ state, extras }: Picture): PictureHeader => ({ state, extras });

/** Runs a match as the window asks, and tells the window and the stage what came of it. */
export class Runner {
  private lines: Advance['lines'] = [];
  private nextLine = 0;
  private previous?: Picture;
  private present?: Picture;
  private hasNewPictures = true;

  constructor(
    readonly match: Match,
    private readonly matchNumber: number,
  ) {}

  /** Call when the world changed with no tick to blend from. */
  forgetPictures(): void {
    this.previous = this.present = undefined;
    this.hasNewPictures = true;
  }

  *advance({ ticks, lines, fastForward, view }: Advance): Work {
    const { match } = this;
    this.lines = this.lines.slice(this.nextLine).concat(lines);
    this.nextLine = 0;
    while (fastForward && match.phase === 'countdown') yield* match.wait();

    for (let left = ticks; left > 0 && match.phase !== 'over'; left--) {
      while (fastForward && match.phase === 'break') yield* this.wait();
      if (match.phase !== 'play') {
        yield* this.wait();
        continue;
      }
      const isShown = fastForward && view !== undefined;
      if (isShown) this.show({ ...view, dt: left === ticks ? 0 : SECONDS_A_TICK }, false);
      // Only a tick that someone will see pays for a picture.
      const previous = left === 1 || isShown ? (this.present ?? match.picture()) : undefined;
      this.queueInput();
      yield* match.tick();
      this.forgetPictures();
      this.previous = previous;
    }
    if (view) this.show(fastForward ? { ...view, dt: ticks > 0 ? SECONDS_A_TICK : 0 } : view, true);
  }

  report(): void {
    const { match } = this;
    const [previous, present] = this.pictures();
    const parts = { previous, present, kinds: match.population.kindNames(), flow: match.flow(), meta: match.meta };
    const snapshot = snapshotOf({ ...parts, effects: match.out.effects, match: this.matchNumber, alpha: 1 });
    post(Address.Window, { type: 'report', text: JSON.stringify({ ...snapshot, hash: match.hash() }) });
  }

  private *wait(): Work {
    yield* this.match.wait();
    this.forgetPictures();
  }

  /** The core has limited memory, so a long replay goes into its queue tick by tick. */
  private queueInput(): void {
    while (this.nextLine < this.lines.length && this.lines[this.nextLine].tick <= core.matchStep())
      enqueue(this.lines[this.nextLine++]);
  }

  private pictures(): [Picture, Picture] {
    this.present ??= this.match.picture();
    return [this.previous ?? this.present, this.present];
  }

  private show(wanted: View, draws: boolean): void {
    const { match } = this;
    const { meta, out, terrain } = match;
    const view = { ...wanted, alpha: meta.interpolate && match.phase === 'play' ? wanted.alpha : 1 };
    const pictures = this.hasNewPictures ? this.pictures() : undefined;
    const effects = out.effects.splice(0);
    const [yaw, pitch, turns, followedId] = listAt(core.seatLook(0));
    const ridesEntity = !view.camera && !match.g.camera && followedId !== 0;
    const inEyes = ridesEntity && meta.camera === 'first-person';
    const show: Show = {
      type: 'show',
      view,
      draws,
      match: this.matchNumber,
      flow: match.flow(),
      effects,
      kinds: match.population.kindNames(),
      pictures: pictures && [headerOf(pictures[0]), headerOf(pictures[1])],
      field: terrain.field,
      hasMap: terrain.hasMap,
      home: homeCamera(view),
      camera: view.camera ?? gameCamera(match, view),
      hiddenId: inEyes ? followedId : 0,
    };
    post(Address.Stage, show, ...(pictures ?? []).map(({ rows }) => rows));
    this.hasNewPictures = false;
    if (!draws) return;

    terrain.publish();
    post(Address.Window, {
      type: 'status',
      ...show.flow,
      ...out.result,
      match: this.matchNumber,
      step: core.matchStep(),
      look: { yaw, pitch, turns },
      mouseLook: ridesEntity,
      crosshair: inEyes,
      labels: [...out.labels.values()],
      effects: [...new Set(effects.map(({ name }) => name))],
      saved: match.phase === 'over' ? jsonOf(match.g.saved, 'g.saved') : undefined,
    });
  }
}
