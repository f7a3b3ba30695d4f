/** What events have the window show and play. */
import type { EventOverlay, EventPicture } from 'tsumiki/player';
import { FADE_TICKS } from '../../generated/native';
import type { Languages, Meta } from '../shared/project';
import { type EventState, dialogueIn } from '../shared/events';
import { textIn } from '../shared/wording';
import { core, textAt } from './core';

function countersOf({ counters = {} }: Meta, { vars }: EventState, languages: Languages): EventOverlay['counters'] {
  return Object.entries(counters).flatMap(([name, { icon = '', label, hidesAtZero, showsClock }]) => {
    const words = textIn(languages, label ?? '') || (icon ? '' : name);
    const value = Object.hasOwn(vars, name) ? vars[name] : 0;
    const shown = showsClock && typeof value === 'number' ? textAt(core.clockOfTicks(value)) : value;
    return hidesAtZero && !value ? [] : [{ icon, text: `${words} ${shown}`.trim() }];
  });
}

function pictureFrom({ name, number, x, y, size, opacity }: EventState['pictures'][number]): EventPicture {
  return { name, number, x: x / 1000, y: y / 1000, size: size / 1000, opacity: opacity / 1000 };
}

/** Before a match and after it, there are no messages or counters. */
export function eventOverlayOf(meta: Meta, events: EventState, languages: Languages, isPlayed: boolean): EventOverlay {
  const { message, music, musicAge, ambient, jingle, jingleAge, fade } = events;
  const dialogue = isPlayed ? dialogueIn(events, languages, true) : null;
  const { color: box = '', text = '', frame = '' } = meta.box ?? {};
  return {
    speech: dialogue && message && { ...message, ...dialogue, name: dialogue.name ?? '' },
    colours: { box, text, frame },
    counters: isPlayed ? countersOf(meta, events, languages) : [],
    pictures: events.pictures.map(pictureFrom),
    music,
    musicAge,
    ambient,
    jingle,
    jingleAge,
    fade: isPlayed ? fade / FADE_TICKS : 0,
    darkness: events.darkness / 1000,
    tint: events.tint,
    tintStrength: events.tintStrength / 1000,
    isInScene: isPlayed && events.isInScene,
  };
}
