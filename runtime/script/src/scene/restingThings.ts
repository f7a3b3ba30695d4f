import { MathUtils } from 'three';
import type { LookOverride } from '../shared/events';
import type { Pair, Show } from '../shared/messages';
import { Column, type Picture, ROW_LENGTH } from '../shared/picture';

/** Above any entity's. */
const FIRST_ID = 2 ** 30;
/** In rule units a tick. */
const PACE = 120;
const AXES = [Column.X, Column.Y, Column.Z];

/** What `Appearances` needs beside the two pictures. */
export interface Resting {
  lookOverrides: [id: number, LookOverride][];
  /** The id that a thing was drawn by until an edge was crossed, by the id that it has now. */
  formerIds: Map<number, number>;
}

/** It is the same however many edges are crossed. */
const keyOf = (map: string, [x, z]: Pair, thing: number): string => [x, z, thing, map].join();

function joined(first: Int32Array, second: Int32Array): Int32Array {
  const rows = new Int32Array(first.length + second.length);
  rows.set(first);
  rows.set(second, first.length);
  return rows;
}

/**
 * The things of the maps that are seen beyond the edges, as more rows of the pictures. One that had strayed from its
 * place when its map was left is seen to walk back there.
 */
export class RestingThings implements Resting {
  lookOverrides: Resting['lookOverrides'] = [];
  formerIds = new Map<number, number>();
  private keys: string[] = [];
  /** Where their maps have them, where they are drawn, and where they were a tick before. */
  private homes: Int32Array = new Int32Array();
  private rows: Int32Array = new Int32Array();
  private before: Int32Array = new Int32Array();
  private nextId = FIRST_ID;
  private last?: { show: Show; present: Picture };

  /** Call for each `show` that has pictures. `rows` are those of its `resting`, if it has that. */
  take(show: Show, present: Picture, rows?: Int32Array): void {
    if (show.match !== this.last?.show.match) [this.nextId, this.last] = [FIRST_ID, undefined];
    this.formerIds = new Map();
    if (rows) this.replace(show, present, rows);
    this.stepHome(Math.abs(show.flow.tick - (this.last?.show.flow.tick ?? 0)));
    this.last = { show, present };
  }

  addTo([previous, present]: Picture[]): Picture[] {
    if (this.rows.length === 0) return [previous, present];
    return [
      { ...previous, rows: joined(previous.rows, this.before) },
      { ...present, rows: joined(present.rows, this.rows) },
    ];
  }

  private replace({ resting = [], nearby, map }: Show, present: Picture, homes: Int32Array): void {
    const [x, z] = present.origin;
    const drawn = this.drawnUntilCrossing(present.origin);
    const rows = homes.slice();
    this.lookOverrides = [];
    this.keys = resting.map(({ map: at, look, clip }, index) => {
      const { name, middle } = nearby[at];
      const row = rows.subarray(index * ROW_LENGTH);
      const key = keyOf(name, [x + middle[0], z + middle[1]], row[Column.Thing]);
      const id = (row[Column.Id] = this.nextId++);
      if (look ?? clip) this.lookOverrides.push([id, { look, clip }]);
      const old = drawn.get(key);
      if (old) this.formerIds.set(id, old[Column.Id]);
      if (old) for (const column of [...AXES, Column.Facing]) row[column] = old[column];
      return key;
    });
    for (let at = 0; drawn.size > 0 && at < present.rows.length; at += ROW_LENGTH) {
      const old = drawn.get(keyOf(map, present.origin, present.rows[at + Column.Thing]));
      if (old) this.formerIds.set(present.rows[at + Column.Id], old[Column.Id]);
    }
    [this.homes, this.rows] = [homes, rows];
  }

  /** The row of each thing of the last picture, in the new map's places. None unless an edge has been crossed since. */
  private drawnUntilCrossing([x, z]: Pair): Map<string, Int32Array> {
    const drawn = new Map<string, Int32Array>();
    if (!this.last) return drawn;
    const { origin, rows } = this.last.present;
    if (origin[0] === x && origin[1] === z) return drawn;
    const note = (key: string, all: Int32Array, at: number): void => {
      const row = all.slice(at, at + ROW_LENGTH);
      row[Column.X] += origin[0] - x;
      row[Column.Z] += origin[1] - z;
      drawn.set(key, row);
    };
    for (let at = 0; at < rows.length; at += ROW_LENGTH) {
      if (rows[at + Column.Thing] > 0 && rows[at + Column.Seat] < 0)
        note(keyOf(this.last.show.map, origin, rows[at + Column.Thing]), rows, at);
    }
    this.keys.forEach((key, index) => note(key, this.rows, index * ROW_LENGTH));
    return drawn;
  }

  private stepHome(ticks: number): void {
    const { homes, rows } = this;
    this.before = rows.slice();
    for (let at = 0; at < rows.length; at += ROW_LENGTH) {
      const gap = (column: Column): number => homes[at + column] - rows[at + column];
      const [x, y, z] = [gap(Column.X), gap(Column.Y), gap(Column.Z)];
      const share = (PACE * ticks) / Math.hypot(x, y, z);
      const isHome = !(share < 1);
      for (const column of AXES) rows[at + column] += Math.round(gap(column) * (isHome ? 1 : share));
      rows[at + Column.Facing] = isHome ? homes[at + Column.Facing] : MathUtils.radToDeg(Math.atan2(x, z));
    }
  }
}
