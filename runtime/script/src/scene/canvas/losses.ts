import { warnOnce } from '../../shared/port';
import { tr } from '../../shared/texts';

/** A page has the browser's own canvas, which can do more than this one. */
export function warnOnlyInPages(name: string): void {
  warnOnce(tr('On a canvas, %1 is left out here, though a web page may draw it.', name));
}

/** A context's settings that are not read, each with the values at which nothing is lost. */
const UNREAD = {
  filter: ['none'],
  wordSpacing: ['0px'],
  direction: ['inherit', 'ltr'],
  fontKerning: ['auto', 'normal'],
  fontStretch: ['normal'],
  fontVariantCaps: ['normal'],
};
const UNKNOWN_BLENDS = ['hue', 'saturation', 'color', 'luminosity'];

export function auditContext(context: object): void {
  for (const [name, harmless] of Object.entries(UNREAD)) {
    if (name in context && !harmless.includes(Reflect.get(context, name))) warnOnlyInPages(name);
  }
  const blend = Reflect.get(context, 'globalCompositeOperation');
  if (UNKNOWN_BLENDS.includes(blend)) warnOnlyInPages(`globalCompositeOperation "${blend}"`);
}
