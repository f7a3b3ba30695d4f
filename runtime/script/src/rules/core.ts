import type { Exports, Imports } from '../../generated/native';
import { ask } from '../shared/port';

export type MathFunction = (...values: number[]) => number;
type Core = Exports & { memory: { buffer: ArrayBuffer }; _initialize(): void } & Record<string, MathFunction>;

let listener: Imports;

/** Call before the core has anything to tell. */
export function listenToCore(imports: Imports): void {
  listener = imports;
}

type Heard = (...values: number[]) => number | undefined;

function instantiate(): Core {
  // The C++ library prints through these on its way to aborting.
  const abort = (): never => {
    throw new RangeError('Out of memory');
  };
  const forward = (_: object, name: keyof Imports): Heard => {
    return (...values) => (listener[name] as Heard)(...values) ?? 0;
  };
  const imports = {
    wasi_snapshot_preview1: { fd_close: abort, fd_seek: abort, fd_write: abort },
    rules: new Proxy({}, { get: forward }),
  };
  const [, bytes] = ask({ type: 'core' });
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as Core;
}

/** The core's C interface. `runtime/core/wasm` documents each function. */
export const core = instantiate();
core._initialize();

/** The core's memory never grows, so these views stay valid. */
export const words = new Int32Array(core.memory.buffer);
export const bytes = new Uint8Array(core.memory.buffer);

/** The values of a list that the core returned. They last until the next call. */
export function listAt(address: number): Int32Array {
  const start = address / 4 + 1;
  return words.subarray(start, start + words[start - 1]);
}

export function textOf(units: Int32Array): string {
  const unitsACall = 8192;
  let text = '';
  for (let at = 0; at < units.length; at += unitsACall)
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + unitsACall));
  return text;
}

export const textAt = (address: number): string => textOf(listAt(address));

/** Hands `data` to the next call that reads bytes. */
export function pass(data: Uint8Array): void {
  bytes.set(data, core.reserveBytes(data.length));
}

export function passText(text: string): void {
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  pass(new Uint8Array(units.buffer));
}

/** For a call that takes several. */
export function stackTexts(texts: string[]): void {
  for (const text of texts) {
    passText(text);
    core.stackText();
  }
}
