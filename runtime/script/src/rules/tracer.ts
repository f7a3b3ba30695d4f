import { Column, TICKS_A_HASH } from '../../generated/native';
import type { Tracing } from '../shared/messages';
import { Address, post } from '../shared/port';
import type { Trace } from '../shared/replies';
import { core, listAt } from './core';
import type { Match } from './match';

/** Notes what a run of ticks did, for the window's timeline. */
export class Tracer {
  private readonly from = core.matchStep();
  private readonly notes: Pick<Trace, 'hashes' | 'effects' | 'path'> = { hashes: [], effects: [], path: [] };
  private effectCount: number;

  constructor(
    private readonly match: Match,
    private readonly tracing: Tracing,
  ) {
    this.effectCount = match.out.effectCount;
  }

  noteTick(): void {
    const { match, notes } = this;
    const step = core.matchStep();
    if (step % TICKS_A_HASH === 0 || match.phase === 'over') notes.hashes.push([step, match.hash()]);
    if (this.effectCount !== match.out.effectCount) notes.effects.push([step, match.out.effects.at(-1)?.name ?? '']);
    this.effectCount = match.out.effectCount;

    const { follow } = this.tracing;
    if (!follow || follow.round !== match.flow().round) return;
    const row = listAt(core.rowWithId(Number(follow.id.slice(1))));
    if (row.length > 0) notes.path.push([step, row[Column.X], row[Column.Y], row[Column.Z]]);
  }

  send(): void {
    post<Trace>(Address.Window, {
      type: 'trace',
      from: this.from,
      to: core.matchStep(),
      rulesAt: core.liveStep(),
      isOver: this.match.phase === 'over',
      ...this.notes,
    });
  }
}
