/** What the browser keeps for this game. */

import type { Shelf } from 'tsumiki/player';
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

const keysOf = (shelf: Shelf): string[] =>
  (shelf === 'Preferences' ? [''] : OWNERS).map((owner) => `${shelf.toLowerCase()}/${owner}`);

/** Empty where there is nothing. */
export const loadShelf = (shelf: Shelf): string => keysOf(shelf).map(loadText).find(Boolean) ?? '';

/** Returns why it will not last, where the player should know. */
export function storeShelf(shelf: Shelf, text: string): string {
  const isKept = storeText(keysOf(shelf)[0], text);
  if (shelf === 'SavedGame' && (!isKept || IS_FORGETFUL))
    return tr(
      'This browser may forget the saved game when it is closed. Pause, and keep it as a file under Saved games.',
    );
  return isKept || shelf !== 'Saved' ? '' : tr('This browser keeps the records only until the page is closed.');
}
