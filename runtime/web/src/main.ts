/** The exported page. It may run before all of the game's bytes have arrived, to say how far they are. */
import type { OverlayChange } from 'tsumiki/player';
import type { InputLine, ReplayHeader } from '../../script/src/shared/messages';
import { tr } from '../../script/src/shared/texts';
import { readGame } from './catalog';
import { decodeImages } from './images';
import { applyLanguage } from './language';
import { Loader } from './loader';
import { Model } from './model';
import { PackSource } from './packs';
import { PageSource, type Source, manifest } from './parts';
import { Player } from './player';
import { Renderer } from './render/renderer';
import { element } from './screens/dom';
import { loadFonts } from './screens/fonts';
import { Overlay } from './screens/overlay';
import { WaitNotice } from './screens/waitNotice';
import { Speaker } from './speaker';

/** The share of the percentage that is the download's. Decoding has the rest. */
const DOWNLOAD = 0.9;
const PROGRESS_MS = 100;

applyLanguage();
const canvas = document.body.appendChild(element('canvas', { role: 'img', ariaLabel: document.title }));
const overlay = new Overlay();
const notice = new WaitNotice();
const ownParts = new PageSource();
const allParts = [...manifest.parts.keys()];

/** For while there is no model. The card is one that the export has built, with these texts put into it. */
function showCard(card: OverlayChange, title: string, detail: string): void {
  const texts: Partial<Record<string, string>> = { '%1': title, '%2': detail };
  const parts = card.parts.map(({ part, ...shown }) => ({
    ...shown,
    part: { ...part, text: texts[part.text] ?? '', label: texts[part.label] ?? '' },
  }));
  overlay.clear();
  overlay.apply({ ...card, parts });
}

let shownProgress: string | undefined;

function showProgress(done: number): void {
  const progress = manifest.showsPercentage ? `${Math.floor(done * 100)}%` : '';
  // A large game's page comes in thousands of pieces.
  if (progress !== shownProgress) showCard(manifest.progressCard, tr('Preparing…'), progress);
  shownProgress = progress;
}

function add(part: number, base64: string): void {
  ownParts.add(part, base64);
  // Or the page would hold it twice.
  document.currentScript?.remove();
  showProgress(ownParts.shareOf(allParts) * DOWNLOAD);
}

/** It settles once all that the title screen needs has come. */
async function openSource(): Promise<Source> {
  for (const [part, base64] of Reflect.get(window, 'tsumiki').early as [number, string][]) add(part, base64);
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  if (manifest.packs.length === 0) {
    ownParts.checkWhole();
    return ownParts;
  }
  const packs = new PackSource();
  const { firstParts } = manifest;
  const timer = setInterval(() => showProgress(packs.shareOf(firstParts) * DOWNLOAD), PROGRESS_MS);
  await notice.during(() => Promise.all(firstParts.map((part) => packs.stored(part))));
  clearInterval(timer);
  return packs;
}

async function prepare(): Promise<Player> {
  showProgress(0);
  const source = await openSource();
  const warn = (text: string): void => overlay.warn(text);
  const game = await notice.during(() => readGame(source));
  await loadFonts(game.fonts, warn);
  const model = await Model.load(game.runtime['player.wasm']);
  const renderer = new Renderer(canvas, model);
  const images = await decodeImages(game.scene, warn);
  showProgress((1 + DOWNLOAD) / 2);
  const speaker = new Speaker(game, warn);
  const loader = new Loader(game, speaker, notice, warn);
  await notice.during(() => loader.hold(game.names));
  return new Player(model, game, images, loader, renderer, overlay, speaker);
}

const player = prepare();
player.catch(({ message }: Error) => showCard(manifest.faultCard, tr('The game stopped'), message));

// The page's own elements call `add`. The rest is for the browser's console and for tests.
Reflect.set(window, 'tsumiki', {
  add,
  snapshot: async () => (await player).snapshot(),
  replay: async (header: ReplayHeader, lines: InputLine[], ticks: number) =>
    (await player).replay(header, lines, ticks),
});
