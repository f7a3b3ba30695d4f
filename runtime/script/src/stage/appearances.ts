import { Group, MathUtils } from 'three';
import type { Appearance, Kind, Show } from '../shared/messages';
import { Column, type Extra, HEIGHT, type Picture, ROW_LENGTH } from '../shared/picture';
import type { Assets } from './assets';
import { type Figure, figureMaker } from './figures';
import { SheetSprite } from './sprites';

/** How the editor shows a thing that the game leaves to `visual.js`, or does not draw. */
const MARKER: Appearance = { shape: 'capsule', color: '#ffffff', opacity: 0.6 };
/** Further than this beyond its own speed in one tick, an entity has jumped and is not blended. */
const JUMP = 1500;
const BLOCKS_A_LAYER = 4;

interface Looks {
  make: () => Figure;
  isWalker: boolean;
  layer: number;
}

interface Shown {
  figure: Figure;
  looks: Looks;
  lift: number;
  clip: string;
  /** Where its rows start in the previous picture and the present one. */
  before: number;
  now: number;
}

/** Draws the entities whose kinds have an `appearance`, as ordinary objects in the scene. */
export class Appearances {
  readonly group = Object.assign(new Group(), { name: 'appearances' });
  private readonly looksByKind = new Map<string, Looks | undefined>();
  private shown = new Map<number, Shown>();
  private previous: Int32Array = new Int32Array();
  private present: Int32Array = new Int32Array();

  constructor(
    private readonly kinds: Record<string, Kind>,
    private readonly assets: Assets,
    private readonly options: { editing: boolean; isTop: boolean },
  ) {}

  /** Takes a new pair of pictures: adds figures for new entities, and drops those of removed ones. */
  adopt(previous: Picture, present: Picture, { kinds: kindNames, hasMap }: Show): void {
    const clips = new Map((JSON.parse(present.extras) as Extra[]).map(([row, clip]) => [row * ROW_LENGTH, clip]));
    const [old, rows] = [previous.rows, present.rows];
    const shown = new Map<number, Shown>();
    // Both pictures are in order of id.
    for (let now = 0, before = 0; now < rows.length; now += ROW_LENGTH) {
      const looks = this.looksOf(kindNames[rows[now + Column.Kind]]);
      if (!looks) continue;
      const id = rows[now + Column.Id];
      while (old[before + Column.Id] < id) before += ROW_LENGTH;
      const known = this.shown.get(id);
      const figure = known?.looks === looks ? known.figure : looks.make();
      const width = rows[now + Column.Radius] / 500;
      const rise = figure.fit(width, looks.isWalker ? rows[now + HEIGHT] / 1000 : width);
      const isBlended = old[before + Column.Id] === id && !hasJumped(old, before, rows, now);
      const moves = isBlended && (old[before] !== rows[now] || old[before + Column.Z] !== rows[now + Column.Z]);
      const clip = clips.get(now) ?? (moves ? 'walk' : 'idle');
      const lift = (looks.isWalker || hasMap ? rise : 0) + (this.options.isTop ? looks.layer * BLOCKS_A_LAYER : 0);
      figure.object.renderOrder = looks.layer;
      figure.object.parent = this.group;
      shown.set(id, { figure, looks, lift, clip, before: isBlended ? before : -1, now });
    }
    // Group.remove would search the children once for each figure.
    this.group.children = Array.from(shown.values(), ({ figure }) => figure.object);
    [this.shown, this.previous, this.present] = [shown, old, rows];
  }

  update({ view: { alpha, dt }, hiddenId, field }: Show): void {
    const { present } = this;
    for (const [id, { figure, lift, clip, before, now }] of this.shown) {
      const [from, at] = before < 0 ? [present, now] : [this.previous, before];
      const blend = (column: Column): number => MathUtils.lerp(from[at + column], present[now + column], alpha) / 1000;
      const turn = MathUtils.euclideanModulo(present[now + Column.Facing] - from[at + Column.Facing] + 180, 360) - 180;
      figure.object.position.set(blend(Column.X), blend(Column.Y) + lift, blend(Column.Z));
      figure.object.rotation.y = MathUtils.degToRad(from[at + Column.Facing] + turn * alpha);
      figure.object.visible = id !== hiddenId;
      figure.animate?.(clip, dt, present[now + Column.Facing]);
      // Lying flat, a sprite is clear of the ground, and over those further up the screen.
      if (this.options.isTop && figure.object instanceof SheetSprite)
        figure.object.position.y += 1 + MathUtils.clamp((1000 * figure.object.position.z) / field.depth, -0.9, 0.9);
    }
  }

  private looksOf(name: string): Looks | undefined {
    if (!this.looksByKind.has(name)) {
      const kind = Object.hasOwn(this.kinds, name) ? this.kinds[name] : {};
      const isDrawn =
        kind.appearance?.shape ?? kind.appearance?.sprite ?? kind.appearance?.model ?? kind.appearance?.color;
      const appearance = isDrawn ? kind.appearance : this.options.editing && MARKER;
      const make = appearance && figureMaker(appearance, kind, this.assets);
      this.looksByKind.set(
        name,
        make ? { make, isWalker: kind.body === 'walker', layer: appearance.layer ?? 0 } : undefined,
      );
    }
    return this.looksByKind.get(name);
  }
}

function hasJumped(old: Int32Array, before: number, rows: Int32Array, now: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const moved = Math.abs(rows[now + Column.X + axis] - old[before + Column.X + axis]);
    if (moved > JUMP + Math.abs(rows[now + Column.Vx + axis])) return true;
  }
  return false;
}
