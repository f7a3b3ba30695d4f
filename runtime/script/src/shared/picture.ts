import { type Effect, type Flow, type Meta, type PictureHeader, ROLES, type Role } from './messages';

/** The core's entity columns, in the order of `Column` in `Entities.h`. A picture's row has them, then a height. */
export enum Column {
  X,
  Y,
  Z,
  FromX,
  FromY,
  FromZ,
  Vx,
  Vy,
  Vz,
  Radius,
  Facing,
  Grounded,
  Seat,
  Kind,
  Id,
  Travelled,
  Count,
}

export const HEIGHT = Column.Count;
export const ROW_LENGTH = Column.Count + 1;

/** The state and every entity at one tick, oldest entity first. */
export interface Picture extends PictureHeader {
  rows: Int32Array;
}

export type Extra = [row: number, clip: string | null, data: unknown];

export interface PlainEntity {
  id: string;
  kind: string;
  role: Role | null;
  alive: boolean;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  radius: number;
  facing: number;
  clip: string | null;
  grounded: boolean;
  data: unknown;
}

interface Moment {
  state: unknown;
  entities: PlainEntity[];
  poses: never[];
}

export interface Snapshot extends Moment, Flow {
  effects: Effect[];
  match: number;
  myRole: Role;
  looks: Record<string, unknown>;
  device: 'pc';
  prev: Moment;
  alpha: number;
}

export function plainEntity(row: Int32Array, at: number, kind: string): PlainEntity {
  return {
    id: `e${row[at + Column.Id]}`,
    kind,
    role: ROLES[row[at + Column.Seat]] ?? null,
    alive: true,
    x: row[at + Column.X],
    y: row[at + Column.Y],
    z: row[at + Column.Z],
    vx: row[at + Column.Vx],
    vy: row[at + Column.Vy],
    vz: row[at + Column.Vz],
    radius: row[at + Column.Radius],
    facing: row[at + Column.Facing],
    clip: null,
    grounded: row[at + Column.Grounded] !== 0,
    data: {},
  };
}

function momentOf({ state, rows, extras }: Picture, kinds: string[]): Moment {
  const entities: PlainEntity[] = [];
  for (let at = 0; at < rows.length; at += ROW_LENGTH)
    entities.push(plainEntity(rows, at, kinds[rows[at + Column.Kind]]));
  for (const [row, clip, data] of JSON.parse(extras) as Extra[]) Object.assign(entities[row], { clip, data });
  return { state: JSON.parse(state), entities, poses: [] };
}

function defaultLooks(meta: Meta): Record<string, unknown> {
  const slots = Object.entries(meta.looks ?? {}).map(([name, slot]) => {
    const id = slot.default ?? slot.options?.[0]?.id ?? null;
    return [name, (slot.owner ?? 'each') === 'each' ? { player1: id, player2: id } : id];
  });
  return Object.fromEntries(slots);
}

export interface SnapshotParts {
  previous: Picture;
  present: Picture;
  kinds: string[];
  flow: Flow;
  effects: Effect[];
  match: number;
  meta: Meta;
  alpha: number;
}

/** A new copy each time, so that changing one changes nothing else. */
export function snapshotOf({ previous, present, kinds, flow, effects, match, meta, alpha }: SnapshotParts): Snapshot {
  return {
    ...momentOf(present, kinds),
    ...flow,
    wins: { ...flow.wins },
    names: { ...flow.names },
    effects,
    match,
    myRole: 'player1',
    looks: defaultLooks(meta),
    device: 'pc',
    prev: momentOf(previous, kinds),
    alpha,
  };
}
