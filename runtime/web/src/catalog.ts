/** What each part is, and which of them each map needs. `PageCatalog.cpp` writes this. */
import type { LoadRules, LoadScene } from '../../script/src/shared/messages';
import { type Source, manifest, read, readAll, textOf } from './parts';
import type { Bytes } from './wire';

/** What one map is drawn with: the core's face pictures, and the two parts of a tile atlas. */
export interface Scenery<Part = Bytes> {
  parts: [facePictures: Part, table: Part, pixels: Part];
  width: number;
}

/** Music, in pieces that each run on into the next for `overlap` seconds. The last is followed by `loopsFrom`. */
export interface Song {
  name: string;
  pieces: { file: number; seconds: number }[];
  loopsFrom: number;
  overlap: number;
  /** Until it first repeats. */
  seconds: number;
}

/** page.css names the families. */
export interface Font<Part = Bytes> {
  family: string;
  weight: string;
  file: Part;
}

export interface MapEntry {
  name: string;
  /** It is always deflated. */
  rules: number;
  scenery: Scenery<number>;
  /** The other maps that are seen from it. */
  nearby: string[];
  /** The parts of a `GiveAssets`. None in a small game. */
  scene: number[];
  /** Its own pictures and sounds. */
  names: string[];
  /** All of the above but `rules`, the sceneries of those maps, and the first piece of each of its songs. */
  parts: number[];
  /** The maps that it leads to. */
  exits: string[];
}

interface Catalog {
  runtime: Record<string, number>;
  /** The parts of a load message: its header, then its blobs. */
  scene: number[];
  rules: number[];
  /** In the rules' order. */
  maps: MapEntry[];
  startMap: string;
  /** Images, sprites that are shown as pictures, and the theme's pictures. */
  pictures: [name: string, part: number][];
  sounds: [name: string, part: number][];
  /** Those of the pictures and sounds that are always at hand. */
  names: string[];
  effects: [effect: string, asset: string][];
  songs: Song[];
  fonts: Font<number>[];
  assets: string[];
}

/** The catalog, with what the page needs on every map. */
export interface Game extends Omit<Catalog, 'runtime' | 'scene' | 'rules' | 'fonts'> {
  source: Source;
  /** Files by name. */
  runtime: Record<string, Bytes>;
  scene: [LoadScene, ...Bytes[]];
  rules: [LoadRules, ...Bytes[]];
  fonts: Font[];
}

export async function readMessage<Header>(source: Source, parts: number[]): Promise<[Header, ...Bytes[]]> {
  const [header, ...blobs] = await readAll(source, parts);
  return [JSON.parse(textOf(header)), ...blobs];
}

export async function readGame(source: Source): Promise<Game> {
  const catalog: Catalog = JSON.parse(textOf(await read(source, manifest.catalog)));
  const runtime = await readAll(source, Object.values(catalog.runtime));
  return {
    ...catalog,
    source,
    runtime: Object.fromEntries(Object.keys(catalog.runtime).map((name, index) => [name, runtime[index]])),
    scene: await readMessage(source, catalog.scene),
    rules: await readMessage(source, catalog.rules),
    fonts: await Promise.all(catalog.fonts.map(async (font) => ({ ...font, file: await read(source, font.file) }))),
  };
}
