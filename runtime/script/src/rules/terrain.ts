import { Face, NO_MAP } from '../../generated/native';
import type { MapAccess, MapHit } from '../api';
import { RuleError } from '../shared/faults';
import type { Field, MapEdit, Ray } from '../shared/messages';
import type { Settings } from '../shared/project';
import { tr } from '../shared/texts';
import { core, listAt, passText, textAt } from './core';
import type { Population } from './population';
import type { Physics } from './rigid/physics';
import { directionOf, integer, quoted, triple } from './values';

const FACES: Record<number, string> = {
  [Face.Top]: 'top',
  [Face.PlusX]: '+x',
  [Face.MinusX]: '-x',
  [Face.PlusZ]: '+z',
  [Face.MinusZ]: '-z',
  [Face.Bottom]: 'bottom',
};
/** The indices of two layers. */
const [HEIGHTS, PAINT] = [0, 1];

export function noSuchMap(name: unknown): RuleError {
  return new RuleError(tr('There is no map called %1.', quoted(name)));
}

function presentMap(): { index: number; width: number; depth: number } {
  const [index, width, depth] = listAt(core.presentMap());
  return { index, width, depth };
}

/** The core's terrain, as the script and the rigid bodies meet it. */
export class Terrain {
  readonly access: MapAccess = {
    height: (x, z) => core.valueAt(HEIGHTS, integer(x, 'x'), integer(z, 'z')),
    floor: (x, y, z) => listAt(core.floorBelow(integer(x, 'x'), integer(y, 'y'), integer(z, 'z')))[0] ?? null,
    material: (x, z) => this.materialAt(x, z)?.name ?? null,
    color: (x, z) => {
      const level = this.access.height(x, z);
      const own = this.materialAt(x, z)?.color;
      const colours = listAt(core.mapColours());
      return own ?? `#${colours[Math.min(level, colours.length - 1)].toString(16).padStart(6, '0')}`;
    },
    setHeight: (x, z, blocks) => {
      const isSet = core.setHeight(integer(x, 'x'), integer(z, 'z'), integer(blocks, 'blocks')) !== 0;
      if (isSet) this.physics.noteTerrainChange(Math.round(x), Math.round(z));
      return isSet;
    },
    raycast: (ray) => this.raycast(ray),
  };

  constructor(
    private readonly physics: Physics,
    private readonly population: Population,
    private readonly materials: NonNullable<Settings['materials']> = [],
  ) {}

  get hasMap(): boolean {
    return presentMap().index !== NO_MAP;
  }

  get name(): string {
    return textAt(core.mapName());
  }

  get size(): [width: number, depth: number] {
    const { width, depth } = presentMap();
    return [width, depth];
  }

  get weather(): string {
    return textAt(core.mapWeather());
  }

  get field(): Field {
    const [width, depth, height] = listAt(core.field());
    return { width, depth, height };
  }

  /** Replaces the terrain, and every entity with the map's things. */
  load(name: string): void {
    if (typeof name !== 'string') throw noSuchMap(name);
    passText(name);
    if (!core.loadMap()) throw noSuchMap(name);
  }

  /** Call when the core has new terrain, and no entity on it yet. */
  noteLoad(): void {
    this.physics.reset(presentMap(), this.field);
  }

  /** Call when the core has changed a cell. */
  noteChange(column: number, row: number): void {
    const { width, depth } = presentMap();
    this.physics.noteTerrainChange(1000 * column + 500 - 500 * width, 1000 * row + 500 - 500 * depth);
  }

  /** A recorded edit. It holds for later rounds too, lifts what it would bury, and can be applied twice. */
  edit({ name, layer = HEIGHTS, cells }: MapEdit): void {
    passText(name);
    const index = core.mapNamed();
    for (const [column, row, , value] of cells)
      if (core.editCell(index, layer, column, row, value)) this.noteChange(column, row);
    core.liftBuried();
  }

  private materialAt(x: number, z: number): { name?: string; color?: string } | undefined {
    return this.materials[core.valueAt(PAINT, integer(x, 'x'), integer(z, 'z')) - 1];
  }

  private raycast(ray: Ray): MapHit | null {
    const hit = listAt(core.raycastMap(...triple(ray.origin, 'origin'), ...directionOf(ray.direction)));
    if (hit.length === 0) return null;
    const found = {
      x: hit[0],
      z: hit[1],
      face: FACES[hit[2]],
      point: { x: hit[3], y: hit[4], z: hit[5] },
      distance: hit[6],
    };
    const entity = this.population.inSlot(hit[7]);
    return entity ? { ...found, entity } : found;
  }
}
