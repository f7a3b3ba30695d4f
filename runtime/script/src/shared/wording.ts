import type { Language, Wording } from './messages';

/** A game's own value as a text, in a copy that it cannot change. */
export function wordingOf(value: unknown): Wording {
  if (typeof value !== 'object' || value === null || !('en' in value || 'ja' in value)) return String(value);
  const { en, ja } = value as Record<Language, unknown>;
  return { en: String(en ?? ''), ja: String(ja ?? '') };
}

/** One language that is alone serves everyone. */
export function textIn(language: Language, wording: Wording): string {
  return typeof wording === 'string' ? wording : wording[language] || wording.en || wording.ja || '';
}
