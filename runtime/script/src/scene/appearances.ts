import { Group, MathUtils, type Object3D, Quaternion } from 'three';
import { FULL_SCALE, TICKS_PER_SECOND } from '../../generated/native';
import { wornIn } from '../shared/looks';
import { type Looks, ROLES, type Show } from '../shared/messages';
import type { Appearance, Kind, Settings } from '../shared/project';
import { Column, type Extra, HEIGHT, type Picture, type PoseRow, ROW_LENGTH } from '../shared/picture';
import type { LookOverride, EventState } from '../shared/events';
import type { Motion } from './animator';
import type { Assets } from './assets';
import { type Figure, figureMaker } from './figures';
import type { Resting } from './restingThings';
import { SheetSprite } from './sprites';

/** How the editor shows a thing that the game leaves to `visual.js`, or does not draw. */
const MARKER: Appearance = { shape: 'capsule', color: '#ffffff', opacity: 0.6 };
/** Further than this beyond its own speed in one tick, an entity has jumped and is not blended. */
const JUMP = 1500;
const BLOCKS_A_LAYER = 4;
/** In blocks. Any less, and the ground would flicker through what lies on it. */
const CLEARANCE = 0.02;
const BOB_RADIANS_A_SECOND = 2.6;
const PLAIN: LookOverride = {};

interface Costume {
  make: () => Figure;
  isWalker: boolean;
  isSolid: boolean;
  layer: number;
  /** In blocks, where it has a size of its own. */
  height: number;
  appearance: Appearance;
  /** All of its files were at hand when it was made. */
  isWhole: boolean;
}

export interface Shown {
  figure: Figure;
  costume: Costume;
  lift: number;
  /** Of its bobbing. */
  phase: number;
  clip?: string;
  isSeen: boolean;
  /** It has just been hit. */
  flashes: boolean;
  isPlayed: boolean;
  /** In blocks. */
  radius: number;
  /** In blocks, from the entity's position. */
  top: number;
  /** In blocks: the level that its body stands at, and how far above that its figure ends. */
  base: number;
  height: number;
  /** Where its rows start in the previous picture and the present one. */
  before: number;
  now: number;
  /** Those of a rigid body. */
  poses?: [before: PoseRow, now: PoseRow];
}

/** Draws the entities whose kinds have an `appearance`, as ordinary objects in the scene. */
export class Appearances {
  readonly group = Object.assign(new Group(), { name: 'appearances' });
  /** By kind and seat. */
  private readonly costumes = new Map<string, (Costume | null)[]>();
  private looks: Looks = {};
  private match = 0;
  private shown = new Map<number, Shown>();
  private previous: Int32Array = new Int32Array();
  private present: Int32Array = new Int32Array();

  constructor(
    private readonly settings: Settings,
    private readonly assets: Assets,
    private readonly options: { editing: boolean; isTop: boolean },
  ) {}

  /** By their entities' ids. */
  get figures(): ReadonlyMap<number, Shown> {
    return this.shown;
  }

  private get isPolished(): boolean {
    return this.settings.meta?.polish === true;
  }

  /** Returns whether they differ from those before, so that the pictures need adopting again. */
  wear(looks: Looks): boolean {
    if (JSON.stringify(looks) === JSON.stringify(this.looks)) return false;
    this.looks = looks;
    this.costumes.clear();
    return true;
  }

  /** Call when the assets have changed. Only the figures that are shown, and lack nothing before or after, stay. */
  dropCostumes(): void {
    const worn = new Set(Array.from(this.shown.values(), ({ costume }) => costume));
    const stays = (costume: Costume | null): boolean =>
      costume !== null && worn.has(costume) && costume.isWhole && this.assets.hasAllOf(costume.appearance);
    for (const [key, bySeat] of this.costumes) if (!bySeat.every(stays)) this.costumes.delete(key);
  }

