/** The parts of a large game, which come a pack at a time from a site, or from the disk in a Windows game. */
import { tr } from '../../script/src/shared/texts';
import { type Pack, type Source, bytesOfBase64, manifest, sizeOf } from './parts';
import { element } from './screens/dom';
import { type Bytes, checksumOf } from './wire';

/** Before each further try. */
const PAUSES_MS = [250, 1000];
const STALL_MS = 10_000;
/** Fewer than a browser allows, so that no fetch stalls in the browser's own queue. */
const FETCHES_AT_ONCE = 4;
const KEPT_BYTES = 48 << 20;
const AHEAD_BYTES = KEPT_BYTES / 2;
const ARE_SCRIPTS = manifest.packs.some((pack) => pack.path.endsWith('.js'));

/** Trying again may help. */
export class FetchError extends Error {}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

interface Download {
  bytes: Promise<Bytes>;
  arrived: number;
  isDone: boolean;
}

/** One try. `onProgress` is told how many bytes have come. */
async function fetchPack(pack: Pack, cache: RequestCache, onProgress: (arrived: number) => void): Promise<Bytes> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const bytes = new Uint8Array(sizeOf(pack.parts));
  let arrived = 0;
  try {
    const { ok, status, body } = await fetch(pack.path, { cache, signal: stall.signal });
    if (status === 403 || status === 404)
      throw new FetchError(tr('The site does not have %1. If the game has been updated, reload the page.', pack.path));
    if (!ok || !body) throw new FetchError(tr('The site answered with error %1.', status));
    for (const reader = body.getReader(); arrived <= bytes.length;) {
      const { value } = await reader.read();
      if (!value) break;
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      bytes.set(value.subarray(0, bytes.length - arrived), arrived);
      onProgress((arrived += value.length));
    }
  } catch (error) {
    throw error instanceof FetchError ? error : new FetchError(tr('The site does not answer. Check the connection.'));
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
  if (arrived === bytes.length && checksumOf(bytes) === pack.checksum) return bytes;
  throw new FetchError(tr('%1 came damaged or cut short.', pack.path));
}

/** A page on a disk can fetch nothing, but may run a script beside it. That leaves the pack on its own element. */
async function readPackScript(pack: Pack): Promise<Bytes> {
  const script = element('script', { src: pack.path });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const base64: unknown = Reflect.get(script, 'pack');
  const bytes = typeof base64 === 'string' ? bytesOfBase64(base64) : new Uint8Array();
  if (bytes.length === sizeOf(pack.parts) && checksumOf(bytes) === pack.checksum) return bytes;
  throw new FetchError(tr('%1 is missing or damaged. Close the game, and open it again.', pack.path));
}

/** The page's own policy allows all of its site, since it cannot know its address. Many games may share a site. */
function narrowPolicy(): void {
  const folder = new URL('packs/', location.href).href;
  // A policy cannot name every address.
  if (/^https?:\/\/[a-z\d.:-]+\/[\w./%~-]*$/.test(folder))
    document.head.append(element('meta', { httpEquiv: 'Content-Security-Policy', content: `connect-src ${folder}` }));
}

export class PackSource implements Source {
  private readonly places: { pack: Pack; offset: number }[] = [];
  /** The one that was wanted longest ago comes first. */
  private readonly downloads = new Map<Pack, Download>();
  private readonly queued: (() => void)[] = [];
  private fetchCount = 0;

  constructor() {
    if (location.protocol === 'file:' && !ARE_SCRIPTS) {
      throw new Error(
        tr(
          'This game loads in parts, which a browser allows only from a site. Upload its zip to a game site, or put this folder on a web server.',
        ),
      );
    }
    narrowPolicy();
    for (const pack of manifest.packs) {
      let offset = 0;
      for (const part of pack.parts) {
        this.places[part] = { pack, offset };
        offset += sizeOf([part]);
      }
    }
  }

  async stored(part: number): Promise<Bytes> {
    const { pack, offset } = this.places[part];
    return (await this.bytesOf(pack)).slice(offset, offset + sizeOf([part]));
  }

  shareOf(parts: number[]): number {
    const packs = this.packsOf(parts);
    const arrived = packs.reduce((sum, pack) => sum + (this.downloads.get(pack)?.arrived ?? 0), 0);
    return Math.min(arrived / sizeOf(packs.flatMap((pack) => pack.parts)), 1);
  }

  /** One at a time, to leave the line to what is needed now. One that fails is tried again when it is needed. */
  async fetchAhead(parts: number[], signal?: AbortSignal): Promise<void> {
    let room = AHEAD_BYTES;
    for (const pack of this.packsOf(parts)) {
      if (signal?.aborted || room < 0) return;
      room -= sizeOf(pack.parts);
      await this.bytesOf(pack).catch(() => {});
    }
  }

  private packsOf(parts: number[]): Pack[] {
    return [...new Set(parts.map((part) => this.places[part].pack))];
  }

  private bytesOf(pack: Pack): Promise<Bytes> {
    const download = this.downloads.get(pack) ?? this.begin(pack);
    this.downloads.delete(pack);
    this.downloads.set(pack, download);
    return download.bytes;
  }

  private begin(pack: Pack): Download {
    const download: Download = {
      bytes: this.inTurn(() =>
        ARE_SCRIPTS ? readPackScript(pack) : this.fetchPatiently(pack, (arrived) => (download.arrived = arrived)),
      ),
      arrived: 0,
      isDone: false,
    };
    download.bytes.then(
      (bytes) => {
        download.arrived = bytes.length;
        download.isDone = true;
        this.dropOldest();
      },
      () => this.downloads.delete(pack),
    );
    return download;
  }

  private async inTurn(work: () => Promise<Bytes>): Promise<Bytes> {
    if (++this.fetchCount > FETCHES_AT_ONCE) await new Promise<void>((resolve) => this.queued.push(resolve));
    return work().finally(() => {
      this.fetchCount--;
      this.queued.shift()?.();
    });
  }

  /** The later tries go past the browser's cache, which may hold what was wrong. */
  private fetchPatiently(pack: Pack, onProgress: (arrived: number) => void): Promise<Bytes> {
    let bytes = fetchPack(pack, 'default', onProgress);
    for (const milliseconds of PAUSES_MS)
      bytes = bytes.catch(() => pause(milliseconds).then(() => fetchPack(pack, 'reload', onProgress)));
    return bytes;
  }

  private dropOldest(): void {
    let room = KEPT_BYTES;
    for (const [pack, { arrived, isDone }] of [...this.downloads].reverse())
      if (isDone && (room -= arrived) < 0) this.downloads.delete(pack);
  }
}
