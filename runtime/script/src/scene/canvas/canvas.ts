/** `OffscreenCanvas` and its 2D context. The pixels live here, and the host paints into them with QPainter. */
import { ask } from '../../shared/port';
import { tr } from '../../shared/texts';
import type { Pixels } from '../bitmap';
import { parseColour } from './css';
import { CanvasPattern, type Paint } from './paints';
import { Path2D } from './path';
import { DrawingState, type PathAndRule } from './state';

const MAX_SIDE = 8192;

type Rectangle = [x: number, y: number, width: number, height: number];

function side(length: number): number {
  if (length >= 0 && length <= MAX_SIDE) return Math.trunc(length);
  throw new RangeError(tr('A canvas is from 0 to %1 pixels a side, but this one is %2.', MAX_SIDE, length));
}

export class ImageData implements Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;

  constructor(...[first, second, third]: [number, number] | [Uint8ClampedArray, number, number?]) {
    const hasData = typeof first !== 'number';
    this.width = side(hasData ? second : first);
    this.height = side(hasData ? (third ?? first.length / 4 / second) : second);
    this.data = hasData ? first : new Uint8ClampedArray(this.width * this.height * 4);
  }
}

/** Copies `area` of `source` to (`x`, `y`) in `target`, leaving out what falls off either. */
function copyPixels(source: Pixels, area: Rectangle, target: Pixels, x: number, y: number): void {
  const [left, top, width, height] = area.map(Math.trunc);
  const [shiftX, shiftY] = [Math.trunc(x) - left, Math.trunc(y) - top];
  const first = Math.max(left, 0, -shiftX);
  const end = Math.min(left + width, source.width, target.width - shiftX);
  const endRow = Math.min(top + height, source.height, target.height - shiftY);
  for (let row = Math.max(top, 0, -shiftY); row < endRow && first < end; row++) {
    const line = source.data.subarray(4 * (row * source.width + first), 4 * (row * source.width + end));
    target.data.set(line, 4 * ((row + shiftY) * target.width + first + shiftX));
  }
}

function rectangle(...area: Rectangle): Path2D {
  const path = new Path2D();
  path.rect(...area);
  return path;
}

class Context2D extends DrawingState {
  constructor(readonly canvas: OffscreenCanvas) {
    super();
  }

  override reset(): void {
    super.reset();
    this.canvas.data.fill(0);
  }

  fill(...parameters: PathAndRule): void {
    this.draw({ action: 'fill', ...this.shapeOf(parameters) }, this.fillStyle);
  }

  stroke(path?: Path2D): void {
    this.draw({ action: 'stroke', ...this.shapeOf([path]) }, this.strokeStyle);
  }

  fillRect(...area: Rectangle): void {
    this.fill(rectangle(...area));
  }

  strokeRect(...area: Rectangle): void {
    this.stroke(rectangle(...area));
  }

  clearRect(...area: Rectangle): void {
    const erasing = { globalCompositeOperation: 'destination-out', globalAlpha: 1, shadow: [0, 0, 0, 0] };
    this.draw({ action: 'fill', ...this.shapeOf([rectangle(...area)]), ...erasing }, 'black');
  }

  fillText(text: unknown, x: number, y: number, maxWidth = Number.MAX_VALUE): void {
    this.draw({ action: 'fillText', text: String(text), place: [x, y, maxWidth] }, this.fillStyle);
  }

  strokeText(text: unknown, x: number, y: number, maxWidth = Number.MAX_VALUE): void {
    this.draw({ action: 'strokeText', text: String(text), place: [x, y, maxWidth] }, this.strokeStyle);
  }

  measureText(text: unknown): Record<string, number> {
    return ask({ type: 'measureText', ...this.forHost(), text: String(text) })[0] as Record<string, number>;
  }

  drawImage(image: Pixels, ...numbers: number[]): void {
    if (!image?.data) throw new TypeError(tr('drawImage takes a canvas, or the image of a texture.'));
    const whole = [0, 0, image.width, image.height];
    const place = numbers.length >= 8 ? numbers : [...whole, ...numbers, image.width, image.height];
    this.draw({ action: 'image', place: place.slice(0, 8) }, new CanvasPattern(image));
  }

  createImageData(first: number | Pixels, height = 0): ImageData {
    return typeof first === 'number' ? new ImageData(first, height) : new ImageData(first.width, first.height);
  }

  getImageData(...area: Rectangle): ImageData {
    const image = new ImageData(area[2], area[3]);
    copyPixels(this.canvas, area, image, 0, 0);
    return image;
  }

  putImageData(
    image: Pixels,
    x: number,
    y: number,
    left = 0,
    top = 0,
    width = image.width,
    height = image.height,
  ): void {
    copyPixels(image, [left, top, width, height], this.canvas, x + left, y + top);
  }

  private draw(call: { action: string; place?: number[]; [detail: string]: unknown }, paint: Paint): void {
    if (call.place && !call.place.every(Number.isFinite)) return;
    const { width, height, data } = this.canvas;
    const header = { type: 'paint', width, height, ...this.forHost(), ...call };
    if (paint instanceof CanvasPattern) {
      const { image, extent } = paint;
      const source = image === this.canvas ? data.slice() : image.data;
      const clips = [...this.state.clips, ...(extent ? [this.shapeOf([rectangle(...extent)])] : [])];
      ask({ ...header, clips, paint: { width: image.width, height: image.height } }, data, source);
    } else {
      ask({ ...header, paint: typeof paint === 'string' ? { colour: parseColour(paint) } : paint }, data);
    }
  }
}

export class OffscreenCanvas implements Pixels {
  #image: ImageData;
  #context?: Context2D;

  constructor(width: number, height: number) {
    this.#image = new ImageData(Number(width), Number(height));
  }

  get data(): Uint8ClampedArray {
    return this.#image.data;
  }
  get width(): number {
    return this.#image.width;
  }
  set width(width: number) {
    this.#resize(width, this.height);
  }
  get height(): number {
    return this.#image.height;
  }
  set height(height: number) {
    this.#resize(this.width, height);
  }

  getContext(type: string): Context2D | null {
    return type === '2d' ? (this.#context ??= new Context2D(this)) : null;
  }

  #resize(width: number, height: number): void {
    this.#image = new ImageData(Number(width), Number(height));
    this.#context?.reset();
  }
}
