import type { Inspect } from '../shared/messages';
import { Address, post } from '../shared/port';
import type { Entity } from './entity';
import type { Match } from './match';
import { jsonOf } from './values';

const MOST_LISTED = 500;

/** Tells the studio's Match panel what it shows. With a `ray`, the entity under it becomes the chosen one. */
export function inspect({ g, population }: Match, { chosen, ray }: Inspect): void {
  const all = g.entities();
  const entity = ray ? (g.pick(ray, all)?.target as Entity | undefined) : population.find(chosen);
  post(Address.Window, {
    type: 'inspection',
    state: jsonOf(g.state, 'g.state'),
    round: g.round,
    count: all.length,
    listed: all.slice(0, MOST_LISTED).map(({ id, kind }) => [id, kind]),
    isPick: ray !== undefined,
    chosen: entity?.id ?? '',
    fields: jsonOf(entity, 'data'),
  });
}
