import type { Collider, World } from '@dimforge/rapier3d-deterministic-compat';
import type { Field, Point } from '../../shared/messages';
import { core } from '../core';
import type { Rapier } from './rapier';

/** Cells along a side of a piece of terrain that gets its colliders together. */
const CHUNK = 8;
const THICKNESS = 1000;

/** The floor, the field's four sides, and the terrain's blocks. Those are made only where a body comes near. */
export class Ground {
  private readonly chunks = new Map<number, Collider[]>();

  /** `cells` is the map's size. Lengths are blocks. */
  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
    private readonly cells: { width: number; depth: number },
    field: Field,
  ) {
    const [x, z] = [field.width / 2000, field.depth / 2000];
    const [farX, farZ] = [x + THICKNESS, z + THICKNESS];
    this.addBox({ x: -farX, y: -THICKNESS, z: -farZ }, { x: farX, y: 0, z: farZ });
    for (const side of [-1, 1]) {
      this.addBox({ x: side * x, y: -1, z: -farZ }, { x: side * farX, y: THICKNESS, z: farZ });
      this.addBox({ x: -farX, y: -1, z: side * z }, { x: farX, y: THICKNESS, z: side * farZ });
    }
  }

  prepareAround(x: number, z: number, reach: number): void {
    const { width, depth } = this.cells;
    const [lastColumn, lastRow] = [
      Math.min(x + reach + width / 2, width - 1) / CHUNK,
      Math.min(z + reach + depth / 2, depth - 1) / CHUNK,
    ];
    for (let row = Math.max(Math.floor((z - reach + depth / 2) / CHUNK), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.floor((x - reach + width / 2) / CHUNK), 0); column <= lastColumn; column++)
        if (!this.chunks.has(row * width + column))
          this.chunks.set(row * width + column, this.blocksOf(column * CHUNK, row * CHUNK));
    }
  }

  /** The height there has changed. */
  forget(x: number, z: number): void {
    const { width, depth } = this.cells;
    const key = Math.floor((z + depth / 2) / CHUNK) * width + Math.floor((x + width / 2) / CHUNK);
    for (const collider of this.chunks.get(key) ?? []) this.world.removeCollider(collider, true);
    this.chunks.delete(key);
  }

  /** Neighbours of one height are one box, so that a body slides over fewer seams. */
  private blocksOf(firstColumn: number, firstRow: number): Collider[] {
    const [left, top] = [firstColumn - this.cells.width / 2, firstRow - this.cells.depth / 2];
    const heights = Array.from({ length: CHUNK }, (_, row) =>
      Array.from({ length: CHUNK }, (_, column) =>
        core.heightAt(1000 * (left + column) + 500, 1000 * (top + row) + 500),
      ),
    );
    const boxes: Collider[] = [];
    heights.forEach((line, row) =>
      line.forEach((height, column) => {
        if (height === 0) return;
        let [endColumn, endRow] = [column, row];
        while (line[endColumn] === height) endColumn++;
        while (heights[endRow]?.slice(column, endColumn).every((each) => each === height))
          heights[endRow++].fill(0, column, endColumn);
        boxes.push(
          this.addBox({ x: left + column, y: -1, z: top + row }, { x: left + endColumn, y: height, z: top + endRow }),
        );
      }),
    );
    return boxes;
  }

  /** It has no friction or bounce to add to a body's own. */
  private addBox(from: Point, to: Point): Collider {
    const box = this.rapier.ColliderDesc.cuboid(
      Math.abs(to.x - from.x) / 2,
      Math.abs(to.y - from.y) / 2,
      Math.abs(to.z - from.z) / 2,
    );
    return this.world.createCollider(
      box
        .setTranslation((from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2)
        .setFriction(1)
        .setRestitution(1),
    );
  }
}
