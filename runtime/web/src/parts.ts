/** The game and the runtime as the page carries them. `WebPage.cpp` writes what this reads. */
import type { Description, OverlayChange } from 'tsumiki/player';
import type { LoadRules, LoadScene } from '../../script/src/shared/messages';
import { tr } from '../../script/src/shared/texts';
import type { Bytes } from './wire';

/** What one map is drawn with: the core's face pictures, and the two parts of a tile atlas. */
export interface SceneryParts<Part = Bytes> {
  name: string;
  facePictures: Part;
  table: Part;
  pixels: Part;
  width: number;
}

/** Music, in pieces that each run on into the next for `overlap` seconds. The last is followed by `loopsFrom`. */
export interface Song<Part = Bytes> {
  name: string;
  pieces: { file: Part; seconds: number }[];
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

export interface Manifest {
  /** A size is that of the deflated bytes. */
  parts: { name: string; size: number }[];
  runtime: Record<string, number>;
  /** The parts of a load message: its header, then its blobs. */
  scene: number[];
  rules: number[];
  maps: number[];
  sceneries: SceneryParts<number>[];
  songs: Song<number>[];
  /** The part of each sprite that is shown as a picture, and of each of the theme's pictures. */
  portraits: Record<string, number>;
  fonts: Font<number>[];
  showsPercentage: boolean;
  /** Their texts are "%1" and "%2". */
  progressCard: OverlayChange;
  faultCard: OverlayChange;
  /** The English title. These three say what its records are kept under. */
  name: string;
  id: string | null;
  mayHaveRecordsByTitle: boolean;
  /** By language. The first is whole, and the others have what differs from it. */
  descriptions: Record<string, Partial<Description>>;
  /** An asset's name for each effect. */
  sounds: Record<string, string>;
  japanese: Record<string, string>;
}

export interface Game {
  /** Files by name. */
  runtime: Record<string, Bytes>;
  scene: [LoadScene, ...Bytes[]];
  rules: [LoadRules, ...Bytes[]];
  /** Still deflated. */
  maps: Bytes[];
  sceneries: SceneryParts[];
  songs: Song[];
  assets: Map<string, Bytes>;
  portraits: Map<string, Bytes>;
  fonts: Font[];
}

export const manifest: Manifest = JSON.parse(document.getElementById('manifest')?.textContent ?? '');
export const textOf = (bytes: Bytes): string => new TextDecoder().decode(bytes);

/** Gathers the parts as the page arrives. */
export class Parts {
  private readonly pieces: Bytes[][] = manifest.parts.map(() => []);
  private readonly total = manifest.parts.reduce((sum, { size }) => sum + size, 0);
  private arrived = 0;

  /** Returns how much has come, from 0 to 1. */
  add(part: number, base64: string): number {
    const letters = atob(base64);
    const piece = new Uint8Array(letters.length);
    for (let at = 0; at < piece.length; at++) piece[at] = letters.charCodeAt(at);
    this.pieces[part].push(piece);
    return (this.arrived += piece.length) / this.total;
  }

  async unpack(): Promise<Game> {
    const files: Bytes[] = [];
    for (const { name, size } of manifest.parts) {
      const stream = new Blob(this.pieces.shift()).stream();
      try {
        const isMap = manifest.maps.includes(files.length);
        const inflated = size > 0 && !isMap ? stream.pipeThrough(new DecompressionStream('deflate')) : stream;
        const file = new Uint8Array(await new Response(inflated).arrayBuffer());
        if (isMap && file.length !== size) throw new RangeError();
        files.push(file);
      } catch {
        throw new Error(tr('%1: it is damaged or cut short. Download or export the page again.', name));
      }
    }
    const message = <Header>([header, ...blobs]: number[]): [Header, ...Bytes[]] => [
      JSON.parse(textOf(files[header])),
      ...blobs.map((part) => files[part]),
    ];
    const scene = message<LoadScene>(manifest.scene);
    return {
      runtime: Object.fromEntries(Object.entries(manifest.runtime).map(([name, part]) => [name, files[part]])),
      scene,
      rules: message<LoadRules>(manifest.rules),
      maps: manifest.maps.map((part) => files[part]),
      sceneries: manifest.sceneries.map(({ facePictures, table, pixels, ...rest }) => ({
        ...rest,
        facePictures: files[facePictures],
        table: files[table],
        pixels: files[pixels],
      })),
      songs: manifest.songs.map((song) => ({
        ...song,
        pieces: song.pieces.map(({ file, seconds }) => ({ file: files[file], seconds })),
      })),
      assets: new Map(scene[0].assets.map((name, index) => [name, scene[index + 1] as Bytes])),
      portraits: new Map(Object.entries(manifest.portraits).map(([name, part]) => [name, files[part]])),
      fonts: manifest.fonts.map((font) => ({ ...font, file: files[font.file] })),
    };
  }
}
