import type { NearbyMap, Pair, RestingThing } from '../shared/messages';
import { Column, type Picture, ROW_LENGTH } from '../shared/picture';
import { core, listAt, textAt } from './core';

const NUMBERS_A_MAP = 6;

/** A map that is joined to the present one, as the core lists it. */
export interface Nearby extends NearbyMap {
  index: number;
  /** Of its first cell, from the present map's. */
  column: number;
  row: number;
  /** It changes whenever the match changes that map. */
  version: number;
}

export function origin(): Pair {
  const [x, z] = listAt(core.origin());
  return [x, z];
}

export function nearbyMaps(): Nearby[] {
  const [, ownWidth, ownDepth] = listAt(core.presentMap());
  const numbers = listAt(core.nearbyMaps()).slice();
  return Array.from({ length: numbers.length / NUMBERS_A_MAP }, (_, at) => {
    const [index, column, row, width, depth, version] = numbers.subarray(at * NUMBERS_A_MAP);
    const middle: Pair = [500 * (2 * column + width - ownWidth), 500 * (2 * row + depth - ownDepth)];
    return { name: textAt(core.nameOfMap(index)), index, column, row, width, depth, middle, version };
  });
}

/** Their things, and those things' rows. */
export function restingThingsOn(maps: Nearby[]): [RestingThing[], Int32Array] {
  const things: RestingThing[] = [];
  const parts = maps.map((_, at) => listAt(core.nearbyRows(at)).slice());
  const rows = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.forEach((part, map) => {
    rows.set(part, things.length * ROW_LENGTH);
    for (let at = 0; at < part.length; at += ROW_LENGTH) {
      const [look, clip] = textAt(core.lookOfThing(maps[map].index, part[at + Column.Thing])).split('\n');
      things.push({ map, look: look || undefined, clip: clip || undefined });
    }
  });
  return [things, rows];
}

/** `picture` in the places of the map of `present`, to which an edge may have led since. */
export function seenFrom(present: Picture, picture: Picture): Picture {
  const [x, z] = picture.origin.map((part, axis) => part - present.origin[axis]);
  if (x === 0 && z === 0) return picture;
  const rows = picture.rows.slice();
  for (let at = 0; at < rows.length; at += ROW_LENGTH) {
    for (const column of [Column.X, Column.FromX]) rows[at + column] += x;
    for (const column of [Column.Z, Column.FromZ]) rows[at + column] += z;
  }
  return { ...picture, rows, origin: present.origin };
}
