import { TICKS_PER_SECOND } from '../../generated/native';
import type { Tops } from '../shared/messages';
import { core, listAt } from './core';

const SIDE = 40;
/** In rule units: how far the player goes before the square is moved. */
const STRIDE = 4000;

/** Tells the scene what rain would land on. The land seldom changes, so that is only looked at once a second. */
export class TopsSurvey {
  private sent = '';

  forget(): void {
    this.sent = '';
  }

  /** Nothing while the last one will do. */
  around(map: string | null, x: number, z: number): Tops | undefined {
    const [middleX, middleZ] = [x, z].map((part) => STRIDE * Math.round(part / STRIDE));
    const moment = [map, middleX, middleZ, Math.floor(core.matchStep() / TICKS_PER_SECOND)].join();
    if (map === null || moment === this.sent) return undefined;
    this.sent = moment;
    const [left, back, ...levels] = listAt(core.topsAround(middleX, middleZ, SIDE));
    return { x: left / 1000, z: back / 1000, side: SIDE, levels };
  }
}
