import type { Game } from '../parts';
import { element } from './dom';

let game: Game | undefined;
const addresses = new Map<string, string>();

export function usePicturesOf(source: Game): void {
  game = source;
}

function addressOf(name: string): string {
  const file = game?.assets.get(name) ?? game?.portraits.get(name);
  if (file && !addresses.has(name)) addresses.set(name, URL.createObjectURL(new Blob([file])));
  return addresses.get(name) ?? '';
}

/** A face, an icon or a picture of the game's. */
export class GamePicture {
  readonly node: HTMLImageElement;
  private name = '';

  constructor(className: string) {
    const node = (this.node = element('img', { className, alt: '', draggable: false, hidden: true }));
    // Pixel art stays crisp, and what is shrunk stays clean.
    node.onload = () => (node.style.imageRendering = node.clientWidth < 2 * node.naturalWidth ? 'auto' : 'pixelated');
  }

  /** Empty for none. */
  show(name: string): this {
    if (name === this.name) return this;
    this.name = name;
    this.node.hidden = !addressOf(name);
    if (!this.node.hidden) this.node.src = addressOf(name);
    return this;
  }
}
