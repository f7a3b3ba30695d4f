import type { Edges, NineSlice, Style } from 'tsumiki/player';
import { addressOf } from './pictures';

const NOTCH = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ');

const length = (pixels: number): string => (pixels > 0 ? `${pixels}px` : '');
const edges = ({ top, right, bottom, left }: Edges): string => `${top}px ${right}px ${bottom}px ${left}px`;
export const colour = (argb: number): string =>
  `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;

function outlineOf(argb: number): string {
  return argb ? ['1px 0', '-1px 0', '0 1px', '0 -1px'].map((offset) => `${offset} ${colour(argb)}`).join() : 'none';
}

/** Empty where there is no such picture, or none yet. */
const url = (picture: string): string => addressOf(picture) && `url(${addressOf(picture)})`;

function borderImageOf({ picture, cut, width, outset, repeats }: NineSlice): string {
  return url(picture)
    ? `${url(picture)} ${cut} fill / ${width}px / ${outset}px ${repeats ? 'round' : 'stretch'}`
    : 'none';
}

/** Its fill, and the skin's pictures over that. */
function backgroundOf({ fill, lowFill, skin }: Style): string {
  const layers = [
    url(skin.pattern) && `${url(skin.pattern)} 0 0 / ${skin.patternSize}px`,
    url(skin.background) && `${url(skin.background)} 0 0 / 100% 100%`,
    lowFill ? `linear-gradient(${colour(fill)}, ${colour(lowFill)})` : colour(fill),
  ];
  return layers.filter(Boolean).join();
}

function litBackgroundOf({ litFill, lowFill }: Style): string {
  return (lowFill ? 'linear-gradient(#0000, #00000027), ' : '') + colour(litFill);
}

/** An element's CSS for a style. page.css uses the variables. */
export function applyStyle(node: HTMLElement, style: Style): void {
  const { skin } = style;
  const hasCursor = Boolean(url(skin.cursor.picture));
  const properties = {
    width: length(style.width),
    height: length(style.height),
    'min-width': length(style.minWidth),
    'min-height': length(style.minHeight),
    'max-height': length(style.maxHeight),
    margin: style.avoidsNotch ? NOTCH : edges(style.margin),
    padding: edges(style.padding),
    gap: length(style.gap),
    'box-shadow': style.borderWidth ? `inset 0 0 0 ${style.borderWidth}px ${colour(style.border)}` : '',
    'border-radius': length(style.radius),
    'text-shadow': outlineOf(style.outline),
    'font-size': length(style.fontSize),
    'font-weight': style.isBold ? 'bold' : 'normal',
    'text-align': style.centresText ? 'center' : '',
    'user-select': style.isSelectable ? 'text' : '',
    '--fill': backgroundOf(style),
    '--lit-fill': style.litFill ? litBackgroundOf(style) : backgroundOf(style),
    '--frame': borderImageOf(skin.frame),
    '--cursor': borderImageOf(hasCursor ? skin.cursor : skin.frame),
    '--mark': url(skin.mark) ? `${url(skin.mark)} left / ${skin.markSize}px no-repeat` : 'none',
    '--colour': colour(style.colour),
    '--lit-colour': colour(style.litColour || style.colour),
    '--focus-ring': colour(hasCursor ? 0 : style.focusRing),
    '--max-lines': String(style.maxLines || 'none'),
    '--fit': style.crops ? 'cover' : 'contain',
    '--track': colour(style.track),
    '--knob-size': length(style.knobSize),
  };
  for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
  node.toggleAttribute('data-marked', Boolean(url(skin.mark)));
  node.toggleAttribute('data-lit-cursor', skin.hasCursorWhenLit);
}
