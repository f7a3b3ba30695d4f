/** Checks on what a game's rules hand to the runtime. */
import { describe } from '../shared/faults';
import { type Point, ROLES, type Role, type Triple } from '../shared/messages';
import { tr } from '../shared/texts';
import { MAX_COORDINATE } from './core';

export const NO_SEAT = -1;

export function quoted(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : describe(value);
}

/** `value` rounded to the nearest integer. `name` is how the game knows it. */
export function integer(value: unknown, name: string, max = MAX_COORDINATE, min = -max): number {
  if (typeof value === 'number' && value >= min && value <= max) return Math.round(value);
  throw new RangeError(tr('%1 must be a number from %2 to %3, but it is %4.', name, min, max, quoted(value)));
}

export function triple(point: Point | Triple | undefined, name: string): Triple {
  const [x, y, z] = Array.isArray(point) ? point : [point?.x, point?.y, point?.z];
  return [integer(x, `${name}.x`), integer(y, `${name}.y`), integer(z, `${name}.z`)];
}

export function seatOf(role: unknown): number {
  const seat = ROLES.indexOf(role as Role);
  if (seat < 0) throw new TypeError(tr('A role is "player1" or "player2", but this one is %1.', quoted(role)));
  return seat;
}

export function seatOrNone(role: unknown): number {
  return role === null || role === undefined ? NO_SEAT : seatOf(role);
}

export function jsonOf(value: unknown, name: string): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch (error) {
    throw new TypeError(tr('%1 must hold only JSON data: %2', name, (error as Error).message));
  }
}
