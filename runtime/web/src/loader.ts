import type { Status } from 'tsumiki/player';
import type { GiveAssets } from '../../script/src/shared/messages';
import { type Game, type MapEntry, type Scenery, readMessage } from './catalog';
import { decodeImages } from './images';
import { read, readAll } from './parts';
import { addPicture, dropPicture } from './screens/pictures';
import type { WaitNotice } from './screens/waitNotice';
import type { Speaker } from './speaker';
import type { Bytes, Delivery } from './wire';

/** Keeps at hand the scenery, pictures and sounds of the present map, and gets the Workers what they need of it. */
export class Loader {
  /** Those of the present map and of the maps that are seen from it, by their names. */
  sceneries = new Map<string, Scenery>();
  /** The same, by their parts, which maps may share. */
  private heldSceneries = new Map<string, Scenery>();
  private readonly pictures: Map<string, number>;
  private readonly sounds: Map<string, number>;
  private readonly maps: Map<string, MapEntry>;
  /** The pictures and sounds that are at hand, and those of them that the present map has asked for. */
  private readonly held = new Set<string>();
  private wantedHere: string[] = [];
  private mapsOfRules?: Bytes[];
  /** Until its neighbours have been asked for. */
  private newlyEntered?: MapEntry;
  private lookAhead?: AbortController;

  constructor(
    private readonly game: Game,
    private readonly speaker: Speaker,
    private readonly notice: WaitNotice,
    private readonly warn: (text: string) => void,
  ) {
    this.pictures = new Map(game.pictures);
    this.sounds = new Map(game.sounds);
    this.maps = new Map(game.maps.map((map) => [map.name, map]));
  }

  /** Of pictures and sounds. */
  async hold(names: string[]): Promise<void> {
    const { source } = this.game;
    const holdOne = async (name: string): Promise<void> => {
      const [picture, sound] = [this.pictures.get(name), this.sounds.get(name)];
      if (picture !== undefined) addPicture(name, await read(source, picture));
      if (sound !== undefined) await this.speaker.add(name, await read(source, sound));
      this.held.add(name);
    };
    await Promise.all(names.filter((name) => !this.held.has(name)).map(holdOne));
  }

  /**
   * A match gets every map, since it may ask for any in the middle of a tick: a script goes where it likes, and a saved
   * game names all that have been seen. A warm-up with no script runs no events, and so stays where it starts.
   */
  async mapsForRules(staysOnStartMap: boolean, signal: AbortSignal): Promise<Delivery> {
    const { maps, startMap, source } = this.game;
    if (this.mapsOfRules) return { maps: this.mapsOfRules };
    const seen = [startMap, ...(this.maps.get(startMap)?.nearby ?? [])];
    const parts = maps.map(({ name, rules }) => (staysOnStartMap && !seen.includes(name) ? undefined : rules));
    const wanted = parts.filter((part) => part !== undefined);
    const blobs = await this.wait(wanted, signal, () =>
      Promise.all(parts.map(async (part) => (part === undefined ? new Uint8Array() : source.stored(part)))),
    );
    if (!staysOnStartMap) this.mapsOfRules = blobs;
    return { maps: blobs };
  }

  /** Returns what the scene needs of that map. What only earlier maps needed is dropped. */
  async enter(name: string, signal: AbortSignal): Promise<Delivery> {
    const map = this.maps.get(name);
    if (!map) return {};
    this.lookAhead?.abort();
    const shown = [name, ...map.nearby].flatMap((each) => this.maps.get(each) ?? []);
    const [held, delivery] = await this.wait(map.parts, signal, () =>
      Promise.all([this.sceneriesOf(shown), this.assetsOf(map), this.hold(map.names)]),
    );
    this.heldSceneries = held;
    this.sceneries = new Map(shown.map((each) => [each.name, held.get(each.scenery.parts.join()) as Scenery]));
    // Those of the map before stay, for the door's own sound and for the rest of an event that went through it.
    const kept = new Set([...this.game.names, ...this.wantedHere, ...map.names]);
    for (const each of this.held) if (!kept.has(each)) this.drop(each);
    this.wantedHere = [...map.names];
    this.newlyEntered = map;
    return delivery;
  }

  /** A picture or a sound can outlast the map that needs it, or come from a saved game. */
  lackingFor({ effects, eventOverlay }: Status): string[] {
    const { speech, pictures, counters, music, ambient, jingle } = eventOverlay;
    return [
      ...[speech?.face ?? '', music, ambient, jingle],
      ...pictures.map(({ name }) => name),
      ...counters.map(({ icon }) => icon),
      ...effects.map((effect) => this.speaker.assetOf(effect)),
    ].filter((name) => !this.held.has(name) && (this.pictures.has(name) || this.sounds.has(name)));
  }

  /** For as long as what the present map needs. */
  holdHere(names: string[], signal: AbortSignal): Promise<void> {
    this.wantedHere.push(...names);
    const parts = names.flatMap((name) => this.pictures.get(name) ?? this.sounds.get(name) ?? []);
    return this.wait(parts, signal, () => this.hold(names));
  }

  /** Call when the present map is on the screen. */
  fetchAhead(): void {
    const map = this.newlyEntered;
    this.newlyEntered = undefined;
    if (!map) return;
    const ofRules = this.mapsOfRules ? [] : this.game.maps.map(({ rules }) => rules);
    const ofNeighbours = map.exits.flatMap((exit) => this.maps.get(exit)?.parts ?? []);
    this.lookAhead = new AbortController();
    this.game.source.fetchAhead([...ofRules, ...ofNeighbours], this.lookAhead.signal);
  }

  /** By their parts. */
  private async sceneriesOf(maps: MapEntry[]): Promise<Map<string, Scenery>> {
    const wanted = new Map(maps.map(({ scenery }) => [scenery.parts.join(), scenery]));
    const readOne = async ([key, { parts, width }]: [string, Scenery<number>]): Promise<[string, Scenery]> => [
      key,
      this.heldSceneries.get(key) ?? { width, parts: (await readAll(this.game.source, parts)) as Scenery['parts'] },
    ];
    return new Map(await Promise.all(Array.from(wanted, readOne)));
  }

  private async assetsOf({ scene }: MapEntry): Promise<Delivery> {
    if (scene.length === 0) return {};
    const assets = await readMessage<GiveAssets>(this.game.source, scene);
    return { assets, images: await decodeImages(assets, this.warn) };
  }

  private drop(name: string): void {
    this.held.delete(name);
    dropPicture(name);
    this.speaker.drop(name);
  }

  private wait<Value>(parts: number[], signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    return this.notice.during(work, signal, () => this.game.source.shareOf(parts));
  }
}
