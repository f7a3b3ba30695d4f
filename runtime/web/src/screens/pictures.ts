import type { Bytes } from '../wire';

const addresses = new Map<string, string>();

export function addPicture(name: string, file: Bytes): void {
  if (!addresses.has(name)) addresses.set(name, URL.createObjectURL(new Blob([file])));
}

export function dropPicture(name: string): void {
  URL.revokeObjectURL(addresses.get(name) ?? '');
  addresses.delete(name);
}

/**
 * Of a face, an icon or a picture of the game's, or one that the player has made. Empty where none of that name is at
 * hand.
 */
export function addressOf(name: string): string {
  return name.startsWith('data:image/') ? name : (addresses.get(name) ?? '');
}
