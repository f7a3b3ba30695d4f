import { warnOnlyInPages } from './losses';

/** `[a, b, c, d, e, f]`, as `setTransform` takes them. */
export type Transform = [number, number, number, number, number, number];

export const IDENTITY: Transform = [1, 0, 0, 1, 0, 0];

/** By its length: none closes, two move, four make a line (the first two unused), six a cubic curve. */
export type Segment = number[];

type Radius = number | { x?: number; y?: number };

const TURN = 2 * Math.PI;

export function transformOf(matrix?: Record<string, number>): Transform {
  const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = matrix ?? {};
  return [a, b, c, d, e, f];
}

export function transformed(segments: Segment[], [a, b, c, d, e, f]: Transform): Segment[] {
  return segments.map((points) =>
    points.map((value, at) => (at % 2 === 0 ? a * value + c * points[at + 1] + e : b * points[at - 1] + d * value + f)),
  );
}

/** The path methods of a 2D context and of `Path2D`, reduced to lines and cubic curves. */
export class Path2D {
  segments: Segment[];
  private start?: [number, number];
  private current?: [number, number];

  constructor(other?: Path2D | string) {
    if (typeof other === 'string') warnOnlyInPages('new Path2D("…")');
    this.segments = other instanceof Path2D ? [...other.segments] : [];
  }

  addPath(other: Path2D, matrix?: Record<string, number>): void {
    transformed(other.segments, transformOf(matrix)).forEach((segment) => this.add(segment));
  }

  moveTo(x: number, y: number): void {
    this.add([x, y]);
    this.start = this.current;
  }

  lineTo(x: number, y: number): void {
    if (this.current) this.add([x, y, x, y]);
    else this.moveTo(x, y);
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    if (!this.current) this.moveTo(x1, y1);
    this.add([x1, y1, x2, y2, x, y]);
  }

  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void {
    const [x0, y0] = this.current ?? [cx, cy];
    this.bezierCurveTo((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y);
  }

  closePath(): void {
    if (!this.current) return;
    this.segments.push([]);
    this.current = this.start;
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  roundRect(x: number, y: number, width: number, height: number, radii: Radius | Radius[] = 0): void {
    const [a, b = a, c = a, d = b] = [radii]
      .flat()
      .map((radius) => (typeof radius === 'object' ? [radius.x ?? 0, radius.y ?? 0] : [radius, radius]));
    const [w, h] = [Math.abs(width), Math.abs(height)];
    const fit = Math.min(1, w / (a[0] + b[0]), h / (b[1] + c[1]), w / (c[0] + d[0]), h / (d[1] + a[1])) || 0;
    const outline = new Path2D();
    // Clockwise from the top left, each as the way from its corner to the middle.
    const corners = [
      [a, 1, 1],
      [b, -1, 1],
      [c, -1, -1],
      [d, 1, -1],
    ] as const;
    corners.forEach(([radius, across, down], index) => {
      const [rx, ry] = radius.map((length) => length * fit);
      const from = ((index + 2) * TURN) / 4;
      outline.ellipse(across > 0 ? rx : w - rx, down > 0 ? ry : h - ry, rx, ry, 0, from, from + TURN / 4);
    });
    outline.closePath();
    this.addPath(outline, { a: Math.sign(width), d: Math.sign(height), e: x, f: y });
    this.moveTo(x, y);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise = false): void {
    this.ellipse(x, y, radius, radius, 0, from, to, anticlockwise);
  }

  arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): void {
    const [x0, y0] = this.current ?? [x1, y1];
    const cross = (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1);
    if (cross === 0 || radius === 0) return this.lineTo(x1, y1);
    const heading = Math.atan2(y1 - y0, x1 - x0);
    const bend = Math.atan2(cross, (x1 - x0) * (x2 - x1) + (y1 - y0) * (y2 - y1));
    const reach = radius * Math.tan(Math.abs(bend) / 2);
    const from = heading - (Math.sign(bend) * Math.PI) / 2;
    const centreX = x1 - reach * Math.cos(heading) - radius * Math.cos(from);
    const centreY = y1 - reach * Math.sin(heading) - radius * Math.sin(from);
    this.arc(centreX, centreY, radius, from, from + bend, bend < 0);
  }

  ellipse(
    x: number,
    y: number,
    rx: number,
    ry: number,
    tilt: number,
    from: number,
    to: number,
    anticlockwise = false,
  ): void {
    const way = anticlockwise ? -1 : 1;
    const asked = way * (to - from);
    const sweep = way * (asked >= 0 ? Math.min(asked, TURN) : TURN + (asked % TURN));
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    /** The point at `angle`, moved `along` its tangent. */
    const at = (angle: number, along: number): [number, number] => {
      const u = rx * (Math.cos(angle) - along * Math.sin(angle));
      const v = ry * (Math.sin(angle) + along * Math.cos(angle));
      return [x + u * cos - v * sin, y + u * sin + v * cos];
    };
    this.lineTo(...at(from, 0));
    const pieces = Math.ceil(Math.abs(sweep) / (TURN / 4));
    const handle = (4 / 3) * Math.tan(sweep / pieces / 4);
    for (let piece = 0; piece < pieces; piece++) {
      const [a, b] = [from + (sweep * piece) / pieces, from + (sweep * (piece + 1)) / pieces];
      this.bezierCurveTo(...at(a, handle), ...at(b, -handle), ...at(b, 0));
    }
  }

  protected forgetPath(): void {
    this.segments = [];
    this.start = this.current = undefined;
  }

  /** How a segment is stored. A context fixes it in place under the transform of the moment. */
  protected placed(segment: Segment): Segment {
    return segment;
  }

  private add(segment: Segment): void {
    if (!segment.every(Number.isFinite)) return;
    this.segments.push(this.placed(segment));
    if (segment.length > 0) this.current = segment.slice(-2) as [number, number];
  }
}
