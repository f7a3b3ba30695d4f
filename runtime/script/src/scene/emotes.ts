/** The balloons that events show over things. */
import type * as THREE from 'three';
import type { Emote } from '../shared/events';
import { bubbleOf } from './bubbles';
import { lettersOf } from './letters';

const SIDE = 9;
const NAMES = ['surprise', 'question', 'heart', 'note', 'anger', 'sweat', 'sleep', 'dots', 'idea'];
/** Side by side, in the order of their names. */
const SHEET = [
  '...rrr... ..bbbbb.. ......... ...gggggg ..rr.rr.. ....b.... ....bbbbb ......... ...yyy...',
  '...rrr... .bb...bb. .rrr.rrr. ...gggggg ..rr.rr.. ....b.... .......b. ......... ..yyyyy..',
  '...rrr... .bb...bb. rprrrrrrr ...g....g rrrr.rrrr ...bcb... ......b.. ......... .yy.yyyy.',
  '...rrr... .....bb.. rprrrrrrr ...g....g rrr...rrr ...bcb... .....b... ......... .yy.yyyy.',
  '....r.... ....bb... rrrrrrrrr ...g....g ......... ..bcccb.. ....bbbbb ##.##.##. .yyyyyyy.',
  '....r.... ....bb... .rrrrrrr. ...g..ggg rrr...rrr .bc.cccb. bbbb..... ##.##.##. ..yyyyy..',
  '......... ......... ..rrrrr.. .ggg.gggg rrrr.rrrr .bc.cccb. ..b...... ......... ...yyy...',
  '...rrr... ....bb... ...rrr... gggg..gg. ..rr.rr.. .bcccccb. .b....... ......... ...###...',
  '...rrr... ....bb... ....r.... .gg...... ..rr.rr.. ..bbbbb.. bbbb..... ......... ...###...',
];
/** What people write for some of them. */
const SIGNS = new Map(Object.entries({ '!': 'surprise', '?': 'question', '♥': 'heart', '♪': 'note', '...': 'dots' }));
const PIXEL_BLOCKS = 0.06;
const MOST_LETTERS = 8;
/** Its size at each of its first ticks, as it pops up. */
const POP = [0.4, 0.4, 0.8, 1.15, 1.1];

/** A name that has no picture is spelled out, or else shown as dots. */
function pictureOf(name: string): string[] {
  const left = NAMES.indexOf(SIGNS.get(name) ?? name) * (SIDE + 1);
  if (left >= 0) return SHEET.map((row) => row.slice(left, left + SIDE));
  const letters = lettersOf(name.slice(0, MOST_LETTERS));
  return letters.join('').includes('#') ? ['', '', ...letters.map((row) => `..${row}..`), '', ''] : pictureOf('dots');
}

export class Emotes {
  private readonly byName = new Map<string, THREE.Sprite>();

  /** As large as it is at that moment. */
  balloonOf({ name, age }: Emote): THREE.Sprite {
    const whole = this.byName.get(name) ?? bubbleOf(pictureOf(name), PIXEL_BLOCKS);
    this.byName.set(name, whole);
    const balloon = whole.clone();
    balloon.scale.multiplyScalar(POP[age] ?? 1);
    return balloon;
  }
}
