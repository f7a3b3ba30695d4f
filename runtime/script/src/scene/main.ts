/** The scene's context: three.js and `visual.js`. It sees the match only through snapshots. */
import './globals';
import type { ToScene } from '../shared/messages';
import { createPort } from '../shared/port';
import { ImageData, OffscreenCanvas } from './canvas/canvas';
import { Path2D } from './canvas/path';
import { Scene } from './scene';

// A browser has a canvas of its own.
if (!('OffscreenCanvas' in globalThis)) Object.assign(globalThis, { ImageData, OffscreenCanvas, Path2D });

let scene: Scene;

export const port = createPort<ToScene>(function* (message, blobs) {
  if (message.type === 'load') scene = new Scene(message, blobs);
  else if (message.type === 'renewAssets') scene.renewAssets();
  else yield* scene.show(message, blobs);
});
