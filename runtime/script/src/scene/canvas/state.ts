import { parseColour, parseFont } from './css';
import { auditContext } from './losses';
import { CanvasGradient, CanvasPattern, type Paint, isPaint } from './paints';
import { IDENTITY, Path2D, type Segment, type Transform, transformOf, transformed } from './path';

export type PathAndRule = [(Path2D | string)?, string?];

interface State {
  fill: Paint;
  stroke: Paint;
  font: string;
  transform: Transform;
  dashes: number[];
  clips: { path: Segment[]; rule: string }[];
}

function initialState(): State {
  return { fill: '#000000', stroke: '#000000', font: '10px sans-serif', transform: IDENTITY, dashes: [], clips: [] };
}

/** Plain properties, which the host reads as they are. */
const SETTINGS = {
  globalAlpha: 1,
  globalCompositeOperation: 'source-over',
  imageSmoothingEnabled: true,
  lineWidth: 1,
  lineCap: 'butt',
  lineJoin: 'miter',
  miterLimit: 10,
  lineDashOffset: 0,
  textAlign: 'start',
  textBaseline: 'alphabetic',
  letterSpacing: '0px',
  shadowColor: 'transparent',
  shadowBlur: 0,
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};

/** The half of a 2D context that `save` and `restore` cover, with its current path. */
export class DrawingState extends Path2D {
  protected state = initialState();
  private saved: object[] = [];

  constructor() {
    super();
    Object.assign(this, SETTINGS);
  }

  get fillStyle(): Paint {
    return this.state.fill;
  }
  set fillStyle(paint: Paint) {
    if (isPaint(paint)) this.state.fill = paint;
  }
  get strokeStyle(): Paint {
    return this.state.stroke;
  }
  set strokeStyle(paint: Paint) {
    if (isPaint(paint)) this.state.stroke = paint;
  }
  get font(): string {
    return this.state.font;
  }
  set font(shorthand: string) {
    if (parseFont(shorthand)) this.state.font = shorthand;
  }

  save(): void {
    this.saved.push({ ...this.settings(), state: { ...this.state } });
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  reset(): void {
    Object.assign(this, SETTINGS, { state: initialState(), saved: [] });
    this.forgetPath();
  }

  beginPath(): void {
    this.forgetPath();
  }

  getTransform(): Record<string, number> {
    const [a, b, c, d, e, f] = this.state.transform;
    return { a, b, c, d, e, f };
  }

  setTransform(...values: Transform | [Record<string, number>?]): void {
    const next = values.length === 6 ? values : transformOf(values[0]);
    if (next.every(Number.isFinite)) this.state.transform = next;
  }

  resetTransform(): void {
    this.setTransform();
  }

  transform(...[g, h, i, j, k, l]: Transform): void {
    const [a, b, c, d, e, f] = this.state.transform;
    this.setTransform(a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f);
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  setLineDash(dashes: number[]): void {
    if (dashes.every((dash) => dash >= 0)) this.state.dashes = dashes.length % 2 ? [...dashes, ...dashes] : [...dashes];
  }

  getLineDash(): number[] {
    return [...this.state.dashes];
  }

  clip(...parameters: PathAndRule): void {
    this.state.clips = [...this.state.clips, this.shapeOf(parameters)];
  }

  createLinearGradient(...points: number[]): CanvasGradient {
    return new CanvasGradient('linear', points);
  }

  createRadialGradient(...circles: number[]): CanvasGradient {
    return new CanvasGradient('radial', circles);
  }

  createConicGradient(...angleAndCentre: number[]): CanvasGradient {
    return new CanvasGradient('conic', angleAndCentre);
  }

  createPattern(image: CanvasPattern['image'], repetition?: string | null): CanvasPattern {
    return new CanvasPattern(image, repetition);
  }

  protected override placed(segment: Segment): Segment {
    return transformed([segment], this.state.transform)[0];
  }

  /** In the canvas's own pixels. */
  protected shapeOf([first, second]: PathAndRule): { path: Segment[]; rule: string } {
    if (first instanceof Path2D)
      return { path: transformed(first.segments, this.state.transform), rule: second ?? 'nonzero' };
    return { path: [...this.segments], rule: first ?? 'nonzero' };
  }

  /** Everything but the paint that the host needs for one drawing call. */
  protected forHost(): object {
    const { transform, dashes, clips, font } = this.state;
    const settings = this.settings();
    auditContext(this);
    const shadow = parseColour(settings.shadowColor) ?? [0, 0, 0, 0];
    const letterSpacing = parseFloat(settings.letterSpacing) || 0;
    return { ...settings, transform, dashes, clips, shadow, font: { ...parseFont(font), letterSpacing } };
  }

  /** Each as the type of its default, as a browser converts them. */
  private settings(): typeof SETTINGS {
    const entries = Object.entries(SETTINGS).map(([name, defaultValue]) => {
      const value = defaultValue.constructor(Reflect.get(this, name));
      return [name, typeof value === 'number' && !Number.isFinite(value) ? defaultValue : value];
    });
    return Object.fromEntries(entries);
  }
}
