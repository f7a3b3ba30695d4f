import { tr } from '../../../script/src/shared/texts';
import type { Font } from '../catalog';

/** One that the browser refuses is left out, and `warn` says so. */
export async function loadFonts(fonts: Font[], warn: (text: string) => void): Promise<void> {
  for (const { family, weight, file } of fonts) {
    await new FontFace(family, file, { weight }).load().then(
      (face) => document.fonts.add(face),
      (error: Error) => warn(tr('%1 cannot be used: %2', 'meta.font', error.message)),
    );
  }
}
