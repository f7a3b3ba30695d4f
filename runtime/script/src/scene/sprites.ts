import * as THREE from 'three';
import type { SpriteClip, SpriteFile, SpriteFrame } from '../shared/project';
import type { Pixels } from './bitmap';

/** As seen on the screen, each an eighth of a turn on from the last. `Sprite.h` has the same order. */
const DIRECTIONS = ['down', 'down-right', 'right', 'up-right', 'up', 'up-left', 'left', 'down-left'];
const DEFAULT_MILLISECONDS = 150;
/** A sprite that has not moved for this many seconds has stopped. Two ticks may draw the same place. */
const STILL_SECONDS = 0.1;
const SQUARE = new THREE.PlaneGeometry();

/** To the millisecond, so that how long the clock has run does not decide which frame shows at a change. */
const secondsBetween = (from: number, to: number): number => Math.round((to - from) * 1000) / 1000;

/** One direction of a clip, with a ping-pong's way back written out. */
interface Track {
  degrees: number;
  frames: number[];
  /** When each step ends, in milliseconds. */
  ends: number[];
  repeats: boolean;
  isMirrored: boolean;
}

function tracksOf({ mode = 'loop', directions }: SpriteClip): Track[] {
  return DIRECTIONS.flatMap((name, index) => {
    const { mirror } = directions[name] ?? {};
    const { frames = [], durations = [] } = directions[mirror ?? name] ?? {};
    const steps = [...frames.keys()];
    if (mode === 'ping-pong') steps.push(...steps.slice(1, -1).reverse());
    let time = 0;
    const ends = steps.map((step) => (time += durations[step] ?? DEFAULT_MILLISECONDS));
    const track = { degrees: 45 * index, frames: steps.map((step) => frames[step]), ends };
    return steps.length > 0 ? [{ ...track, repeats: mode !== 'once', isMirrored: mirror !== undefined }] : [];
  });
}

/** Between two tracks, the one that shows more of the side wins. */
function nearestTrack(tracks: Track[], degrees: number): Track {
  const missOf = (track: Track): number =>
    Math.abs(THREE.MathUtils.euclideanModulo(degrees - track.degrees + 180, 360) - 180) +
    (track.degrees % 180 === 0 ? 2 : 0);
  return tracks.reduce((best, track) => (missOf(track) < missOf(best) ? track : best));
}

export function wholeSizeOf({ w, h, rotated, sourceW, sourceH }: SpriteFrame): [number, number] {
  return [sourceW ?? (rotated ? h : w), sourceH ?? (rotated ? w : h)];
}

function withoutKey({ width, height, data }: Pixels, key: string): Pixels {
  const [red, green, blue] = new THREE.Color()
    .setStyle(key, THREE.LinearSRGBColorSpace)
    .toArray()
    .map((part) => Math.round(255 * part));
  const keyed = data.slice();
  for (let at = 0; at < keyed.length; at += 4)
    if (keyed[at] === red && keyed[at + 1] === green && keyed[at + 2] === blue) keyed[at + 3] = 0;
  return { width, height, data: keyed };
}

type SheetMaterial = THREE.MeshBasicMaterial | THREE.MeshLambertMaterial;

/** A sprite's file and its pixels, which all that show it share. */
export class Sheet {
  readonly material: THREE.MeshBasicMaterial;
  /** In pixels: the largest frame that a clip shows. */
  readonly size = new THREE.Vector2(1, 1);
  private readonly clips = new Map<string, Track[]>();

