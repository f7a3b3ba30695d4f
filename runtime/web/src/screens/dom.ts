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

export function setText(part: HTMLElement, text: string): void {
  if (part.textContent !== text) part.textContent = text;
}

export function row(className: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  return element('div', { className }, ...children);
}
