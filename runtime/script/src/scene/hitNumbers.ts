import * as THREE from 'three';
import type { Show } from '../shared/messages';
import type { Shown } from './appearances';
import { pixelSpriteOf } from './bubbles';

/** Bolder than the letters of keys, since they are read in passing. Side by side, with a space between. */
const SIGNS = '0123456789+';
const SHEET = [
  '.###. .###. ####. ####. ##.## ##### .###. ##### .###. .###. .....',
  '##.## ..##. ...## ...## ##.## ##... ##... ...## ##.## ##.## ..#..',
  '##.## ..##. ...## ...## ##.## ####. ####. ...## ##.## ##.## ..#..',
  '##.## ..##. .###. .###. ##### ...## ##.## ..##. .###. .#### #####',
  '##.## ..##. ##... ...## ...## ...## ##.## ..##. ##.## ...## ..#..',
  '##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ..#..',
  '.###. ..##. ##### ####. ...## ####. .###. .##.. .###. .###. .....',
];
const SIGN_WIDTH = 5;
const PIXEL_BLOCKS = 0.055;
const SECONDS = 0.9;
const MOST_NUMBERS = 24;
const MOST_KEPT = 100;
/** In blocks. From further off they are drawn larger, so as to stay readable. */
const READING_DISTANCE = 9;

/** In an ink of `bubbles.ts`, with a dark outline. */
function rowsOf(text: string, ink: string): string[] {
  const lefts = [...text].map((sign) => SIGNS.indexOf(sign) * (SIGN_WIDTH + 1));
  const inked = SHEET.map((row) => `.${lefts.map((left) => row.slice(left, left + SIGN_WIDTH)).join('.')}.`);
  const blank = '.'.repeat(inked[0].length);
  const rows = [blank, ...inked, blank];
  const isNearInk = (x: number, y: number): boolean =>
    rows.slice(Math.max(y - 1, 0), y + 2).some((row) => row.slice(Math.max(x - 1, 0), x + 2).includes('#'));
  return rows.map((row, y) => [...row].map((pixel, x) => (pixel === '#' ? ink : isNearInk(x, y) ? '#' : ' ')).join(''));
}

/** The numbers that fly off whoever is hit or healed. */
export class HitNumbers {
  private readonly kept = new Map<string, THREE.Sprite>();
  private live: { whole: THREE.Sprite; at: THREE.Vector3; drift: number; age: number }[] = [];

  constructor(private readonly isTop: boolean) {}

  clear(): void {
    this.live = [];
  }

  moveBy(shift: THREE.Vector3): void {
    for (const { at } of this.live) at.add(shift);
  }

  update({ feedback, view, hiddenId }: Show, figures: ReadonlyMap<number, Shown>): void {
    this.live = this.live.filter((number) => (number.age += view.dt) < SECONDS);
    for (const { health, at } of feedback) {
      if (!health || health.id === hiddenId || this.live.length >= MOST_NUMBERS) continue;
      const { id, by } = health;
      const { height = 1, isPlayed = false } = figures.get(id) ?? {};
      const place = new THREE.Vector3(...at).divideScalar(1000);
      this.live.push({
        whole: by > 0 ? this.spriteOf(`+${by}`, 'l') : this.spriteOf(String(-by), isPlayed ? 'r' : '.'),
        at: place.addScaledVector(this.up, height),
        // Blows in quick succession go to either side in turn.
        drift: by > 0 ? 0 : this.live.length % 2 === 0 ? 0.6 : -0.6,
        age: 0,
      });
    }
  }

  sprites(camera: THREE.Camera): THREE.Sprite[] {
    const right = new THREE.Vector3(1, 0, 0).applyQuaternion(camera.quaternion);
    return this.live.map(({ whole, at, drift, age }) => {
      const time = age / SECONDS;
      const gone = 1 - (1 - time) ** 3;
      const away = camera instanceof THREE.PerspectiveCamera ? at.distanceTo(camera.position) * (camera.fov / 50) : 0;
      const size = Math.max(away / READING_DISTANCE, 1);
      const sprite = whole.clone();
      sprite.position
        .copy(at)
        .addScaledVector(this.up, size * (0.45 + 0.5 * gone))
        .addScaledVector(right, size * drift * gone);
      // It pops up large, and shrinks away at the end.
      sprite.scale.multiplyScalar(size * Math.max(1.5 - 4 * time, 1) * Math.min(6 * (1 - time), 1));
      return sprite;
    });
  }

  /** Seen from above, up the screen stands for up. */
  private get up(): THREE.Vector3 {
    return this.isTop ? new THREE.Vector3(0, 0, -0.7) : new THREE.Vector3(0, 1, 0);
  }

  private spriteOf(text: string, ink: string): THREE.Sprite {
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    const sprite = this.kept.get(text + ink) ?? pixelSpriteOf(rowsOf(text, ink), PIXEL_BLOCKS);
    this.kept.set(text + ink, sprite);
    return sprite;
  }
}
