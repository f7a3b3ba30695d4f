import type { Label } from 'tsumiki/player';
import type { View } from '../shared/messages';
import type { Wording } from '../shared/project';
import { tr } from '../shared/texts';
import { textIn, wordingOf } from '../shared/wording';
import { quoted } from './values';

const ANCHORS = ['top-left', 'top', 'top-right', 'left', 'center', 'right', 'bottom-left', 'bottom', 'bottom-right'];
const MAX_LABELS = 64;

/** A label as the rules have set it, for any language and device. */
export interface Caption {
  text: Wording;
  anchor: number;
  /** For those that the runtime sets by itself. */
  purpose?: 'help' | 'score' | 'lives';
}

export class Captions {
  private readonly byId = new Map<string, Caption>();

  get all(): Caption[] {
    return [...this.byId.values()];
  }

  set(id: string, text: unknown, anchorName?: string, purpose?: Caption['purpose']): void {
    if (text === null || text === undefined) {
      this.byId.delete(id);
      return;
    }
    const named = anchorName?.replace('centre', 'center').replace(/-center$|^(center|middle)-/, '');
    const anchor = named === undefined ? (this.byId.get(id)?.anchor ?? 0) : ANCHORS.indexOf(named);
    if (anchor < 0)
      throw new RangeError(tr('%1 is not an anchor. Use one of: %2.', quoted(anchorName), ANCHORS.join(', ')));
    this.byId.set(id, { text: wordingOf(text), anchor, purpose });
    if (this.byId.size > MAX_LABELS)
      throw new RangeError(tr('There are more than %1 labels. Reuse their ids.', MAX_LABELS));
  }
}

/** The HUD draws the score and the lives itself. A phone has no room for the help, which its screens show instead. */
export function labelsFor({ languages, device }: View, captions: Caption[]): Label[] {
  return captions
    .filter(({ purpose }) => purpose === undefined || (purpose === 'help' && device !== 'mobile'))
    .map(({ text, anchor }) => ({ text: textIn(languages, text), anchor }));
}
