import { type Meta, ROLES, type Role, type View } from '../../../script/src/shared/messages';
import { tr } from '../../../script/src/shared/texts';
import { Choices, FRIEND } from '../choices';
import { card, extras } from './boards';
import { button, element, row } from './dom';
import type { Overlay } from './overlay';

const LONGEST_NAME = 24;

/** The start screen and the looks screen. */
export class Lobby {
  readonly choices: Choices;
  private readonly tabs: { slot: string; role: Role }[];
  private tab = -1;
  private taps: [number, number][] = [];

  constructor(
    private readonly meta: Meta,
    private readonly device: View['device'],
    private readonly overlay: Overlay,
    private readonly start: () => void,
  ) {
    this.choices = new Choices(meta);
    this.tabs = Object.entries(meta.looks ?? {}).flatMap(([slot, { owner = 'each' }]) =>
      (owner === 'each' ? ROLES.slice(0, meta.seats ?? 1) : [owner as Role]).map((role) => ({ slot, role })),
    );
  }

  /** Whether there is anything to choose. */
  get isOffered(): boolean {
    return this.choices.hasTwoSeats || this.tabs.length > 0 || Object.keys(this.meta.options ?? {}).length > 0;
  }

  show(tab = -1): void {
    this.tab = tab;
    this.overlay.showBoard(() => (this.tab < 0 ? this.startScreen() : this.looksScreen()));
  }

  /** Each tap is given once. */
  takePreview(): View['preview'] {
    const covered = document.getElementById('panel')?.offsetHeight;
    return covered === undefined ? undefined : { ...this.tabs[this.tab], taps: this.taps.splice(0), covered };
  }

  private startScreen(): HTMLElement {
    const { devices = 'both', help = '' } = this.meta;
    const suits = devices === 'both' || devices === this.device;
    const misfit =
      devices === 'pc'
        ? tr('This game is for a computer with a keyboard and a mouse.')
        : tr('This game is for a phone or a tablet.');
    const buttons = row(
      'buttons',
      button('start', suits ? tr('Start') : tr('Play anyway'), this.start, suits),
      this.tabs.length > 0 && button('looks', tr('Looks'), () => this.show(0)),
    );
    const warning = !suits && element('p', { className: 'warning' }, misfit);
    return card(document.title, help, warning, ...(this.isOffered ? this.rows() : []), buttons, extras(this.overlay));
  }

  private rows(): HTMLElement[] {
    const { choices, meta } = this;
    const rows = [this.nameRow('name', tr('Your name'))];
    if (choices.hasTwoSeats) {
      const names = [tr('A friend'), ...(meta.opponents?.length ? meta.opponents : ['CPU'])];
      const stepOpponent = (way: number): void =>
        void (choices.opponent = ((choices.opponent + 1 + way + names.length) % names.length) - 1);
      rows.push(this.stepRow('seat', tr('Your seat'), tr('Player %1', choices.seat + 1), () => choices.swapSeats()));
      rows.push(this.stepRow('opponent', tr('Opponent'), names[choices.opponent + 1], stepOpponent));
      if (choices.opponent === FRIEND) rows.push(this.nameRow('friendName', tr('The name of your friend')));
    }
    for (const [name, { label, step = 0 }] of Object.entries(meta.options ?? {})) {
      const value = choices.option(name);
      // Rounded, so that three steps of 0.1 are 0.3.
      const change = (way: number): void =>
        void (choices.options[name] = Math.round((value + way * (step > 0 ? step : 1)) * 1e6) / 1e6);
      rows.push(this.stepRow(`option-${name}`, label || name, String(value), change));
    }
    return rows;
  }

  private nameRow(id: 'name' | 'friendName', label: string): HTMLElement {
    const input = element('input', { id, className: 'field', value: this.choices[id], maxLength: LONGEST_NAME });
    input.oninput = () => (this.choices[id] = input.value);
    input.onkeydown = ({ key, isComposing }) => (key === 'Enter' && !isComposing ? this.start() : undefined);
    return row('choice', element('label', { htmlFor: id }, label), input);
  }

  private stepRow(id: string, label: string, text: string, step: (way: number) => void): HTMLElement {
    const arrow = (way: number, sign: string, ariaLabel: string): HTMLElement =>
      Object.assign(
        button(`${id}${way}`, sign, () => this.change(() => step(way))),
        { ariaLabel },
      );
    const less = arrow(-1, '‹', tr('%1: previous', label));
    const more = arrow(1, '›', tr('%1: next', label));
    return row('choice', element('span', {}, label), row('field', less, element('output', {}, text), more));
  }

  private looksScreen(): HTMLElement {
    const { choices, meta } = this;
    const { slot, role } = this.tabs[this.tab];
    const tabs = this.tabs.map((each, index) => {
      const label = meta.looks?.[each.slot].label || each.slot;
      const title = choices.hasTwoSeats ? tr('%1 (%2P)', label, ROLES.indexOf(each.role) + 1) : label;
      return button(`tab${index}`, title, () => this.change(() => (this.tab = index)), index === this.tab);
    });
    const { options = [] } = meta.looks?.[slot] ?? {};
    const worn = options.find(({ id }) => id === choices.lookOf(slot, role));
    const offers = options.map(({ id, label }, index) =>
      button(`look${index}`, label || id, () => this.change(() => choices.setLook(slot, role, id)), id === worn?.id),
    );
    const header = row(
      'header',
      row('strip', ...tabs),
      button('back', tr('Back'), () => this.show()),
    );
    const panel = element('div', { id: 'panel' }, header, row('strip', ...offers), element('p', {}, worn?.description));
    const preview = element('div', { onclick: ({ clientX, clientY }) => this.taps.push([clientX, clientY]) });
    return row('fitting', preview, panel);
  }

  private change(apply: () => void): void {
    apply();
    this.overlay.refresh();
  }
}
