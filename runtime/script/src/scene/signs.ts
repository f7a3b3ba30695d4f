import * as THREE from 'three';
import { SWING_TICKS, TICKS_PER_SECOND } from '../../generated/native';
import type { Show, View } from '../shared/messages';
import type { Kind } from '../shared/project';
import { Column, HEIGHT, type Picture, ROW_LENGTH } from '../shared/picture';
import type { Emote, EventState } from '../shared/events';
import { bubbleOf } from './bubbles';
import { Emotes } from './emotes';
import { lettersOf } from './letters';

/** Four buttons, of which the right one talks. */
const GAMEPAD = ['....#......', '.......###.', '.#.....###.', '.......###.', '....#......'];
const DOTS = ['', '', '..#..#..#..', '', ''];
const BUBBLE_BLOCKS = 0.55;
const BUBBLE_PIXEL_BLOCKS = BUBBLE_BLOCKS / 12.5;
/** As the core has it for a swing with no `reach`. */
const DEFAULT_REACH = 1300;

/** What is pressed to talk, as five rows of pixels. */
function signOf({ device, talkKey }: View): string[] {
  if (talkKey === 'Gamepad') return GAMEPAD;
  return device === 'pc' ? lettersOf(talkKey || 'E').map((row) => `..${row}..`) : DOTS;
}

/** The hint over what can be talked to, emotes, and the arc of each swing. */
export class Signs {
  private readonly bubbles = new Map<string, THREE.Sprite>();
  private readonly emotes = new Emotes();
  private readonly arcs: THREE.Mesh[] = [];

  constructor(
    private readonly kinds: Record<string, Kind>,
    private readonly isTop: boolean,
  ) {}

  /** `topOf` says how far above an entity's position its figure ends. */
  of(picture: Picture, show: Show, topOf: (id: number) => number | undefined): THREE.Object3D[] {
    const { rows } = picture;
    const events = JSON.parse(picture.events) as EventState;
    const swings = new Map(events.lookOverrides.map(([id, { swing }]) => [id, swing]));
    const emotes = new Map(events.emotes.filter(([id]) => id !== show.hiddenId));
    const hasAny = show.hintedId > 0 || swings.size > 0 || emotes.size > 0;
    const signs: THREE.Object3D[] = [];
    for (let at = 0, arcs = 0; at < rows.length && hasAny; at += ROW_LENGTH) {
      const id = rows[at + Column.Id];
      const [swing, emote] = [swings.get(id), emotes.get(id)];
      if (id !== show.hintedId && !swing && !emote) continue;
      const place = new THREE.Vector3().fromArray(rows, at + Column.X).divideScalar(1000);
      const { attack, body } = this.kinds[show.kinds[rows[at + Column.Kind]]] ?? {};
      const height = rows[at + HEIGHT] / 1000;
      if (emote) signs.push(this.emote(emote, place, topOf(id) ?? height));
      else if (id === show.hintedId) signs.push(this.hint(place, topOf(id) ?? height, show));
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
    const bubble = this.bubbles.get(name) ?? bubbleOf(['', ...signOf(view)], BUBBLE_PIXEL_BLOCKS);
    this.bubbles.set(name, bubble);
    const rise = top + BUBBLE_BLOCKS * (0.7 + 0.08 * Math.sin((5 * tick) / TICKS_PER_SECOND));
    return this.raised(bubble, place, rise);
  }

  private emote(emote: Emote, place: THREE.Vector3, top: number): THREE.Sprite {
    const balloon = this.emotes.balloonOf(emote);
    return this.raised(balloon, place, top + 0.6 * balloon.scale.y);
  }

  /** Seen from above, up the screen stands for up. */
  private raised(bubble: THREE.Sprite, place: THREE.Vector3, rise: number): THREE.Sprite {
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
