/** The little of a browser that three.js and its model loader expect. Imported before either. */
import { installConsole } from '../shared/console';
import { ask } from '../shared/port';

class TextDecoder {
  decode(data: ArrayBuffer | ArrayBufferView): string {
    return ask({ type: 'decodeText' }, ArrayBuffer.isView(data) ? data : new Uint8Array(data))[0] as string;
  }
}

class AbortController {
  readonly signal = {};
}

installConsole();
Object.assign(globalThis, { self: globalThis, TextDecoder, AbortController, performance: { now: Date.now } });
