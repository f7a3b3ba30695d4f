import { Body, MAX_SPEED } from '../../generated/native';
import type { Quaternion, ShapeHit } from '../api';
import type { Point, Ray, Triple } from '../shared/messages';
import { tr } from '../shared/texts';
import { core, listAt } from './core';
import { Entity } from './entity';
import type { Physics } from './rigid/physics';
import { inverse, rotated } from '../shared/turns';
import { directionOf, integer, quoted, triple } from './values';

const FACES = ['+x', '-x', '+y', '-y', '+z', '-z'];

/** A plane has a `normal`, a box a `size`, and a sphere a `radius`. */
export interface Target {
  point?: Point;
  normal?: Point;
  center?: Point;
  size?: number | Point;
  radius?: number;
}

type Pick = Omit<ShapeHit, 'target'>;

const pointOf = ([x, y, z]: ArrayLike<number> & Iterable<number>): Point => ({ x, y, z });

function pickAt(address: number): Pick | null {
  const hit = listAt(address);
  return hit.length === 0 ? null : { point: pointOf(hit), distance: hit[3], face: FACES[hit[4]], u: hit[5], v: hit[6] };
}

function pickShape(ray: Ray, { point, normal, center = point, size, radius }: Target): Pick | null {
  const start: [...Triple, ...Triple, ...Triple] = [
    ...triple(ray?.origin, 'origin'),
    ...directionOf(ray.direction),
    ...triple(center ?? [0, 0, 0], 'center'),
  ];
  if (normal) return pickAt(core.pickPlane(...start, ...directionOf(normal)));
  if (size !== undefined)
    return pickAt(core.pickBox(...start, ...triple(typeof size === 'number' ? [size, size, size] : size, 'size')));
  return pickAt(core.pickSphere(...start, integer(radius, 'radius', MAX_SPEED, 0)));
}

/** A walker is its box, and so is an entity that has a `turn`. Any other is a sphere. */
export function pickSolid(
  ray: Ray,
  { x, y, z, radius }: Point & { radius: number },
  height: number,
  isWalker: boolean,
  turn?: Quaternion,
): Pick | null {
  const size = { x: 2 * radius, y: height, z: 2 * radius };
  if (isWalker) return pickShape(ray, { center: { x, y: y + height / 2, z }, size });
  if (!turn) return pickShape(ray, { center: { x, y, z }, radius });

  const origin = rotated({ x: ray.origin.x - x, y: ray.origin.y - y, z: ray.origin.z - z }, inverse(turn));
  const hit = pickShape({ origin, direction: rotated(ray.direction, inverse(turn)) }, { size });
  if (!hit) return null;
  const offset = rotated(hit.point, turn);
  return { ...hit, point: pointOf(triple([x + offset.x, y + offset.y, z + offset.z], 'point')) };
}

function pickEntity(ray: Ray, entity: Entity, physics: Physics): Pick | null {
  if (!entity.alive) return null;
  const turn = physics.isBoxLike(entity.kind) ? physics.handleOf(entity)?.rotation : undefined;
  const isWalker = core.bodyOfKind(Entity.kindOf(entity)) === Body.Walker;
  return pickSolid(ray, entity, core.heightOf(Entity.slotOf(entity)), isWalker, turn);
}

/** `g.pick`. Of a list, it gives the nearest hit, with its `target`. */
export function pick(ray: Ray, target: unknown, physics: Physics): ShapeHit | null {
  if (Array.isArray(target))
    return target
      .map((each) => pick(ray, each, physics))
      .reduce((best, hit) => (hit && hit.distance < (best?.distance ?? Infinity) ? hit : best), null);
  if (typeof target !== 'object' || target === null)
    throw new TypeError(tr('g.pick takes an entity, a plane, a box or a sphere, but got %1.', quoted(target)));
  const hit = target instanceof Entity ? pickEntity(ray, target, physics) : pickShape(ray, target);
  return hit && { ...hit, target };
}
