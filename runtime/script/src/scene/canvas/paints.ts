import type { Pixels } from '../bitmap';
import { type Rgba, parseColour } from './css';
import { warnOnlyInPages } from './losses';

const FAR = 30_000;

export class CanvasGradient {
  readonly stops: [number, Rgba][] = [];

  constructor(
    readonly gradient: 'linear' | 'radial' | 'conic',
    readonly points: number[],
  ) {}

  addColorStop(offset: number, style: string): void {
    const colour = parseColour(style);
    if (!colour || !(offset >= 0 && offset <= 1)) throw new RangeError(`addColorStop(${offset}, "${style}")`);
    this.stops.push([offset, colour]);
    this.stops.sort((a, b) => a[0] - b[0]);
  }
}

export class CanvasPattern {
  constructor(
    readonly image: Pixels,
    private readonly repetition: string | null = 'repeat',
  ) {}

  /** What it covers, where that is not everything. */
  get extent(): [x: number, y: number, width: number, height: number] | undefined {
    const { width, height } = this.image;
    if (this.repetition === 'repeat-x') return [-FAR, 0, 2 * FAR, height];
    if (this.repetition === 'repeat-y') return [0, -FAR, width, 2 * FAR];
    return this.repetition === 'no-repeat' ? [0, 0, width, height] : undefined;
  }

  setTransform(): void {
    warnOnlyInPages('CanvasPattern.setTransform');
  }
}

/** A `fillStyle` or `strokeStyle`. */
export type Paint = string | CanvasGradient | CanvasPattern;

export function isPaint(value: Paint): boolean {
  return value instanceof CanvasGradient || value instanceof CanvasPattern || parseColour(value) !== undefined;
}
