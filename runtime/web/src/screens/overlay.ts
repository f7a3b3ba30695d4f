import { ROLES, type Role } from '../../../script/src/shared/messages';
import type { Status } from '../../../script/src/shared/replies';
import { tr } from '../../../script/src/shared/texts';
import { element } from './dom';

const TICKS_A_SECOND = 30;

export const nameOf = ({ names }: Status, role: Role): string =>
  names[role] ?? tr('Player %1', ROLES.indexOf(role) + 1);

export function standingOf(status: Status): string {
  const { player1 = 0, player2 = 0 } = status.wins;
  return `${nameOf(status, 'player1')}  ${player1} – ${player2}  ${nameOf(status, 'player2')}`;
}

function setText(part: HTMLElement, text: string): void {
  if (part.textContent !== text) part.textContent = text;
}

/** Everything that lies over the picture. */
export class Overlay {
  readonly pad = element('div', { id: 'pad' });
  private readonly labels = Array.from({ length: 9 }, (_, anchor) =>
    element('div', { className: `label across${anchor % 3} down${Math.floor(anchor / 3)}` }),
  );
  private readonly countdown = element('div', { id: 'countdown', className: 'label across1 down1' });
  private readonly standing = element('div', { id: 'standing', className: 'label across1 down1' });
  private readonly crosshair = element('div', { id: 'crosshair', hidden: true });
  private readonly notice = element('div', { id: 'notice', role: 'alert', hidden: true });
  private readonly board = element('div', { id: 'board' });
  private build?: () => HTMLElement;

  constructor() {
    const { labels, countdown, standing, crosshair, pad, board, notice } = this;
    document.body.append(...labels, countdown, standing, crosshair, pad, board, notice);
    notice.onclick = () => (notice.hidden = true);
  }

  /** A game with a `visual.js` draws its own countdown. */
  showStatus(status: Status, drawsCountdown: boolean): void {
    this.labels.forEach((label, place) =>
      setText(label, status.labels.flatMap(({ text, anchor }) => (anchor === place ? [text] : [])).join('\n')),
    );
    setText(this.countdown, String((drawsCountdown && Math.ceil(status.countLeft / TICKS_A_SECOND)) || ''));
    setText(this.standing, drawsCountdown && status.phase === 'break' ? standingOf(status) : '');
    this.crosshair.hidden = !status.crosshair;
  }

  warn(text: string): void {
    if (!this.notice.textContent.includes(text)) this.notice.append(element('div', {}, text));
    this.notice.hidden = false;
  }

  /** With nothing, it hides the board. */
  showBoard(build?: () => HTMLElement): void {
    this.build = build;
    this.board.replaceChildren(...(build ? [build()] : []));
    this.board.querySelector<HTMLElement>('.primary')?.focus();
  }

  /** Builds the board again, and leaves the focus where it was. */
  refresh(): void {
    const { id = '' } = document.activeElement ?? {};
    this.showBoard(this.build);
    document.getElementById(id)?.focus();
  }
}
