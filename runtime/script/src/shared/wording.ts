import type { Languages, Wording } from './project';

const LANGUAGE_CODE = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/;

/** A game's own value as a text, in a copy that it cannot change. */
export function wordingOf(value: unknown): Wording {
  if (typeof value !== 'object' || value === null) return String(value);
  const texts = Object.entries(value).filter(([key]) => LANGUAGE_CODE.test(key));
  return texts.length > 0 ? Object.fromEntries(texts.map(([key, text]) => [key, String(text ?? '')])) : String(value);
}

/** In the first of `languages` that it has, or else in any. */
export function textIn(languages: Languages, wording: Wording): string {
  if (typeof wording === 'string') return wording;
  return [...languages.map((language) => wording[language]), ...Object.values(wording)].find(Boolean) ?? '';
}
