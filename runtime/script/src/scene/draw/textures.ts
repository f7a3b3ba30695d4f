import * as THREE from 'three';
import { warnLeftOut } from './losses';
import type { Registry, Resource } from './registry';

interface Image {
  width: number;
  height: number;
  data?: ArrayLike<number> | null;
}

const WRAPS = [THREE.ClampToEdgeWrapping, THREE.RepeatWrapping, THREE.MirroredRepeatWrapping] as number[];
const SHARP = [THREE.NearestFilter, THREE.NearestMipmapNearestFilter, THREE.NearestMipmapLinearFilter] as number[];
const UNMIPPED = [THREE.NearestFilter, THREE.LinearFilter] as number[];

/** How many numbers `describe` adds for one texture. */
export const MAP_VALUES = 14;

/** Data of one to four channels, bytes or floats, as RGBA bytes. */
function rgbaOf({ width, height, data }: Image, type: THREE.TextureDataType): ArrayBufferView | undefined {
  const channels = (data?.length ?? 0) / (width * height);
  if (!data || ![1, 2, 3, 4].includes(channels)) return undefined;
  if (channels === 4 && (data instanceof Uint8Array || data instanceof Uint8ClampedArray)) return data;
  const scale = type === THREE.UnsignedByteType ? 1 : 255;
  const read = (at: number): number =>
    type === THREE.HalfFloatType ? THREE.DataUtils.fromHalfFloat(data[at]) : data[at];
  return new Uint8ClampedArray(width * height * 4).map((_, at) => {
    const channel = at % 4;
    return channel < channels ? read((at >> 2) * channels + channel) * scale : channel === 3 ? 255 : 0;
  });
}

/** Sends textures' pixels to the window: once, and again after each `needsUpdate`. */
export class Textures {
  private readonly known = new WeakMap<object, { resource: Resource; version: number }>();

  constructor(private readonly registry: Registry) {}

  /**
   * Adds to `values`: the pixels' id; wrap across and down; sharp when magnified and when minified; mipmaps; sRGB;
   * the UV set; and two rows of the UV matrix. Returns false, adding nothing, for a texture with nothing to show.
   */
  describe(texture: THREE.Texture, values: number[]): boolean {
    const id = this.idOf(texture);
    if (id === 0) return false;
    if (texture.matrixAutoUpdate) texture.updateMatrix();
    const m = texture.matrix.elements;
    const hasMipmaps = texture.generateMipmaps && !UNMIPPED.includes(texture.minFilter);
    values.push(id, WRAPS.indexOf(texture.wrapS), WRAPS.indexOf(texture.wrapT));
    values.push(+SHARP.includes(texture.magFilter), +SHARP.includes(texture.minFilter), +hasMipmaps);
    values.push(+(texture.colorSpace === THREE.SRGBColorSpace), texture.channel, m[0], m[3], m[6]);
    if (texture.flipY) values.push(-m[1], -m[4], 1 - m[7]);
    else values.push(m[1], m[4], m[7]);
    return true;
  }

  private idOf(texture: THREE.Texture): number {
    const { source } = texture;
    const image = source.data as Image | null;
    if (!image || texture.version === 0) return 0;
    let known = this.known.get(source);
    if (!known) this.known.set(source, (known = { resource: this.registry.create(), version: -1 }));
    if (!known.resource.isHeld || known.version !== source.version) {
      const { width, height } = image;
      const pixels = rgbaOf(image, texture.type);
      if (!pixels) {
        if (width !== 0 && height !== 0) warnLeftOut(texture.constructor.name);
        return 0;
      }
      const name =
        texture.name || `${texture instanceof THREE.CanvasTexture ? 'CanvasTexture' : 'Texture'} ${width}×${height}`;
      this.registry.send(known.resource, { type: 'image', width, height, name }, pixels);
      known.version = source.version;
    }
    known.resource.lastFrame = this.registry.frame;
    return known.resource.id;
  }
}
