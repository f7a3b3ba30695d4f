import type { Calls, PadState } from 'tsumiki/player';

const STANDARD_BUTTONS = 16;

function stateOf({ index, buttons, axes, mapping }: Gamepad): PadState {
  return {
    id: index,
    buttons: buttons
      .slice(0, STANDARD_BUTTONS)
      .reduce((bits, { pressed }, button) => bits | (Number(pressed) << button), 0),
    axes: [0, 1, 2, 3].map((axis) => axes[axis] ?? 0),
    isStandard: mapping === 'standard',
  };
}

/** Passes the gamepads to the model. A browser lists one only once a button of it has been pressed. */
export class Gamepads {
  private hadAny = false;

  constructor(private readonly model: Calls) {}

  /** Once a frame. Returns whether any button is down. */
  poll(): boolean {
    const pads = this.present().map(stateOf);
    if (this.hadAny || pads.length > 0) this.model.notePads(pads);
    this.hadAny = pads.length > 0;
    return pads.some(({ buttons }) => buttons !== 0);
  }

  private present(): Gamepad[] {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // A frame's host may forbid them, and a page that is not served securely may have none.
      return [];
    }
  }
}
