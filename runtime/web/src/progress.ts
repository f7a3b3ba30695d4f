import type { Progress, Rival } from 'tsumiki/player';
import { ROLES, type Role } from '../../script/src/shared/messages';
import type { Status } from '../../script/src/shared/replies';

/** A status as the model takes it. */
export function progressOf(status: Status): Progress {
  const { step, countLeft, phase, winner, turn, look, labels, effects, eventOverlay } = status;
  const rival = (role: Role): Rival => ({ name: status.names[role] ?? '', wins: status.wins[role] ?? 0 });
  return {
    ...{ step, countLeft, turn, labels, effects, eventOverlay, ...look },
    isInBreak: phase === 'break',
    isOver: phase === 'over',
    first: rival('player1'),
    second: rival('player2'),
    winner: winner && ROLES.indexOf(winner),
    score: status.score ?? '',
    resultText: status.text ?? '',
    saved: status.saved ?? '',
    savedGame: status.savedGame ?? '',
    usesMouseLook: status.mouseLook,
    hasCrosshair: status.crosshair,
  };
}
