import type { Advance, InputLine, RunBehind } from '../shared/messages';
import { type Work, ask } from '../shared/port';
import { core, pass } from './core';
import type { Display } from './display';
import { enqueue } from './input';
import type { Match } from './match';
import { Checkpoints, Moments, type Past } from './past';
import { Tracer } from './tracer';

const SECONDS_A_TICK = 1 / 30;
/** With no script to run, the host is heard from only this often. That many slow ticks must not be taken for a hang. */
const TICKS_A_PAUSE = 8;
const TICKS_A_QUESTION = 4;

/** Runs a match as the window asks. */
export class Runner {
  private readonly past: Past;
  private lines: InputLine[] = [];
  private nextLine = 0;

  constructor(
    private readonly match: Match,
    private readonly display: Display,
  ) {
    this.past = match.isSelfContained ? new Checkpoints(match) : new Moments(match);
  }

  *advance(advance: Advance, input?: Uint8Array): Work {
    const { match } = this;
    const { ticks, lines = [], fastForward, seeks, tracing, keepsFrom, view } = advance;
    this.record(lines, input, tracing !== undefined);
    const tracer = tracing && new Tracer(match, tracing);
    try {
      yield* this.runTicks(advance, tracer);
    } finally {
      // Also after an error, which the window then knows the tick of.
      tracer?.send();
    }
    // An edit at this tick shows before the tick is run, as it must while paused.
    const isLive = match.phase === 'play' && !match.recalledNotes;
    for (let at = this.nextLine; isLive && this.lines[at]?.tick <= core.matchStep(); at++)
      this.applyEdit(this.lines[at], keepsFrom);
    if (seeks) match.out.silence();
    if (!view) return;
    if (fastForward && !seeks) this.display.show({ ...view, dt: ticks > 0 ? SECONDS_A_TICK : 0 }, true);
    else this.display.show(view, true, !seeks && view.dt > 0);
  }

  /** Runs unseen behind the present, until the host wants these rules for it. */
  *runBehind({ until, lines }: RunBehind, input: Uint8Array): Work {
    this.record(lines, input, false);
    while (core.matchStep() < until && this.match.phase !== 'over' && !ask({ type: 'isLaggingWanted' })[0]) {
      const ticks = Math.min(until - core.matchStep(), TICKS_A_QUESTION);
      yield* this.runTicks({ type: 'advance', ticks, fastForward: true });
      this.match.out.silence();
    }
  }

  /** An empty trace tells the window where that is. */
  approach(step: number): void {
    this.jump(() => this.past.approach(step));
    new Tracer(this.match, {}).send();
  }

  forgetAfter(step: number): void {
    this.jump(() => void this.past.forgetAfter(step));
  }

  private jump(go: () => ReturnType<Past['approach']>): void {
    const before = core.matchStep();
    const previous = go();
    if (core.matchStep() === before) return;
    this.match.out.silence();
    this.display.moveOn(previous);
  }

  private record(lines: InputLine[], input: Uint8Array | undefined, replaces: boolean): void {
    this.lines = replaces ? lines : this.lines.slice(this.nextLine).concat(lines);
    this.nextLine = 0;
    pass(input ?? new Uint8Array());
    core.recordInput(Number(replaces));
  }

  private *runTicks({ ticks, fastForward, seeks, keepsFrom, view }: Advance, tracer?: Tracer): Work {
    const { match, display } = this;
    const isShown = fastForward && !seeks && view !== undefined;
    while (fastForward && match.phase === 'countdown') yield* this.wait();
    for (let left = ticks; left > 0 && match.phase !== 'over' && match.phase !== 'warmup'; left--) {
      while (fastForward && match.phase === 'break') yield* this.wait();
      if (match.phase !== 'play') {
        yield* this.wait();
        continue;
      }
      if (core.matchStep() === 0) this.keep(keepsFrom);
      if (isShown) display.show({ ...view, dt: left === ticks ? 0 : SECONDS_A_TICK }, false);
      // Only a tick that someone will see pays for a picture.
      const previous = left === 1 || isShown ? display.present : undefined;
      this.queueInput(keepsFrom);
      yield* match.tick();
      tracer?.noteTick();
      display.moveOn(previous);
      this.keep(keepsFrom);
      if (match.isSelfContained && (isShown || left % TICKS_A_PAUSE === 0)) yield;
    }
  }

  private *wait(): Work {
    yield* this.match.tick();
    this.display.moveOn();
  }

  private queueInput(keepsFrom?: number): void {
    core.playInput();
    for (; this.lines[this.nextLine]?.tick <= core.matchStep(); this.nextLine++) {
      this.applyEdit(this.lines[this.nextLine], keepsFrom);
      enqueue(this.lines[this.nextLine]);
    }
  }

  private applyEdit({ map }: InputLine, keepsFrom?: number): void {
    if (!map) return;
    this.match.terrain.edit(map);
    this.display.moveOn();
    // At the start of a later round, this step's moment is still the end of the round before.
    if (core.roundTick() > 0 || core.matchStep() === 0) this.keep(keepsFrom);
  }

  private keep(keepsFrom?: number): void {
    if (keepsFrom !== undefined) this.past.keep(keepsFrom);
  }
}
