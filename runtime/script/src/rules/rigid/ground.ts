import type { Collider, ColliderDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import type { Field, Point } from '../../shared/messages';
import { core, listAt } from '../core';
import type { Rapier } from './rapier';

/** Cells along a side of a piece of terrain that gets its colliders together. */
const CHUNK = 8;
const THICKNESS = 1000;
/** How far down the sides of a hole go. Whatever falls further is removed. */
const DEPTH = 20;

/** In blocks. `rise` is the way up a ramp, along x and z. */
interface Span {
  bottom: number;
  top: number;
  rise: number[];
  friction: number;
}

function spansAt(x: number, z: number): Span[] {
  const parts = listAt(core.spansAt(1000 * x + 500, 1000 * z + 500));
  return Array.from({ length: parts.length / 5 }, (_, at) => {
    const [bottom, top, riseX, riseZ, grip] = parts.subarray(5 * at);
    return { bottom, top, rise: riseX || riseZ ? [riseX, riseZ] : [], friction: grip / 100 };
  });
}

/** The floor, the field's four sides, and the terrain's blocks. Those are made only where a body comes near. */
export class Ground {
  private readonly chunks = new Map<number, Collider[]>();
  /** Those that have changed, and have no colliders until the next step. */
  private readonly forgotten = new Set<number>();
  /** Otherwise one floor lies under everything. */
  private readonly isBroken = core.isGroundBroken() !== 0;

  /** `cells` is the map's size. Lengths are blocks. */
  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
    private readonly cells: { width: number; depth: number },
    field: Field,
  ) {
    const [x, z] = [field.width / 2000, field.depth / 2000];
    const [farX, farZ] = [x + THICKNESS, z + THICKNESS];
    const add = (from: Point, to: Point): Collider => world.createCollider(this.boxOf(from, to));
    if (!this.isBroken) add({ x: -farX, y: -THICKNESS, z: -farZ }, { x: farX, y: 0, z: farZ });
    for (const side of [-1, 1]) {
      if (this.isBroken) {
        add({ x: (side * cells.width) / 2, y: -DEPTH, z: -farZ }, { x: side * farX, y: 0, z: farZ });
        add({ x: -farX, y: -DEPTH, z: (side * cells.depth) / 2 }, { x: farX, y: 0, z: side * farZ });
      }
      add({ x: side * x, y: -1, z: -farZ }, { x: side * farX, y: THICKNESS, z: farZ });
      add({ x: -farX, y: -1, z: side * z }, { x: farX, y: THICKNESS, z: side * farZ });
    }
  }

  prepareAround(x: number, z: number, reach: number): void {
    this.forEachChunkAround(x, z, reach, (key) => {
      if (this.chunks.has(key)) return;
      this.chunks.set(
        key,
        this.blocksOf(key).map((block) => this.world.createCollider(block)),
      );
      this.forgotten.delete(key);
    });
  }

  /** The blocks that the next step will put back there. Making their colliders now would change what that step does. */
  forgottenAround(x: number, z: number, reach: number): ColliderDesc[] {
    const blocks: ColliderDesc[] = [];
    this.forEachChunkAround(x, z, reach, (key) => {
      if (this.forgotten.has(key)) blocks.push(...this.blocksOf(key));
    });
    return blocks;
  }

  /** A cell there has changed, which may make or unmake a ramp beside it. */
  forget(x: number, z: number): void {
    const { width, depth } = this.cells;
    for (const [across, down] of this.isBroken
      ? [
          [-1, 0],
          [1, 0],
          [0, -1],
          [0, 1],
        ]
      : [[0, 0]]) {
      const key = Math.floor((z + down + depth / 2) / CHUNK) * width + Math.floor((x + across + width / 2) / CHUNK);
      for (const collider of this.chunks.get(key) ?? []) this.world.removeCollider(collider, true);
      if (this.chunks.delete(key)) this.forgotten.add(key);
    }
  }

  private forEachChunkAround(x: number, z: number, reach: number, visit: (key: number) => void): void {
    const { width, depth } = this.cells;
    const [lastColumn, lastRow] = [
      Math.min(x + reach + width / 2, width - 1) / CHUNK,
      Math.min(z + reach + depth / 2, depth - 1) / CHUNK,
    ];
    for (let row = Math.max(Math.floor((z - reach + depth / 2) / CHUNK), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.floor((x - reach + width / 2) / CHUNK), 0); column <= lastColumn; column++)
        visit(row * width + column);
    }
  }

  /** Neighbours that are alike are one box, so that a body slides over fewer seams. */
  private blocksOf(key: number): ColliderDesc[] {
    const { width, depth } = this.cells;
    const [left, back] = [(key % width) * CHUNK - width / 2, Math.floor(key / width) * CHUNK - depth / 2];
    const blocks: ColliderDesc[] = [];
    const boxesAt = (column: number, row: number): string[] =>
      spansAt(left + column, back + row).flatMap((span) => {
        if (span.rise.length > 0) blocks.push(this.rampOf(left + column, back + row, span));
        const [bottom, top] = [Math.max(span.bottom, this.isBroken ? -DEPTH : -1), span.top - span.rise.length / 2];
        return top > bottom && (top > 0 || this.isBroken) ? [JSON.stringify([bottom, top, span.friction])] : [];
      });
    const boxes = Array.from({ length: CHUNK }, (_, row) =>
      Array.from({ length: CHUNK }, (_, column) => new Set(boxesAt(column, row))),
    );
    boxes.forEach((line, row) =>
      line.forEach((cell, column) => {
        for (const box of [...cell]) {
          let [endColumn, endRow] = [column, row];
          while (line[endColumn]?.has(box)) endColumn++;
          while (boxes[endRow]?.slice(column, endColumn).every((each) => each.has(box)))
            boxes[endRow++].slice(column, endColumn).forEach((each) => each.delete(box));
          const [bottom, top, friction] = JSON.parse(box) as number[];
          blocks.push(
            this.boxOf(
              { x: left + column, y: bottom, z: back + row },
              { x: left + endColumn, y: top, z: back + endRow },
              friction,
            ),
          );
        }
      }),
    );
    return blocks;
  }

  private rampOf(x: number, z: number, { top, rise, friction }: Span): ColliderDesc {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].flatMap(([across, down]) => {
      const isHigh = across * rise[0] + down * rise[1] > 0;
      return (isHigh ? [-1, 0] : [-1]).flatMap((y) => [across / 2, y, down / 2]);
    });
    const wedge = this.rapier.ColliderDesc.convexHull(Float32Array.from(corners)) as ColliderDesc;
    return wedge
      .setTranslation(x + 0.5, top, z + 0.5)
      .setFriction(friction)
      .setRestitution(1);
  }

  /** A body has the lesser of its own friction and this, and its own bounce. */
  private boxOf(from: Point, to: Point, friction = 1): ColliderDesc {
    const box = this.rapier.ColliderDesc.cuboid(
      Math.abs(to.x - from.x) / 2,
      Math.abs(to.y - from.y) / 2,
      Math.abs(to.z - from.z) / 2,
    );
    return box
      .setTranslation((from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2)
      .setFriction(friction)
      .setRestitution(1);
  }
}