  /** Takes a new pair of pictures: adds figures for new entities, and drops those of removed ones. */
  adopt([previous, present]: Picture[], { kinds: kindNames, hasMap, match }: Show, resting: Resting): void {
    // Clips start afresh, so that a replay looks the same however long the start screen was up.
    if (match !== this.match) this.shown.clear();
    this.match = match;
    const clips = new Map((JSON.parse(present.extras) as Extra[]).map(([row, clip]) => [row * ROW_LENGTH, clip]));
    const lookOverrides = new Map([
      ...(JSON.parse(present.events) as EventState).lookOverrides,
      ...resting.lookOverrides,
    ]);
    const [old, rows] = [previous.rows, present.rows];
    const shown = new Map<number, Shown>();
    const [oldPoses, poses] = [previous, present].map(
      (each) => new Map((JSON.parse(each.poses) as PoseRow[]).map((row) => [Number(row[0].slice(1)), row])),
    );
    // Both pictures are in order of id.
    for (let now = 0, before = 0; now < rows.length; now += ROW_LENGTH) {
      const id = rows[now + Column.Id];
      const lookOverride = lookOverrides.get(id) ?? PLAIN;
      const costume = this.costumeOf(
        kindNames[rows[now + Column.Kind]],
        Math.max(rows[now + Column.Seat], 0),
        lookOverride.look,
      );
      if (!costume) continue;
      while (old[before + Column.Id] < id) before += ROW_LENGTH;
      const known = this.shown.get(id) ?? this.shown.get(resting.formerIds.get(id) ?? id);
      const figure = known?.costume === costume ? known.figure : costume.make();
      const scale = rows[now + Column.Scale] / FULL_SCALE;
      const standing = scale * figure.fit(rows[now + Column.Radius] / 500 / scale, rows[now + HEIGHT] / 1000 / scale);
      figure.object.scale.multiplyScalar(scale);
      const rise = figure.isFlat && !costume.isSolid ? riseOfFlat(rows, now, costume.isWalker) : standing;
      const pose = poses.get(id);
      const isBlended = old[before + Column.Id] === id && !(pose ? wasPut : hasJumped)(old, before, rows, now);
      figure.move?.(isBlended ? motionOf(old, before, rows, now, costume.isWalker) : { speed: 0 });
      const clip = clips.get(now) ?? clipOf(lookOverride, figure);
      const lift =
        (costume.isWalker || costume.isSolid || hasMap ? rise : 0) +
        (this.options.isTop ? costume.layer * BLOCKS_A_LAYER : 0);
      // A walker's position is its feet, and anything else's its middle.
      const sunk = costume.isWalker ? 0 : rows[now + HEIGHT] / 2000;
      const top = Math.max(rows[now + HEIGHT] / 1000, scale * costume.height) - sunk;
      figure.object.renderOrder = costume.layer;
      figure.object.parent = this.group;
      shown.set(id, {
        figure,
        costume,
        lift,
        phase: known?.phase ?? id,
        clip,
        // With no polish, whatever has been hit blinks instead.
        isSeen: !lookOverride.isHidden && (this.isPolished || (lookOverride.flinch ?? 0) % 4 < 2),
        flashes: this.isPolished && (lookOverride.flinch ?? 0) % 5 >= 3,
        isPlayed: rows[now + Column.Seat] >= 0,
        radius: rows[now + Column.Radius] / 1000,
        top,
        base: rows[now + Column.Y] / 1000 - sunk,
        height: top + sunk,
        before: isBlended ? before : -1,
        now,
        poses: pose && [(isBlended && oldPoses.get(id)) || pose, pose],
      });
    }
    // Group.remove would search the children once for each figure.
    this.group.children = Array.from(shown.values(), ({ figure }) => figure.object);
    [this.shown, this.previous, this.present] = [shown, old, rows];
  }

  update({ view: { alpha, dt }, hiddenId, field, nearby, flow: { tick } }: Show): void {
    const { present } = this;
    const depth = nearby.reduce(
      (most, each) => Math.max(most, Math.abs(each.middle[1]) + 500 * each.depth),
      field.depth,
    );
    for (const [id, { figure, costume, lift, phase, clip, isSeen, before, now, poses }] of this.shown) {
      const [from, at] = before < 0 ? [present, now] : [this.previous, before];
      const blend = (column: Column): number => MathUtils.lerp(from[at + column], present[now + column], alpha) / 1000;
      const turn = MathUtils.euclideanModulo(present[now + Column.Facing] - from[at + Column.Facing] + 180, 360) - 180;
      figure.object.position.set(blend(Column.X), blend(Column.Y) + lift, blend(Column.Z));
      figure.object.rotation.y = MathUtils.degToRad(from[at + Column.Facing] + turn * alpha);
      if (poses) blendPoses(figure, ...poses, alpha);
      this.float(figure.object, costume.appearance, (tick + alpha - 1) / TICKS_PER_SECOND, phase);
      figure.object.visible = isSeen && id !== hiddenId;
      figure.animate?.(clip, dt, present[now + Column.Facing]);
      // Lying flat, a sprite is clear of the ground, and over those further up the screen.
      if (this.options.isTop && figure.object instanceof SheetSprite)
        figure.object.position.y += 1 + MathUtils.clamp((1000 * figure.object.position.z) / depth, -0.9, 0.9);
    }
  }

  /** How far above its position an entity's figure ends, in blocks. */
  topOf(id: number): number | undefined {
    return this.shown.get(id)?.top;
  }

