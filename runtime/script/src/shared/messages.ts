/** The headers of the messages that a window sends, and of those between the rules and the scene. See `bridge.mjs`. */

import type { Field, Looks, Phase, Point, Ray, Role } from '../api';
import type { ClipRoles, Settings, SpriteFile } from './project';

export { Address } from '../../generated/native';
export type { Field, Looks, Phase, Point, Ray, Role };
export type Pair = [number, number];
export type Triple = [number, number, number];
export type Int = number;

export const ROLES: readonly Role[] = ['player1', 'player2'];

export interface Look {
  yaw: Int;
  pitch: Int;
}

export interface MapEdit {
  name: string;
  /** Its index. The heights by default. */
  layer?: number;
  cells: [column: number, row: number, was: number, now: number][];
}

export interface InputLine {
  tick: number;
  role?: Role;
  down?: string[];
  up?: string[];
  cancel?: string[];
  pointer?: { x?: number; y?: number; wheel?: number; down?: boolean };
  ray?: Ray;
  look?: Partial<Look>;
  stick?: { x?: number; y?: number };
  /** What a screen did to the match. */
  command?: { choose?: number; close?: true; skip?: true; count?: number } & Partial<
    Record<'enter' | 'use' | 'equip' | 'unequip' | 'buy' | 'sell', string>
  >;
  /** Values that the author gave variables, for a try. */
  set?: Record<string, number | string>;
  /** An edit that was made in the studio while the match ran. */
  map?: MapEdit;
}

export interface ReplayHeader {
  seed?: number;
  seats?: number | Partial<Record<Role, 'person' | 'cpu'>>;
  options?: Record<string, number>;
  saved?: unknown;
  names?: Partial<Record<Role, string | null>>;
  /** The CPU's place in `meta.opponents`. */
  opponent?: number;
  /** The facts of the saved game that the match goes on from. */
  progress?: string[][];
  /** What variables begin with. */
  vars?: Record<string, number | string>;
}

/** In blocks. A `fov` of 0 is orthographic and shows the whole field. */
export interface CameraPose {
  position: Triple;
  target: Triple;
  fov: number;
  /** Above 0 for a view with no perspective that shows only a part: how much, from top to bottom. */
  span?: number;
}

/** What the window wants a frame to show. */
export interface View {
  width: Int;
  height: Int;
  dt: number;
  alpha: number;
  /** Where the mouse has turned the camera since the last tick, and the `turns` that it was counted from. */
  look?: Look & { turns: Int };
  device: 'pc' | 'mobile';
  languages: string[];
  /** What has been chosen, with gaps. */
  looks: Looks;
  /** Shows this seat instead of the person's own. */
  role?: Role;
  /** While the looks screen is open. Taps are pixels, and the screen hides `covered` of them at the bottom. */
  preview?: { slot: string; role: Role; taps: [number, number][]; covered: Int };
  /** The editor's camera, which overrides the game's. */
  camera?: CameraPose;
  /** What the studio lays over a running game. Its camera is drawn through, and the game's stays as it is. */
  gizmos?: { camera?: CameraPose; chosen?: string; showsShapes: boolean; showsSolids: boolean };
  /** For the bubble over what can be talked to: a key's English name, or `Gamepad`. E by default. */
  talkKey?: string;
  /** The status is to have the match as a saved game. */
  asksForSave?: boolean;
}

/** Every entity at one moment, in a blob of rows. See `picture.ts`. */
export interface PictureHeader {
  state: string;
  /** JSON of `[row, clip, data]`, for the entities that have either. */
  extras: string;
  /** JSON of a `PoseRow` for each rigid body. */
  poses: string;
  /** JSON of an `EventState`. */
  events: string;
  /** The x and z of the middle of its map, in places that stay the same however many edges are crossed. */
  origin: Pair;
}

export interface Effect {
  name: string;
  data: unknown;
}

/** What is worth a small effect: one of the core's happenings to an entity of `kind`, or else the effect itself. */
export interface Happened {
  what: string;
  kind?: string;
  at: Triple;
  /** Whose health has changed, and by how much. */
  health?: { id: number; by: number };
}

export interface Flow {
  tick: Int;
  round: Int;
  wins: Partial<Record<Role, Int>>;
  phase: Phase;
  winner: Role | null;
  countLeft: Int;
  breakLeft: Int;
  names: Record<Role, string | null>;
}

/** Its first blob is the core's blueprint. The maps come from the host, when the match gets to them. */
export interface LoadRules {
  type: 'load';
  settings: Settings;
  script: string | null;
  header: ReplayHeader;
  /** The files that colliders name, a blob each after the first. */
  models: string[];
  /** A warm-up is played a little by the CPU, and then stands still. An editor's entities never move. */
  purpose: 'match' | 'warmup' | 'editor';
  match: Int;
  /** Tells this load from earlier ones, warm-ups included. */
  serial: Int;
}

export interface Tracing {
  follow?: { id: string; round: Int };
  /** Whether the trace is to say where Player 1 goes, and dies. */
  tracksPlayer?: boolean;
}

export interface Inspect {
  type: 'inspect';
  chosen: string;
  ray?: Ray;
}

