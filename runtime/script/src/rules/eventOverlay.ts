/** What events have the window show and play. */
import type { EventOverlay } from 'tsumiki/player';
import { FADE_TICKS } from '../../generated/native';
import type { Language, Meta } from '../shared/messages';
import { type EventState, dialogueIn } from '../shared/events';
import { textIn } from '../shared/wording';

function countersOf({ counters = {} }: Meta, { vars }: EventState, language: Language): EventOverlay['counters'] {
  return Object.entries(counters).flatMap(([name, { icon = '', label, hidesAtZero }]) => {
    const words = textIn(language, label ?? '') || (icon ? '' : name);
    return hidesAtZero && !vars[name] ? [] : [{ icon, text: `${words} ${vars[name] ?? 0}`.trim() }];
  });
}

/** Before a match and after it, there is only the music. */
export function eventOverlayOf(meta: Meta, events: EventState, language: Language, isPlayed: boolean): EventOverlay {
  const { message, picture, music, musicAge, fade } = events;
  const dialogue = isPlayed ? dialogueIn(events, language) : null;
  const { color: box = '', text = '', frame = '' } = meta.box ?? {};
  return {
    speech: dialogue && message && { ...message, ...dialogue, name: dialogue.name ?? '' },
    colours: { box, text, frame },
    counters: isPlayed ? countersOf(meta, events, language) : [],
    picture,
    music,
    musicAge,
    fade: isPlayed ? fade / FADE_TICKS : 0,
  };
}
