import { ask } from './port';

/** As much of a browser's as three.js and Rapier use. */
export class TextDecoder {
  decode(data: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0)): string {
    return ask({ type: 'decodeText' }, ArrayBuffer.isView(data) ? data : new Uint8Array(data))[0] as string;
  }
}
