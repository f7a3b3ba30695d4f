let translations: Record<string, string> = {};

export function setTexts(texts: Record<string, string>): void {
  translations = texts;
}

/** `english` in the user's language, with %1, %2… filled in. The build finds the texts by their single quotes. */
export function tr(english: string, ...parts: (string | number)[]): string {
  return (translations[english] ?? english).replace(/%(\d)/g, (_, place: string) => String(parts[Number(place) - 1]));
}
