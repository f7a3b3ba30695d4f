/** What lasts between visits. A browser may refuse storage, and then nothing does. */

export function load<Value extends object>(key: string): Partial<Value> {
  try {
    return { ...JSON.parse(localStorage.getItem(`tsumiki/${key}`) ?? '{}') };
  } catch {
    return {};
  }
}

/** Returns whether it was kept. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`tsumiki/${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
