import type { Game } from '../parts';

let game: Game | undefined;
const addresses = new Map<string, string>();

export function usePicturesOf(source: Game): void {
  game = source;
}

/**
 * Of a face, an icon or a picture of the game's, or one that the player has made. Empty where it has none of that
 * name.
 */
export function addressOf(name: string): string {
  if (name.startsWith('data:image/')) return name;
  const file = game?.assets.get(name) ?? game?.portraits.get(name);
  if (file && !addresses.has(name)) addresses.set(name, URL.createObjectURL(new Blob([file])));
  return addresses.get(name) ?? '';
}
