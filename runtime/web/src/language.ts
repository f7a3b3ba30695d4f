import type { Language } from '../../script/src/shared/messages';
import { setTexts } from '../../script/src/shared/texts';
import { manifest } from './parts';
import { load, store } from './storage';

let isJapanese = load<{ isJapanese: boolean }>('language').isJapanese ?? navigator.language.startsWith('ja');

export const language = (): Language => (isJapanese ? 'ja' : 'en');
export const texts = (): Record<string, string> => (isJapanese ? manifest.japanese : {});

export function applyLanguage(): void {
  setTexts(texts());
  document.documentElement.lang = language();
  document.title = manifest.descriptions[language()].title;
}

export function switchLanguage(): void {
  isJapanese = !isJapanese;
  store('language', { isJapanese });
  applyLanguage();
}