/** Its blob, if it has one, is people's input as the core's `packInput` makes it. */
export interface Advance {
  type: 'advance';
  ticks: Int;
  /** As in a replay's file: map edits, and what is typed into the page's console. */
  lines?: InputLine[];
  /** Skips countdowns and breaks, and lets the visual see every tick. */
  fastForward: boolean;
  /** Goes silently: the visual sees only where it ends, and no effect. */
  seeks?: boolean;
  /** With this, its input replaces what is waiting, and the window is sent a trace. */
  tracing?: Tracing;
  /** With this, the rules keep their past for `approach`: at least from this step on. */
  keepsFrom?: Int;
  view?: View;
}

/** For the rules that run behind the present. Its input is as in `Advance`. */
export interface RunBehind {
  type: 'runBehind';
  until: Int;
  lines: InputLine[];
}

/** Goes as near to a step as the kept past allows, without running a tick. A trace says where that is. */
export interface Approach {
  type: 'approach';
  step: Int;
}

/** The input from this step on is no longer what it was. */
export interface Forget {
  type: 'forget';
  after: Int;
}

export interface Start {
  type: 'start';
}

export interface AskReport {
  type: 'report';
}

export interface NewScene {
  type: 'newScene';
}

export interface CheckSyntax {
  type: 'checkSyntax';
  source: string;
}

/** This and the next two are an editor's changes. Each has a blob for the core. */
export interface PatchMap {
  type: 'patch';
  layer: Int;
  column: Int;
  row: Int;
  width: Int;
  depth: Int;
}

export interface PlaceThings {
  type: 'things';
}

export interface ReplaceThing {
  type: 'thing';
  index: Int;
}

export type ToRules =
  | LoadRules
  | Start
  | Advance
  | RunBehind
  | Approach
  | Forget
  | AskReport
  | Inspect
  | NewScene
  | CheckSyntax
  | PatchMap
  | PlaceThings
  | ReplaceThing;

/** Makes a context anew, at an `Address`. */
export interface Open {
  type: 'open';
  context: Int;
  texts: Record<string, string>;
  hasFonts: boolean;
}

/** Its blob is that map of that load of the rules. */
export interface GiveMap {
  type: 'map';
  serial: Int;
  index: Int;
  /** Without this, the host forgets the maps that it was given before. */
  keepsOthers: boolean;
}

/** The rules that have been running behind take the place of the present ones. */
export interface Promote {
  type: 'promote';
}

/** A script that is not trusted follows. A host that is not confined answers `Unconfined`, and does nothing more. */
export interface RequireConfinement {
  type: 'requireConfinement';
}

/** Images and models, and what goes with them. */
export interface SceneAssets {
  /** One blob each. */
  assets: string[];
  sprites: Record<string, SpriteFile>;
  /** As guessed, by model. */
  roles: Record<string, ClipRoles>;
}

/** All that one map needs beyond the scene's load. The blob of a file that the scene holds already may be empty. */
export interface GiveAssets extends SceneAssets {
  type: 'assets';
}

export type ToHost = Open | GiveMap | GiveAssets | Promote | RequireConfinement;

export interface LoadScene extends SceneAssets {
  type: 'load';
  settings: Settings;
  script: string | null;
  editing: boolean;
  /** Its assets are only those that every map needs, and the scene asks for the rest with `NeedsAssets`. */
  loadsByMap: boolean;
  /** For outlines: the two corners of each box of a solid kind, from the middle of its base. */
  forms: Record<string, Int[]>;
}

/** The level of the highest top in each cell of a square, row after row from its corner at `x` and `z`, in blocks. */
export interface Tops {
  x: number;
  z: number;
  side: number;
  levels: number[];
}

/** A map that is seen beyond the edges of the present one. */
export interface NearbyMap {
  name: string;
  /** Its x and z, in rule units of the present map. */
  middle: Pair;
  /** In blocks. */
  width: number;
  depth: number;
}

/** A thing of the one at that place in `Show.nearby`. */
export interface RestingThing {
  map: number;
  look?: string;
  clip?: string;
}

export interface Show {
  type: 'show';
  /** The name of the present map. Empty with none. */
  map: string;
  view: View;
  /** False for a tick that is only fast-forwarded through. */
  draws: boolean;
  match: number;
  myRole: Role | null;
  flow: Flow;
  effects: Effect[];
  feedback: Happened[];
  /** The id of each walker that is off the ground, and then the height of what is under it. */
  floors: number[];
  kinds: string[];
  /** The previous tick and the present one, a blob each. Left out while they have not changed. */
  pictures?: [PictureHeader, PictureHeader];
  /** Those of the same two. Left out while they have not changed. */
  thingIds?: [string[], string[]];
  field: Field;
  hasMap: boolean;
  /** Its width and depth, in blocks. The field may have others. */
  mapSize: [number, number];
  nearby: NearbyMap[];
  /** Their rows are a third blob. Left out while they have not changed. */
  resting?: RestingThing[];
  /** JSON of the map's own `sky` and `light`. */
  weather: string;
  /** The default camera for this view, and where the game's camera mode puts it instead. */
  home: CameraPose;
  camera?: CameraPose;
  /** The entity whose eyes the camera is in. */
  hiddenId: number;
  /** The one that the player could talk to, or 0. */
  hintedId: number;
  /** The entity of the seat whose view this is, or 0. */
  playerId: number;
  /** Whoever is speaking, and what an event has pointed the camera at. */
  featuredIds: number[];
  /** Around the player. Left out while the last one will do. */
  tops?: Tops;
}

/** An edit has changed what the present map needs, so the scene is to ask again. */
export interface RenewAssets {
  type: 'renewAssets';
}

export type ToScene = LoadScene | Show | RenewAssets;
