import { ask } from '../shared/port';

/** Anything that can be a texture's image or be given to `drawImage`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** RGBA, not premultiplied, top row first. */
  readonly data: Uint8ClampedArray;
}

/** An image file. It is decoded when its pixels are first needed. */
export class Bitmap implements Pixels {
  #pixels?: Uint8ClampedArray;
  readonly #file: Uint8Array;

  private constructor(
    file: Uint8Array,
    readonly width: number,
    readonly height: number,
  ) {
    this.#file = file;
  }

  /** Null when `file` is not an image. */
  static from(file: Uint8Array): Bitmap | null {
    const size = ask({ type: 'imageSize' }, file)[0] as [number, number] | null;
    return size && new Bitmap(file, ...size);
  }

  get data(): Uint8ClampedArray {
    if (!this.#pixels) {
      this.#pixels = new Uint8ClampedArray(this.width * this.height * 4);
      ask({ type: 'decodeImage' }, this.#file, this.#pixels);
    }
    return this.#pixels;
  }
}
