import type { InputLine, Meta, ReplayHeader, View } from '../../script/src/shared/messages';
import type { Fault, Reply, Status } from '../../script/src/shared/replies';
import { tr } from '../../script/src/shared/texts';
import { Controls } from './input/controls';
import { pad } from './input/pad';
import { Recorder } from './input/recorder';
import { type Game, manifest } from './parts';
import type { Renderer } from './render/renderer';
import { card, extras, faultCard, resultCard, volumeRow } from './screens/boards';
import { button, row } from './screens/dom';
import { Lobby } from './screens/lobby';
import type { Overlay } from './screens/overlay';
import { type Listener, Session } from './session';
import type { Speaker } from './speaker';
import { load, store } from './storage';
import type { Bytes, Image } from './wire';

const TICKS_A_SECOND = 30;
const LONGEST_STEP_SECONDS = 0.25;
const SAVED_KEY = `saved/${document.title}`;

type State = 'start' | 'playing' | 'paused' | 'over' | 'failed';

/** Plays the page's game in real time. */
export class Player implements Listener {
  private readonly meta: Meta;
  private readonly device = matchMedia('(pointer: coarse)').matches ? 'mobile' : 'pc';
  private readonly lobby: Lobby;
  private readonly controls: Controls;
  private session: Session;
  private state: State = 'start';
  /** What the latest frame said of this match, once there is one. */
  private status?: Status;
  private hasNewFrame = false;
  private needsRedraw = false;
  private lastAsked = 0;
  private ticksOwed = 0;
  private reports: { resolve(snapshot: unknown): void; reject(fault: Fault): void }[] = [];

  constructor(
    private readonly game: Game,
    private readonly images: Map<string, Image>,
    private readonly renderer: Renderer,
    private readonly overlay: Overlay,
    private readonly speaker: Speaker,
  ) {
    this.meta = game.rules[0].settings.meta ?? {};
    this.lobby = new Lobby(this.meta, this.device, overlay, () => this.startMatch());
    this.controls = new Controls(renderer.canvas, this.meta.pauseKeys ?? ['Escape'], this);
    this.session = new Session(game, images, this);
    addEventListener('resize', () => (this.needsRedraw = true));
    // Even a game with nothing to choose waits for Start: a browser gives sound and the mouse only after a click.
    this.showStartScreen();
    const onDisplay = (now: number): void => {
      requestAnimationFrame(onDisplay);
      if (!this.session.isBusy && this.state !== 'failed') this.nextFrame(now);
    };
    requestAnimationFrame(onDisplay);
  }

  pause(): void {
    if (this.state !== 'playing') return;
    const { overlay } = this;
    const buttons = (): HTMLElement => this.buttons(button('resume', tr('Resume'), () => this.resume(), true));
    this.setState('paused', () => card(tr('Paused'), '', volumeRow(this.speaker, overlay), buttons(), extras(overlay)));
  }

  resume(): void {
    if (this.state === 'paused') this.setState('playing');
  }

  /** The present snapshot, with its hash. */
  snapshot(): Promise<unknown> {
    this.session.send({ type: 'report' });
    return new Promise((resolve, reject) => this.reports.push({ resolve, reject }));
  }

  /** Runs a recorded match at once and stands still at its end, as `tsumiki shot` does. */
  async replay(header: ReplayHeader, lines: InputLine[], ticks: number): Promise<unknown> {
    this.begin('match', header);
    this.setState('paused');
    this.session.send({ type: 'advance', ticks, lines, fastForward: true, view: this.view(0) });
    const snapshot = await this.snapshot();
    while (this.session.isBusy || this.hasNewFrame) await new Promise(requestAnimationFrame);
    return snapshot;
  }

  onReply(reply: Reply, blobs: Bytes[]): void {
    if (reply.type === 'status') {
      this.onStatus(reply);
    } else if (reply.type === 'report') {
      this.reports.shift()?.resolve(JSON.parse(reply.text));
    } else if (reply.type === 'log') {
      console[reply.level](reply.text);
      if (reply.level === 'warn' && [...this.game.assets.keys()].some((name) => reply.text.includes(name)))
        this.overlay.warn(reply.text);
    } else if (reply.type !== 'fault') {
      this.renderer.accept(reply, blobs);
      this.hasNewFrame ||= reply.type === 'frame';
    }
  }

  onFault(fault: Fault): void {
    for (const { reject } of this.reports.splice(0)) reject(fault);
    this.setState('failed', () => faultCard(fault, this.buttons()));
  }

  private buttons(first = button('again', tr('Play again'), () => this.startMatch(), true)): HTMLElement {
    return row(
      'buttons',
      first,
      button('startScreen', tr('Start screen'), () => this.showStartScreen()),
    );
  }

