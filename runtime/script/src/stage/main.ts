/** The stage's context: three.js and `visual.js`. It sees the match only through snapshots. */
import './globals';
import type { ToStage } from '../shared/messages';
import { createPort } from '../shared/port';
import { ImageData, OffscreenCanvas } from './canvas/canvas';
import { Path2D } from './canvas/path';
import { Stage } from './stage';

// A browser has a canvas of its own.
if (!('OffscreenCanvas' in globalThis)) Object.assign(globalThis, { ImageData, OffscreenCanvas, Path2D });

let stage: Stage;

export const port = createPort<ToStage>(function* (message, blobs) {
  if (message.type === 'load') stage = new Stage(message, blobs);
  else yield* stage.show(message, blobs);
});
