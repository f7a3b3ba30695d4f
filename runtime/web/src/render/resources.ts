import * as THREE from 'three';
import type { Bytes } from '../wire';

/** `mesh.vert` and `quick3d.vert` have the same number. */
const TABLE_WIDTH = 1024;
const WRAPS = [THREE.ClampToEdgeWrapping, THREE.RepeatWrapping, THREE.MirroredRepeatWrapping];
const LAYOUT = [
  ['VERTEX', 3],
  ['NORMAL', 3],
  ['UV0', 2],
  ['UV1', 2],
  ['vertexColour', 4],
] as const;

/** Floats that a shader reads four at a time. */
export class Table {
  texture?: THREE.DataTexture;

  fill(bytes: Bytes): this {
    const rows = Math.floor(bytes.length / 16 / TABLE_WIDTH) + 1;
    if (!this.texture || this.texture.image.height < rows) {
      this.texture?.dispose();
      const floats = new Float32Array(4 * TABLE_WIDTH * rows);
      this.texture = new THREE.DataTexture(floats, TABLE_WIDTH, rows, THREE.RGBAFormat, THREE.FloatType);
    }
    this.texture.image.data?.set(new Float32Array(bytes.buffer));
    this.texture.needsUpdate = true;
    return this;
  }
}

export class Geometry {
  readonly buffers = new THREE.InstancedBufferGeometry();
  readonly deformations?: Table;
  readonly texelsAVertex: number = 0;

  /** A vertex has as many of the layout's attributes as fit in `stride` floats. */
  constructor(
    readonly primitive: 'triangles' | 'lines' | 'points',
    stride: number,
    [vertices, indices, deformations]: Bytes[],
    readonly isFaceted = false,
  ) {
    const buffer = new THREE.InterleavedBuffer(new Float32Array(vertices.buffer), stride);
    let offset = 0;
    for (const [name, size] of LAYOUT) {
      if (offset < stride) this.buffers.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    this.buffers.setIndex(new THREE.BufferAttribute(new Uint32Array(indices.buffer), 1));
    if (!deformations?.length) return;
    this.deformations = new Table().fill(deformations);
    this.texelsAVertex = deformations.length / 16 / buffer.count;
  }

  dispose(): void {
    this.buffers.dispose();
    this.deformations?.texture?.dispose();
  }
}

/** Pixels, as a texture for each way that they are sampled. */
export class Picture {
  private readonly textures = new Map<string, THREE.DataTexture>();

  constructor(
    private readonly pixels: Uint8Array,
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** `sampling` is: wrap across and down; sharp when magnified and when minified; mipmaps. */
  texture(sampling = [0, 0, 1, 1, 0]): THREE.DataTexture {
    let texture = this.textures.get(sampling.join());
    if (texture) return texture;
    const [across, down, sharpNear, sharpFar, mipmaps] = sampling;
    const mipped = sharpFar ? THREE.NearestMipmapLinearFilter : THREE.LinearMipmapLinearFilter;
    texture = Object.assign(new THREE.DataTexture(this.pixels, this.width, this.height), {
      wrapS: WRAPS[across] ?? WRAPS[0],
      wrapT: WRAPS[down] ?? WRAPS[0],
      magFilter: sharpNear ? THREE.NearestFilter : THREE.LinearFilter,
      minFilter: mipmaps ? mipped : sharpFar ? THREE.NearestFilter : THREE.LinearFilter,
      generateMipmaps: mipmaps !== 0,
      needsUpdate: true,
    });
    this.textures.set(sampling.join(), texture);
    return texture;
  }

  dispose(): void {
    for (const texture of this.textures.values()) texture.dispose();
  }
}
