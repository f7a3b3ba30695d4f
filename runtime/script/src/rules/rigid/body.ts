import type { RigidBody as Handle } from '../../api';
import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import type { Point } from '../../shared/messages';
import { MAX_COORDINATE, MAX_SPEED } from '../../../generated/native';
import { Entity } from '../entity';
import { finite } from '../values';
import { inverse, rotated, scaled } from '../../shared/turns';

/** Rule units a tick in a block a second, and degrees a tick in a radian a second. */
const SPEED = 1000 / 30;
const SPIN = 180 / Math.PI / 30;
/** A body that has been slower than this, in blocks or radians a second, for so many ticks is at rest. */
const STILL = 0.06;
const STILL_TICKS = 6;

function pointFrom(value: Partial<Point> | undefined, name: string, max: number): Point {
  return {
    x: finite(value?.x ?? 0, `${name}.x`, max),
    y: finite(value?.y ?? 0, `${name}.y`, max),
    z: finite(value?.z ?? 0, `${name}.z`, max),
  };
}

const squared = ({ x, y, z }: Point): number => x * x + y * y + z * z;
const within = (value: number, max: number): number => Math.round(Math.min(Math.max(value, -max), max));

/** Keeps an entity and its Rapier body in step. */
export class Body {
  /** The entity's position and velocity as they were last written, by which a change by the rules shows. */
  private known = [NaN, NaN, NaN, 0, 0, 0];
  private stillTicks = 0;
  private isSettled = false;

  constructor(
    readonly entity: Entity,
    readonly rigid: RigidBody,
  ) {}

  takeFromEntity(): void {
    const { entity, known } = this;
    const isMoved = this.isMoved();
    const isThrown = entity.vx !== known[3] || entity.vy !== known[4] || entity.vz !== known[5];
    if (isMoved) this.rigid.setTranslation(scaled(entity, 1 / 1000), true);
    if (isThrown) this.rigid.setLinvel({ x: entity.vx / SPEED, y: entity.vy / SPEED, z: entity.vz / SPEED }, true);
    if (!isMoved && !isThrown) return;
    this.known = [entity.x, entity.y, entity.z, entity.vx, entity.vy, entity.vz];
    this.wake();
  }

  /** After a step. */
  giveToEntity(): void {
    const isAsleep = this.rigid.isSleeping();
    if (isAsleep && this.isSettled) return;
    this.isSettled = isAsleep;
    const velocity = this.write();
    this.stillTicks =
      Math.max(squared(velocity), squared(this.rigid.angvel())) < STILL * STILL ? this.stillTicks + 1 : 0;
  }

  /** In blocks. An entity that the rules have just moved is there already, ahead of its body. */
  place(): Point {
    return this.isMoved() ? scaled(this.entity, 1 / 1000) : this.rigid.translation();
  }

  /** Its place, rotation, velocity and spin, more exactly than its entity has them. */
  motion(): number[] {
    const { rigid } = this;
    const parts = [this.place(), rigid.rotation(), rigid.linvel(), rigid.angvel()];
    return [...parts.flatMap(({ x, y, z }) => [x, y, z]), rigid.rotation().w];
  }

  /** From what `motion` gave, unless the entity is no longer there. */
  resume(motion: number[]): void {
    const [place, axis, velocity, spin] = [0, 3, 6, 9].map((at) => ({
      x: motion[at],
      y: motion[at + 1],
      z: motion[at + 2],
    }));
    const { entity, rigid } = this;
    const w = motion[12];
    const offset = { x: 1000 * place.x - entity.x, y: 1000 * place.y - entity.y, z: 1000 * place.z - entity.z };
    const isSound = Math.abs(squared(axis) + w * w - 1) < 0.01 && squared(velocity) + squared(spin) < MAX_SPEED;
    if (!(isSound && squared(offset) <= 1)) return;
    rigid.setTranslation(place, true);
    rigid.setRotation({ ...axis, w }, true);
    rigid.setLinvel(velocity, true);
    rigid.setAngvel(spin, true);
    this.write();
  }

  wake(): void {
    this.rigid.wakeUp();
    this.stillTicks = 0;
  }

  handle(contacts: () => Handle['contacts']): Handle {
    const { rigid } = this;
    const change = (act: () => void): void => {
      this.takeFromEntity();
      act();
      this.wake();
      this.write();
    };
    const isResting = (): boolean => (this.takeFromEntity(), this.stillTicks >= STILL_TICKS || rigid.isSleeping());
    return {
      push(impulse, at) {
        const kick = scaled(pointFrom(impulse, 'impulse', MAX_SPEED), 1 / SPEED);
        const place = at && scaled(pointFrom(at, 'at', MAX_COORDINATE), 1 / 1000);
        change(() => (place ? rigid.applyImpulseAtPoint(kick, place, true) : rigid.applyImpulse(kick, true)));
      },
      get spin() {
        return scaled(rigid.angvel(), SPIN);
      },
      set spin(degrees) {
        change(() => rigid.setAngvel(scaled(pointFrom(degrees, 'spin', 3600), 1 / SPIN), true));
      },
      get rotation() {
        return { ...rigid.rotation() };
      },
      set rotation(turn) {
        const [axis, w] = [pointFrom(turn, 'rotation', MAX_SPEED), finite(turn?.w, 'rotation.w', MAX_SPEED)];
        const length = Math.sqrt(squared(axis) + w * w);
        change(() =>
          rigid.setRotation(length > 0 ? { ...scaled(axis, 1 / length), w: w / length } : { ...axis, w: 1 }, true),
        );
      },
      get resting() {
        return isResting();
      },
      get up() {
        const sky = Object.entries(rotated({ x: 0, y: 1, z: 0 }, inverse(rigid.rotation())));
        const [axis, part] = sky.reduce((best, each) => (Math.abs(each[1]) > Math.abs(best[1]) ? each : best));
        return (part > 0 ? '+' : '-') + axis;
      },
      get contacts() {
        return contacts();
      },
    };
  }

  private isMoved(): boolean {
    const { entity, known } = this;
    return entity.x !== known[0] || entity.y !== known[1] || entity.z !== known[2];
  }

  private write(): Point {
    const [place, velocity] = [this.rigid.translation(), this.rigid.linvel()];
    const { known } = this;
    known[0] = within(1000 * place.x, MAX_COORDINATE);
    known[1] = within(1000 * place.y, MAX_COORDINATE);
    known[2] = within(1000 * place.z, MAX_COORDINATE);
    known[3] = within(SPEED * velocity.x, MAX_SPEED);
    known[4] = within(SPEED * velocity.y, MAX_SPEED);
    known[5] = within(SPEED * velocity.z, MAX_SPEED);
    Entity.setMotion(this.entity, known);
    return velocity;
  }
}
