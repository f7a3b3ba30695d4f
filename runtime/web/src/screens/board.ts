import type { Calls, Row, Screen } from 'tsumiki/player';
import { element, row, setText } from './dom';
import { GamePicture } from './pictures';
import { PARTS, type Part } from './widgets';

/** Shows the model's screens. It builds one anew only when its controls are others. */
export class Board {
  readonly root = element('div', { id: 'board' });
  private readonly title = element('h1');
  private readonly detail = element('p');
  private readonly warning = element('p', { className: 'warning' });
  private readonly licences = element('pre', { tabIndex: 0 });
  private readonly backdrop = new GamePicture('backdrop');
  private readonly parts = new Map<string, Part>();
  private shape = '';
  private panelWatch?: ResizeObserver;

  /** A card with nothing to press, for before there is a model. */
  showCard(title: string, detail: string, isFault = false): void {
    this.setTexts(title, detail, '');
    this.root.replaceChildren(this.card(isFault, []));
  }

  show(screen: Screen, model: Calls): void {
    const { kind, rows, focus } = screen;
    const shape = JSON.stringify([kind, rows.map(({ controls }) => controls.map(({ id }) => id))]);
    this.setTexts(screen.title, screen.detail, screen.warning);
    this.backdrop.show(screen.picture);
    if (shape !== this.shape) {
      this.shape = shape;
      this.build(screen, model);
    }
    for (const control of rows.flatMap(({ controls }) => controls)) this.parts.get(control.id)?.update(control);
    for (const button of this.root.querySelectorAll('button')) button.disabled = screen.isResting;
    // In a frame, the keyboard is the host page's until the game is clicked.
    if (focus && (top === self || document.hasFocus())) this.parts.get(focus)?.nodes.at(-1)?.focus();
  }

  toggleLicences(): void {
    setText(this.licences, document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '');
    this.licences.hidden = !this.licences.hidden;
  }

  private setTexts(title: string, detail: string, warning: string): void {
    setText(this.title, title);
    setText(this.detail, detail);
    setText(this.warning, warning);
  }

  private build({ kind, rows }: Screen, model: Calls): void {
    this.parts.clear();
    this.panelWatch?.disconnect();
    const lines = rows.map((each) => this.line(each, model));
    if (kind === 'None') this.root.replaceChildren();
    else if (kind === 'Looks') this.root.replaceChildren(this.panel(lines, model));
    else this.root.replaceChildren(this.backdrop.node, this.card(kind === 'Fault', lines));
  }

  private line({ kind, controls }: Row, model: Calls): HTMLElement {
    const nodes = controls.flatMap((control) => {
      const part = PARTS[control.kind](control, model);
      this.parts.set(control.id, part);
      for (const node of part.nodes) node.addEventListener('focusin', () => model.focus(control.id));
      return part.nodes;
    });
    return row(kind.toLowerCase(), ...nodes);
  }

  private card(isFault: boolean, lines: HTMLElement[]): HTMLElement {
    const { title, detail, warning, licences } = this;
    licences.hidden = true;
    const properties = { className: isFault ? 'card fault' : 'card', role: 'dialog', ariaLabel: title.textContent };
    return element('div', properties, title, detail, warning, ...lines, licences);
  }

  private panel([tabs, options, buttons]: HTMLElement[], model: Calls): HTMLElement {
    const panel = element('div', { id: 'panel' }, row('header', tabs, buttons), options, this.detail);
    this.panelWatch = new ResizeObserver(() => model.cover(panel.offsetHeight));
    this.panelWatch.observe(panel);
    return row('fitting', element('div', { onclick: ({ clientX, clientY }) => model.tap(clientX, clientY) }), panel);
  }
}
