import type { MapPicture, Whereabouts } from 'tsumiki/player';
import { NO_MAP } from '../../generated/native';
import type { Languages, Meta, Wording } from '../shared/project';
import { textIn } from '../shared/wording';
import { core, listAt, textAt } from './core';

export const NOWHERE: Whereabouts = {
  title: '',
  titleTicks: 0,
  marker: null,
  nearby: null,
  explored: null,
  visited: null,
};

/** Tells the window where the player is, and sends each map's picture when it has changed. */
export class MapReporter {
  /** By the maps' indices. The core has to fetch a map that it is not on. */
  private readonly titles = new Map<number, Wording>();
  private readonly sent = new Map<'nearby' | 'explored', Int32Array>();

  constructor(private readonly options: NonNullable<Meta['hud']> = {}) {}

  /** What only a menu shows is left out while time runs. */
  report(seat: number, languages: Languages, isRunning: boolean): Whereabouts {
    const { minimap, map } = this.options;
    const [index] = listAt(core.presentMap());
    if (index === NO_MAP) return NOWHERE;
    const titleOf = (each: number): string => textIn(languages, this.titleOf(each));
    const place = minimap || map ? [...listAt(core.markerOfSeat(seat))] : [];
    const [column, row, heading] = place;
    const marker = place.length > 0 ? { column, row, heading } : null;
    const isForMenu = map && !isRunning;
    return {
      title: titleOf(index),
      titleTicks: core.titleTicks(),
      marker,
      nearby: minimap && marker ? this.ifChanged('nearby', core.pictureAround(column, row)) : null,
      explored: isForMenu ? this.ifChanged('explored', core.pictureOfExplored()) : null,
      visited: isForMenu ? [...listAt(core.visitedMaps())].map(titleOf).filter(Boolean) : null,
    };
  }

  private titleOf(index: number): Wording {
    const title = this.titles.get(index) ?? (JSON.parse(textAt(core.titleOfMap(index))) as Wording);
    this.titles.set(index, title);
    return title;
  }

  private ifChanged(name: 'nearby' | 'explored', address: number): MapPicture | null {
    const list = listAt(address);
    const last = this.sent.get(name);
    if (last?.length === list.length && list.every((value, at) => value === last[at])) return null;
    this.sent.set(name, list.slice());
    const [column, row, width, height, cellsInAPixel, ...runs] = list;
    return { column, row, width, height, cellsInAPixel, runs };
  }
}
