import { Body, Column, MAX_HITS } from '../../generated/native';
import type { Extra } from '../shared/picture';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { core, listAt, passText, textAt } from './core';
import { Entity, WRITABLE } from './entity';
import type { Physics } from './rigid/physics';
import { quoted } from './values';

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
  body: Body;
  list: EntityList;
}

/** The objects by which a script and the rigid bodies know the core's entities. A game with neither has none. */
export class Population {
  private readonly kinds = new Map<string, KnownKind>();
  private readonly all = new EntityList();
  private readonly bySlot: Entity[] = [];
  private names: string[] = [];

  constructor(private readonly physics: Physics) {}

  /** By the numbers that pictures use. */
  kindNames(): string[] {
    while (this.names.length < core.kindCount()) this.names.push(textAt(core.kindName(this.names.length)));
    return this.names;
  }

  /** Call when the core has gone to another moment, which may have met fewer kinds. */
  forgetKinds(): void {
    this.names = [];
  }

  spawn(name: string, fields: Record<string, unknown> = {}): Entity | null {
    if (typeof name !== 'string')
      throw new TypeError(tr('A kind is a name in quotes, but this one is %1.', quoted(name)));
    const kind = this.kindNamed(name);
    const slot = core.spawn(kind.index);
    if (slot < 0) return null;
    const entity = this.add(name, kind, slot);
    for (const field of Object.keys(fields)) {
      if (WRITABLE.has(field)) Reflect.set(entity, field, fields[field]);
      else if (!(field in entity))
        warnOnce(tr('An entity has no field "%1". Keep your own values in its data.', field));
    }
    if (!('y' in fields)) core.restIfHeavy(slot);
    if (kind.body === Body.Rigid) this.physics.add(entity);
    return entity;
  }

  /** One that the core has spawned by itself. */
  adopt(slot: number, thingIds: string[]): void {
    const { [Column.Kind]: index, [Column.Thing]: number } = listAt(core.rowInSlot(slot));
    const name = this.kindNames()[index];
    const kind = this.kindNamed(name);
    const entity = this.add(name, kind, slot, thingIds[number - 1] || null);
    if (kind.body === Body.Rigid) this.physics.add(entity);
  }

  remove(entity: unknown): void {
    if (entity === null || entity === undefined) return;
    if (!(entity instanceof Entity)) throw new TypeError(tr('g.remove takes an entity, but got %1.', quoted(entity)));
    if (!entity.alive) return;
    const slot = Entity.slotOf(entity);
    this.release(slot);
    core.removeEntity(slot);
  }

  /** Call before the core removes it. */
  release(slot: number): void {
    const entity = this.bySlot[slot];
    this.physics.remove(entity);
    Entity.detach(entity);
    this.all.noteRemoval();
    this.kinds.get(entity.kind)?.list.noteRemoval();
  }

  inSlot(slot: number): Entity | undefined {
    return this.bySlot[slot];
  }

  /** A list of the caller's own, so it may spawn and remove while going through it. */
  entities(kind?: string): Entity[] {
    return (kind === undefined ? this.all : this.kinds.get(kind)?.list)?.living().slice() ?? [];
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

  extras(): Extra[] {
    const extras: Extra[] = [];
    this.all.living().forEach(({ clip, data }, row) => {
      if (clip !== null || !isEmptyObject(data)) extras.push([row, clip, data]);
    });
    return extras;
  }

  private kindNamed(name: string): KnownKind {
    let kind = this.kinds.get(name);
    if (!kind) {
      passText(name);
      const index = core.kindNamed();
      this.kinds.set(name, (kind = { index, body: core.bodyOfKind(index), list: new EntityList() }));
    }
    return kind;
  }

  private add(name: string, kind: KnownKind, slot: number, thing: string | null = null): Entity {
    const entity = (this.bySlot[slot] = new Entity(name, slot, thing));
    this.all.add(entity);
    kind.list.add(entity);
    return entity;
  }
}

function isEmptyObject(value: unknown): boolean {
  if (value?.constructor !== Object) return false;
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}
