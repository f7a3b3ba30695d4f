import type { Calls, Hud } from 'tsumiki/player';
import { pad } from '../input/pad';
import { Board } from './board';
import { element, setText } from './dom';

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
  private padShape = '';

  constructor() {
    const { labels, countdown, standing, hint, crosshair, pad, board, notice } = this;
    document.body.append(...labels, countdown, standing, hint, crosshair, pad, board.root, notice);
    notice.onclick = () => (notice.hidden = true);
  }

  showHud(hud: Hud, model: Calls): void {
    this.labels.forEach((label, anchor) => setText(label, hud.labels[anchor]));
    setText(this.countdown, hud.countdown);
    setText(this.standing, hud.standing);
    setText(this.hint, hud.hint);
    this.crosshair.hidden = !hud.hasCrosshair;
    // A new stick would lose the finger that is on it.
    const padShape = JSON.stringify([hud.hasPauseButton, hud.hasStick, hud.keys]);
    if (padShape !== this.padShape) this.pad.replaceChildren(...pad(hud, model));
    this.padShape = padShape;
  }

  warn(text: string): void {
    if (!this.notice.textContent.includes(text)) this.notice.append(element('div', {}, text));
    this.notice.hidden = false;
  }
}
