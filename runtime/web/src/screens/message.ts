import type { Calls, MessageBox } from 'tsumiki/player';
import { element, onTap, row, setText } from './dom';
import { GamePicture } from './pictures';

/** What somebody says, at the bottom of the page, and the choices over it. */
export class Message {
  private readonly face = new GamePicture('face');
  private readonly name = element('b');
  private readonly typed = element('span');
  private readonly untyped = element('span', { className: 'untyped' });
  private readonly choices = element('div', { id: 'choices' });
  private readonly plate = element(
    'div',
    { id: 'message', role: 'status' },
    this.face.node,
    row('words', this.name, element('div', {}, this.typed, this.untyped)),
  );
  readonly root = element('div', { id: 'talk', hidden: true }, this.choices, this.plate);
  private shownChoices = '';
  private onPress?: (choice: number | null) => void;

  constructor() {
    onTap(this.plate, () => this.onPress?.(null));
  }

  /** The choices never come up where these buttons were, so one more tap on Talk picks none. */
  keepClearOf(buttons: Element | null): void {
    const { width = 0, height = 0 } = buttons?.getBoundingClientRect() ?? {};
    this.root.classList.toggle('besideKeys', height > 0);
    this.root.style.setProperty('--keys-width', `${width}px`);
    this.root.style.setProperty('--keys-height', `${height}px`);
  }

  show(box: MessageBox | null, model: Calls): void {
    const { root, plate } = this;
    root.hidden = !box;
    this.showChoices(box?.untyped === '' ? box.choices : [], box?.chosen ?? 0);
    if (!box) return;
    this.onPress = (choice) => model.pressMessage(choice);
    for (const [part, colour] of Object.entries(box.colours)) root.style.setProperty(`--${part}`, colour);
    this.face.show(box.face);
    setText(this.name, box.name);
    setText(this.typed, box.typed);
    setText(this.untyped, box.untyped);
    plate.className = box.untyped || box.choices.length > 0 ? '' : 'done';
  }

  private showChoices(texts: string[], chosen: number): void {
    const { choices } = this;
    choices.hidden = texts.length === 0;
    if (JSON.stringify(texts) !== this.shownChoices) {
      this.shownChoices = JSON.stringify(texts);
      const choice = (text: string, index: number): HTMLElement =>
        onTap(element('div', { id: `choice${index}`, role: 'button' }, text), () => this.onPress?.(index));
      choices.replaceChildren(...texts.map(choice));
    }
    for (const [index, each] of [...choices.children].entries()) {
      const wasChosen = each.classList.contains('chosen');
      if (each.classList.toggle('chosen', index === chosen) && !wasChosen) each.scrollIntoView({ block: 'nearest' });
    }
  }
}
