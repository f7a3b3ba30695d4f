import { Face, NO_MAP } from '../../generated/native';
import type { MapAccess, MapHit } from '../api';
import type { Field, MapEdit, Ray } from '../shared/messages';
import { Address, post } from '../shared/port';
import { tr } from '../shared/texts';
import { bytes, core, listAt, passText } from './core';
import type { Physics } from './rigid/physics';
import { directionOf, integer, quoted, triple } from './values';

const FACES: Record<number, string> = {
  [Face.Top]: 'top',
  [Face.PlusX]: '+x',
  [Face.MinusX]: '-x',
  [Face.PlusZ]: '+z',
  [Face.MinusZ]: '-z',
};

export function noSuchMap(name: unknown): Error {
  return new RangeError(tr('There is no map called %1.', quoted(name)));
}

function presentMap(): { index: number; width: number; depth: number } {
  const [index, width, depth] = listAt(core.presentMap());
  return { index, width, depth };
}

function raycast(ray: Ray): MapHit | null {
  const hit = listAt(core.raycastMap(...triple(ray.origin, 'origin'), ...directionOf(ray.direction)));
  if (hit.length === 0) return null;
  return { x: hit[0], z: hit[1], face: FACES[hit[2]], point: { x: hit[3], y: hit[4], z: hit[5] }, distance: hit[6] };
}

/** The core's terrain, as the script, the rigid bodies and the window meet it. */
export class Terrain {
  /** The map that the window has. */
  private shown?: number;

  readonly access: MapAccess = {
    height: (x, z) => core.heightAt(integer(x, 'x'), integer(z, 'z')),
    color: (x, z) => {
      const level = this.access.height(x, z);
      const colours = listAt(core.mapColours());
      return `#${colours[Math.min(level, colours.length - 1)].toString(16).padStart(6, '0')}`;
    },
    setHeight: (x, z, blocks) => {
      const isSet = core.setHeight(integer(x, 'x'), integer(z, 'z'), integer(blocks, 'blocks')) !== 0;
      if (isSet) this.physics.noteTerrainChange(Math.round(x), Math.round(z));
      return isSet;
    },
    raycast,
  };

  constructor(private readonly physics: Physics) {}

  get hasMap(): boolean {
    return presentMap().index !== NO_MAP;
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

  /** A recorded edit. It holds for later rounds too, lifts what it would bury, and can be applied twice. */
  edit({ name, cells }: MapEdit): void {
    passText(name);
    const index = core.mapNamed();
    const { width, depth } = presentMap();
    for (const [column, row, , height] of cells) {
      if (core.editCell(index, column, row, height))
        this.physics.noteTerrainChange(1000 * column + 500 - 500 * width, 1000 * row + 500 - 500 * depth);
    }
    core.liftBuried();
  }

  /** Tells the window what has changed. */
  publish(): void {
    const { index, ...size } = presentMap();
    if (this.shown !== index) post(Address.Window, { type: 'map', ...size, colours: [...listAt(core.mapColours())] });
    this.shown = index;
    const [column, row, width, depth, address] = listAt(core.takeChangedCells());
    if (address === undefined) return;
    post(Address.Window, { type: 'cells', column, row, width, depth }, bytes.slice(address, address + width * depth));
  }
}
