/** The little of a browser that three.js and its model loader expect. Imported before either. */
import { installConsole } from '../shared/console';
import { TextDecoder } from '../shared/decoder';

class AbortController {
  readonly signal = {};
}

installConsole();
Object.assign(globalThis, { self: globalThis, TextDecoder, AbortController, performance: { now: Date.now } });