  /** `clock` is the scene's, in seconds. */
  constructor(
    readonly file: SpriteFile,
    image: Pixels,
    readonly clock: { time: number },
  ) {
    const pixels = file.colorKey ? withoutKey(image, file.colorKey) : image;
    const map = Object.assign(new THREE.Texture(pixels), {
      name: file.image,
      colorSpace: THREE.SRGBColorSpace,
      generateMipmaps: false,
      needsUpdate: true,
    });
    // Hard edges need no sorting, which keeps the sprites of several sheets to one draw call each.
    const isSoft = pixels.data.some((alpha, at) => at % 4 === 3 && alpha > 0 && alpha < 255);
    this.material = new THREE.MeshBasicMaterial({
      map,
      transparent: isSoft,
      alphaTest: 0.02,
      side: THREE.DoubleSide,
      userData: { sheet: true },
    });
    this.material.forceSinglePass = true;

    for (const [name, clip] of Object.entries(file.clips ?? {}))
      if (tracksOf(clip).length > 0) this.clips.set(name, tracksOf(clip));
    for (const [name, tracks] of [...this.clips])
      if (!this.clips.has(name.toLowerCase())) this.clips.set(name.toLowerCase(), tracks);
    const walk = this.clips.get('walk') ?? this.clips.get('run');
    const still = { degrees: 0, frames: [0], ends: [1], repeats: false, isMirrored: false };
    const standing = walk?.map((track) => ({ ...track, frames: [track.frames[0]], ends: [1] }));
    const idle = this.clips.get('idle') ?? standing ?? [...this.clips.values()][0] ?? [still];
    this.clips.set('idle', idle).set('walk', walk ?? idle);
    for (const frame of new Set([...this.clips.values()].flat().flatMap((track) => track.frames)))
      this.size.max(new THREE.Vector2(...wholeSizeOf(file.frames[frame])));
  }

  /** A new one, which takes the light. */
  litMaterial(): THREE.MeshLambertMaterial {
    const { map, transparent, alphaTest, side, forceSinglePass, userData } = this.material;
    return new THREE.MeshLambertMaterial({ map, transparent, alphaTest, side, forceSinglePass, userData });
  }

  hasClip(name: string): boolean {
    return this.clips.has(name);
  }

  /** What `clip` shows after `seconds`, seen from `degrees` away from its front. An unknown clip is `idle`. */
  frameAt(clip: string, degrees: number, seconds: number): [SpriteFrame, isMirrored: boolean] {
    const { frames, ends, repeats, isMirrored } = nearestTrack(
      this.clips.get(clip) ?? this.clips.get('idle') ?? [],
      degrees,
    );
    // Sums of frame times fall a hair short of a step's end.
    const elapsed = 1000 * seconds + 1e-6;
    const time = repeats ? elapsed % ends[ends.length - 1] : elapsed;
    return [this.file.frames[frames.at(ends.findIndex((end) => time < end)) ?? 0], isMirrored];
  }
}

/** What `ctx.sprite` gives, and what a `sprite` appearance is. It is one unit tall. */
export class SheetSprite extends THREE.Mesh<THREE.PlaneGeometry, SheetMaterial> {
  /** Degrees, as an entity's. */
  facing = 0;
  /** `null` walks while it moves, and idles while it does not. */
  clip: string | null = null;
  /** With no pivot: whether its position is its feet rather than its middle, while it is upright. */
  standsOnFeet = true;
  readonly #sheet: Sheet;
  readonly #lastPlace = new THREE.Vector2(NaN, NaN);
  #movedAt = -Infinity;
  #playing = '';
  #startedAt = 0;

  constructor(sheet: Sheet, material: SheetMaterial = sheet.material.clone()) {
    super(SQUARE, material);
    this.#sheet = sheet;
    this.frustumCulled = false;
  }

  get sheet(): Sheet {
    return this.#sheet;
  }

  /** Starts a clip from its beginning, also if it is the one that is playing. */
  play(clip: string | null): this {
    this.clip = clip;
    this.#playing = '';
    return this;
  }

  override clone(recursive?: boolean): this {
    const { facing, clip, standsOnFeet } = this;
    return Object.assign(new SheetSprite(this.#sheet).copy(this, recursive), { facing, clip, standsOnFeet }) as this;
  }

  /** The frame to draw now, for a camera toward which an entity would have the facing `viewerFacing`. */
  frameFor(viewerFacing: number): [SpriteFrame, isMirrored: boolean] {
    const { time } = this.#sheet.clock;
    const clip = this.clip ?? this.#clipByMotion(time);
    if (clip !== this.#playing) [this.#playing, this.#startedAt] = [clip, time];
    return this.#sheet.frameAt(clip, this.facing - viewerFacing, secondsBetween(this.#startedAt, time));
  }

  #clipByMotion(time: number): string {
    const { 12: x, 14: z } = this.matrixWorld.elements;
    if (Math.abs(x - this.#lastPlace.x) + Math.abs(z - this.#lastPlace.y) > 0) this.#movedAt = time;
    this.#lastPlace.set(x, z);
    return secondsBetween(this.#movedAt, time) < STILL_SECONDS ? 'walk' : 'idle';
  }
}
