import type { Calls, MessageBox } from 'tsumiki/player';
import { element, row, setText } from './dom';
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

  show(box: MessageBox | null, model: Calls): void {
    const { root, plate, choices } = this;
    root.hidden = !box;
    if (!box) return;
    for (const [part, colour] of Object.entries(box.colours)) root.style.setProperty(`--${part}`, colour);
    this.face.show(box.face);
    setText(this.name, box.name);
    setText(this.typed, box.typed);
    setText(this.untyped, box.untyped);
    plate.className = box.untyped || box.choices.length > 0 ? '' : 'done';
    // Only a lone finger makes a click, and another may still be on the stick.
    plate.onpointerdown = () => model.pressMessage(null);

    if (JSON.stringify(box.choices) !== this.shownChoices) {
      this.shownChoices = JSON.stringify(box.choices);
      const choice = (text: string, index: number): HTMLElement =>
        element('div', { id: `choice${index}`, role: 'button', onpointerdown: () => model.pressMessage(index) }, text);
      choices.replaceChildren(...box.choices.map(choice));
    }
    choices.hidden = box.untyped !== '' || box.choices.length === 0;
    for (const [index, each] of [...choices.children].entries()) each.className = index === box.chosen ? 'chosen' : '';
  }
}
