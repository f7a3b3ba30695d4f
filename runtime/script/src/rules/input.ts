import type { SeatInput } from '../api';
import type { InputLine } from '../shared/messages';
import { warnOnce } from '../shared/port';
import { tr } from '../shared/texts';
import { core, listAt, pass, passText, stackTexts } from './core';
import { integer, quoted, seatOf, triple } from './values';

const [DOWN, PRESSED, RELEASED] = [1, 2, 4];
const NO_KEY = -1;
const keys = new Map<string, number>();

function keyOf(code: string): number {
  let key = keys.get(code);
  if (key === undefined) {
    pass(Uint8Array.from(String(code), (letter) => letter.charCodeAt(0)));
    key = core.findKey();
    keys.set(code, key);
    if (key === NO_KEY)
      warnOnce(tr('No key is called %1. Use a code such as "KeyW", "Space" or "Mouse0".', quoted(code)));
  }
  return key;
}

export function seatInput(seat: number): SeatInput {
  const is = (code: string, state: number): boolean => {
    const key = keyOf(code);
    return key !== NO_KEY && (core.keyState(seat, key) & state) !== 0;
  };
  return {
    down: (code) => is(code, DOWN),
    pressed: (code) => is(code, PRESSED),
    released: (code) => is(code, RELEASED),
    get pointer() {
      const button = { down: is('Mouse0', DOWN), pressed: is('Mouse0', PRESSED), released: is('Mouse0', RELEASED) };
      const [x, y, dx, dy, wheel, ...rest] = listAt(core.pointerState(seat));
      const ray = { origin: { x: rest[0], y: rest[1], z: rest[2] }, direction: { x: rest[3], y: rest[4], z: rest[5] } };
      return { x, y, dx, dy, wheel, ...button, ray, ground: rest.length > 6 ? { x: rest[6], z: rest[7] } : null };
    },
  };
}

function pushCommand(seat: number, command: NonNullable<InputLine['command']>): void {
  const count = (): number => integer(command.count ?? 1, 'command.count');
  const withText = {
    enter: () => core.pushEnter(seat),
    use: () => core.pushUse(seat),
    equip: () => core.pushEquip(seat),
    unequip: () => core.pushUnequip(seat),
    buy: () => core.pushBuy(seat, count()),
    sell: () => core.pushSell(seat, count()),
  };
  const key = (Object.keys(withText) as (keyof typeof withText)[]).find((each) => command[each] !== undefined);
  if (command.choose !== undefined) {
    core.pushChoose(seat, integer(command.choose, 'command.choose'));
  } else if (key) {
    passText(String(command[key]));
    withText[key]();
  } else if (command.close) {
    core.pushClose(seat);
  } else if (command.skip) {
    core.pushSkip(seat);
  }
}

/** Input that names its keys, as a game's `cpu` and the page's console do. It goes to the next tick. */
export function enqueue(line: Omit<InputLine, 'tick'>): void {
  const { role = 'player1', down = [], up = [], cancel = [], pointer, look, ray, stick, command, set = {} } = line;
  const seat = seatOf(role);
  const push = (code: string, isDown: boolean): void => {
    if (keyOf(code) !== NO_KEY) core.pushKey(seat, keyOf(code), Number(isDown));
  };
  for (const code of down) push(code, true);
  for (const code of up) push(code, false);
  for (const code of cancel) if (keyOf(code) !== NO_KEY) core.pushCancel(seat, keyOf(code));
  if (pointer?.down !== undefined) push('Mouse0', pointer.down);
  if (pointer?.wheel) core.pushWheel(seat, pointer.wheel);
  if (pointer?.x !== undefined || pointer?.y !== undefined) core.pushPointer(seat, pointer.x ?? 0, pointer.y ?? 0);
  if (look) {
    const [yaw, pitch] = listAt(core.seatLook(seat));
    core.pushLook(seat, look.yaw ?? yaw, look.pitch ?? pitch);
  }
  if (ray) core.pushRay(seat, ...triple(ray.origin, 'origin'), ...triple(ray.direction, 'direction'));
  if (stick) core.pushStick(seat, integer(stick.x ?? 0, 'stick.x'), integer(stick.y ?? 0, 'stick.y'));
  if (command) pushCommand(seat, command);
  for (const [name, value] of Object.entries(set)) {
    if (typeof value === 'string') {
      stackTexts([name, value]);
      core.pushTextAssignment();
    } else {
      passText(name);
      core.pushAssignment(integer(value, name));
    }
  }
}

/** What a game's `cpu(g, role)` returns. */
export interface CpuInput {
  keys?: string[];
  pointer?: { x?: number; y?: number; down?: boolean };
}

/** Turns the keys that a CPU holds each tick into presses and releases. */
export class CpuHands {
  private held: string[] = [];

  lineFor(wish: CpuInput | null | undefined): Omit<InputLine, 'tick'> {
    const down = [...(wish?.keys ?? []), ...(wish?.pointer?.down ? ['Mouse0'] : [])];
    const up = this.held.filter((code) => !down.includes(code));
    this.held = down;
    if (!wish?.pointer) return { down, up };
    const { x = 0, y = 0 } = wish.pointer;
    return { down, up, pointer: { x: integer(x, 'pointer.x'), y: integer(y, 'pointer.y') } };
  }
}
