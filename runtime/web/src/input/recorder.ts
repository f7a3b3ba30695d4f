import { type InputLine, type Look, ROLES, type Ray, type ReplayHeader } from '../../../script/src/shared/messages';

type Line = Omit<InputLine, 'tick'>;

const ON_THE_RIGHT = /^(Arrow|Numpad|Enter$|ShiftRight|ControlRight)/;
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Turns what people do into a match's input lines, by the same rules as `Recorder.cpp`. */
export class Recorder {
  wheel = 0;
  /** Where the camera has been turned since the last lines. */
  look?: Look;
  private seat = 0;
  private readonly isShared: boolean = false;
  private readonly held = [new Set<string>(), new Set<string>()];
  private keyLines: Line[] = [];
  private sentPointer?: { x: number; y: number } = { x: 0, y: 0 };
  private sentRay?: Ray;

  constructor({ seats }: ReplayHeader = {}) {
    if (typeof seats !== 'object') return;
    this.seat = seats.player1 === 'cpu' ? 1 : 0;
    this.isShared = this.seat === 0 && seats.player2 === 'person';
  }

  setKey(code: string, isDown: boolean): void {
    const seat = !this.isShared || code.startsWith('Mouse') ? this.seat : Number(ON_THE_RIGHT.test(code));
    this.setOwnKey(code, isDown, seat);
    if (this.isShared && code === 'Enter') this.setOwnKey('Space', isDown, seat);
  }

  /** For the seat that has the pointer, whichever side of a keyboard the key is on. */
  setOwnKey(code: string, isDown: boolean, seat = this.seat): void {
    if (this.held[seat].has(code) === isDown) return;
    this.held[seat][isDown ? 'add' : 'delete'](code);
    this.keyLines.push({ role: ROLES[seat], [isDown ? 'down' : 'up']: [code] });
  }

  releaseAll(): void {
    this.held.forEach((codes, seat) => codes.forEach((code) => this.setOwnKey(code, false, seat)));
  }

  setTurn(seat: number): void {
    if (!this.isShared || seat === this.seat) return;
    for (const code of this.held[this.seat]) if (code.startsWith('Mouse')) this.setOwnKey(code, false);
    this.seat = seat;
    this.sentPointer = undefined;
  }

  take(tick: number, pointer: { x: number; y: number }, ray?: Ray): InputLine[] {
    const lines = this.keyLines.splice(0);
    const line: Line = {};
    if (!isSame(pointer, this.sentPointer)) line.pointer = pointer;
    if (this.wheel !== 0) line.pointer = { ...line.pointer, wheel: this.wheel };
    if (this.look) line.look = this.look;
    // The core forgets a ray when the pointer moves or the seat turns, so it goes along with both.
    if (ray && (line.pointer || line.look || !isSame(ray, this.sentRay))) line.ray = ray;
    else if (!ray && this.sentRay) line.look ??= {};
    if (Object.keys(line).length > 0) lines.push({ role: ROLES[this.seat], ...line });
    // Two people at one screen walk by the same camera.
    if (this.isShared && this.look) lines.push({ role: ROLES[1 - this.seat], look: this.look });
    Object.assign(this, { wheel: 0, look: undefined, sentPointer: pointer, sentRay: ray });
    return lines.map((each) => ({ tick, ...each }));
  }
}
