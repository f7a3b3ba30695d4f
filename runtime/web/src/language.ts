import type { Description } from 'tsumiki/player';
import type { Languages } from '../../script/src/shared/project';
import { setTexts } from '../../script/src/shared/texts';
import { manifest } from './parts';
import { load, store } from './storage';

const offered = Object.keys(manifest.descriptions);

/** As `bestLanguageFor` in C++. */
function bestAmong(codes: string[], wanted: string[]): string | undefined {
  const partsOf = (code: string): Partial<Intl.Locale> => {
    try {
      return new Intl.Locale(code).maximize();
    } catch {
      return { language: code };
    }
  };
  for (const code of wanted) {
    const { language, script, region } = partsOf(code);
    const likeness = (other: string): number => {
      const parts = partsOf(other);
      if (other === code) return 9;
      return (parts.script === script ? 4 : 0) + (parts.region === region ? 2 : 0) + (other.includes('-') ? 0 : 1);
    };
    const alike = codes.filter((other) => partsOf(other).language === language);
    if (alike.length > 0) return alike.sort((a, b) => likeness(b) - likeness(a))[0];
  }
  return undefined;
}

/** The last that was chosen in any game, and then the browser's. Released pages kept `isJapanese`. */
function usersLanguages(): string[] {
  const { code, isJapanese } = load<{ code: unknown; isJapanese: boolean }>('language');
  const chosen = typeof code === 'string' ? [code] : isJapanese === undefined ? [] : [isJapanese ? 'ja' : 'en'];
  return [...chosen, navigator.language, ...navigator.languages];
}

let language = bestAmong(offered, usersLanguages()) ?? offered[0];

export const languages = (): Languages => [language, offered[0]];
export const description = (): Description =>
  ({ ...manifest.descriptions[offered[0]], ...manifest.descriptions[language] }) as Description;

const firstOfUser = usersLanguages()[0];
/** Our own words. They follow the game's language where there is a choice, and else the user's. */
export const texts = (): Record<string, string> =>
  /^ja\b/.test(offered.length > 1 ? language : firstOfUser) ? manifest.japanese : {};

export function applyLanguage(): void {
  setTexts(texts());
  document.documentElement.lang = language;
  document.title = description().title;
}

export function chooseLanguage(code: string): void {
  language = code;
  store('language', { code, isJapanese: code === 'ja' });
  applyLanguage();
}
