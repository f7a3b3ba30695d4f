import type { Look } from '../../../script/src/shared/messages';
import { manifest } from '../parts';
import { Recorder } from './recorder';

const MILLIDEGREES_A_PIXEL = { mouse: 140, finger: 300 };
const TURN = 360_000;
const MAX_PITCH = 89_000;
const PIXELS_A_NOTCH = 100;

/** Keyboard, mouse and fingers on the picture. */
export class Controls {
  recorder = new Recorder();
  /** From -1 to 1 each way, y up. */
  pointer = { x: 0, y: 0 };
  look: Look = { yaw: 0, pitch: 0 };
  private isPlaying = false;
  private turnsCamera = false;
  private finger?: PointerEvent;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly pauseKeys: string[],
    private readonly pauses: { pause(): void; resume(): void },
  ) {
    addEventListener('keydown', (event) => this.onKey(event, true));
    addEventListener('keyup', (event) => this.onKey(event, false));
    canvas.addEventListener('mousedown', (event) => this.onButton(event, true));
    addEventListener('mouseup', (event) => this.onButton(event, false));
    addEventListener('pointermove', (event) => this.onMove(event));
    canvas.addEventListener('pointerdown', (event) => this.onFingerDown(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.onFingerUp(event));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    addEventListener('blur', () => this.recorder.releaseAll());
    document.addEventListener('visibilitychange', () => document.hidden && pauses.pause());
    // The browser keeps Escape to itself, and only says that the mouse is free.
    document.addEventListener('pointerlockchange', () => this.turnsCamera && !this.holdsMouse && pauses.pause());
  }

  get holdsMouse(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  /** `turnsCamera` is whether the mouse and a drag turn the camera rather than point. */
  setMode(isPlaying: boolean, turnsCamera: boolean): void {
    if (this.isPlaying !== isPlaying) this.recorder.releaseAll();
    this.isPlaying = isPlaying;
    if (this.turnsCamera === (isPlaying && turnsCamera)) return;
    this.turnsCamera = !this.turnsCamera;
    if (this.turnsCamera) this.holdMouse();
    else if (this.holdsMouse) document.exitPointerLock();
  }

  /** A browser grants it only just after a click or a key. Where it refuses, the next click asks again. */
  private holdMouse(): void {
    this.pointer = { x: 0, y: 0 };
    if (matchMedia('(pointer: fine)').matches) Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
  }

  private onKey(event: KeyboardEvent, isDown: boolean): void {
    const { code } = event;
    if (this.pauseKeys.includes(code) || (code === 'Escape' && (this.holdsMouse || !this.isPlaying))) {
      if (isDown && !event.repeat) this.pauses[this.isPlaying ? 'pause' : 'resume']();
    } else if (this.isPlaying && manifest.keys.includes(code)) {
      this.recorder.setKey(code, isDown);
      if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(code)) event.preventDefault();
    }
  }

  private onButton({ button }: MouseEvent, isDown: boolean): void {
    if (!this.isPlaying || button > 2) return;
    if (isDown && this.turnsCamera && !this.holdsMouse) this.holdMouse();
    else this.recorder.setKey(`Mouse${button}`, isDown);
  }

  private onFingerDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Or the browser would repeat it as the mouse's.
    event.preventDefault();
    if (this.finger || !this.isPlaying) return;
    this.finger = event;
    if (this.turnsCamera) return;
    this.onMove(event);
    this.recorder.setKey('Mouse0', true);
  }

  private onFingerUp({ pointerId }: PointerEvent): void {
    if (pointerId !== this.finger?.pointerId) return;
    this.finger = undefined;
    if (!this.turnsCamera) this.recorder.setKey('Mouse0', false);
  }

  private onMove(event: PointerEvent): void {
    const { finger, canvas } = this;
    const { clientX, clientY } = event;
    if (event.pointerType !== 'mouse' && event.pointerId !== finger?.pointerId) return;
    if (!this.turnsCamera) {
      this.pointer = { x: (2 * clientX) / canvas.clientWidth - 1, y: 1 - (2 * clientY) / canvas.clientHeight };
    } else if (finger) {
      this.turn(clientX - finger.clientX, clientY - finger.clientY, MILLIDEGREES_A_PIXEL.finger);
      this.finger = event;
    } else if (this.holdsMouse) {
      this.turn(event.movementX, event.movementY, MILLIDEGREES_A_PIXEL.mouse);
    }
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = Math.ceil(Math.abs(event.deltaY) / PIXELS_A_NOTCH - 0.25) || 1;
    if (this.isPlaying) this.recorder.wheel -= Math.sign(event.deltaY) * notches;
  }

  private turn(right: number, down: number, scale: number): void {
    const yaw = (((this.look.yaw - Math.round(right * scale)) % TURN) + TURN) % TURN;
    const pitch = Math.min(Math.max(this.look.pitch - Math.round(down * scale), -MAX_PITCH), MAX_PITCH);
    this.look = this.recorder.look = { yaw, pitch };
  }
}
