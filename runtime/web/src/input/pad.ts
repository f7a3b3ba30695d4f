import type { Calls, Hud, PadKey } from 'tsumiki/player';
import { tr } from '../../../script/src/shared/texts';
import { element } from '../screens/dom';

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

function stick(model: Calls): HTMLElement {
  const knob = element('div', { className: 'knob' });
  const base = element('div', { id: 'stick', role: 'img', ariaLabel: tr('Move') }, knob);
  return track(base, (event) => {
    const { left, top, width } = base.getBoundingClientRect();
    const reach = width / 2;
    const offset = event ? [event.clientX - left - reach, event.clientY - top - reach] : [0, 0];
    const [x, y] = offset.map((part) => part / Math.max(Math.hypot(...offset), reach));
    knob.style.translate = `${x * 60}% ${y * 60}%`;
    model.tiltStick(x, y);
  });
}

/** The on-screen stick and buttons. */
export function pad({ hasPauseButton, hasStick, keys }: Hud, model: Calls): HTMLElement[] {
  const key = ({ code, label }: PadKey): HTMLElement =>
    track(element('div', { id: code, className: 'key', role: 'button' }, label), (event) =>
      model.setPadKey(code, event !== undefined),
    );
  const pause = element('button', { id: 'pause', ariaLabel: tr('Pause') }, 'Ⅱ');
  // Only a lone finger makes a click.
  pause.onpointerup = pause.onclick = () => model.pauseWithMenu();
  const parts = [hasPauseButton && pause, hasStick && stick(model), element('div', { id: 'keys' }, ...keys.map(key))];
  return parts.filter((part) => part !== false);
}
