/** What lasts between visits. A browser may refuse storage, and then nothing does. */

/** Empty where there is nothing. */
export function loadText(key: string): string {
  try {
    return localStorage.getItem(`tsumiki/${key}`) ?? '';
  } catch {
    return '';
  }
}

/** Returns whether it was kept. */
export function storeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(`tsumiki/${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** An empty object for what is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

export const load = <Value extends object>(key: string): Partial<Value> => ({ ...(parsed(loadText(key)) as object) });
export const store = (key: string, value: object): boolean => storeText(key, JSON.stringify(value));
