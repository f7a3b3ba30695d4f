import type { Collider, ColliderDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import type { Field } from '../../shared/messages';
import type { Kind } from '../../shared/project';
import type { PoseRow } from '../../shared/picture';
import type { Work } from '../../shared/port';
import { tr } from '../../shared/texts';
import { Entity } from '../entity';
import { quoted } from '../values';
import type { RigidBody as Handle } from '../../api';
import { Body } from './body';
import { Fixtures } from './fixtures';
import { Ground } from './ground';
import { pointsOf } from '../../shared/hull';
import { loadRapier, type Rapier } from './rapier';

const STEPS_A_TICK = 2;
/** Blocks a second, each second, for each rule unit of a kind's `gravity`. */
const GRAVITY = (30 * 30) / 1000;
const DEFAULT_GRAVITY = 22;
/** In blocks: surfaces nearer than this touch. */
const TOUCHING = 0.02;

/** The entities whose body is `rigid`, on Rapier. A game with no such kind never loads it. */
export class Physics {
  private rapier!: Rapier;
  private world?: World;
  private ground?: Ground;
  private fixtures?: Fixtures;
  private readonly bodies = new Map<Entity, Body>();
  private readonly byCollider = new Map<number, Entity>();
  private readonly hulls = new Map<string, Float32Array>();

  /** `models` are the files that colliders name. */
  constructor(
    private readonly kinds: Record<string, Kind>,
    private readonly models: Map<string, Uint8Array>,
  ) {}

  *load(): Work {
    if (Object.values(this.kinds).some(({ body }) => body === 'rigid'))
      yield* loadRapier((rapier) => (this.rapier = rapier));
  }

  /** A new map, with no entity on it. */
  reset(cells: { width: number; depth: number }, field: Field): void {
    if (!this.rapier) return;
    this.world?.free();
    this.world = new this.rapier.World({ x: 0, y: -GRAVITY * DEFAULT_GRAVITY, z: 0 });
    this.world.timestep = 1 / 30 / STEPS_A_TICK;
    this.ground = new Ground(this.rapier, this.world, cells, field);
    this.fixtures = new Fixtures(this.rapier, this.world);
  }

  /** In rule units. */
  noteTerrainChange(x: number, z: number): void {
    this.ground?.forget(x / 1000, z / 1000);
    for (const body of this.bodies.values()) {
      const { entity } = body;
      if (Math.max(Math.abs(entity.x - x), Math.abs(entity.z - z)) < 2000 + 2 * entity.radius) body.wake();
    }
  }

  add(entity: Entity): void {
    if (!this.world) return;
    const { RigidBodyDesc, CoefficientCombineRule } = this.rapier;
    const kind = this.kinds[entity.kind];
    const { mass = 1, friction = 0.6, bounce = 0.2, gravity = DEFAULT_GRAVITY } = kind;
    const half = (entity.facing * Math.PI) / 360;
    const rigid = this.world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setRotation({ x: 0, y: Math.sin(half), z: 0, w: Math.cos(half) })
        .setGravityScale(gravity / DEFAULT_GRAVITY)
        .setAngularDamping(0.1),
    );
    const shape = this.shapeOf(kind, Math.max(entity.radius, 1) / 1000, Entity.scaleOf(entity))
      .setMass(mass)
      .setFriction(friction)
      .setRestitution(bounce);
    shape.setFrictionCombineRule(CoefficientCombineRule.Min).setRestitutionCombineRule(CoefficientCombineRule.Min);
    this.byCollider.set(this.world.createCollider(shape, rigid).handle, entity);
    this.bodies.set(entity, new Body(entity, rigid));
  }

  remove(entity: Entity): void {
    const body = this.bodies.get(entity);
    if (!body) return;
    this.bodies.delete(entity);
    this.byCollider.delete(body.rigid.collider(0).handle);
    this.world?.removeRigidBody(body.rigid);
  }

  /** Null for an entity that is not a living rigid body. */
  handleOf(entity: Entity): Handle | null {
    const body = this.bodies.get(entity);
    if (!body) return null;
    // Rapier would abort on a body that is gone.
    const guard = (): void => {
      if (!entity.alive) throw new TypeError(tr('%1 has been removed, and has no body any more.', entity.id));
    };
    return new Proxy(
      body.handle(() => this.contactsOf(body)),
      {
        get: (handle, key) => (guard(), Reflect.get(handle, key)),
        set: (handle, key, value) => (guard(), Reflect.set(handle, key, value)),
      },
    );
  }

  isBoxLike(kind: string): boolean {
    return (
      Object.hasOwn(this.kinds, kind) && this.kinds[kind].body === 'rigid' && this.kinds[kind].collider !== 'sphere'
    );
  }

  step(): void {
    if (!this.world || this.bodies.size === 0) return;
    for (const body of this.bodies.values()) {
      const { x, z, vx, vy, vz, radius } = body.entity;
      const speed = Math.max(Math.abs(vx), Math.abs(vy), Math.abs(vz));
      body.takeFromEntity();
      // Only a body that could pass through something in one step pays for being swept.
      if (body.rigid.isCcdEnabled() !== speed > radius) body.rigid.enableCcd(speed > radius);
      this.ground?.prepareAround(x / 1000, z / 1000, 1 + (speed + 3 * radius) / 1000);
    }
    this.fixtures?.follow();
    for (let step = 0; step < STEPS_A_TICK; step++) this.world.step();
    for (const body of this.bodies.values()) body.giveToEntity();
  }

  poses(): PoseRow[] {
    return Array.from(this.bodies.values(), (body) => {
      const { x, y, z } = body.place();
      const turn = body.rigid.rotation();
      return [body.entity.id, x, y, z, turn.x, turn.y, turn.z, turn.w];
    });
  }

  /** What a saved game needs besides the core's facts. */
  facts(): string[][] {
    return Array.from(this.bodies.values(), (body) => ['body', body.entity.id, ...body.motion().map(String)]);
  }

  resume(facts: string[][]): void {
    const motions = new Map(
      facts.filter(([word]) => word === 'body').map(([, id, ...parts]) => [id, parts.map(Number)]),
    );
    for (const body of this.bodies.values()) body.resume(motions.get(body.entity.id) ?? []);
  }

  /** What a hash needs besides the poses. */
  speeds(): string {
    return JSON.stringify(Array.from(this.bodies.values(), ({ rigid }) => [rigid.linvel(), rigid.angvel()]));
  }

  private shapeOf({ collider, height }: Kind, radius: number, scale: number): ColliderDesc {
    const { ColliderDesc } = this.rapier;
    const half = height === undefined ? radius : (scale * Math.max(height, 1)) / 2000;
    if (collider === undefined || collider === 'box') return ColliderDesc.cuboid(radius, half, radius);
    if (collider === 'sphere') return ColliderDesc.ball(radius);
    if (collider === 'capsule') return ColliderDesc.capsule(Math.max(half - radius, 0), radius);
    if (collider === 'cylinder') return ColliderDesc.cylinder(half, radius);

    const model = this.models.get(collider);
    if (model && !this.hulls.has(collider)) this.hulls.set(collider, pointsOf(model));
    const points = this.hulls.get(collider) ?? new Float32Array();
    const hull = points.length >= 12 && ColliderDesc.convexHull(points.map((part) => 2 * radius * part));
    if (!hull) throw new TypeError(tr('The collider %1 is not a shape, or a model in assets.', quoted(collider)));
    return hull;
  }

  private contactsOf({ entity, rigid }: Body): Handle['contacts'] {
    const collider = rigid.collider(0);
    // The pairs are those of the last step, and a collider that has been removed since comes as null.
    const near: Collider[] = [];
    this.world?.contactPairsWith(collider, (other: Collider | null) => void (other?.isValid() && near.push(other)));
    const touching = near
      .filter((other) => collider.contactCollider(other, TOUCHING) !== null)
      .map((other) => this.byCollider.get(other.handle) ?? ('ground' as const));

    const changed =
      this.ground?.forgottenAround(entity.x / 1000, entity.z / 1000, 1 + (3 * entity.radius) / 1000) ?? [];
    if (
      changed.some(({ shape, translation, rotation }) => collider.contactShape(shape, translation, rotation, TOUCHING))
    )
      touching.push('ground');
    return [...new Set(touching)];
  }
}
