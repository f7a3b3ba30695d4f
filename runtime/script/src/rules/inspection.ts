import { Body, Column } from '../../generated/native';
import type { Inspect, Ray } from '../shared/messages';
import { type Extra, HEIGHT, type Picture, type PoseRow, ROW_LENGTH, plainEntity } from '../shared/picture';
import { Address, post } from '../shared/port';
import type { EventPlace, Inspection, ListedThing } from '../shared/replies';
import { core, textAt } from './core';
import type { Match } from './match';
import { pickSolid } from './picking';
import { eventLog, presentEvents } from './events';

const MOST_LISTED = 500;

type Standing = Pick<ListedThing, 'health' | 'maxHealth' | 'variables'>;

/** The number of the nearest row that `ray` meets, or -1. */
function rowUnder(ray: Ray, { population, physics }: Match, { rows, poses }: Picture): number {
  const turns = new Map((JSON.parse(poses) as PoseRow[]).map(([id, , , , x, y, z, w]) => [id, { x, y, z, w }]));
  const kinds = population.kindNames();
  let nearest = { row: -1, distance: Infinity };
  for (let at = 0; at < rows.length; at += ROW_LENGTH) {
    const kind = rows[at + Column.Kind];
    const entity = plainEntity(rows, at, kinds[kind]);
    const turn = physics.isBoxLike(entity.kind) ? turns.get(entity.id) : undefined;
    const hit = pickSolid(ray, entity, rows[at + HEIGHT], core.bodyOfKind(kind) === Body.Walker, turn);
    if (hit && hit.distance < nearest.distance) nearest = { row: at / ROW_LENGTH, distance: hit.distance };
  }
  return nearest.row;
}

/** Tells the studio's Match panel what it shows. With a `ray`, the entity under it becomes the chosen one. */
export function inspect(match: Match, picture: Picture, { chosen, ray }: Inspect): void {
  const { rows, state, extras } = picture;
  const kinds = match.population.kindNames();
  const kindIn = (row: number): string => kinds[rows[row * ROW_LENGTH + Column.Kind]];
  const ids = Array.from({ length: rows.length / ROW_LENGTH }, (_, row) => `e${rows[row * ROW_LENGTH + Column.Id]}`);
  const nameIn = (row: number): string => picture.thingIds[rows[row * ROW_LENGTH + Column.Thing] - 1] || kindIn(row);
  const standings: Standing[] = JSON.parse(textAt(core.standingOfOldest(MOST_LISTED)));
  const playerAt = ROW_LENGTH * ids.findIndex((_, each) => rows[each * ROW_LENGTH + Column.Seat] === 0);
  const { vars, map } = presentEvents();
  const row = ray ? rowUnder(ray, match, picture) : ids.indexOf(chosen);
  const extra = (JSON.parse(extras) as Extra[]).find(([each]) => each === row);
  const own = extra && { clip: extra[1], data: extra[2] };
  post<Inspection>(Address.Window, {
    type: 'inspection',
    state,
    round: match.flow().round,
    count: ids.length,
    listed: ids
      .slice(0, standings.length)
      .map((id, each) => ({ id, name: nameIn(each), kind: kindIn(each), ...standings[each] })),
    isPick: ray !== undefined,
    chosen: ids[row] ?? '',
    chosenName: row < 0 ? '' : nameIn(row),
    map: map ?? '',
    playerPlace: playerAt < 0 ? [] : [rows[playerAt + Column.X], rows[playerAt + Column.Z]],
    fields: JSON.stringify(row < 0 ? null : { ...plainEntity(rows, row * ROW_LENGTH, kindIn(row)), ...own }),
    variables: Object.entries(vars),
    running: [...(eventLog()?.begun ?? []), ...(JSON.parse(textAt(core.waitingActions())) as EventPlace[])],
  });
}
