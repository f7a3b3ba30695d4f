import type { Calls, Hud } from 'tsumiki/player';
import { pad } from '../input/pad';
import { Board } from './board';
import { element, row, setText } from './dom';
import { Message } from './message';
import { GamePicture } from './pictures';

/** Everything that lies over the picture. */
export class Overlay {
  readonly board = new Board();
  private readonly pad = element('div', { id: 'pad' });
  private readonly labels = Array.from({ length: 9 }, (_, anchor) =>
    element('div', { className: `label across${anchor % 3} down${Math.floor(anchor / 3)}` }),
  );
  private readonly countdown = element('div', { id: 'countdown', className: 'label across1 down1' });
  private readonly standing = element('div', { id: 'standing', className: 'label across1 down1' });
  private readonly hint = element('div', { id: 'hint', className: 'label across1 down1' });
  private readonly crosshair = element('div', { id: 'crosshair', hidden: true });
  private readonly notice = element('div', { id: 'notice', role: 'alert', hidden: true });
  private readonly fade = element('div', { id: 'fade' });
  private readonly picture = new GamePicture('picture');
  private readonly counters = element('div', { id: 'counters', className: 'label' });
  private readonly message = new Message();
  private padShape = '';
  private shownCounters = '';

  constructor() {
    const { fade, picture, counters, labels, countdown, standing, hint, crosshair, pad, message, board, notice } = this;
    document.body.append(fade, picture.node, counters, ...labels, countdown, standing, hint, crosshair);
    document.body.append(pad, message.root, board.root, notice);
    notice.onclick = () => (notice.hidden = true);
  }

  showHud(hud: Hud, model: Calls): void {
    this.labels.forEach((label, anchor) => setText(label, hud.labels[anchor]));
    setText(this.countdown, hud.countdown);
    setText(this.standing, hud.standing);
    setText(this.hint, hud.hint);
    this.crosshair.hidden = !hud.hasCrosshair;
    this.fade.style.opacity = String(hud.fade);
    this.picture.show(hud.picture);
    this.showCounters(hud.counters);
    // A new stick would lose the finger that is on it.
    const padShape = JSON.stringify([hud.hasPauseButton, hud.hasStick, hud.keys]);
    if (padShape !== this.padShape) this.showPad(hud, model);
    this.padShape = padShape;
    this.message.show(hud.box, model);
  }

  warn(text: string): void {
    if (!this.notice.textContent.includes(text)) this.notice.append(element('div', {}, text));
    this.notice.hidden = false;
  }

  private showPad(hud: Hud, model: Calls): void {
    this.pad.replaceChildren(...pad(hud, model));
    this.message.keepClearOf(this.pad.querySelector('.keys'));
  }

  private showCounters(counters: Hud['counters']): void {
    if (JSON.stringify(counters) === this.shownCounters) return;
    this.shownCounters = JSON.stringify(counters);
    this.counters.replaceChildren(
      ...counters.map(({ icon, text }) => row('counter', new GamePicture('icon').show(icon).node, text)),
    );
    this.labels[0].style.top = `${counters.length > 0 ? this.counters.offsetHeight : 0}px`;
  }
}
