/** The game and the runtime as numbered parts, in the page itself or in packs beside it. `WebPage.cpp` writes this. */
import type { Description, OverlayChange } from 'tsumiki/player';
import { tr } from '../../script/src/shared/texts';
import type { Bytes } from './wire';

/** A file beside the page: those parts, one after another. */
export interface Pack {
  path: string;
  parts: number[];
  checksum: number;
}

export interface Manifest {
  /** A size is that of the stored bytes. */
  parts: [name: string, size: number, isDeflated: boolean][];
  /** None where the page holds every part. */
  packs: Pack[];
  /** The part that says what all the others are. */
  catalog: number;
  /** Those that the title screen waits for. */
  firstParts: number[];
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
  japanese: Record<string, string>;
}

export const manifest: Manifest = JSON.parse(document.getElementById('manifest')?.textContent ?? '');
export const textOf = (bytes: Bytes): string => new TextDecoder().decode(bytes);
export const sizeOf = (parts: number[]): number => parts.reduce((sum, part) => sum + manifest.parts[part][1], 0);

export function bytesOfBase64(base64: string): Bytes {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Where the bytes of parts come from. */
export interface Source {
  /** Still deflated, if it is, and in a buffer of its own. */
  stored(part: number): Promise<Bytes>;
  /** How much of them has come, from 0 to 1. */
  shareOf(parts: number[]): number;
  /** These may soon be wanted, the first soonest. Stops when `signal` says so. */
  fetchAhead(parts: number[], signal?: AbortSignal): void;
}

function damaged(part: number): Error {
  return new Error(tr('%1: it is damaged or cut short. Download or export the page again.', manifest.parts[part][0]));
}

export async function read(source: Source, part: number): Promise<Bytes> {
  const stored = await source.stored(part);
  if (!manifest.parts[part][2]) return stored;
  try {
    const inflated = new Blob([stored]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch {
    throw damaged(part);
  }
}

export const readAll = (source: Source, parts: number[]): Promise<Bytes[]> =>
  Promise.all(parts.map((part) => read(source, part)));

/** Gathers the parts that the page itself holds, as it arrives. */
export class PageSource implements Source {
  private readonly bytes: Bytes[] = [];
  private readonly arrived = manifest.parts.map(() => 0);

  add(part: number, base64: string): void {
    const piece = bytesOfBase64(base64);
    const bytes = (this.bytes[part] ??= new Uint8Array(sizeOf([part])));
    // `checkWhole` tells of a part that is too long.
    if (this.arrived[part] + piece.length <= bytes.length) bytes.set(piece, this.arrived[part]);
    this.arrived[part] += piece.length;
  }

  /** Call once the page has ended. It throws where that was too soon. */
  checkWhole(): void {
    const cut = this.arrived.findIndex((size, part) => size !== sizeOf([part]));
    if (cut >= 0) throw damaged(cut);
  }

  stored = async (part: number): Promise<Bytes> => this.bytes[part]?.slice() ?? new Uint8Array();
  shareOf = (parts: number[]): number => parts.reduce((sum, part) => sum + this.arrived[part], 0) / sizeOf(parts);
  fetchAhead(): void {}
}
