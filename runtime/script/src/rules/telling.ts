/** What the window is told of a story. */
import { FADE_TICKS } from '../../generated/native';
import type { Language, Meta } from '../shared/messages';
import type { Telling } from '../shared/replies';
import { type Story, dialogueIn } from '../shared/story';
import { textIn } from '../shared/wording';

function countersOf({ counters = {} }: Meta, { vars }: Story, language: Language): Telling['counters'] {
  return Object.entries(counters).flatMap(([name, { icon = '', label, hidesAtZero }]) => {
    const words = textIn(language, label ?? '') || (icon ? '' : name);
    return hidesAtZero && !vars[name] ? [] : [{ icon, text: `${words} ${vars[name] ?? 0}`.trim() }];
  });
}

/** Before a match and after it, there is only the music. */
export function tellingOf(meta: Meta, story: Story, language: Language, isPlayed: boolean): Telling {
  const { message, picture, music, musicAge, fade } = story;
  const dialogue = isPlayed ? dialogueIn(story, language) : null;
  const { color: box = '', text = '', frame = '' } = meta.box ?? {};
  return {
    speech: dialogue && message && { ...message, ...dialogue, name: dialogue.name ?? '' },
    colours: { box, text, frame },
    counters: isPlayed ? countersOf(meta, story, language) : [],
    picture,
    music,
    musicAge,
    fade: isPlayed ? fade / FADE_TICKS : 0,
  };
}
