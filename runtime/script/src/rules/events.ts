/** The core's events, as a script and the studio meet them. */
import { MAX_BARS, MAX_WAITING_MESSAGES, Warning } from '../../generated/native';
import type { Game } from '../api';
import type { EventState, Words } from '../shared/events';
import { warnOnce } from '../shared/port';
import type { EventPlace } from '../shared/replies';
import { tr } from '../shared/texts';
import { wordingOf } from '../shared/wording';
import { core, listAt, passText, stackTexts, textAt } from './core';
import type { Population } from './population';
import { isTally } from './tally';
import { noSuchMap } from './terrain';
import { integer } from './values';

/** What the latest tick has done. */
export function eventLog(): { begun: EventPlace[]; changed: string[] } | undefined {
  const address = core.eventLog();
  return address === 0 ? undefined : JSON.parse(textAt(address));
}

/** `place` is an owner and a path, a line each. */
export function warnOfEvent(warning: Warning, place: string): void {
  const texts: Record<Warning, string> = {
    [Warning.DividedByZero]: tr('This divides by zero, which gives 0.'),
    [Warning.BadExpression]: tr('This has an expression that cannot be read, which gives 0.'),
    [Warning.CannotGetThere]: tr('This walk finds no way, so the walker is put there.'),
    [Warning.TooManyBars]: tr('%1 bars are shown already, so this one is not. Take one away first.', MAX_BARS),
  };
  const cut = place.lastIndexOf('\n');
  warnOnce(texts[warning], [[place.slice(0, cut), place.slice(cut + 1)]]);
}

/** The action that is being performed, if any. */
export const activeActions = (): EventPlace[] => JSON.parse(textAt(core.activeActions()));

export function setVariable(name: string, value: number | string): void {
  if (typeof value === 'string') {
    stackTexts([name, value]);
    core.setVariableText();
  } else {
    passText(name);
    core.setVariable(value);
  }
}

export const presentEvents = (): EventState => JSON.parse(textAt(core.events()));

let known: { map: number; ids: string[] } | undefined;

/** Of the present map's things. It is the same list for as long as the map is. */
export function thingIds(): string[] {
  const [map] = listAt(core.presentMap());
  if (known?.map !== map) known = { map, ids: JSON.parse(textAt(core.thingIds())) };
  return known.ids;
}

/** As the core's `Words` has it. */
function wordsOf(text: unknown): Words {
  const wording = wordingOf(text ?? '');
  return typeof wording === 'string' ? { en: wording } : wording;
}

/** `stateOf` gives `g.state`. Its score and lives are views of the core's, or else the script's own. */
function variables(stateOf: () => Record<string, unknown>): Game['vars'] {
  const has = (name: string | symbol): boolean => Object.hasOwn(presentEvents().vars, name);
  const get = (name: string | symbol): number | string | undefined => {
    if (typeof name !== 'string') return undefined;
    const own = isTally(name) ? stateOf()[name] : undefined;
    if (typeof own === 'number') return own;
    passText(name);
    const text = core.variableText();
    return text === 0 ? core.variable() : textAt(text);
  };
  return new Proxy(
    {},
    {
      get: (_, name) => get(name),
      set(_, name, value) {
        if (typeof value === 'string' && !isTally(name)) {
          setVariable(String(name), value);
          return true;
        }
        const whole = integer(value, `g.vars.${String(name)}`, Number.MAX_SAFE_INTEGER);
        if (isTally(name)) stateOf()[name] = whole;
        setVariable(String(name), whole);
        return true;
      },
      has: (_, name) => has(name),
      ownKeys: () => Object.keys(presentEvents().vars),
      getOwnPropertyDescriptor: (_, name) =>
        has(name) ? { value: get(name), writable: true, enumerable: true, configurable: true } : undefined,
    },
  );
}

export function eventAccess(
  population: Population,
  stateOf: () => Record<string, unknown>,
): Pick<Game, 'vars' | 'thing' | 'say' | 'go' | 'music'> {
  return {
    vars: variables(stateOf),
    thing(id) {
      passText(String(id));
      return population.inSlot(core.slotOfId()) ?? null;
    },
    say(text, { name, face } = {}) {
      const [texts, names] = [wordsOf(text), wordsOf(name)];
      const languages = Object.keys({ ...texts, ...names });
      stackTexts([String(face ?? ''), ...languages.flatMap((each) => [each, texts[each] ?? '', names[each] ?? ''])]);
      if (!core.say())
        throw new RangeError(
          tr('%1 messages are waiting already. Call g.say only once for each.', MAX_WAITING_MESSAGES),
        );
    },
    go(map, at) {
      if (typeof map !== 'string') throw noSuchMap(map);
      stackTexts([map, String(at ?? '')]);
      core.go();
    },
    music(asset) {
      passText(String(asset ?? ''));
      core.playMusic();
    },
  };
}
