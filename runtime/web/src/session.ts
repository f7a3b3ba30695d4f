import { Address, type LoadRules, type ReplayHeader, type Show, type ToRules } from '../../script/src/shared/messages';
import type { Fault, Reply } from '../../script/src/shared/replies';
import { tr } from '../../script/src/shared/texts';
import type { Game } from './catalog';
import { texts } from './language';
import type { Loader } from './loader';
import { textOf } from './parts';
import type { Bytes, Delivery, Images, Message, StepOutput, WorkerSetup } from './wire';

const SILENT_SECONDS = 12;

export interface Listener {
  onReply(reply: Reply, blobs: Bytes[]): void;
  /** The game has stood still while files were loaded. */
  onWaited(): void;
  /** Both Workers have been ended. */
  onFault(fault: Fault): void;
}

/** One script context, and how much it owes. */
interface Context {
  worker: Worker;
  /** Empty where the game has no such script. */
  file: string;
  unanswered: number;
  silentSeconds: number;
}

/**
 * The two Workers of a game, with a watchdog. The scene lasts, and the rules are made anew for each match. What the
 * rules send is passed on in order, and waits where it needs files that are not at hand. The rules stay busy meanwhile,
 * so no tick is asked of them.
 */
export class Session {
  private readonly workerUrl: string;
  private readonly scene: Context;
  private rules?: Context;
  /** What the rules have sent and is yet to be passed on. */
  private backlog: StepOutput[] = [];
  /** While the backlog waits for files. */
  private wait?: AbortController;
  /** The one whose files the scene has been given. */
  private map = '';
  private matchCount = 0;
  private serial = 0;
  // Intervals are counted rather than timed, so that a suspended device is not taken for a hung game.
  private readonly watchdog = setInterval(() => this.watch(), 1000);

  constructor(
    private readonly game: Game,
    images: Images,
    private readonly loader: Loader,
    private readonly listener: Listener,
  ) {
    this.workerUrl = URL.createObjectURL(new Blob([game.runtime['worker.js']], { type: 'text/javascript' }));
    const [header, ...blobs] = game.scene;
    const file = header.script === null ? '' : 'visual.js';
    this.scene = this.open(file, { bundle: textOf(game.runtime['scene.js']), images });
    this.post(this.scene, [JSON.stringify(header), ...blobs]);
  }

  get isBusy(): boolean {
    return this.scene.unanswered + (this.rules?.unanswered ?? 0) > 0;
  }

  start(purpose: LoadRules['purpose'], header: ReplayHeader): void {
    const { runtime } = this.game;
    const [load, ...blobs] = this.game.rules;
    this.rules?.worker.terminate();
    this.dropBacklog();
    const rapier = runtime['rigid.js'] && textOf(runtime['rigid.js']);
    const rules = (this.rules = this.open(load.script === null ? '' : 'game.js', {
      bundle: textOf(runtime['rules.js']),
      core: runtime['core.wasm'],
      rapier,
    }));
    const staysOnStartMap = purpose === 'warmup' && load.script === null;
    void this.waitFor(async (signal) => this.deliver(rules, await this.loader.mapsForRules(staysOnStartMap, signal)));
    if (purpose === 'match') this.matchCount++;
    this.send({ ...load, purpose, header, match: this.matchCount, serial: ++this.serial }, ...blobs);
    this.send({ type: 'start' });
  }

  send(header: ToRules, ...blobs: Bytes[]): void {
    if (this.rules) this.post(this.rules, [JSON.stringify(header), ...blobs]);
  }

  sendTexts(contexts = [this.scene, this.rules]): void {
    for (const context of contexts)
      if (context) this.post(context, [JSON.stringify({ type: 'texts', texts: texts() })]);
  }

  private open(file: string, setup: WorkerSetup): Context {
    const context = { worker: new Worker(this.workerUrl), file, unanswered: 0, silentSeconds: 0 };
    context.worker.onmessage = ({ data }) => this.receive(context, data);
    context.worker.onerror = ({ message }) =>
      this.fail({ file, line: 0, message: message ?? tr('This browser cannot run the game. Try a newer one.') });
    context.worker.postMessage(setup);
    this.sendTexts([context]);
    return context;
  }

  private post(context: Context, message: Message): void {
    if (context.unanswered++ === 0) context.silentSeconds = 0;
    context.worker.postMessage(message);
  }

  private deliver({ worker }: Context, delivery: Delivery): void {
    const pixels = [...(delivery.images?.values() ?? [])].map(({ data }) => data.buffer);
    worker.postMessage(delivery, pixels);
  }

  private receive(context: Context, output: StepOutput): void {
    context.silentSeconds = 0;
    if (context === this.rules) {
      this.backlog.push(output);
      this.passOnBacklog();
    } else if (context === this.scene) {
      for (const [, header, ...blobs] of output.messages) this.tell(JSON.parse(header), blobs);
      if (output.isDone) context.unanswered--;
    }
  }

  private passOnBacklog(): void {
    const { backlog, rules } = this;
    // The listener may start another match, with a backlog of its own.
    while (rules && backlog === this.backlog && backlog.length > 0 && !this.wait) {
      const { messages, isDone } = backlog[0];
      if (messages.length > 0) {
        if (this.passOn(messages[0])) messages.shift();
      } else {
        backlog.shift();
        if (isDone) rules.unanswered--;
      }
    }
  }

  /** Returns false where it has to wait. */
  private passOn([to, header, ...blobs]: StepOutput['messages'][number]): boolean {
    const message: Show | Reply = JSON.parse(header);
    if (message.type === 'show' && message.map !== this.map) {
      void this.waitFor(async (signal) => {
        this.deliver(this.scene, await this.loader.enter(message.map, signal));
        this.map = message.map;
      });
      return false;
    }
    const lacking = message.type === 'status' ? this.loader.lackingFor(message.status) : [];
    if (lacking.length > 0) {
      void this.waitFor((signal) => this.loader.holdHere(lacking, signal));
      return false;
    }
    if (to === Address.Scene) this.post(this.scene, [header, ...blobs]);
    else this.tell(message as Reply, blobs);
    return true;
  }

  private tell(reply: Reply, blobs: Bytes[]): void {
    if (reply.type === 'fault') this.fail(reply);
    else this.listener.onReply(reply, blobs);
  }

  private async waitFor(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = (this.wait = new AbortController());
    await work(signal).catch(({ message }: Error) => signal.aborted || this.fail({ file: '', line: 0, message }));
    if (signal.aborted) return;
    this.wait = undefined;
    for (const context of [this.scene, this.rules ?? this.scene]) context.silentSeconds = 0;
    this.listener.onWaited();
    this.passOnBacklog();
  }

  private dropBacklog(): void {
    this.backlog = [];
    this.wait?.abort();
    this.wait = undefined;
  }

  private watch(): void {
    if (this.wait) return;
    const hung = [this.rules, this.scene].find((each) => each?.unanswered && ++each.silentSeconds > SILENT_SECONDS);
    if (!hung) return;
    const message = hung.file
      ? tr('No answer for %1 seconds. Look for a loop or a chain of promises that never ends.', SILENT_SECONDS)
      : tr('No answer for %1 seconds. The game has too much to do at once. Try it with fewer things.', SILENT_SECONDS);
    this.fail({ file: hung.file, line: 0, message });
  }

  fail(fault: Fault): void {
    clearInterval(this.watchdog);
    this.dropBacklog();
    URL.revokeObjectURL(this.workerUrl);
    for (const { worker } of [this.scene, this.rules ?? this.scene]) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
    this.listener.onFault(fault);
  }
}
