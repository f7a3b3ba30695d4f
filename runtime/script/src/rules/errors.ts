/** Why the core has stopped a match, and which events are to blame. */
import { MatchError } from '../../generated/native';
import { RuleError } from '../shared/faults';
import type { EventPlace } from '../shared/replies';
import { tr } from '../shared/texts';
import { activeActions, eventLog } from './events';
import { noSuchMap } from './terrain';

/** The latest to begin of each of `owners`, which has a line for each. */
function latestOf(owners: string): EventPlace[] {
  const begun = [...new Map(eventLog()?.begun)];
  return begun.filter(([owner]) => `\n${owners}\n`.includes(`\n${owner}\n`));
}

const blaming = (error: RuleError, events: EventPlace[]): Error => Object.assign(error, { events });

/** `names` are as the core's `Observer` has them. */
export function errorOf(error: MatchError, names: string): Error {
  switch (error) {
    case MatchError.NoSuchMap:
      return blaming(noSuchMap(names), activeActions());
    case MatchError.EndlessEvents:
      return blaming(new RuleError(tr('These events go on without end. Put a wait or a condition among them.')), [
        ...new Map([...latestOf(names), ...activeActions()]),
      ]);
    case MatchError.TooManySpawns:
      return blaming(
        new RuleError(
          tr(
            'These events spawn more than the game can keep up with. Have them spawn less, or remove what is done with.',
          ),
        ),
        latestOf(names),
      );
    case MatchError.Crowd:
      return new RuleError(tr('Thousands of things are in one place, among them "%1". Spread them out.', names));
  }
}
