import type { SceneAssets } from '../../script/src/shared/messages';
import { tr } from '../../script/src/shared/texts';
import { textOf } from './parts';
import { element } from './screens/dom';
import { type Bytes, type Image, type Images, fingerprint } from './wire';

const GLB_JSON_START = 20;
const GLB_CHUNK_HEADER = 8;

function imagesIn(name: string, file: Bytes): Bytes[] {
  if (!/\.glb$/i.test(name)) return /\.(png|jpe?g|webp)$/i.test(name) ? [file] : [];
  const jsonEnd = GLB_JSON_START + new DataView(file.buffer).getUint32(12, true);
  const { images = [], bufferViews } = JSON.parse(textOf(file.subarray(GLB_JSON_START, jsonEnd)));
  return (images as { bufferView?: number }[]).flatMap(({ bufferView }) => {
    if (bufferView === undefined) return [];
    const { byteOffset = 0, byteLength } = bufferViews[bufferView];
    return [file.subarray(jsonEnd + GLB_CHUNK_HEADER + byteOffset).subarray(0, byteLength)];
  });
}

/** Through WebGL, because a 2D canvas loses the colour of what is transparent. */
async function decode(gl: WebGL2RenderingContext, file: Bytes): Promise<Image> {
  const bitmap = await createImageBitmap(new Blob([file]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
  const { width, height } = bitmap;
  const data = new Uint8Array(width * height * 4);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  bitmap.close();
  if (gl.getError() !== gl.NO_ERROR) throw new Error(tr('It is too large for this device.'));
  return { width, height, data };
}

let decoder: WebGL2RenderingContext | null = null;

/** It is kept, since making one takes longer than a door may. */
function decodingContext(): WebGL2RenderingContext | null {
  if (decoder && !decoder.isContextLost()) return decoder;
  const gl = (decoder = element('canvas', { width: 1, height: 1 }).getContext('webgl2'));
  if (!gl) return null;
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return gl;
}

/** Every image of a message, loose or in a model. One that fails is left out, and `warn` names it. */
export async function decodeImages(
  [{ assets }, ...blobs]: [SceneAssets, ...Bytes[]],
  warn: (text: string) => void,
): Promise<Images> {
  const images: Images = new Map();
  const files = assets.flatMap((name, index) => imagesIn(name, blobs[index]).map((image) => [name, image] as const));
  const gl = files.length > 0 && decodingContext();
  if (!gl) return images;
  for (const [name, file] of files) {
    await decode(gl, file).then(
      (image) => images.set(fingerprint(file), image),
      (error: Error) => warn(tr('%1 cannot be used: %2', `assets/${name}`, error.message)),
    );
  }
  // Or it would hold on to the last one's pixels.
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  return images;
}
