/** The C++ of `runtime/player`, which the desktop's player runs too. `Exports.cpp` is its other side. */
import type { Answers, Calls, Span } from 'tsumiki/player';
import type { Bytes } from './wire';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserveText(size: number): number;
  reserveBytes(size: number): number;
  call(): number;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** JSON would write half of a character as an escape, which the module refuses. */
function whole(_: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
}

export class Model {
  readonly calls = new Proxy({} as Calls, {
    get:
      (_, name) =>
      (...values: unknown[]) => {
        this.write([name, ...values]);
        const address = this.exports.call();
        return this.read(address, this.bytes.indexOf(0, address));
      },
  });
  /** Set this before `create`. */
  answers!: Answers;
  private exports!: Exports;

  static async load(wasm: Bytes): Promise<Model> {
    const model = new Model();
    // The C++ library prints through these on its way to aborting.
    const abort = (): never => {
      throw new RangeError('Out of memory');
    };
    const { instance } = await WebAssembly.instantiate(wasm, {
      env: { callPage: (address: number, size: number) => model.answer(address, size) },
      wasi_snapshot_preview1: { fd_close: abort, fd_seek: abort, fd_write: abort },
    });
    model.exports = instance.exports as unknown as Exports;
    model.exports._initialize();
    return model;
  }

  /** For an argument of the next call. */
  lend(data: Bytes): Span {
    const address = this.exports.reserveBytes(data.length);
    this.bytes.set(data, address);
    return { address, size: data.length };
  }

  /** Of a result of the last call. */
  copy({ address, size }: Span): Bytes {
    return this.bytes.slice(address, address + size);
  }

  /** Made anew each time, because the memory grows. */
  private get bytes(): Bytes {
    return new Uint8Array(this.exports.memory.buffer);
  }

  private answer(address: number, size: number): void {
    const [name, ...values] = this.read(address, address + size) as [keyof Answers, ...unknown[]];
    this.write(Reflect.apply(this.answers[name], this.answers, values) ?? null);
  }

  private read(start: number, end: number): unknown {
    return JSON.parse(decoder.decode(this.bytes.subarray(start, end)));
  }

  private write(value: unknown): void {
    const text = encoder.encode(JSON.stringify(value, whole));
    const address = this.exports.reserveText(text.length);
    this.bytes.set(text, address);
  }
}
