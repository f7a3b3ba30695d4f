import type {
  Answers,
  Calls,
  Command,
  FramePlan,
  MusicChange,
  OverlayChange,
  Purpose,
  Status,
  Volume,
} from 'tsumiki/player';
import { withOwners } from '../../script/src/shared/faults';
import { type InputLine, type Looks, ROLES, type ReplayHeader, type View } from '../../script/src/shared/messages';
import type { Fault, Reply } from '../../script/src/shared/replies';
import type { Game } from './catalog';
import { askForFile, copyText, download } from './files';
import { Controls } from './input/controls';
import { Gamepads } from './input/gamepads';
import { chooseLanguage, description, languages, texts } from './language';
import type { Loader } from './loader';
import type { Model } from './model';
import type { Renderer } from './render/renderer';
import type { Overlay } from './screens/overlay';
import { calendarTime, thumbnailOf } from './saveLabels';
import { type Listener, Session } from './session';
import type { Speaker } from './speaker';
import { loadStored, saveStored } from './gameStorage';
import { parsed } from './storage';
import type { Bytes, Images } from './wire';

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Joins the model, which decides, to the Workers, the renderer, the overlay and the speaker. */
export class Player implements Answers, Listener {
  private readonly isPhone = matchMedia('(pointer: coarse)').matches;
  private readonly commands = new Map<Command, () => void>();
  private readonly model: Calls;
  private readonly controls: Controls;
  /** There is none after a fault. */
  private session?: Session;
  private isStill = false;
  private hasNewFrame = false;
  private drawnAt?: number;
  /** One with an autosave waits for the scene's frame, which comes after it and is the save's picture. */
  private savingStatus?: Status;
  private reports: { resolve(snapshot: unknown): void; reject(fault: Fault): void }[] = [];

  constructor(
    private readonly module: Model,
    private readonly game: Game,
    private readonly images: Images,
    private readonly loader: Loader,
    private readonly renderer: Renderer,
    private readonly overlay: Overlay,
    private readonly speaker: Speaker,
  ) {
    if (document.fullscreenEnabled) this.commands.set('FullScreen', toggleFullScreen);
    overlay.clear();
    module.answers = this;
    this.model = module.calls;
    // Even a game with nothing to choose waits for Start: a browser gives sound and the mouse only after a click.
    this.model.create(
      {
        commands: [...this.commands.keys(), 'SaveMyRun', 'Language', 'Licences'],
        device: this.isPhone ? 'Phone' : 'Computer',
        hasStartScreen: true,
        licences: document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '',
      },
      description(),
    );
    this.controls = new Controls(renderer.canvas, this.model);
    this.model.open();
    addEventListener('pagehide', () => this.model.keepRecords());
    const gamepads = new Gamepads(this.model);
    const onDisplay = (): void => {
      requestAnimationFrame(onDisplay);
      if (gamepads.poll()) speaker.wake();
      this.nextFrame();
    };
    requestAnimationFrame(onDisplay);
  }

  /** The present snapshot, with its hash. */
  snapshot(): Promise<unknown> {
    this.session?.send({ type: 'report' });
    return new Promise((resolve, reject) => this.reports.push({ resolve, reject }));
  }

  /** Runs a recorded match at once and stands still at its end, as `tsumiki shot` does. */
  async replay(header: ReplayHeader, lines: InputLine[], ticks: number): Promise<unknown> {
    const session = this.start('match', header);
    this.isStill = true;
    this.model.watch({ seats: header.seats });
    this.model.standStill();
    session.send({ type: 'advance', ticks, lines, fastForward: true, view: this.viewOf(this.model.planStill()) });
    const snapshot = await this.snapshot();
    while (session.isBusy || this.hasNewFrame) await new Promise(requestAnimationFrame);
    this.isStill = false;
    return snapshot;
  }

  onReply(reply: Reply, blobs: Bytes[]): void {
    if (reply.type === 'status') {
      if (reply.status.savedGame && !this.isStill) this.savingStatus = reply.status;
      else this.model.noteFrame(reply.status, this.isStill ? 'Still' : 'Live');
    } else if (reply.type === 'report') {
      this.reports.shift()?.resolve(JSON.parse(reply.text));
    } else if (reply.type === 'log') {
      console[reply.level](withOwners(reply.text, reply.events));
      if (reply.level === 'warn' && this.game.assets.some((name) => reply.text.includes(name))) this.warn(reply.text);
    } else if (reply.type !== 'fault') {
      this.renderer.accept(reply, blobs, this.loader.sceneries);
      this.hasNewFrame ||= reply.type === 'frame';
      if (reply.type === 'frame' && this.savingStatus) this.draw();
      if (reply.type === 'frame') this.noteSavingStatus();
    }
  }

