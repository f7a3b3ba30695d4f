import type { Pixels } from '../bitmap';
import { type Rgba, parseColour } from './css';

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
  constructor(readonly image: Pixels) {}
}

/** A `fillStyle` or `strokeStyle`. */
export type Paint = string | CanvasGradient | CanvasPattern;

export function isPaint(value: Paint): boolean {
  return value instanceof CanvasGradient || value instanceof CanvasPattern || parseColour(value) !== undefined;
}