  private showStartScreen(): void {
    this.begin('warmup', { ...this.lobby.choices.header(), saved: load(SAVED_KEY) });
    this.setState('start');
    this.lobby.show();
  }

  private startMatch(): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.lobby.choices.store();
    this.begin('match', { ...this.lobby.choices.header(), seed, saved: load(SAVED_KEY) });
    this.setState('playing');
  }

  private begin(purpose: 'match' | 'warmup', header: ReplayHeader): void {
    if (this.state === 'failed') this.session = new Session(this.game, this.images, this);
    this.speaker.stopAll();
    this.status = undefined;
    this.controls.recorder = new Recorder(header);
    this.session.start(purpose, header);
  }

  private setState(state: State, board?: () => HTMLElement): void {
    this.state = state;
    this.overlay.showBoard(board);
    this.showControls();
  }

  private showControls(): void {
    const isPlaying = this.state === 'playing';
    const turnsCamera = this.status?.mouseLook ?? false;
    this.controls.setMode(isPlaying, turnsCamera);
    this.overlay.pad.replaceChildren();
    if (!isPlaying || this.device === 'pc') return;
    const pause = Object.assign(
      button('pause', 'Ⅱ', () => this.pause()),
      { ariaLabel: tr('Pause') },
    );
    const setKey = (code: string, isDown: boolean): void => this.controls.recorder.setOwnKey(code, isDown);
    const hasMouseButtons = turnsCamera && this.game.rules[0].script !== null;
    this.overlay.pad.append(pause, ...(manifest.touchControls ? pad(setKey, hasMouseButtons) : []));
  }

  private view(dt: number): View {
    const { clientWidth, clientHeight } = this.renderer.canvas;
    const look = this.status && { ...this.controls.look, turns: this.status.look.turns };
    return {
      width: Math.max(clientWidth, 1),
      height: Math.max(clientHeight, 1),
      dt,
      alpha: this.status ? this.ticksOwed : 1,
      look,
      device: this.device,
      looks: this.lobby.choices.looks,
      preview: this.lobby.takePreview(),
    };
  }

  /** The next frame is asked for before this one is drawn, so that the Workers and the page work side by side. */
  private nextFrame(now: number): void {
    const isRunning = this.status !== undefined && this.state !== 'paused';
    const seconds = isRunning ? Math.min((now - this.lastAsked) / 1000, LONGEST_STEP_SECONDS) : 0;
    this.lastAsked = now;
    this.ticksOwed += seconds * TICKS_A_SECOND;
    const ticks = Math.floor(this.ticksOwed);
    this.ticksOwed -= ticks;
    if (this.state !== 'paused' || this.needsRedraw) {
      const lines = ticks > 0 && this.state === 'playing' ? this.takeInput() : [];
      this.session.send({ type: 'advance', ticks, lines, fastForward: false, view: this.view(seconds) });
    }
    if (this.hasNewFrame) this.renderer.draw();
    this.hasNewFrame = this.needsRedraw = false;
  }

  private takeInput(): InputLine[] {
    const { recorder, pointer } = this.controls;
    const { clientWidth, clientHeight } = this.renderer.canvas;
    const { turn = 0, step = 0, mouseLook } = this.status ?? {};
    const scale = 1000 / Math.max(Math.min(clientWidth, clientHeight), 1);
    const place = { x: Math.round(pointer.x * clientWidth * scale), y: Math.round(pointer.y * clientHeight * scale) };
    recorder.setTurn(turn);
    // Through a crosshair the core finds the ray by itself.
    return recorder.take(step, place, mouseLook ? undefined : this.renderer.rayThrough(pointer));
  }

  private onStatus(status: Status): void {
    const before = this.status;
    this.status = status;
    // Loading is not play: the match's time goes on from its first frame.
    if (!before) this.lastAsked = performance.now();
    if (before?.look.turns !== status.look.turns) {
      this.controls.look = { yaw: status.look.yaw, pitch: status.look.pitch };
      this.controls.recorder.look = undefined;
    }
    if (before?.mouseLook !== status.mouseLook) this.showControls();
    this.overlay.showStatus(status, this.game.stage[0].script === null);
    if (this.state !== 'playing') return;
    for (const effect of status.effects) this.speaker.play(effect);
    if (status.phase !== 'over') return;
    if (!store(SAVED_KEY, JSON.parse(status.saved ?? '{}')) && status.saved !== '{}')
      this.overlay.warn(tr('This browser did not let the game keep its records.'));
    this.setState('over', () => resultCard(status, this.lobby.choices.hasTwoSeats, this.buttons()));
  }
}
