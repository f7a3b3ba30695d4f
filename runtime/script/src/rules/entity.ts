import { Column, FULL_SCALE, MAX_SPEED } from '../../generated/native';
import type * as Api from '../api';
import { ROLES, type Role } from '../shared/messages';
import { plainEntity } from '../shared/picture';
import { core, words } from './core';
import { integer, seatOrNone } from './values';

/** The fields that `g.spawn` takes. */
export const WRITABLE = new Set(['x', 'y', 'z', 'vx', 'vy', 'vz', 'radius', 'facing', 'role', 'clip', 'data']);

/** An entity as the rules see it: a view of its row in the core. Once removed, it keeps its last values. */
export class Entity implements Api.Entity {
  clip: string | null = null;
  data: unknown = {};
  readonly id: string;
  #cells: Int32Array = words;
  #first: number;
  readonly #thing: string | null;

  constructor(
    readonly kind: string,
    slot: number,
    thing: string | null,
  ) {
    this.#thing = thing;
    this.#first = core.entityRows() / 4 + slot * Column.Count;
    this.id = `e${this.#get(Column.Id)}`;
  }

  static slotOf(entity: Entity): number {
    return (entity.#first - core.entityRows() / 4) / Column.Count;
  }

  static kindOf(entity: Entity): number {
    return entity.#get(Column.Kind);
  }

  static scaleOf(entity: Entity): number {
    return entity.#get(Column.Scale) / FULL_SCALE;
  }

  /** Position, then velocity. It is a move, not a teleport. */
  static setMotion(entity: Entity, values: number[]): void {
    for (let axis = 0; axis < 3; axis++) {
      entity.#set(Column.X + axis, values[axis]);
      entity.#set(Column.Vx + axis, values[3 + axis]);
    }
  }

  /** Lets go of the slot, which the next entity may take. */
  static detach(entity: Entity): void {
    entity.#cells = words.slice(entity.#first, entity.#first + Column.Count);
    entity.#first = 0;
  }

  get thing(): string | null {
    return this.#thing;
  }
  get alive(): boolean {
    return this.#cells === words;
  }
  get grounded(): boolean {
    return this.#get(Column.Grounded) !== 0;
  }
  get x(): number {
    return this.#get(Column.X);
  }
  set x(value: number) {
    this.#teleport(Column.X, integer(value, 'x'));
  }
  get y(): number {
    return this.#get(Column.Y);
  }
  set y(value: number) {
    const y = integer(value, 'y');
    if (y !== this.y) this.#set(Column.Grounded, 0);
    this.#teleport(Column.Y, y);
  }
  get z(): number {
    return this.#get(Column.Z);
  }
  set z(value: number) {
    this.#teleport(Column.Z, integer(value, 'z'));
  }
  get vx(): number {
    return this.#get(Column.Vx);
  }
  set vx(value: number) {
    this.#set(Column.Vx, integer(value, 'vx', MAX_SPEED));
  }
  get vy(): number {
    return this.#get(Column.Vy);
  }
  set vy(value: number) {
    this.#set(Column.Vy, integer(value, 'vy', MAX_SPEED));
  }
  get vz(): number {
    return this.#get(Column.Vz);
  }
  set vz(value: number) {
    this.#set(Column.Vz, integer(value, 'vz', MAX_SPEED));
  }
  get radius(): number {
    return this.#get(Column.Radius);
  }
  set radius(value: number) {
    this.#set(Column.Radius, integer(value, 'radius', MAX_SPEED, 0));
  }
  get facing(): number {
    return this.#get(Column.Facing);
  }
  set facing(value: number) {
    this.#set(Column.Facing, integer(value, 'facing'));
  }
  get role(): Role | null {
    return ROLES[this.#get(Column.Seat)] ?? null;
  }
  set role(value: Role | null) {
    this.#set(Column.Seat, seatOrNone(value));
  }

  /** As an entity stands in `g.state`, which is without its `thing`. */
  toJSON(): Omit<Api.Entity, 'thing'> {
    return { ...plainEntity(this.#cells, this.#first, this.kind), alive: this.alive, clip: this.clip, data: this.data };
  }

  #get(column: Column): number {
    return this.#cells[this.#first + column];
  }

  #set(column: Column, value: number): void {
    this.#cells[this.#first + column] = value;
  }

  /** Forgets the last move, so that `g.hits` sweeps nothing between the old place and the new. */
  #teleport(column: Column, value: number): void {
    if (value === this.#get(column)) return;
    this.#set(column, value);
    for (let axis = 0; axis < 3; axis++) this.#set(Column.FromX + axis, this.#get(Column.X + axis));
  }
}
