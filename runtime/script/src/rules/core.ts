import { ask } from '../shared/port';

type Six = [number, number, number, number, number, number];
/** The address of a list. See `listAt`. */
type List = number;

/** The core's C interface. `runtime/core/wasm/Exports.cpp` documents each function. */
interface Exports {
  memory: { buffer: ArrayBuffer };
  _initialize(): void;
  reserveBytes(size: number): number;
  limits(): List;

  createWorld(seed: number, ...cameraRoundsCountdownAndField: Six): void;
  flow(): List;
  phase(): number;
  roundTick(): number;
  matchStep(): number;
  waitTick(): number;
  endRound(winner: number): void;
  endMatch(winner: number): void;
  steerCamera(...positionYawPitchAndFov: Six): void;
  readInput(): void;
  steer(): void;
  moveBodies(): void;
  adoptFacings(): void;
  randomBelow(count: number): number;
  randomFraction(): number;
  hash(): bigint;

  addKind(body: number, ...sizesAndSpeeds: number[]): number;
  entityCells(): number;
  heightOf(slot: number): number;
  isWalker(slot: number): number;
  spawn(kind: number): number;
  removeEntity(slot: number): void;
  restartIds(): void;
  rest(slot: number): void;
  hits(kindA: number, kindB: number): List;

  loadMap(width: number, depth: number): void;
  patchMap(column: number, row: number, width: number, depth: number): void;
  editCell(column: number, row: number, height: number): void;
  liftBuried(): void;
  setHeight(x: number, z: number, blocks: number): number;
  field(): List;
  heightAt(x: number, z: number): number;
  takeChangedCells(): List;
  chunksOver(column: number, row: number, width: number, depth: number): List;
  meshChunk(column: number, row: number): List;
  raycastMap(...ray: Six): List;
  pickPlane(...rayCentreAndNormal: number[]): List;
  pickBox(...rayCentreAndSize: number[]): List;
  pickSphere(...rayCentreAndRadius: number[]): List;

  findKey(): number;
  recordInput(replaces: number): void;
  playInput(): void;
  pushKey(seat: number, key: number, down: number): void;
  pushPointer(seat: number, x: number, y: number): void;
  pushWheel(seat: number, notches: number): void;
  pushLook(seat: number, yaw: number, pitch: number): void;
  pushRay(seat: number, ...ray: Six): void;
  keyState(seat: number, key: number): number;
  pointerState(seat: number): List;

  seatLook(seat: number): List;
  seatCamera(seat: number, yaw: number, pitch: number, alpha: number, width: number, height: number): List;
  homeCamera(width: number, height: number): List;
}

export type MathFunction = (...values: number[]) => number;

function instantiate(): Exports & Record<string, MathFunction> {
  // The C++ library prints through these on its way to aborting. Nothing else is imported.
  const abort = (): never => {
    throw new RangeError('Out of memory');
  };
  const imports = { wasi_snapshot_preview1: { fd_close: abort, fd_seek: abort, fd_write: abort } };
  const [, bytes] = ask({ type: 'core' });
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as ReturnType<typeof instantiate>;
}

export const core = instantiate();
core._initialize();

/** The core's memory never grows, so these views stay valid. */
export const words = new Int32Array(core.memory.buffer);
export const bytes = new Uint8Array(core.memory.buffer);

/** The values of a list that the core returned. They last until the next call. */
export function listAt(address: List): Int32Array {
  const start = address / 4 + 1;
  return words.subarray(start, start + words[start - 1]);
}

/** Hands `data` to the next call that reads bytes. */
export function pass(data: Uint8Array): void {
  bytes.set(data, core.reserveBytes(data.length));
}

export const [MAX_ENTITIES, MAX_COORDINATE, MAX_SPEED, MAX_HITS] = listAt(core.limits());
