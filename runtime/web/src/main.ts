/** The exported page. It may run before all of the game's bytes have arrived, to say how far they are. */
import type { InputLine, ReplayHeader } from '../../script/src/shared/messages';
import { tr } from '../../script/src/shared/texts';
import { decodeImages } from './images';
import { applyLanguage } from './language';
import { Model } from './model';
import { Parts, manifest } from './parts';
import { Player } from './player';
import { Renderer } from './render/renderer';
import { element } from './screens/dom';
import { Overlay } from './screens/overlay';
import { usePicturesOf } from './screens/pictures';
import { Speaker } from './speaker';

/** The share of the percentage that is the download's. Decoding has the rest. */
const DOWNLOAD = 0.9;

applyLanguage();
const canvas = document.body.appendChild(element('canvas', { role: 'img', ariaLabel: document.title }));
const overlay = new Overlay();
const parts = new Parts();

function showProgress(done: number): void {
  overlay.board.showCard(tr('Preparing…'), manifest.showsPercentage ? `${Math.floor(done * 100)}%` : '');
}

function add(part: number, base64: string): void {
  showProgress(parts.add(part, base64) * DOWNLOAD);
}

async function prepare(): Promise<Player> {
  showProgress(0);
  for (const [part, base64] of Reflect.get(window, 'tsumiki').early as [number, string][]) add(part, base64);
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const warn = (text: string): void => overlay.warn(text);
  const game = await parts.unpack();
  usePicturesOf(game);
  const model = await Model.load(game.runtime['player.wasm']);
  const renderer = new Renderer(canvas, model, game.sceneries);
  const images = await decodeImages(game.assets, warn);
  showProgress((1 + DOWNLOAD) / 2);
  const speaker = new Speaker(game, warn);
  await speaker.load();
  return new Player(model, game, images, renderer, overlay, speaker);
}

const player = prepare();
player.catch(({ message }: Error) => overlay.board.showCard(tr('The game stopped'), message, true));

// The page's own elements call `add`. The rest is for the browser's console and for tests.
Reflect.set(window, 'tsumiki', {
  add,
  snapshot: async () => (await player).snapshot(),
  replay: async (header: ReplayHeader, lines: InputLine[], ticks: number) =>
    (await player).replay(header, lines, ticks),
});
