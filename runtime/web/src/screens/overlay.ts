import type { AccessibleRole, Calls, OverlayChange, ShownPart, Style, StyleName } from 'tsumiki/player';
import { element, onHold, onTap, setChildren } from './dom';
import { applyStyle } from './styles';
import { WIDGETS, type Widget } from './widgets';

const ROOT_KEY = 0;
const ARIA_ROLES: Partial<Record<AccessibleRole, string>> = {
  Dialog: 'dialog',
  Status: 'status',
  Group: 'group',
  Button: 'button',
};

interface Shown extends Widget {
  style: StyleName;
  sizeWatch?: ResizeObserver;
}

/** These are all that page.css goes by. */
function classesOf({ part, gesture, hasFocus }: ShownPart): string {
  const { kind, across, down, wraps, scrollsSideways, isLit, isEnabled } = part;
  const states = { wraps, sideways: scrollsSideways, lit: isLit, focused: hasFocus, disabled: !isEnabled };
  const holding = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
  return ['part', kind, `across${across}`, `down${down}`, `gesture${gesture}`, ...holding].join(' ');
}

/** Everything that lies over the picture: the parts that the model sends, and the page's notice. It knows no screen. */
export class Overlay {
  private readonly root = element('div', { id: 'overlay' });
  private readonly notice = element('div', { id: 'notice', role: 'alert', hidden: true });
  private readonly styles = new Map<StyleName, Style>();
  private readonly parts = new Map<number, Shown>();

  constructor() {
    document.body.append(this.root, this.notice);
    this.notice.onclick = () => (this.notice.hidden = true);
  }

  /** `model` hears what is used. */
  apply({ removed, styles, parts }: OverlayChange, model?: Calls): void {
    for (const key of removed) this.remove(key);
    for (const { name, style } of styles) this.restyle(name, style);
    for (const shown of parts) this.show(shown, model);
    for (const { key, part } of parts) {
      const node = this.parts.get(key)?.node;
      if (part.isLit && node?.parentElement?.matches('.List')) node.scrollIntoView({ block: 'nearest' });
    }
    // After those, since a list may not have room for both. In a frame, the keyboard is the host page's until the game
    // is clicked.
    const focused = parts.find(({ hasFocus }) => hasFocus);
    if (focused && (top === self || document.hasFocus())) this.parts.get(focused.key)?.node.focus();
  }

  clear(): void {
    for (const key of this.parts.keys()) this.remove(key);
  }

  warn(text: string): void {
    if (!this.notice.textContent.includes(text)) this.notice.append(element('div', {}, text));
    this.notice.hidden = false;
  }

  private remove(key: number): void {
    const part = this.parts.get(key);
    this.parts.delete(key);
    part?.sizeWatch?.disconnect();
    part?.node.remove();
  }

  private restyle(name: StyleName, style: Style): void {
    this.styles.set(name, style);
    for (const part of this.parts.values()) if (part.style === name) applyStyle(part.node, style);
  }

  private show(shown: ShownPart, model?: Calls): void {
    const { key, part, children } = shown;
    const { node, update } = this.parts.get(key) ?? this.make(shown, model);
    node.className = classesOf(shown);
    node.style.opacity = String(part.opacity);
    node.ariaLabel = part.label || null;
    if (node instanceof HTMLButtonElement) node.disabled = !part.isEnabled;
    update?.(part);
    setChildren(
      node,
      children.flatMap((child) => this.parts.get(child)?.node ?? []),
    );
  }

  private make({ key, part, gesture, wantsHeight }: ShownPart, model?: Calls): Shown {
    const { id, role } = part;
    const made: Shown = { ...WIDGETS[part.kind](part, model), style: part.style };
    const { node } = made;
    const style = this.styles.get(part.style);
    if (style) applyStyle(node, style);
    if (id) node.id = id;
    if (ARIA_ROLES[role]) node.role = ARIA_ROLES[role];
    if (role === 'Decoration') node.ariaHidden = 'true';
    if (part.takesFocus) {
      node.tabIndex = 0;
      node.addEventListener('focusin', () => model?.focus(id));
    }
    if (gesture === 'Press') onTap(node, () => model?.press(id));
    if (gesture === 'Tap') onTap(node, ({ clientX, clientY }) => model?.tap(id, clientX, clientY));
    if (gesture === 'Hold') onHold(node, (event) => model?.hold(id, event !== undefined));
    if (wantsHeight) made.sizeWatch = new ResizeObserver(() => model?.noteHeight(id, node.offsetHeight));
    made.sizeWatch?.observe(node);
    if (key === ROOT_KEY) this.root.append(node);
    this.parts.set(key, made);
    return made;
  }
}
