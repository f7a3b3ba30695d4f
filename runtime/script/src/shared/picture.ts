import { Column } from '../../generated/native';
import type { Entity as PlainEntity, Moment, Snapshot } from '../api';
import { type Flow, type PictureHeader, ROLES } from './messages';
import type { Languages } from './project';
import { type EventState, dialogueIn } from './events';

export { Column };

/** A picture's row has the core's columns, and then a height. */
export const HEIGHT = Column.Count;
export const ROW_LENGTH = Column.Count + 1;

/** The state and every entity at one tick, oldest entity first. */
export interface Picture extends PictureHeader {
  rows: Int32Array;
  /** Of its map's things, in order. */
  thingIds: string[];
}

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
export type Extra = [row: number, clip: string | null, data: unknown];
export type PoseRow = [id: string, x: number, y: number, z: number, qx: number, qy: number, qz: number, qw: number];

export function plainEntity(row: Int32Array, at: number, kind: string): Omit<PlainEntity, 'thing'> {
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

function momentOf({ state, rows, extras, poses, events, thingIds }: Picture, kinds: string[]): Moment {
  const lookOverrides = new Map((JSON.parse(events) as EventState).lookOverrides);
  const entities: PlainEntity[] = [];
  for (let at = 0; at < rows.length; at += ROW_LENGTH) {
    const entity = plainEntity(rows, at, kinds[rows[at + Column.Kind]]) as Mutable<PlainEntity>;
    entity.thing = thingIds[rows[at + Column.Thing] - 1] || null;
    if (lookOverrides.size > 0) entity.clip = lookOverrides.get(rows[at + Column.Id])?.clip ?? null;
    entities.push(entity);
  }
  for (const [row, clip, data] of JSON.parse(extras) as Extra[])
    Object.assign(entities[row], { clip: clip ?? entities[row].clip, data });
  const posed = (JSON.parse(poses) as PoseRow[]).map(([id, x, y, z, qx, qy, qz, qw]) => ({
    id,
    pose: { x, y, z, qx, qy, qz, qw },
  }));
  return { state: JSON.parse(state), entities, poses: posed };
}

export interface SnapshotParts extends Pick<Snapshot, 'effects' | 'match' | 'myRole' | 'looks' | 'device' | 'alpha'> {
  previous: Picture;
  present: Picture;
  kinds: string[];
  flow: Flow;
  languages: Languages;
}

/** A new copy each time, so that changing one changes nothing else. */
export function snapshotOf({
  previous,
  present,
  kinds,
  flow,
  effects,
  match,
  myRole,
  looks,
  device,
  alpha,
  languages,
}: SnapshotParts): Snapshot {
  const events = JSON.parse(present.events) as EventState;
  return {
    ...momentOf(present, kinds),
    ...flow,
    wins: { ...flow.wins },
    names: { ...flow.names },
    vars: events.vars,
    equipped: events.equipped,
    map: events.map,
    music: events.music || null,
    dialogue: dialogueIn(events, languages),
    effects,
    match,
    myRole,
    looks: JSON.parse(JSON.stringify(looks)),
    device,
    prev: momentOf(previous, kinds),
    alpha,
  };
}
