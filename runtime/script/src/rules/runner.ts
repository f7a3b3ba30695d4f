import type { Advance, InputLine, LoadRules, PictureHeader, Show, View } from '../shared/messages';
import { type Picture, snapshotOf } from '../shared/picture';
import { Address, type Work, post } from '../shared/port';
import type { Status } from '../shared/replies';
import { gameCamera, homeCamera } from './cameras';
import { core, listAt, pass } from './core';
import { enqueue } from './input';
import type { Match } from './match';
import { Tracer } from './tracer';
import { jsonOf, seatOf } from './values';
import { looksOf } from '../shared/looks';

const SECONDS_A_TICK = 1 / 30;

const headerOf = ({ state, extras, poses }: Picture): PictureHeader => ({ state, extras, poses });

/** Runs a match as the window asks, and tells the window and the stage what came of it. */
export class Runner {
  private lines: InputLine[] = [];
  private nextLine = 0;
  private previous?: Picture;
  private present?: Picture;
  private hasNewPictures = true;

  constructor(
    readonly match: Match,
    private readonly load: Pick<LoadRules, 'match' | 'serial' | 'meshesTerrain'>,
  ) {}

  /** Call when the world changed with no tick to blend from. */
  forgetPictures(): void {
    this.previous = this.present = undefined;
    this.hasNewPictures = true;
  }

  *advance(advance: Advance, input: Uint8Array = new Uint8Array()): Work {
    const { match } = this;
    const { ticks, lines = [], fastForward, seeks, tracing, view } = advance;
    this.lines = tracing ? lines : this.lines.slice(this.nextLine).concat(lines);
    this.nextLine = 0;
    pass(input);
    core.recordInput(Number(tracing !== undefined));
    const tracer = tracing && new Tracer(match, tracing);
    try {
      yield* this.runTicks(advance, tracer);
    } finally {
      // Also after an error, which the window then knows the tick of.
      tracer?.send();
    }
    // An edit at this tick shows before the tick is run, as it must while paused.
    for (let at = this.nextLine; match.phase === 'play' && this.lines[at]?.tick <= core.matchStep(); at++)
      this.applyEdit(this.lines[at]);
    if (seeks) match.out.effects = [];
    if (view) this.show(fastForward && !seeks ? { ...view, dt: ticks > 0 ? SECONDS_A_TICK : 0 } : view, true);
  }

  /** Call when the stage has been replaced by one that has seen no picture. */
  resendPictures(): void {
    this.hasNewPictures = true;
  }

  report(): void {
    const { match } = this;
    const [previous, present] = this.pictures();
    const parts = {
      previous,
      present,
      kinds: match.population.kindNames(),
      flow: match.flow(),
      myRole: match.ownRole,
      looks: looksOf(match.meta),
    };
    const snapshot = snapshotOf({
      ...parts,
      effects: match.out.effects,
      match: this.load.match,
      device: 'pc',
      alpha: 1,
    });
    post(Address.Window, { type: 'report', text: JSON.stringify({ ...snapshot, hash: match.hash() }) });
  }

  private *runTicks({ ticks, fastForward, seeks, view }: Advance, tracer?: Tracer): Work {
    const { match } = this;
    const isShown = fastForward && !seeks && view !== undefined;
    while (fastForward && match.phase === 'countdown') yield* match.wait();
    for (let left = ticks; left > 0 && match.phase !== 'over' && match.phase !== 'warmup'; left--) {
      while (fastForward && match.phase === 'break') yield* this.wait();
      if (match.phase !== 'play') {
        yield* this.wait();
        continue;
      }
      if (isShown) this.show({ ...view, dt: left === ticks ? 0 : SECONDS_A_TICK }, false);
      // Only a tick that someone will see pays for a picture.
      const previous = left === 1 || isShown ? (this.present ?? match.picture()) : undefined;
      this.queueInput();
      yield* match.tick();
      tracer?.noteTick();
      this.forgetPictures();
      this.previous = previous;
    }
  }

  private applyEdit({ map }: InputLine): void {
    if (!map) return;
    this.match.terrain.edit(map);
    this.forgetPictures();
  }

  private *wait(): Work {
    yield* this.match.wait();
    this.forgetPictures();
  }

  private queueInput(): void {
    core.playInput();
    for (; this.lines[this.nextLine]?.tick <= core.matchStep(); this.nextLine++) {
      this.applyEdit(this.lines[this.nextLine]);
      enqueue(this.lines[this.nextLine]);
    }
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
    const myRole = match.ownRole && (view.role ?? match.ownRole);
    const seat = seatOf(myRole ?? 'player1');
    const [yaw, pitch, turns, followedId] = listAt(core.seatLook(seat));
    const ridesEntity = !view.camera && !match.g.camera && followedId !== 0;
    const inEyes = ridesEntity && meta.camera === 'first-person' && !view.gizmos?.camera;
    const show: Show = {
      type: 'show',
      view,
      draws,
      match: this.load.match,
      myRole,
      flow: match.flow(),
      effects,
      kinds: match.population.kindNames(),
      pictures: pictures && [headerOf(pictures[0]), headerOf(pictures[1])],
      field: terrain.field,
      hasMap: terrain.hasMap,
      home: homeCamera(view),
      camera: view.camera ?? gameCamera(match, seat, view),
      hiddenId: inEyes ? followedId : 0,
    };
    post(Address.Stage, show, ...(pictures ?? []).map(({ rows }) => rows));
    this.hasNewPictures = false;
    if (!draws) return;

    terrain.publish(this.load.meshesTerrain ?? false);
    post<Status>(Address.Window, {
      type: 'status',
      ...show.flow,
      ...out.result,
      serial: this.load.serial,
      turn: seatOf(match.ownRole ?? 'player1'),
      step: core.matchStep(),
      look: { yaw, pitch, turns },
      mouseLook: ridesEntity,
      crosshair: inEyes && myRole !== null,
      labels: myRole ? [...out.labels.values()] : [],
      effects: myRole ? [...new Set(effects.map(({ name }) => name))] : [],
      saved: match.phase === 'over' ? jsonOf(match.g.saved, 'g.saved') : undefined,
    });
  }
}
