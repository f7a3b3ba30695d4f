/** What the HUD shows of the player and its foes. */
import type { BarColour, BarStatus, Vitals } from 'tsumiki/player';
import type { Languages, Wording } from '../shared/project';
import { textIn } from '../shared/wording';
import { core, listAt, textAt } from './core';
import type { Caption } from './labels';
import type { Match } from './match';

/** In the core's order. */
const COLOURS: BarColour[] = ['Blue', 'Red', 'Green', 'Yellow'];

export const NO_VITALS: Vitals = {
  health: 0,
  fullHealth: 0,
  lives: null,
  score: '',
  bars: [],
  boss: null,
  hasDied: false,
};

/** As `HudExports.cpp` writes it. */
interface Reading {
  label: Wording;
  value: number;
  max: number;
  colour: number;
}

export function vitalsOf({ meta, notes, phase }: Match, seat: number, languages: Languages, hasDied: boolean): Vitals {
  const [health, fullHealth] = listAt(core.standingOfSeat(seat));
  // The rules give a player all its health back as it loses a life, even its last.
  if (phase === 'over') return { ...NO_VITALS, fullHealth: core.tally(0) <= 0 ? fullHealth : 0, hasDied };

  const { bars, boss } = JSON.parse(textAt(core.shownBars(seat))) as { bars: Reading[]; boss: Reading | null };
  const statusOf = ({ label, value, max, colour }: Reading): BarStatus => ({
    label: textIn(languages, label),
    value,
    max,
    colour: COLOURS[colour],
  });
  const uncounted = (name: NonNullable<Caption['purpose']>): string => {
    const caption = notes.labels.find(({ purpose }) => purpose === name);
    return caption && !Object.hasOwn(meta.counters ?? {}, name) ? textIn(languages, caption.text) : '';
  };
  const lives = uncounted('lives');
  return {
    health: hasDied ? 0 : health,
    fullHealth,
    lives: lives ? Math.ceil(Number(lives)) : null,
    score: uncounted('score'),
    bars: bars.map(statusOf),
    boss: boss && statusOf(boss),
    hasDied,
  };
}