  /** Spins and bobs it, each entity in a phase of its own. */
  private float(object: Object3D, { spin = 0, bob = 0 }: Appearance, seconds: number, phase: number): void {
    if (bob > 0) {
      const rise = (bob / 2000) * (1 + Math.sin(BOB_RADIANS_A_SECOND * seconds + phase));
      if (this.options.isTop) object.position.z -= rise;
      else object.position.y += rise;
    }
    if (spin === 0) return;
    const turn = MathUtils.degToRad(spin * seconds);
    // A sprite always faces the camera, so it only narrows.
    if (object instanceof SheetSprite) object.scale.x = object.scale.y * Math.max(Math.abs(Math.cos(turn)), 0.15);
    else object.rotation.y += turn;
  }

  /** With a `look`, it has that kind's appearance on its own body. */
  private costumeOf(name: string, seat: number, look?: string): Costume | null {
    const key = look === undefined ? name : `${name}/${look}`;
    const bySeat = this.costumes.get(key) ?? [];
    if (bySeat[seat] !== undefined) return bySeat[seat];
    const { kinds = {}, meta = {} } = this.settings;
    const kindNamed = (each: string): Kind => (Object.hasOwn(kinds, each) ? kinds[each] : {});
    const kind = kindNamed(name);
    const own = kindNamed(look ?? name).appearance;
    const worn = own?.look === undefined ? own : { ...own, ...wornIn(meta, this.looks, own.look, ROLES[seat]) };
    const isDrawn = worn?.shape ?? worn?.sprite ?? worn?.model ?? worn?.texture ?? worn?.color;
    const appearance = isDrawn ? worn : this.options.editing && MARKER;
    const make = appearance && figureMaker(appearance, kind, this.assets, this.isPolished);
    this.costumes.set(key, bySeat);
    return (bySeat[seat] = make
      ? {
          make,
          isWalker: kind.body === 'walker',
          isSolid: Boolean(kind.solid) || Boolean(kind.pushable),
          layer: appearance.layer ?? 0,
          height: heightOf(appearance),
          appearance,
          isWhole: this.assets.hasAllOf(appearance),
        }
      : null);
  }
}

const heightOf = ({ size = 0 }: Appearance): number => (Array.isArray(size) ? size[1] : size) / 1000;

/** A figure that has no clip for a blow goes on as it was. */
function clipOf({ clip, flinch, swing }: LookOverride, figure: Figure): string | undefined {
  const blow = flinch ? 'hurt' : swing ? 'attack' : undefined;
  return blow && figure.hasClip?.(blow) ? blow : clip;
}

function motionOf(old: Int32Array, before: number, rows: Int32Array, now: number, isWalker: boolean): Motion {
  const moved = (column: Column): number => rows[now + column] - old[before + column];
  const speed = (Math.hypot(moved(Column.X), moved(Column.Z)) * TICKS_PER_SECOND) / 1000;
  // One tick off the ground is only a step down.
  const isInAir = isWalker && rows[now + Column.Grounded] === 0 && old[before + Column.Grounded] === 0;
  return { speed, air: isInAir ? (moved(Column.Y) > 0 ? 'jump' : 'fall') : undefined };
}

const turned = new Quaternion();

function blendPoses({ object }: Figure, before: PoseRow, now: PoseRow, alpha: number): void {
  object.position.set(
    MathUtils.lerp(before[1], now[1], alpha),
    MathUtils.lerp(before[2], now[2], alpha),
    MathUtils.lerp(before[3], now[3], alpha),
  );
  object.quaternion
    .set(before[4], before[5], before[6], before[7])
    .slerp(turned.set(now[4], now[5], now[6], now[7]), alpha);
}

/** A flat figure lies on the block that its body rests on. One that the rules hold elsewhere stays at its centre. */
function riseOfFlat(rows: Int32Array, now: number, isWalker: boolean): number {
  if (isWalker) return CLEARANCE;
  const radius = rows[now + Column.Radius];
  const isResting = rows[now + Column.Vy] === 0 && (rows[now + Column.Y] - radius) % 1000 === 0;
  return isResting ? CLEARANCE - radius / 1000 : 0;
}

/** Whether the rules have put it somewhere else since the tick before. */
function wasPut(old: Int32Array, before: number, rows: Int32Array, now: number): boolean {
  return [0, 1, 2].some((axis) => rows[now + Column.FromX + axis] !== old[before + Column.X + axis]);
}

function hasJumped(old: Int32Array, before: number, rows: Int32Array, now: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const moved = Math.abs(rows[now + Column.X + axis] - old[before + Column.X + axis]);
    if (moved > JUMP + Math.abs(rows[now + Column.Vx + axis])) return true;
  }
  return false;
}
