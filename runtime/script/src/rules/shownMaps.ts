import { Address, post } from '../shared/port';
import type { Cells, ShownMap } from '../shared/replies';
import { bytes, core, listAt, textAt } from './core';
import { type Nearby, origin } from './nearby';

interface Sent {
  /** Which map it is, and where it lies however many edges are crossed. */
  key: string;
  /** None for the present map, whose changes go cell by cell. */
  version?: number;
}

function sendCells(part: Omit<Cells, 'type'>, address: number): void {
  post<Cells>(Address.Window, { type: 'cells', ...part }, bytes.slice(address, address + 2 * part.width * part.depth));
}

/** Keeps the window's terrain in step: the present map, and those that are seen beyond its edges. */
export class ShownMaps {
  private sent: Sent[] = [];
  private origin = '';

  publish(nearby: Nearby[]): void {
    this.publishList(nearby);
    for (let part; (part = listAt(core.takeChangedCells())).length > 0;) {
      const [layer, column, row, width, depth, address] = part;
      sendCells({ map: 0, layer, column, row, width, depth }, address);
    }
  }

  private publishList(nearby: Nearby[]): void {
    const [index, width, depth] = listAt(core.presentMap());
    const [x, z] = origin();
    const all = [{ index, width, depth, column: 0, row: 0, middle: [0, 0], version: undefined }, ...nearby];
    const before = this.sent;
    const hasCrossed = this.origin !== [x, z].join();
    this.origin = [x, z].join();
    this.sent = all.map(({ index, middle, version }) => ({
      key: [index, x + middle[0], z + middle[1]].join(),
      version,
    }));
    if (JSON.stringify(before) === JSON.stringify(this.sent)) return;

    const names = [textAt(core.mapName()), ...nearby.map(({ name }) => name)];
    const maps = all.map(({ column, row, width, depth, version }, at): ShownMap => {
      // After a crossing the cells are sent again, but the window meshes only those that differ.
      const was = before.findIndex((old) => old.key === this.sent[at].key && (hasCrossed || old.version === version));
      return { name: names[at], column, row, width, depth, was };
    });
    post(Address.Window, { type: 'maps', maps });
    nearby.forEach(({ width, depth, version }, at) => {
      const map = at + 1;
      const layers = before[maps[map].was]?.version === version ? [] : [...listAt(core.nearbyLayers(at))];
      for (let next = 0; next < layers.length; next += 2)
        sendCells({ map, layer: layers[next], column: 0, row: 0, width, depth }, layers[next + 1]);
    });
  }
}
