// What a game's scripts see of Tsumiki. Lengths in the rules are integers, 1,000 to a block.
// To have an editor complete a parameter, name its type above the function: /** @param {Game} g */

type Three = typeof import('three');
type Object3D = import('three').Object3D;

export type Role = 'player1' | 'player2';
export type Phase = 'warmup' | 'countdown' | 'play' | 'break' | 'over';
export type Looks = Record<string, string | null | Partial<Record<Role, string | null>>>;
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Data = any;

export interface Point {
  /** Toward the right. */
  x: number;
  /** Upward. */
  y: number;
  /** Toward the default camera. */
  z: number;
}

export interface Quaternion extends Point {
  /** The cosine of half the turn. */
  w: number;
}

export interface Ray {
  /** Where it starts. */
  origin: Point;
  /** Which way it goes. */
  direction: Point;
}

/** A text that players read, plain or by language, as in { en: 'Yes', fr: 'Oui' }. */
export type Text = string | Record<string, string>;

export interface Field {
  /** Along x. */
  width: number;
  /** Along z. */
  depth: number;
  /** Up from the ground. */
  height: number;
}

export interface Entity extends Point {
  /** From "e1" in each round. */
  readonly id: string;
  /** The name of its kind. */
  readonly kind: string;
  /** The id of the map's thing that it is, or null. */
  readonly thing: string | null;
  /** False once it is removed. */
  readonly alive: boolean;
  /** Whether a walker stands on something. */
  readonly grounded: boolean;
  /** The seat that plays it, or null. */
  role: Role | null;
  /** Its move along x in a tick. */
  vx: number;
  /** Its move along y in a tick. */
  vy: number;
  /** Its move along z in a tick. */
  vz: number;
  /** Half of its width. */
  radius: number;
  /** Degrees: 0 toward +z, 90 toward +x. */
  facing: number;
  /** The clip to play, or null for idle and walk. */
  clip: string | null;
  /** Your own JSON data. */
  data: Data;
}

export interface RigidBody {
  /** Adds impulse ÷ mass to its velocity, pushing at a place if one is given. */
  push(impulse: Partial<Point>, at?: Point): void;
  /** Degrees a tick about each axis. */
  spin: Partial<Point>;
  /** How it is turned. */
  rotation: Quaternion;
  /** Whether it has stopped. */
  readonly resting: boolean;
  /** Its side that is nearest the sky, "+x" to "-z". */
  readonly up: string;
  /** The entities that it touches, and "ground". */
  readonly contacts: (Entity | 'ground')[];
}

export interface Pointer {
  /** -1000 to 1000 across the shorter side of the view. */
  x: number;
  /** As x, and positive upward. */
  y: number;
  /** The change since the last tick. */
  dx: number;
  /** The change since the last tick. */
  dy: number;
  /** Notches since the last tick. */
  wheel: number;
  /** Whether it is held. */
  down: boolean;
  /** Whether it went down since the last tick. */
  pressed: boolean;
  /** Whether it came up since the last tick. */
  released: boolean;
  /** The ray under the pointer, or through the crosshair. */
  ray: Ray;
  /** Where the ray meets y = 0, or null. */
  ground: { x: number; z: number } | null;
}

export interface SeatInput {
  /** Whether it is held. */
  down(code: string): boolean;
  /** Whether it went down since the last tick. */
  pressed(code: string): boolean;
  /** Whether it came up since the last tick. */
  released(code: string): boolean;
  /** The mouse, or a finger. */
  readonly pointer: Pointer;
}

export interface Hit {
  /** Where the ray met it. */
  point: Point;
  /** How far along the ray that is. */
  distance: number;
  /** The side that was met. */
  face: string;
}

export interface MapHit extends Hit {
  /** The centre of the cell. */
  x: number;
  /** The centre of the cell. */
  z: number;
  /** The solid thing that was met, if it was one. */
  entity?: Entity;
}

export interface ShapeHit extends Hit {
  /** The place on that side, from its centre. */
  u: number;
  /** The place on that side, from its centre. */
  v: number;
  /** What was met. */
  target: Data;
}

export interface MapAccess {
  /** The height of a column, in blocks. */
  height(x: number, z: number): number;
  /** The highest solid top that is not above that point, or null over a hole. */
  floor(x: number, y: number, z: number): number | null;
  /** The name of the material that a column is painted with, or null. */
  material(x: number, z: number): string | null;
  /** The colour of its top. */
  color(x: number, z: number): string;
  /** Changes a column. False off the map, or into a walker. */
  setHeight(x: number, z: number, blocks: number): boolean;
  /** Where a ray meets the terrain or a solid thing, or null. */
  raycast(ray: Ray): MapHit | null;
}

export interface Progress {
  /** Your own JSON data. It lasts the match. */
  state: Data;
  /** Counts from 0 in each round, 30 times a second. */
  readonly tick: number;
  /** Counts from 1. */
  readonly round: number;
  /** The rounds that each seat has won. */
  readonly wins: Partial<Record<Role, number>>;
}

