import { Column, TICKS_A_HASH } from '../../generated/native';
import type { Tracing } from '../shared/messages';
import { Address, post } from '../shared/port';
import type { Trace } from '../shared/replies';
import { core, listAt, textAt } from './core';
import type { Match } from './match';
import { eventLog } from './events';

/** Notes what a run of ticks did, for the window's timeline. */
export class Tracer {
  private readonly from = core.matchStep();
  private readonly notes: Pick<Trace, 'hashes' | 'effects' | 'events' | 'changes' | 'path' | 'cells' | 'deaths'> = {
    hashes: [],
    effects: [],
    events: [],
    changes: [],
    path: [],
    cells: [],
    deaths: [],
  };
  private effectCount: number;
  private deathCount = 0;
  private lives = NaN;

  constructor(
    private readonly match: Match,
    private readonly tracing: Tracing,
  ) {
    this.effectCount = match.out.effectCount;
    if (this.from === 0) this.noteEvents(0);
    if (tracing.tracksPlayer) this.notePlayer(this.from);
  }

  noteTick(): void {
    const { match, notes } = this;
    const step = core.matchStep();
    if (step % TICKS_A_HASH === 0 || match.phase === 'over') notes.hashes.push([step, match.hash()]);
    if (this.effectCount !== match.out.effectCount) notes.effects.push([step, match.out.effects.at(-1)?.name ?? '']);
    this.effectCount = match.out.effectCount;
    this.noteEvents(step);
    if (this.tracing.tracksPlayer) this.notePlayer(step);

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
      isWon: this.match.flow().winner === 'player1',
      ...this.notes,
    });
  }

  /** A script or an event may take a life too, and the core tells of none of those. */
  private notePlayer(step: number): void {
    const { cells, deaths } = this.notes;
    const { lives, out } = this.match;
    if (step > this.from && (out.deathCount > this.deathCount || lives < this.lives)) deaths.push(step);
    [this.deathCount, this.lives] = [out.deathCount, lives];

    const map = textAt(core.mapName());
    const [column = -1, row = -1] = listAt(core.markerOfSeat(0));
    const [, lastMap, lastColumn, lastRow] = cells.at(-1) ?? [];
    if (map !== lastMap || column !== lastColumn || row !== lastRow) cells.push([step, map, column, row]);
  }

  private noteEvents(step: number): void {
    const { begun = [], changed = [] } = eventLog() ?? {};
    if (begun.length > 0) this.notes.events.push([step, [...new Set(begun.map(([owner]) => owner))]]);
    if (changed.length > 0) this.notes.changes.push([step, changed]);
  }
}
