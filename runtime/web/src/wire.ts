/** What passes between the page and a Worker. */
import type { GiveAssets } from '../../script/src/shared/messages';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Image {
  width: number;
  height: number;
  /** RGBA, not premultiplied, top row first. */
  data: Bytes;
}

/** By their files' fingerprints. A script wants pixels at once, and a browser only decodes in its own time. */
export type Images = Map<string, Image>;

/** The first thing that a Worker gets: its script, and what it may ask its host for at any time. */
export interface WorkerSetup {
  bundle: string;
  core?: Bytes;
  rapier?: string;
  images?: Images;
}

/** What a Worker may ask its host for from now on. It takes the place of the last one. */
export interface Delivery {
  /** The rules wait for these before they do anything. Each is deflated, until the match gets to it. */
  maps?: Bytes[];
  /** The scene's, for the map that it is about to be shown. */
  assets?: [GiveAssets, ...Bytes[]];
  images?: Images;
}

export type Message = [header: string, ...blobs: Bytes[]];

/** What one step of a Worker has sent, each with its address. */
export interface StepOutput {
  messages: [to: number, ...Message][];
  isDone: boolean;
}

export function fingerprint(file: Uint8Array): string {
  let [first, second] = [0x811c9dc5, file.length];
  for (let at = 0; at < file.length; at++) {
    first = Math.imul(first ^ file[at], 0x01000193);
    second = (Math.imul(second, 31) + file[at]) | 0;
  }
  return `${first},${second}`;
}

/** FNV-1a, as in `Packs.cpp`. */
export function checksumOf(file: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < file.length; at++) sum = Math.imul(sum ^ file[at], 0x01000193);
  return sum >>> 0;
}
