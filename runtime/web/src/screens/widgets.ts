/** The elements of each kind of control. */
import type { Calls, Control, ControlKind } from 'tsumiki/player';
import { tr } from '../../../script/src/shared/texts';
import { element, onTap, row, setText } from './dom';

export interface Part {
  nodes: HTMLElement[];
  /** For a control with the same id. The elements stay, so that typing or a drag goes on. */
  update(control: Control): void;
}

function button({ id }: Control, model: Calls): Part {
  const node = onTap(element('button', { id }), () => model.press(id));
  const update = ({ label, isLit }: Control): void => {
    setText(node, label);
    const wasLit = node.classList.contains('primary');
    if (node.classList.toggle('primary', isLit) && !wasLit && node.closest('.strip'))
      node.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  return { nodes: [node], update };
}

function stepper({ id }: Control, model: Calls): Part {
  const arrow = (way: number, sign: string): HTMLElement =>
    onTap(element('button', { id: id + way, tabIndex: -1 }, sign), () => model.step(id, way));
  const [name, less, value, more] = [element('span'), arrow(-1, '‹'), element('output'), arrow(1, '›')];
  const field = Object.assign(row('field', less, value, more), { id, tabIndex: 0, role: 'group' });
  const update = ({ label, text }: Control): void => {
    setText(name, label);
    setText(value, text);
    field.ariaLabel = label;
    less.ariaLabel = tr('%1: previous', label);
    more.ariaLabel = tr('%1: next', label);
  };
  return { nodes: [name, field], update };
}

function labelled(input: HTMLInputElement, valueOf: (control: Control) => string): Part {
  const name = element('label', { htmlFor: input.id });
  const update = (control: Control): void => {
    setText(name, control.label);
    if (input.value !== valueOf(control)) input.value = valueOf(control);
  };
  return { nodes: [name, input], update };
}

function field({ id, room }: Control, model: Calls): Part {
  const input = element('input', { id, className: 'field', maxLength: room });
  // What an input method has yet to convert may be longer than a name.
  input.oninput = (event) => (event as InputEvent).isComposing || model.type(id, input.value);
  input.addEventListener('compositionend', () => model.type(id, input.value));
  return labelled(input, ({ text }) => text);
}

function slider({ id }: Control, model: Calls): Part {
  const input = element('input', { id, type: 'range', max: '1', step: '0.05' });
  input.oninput = () => model.slide(id, input.valueAsNumber);
  return labelled(input, ({ value }) => String(value));
}

export const PARTS: Record<ControlKind, (control: Control, model: Calls) => Part> = {
  Button: button,
  Stepper: stepper,
  Field: field,
  Slider: slider,
};
