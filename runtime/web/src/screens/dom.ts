/** Strings among `children` become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** In pixels. A finger that goes further is scrolling, or has thought better of it. */
const TAP_REACH = 12;

/** Calls `act` on a click, and when a finger that landed on `node` lifts. A browser clicks only for a lone finger. */
export function onTap(node: HTMLElement, act: (place: { clientX: number; clientY: number }) => void): void {
  let landed: Touch | undefined;
  node.addEventListener('click', act);
  node.addEventListener('touchstart', ({ changedTouches }) => (landed = changedTouches[0]), { passive: true });
  node.addEventListener('touchend', (event) => {
    const lifted = [...event.changedTouches].find(({ identifier }) => identifier === landed?.identifier);
    if (!landed || !lifted || Math.hypot(lifted.clientX - landed.clientX, lifted.clientY - landed.clientY) > TAP_REACH)
      return;
    // Or a click would follow, on whatever is under the finger by then.
    if (event.cancelable) event.preventDefault();
    act(lifted);
  });
}

/** Calls `follow` when a finger comes down on `node`, and with nothing when it lifts. */
export function onHold(node: HTMLElement, follow: (event?: PointerEvent) => void): void {
  node.onpointerdown = (event) => {
    event.preventDefault();
    node.setPointerCapture(event.pointerId);
    follow(event);
  };
  node.onpointerup = node.onpointercancel = () => follow();
}

/** Leaves one that is the same, since WebKit drops a click whose text is replaced while the button is down. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Moves none that is in its place already, since an element that is moved loses the keyboard. */
export function setChildren(parent: HTMLElement, children: HTMLElement[]): void {
  for (const [index, child] of children.entries())
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
}