  onFault(fault: Fault): void {
    const place = fault.line > 0 ? `${fault.file}:${fault.line}` : fault.file;
    for (const { reject } of this.reports.splice(0)) reject(fault);
    this.session = undefined;
    this.noteSavingStatus();
    this.model.noteFault(withOwners(place ? `${place}: ${fault.message}` : fault.message, fault.events));
  }

  onWaited = (): void => this.model.noteWait();
  translate = (english: string): string => texts()[english] ?? english;
  seconds = (): number => performance.now() / 1000;
  calendarTime = calendarTime;
  takePicture = (width: number, height: number): string => thumbnailOf(this.renderer.canvas, width, height);
  load = loadStored;
  store = saveStored;
  offerSaveFile = (text: string): void => download(`${document.title}.save.json`, text);
  askForSaveFile = (): void => askForFile((text) => this.model.takeSaveFile(text));
  copyText = copyText;
  showOverlay = (change: OverlayChange): void => this.overlay.apply(change, this.model);
  warn = (text: string): void => this.overlay.warn(text);
  holdMouse = (holds: boolean): void => this.controls.holdMouse(holds);
  perform = (command: Command): void => this.commands.get(command)?.();
  playEffect = (name: string): void => this.speaker.play(name);
  playMusic = (change: MusicChange): void => this.speaker.playMusic(change);
  secondsOf = (asset: string): number => this.speaker.secondsOf(asset);
  stopSounds = (): void => this.speaker.stopAll();
  volume = (): Volume => this.speaker.volume;
  setVolume = (volume: Volume): void => this.speaker.setVolume(volume);

  begin(purpose: Purpose, header: ReplayHeader, saved: string): number {
    const whole = { ...header, saved: parsed(saved) };
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    if (purpose === 'Match') this.start('match', { ...whole, seed });
    else this.start('warmup', whole);
    return seed;
  }

  offerRunFile(text: string): void {
    const name = `${document.title}.run.jsonl`;
    // With a type that it knows, a browser may give the file another ending.
    download(name, text, 'application/octet-stream');
    // The model is in the middle of the click.
    queueMicrotask(() => this.model.noteRunFile({ name, problem: '', isDownload: true }));
  }

  chooseLanguage(code: string): void {
    chooseLanguage(code);
    this.session?.sendTexts();
    // The model is in the middle of the click.
    queueMicrotask(() => {
      this.model.setGame(description());
      this.model.redraw();
    });
  }

  private start(purpose: 'match' | 'warmup', header: ReplayHeader): Session {
    this.isStill = false;
    this.savingStatus = undefined;
    this.session ??= new Session(this.game, this.images, this.loader, this);
    this.session.start(purpose, header);
    // The Worker that owed these answers has been ended.
    this.reports.forEach(() => this.session?.send({ type: 'report' }));
    return this.session;
  }

  private viewOf({ seconds, alpha, mouseLook, looks, preview, talkKey, asksForSave }: FramePlan): View {
    const { clientWidth, clientHeight } = this.renderer.canvas;
    return {
      width: Math.max(clientWidth, 1),
      height: Math.max(clientHeight, 1),
      dt: seconds,
      alpha,
      look: mouseLook ?? undefined,
      device: this.isPhone ? 'mobile' : 'pc',
      languages: languages(),
      looks: looks as Looks,
      talkKey,
      asksForSave,
      preview: preview
        ? { ...preview, role: ROLES[preview.seat], taps: preview.taps.map(({ x, y }) => [x, y]) }
        : undefined,
    };
  }

  /** The next frame is asked for before this one is drawn, so that the Workers and the page work side by side. */
  private nextFrame(): void {
    const { model, renderer, session } = this;
    // WebGL draws in its own time, and the browser calls again only once it has caught up.
    if (this.drawnAt !== undefined) model.noteCost(0, performance.now() - this.drawnAt);
    this.drawnAt = undefined;
    if (!session || session.isBusy) return;
    const advance = model.takeFrame(renderer.lens);
    if (advance) {
      const { plan, input } = advance;
      session.send(
        { type: 'advance', ticks: plan.ticks, fastForward: false, view: this.viewOf(plan) },
        this.module.copy(input),
      );
    }
    if (this.hasNewFrame) this.draw();
  }

  private draw(): void {
    this.hasNewFrame = false;
    this.drawnAt = performance.now();
    try {
      this.renderer.draw(this.model.detail());
      this.loader.fetchAhead();
    } catch (error) {
      this.session?.fail({ file: '', line: 0, message: (error as Error).message });
    }
  }

  private noteSavingStatus(): void {
    const status = this.savingStatus;
    this.savingStatus = undefined;
    if (status) this.model.noteFrame(status, 'Live');
  }
}
