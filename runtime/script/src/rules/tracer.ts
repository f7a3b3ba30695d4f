import type { Tracing } from '../shared/messages';
import { Address, post } from '../shared/port';
import { core } from './core';
import type { Entity } from './entity';
import type { Match } from './match';

const TICKS_A_HASH = 30;

/** Notes what a run of ticks did, for the window's timeline. A note's step is the count of ticks after it. */
export class Tracer {
  private readonly from = core.matchStep();
  private readonly hashes: [step: number, hash: string][] = [];
  private readonly effects: [step: number, name: string][] = [];
  private readonly path: [step: number, x: number, y: number, z: number][] = [];
  private effectCount: number;
  private followed?: Entity;

  constructor(
    private readonly match: Match,
    private readonly tracing: Tracing,
  ) {
    this.effectCount = match.out.effectCount;
  }

  noteTick(): void {
    const { match } = this;
    const step = core.matchStep();
    if (step % TICKS_A_HASH === 0 || match.phase === 'over') this.hashes.push([step, match.hash()]);
    if (this.effectCount !== match.out.effectCount) this.effects.push([step, match.out.effects.at(-1)?.name ?? '']);
    this.effectCount = match.out.effectCount;

    const { follow } = this.tracing;
    if (follow?.round !== match.g.round) return;
    const entity = (this.followed ??= match.population.find(follow.id));
    if (entity?.alive) this.path.push([step, entity.x, entity.y, entity.z]);
  }

  send(): void {
    const { from, hashes, effects, path } = this;
    post(Address.Window, {
      type: 'trace',
      from,
      to: core.matchStep(),
      isOver: this.match.phase === 'over',
      hashes,
      effects,
      path,
    });
  }
}
