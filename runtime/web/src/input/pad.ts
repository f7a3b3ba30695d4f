import type { Calls, Hud, PadKey } from 'tsumiki/player';
import { tr } from '../../../script/src/shared/texts';
import { element, onTap, row } from '../screens/dom';

/** Calls `follow` when a finger comes down on `part`, and with nothing when it lifts. */
function track(part: HTMLElement, follow: (event?: PointerEvent) => void): HTMLElement {
  part.onpointerdown = (event) => {
    event.preventDefault();
    part.setPointerCapture(event.pointerId);
    follow(event);
  };
  part.onpointerup = part.onpointercancel = () => follow();
  return part;
}

function stick(model: Calls): HTMLElement {
  const knob = element('div', { className: 'knob' });
  const base = element('div', { id: 'stick', role: 'img', ariaLabel: tr('Move') }, knob);
  const tilt = (event?: PointerEvent): void => {
    const { left, top, width } = base.getBoundingClientRect();
    const reach = width / 2;
    const offset = event ? [event.clientX - left - reach, event.clientY - top - reach] : [0, 0];
    const [x, y] = offset.map((part) => part / Math.max(Math.hypot(...offset), reach));
    knob.style.translate = `${x * 60}% ${y * 60}%`;
    model.tiltStick(x, y);
  };
  base.onpointermove = (event) => base.hasPointerCapture(event.pointerId) && tilt(event);
  return track(base, tilt);
}

function key({ code, label, actsOnLift }: PadKey, model: Calls): HTMLElement {
  const button = element('div', { id: code, className: 'key', role: 'button' }, label);
  if (!actsOnLift) return track(button, (event) => model.setPadKey(code, event !== undefined));
  return onTap(button, () => {
    model.setPadKey(code, true);
    model.setPadKey(code, false);
  });
}

/** The on-screen stick and buttons. */
export function pad({ hasPauseButton, hasStick, keys }: Hud, model: Calls): HTMLElement[] {
  const pause = onTap(element('button', { id: 'pause', ariaLabel: tr('Pause') }, 'Ⅱ'), () => model.pauseWithMenu());
  const buttons = row('keys', ...keys.map((each) => key(each, model)));
  const parts = [hasPauseButton && pause, hasStick && stick(model), buttons];
  return parts.filter((part) => part !== false);
}
