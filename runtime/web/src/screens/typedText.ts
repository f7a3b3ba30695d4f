/** A text with colours and ruby, as far as it has been typed. It is made of text nodes, never of markup. */
import type { Part, TextRun } from 'tsumiki/player';
import { element } from './dom';
import { colour } from './styles';

/** Of the text between two offsets. The player never splits a run that has a reading. */
function nodesOf(runs: TextRun[], start: number, end: number): HTMLElement[] {
  let at = 0;
  return runs.flatMap((run) => {
    const text = run.text.slice(Math.max(start - at, 0), Math.max(end - at, 0));
    at += run.text.length;
    const node = run.ruby ? element('ruby', {}, text, element('rt', {}, run.ruby)) : element('span', {}, text);
    if (run.colour) node.style.color = colour(run.colour);
    return text ? [node] : [];
  });
}

export function typedText(): { node: HTMLElement; update(part: Part): void } {
  const [typed, untyped] = [element('span'), element('span', { className: 'untyped' })];
  const words = element('span', {}, typed, untyped);
  const update = ({ text, runs }: Part): void => {
    words.className = runs.some(({ ruby }) => ruby) ? 'withRuby' : '';
    typed.replaceChildren(...nodesOf(runs, 0, text.length));
    untyped.replaceChildren(...nodesOf(runs, text.length, Infinity));
  };
  return { node: element('div', {}, words), update };
}
