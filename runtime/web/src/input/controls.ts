import type { Calls, Contact } from 'tsumiki/player';

/** By a wheel event's `deltaMode`: the pixels, lines or pages of one notch. */
const NOTCH_SIZES = [100, 3, 1];
const INPUT_METHODS_KEY = 229;

/** Passes the keyboard, the mouse and fingers on the picture to the model, and holds the mouse for looking around. */
export class Controls {
  private wantsMouse = false;
  private hasMovedWhileHeld = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly model: Calls,
  ) {
    const resize = (): void => model.resize(canvas.clientWidth, canvas.clientHeight);
    resize();
    addEventListener('resize', resize);
    addEventListener('keydown', (event) => this.onKey(event, true));
    addEventListener('keyup', (event) => this.onKey(event, false));
    canvas.addEventListener('mousedown', (event) => this.onButton(event, true));
    addEventListener('mouseup', (event) => this.onButton(event, false));
    canvas.addEventListener('pointerdown', (event) => this.onPointer(event, 'Down'));
    addEventListener('pointermove', (event) => this.onPointer(event, 'Move'));
    addEventListener('pointerup', (event) => this.onPointer(event, 'Up'));
    addEventListener('pointercancel', (event) => this.onPointer(event, 'Cancel'));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    addEventListener('blur', () => model.pauseWithMenu());
    document.addEventListener('visibilitychange', () => document.hidden && model.pauseWithMenu());
    // The browser keeps Escape to itself, and only says that the mouse is free.
    document.addEventListener('pointerlockchange', () => this.onLockChange());
    document.addEventListener('pointerlockerror', () => model.noteHold('Refused'));
  }

  /** A browser grants it only just after a click or a key, and a frame may never. Each click asks again. */
  holdMouse(holds: boolean): void {
    this.wantsMouse = holds;
    if (!holds && this.hasMouse) document.exitPointerLock();
    if (holds && matchMedia('(pointer: fine)').matches)
      (async () => this.canvas.requestPointerLock())().catch(() => this.model.noteHold('Refused'));
  }

  private get hasMouse(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private onLockChange(): void {
    this.model.noteHold(this.hasMouse ? 'Granted' : 'Lost');
    if (!this.hasMouse) this.hasMovedWhileHeld = false;
    if (!this.wantsMouse) this.holdMouse(false);
  }

  private onKey(event: KeyboardEvent, isDown: boolean): void {
    const { code, repeat } = event;
    // Safari ends a composition before it sends the Enter that confirmed it.
    const isComposing = event.isComposing || event.keyCode === INPUT_METHODS_KEY;
    if (isComposing) return;
    const taker = this.model.key(code, isDown, repeat);
    const isShortcut = event.ctrlKey || event.metaKey || /^F\d/.test(code);
    if (taker === 'Menu' || (taker === 'Game' && !isShortcut)) event.preventDefault();
  }

  private onButton({ button }: MouseEvent, isDown: boolean): void {
    if (isDown && this.wantsMouse && !this.hasMouse) this.holdMouse(true);
    this.model.key(`Mouse${button}`, isDown, false);
  }

  private onPointer(event: PointerEvent, contact: Contact): void {
    const { pointerType, pointerId, clientX, clientY, movementX, movementY } = event;
    if (pointerType !== 'mouse') {
      // Or the browser would repeat it as the mouse's.
      if (contact === 'Down') event.preventDefault();
      this.model.touch(contact, pointerId, clientX, clientY);
    } else if (!this.hasMouse) {
      this.model.moveMouse(clientX, clientY);
    } else if (contact === 'Move') {
      // Chromium may report putting the pointer in the middle as the first move, even before it reports the hold.
      if (this.hasMovedWhileHeld) this.model.turnMouse(movementX, movementY);
      this.hasMovedWhileHeld = true;
    }
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.model.turnWheel(-event.deltaY / NOTCH_SIZES[event.deltaMode]);
  }
}
