/** The element of each kind of part. page.css lays them out. */
import type { Calls, Part, PartKind } from 'tsumiki/player';
import { element, onHold, setText } from './dom';
import { addressOf } from './pictures';
import { typedText } from './typedText';

export interface Widget {
  node: HTMLElement;
  /** Shows what the part now holds, in the same elements. */
  update?(part: Part): void;
}

function container(): Widget {
  return { node: element('div') };
}

function list({ rolls }: Part): Widget {
  const node = element('div');
  if (!rolls) return { node };
  node.style.overflow = 'hidden';
  // Once its children are in it, and it is in the page.
  const update = ({ value }: Part): void =>
    queueMicrotask(() => (node.scrollTop = value * (node.scrollHeight - node.clientHeight)));
  return { node, update };
}

function grid(): Widget {
  const node = element('div');
  return { node, update: ({ columns }) => (node.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`) };
}

function text({ kind, role, takesFocus }: Part): Widget {
  const words = element('span');
  // Space and Enter would press a real button that had been tapped, and a disabled one would not hear a finger lift.
  const tag = role === 'Heading' ? 'h1' : kind === 'Button' && takesFocus ? 'button' : 'div';
  const node = element(tag, {}, words);
  if (kind === 'Button') node.role = 'button';
  return { node, update: (part) => setText(words, part.text) };
}

function picture(): Widget {
  const image = element('img', { alt: '', draggable: false });
  // Pixel art stays crisp, and what is shrunk stays clean.
  image.onload = () => (image.style.imageRendering = image.width < 2 * image.naturalWidth ? 'auto' : 'pixelated');
  const node = element('div', {}, image);
  const update = ({ text: name, scale, shiftRight, shiftDown }: Part): void => {
    image.hidden = !addressOf(name);
    if (!image.hidden && image.src !== addressOf(name)) image.src = addressOf(name);
    node.style.transform = `translate(${shiftRight * 100}vw, ${shiftDown * 100}vh) scale(${scale})`;
  };
  return { node, update };
}

function field({ id }: Part, model?: Calls): Widget {
  const node = element('input');
  // What an input method has yet to convert may be longer than a name, and the model does not know of it.
  let isComposing = false;
  node.oninput = () => isComposing || model?.type(id, node.value);
  node.addEventListener('compositionstart', () => (isComposing = true));
  node.addEventListener('compositionend', () => {
    isComposing = false;
    model?.type(id, node.value);
  });
  const update = (part: Part): void => {
    node.maxLength = part.maxLength;
    if (!isComposing && node.value !== part.text) node.value = part.text;
  };
  return { node, update };
}

function slider({ id }: Part, model?: Calls): Widget {
  const node = element('input', { type: 'range', max: '1', step: '0.05' });
  node.oninput = () => model?.slide(id, node.valueAsNumber);
  return { node, update: ({ value }) => (node.valueAsNumber = value) };
}

function bar(): Widget {
  const filled = element('div');
  const node = element('div', { role: 'progressbar', ariaValueMax: '1' }, filled);
  const update = ({ value }: Part): void => {
    node.ariaValueNow = String(value);
    // The last of it stays in sight.
    filled.style.width = value > 0 ? `max(${value * 100}%, 2px)` : '0';
  };
  return { node, update };
}

function stick(_: Part, model?: Calls): Widget {
  const node = element('div', { role: 'img' });
  const tilt = (event?: PointerEvent): void => {
    const { left, top, width } = node.getBoundingClientRect();
    const reach = width / 2;
    const offset = event ? [event.clientX - left - reach, event.clientY - top - reach] : [0, 0];
    const [x, y] = offset.map((part) => part / Math.max(Math.hypot(...offset), reach));
    node.style.setProperty('--tilt', `${x * 60}% ${y * 60}%`);
    model?.tiltStick(x, y);
  };
  node.onpointermove = (event) => node.hasPointerCapture(event.pointerId) && tilt(event);
  onHold(node, tilt);
  return { node };
}

export const WIDGETS: Record<PartKind, (part: Part, model?: Calls) => Widget> = {
  Panel: container,
  Row: container,
  Column: container,
  List: list,
  Grid: grid,
  Text: text,
  TypedText: typedText,
  Button: text,
  Picture: picture,
  Field: field,
  Slider: slider,
  Bar: bar,
  Stick: stick,
};
