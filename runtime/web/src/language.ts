import { setTexts } from '../../script/src/shared/texts';
import { manifest } from './parts';
import { load, store } from './storage';

let isJapanese = load<{ isJapanese: boolean }>('language').isJapanese ?? navigator.language.startsWith('ja');

export const texts = (): Record<string, string> => (isJapanese ? manifest.japanese : {});

export function applyLanguage(): void {
  setTexts(texts());
  document.documentElement.lang = isJapanese ? 'ja' : 'en';
}

export function switchLanguage(): void {
  isJapanese = !isJapanese;
  store('language', { isJapanese });
  applyLanguage();
}
