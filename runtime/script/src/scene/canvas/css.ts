/** The CSS values that a 2D context takes. Each parser gives nothing for a bad value, which is then ignored. */
import { Color, LinearSRGBColorSpace } from 'three';
import { warnOnlyInPages } from './losses';

/** sRGB and opacity, each from 0 to 1. */
export type Rgba = [number, number, number, number];

export interface Font {
  size: number;
  weight: number;
  italic: boolean;
  families: string[];
}

function parseHex(digits: string): Rgba | undefined {
  if (![3, 4, 6, 8].includes(digits.length)) return undefined;
  const pairs = (digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f').match(/../g) ?? [];
  return pairs.map((pair) => parseInt(pair, 16) / 255) as Rgba;
}

export function parseColour(style: string): Rgba | undefined {
  const colour = knownColour(style);
  // By its sort, since a game may work out a new one for every frame.
  const sort = colour ? undefined : /^\s*(?!rgb|hsl)([a-z-]+)\(/i.exec(String(style))?.[1];
  if (sort) warnOnlyInPages(`${sort}()`);
  return colour;
}

function knownColour(style: string): Rgba | undefined {
  const text = String(style).trim().toLowerCase();
  if (text === 'transparent') return [0, 0, 0, 0];
  if (Object.hasOwn(Color.NAMES, text)) return parseHex(Reflect.get(Color.NAMES, text).toString(16).padStart(6, '0'));
  if (/^#[\da-f]+$/.test(text)) return parseHex(text.slice(1));

  const [, model, inside = ''] = /^(rgb|hsl)a?\((.*)\)$/.exec(text) ?? [];
  const parts = inside.trim().split(/[\s,/]+/);
  const share = (at: number, whole: number): number =>
    Math.min(Math.max(parseFloat(parts[at] ?? '1') / (parts[at]?.endsWith('%') ? 100 : whole), 0), 1);
  if (!model || parts.length < 3 || parts.some((part) => Number.isNaN(parseFloat(part)))) return undefined;
  if (model === 'rgb') return [share(0, 255), share(1, 255), share(2, 255), share(3, 1)];
  const { r, g, b } = new Color().setHSL(
    parseFloat(parts[0]) / 360,
    share(1, 100),
    share(2, 100),
    LinearSRGBColorSpace,
  );
  return [r, g, b, share(3, 1)];
}

export function parseFont(shorthand: string): Font | undefined {
  const match = /^(.*?)([\d.]+)(px|pt|r?em)(?:\s*\/\s*\S+)?\s+(.+)$/.exec(String(shorthand).trim());
  if (!match) return void warnOnlyInPages(`font "${shorthand}"`);
  const [, traits, size, unit, families] = match;
  return {
    size: Number(size) * ({ px: 1, pt: 4 / 3 }[unit] ?? 16),
    weight: Number(/\d{3}/.exec(traits)?.[0] ?? (traits.includes('bold') ? 700 : 400)),
    italic: /italic|oblique/.test(traits),
    families: families.split(',').map((family) => family.trim().replace(/^["']|["']$/g, '')),
  };
}
