import * as THREE from 'three';
import { SWING_TICKS, TICKS_PER_SECOND } from '../../generated/native';
import type { Kind, Show, View } from '../shared/messages';
import { Column, HEIGHT, type Picture, ROW_LENGTH } from '../shared/picture';
import type { EventState } from '../shared/events';
import { lettersOf } from './letters';

const INKS: Partial<Record<string, number[]>> = { '#': [38, 28, 48, 255], o: [255, 255, 255, 255] };
/** Four buttons, of which the right one talks. */
const GAMEPAD = ['oooo#oooooo', 'ooooooo###o', 'o#ooooo###o', 'ooooooo###o', 'oooo#oooooo'];
const DOTS = ['ooooooooooo', 'ooooooooooo', 'oo#oo#oo#oo', 'ooooooooooo', 'ooooooooooo'];
const BUBBLE_BLOCKS = 0.55;
/** In pixels, inside its outline. */
const LEAST_WIDTH = 11;
/** As the core has it for a swing with no `reach`. */
const DEFAULT_REACH = 1300;

/** What is pressed to talk, as five rows of pixels. */
function signOf({ device, talkKey }: View): string[] {
  if (talkKey === 'Gamepad') return GAMEPAD;
  return device === 'pc' ? lettersOf(talkKey || 'E').map((row) => `oo${row.replaceAll('.', 'o')}oo`) : DOTS;
}

/** A speech bubble around five rows of pixels, of an odd width. */
function bubbleOf(sign: string[]): THREE.Sprite {
  const width = Math.max(sign[0].length, LEAST_WIDTH);
  const centred = (middle: string, fill: string): string =>
    middle.padStart((width + middle.length) / 2, fill).padEnd(width, fill);
  const body = ['', '', ...sign, ''].map((row) => `#${centred(row, 'o')}#`);
  const outside = (row: string): string => ` ${row} `;
  const tail = [centred('ooo', '#'), centred('#o#', ' '), centred('#', ' ')];
  const rows = [outside(centred('', '#')), ...body, ...tail.map(outside)];
  const pixels = rows.reverse().flatMap((row) => [...row].flatMap((ink) => INKS[ink] ?? [0, 0, 0, 0]));
  const map = new THREE.DataTexture(new Uint8Array(pixels), rows[0].length, rows.length);
  Object.assign(map, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true });
  const bubble = new THREE.Sprite(new THREE.SpriteMaterial({ map, alphaTest: 0.5, depthTest: false, fog: false }));
  bubble.scale.setScalar(BUBBLE_BLOCKS).x *= (width + 2) / (LEAST_WIDTH + 2);
  bubble.renderOrder = 2000;
  return bubble;
}

/** The hint over what can be talked to, and the arc of each swing. */
export class Signs {
  private readonly bubbles = new Map<string, THREE.Sprite>();
  private readonly arcs: THREE.Mesh[] = [];

  constructor(
    private readonly kinds: Record<string, Kind>,
    private readonly isTop: boolean,
  ) {}

  /** `topOf` says how far above an entity's position its figure ends. */
  of(picture: Picture, show: Show, topOf: (id: number) => number | undefined): THREE.Object3D[] {
    const { rows, events } = picture;
    const swings = new Map((JSON.parse(events) as EventState).lookOverrides.map(([id, { swing }]) => [id, swing]));
    const signs: THREE.Object3D[] = [];
    for (let at = 0, arcs = 0; at < rows.length && (show.hintedId > 0 || swings.size > 0); at += ROW_LENGTH) {
      const id = rows[at + Column.Id];
      const swing = swings.get(id);
      if (id !== show.hintedId && !swing) continue;
      const place = new THREE.Vector3().fromArray(rows, at + Column.X).divideScalar(1000);
      const { attack, body } = this.kinds[show.kinds[rows[at + Column.Kind]]] ?? {};
      const height = rows[at + HEIGHT] / 1000;
      if (id === show.hintedId) signs.push(this.hint(place, topOf(id) ?? height, show));
      if (!swing || attack?.with !== 'swing') continue;
      const arc = this.arc(arcs++);
      arc.position.copy(place).y += this.isTop ? 3 : body === 'walker' ? height * 0.45 : 0;
      arc.scale.setScalar((attack.reach ?? DEFAULT_REACH) / 1000);
      arc.rotation.y = THREE.MathUtils.degToRad(rows[at + Column.Facing] + 100 * (0.6 - swing / SWING_TICKS));
      signs.push(arc);
    }
    return signs;
  }

  private hint(place: THREE.Vector3, top: number, { view, flow: { tick } }: Show): THREE.Sprite {
    const name = `${view.device} ${view.talkKey}`;
    const bubble = this.bubbles.get(name) ?? bubbleOf(signOf(view));
    this.bubbles.set(name, bubble);
    const rise = top + BUBBLE_BLOCKS * (0.7 + 0.08 * Math.sin((5 * tick) / TICKS_PER_SECOND));
    bubble.position.set(place.x, place.y + rise, place.z - (this.isTop ? rise : 0));
    return bubble;
  }

  private arc(index: number): THREE.Mesh {
    if (this.arcs.length === 0) {
      const width = THREE.MathUtils.degToRad(80);
      const shape = new THREE.RingGeometry(0.55, 1, 10, 1, (Math.PI - width) / 2, width).rotateX(Math.PI / 2);
      const light = { color: '#fffbe0', transparent: true, opacity: 0.7, side: THREE.DoubleSide, depthWrite: false };
      this.arcs.push(new THREE.Mesh(shape, new THREE.MeshBasicMaterial(light)));
    }
    return (this.arcs[index] ??= this.arcs[0].clone());
  }
}
