import type { Preview } from '../api';
import * as THREE from 'three';
import { wornIn } from '../shared/looks';
import { type Looks, ROLES, type View } from '../shared/messages';
import type { Appearance, Meta } from '../shared/project';
import type { Script } from '../shared/script';
import type { Assets } from './assets';
import { Daylight } from './daylight';
import { type Figure, figureMaker } from './figures';
import { SheetSprite } from './sprites';

const DEGREES_A_SECOND = 45;

/** The fitting room behind the looks screen: the game's own `preview`, or else a turntable for each seat. */
export class FittingRoom {
  readonly v: Preview;
  private readonly turntables = new THREE.Group();
  private figures: Figure[] = [];
  private shown = '';
  private degrees = 25;

  constructor(
    private readonly meta: Meta,
    private readonly assets: Assets,
    private readonly script: Script,
  ) {
    const scene = new THREE.Scene().add(...new Daylight().lights);
    const camera = new THREE.PerspectiveCamera(35, 1, 0.05, 500);
    camera.position.set(0, 1.6, 6);
    camera.lookAt(0, 0, 0);
    this.v = { THREE, scene, camera, width: 0, height: 0, role: 'player1', slot: '', looks: {}, taps: [] };
  }

  update({ width, height, dt }: View, { slot, role, taps, covered }: NonNullable<View['preview']>, looks: Looks): void {
    const { camera } = this.v;
    // The middle of the picture is the middle of what the options' panel leaves free.
    if (camera instanceof THREE.PerspectiveCamera) camera.setViewOffset(width, height, 0, covered / 2, width, height);
    const tapped = taps.map(([x, y]) => ({ x, y, ndc: new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height) }));
    Object.assign(this.v, { width, height, role, slot, looks, taps: tapped });
    if (this.script.has('preview')) this.script.call('preview', this.v, dt);
    else this.turn(dt, Math.min(width, 2 * (height - covered)) / height);
  }

  /** `room` is the width that there is, in heights of the view. */
  private turn(dt: number, room: number): void {
    const { slot, looks, scene } = this.v;
    const seats = (this.meta.looks?.[slot]?.owner ?? 'each') === 'each' ? (this.meta.seats ?? 1) : 1;
    const worn = ROLES.slice(0, seats).map((role) => wornIn(this.meta, looks, slot, role));
    if (this.shown !== JSON.stringify(worn)) this.dress(worn);
    this.degrees += DEGREES_A_SECOND * dt;
    scene.add(this.turntables);
    scene.background = new THREE.Color('#3c4250');
    this.turntables.scale.setScalar(Math.min((1.25 * room) / seats, 1.1));
    for (const figure of this.figures) {
      figure.object.rotation.y = THREE.MathUtils.degToRad(this.degrees);
      figure.animate?.(figure.object instanceof SheetSprite ? 'walk' : undefined, dt, this.degrees);
    }
  }

  private dress(worn: (Appearance | undefined)[]): void {
    this.shown = JSON.stringify(worn);
    this.turntables.clear();
    this.figures = worn.flatMap((appearance, seat) => {
      if (!appearance) return [];
      const figure = figureMaker({ ...appearance, size: undefined }, {}, this.assets)();
      const side = appearance.sprite === undefined && appearance.model === undefined ? 1.4 : 2.2;
      figure.fit(side, side);
      figure.object.position.x = 2.6 * (seat - (worn.length - 1) / 2);
      this.turntables.add(figure.object);
      return [figure];
    });
  }
}
