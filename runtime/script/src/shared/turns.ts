import type { Point, Quaternion } from '../api';

export function scaled({ x, y, z }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor, z: z * factor };
}

function cross(a: Point, b: Point): Point {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

export function rotated(point: Point, turn: Quaternion): Point {
  const once = scaled(cross(turn, point), 2);
  const twice = cross(turn, once);
  return {
    x: point.x + turn.w * once.x + twice.x,
    y: point.y + turn.w * once.y + twice.y,
    z: point.z + turn.w * once.z + twice.z,
  };
}

export function inverse(turn: Quaternion): Quaternion {
  return { ...scaled(turn, -1), w: turn.w };
}
