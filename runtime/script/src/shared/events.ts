import type { Snapshot } from '../api';
import type { Language, Triple } from './messages';
import { textIn } from './wording';

type Words = Record<Language, string>;

/** How an entity is drawn, where that is not just as its kind is. The times are the ticks that are left. */
export interface LookOverride {
  look?: string;
  clip?: string;
  isHidden?: boolean;
  swing?: number;
  flinch?: number;
}

/** What the events have brought about, as `EventExports.cpp` writes it. An empty name is none. */
export interface EventState {
  vars: Record<string, number | string>;
  map: string | null;
  music: string;
  musicAge: number;
  picture: string;
  message: { text: Words; name: Words; face: string; choices: Words[]; chosen: number; age: number } | null;
  lookOverrides: [id: number, LookOverride][];
  /** The point that the camera is drawn to, and how far. */
  focus: Triple;
  pull: number;
  shake: number;
  fade: number;
}

export function dialogueIn({ message }: EventState, language: Language): Snapshot['dialogue'] {
  return (
    message && {
      text: textIn(language, message.text),
      name: textIn(language, message.name) || null,
      choices: message.choices.map((choice) => textIn(language, choice)),
    }
  );
}
