import { type AnimationClip, type Group, SRGBColorSpace, Texture } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { Bitmap } from './bitmap';
import type { ClipRoles, SpriteFile } from '../shared/messages';
import { Sheet } from './sprites';

export interface Model {
  scene: Group;
  animations: AnimationClip[];
}

function textureOf(file: Uint8Array, name: string): Texture | null {
  const bitmap = Bitmap.from(file);
  return bitmap && Object.assign(new Texture(bitmap), { name, needsUpdate: true });
}

/** The loader would fetch a model's images through the DOM. This has it take them from the host. */
function hostImages(parser: GLTFParser): GLTFLoaderPlugin {
  const images = new Map<number, Promise<Texture | null>>();
  const load = async (index: number): Promise<Texture | null> => {
    const { bufferView, name = '' } = parser.json.images[index];
    if (bufferView === undefined) return null;
    return textureOf(new Uint8Array(await parser.getDependency('bufferView', bufferView)), name);
  };
  parser.loadImageSource = async (index) => {
    if (!images.has(index)) images.set(index, load(index));
    const texture = await images.get(index);
    if (!texture) throw new TypeError('unreadable image');
    return texture.clone();
  };
  return { name: 'tsumiki-host-images' };
}

/** The project's images and models, by file name, and its sprites. */
export class Assets {
  private readonly textures = new Map<string, Texture | null>();
  private readonly models = new Map<string, Model>();
  private readonly sheets = new Map<string, Sheet | null>();
  /** Seconds of play, by which sprites animate. */
  readonly clock = { time: 0 };

  /** The loader works through promises, which all settle before the next message. */
  constructor(
    readonly files: Map<string, Uint8Array>,
    private readonly sprites: Record<string, SpriteFile>,
    readonly roles: Record<string, ClipRoles>,
  ) {
    for (const [name, file] of files) {
      if (!name.toLowerCase().endsWith('.glb')) continue;
      new GLTFLoader()
        .register(hostImages)
        .parseAsync(file.buffer as ArrayBuffer, '')
        .then(({ scene, animations }) => this.models.set(name, { scene, animations }))
        .catch((error) => warnOnce(tr('The model %1 cannot be read: %2', name, String(error))));
    }
  }

  texture(name: string): Texture | null {
    if (!this.textures.has(name)) {
      const file = this.files.get(name);
      const texture = file ? textureOf(file, name) : null;
      if (texture) texture.colorSpace = SRGBColorSpace;
      this.textures.set(name, texture);
    }
    return this.textures.get(name) ?? null;
  }

  sheet(name: string): Sheet | null {
    if (!this.sheets.has(name)) {
      const file = Object.hasOwn(this.sprites, name) ? this.sprites[name] : undefined;
      const image = file?.frames.length ? (this.texture(file.image)?.image as Bitmap | undefined) : undefined;
      this.sheets.set(name, file && image ? new Sheet(file, image, this.clock) : null);
    }
    return this.sheets.get(name) ?? null;
  }

  model(name: string): Model | null {
    return this.models.get(name) ?? null;
  }
}
