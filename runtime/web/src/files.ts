/** A saved game as a file of the player's, which outlasts whatever a browser does with its storage. */

import { element } from './screens/dom';

/** More than any saved game takes, so that the model refuses what is cut off here. */
const MOST_BYTES = 2 ** 21;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: name }).click();
}

const chooser = element('input', { id: 'saveFile', type: 'file', hidden: true });

export function askForFile(take: (text: string) => void): void {
  // Safari tells an element that is not in the document of no choice.
  document.body.append(chooser);
  chooser.value = '';
  chooser.onchange = () =>
    void chooser.files?.[0]
      ?.slice(0, MOST_BYTES)
      .text()
      .then(take, () => take(''));
  chooser.click();
}
