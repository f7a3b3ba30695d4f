/** The cards in the middle of the screen. */
import type { Fault, Status } from '../../../script/src/shared/replies';
import { tr } from '../../../script/src/shared/texts';
import { otherLanguage, switchLanguage } from '../language';
import type { Speaker } from '../speaker';
import { button, element, row } from './dom';
import { type Overlay, nameOf, standingOf } from './overlay';

export function card(title: string, detail: string, ...more: (Node | false | undefined)[]): HTMLElement {
  const heading = element('h1', {}, title);
  return element(
    'div',
    { className: 'card', role: 'dialog', ariaLabel: title },
    heading,
    !!detail && element('p', {}, detail),
    ...more,
  );
}

/** Full screen, the language and the licences. */
export function extras(overlay: Overlay): HTMLElement {
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const notices = document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '';
  const licences = element('pre', { hidden: true, tabIndex: 0 }, notices);
  const changeLanguage = (): void => {
    switchLanguage();
    overlay.refresh();
  };
  const links = row(
    'buttons',
    document.fullscreenEnabled && button('fullScreen', tr('Full screen'), toggleFullScreen),
    button('language', otherLanguage(), changeLanguage),
    button('showLicences', tr('Licences'), () => (licences.hidden = !licences.hidden)),
  );
  return row('extras', links, licences);
}

export function volumeRow(speaker: Speaker, overlay: Overlay): HTMLElement {
  const { volume, isMuted } = speaker.level;
  const slider = element('input', { id: 'volume', type: 'range', max: '1', step: '0.05', value: String(volume) });
  slider.oninput = () => speaker.setLevel(slider.valueAsNumber, false);
  slider.onchange = () => overlay.refresh();
  const toggle = (): void => {
    speaker.setLevel(slider.valueAsNumber, !isMuted);
    overlay.refresh();
  };
  const label = element('label', { htmlFor: 'volume' }, tr('Volume'));
  return row('volume', label, slider, button('mute', isMuted ? tr('Unmute') : tr('Mute'), toggle));
}

export function resultCard(status: Status, hasTwoSeats: boolean, buttons: HTMLElement): HTMLElement {
  const { winner, wins, text, score } = status;
  const alone = winner ? tr('Clear!') : tr('Game over');
  const together = winner ? tr('%1 wins!', nameOf(status, winner)) : tr('Draw');
  const hadRounds = hasTwoSeats && (wins.player1 ?? 0) + (wins.player2 ?? 0) > 1;
  const lines = [hadRounds && standingOf(status), text, score && tr('Score: %1', score)];
  return card(hasTwoSeats ? together : alone, lines.filter(Boolean).join('\n'), buttons);
}

export function faultCard({ file, line, message }: Fault, buttons?: HTMLElement): HTMLElement {
  const place = line > 0 ? `${file}:${line}` : file;
  const made = card(tr('The game stopped'), place ? `${place}: ${message}` : message, buttons);
  made.classList.add('fault');
  return made;
}
