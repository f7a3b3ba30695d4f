/** The parts of `project.json` and of a sprite's file that the script layer reads. */

import type { Field } from '../api';

export interface Appearance {
  shape?: 'box' | 'cube' | 'sphere' | 'capsule' | 'cylinder' | 'cone' | 'plane';
  model?: string;
  sprite?: string;
  texture?: string;
  look?: string;
  color?: string;
  size?: number | [number, number, number];
  opacity?: number;
  layer?: number;
  clips?: ClipRoles;
  turn?: number;
  hide?: string[];
  glow?: string;
  glowReach?: number;
  spin?: number;
  bob?: number;
  vanish?: string;
}

/** The name of a model's clip for each thing that a character does. */
export type ClipRoles = Partial<Record<string, string>>;

export interface Kind {
  body?: 'ghost' | 'walker' | 'bouncer' | 'rigid';
  collider?: string;
  mass?: number;
  friction?: number;
  bounce?: number;
  radius?: number;
  height?: number;
  speed?: number;
  jump?: number;
  gravity?: number;
  max?: number;
  moves?: 'patrol' | 'chase' | 'wander' | 'route';
  solid?: boolean | 'shape';
  pushable?: boolean;
  box?: [number, number, number];
  range?: number;
  attack?: { with?: 'swing' | 'shot'; reach?: number };
  health?: number | string;
  events?: unknown[];
  appearance?: Appearance | null;
}

/** Codes, such as `fr`: the player's language, and then the author's own. */
export type Languages = string[];
/** A text that players read, plain or by language. */
export type Wording = string | Record<string, string>;

export interface Sky {
  top?: string;
  horizon?: string;
  fog?: number;
  surroundings?: 'none' | 'sea' | 'hills' | 'edge';
  surroundingsColor?: string;
  weather?: 'none' | 'rain' | 'snow' | null;
}

export interface Meta {
  seats?: number;
  camera?: 'fixed' | 'follow' | 'first-person' | 'top' | 'diorama' | 'side';
  countdown?: number;
  rounds?: number;
  interpolate?: boolean;
  polish?: boolean;
  gridLines?: boolean;
  pauseKeys?: string[];
  devices?: 'pc' | 'mobile' | 'both';
  lives?: number;
  help?: Wording;
  hitNumbers?: boolean;
  framing?: { clearsView?: boolean };
  sky?: Sky;
  light?: {
    color?: string;
    shade?: string;
    brightness?: number;
    direction?: number;
    height?: number;
    shadows?: boolean;
  };
  field?: Partial<Field>;
  sounds?: Record<string, string>;
  soundSlots?: Record<string, string>;
  opponents?: Wording[];
  box?: { color?: string; text?: string; frame?: string };
  hud?: { minimap?: boolean; map?: boolean };
  counters?: Record<string, { label?: Wording; icon?: string; hidesAtZero?: boolean; showsClock?: boolean }>;
  options?: Record<string, { step?: number; min?: number; max?: number; default?: number }>;
  looks?: Record<
    string,
    {
      owner?: string;
      default?: string;
      options?: { id: string; appearance?: Appearance | null }[];
    }
  >;
}

/** `project.json`, already checked by the window. */
export interface Settings {
  meta?: Meta;
  kinds?: Record<string, Kind>;
  materials?: { name?: string; color?: string }[];
}

export interface SpriteFrame {
  x: number;
  y: number;
  w: number;
  h: number;
  rotated?: boolean;
  left?: number;
  top?: number;
  sourceW?: number;
  sourceH?: number;
}

export interface SpriteClip {
  mode?: 'loop' | 'ping-pong' | 'once';
  directions: Partial<Record<string, { frames?: number[]; durations?: number[]; mirror?: string }>>;
}

/** `sprites/NAME.json`, already checked by the window. */
export interface SpriteFile {
  image: string;
  colorKey?: string | null;
  pivot?: { x: number; y: number };
  frames: SpriteFrame[];
  clips?: Record<string, SpriteClip>;
}
