import type { Snapshot } from '../api';
import type { Triple } from './messages';
import type { Languages, Wording } from './project';
import { textIn } from './wording';

export type Words = Record<string, string>;

/** How an entity is drawn, where that is not just as its kind is. The times are the ticks that are left. */
export interface LookOverride {
  look?: string;
  clip?: string;
  isHidden?: boolean;
  swing?: number;
  flinch?: number;
}

/** A balloon over an entity, and the ticks for which it has been there. */
export interface Emote {
  name: string;
  age: number;
}

/** What the events have brought about, as `EventExports.cpp` writes it. An empty name is none. Shares are of 1000. */
export interface EventState {
  vars: Record<string, number | string>;
  equipped: Record<string, string>;
  map: string | null;
  music: string;
  musicAge: number;
  ambient: string;
  jingle: string;
  jingleAge: number;
  pictures: { name: string; number: number; x: number; y: number; size: number; opacity: number }[];
  darkness: number;
  /** As 0xRRGGBB. */
  tint: number;
  tintStrength: number;
  /** What an event has set. It gives way to the own weather of any later map. */
  weather: { falling: 'none' | 'rain' | 'snow'; isOfThisMap: boolean } | null;
  isInScene: boolean;
  emotes: [id: number, Emote][];
  message: {
    text: Words;
    name: Words;
    face: string;
    choices: Words[];
    chosen: number;
    age: number;
    isTyped: boolean;
    isCredits: boolean;
  } | null;
  lookOverrides: [id: number, LookOverride][];
  /** The point that the camera is drawn to, and how far. */
  focus: Triple;
  pull: number;
  shake: number;
  fade: number;
}

export function dialogueIn({ message }: EventState, languages: Languages, forBox = false): Snapshot['dialogue'] {
  // The core's `kNoMark` is only for the message box.
  const shown = (words: Wording): string =>
    forBox ? textIn(languages, words) : textIn(languages, words).replace(/([{|｜《》])\u2060/g, '$1');
  return (
    message && { text: shown(message.text), name: shown(message.name) || null, choices: message.choices.map(shown) }
  );
}
