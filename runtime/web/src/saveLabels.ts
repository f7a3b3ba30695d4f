/** What a saved game's label takes from the browser. */

import type { CalendarTime } from 'tsumiki/player';
import { element } from './screens/dom';

const JPEG_QUALITY = 0.7;

export function calendarTime(): CalendarTime {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return { milliseconds: now.getTime(), text: local.toISOString().slice(0, 16).replace('T', ' ') };
}

/** The middle of `source`, as a JPEG's `data:` address. Empty where the browser will not give one. */
export function thumbnailOf(source: HTMLCanvasElement, width: number, height: number): string {
  const context = element('canvas', { width, height }).getContext('2d');
  if (!context || source.width * source.height === 0) return '';
  const scale = Math.max(width / source.width, height / source.height);
  const [across, down] = [source.width * scale, source.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, (width - across) / 2, (height - down) / 2, across, down);
  return context.canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}
