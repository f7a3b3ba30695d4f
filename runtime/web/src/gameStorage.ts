/** What the browser keeps for this game. */

import type { StorageKey } from 'tsumiki/player';
import { tr } from '../../script/src/shared/texts';
import { manifest } from './parts';
import { loadText, storeText } from './storage';

/** With its spaces as a page's title has them. */
const TITLE = manifest.name
  .split(/[\t\n\f\r ]/)
  .filter(Boolean)
  .join(' ');

/** The first is the game's own. What it has not stored yet is taken from those that it was known by before. */
const OWNERS = [
  ...(manifest.id === null ? [] : [manifest.id]),
  ...(manifest.mayHaveRecordsByTitle ? [`${TITLE}\n${location.pathname}`, TITLE] : []),
];

/** Safari takes what a page in another site's frame stores, and forgets it when it is closed. */
const IS_FORGETFUL =
  navigator.vendor.startsWith('Apple') && [...location.ancestorOrigins].some((origin) => origin !== location.origin);

const keysOf = (storageKey: StorageKey): string[] =>
  (storageKey === 'Preferences' ? [''] : OWNERS).map((owner) => `${storageKey.toLowerCase()}/${owner}`);

/** Empty where there is nothing. */
export const loadStored = (storageKey: StorageKey): string => keysOf(storageKey).map(loadText).find(Boolean) ?? '';

/** Returns why it will not last, where the player should know. */
export function saveStored(storageKey: StorageKey, text: string): string {
  const isKept = storeText(keysOf(storageKey)[0], text);
  if ((storageKey === 'SavedGame' || storageKey.startsWith('Slot')) && (!isKept || IS_FORGETFUL))
    return tr(
      'This browser may forget the saved game when it is closed. Pause, and keep it as a file under Saved games.',
    );
  return isKept || storageKey !== 'Saved' ? '' : tr('This browser keeps the records only until the page is closed.');
}
