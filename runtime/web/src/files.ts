/** A saved game or a run as a file of the player's, which outlasts whatever a browser does with its storage. */

import { element } from './screens/dom';

/** More than any saved game takes, so that the model refuses what is cut off here. */
const MOST_BYTES = 2 ** 21;

export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element('a', { href, download: name }).click();
}

/** The Clipboard API would need the leave of whatever page has this one in a frame. */
export function copyText(text: string): boolean {
  const focused = document.activeElement;
  const area = document.body.appendChild(element('textarea', { value: text, readOnly: true }));
  area.select();
  const isCopied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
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
