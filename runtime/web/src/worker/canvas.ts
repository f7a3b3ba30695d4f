interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** Makes the browser's canvas give and take pixels as the scene's own does. Returns the globals that it needs. */
export function adaptCanvas(): string[] {
  const [Canvas, Context] = [OffscreenCanvas, OffscreenCanvasRenderingContext2D];
  const { getContext } = Canvas.prototype;
  const contextOf = (canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D =>
    Reflect.apply(getContext, canvas, ['2d', { willReadFrequently: true }]) as OffscreenCanvasRenderingContext2D;

  Object.defineProperties(Canvas.prototype, {
    getContext: {
      value(this: OffscreenCanvas, type: string) {
        return type === '2d' ? contextOf(this) : null;
      },
    },
    data: {
      get(this: OffscreenCanvas) {
        const { width, height } = this;
        return width && height ? contextOf(this).getImageData(0, 0, width, height).data : new Uint8ClampedArray();
      },
    },
  });

  const files = new WeakMap<Pixels, OffscreenCanvas>();
  const drawable = (image: OffscreenCanvas | Pixels): unknown => {
    if (image instanceof Canvas || !image?.data) return image;
    if (files.has(image)) return files.get(image);
    const canvas = new Canvas(image.width, image.height);
    contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(image.data), image.width), 0, 0);
    // An asset's pixels never change, but a data texture's, which are its own property, may.
    if (!Object.hasOwn(image, 'data')) files.set(image, canvas);
    return canvas;
  };
  for (const name of ['drawImage', 'createPattern'] as const) {
    const native = Context.prototype[name];
    Reflect.set(Context.prototype, name, function (this: unknown, image: Pixels, ...rest: unknown[]) {
      return Reflect.apply(native, this, [drawable(image), ...rest]);
    });
  }
  return ['OffscreenCanvas', 'ImageData', 'Path2D'];
}
