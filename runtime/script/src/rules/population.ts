import type { Kind } from '../shared/messages';
import { type Extra, HEIGHT, type Picture, ROW_LENGTH } from '../shared/picture';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { MAX_HITS, core, listAt } from './core';
import { Entity, WRITABLE } from './entity';
import { jsonOf, quoted } from './values';
import type { Physics } from './rigid/physics';

const BODIES = ['ghost', 'walker', 'bouncer', 'rigid'];
const BEHAVIOURS = [undefined, 'patrol', 'chase', 'wander'];
const DEFAULT = -1;

/** Entities, oldest first. Removed ones are dropped in bulk, so that removing is quick. */
class EntityList {
  private entities: Entity[] = [];
  private removed = 0;

  add(entity: Entity): void {
    this.entities.push(entity);
  }

  noteRemoval(): void {
    if (++this.removed > this.entities.length / 2) this.living();
  }

  living(): readonly Entity[] {
    if (this.removed > 0) this.entities = this.entities.filter((entity) => entity.alive);
    this.removed = 0;
    return this.entities;
  }
}

interface KnownKind {
  index: number;
  body: Kind['body'];
  list: EntityList;
}

/** The kinds and entities of a match. */
export class Population {
  private readonly kinds = new Map<string, KnownKind>();
  private readonly all = new EntityList();
  private readonly bySlot: Entity[] = [];

  constructor(
    declared: Record<string, Kind>,
    private readonly physics: Physics,
  ) {
    for (const [name, kind] of Object.entries(declared)) this.addKind(name, kind);
  }

  /** By the numbers that pictures use. */
  kindNames(): string[] {
    return [...this.kinds.keys()];
  }

  spawn(name: string, fields: Record<string, unknown> = {}): Entity | null {
    if (typeof name !== 'string')
      throw new TypeError(tr('A kind is a name in quotes, but this one is %1.', quoted(name)));
    const kind = this.kinds.get(name) ?? this.addKind(name, {});
    const slot = core.spawn(kind.index);
    if (slot < 0) return null;
    const entity = new Entity(name, slot);
    this.bySlot[slot] = entity;
    this.all.add(entity);
    kind.list.add(entity);
    for (const field of Object.keys(fields)) {
      if (WRITABLE.has(field)) Reflect.set(entity, field, fields[field]);
      else if (!(field in entity))
        warnOnce(tr('An entity has no field "%1". Keep your own values in its data.', field));
    }
    if ((kind.body === 'walker' || kind.body === 'rigid') && !('y' in fields)) core.rest(slot);
    if (kind.body === 'rigid') this.physics.add(entity);
    return entity;
  }

  remove(entity: unknown): void {
    if (entity === null || entity === undefined) return;
    if (!(entity instanceof Entity)) throw new TypeError(tr('g.remove takes an entity, but got %1.', quoted(entity)));
    if (!entity.alive) return;
    const slot = Entity.slotOf(entity);
    this.physics.remove(entity);
    Entity.detach(entity);
    core.removeEntity(slot);
    this.all.noteRemoval();
    this.kinds.get(entity.kind)?.list.noteRemoval();
  }

  /** A list of the caller's own, so it may spawn and remove while going through it. */
  entities(kind?: string): Entity[] {
    return (kind === undefined ? this.all : this.kinds.get(kind)?.list)?.living().slice() ?? [];
  }

  find(id: string): Entity | undefined {
    const entities = this.all.living();
    const wanted = Number(id.slice(1));
    // They are in order of id, so it is no further on than its number.
    for (let at = Math.min(entities.length, wanted) - 1; at >= 0 && Number(entities[at].id.slice(1)) >= wanted; at--)
      if (entities[at].id === id) return entities[at];
    return undefined;
  }

  hits(nameA: string, nameB: string): [Entity, Entity][] {
    const [kindA, kindB] = [this.kinds.get(nameA), this.kinds.get(nameB)];
    if (!kindA || !kindB) return [];
    const address = core.hits(kindA.index, kindB.index);
    if (address === 0) throw new RangeError(tr('g.hits found more than %1 pairs. Spread the entities out.', MAX_HITS));
    const slots = listAt(address);
    const pairs: [Entity, Entity][] = [];
    for (let at = 0; at < slots.length; at += 2) pairs.push([this.bySlot[slots[at]], this.bySlot[slots[at + 1]]]);
    return pairs;
  }

  picture(state: unknown): Picture {
    const entities = this.all.living();
    const rows = new Int32Array(entities.length * ROW_LENGTH);
    const extras: Extra[] = [];
    entities.forEach((entity, row) => {
      Entity.copyRow(entity, rows, row * ROW_LENGTH);
      rows[row * ROW_LENGTH + HEIGHT] = core.heightOf(Entity.slotOf(entity));
      if (entity.clip !== null || !isEmptyObject(entity.data)) extras.push([row, entity.clip, entity.data]);
    });
    return {
      state: jsonOf(state, 'g.state'),
      rows,
      extras: jsonOf(extras, 'data'),
      poses: JSON.stringify(this.physics.poses()),
    };
  }

  private addKind(
    name: string,
    { body = 'ghost', radius, height, speed, jump, gravity, max, moves, range }: Kind,
  ): KnownKind {
    const numbers = [radius, height ?? (body === 'rigid' ? 0 : DEFAULT), speed, jump, gravity, max].map(
      (value) => value ?? DEFAULT,
    );
    const index = core.addKind(BODIES.indexOf(body), ...numbers, BEHAVIOURS.indexOf(moves), range ?? DEFAULT);
    const kind = { index, body, list: new EntityList() };
    this.kinds.set(name, kind);
    return kind;
  }
}

function isEmptyObject(value: unknown): boolean {
  if (value?.constructor !== Object) return false;
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}
