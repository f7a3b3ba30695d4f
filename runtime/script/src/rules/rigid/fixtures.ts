import type { RigidBody, World } from '@dimforge/rapier3d-deterministic-compat';
import { Body, Column } from '../../../generated/native';
import { core, listAt } from '../core';
import type { Rapier } from './rapier';

/** The solid things that are near a rigid body, as bodies that the core moves and nothing pushes. */
export class Fixtures {
  /** By their entities' ids. */
  private bodies = new Map<number, RigidBody>();

  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
  ) {}

  /** Call before each tick's steps. */
  follow(): void {
    const near = new Map<number, RigidBody>();
    for (const slot of [...listAt(core.solidsNearRigids())]) {
      const row = [...listAt(core.rowInSlot(slot))];
      const place = { x: row[Column.X] / 1000, y: row[Column.Y] / 1000, z: row[Column.Z] / 1000 };
      const half = core.bodyOfKind(row[Column.Kind]) === Body.Walker ? 0 : (row[Column.Facing] * Math.PI) / 360;
      const turn = { x: 0, y: Math.sin(half), z: 0, w: Math.cos(half) };
      const body = this.bodies.get(row[Column.Id]) ?? this.add(slot);
      // It starts from where the tick found it, and its speed takes it the rest of the way.
      const from = { x: row[Column.FromX] / 1000, y: row[Column.FromY] / 1000, z: row[Column.FromZ] / 1000 };
      const speed = { x: 30 * (place.x - from.x), y: 30 * (place.y - from.y), z: 30 * (place.z - from.z) };
      body.setTranslation(from, false);
      body.setRotation(turn, false);
      body.setLinvel(speed, speed.x !== 0 || speed.y !== 0 || speed.z !== 0);
      near.set(row[Column.Id], body);
    }
    for (const [id, body] of this.bodies) if (!near.has(id)) this.world.removeRigidBody(body);
    this.bodies = near;
  }

  private add(slot: number): RigidBody {
    const { RigidBodyDesc, ColliderDesc } = this.rapier;
    const body = this.world.createRigidBody(RigidBodyDesc.kinematicVelocityBased());
    const corners = [...listAt(core.boxesOfSolid(slot))];
    for (let at = 0; at < corners.length; at += 6) {
      const [x, y, z, endX, endY, endZ] = corners.slice(at, at + 6).map((units) => units / 2000);
      const box = ColliderDesc.cuboid(endX - x, endY - y, endZ - z).setTranslation(x + endX, y + endY, z + endZ);
      this.world.createCollider(box.setFriction(1).setRestitution(1), body);
    }
    return body;
  }
}
