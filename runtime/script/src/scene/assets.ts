import { type AnimationClip, type Group, SRGBColorSpace, Texture } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { ask, warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { Bitmap } from './bitmap';
import type { GiveAssets, SceneAssets } from '../shared/messages';
import type { Appearance, ClipRoles, SpriteFile } from '../shared/project';
import type { NeedsAssets } from '../shared/replies';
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

/** A clip finds a nameless object by its uuid, which a copy of the model would not have. So that becomes its name. */
function withNamedTargets(scene: Group, animations: AnimationClip[]): Group {
  const targets = new Set(animations.flatMap(({ tracks }) => tracks.map(({ name }) => name.split('.')[0])));
  scene.traverse((object) => {
    if (targets.has(object.uuid)) object.name = object.uuid;
  });
  return scene;
}

/** One of the project's images or models. The loader works through promises, which all settle at the next yield. */
class AssetFile {
  model: Model | null = null;
  private decoded?: Texture | null;

  constructor(
    private readonly name: string,
    readonly bytes: Uint8Array,
    readonly roles: ClipRoles = {},
  ) {
    if (!name.toLowerCase().endsWith('.glb')) return;
    new GLTFLoader()
      .register(hostImages)
      .parseAsync(bytes.buffer as ArrayBuffer, '')
      .then(({ scene, animations }) => (this.model = { scene: withNamedTargets(scene, animations), animations }))
      .catch((error) => warnOnce(tr('The model %1 cannot be read: %2', name, String(error))));
  }

  get texture(): Texture | null {
    if (this.decoded === undefined) {
      this.decoded = textureOf(this.bytes, this.name);
      if (this.decoded) this.decoded.colorSpace = SRGBColorSpace;
    }
    return this.decoded;
  }
}

/** The files and sprites that came in one message, by their names. */
interface AssetSet {
  files: Map<string, AssetFile>;
  sprites: Map<string, { file: SpriteFile; sheet?: Sheet }>;
}

/** Whatever `before` has too is taken from there, as it has been decoded. */
function assetSetOf({ assets, sprites, roles }: SceneAssets, blobs: Uint8Array[], before?: AssetSet): AssetSet {
  return {
    files: new Map(
      assets.map((name, index) => [name, before?.files.get(name) ?? new AssetFile(name, blobs[index], roles[name])]),
    ),
    sprites: new Map(Object.entries(sprites).map(([name, file]) => [name, before?.sprites.get(name) ?? { file }])),
  };
}

/** The images, models and sprites that are at hand: those of the scene's load, and in a large game one map's. */
export class Assets {
  private readonly lasting: AssetSet;
  private ofMap: AssetSet = { files: new Map(), sprites: new Map() };
  /** Seconds of play, by which sprites animate. */
  readonly clock = { time: 0 };

  constructor(load: SceneAssets, blobs: Uint8Array[]) {
    this.lasting = assetSetOf(load, blobs);
  }

  /** Takes what that map needs from the host, in place of what the last one did. */
  fetchFor(map: string): void {
    const [given, ...blobs] = ask<NeedsAssets>({ type: 'needsAssets', map, held: [...this.ofMap.files.keys()] });
    this.ofMap = assetSetOf(given as GiveAssets, blobs, this.ofMap);
  }

  hasAllOf({ sprite, model, texture }: Appearance): boolean {
    return (
      (sprite === undefined || this.sheet(sprite) !== null) &&
      [model, texture].every((name) => name === undefined || this.file(name) !== undefined)
    );
  }

  file(name: string): AssetFile | undefined {
    return this.lasting.files.get(name) ?? this.ofMap.files.get(name);
  }

  texture(name: string): Texture | null {
    return this.file(name)?.texture ?? null;
  }

  sheet(name: string): Sheet | null {
    const sprite = this.lasting.sprites.get(name) ?? this.ofMap.sprites.get(name);
    if (!sprite?.file.frames.length) return null;
    const image = this.texture(sprite.file.image)?.image as Bitmap | undefined;
    return image ? (sprite.sheet ??= new Sheet(sprite.file, image, this.clock)) : null;
  }

  model(name: string): Model | null {
    return this.file(name)?.model ?? null;
  }
}
