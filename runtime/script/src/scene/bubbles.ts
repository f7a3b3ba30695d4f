/** Speech bubbles, drawn from rows of pixels. */
import * as THREE from 'three';

/** A space is clear. */
const INKS: Partial<Record<string, number[]>> = {
  '#': [38, 28, 48, 255],
  '.': [255, 255, 255, 255],
  r: [226, 48, 62, 255],
  p: [255, 160, 176, 255],
  b: [44, 112, 226, 255],
  c: [150, 210, 255, 255],
  g: [30, 150, 84, 255],
  l: [120, 240, 120, 255],
  y: [255, 190, 30, 255],
};
/** In pixels, inside its outline. */
const LEAST_WIDTH = 11;

/** A bubble around rows of an odd width, in which `.` is its white. Each pixel is `pixelBlocks` wide. */
export function bubbleOf(sign: string[], pixelBlocks: number): THREE.Sprite {
  const width = Math.max(...sign.map((row) => row.length), LEAST_WIDTH);
  const centred = (middle: string, fill: string): string =>
    middle.padStart((width + middle.length) / 2, fill).padEnd(width, fill);
  const body = ['', ...sign, ''].map((row) => `#${centred(row, '.')}#`);
  const outside = (row: string): string => ` ${row} `;
  const tail = [centred('...', '#'), centred('#.#', ' '), centred('#', ' ')];
  return pixelSpriteOf([outside(centred('', '#')), ...body, ...tail.map(outside)], pixelBlocks);
}

/** Rows of inks, the top one first. It is drawn over everything. */
export function pixelSpriteOf(rows: string[], pixelBlocks: number): THREE.Sprite {
  const pixels = [...rows].reverse().flatMap((row) => [...row].flatMap((ink) => INKS[ink] ?? [0, 0, 0, 0]));
  const map = new THREE.DataTexture(new Uint8Array(pixels), rows[0].length, rows.length);
  Object.assign(map, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true });
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map, alphaTest: 0.5, depthTest: false, fog: false }));
  sprite.scale.set(rows[0].length * pixelBlocks, rows.length * pixelBlocks, 1);
  sprite.renderOrder = 2000;
  return sprite;
}
