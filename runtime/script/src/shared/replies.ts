/** The headers of the messages that the rules and the scene send to a window. */

import type { MapPlace, Status, TerrainView } from 'tsumiki/player';
import type { Int } from './messages';

export { Flag, Shading } from '../../generated/native';

/** One line of events: as in `maps/cave/gate`, and a JSON pointer from that one's events. */
export type EventPlace = [owner: string, path: string];

export interface Fault {
  file: string;
  /** 0 where it is not known. */
  line: Int;
  message: string;
  /** Those that it is about. The window names them after the message. */
  events?: EventPlace[];
}

export interface Failure extends Fault {
  type: 'fault';
}

/** Its message is empty where nothing is wrong. */
export interface Syntax extends Fault {
  type: 'syntax';
}

export interface Log {
  type: 'log';
  level: 'log' | 'warn' | 'error';
  file: string;
  line: Int;
  text: string;
  events?: EventPlace[];
}

export interface Report {
  type: 'report';
  text: string;
}

/** What the ticks after `from` did, up to `to`. A note's step is the count of ticks after it. */
export interface Trace {
  type: 'trace';
  from: Int;
  to: Int;
  /** Later than `to` while a kept moment is shown. */
  rulesAt: Int;
  isOver: boolean;
  /** By Player 1. */
  isWon: boolean;
  hashes: [step: Int, hash: string][];
  effects: [step: Int, name: string][];
  /** The owners of the events that began, and the variables that changed. */
  events: [step: Int, owners: string[]][];
  changes: [step: Int, variables: string[]][];
  path: [step: Int, x: Int, y: Int, z: Int][];
  /** Player 1's at `from`, and each new one. The column and the row are -1 while it is on no cell. */
  cells: [step: Int, map: string, column: Int, row: Int][];
  /** The steps that cost it a life. */
  deaths: Int[];
}

export type VariableValue = number | string;

export interface ListedThing {
  id: string;
  /** Its id on the map, or else its kind. */
  name: string;
  kind: string;
  health: Int;
  /** 0 for one that has none. */
  maxHealth: Int;
  variables: [name: string, value: VariableValue][];
}

/** `state` and `fields` are JSON. */
export interface Inspection {
  type: 'inspection';
  state: string;
  round: Int;
  count: Int;
  listed: ListedThing[];
  isPick: boolean;
  chosen: string;
  chosenName: string;
  map: string;
  /** The x and z of the first seat's entity, if it has one. */
  playerPlace: Int[];
  fields: string;
  variables: [name: string, value: VariableValue][];
  /** The events that began in the latest tick, and the actions that are waiting. */
  running: EventPlace[];
}

/** The host's answer to `RequireConfinement`, where it cannot give that. */
export interface Unconfined {
  type: 'unconfined';
}

/** The rules ask their host this, and a host that does not have the map asks its window. */
export interface NeedsMap {
  type: 'needsMap';
  serial: Int;
  index: Int;
}

/** The scene of a large game asks its host this when it is shown another map, and gets a `GiveAssets`. */
export interface NeedsAssets {
  type: 'needsAssets';
  map: string;
  /** The files that it has of the map before. */
  held: string[];
}

export interface StatusReply {
  type: 'status';
  /** That of the load which this is from. */
  serial: Int;
  status: Status;
}

/** A material's numbers, in the order in which the scene lists them. */
export const MATERIAL_FIELDS = [
  ...(['shading', 'blend', 'depthTest', 'depthWrite', 'depthShift', 'isBackdrop', 'isSheet', 'flat'] as const),
  ...(['vertexColours', 'fog', 'alphaTest', 'emissiveR', 'emissiveG', 'emissiveB'] as const),
  ...(['specularR', 'specularG', 'specularB', 'shininess', 'roughness', 'metalness', 'normalX', 'normalY'] as const),
  ...(['occlusion', 'pointSize', 'pointsShrink'] as const),
];

/** Each map is what `Textures.describe` lists, and then its slot. */
export type MaterialInfo = Record<(typeof MATERIAL_FIELDS)[number], number> & { maps: number[][] };

export interface ShadowInfo {
  /** World to the shadow camera's clip space. A point light has six such cameras, which the window makes. */
  matrix: number[];
  near: number;
  far: number;
  size: number;
  bias: number;
  normalBias: number;
  strength: number;
}

export interface LampInfo {
  kind: 'directional' | 'point' | 'spot';
  colour: number[];
  position: number[];
  /** Toward the light. */
  axis: number[];
  range: number;
  decay: number;
  /** Cosines of the angles at which a spot's light ends, and is full. */
  cone: number[];
  shadow?: ShadowInfo;
}

export interface Lighting {
  /** Ambient and hemisphere lights add up to a colour, plus a colour for each axis of the normal. */
  ambient: number[];
  lamps: LampInfo[];
}

/** Its blobs are the batches, their instances, and the poses of those that deform. */
export interface Frame extends Lighting {
  type: 'frame';
  eye: number[];
  /** Measured from the eye, so that single precision is enough far from the origin. */
  eyeToClip: number[];
  background: number;
  fog?: { colour: number; near?: number; far?: number; density?: number };
  hasTerrain: boolean;
  /** The shape of the part of the view to show, or 0 for all of it. */
  letterbox: number;
  /** Of play, by which terrain moves. */
  seconds: number;
  isPolished: boolean;
  /** Whether cells show their edges on plain colours, and on pictures. */
  gridLines: [boolean, boolean];
  terrainView: TerrainView;
  /** Ids of geometry, pixels and materials to forget. */
  dropped: number[];
}

export interface ShownMap extends MapPlace {
  name: string;
}

/** Its blob is those cells of the layer with that index, two bytes each. */
export interface Cells {
  type: 'cells';
  /** Its place among those that are shown, of which the present one is the first. */
  map: number;
  layer: number;
  column: number;
  row: number;
  width: number;
  depth: number;
}

/** What a picture is made of. */
export type Drawing =
  | Frame
  | { type: 'scene' }
  | { type: 'geometry'; id: number; primitive: 'triangles' | 'lines' | 'points' }
  | { type: 'image'; id: number; width: number; height: number }
  | ({ type: 'material'; id: number } & MaterialInfo)
  | { type: 'maps'; maps: ShownMap[] }
  | Cells;

/** All that does not draw. */
export type Answer =
  StatusReply | Failure | Syntax | Log | Report | Trace | Inspection | NeedsMap | NeedsAssets | Unconfined;

/** What a page gets. */
export type Reply = Drawing | StatusReply | Failure | Log | Report;
