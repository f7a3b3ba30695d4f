/** Checks on what a game's rules hand to the runtime. */
import { MAX_COORDINATE, NO_SEAT } from '../../generated/native';
import { describe } from '../shared/faults';
import { type Point, ROLES, type Role, type Triple } from '../shared/messages';
import { tr } from '../shared/texts';

export function quoted(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : describe(value);
}

/** `name` is how the game knows the value. */
export function finite(value: unknown, name: string, max = MAX_COORDINATE, min = -max): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw new RangeError(tr('%1 must be a number from %2 to %3, but it is %4.', name, min, max, quoted(value)));
}

export function integer(value: unknown, name: string, max = MAX_COORDINATE, min = -max): number {
  return Math.round(finite(value, name, max, min));
}

/** A direction of length 1 is as good as any other, so it is stretched before it is rounded. */
export function directionOf({ x, y, z }: Point): Triple {
  const stretch = 1e6 / (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) || 1);
  return triple([x * stretch, y * stretch, z * stretch], 'direction');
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
