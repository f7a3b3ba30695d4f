import { tr } from '../../../script/src/shared/texts';
import { element } from '../screens/dom';

/** Right, down, left and up. A game may read either set. */
const WAYS = [
  ['KeyD', 'ArrowRight'],
  ['KeyS', 'ArrowDown'],
  ['KeyA', 'ArrowLeft'],
  ['KeyW', 'ArrowUp'],
];
/** How far toward a side the stick must be, of its reach. */
const THRESHOLD = 0.35;

type SetKey = (code: string, isDown: boolean) => void;

/** Calls `follow` while a finger that came down on `part` is held, and once with nothing when it lifts. */
function track(part: HTMLElement, follow: (event?: PointerEvent) => void): HTMLElement {
  part.onpointerdown = (event) => {
    event.preventDefault();
    part.setPointerCapture(event.pointerId);
    follow(event);
  };
  part.onpointermove = (event) => part.hasPointerCapture(event.pointerId) && follow(event);
  part.onpointerup = part.onpointercancel = () => follow();
  return part;
}

function stick(setKey: SetKey): HTMLElement {
  const knob = element('div', { className: 'knob' });
  const base = element('div', { id: 'stick', role: 'img', ariaLabel: tr('Move') }, knob);
  return track(base, (event) => {
    const { left, top, width } = base.getBoundingClientRect();
    const reach = width / 2;
    const offset = event ? [event.clientX - left - reach, event.clientY - top - reach] : [0, 0];
    const [x, y] = offset.map((part) => part / Math.max(Math.hypot(...offset), reach));
    knob.style.translate = `${x * 60}% ${y * 60}%`;
    [x, y, -x, -y].forEach((amount, way) => WAYS[way].forEach((code) => setKey(code, amount > THRESHOLD)));
  });
}

/** The on-screen stick and buttons. Where a drag turns the camera, there are two more for the mouse's buttons. */
export function pad(setKey: SetKey, hasMouseButtons: boolean): HTMLElement[] {
  const key = (code: string, text: string): HTMLElement =>
    track(element('div', { id: code, className: 'key', role: 'button' }, text), (event) => setKey(code, !!event));
  const mouse = hasMouseButtons ? [key('Mouse0', 'A'), key('Mouse2', 'B')] : [];
  return [stick(setKey), element('div', { id: 'keys' }, ...mouse, key('Space', tr('Jump')))];
}