export interface Game extends Progress {
  /** JSON that is kept between matches, such as a best score. */
  saved: Data;
  /** The seat that has the pointer, where two people share it. */
  turn: Role | null;
  /** Set it to steer the camera, or to null to give it back. */
  camera: { position?: Point; target?: Point; fov?: number } | null;
  /** The seats of this game. */
  readonly roles: Role[];
  /** The values chosen on the start screen. */
  readonly options: Record<string, number>;
  /** Which of meta.opponents the CPU is, from 0. */
  readonly opponent: number;
  /** The size of the field. */
  readonly field: Field;
  /** The terrain. */
  readonly map: MapAccess;
  /** The variables of events: whole numbers and texts. One that was never set is 0. */
  readonly vars: Record<string, number | string>;
  /** The keys and pointer of a seat. */
  input(role?: Role): SeatInput;
  /** Makes an entity. Null at the max of its kind. */
  spawn(kind: string, fields?: Partial<Entity>): Entity | null;
  /** Removes an entity. Safe twice. */
  remove(entity: Entity): void;
  /** A new list of entities, oldest first. */
  entities(kind?: string): Entity[];
  /** The pairs that met in the last move, earliest first. */
  hits(kindA: string, kindB: string): [Entity, Entity][];
  /** The physics of a rigid body. */
  body(entity: Entity): RigidBody | null;
  /** Where a ray meets an entity, a plane, a box or a sphere. */
  pick(ray: Ray, target: object): ShapeHit | null;
  /** Replaces the terrain and every entity. */
  loadMap(name: string): void;
  /** Goes to a map as it was left, as a door does: to the thing with that id, or else to the start. */
  go(map: string, at?: string): void;
  /** The entity of the thing with that id on this map, or null. */
  thing(id: string): Entity | null;
  /** Shows a message, after any that are waiting. The face is an image in assets. */
  say(text: Text, speaker?: { name?: Text; face?: string }): void;
  /** Loops a sound in assets. Null stops it. */
  music(asset: string | null): void;
  /** An integer from 0 to count - 1. */
  random(count: number): number;
  /** Reaches visual.js once, and plays its sound. */
  effect(name: string, data?: Data): void;
  /** Shows text on the screen, until its text is null. { en, ja, fr } gives it in several languages. */
  label(id: string, text: unknown, anchor?: string): void;
  /** Ends the round. Null is a draw. */
  endRound(winner: Role | null): void;
  /** Ends the match. With one seat, null is a game over. */
  endMatch(winner: Role | null, result?: { score?: number; text?: Text }): void;
}

export interface Moment {
  /** Your own JSON data. It lasts the match. */
  state: Data;
  /** Every entity, oldest first. */
  entities: Entity[];
  /** The place and rotation of each rigid body, in blocks. */
  poses: { id: string; pose: Record<'x' | 'y' | 'z' | 'qx' | 'qy' | 'qz' | 'qw', number> }[];
}

export interface Snapshot extends Moment, Progress {
  /** warmup, countdown, play, break or over. */
  phase: Phase;
  /** The winner, once the match is over. */
  winner: Role | null;
  /** Ticks left of the countdown. */
  countLeft: number;
  /** Ticks left of the break between rounds. */
  breakLeft: number;
  /** The display name of each seat, or null. */
  names: Record<Role, string | null>;
  /** The variables of events. */
  vars: Record<string, number | string>;
  /** The name of the map, or null. */
  map: string | null;
  /** The item in each slot that has one. */
  equipped: Record<string, string>;
  /** The asset that is playing, or null. */
  music: string | null;
  /** What the message box shows, or null. */
  dialogue: { text: string; name: string | null; choices: string[] } | null;
  /** The effects since the last frame. */
  effects: { name: string; data: Data }[];
  /** Grows by 1 with each match. */
  match: number;
  /** The seat of whoever is looking. Null before a match. */
  myRole: Role | null;
  /** The chosen option of each slot. */
  looks: Looks;
  /** pc or mobile. */
  device: 'pc' | 'mobile';
  /** The tick before this one. */
  prev: Moment;
  /** How far to blend from prev, 0 to 1. */
  alpha: number;
}

export interface Room {
  /** The three.js library. */
  THREE: Three;
  /** A lit scene. What you add stays. */
  scene: import('three').Scene;
  /** The camera that is drawn through. */
  camera: import('three').Camera;
  /** Of the view, in pixels. */
  width: number;
  /** Of the view, in pixels. */
  height: number;
}

export interface Context extends Room {
  /** How far away the default camera must be to show the field. */
  cameraDistance: number;
  /** Rule units to blocks. */
  toWorld(units: number): number;
  /** Of { en, ja, fr } and the like, the one in the player's language. */
  text(all: Text): string;
  /** An image in assets, or null. */
  texture(name: string): import('three').Texture | null;
  /** A model in assets, or null. */
  model(name: string): { scene: Object3D; animations: import('three').AnimationClip[] } | null;
  /** A new animated sprite, or null. */
  sprite(name: string): (Object3D & { facing: number; clip: string | null; play(clip: string | null): void }) | null;
  /** A copy with a skeleton of its own. */
  clone(object: Object3D): Object3D;
}

export interface Preview extends Room {
  /** The seat that is choosing. */
  role: Role;
  /** The slot that is open. */
  slot: string;
  /** The chosen option of each slot. */
  looks: Looks;
  /** The taps since the last frame. A Raycaster takes ndc. */
  taps: { x: number; y: number; ndc: import('three').Vector2 }[];
}
