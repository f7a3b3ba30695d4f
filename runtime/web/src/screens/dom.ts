/** Strings among `children` become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string | false | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => !!child));
  return made;
}

/** In pixels. A finger that goes further is scrolling, or has thought better of it. */
const TAP_REACH = 12;

/** Calls `act` on a click, and when a finger that landed on `part` lifts. A browser clicks only for a lone finger. */
export function onTap<Part extends HTMLElement>(part: Part, act: () => void): Part {
  let landed: Touch | undefined;
  part.addEventListener('click', act);
  part.addEventListener('touchstart', ({ changedTouches }) => (landed = changedTouches[0]), { passive: true });
  part.addEventListener('touchend', (event) => {
    const lifted = [...event.changedTouches].find(({ identifier }) => identifier === landed?.identifier);
    if (!landed || !lifted || Math.hypot(lifted.clientX - landed.clientX, lifted.clientY - landed.clientY) > TAP_REACH)
      return;
    // Or a click would follow, on whatever is under the finger by then.
    if (event.cancelable) event.preventDefault();
    act();
  });
  return part;
}

export function setText(part: HTMLElement, text: string): void {
  if (part.textContent !== text) part.textContent = text;
}

export function row(className: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  return element('div', { className }, ...children);
}
