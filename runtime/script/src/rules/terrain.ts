import type { MapAccess, MapHit } from '../api';
import type { Field, MapEdit, MapInfo, Ray } from '../shared/messages';
import { Address, post } from '../shared/port';
import { tr } from '../shared/texts';
import { bytes, core, listAt, pass } from './core';
import { Entity } from './entity';
import type { Population } from './population';
import { directionOf, integer, quoted, triple } from './values';
import type { Physics } from './rigid/physics';

const FACES = ['top', '+x', '-x', '+z', '-z'];
const NO_MAP: MapInfo = { name: '', width: 0, depth: 0, colours: [0], things: [] };

function raycast(ray: Ray): MapHit | null {
  const hit = listAt(core.raycastMap(...triple(ray.origin, 'origin'), ...directionOf(ray.direction)));
  if (hit.length === 0) return null;
  return { x: hit[0], z: hit[1], face: FACES[hit[2]], point: { x: hit[3], y: hit[4], z: hit[5] }, distance: hit[6] };
}

function sendChunks(...cells: [column: number, row: number, width: number, depth: number]): void {
  const [firstColumn, firstRow, endColumn, endRow] = listAt(core.chunksOver(...cells));
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const [start, end, firstIndex, endIndex] = listAt(core.meshChunk(column, row));
      post(
        Address.Window,
        { type: 'chunk', column, row },
        bytes.subarray(start, end),
        bytes.subarray(firstIndex, endIndex),
      );
    }
  }
}

/** The project's maps, and which of them is in the core. */
export class Terrain {
  private current = NO_MAP;
  private shown?: MapInfo;

  readonly access: MapAccess = {
    height: (x, z) => core.heightAt(integer(x, 'x'), integer(z, 'z')),
    color: (x, z) => {
      const { colours } = this.current;
      return `#${colours[Math.min(this.access.height(x, z), colours.length - 1)].toString(16).padStart(6, '0')}`;
    },
    setHeight: (x, z, blocks) => {
      const isSet = core.setHeight(integer(x, 'x'), integer(z, 'z'), integer(blocks, 'blocks')) !== 0;
      if (isSet) this.physics.noteTerrainChange(Math.round(x), Math.round(z));
      return isSet;
    },
    raycast,
  };

  constructor(
    private readonly maps: MapInfo[],
    private readonly heights: Uint8Array[],
    private readonly population: Population,
    private readonly physics: Physics,
  ) {}

  get hasMap(): boolean {
    return this.current !== NO_MAP;
  }

  get field(): Field {
    const [width, depth, height] = listAt(core.field());
    return { width, depth, height };
  }

  /** Replaces the terrain, and every entity with the map's things. */
  load(name: string): void {
    const index = this.maps.findIndex((map) => map.name === name);
    if (index < 0 && (name !== '' || this.maps.length > 0))
      throw new RangeError(tr('There is no map called %1.', quoted(name)));
    this.current = this.maps[index] ?? NO_MAP;
    this.place([]);
    pass(this.heights[index] ?? new Uint8Array());
    core.loadMap(this.current.width, this.current.depth);
    this.physics.reset(this.current, this.field);
    this.place(this.current.things);
  }

  /** Replaces every entity. */
  place(things: MapInfo['things']): void {
    for (const entity of this.population.entities()) this.population.remove(entity);
    for (const { kind, x = 0, z = 0, facing = 0, role = null } of things) {
      const entity = this.population.spawn(kind, { x, z, facing, role });
      if (entity) core.rest(Entity.slotOf(entity));
    }
  }

  /** An edit in the studio, whose window has already meshed it. The things ride on it. */
  patch(column: number, row: number, width: number, depth: number, heights: Uint8Array): void {
    pass(heights);
    core.patchMap(column, row, width, depth);
    core.takeChangedCells();
    for (const entity of this.population.entities()) core.rest(Entity.slotOf(entity));
  }

  /** A recorded edit. It holds for later rounds too, lifts what it would bury, and can be applied twice. */
  edit({ name, cells }: MapEdit): void {
    const index = this.maps.findIndex((map) => map.name === name);
    const { width, depth } = this.maps[index] ?? NO_MAP;
    const isShown = this.maps[index] === this.current;
    for (const [column, row, , height] of cells) {
      if (column >= width || row >= depth) continue;
      this.heights[index][row * width + column] = height;
      if (!isShown) continue;
      core.editCell(column, row, height);
      this.physics.noteTerrainChange(1000 * column + 500 - 500 * width, 1000 * row + 500 - 500 * depth);
    }
    core.liftBuried();
  }

  /** Tells the window what has changed, as heights or as meshes. */
  publish(asMeshes: boolean): void {
    if (this.shown !== this.current) {
      const { width, depth, colours } = (this.shown = this.current);
      post(Address.Window, { type: 'map', width, depth, colours });
    }
    const [column, row, width, depth, address] = listAt(core.takeChangedCells());
    if (address === undefined) return;
    if (asMeshes) sendChunks(column, row, width, depth);
    else
      post(Address.Window, { type: 'cells', column, row, width, depth }, bytes.slice(address, address + width * depth));
  }
}
