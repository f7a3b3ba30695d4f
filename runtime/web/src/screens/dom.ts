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

export function button(id: string, text: string, onclick: () => void, isPrimary = false): HTMLButtonElement {
  return element('button', { id, onclick, className: isPrimary ? 'primary' : '' }, text);
}

export function row(className: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  return element('div', { className }, ...children);
}
