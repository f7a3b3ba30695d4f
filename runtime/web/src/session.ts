import { Address, type LoadRules, type ReplayHeader, type ToRules } from '../../script/src/shared/messages';
import type { Fault, Reply } from '../../script/src/shared/replies';
import { tr } from '../../script/src/shared/texts';
import { texts } from './language';
import { type Game, textOf } from './parts';
import type { Bytes, WorkerSetup, Image, Message, StepOutput } from './wire';

const SILENT_SECONDS = 12;

export interface Listener {
  onReply(reply: Reply, blobs: Bytes[]): void;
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

/** The two Workers of a game, with a watchdog. The scene lasts, and the rules are made anew for each match. */
export class Session {
  private readonly workerUrl: string;
  private readonly scene: Context;
  private rules?: Context;
  private matchCount = 0;
  private serial = 0;
  // Intervals are counted rather than timed, so that a suspended device is not taken for a hung game.
  private readonly watchdog = setInterval(() => this.watch(), 1000);

  constructor(
    private readonly game: Game,
    images: Map<string, Image>,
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
    const { runtime, maps } = this.game;
    const [load, ...blobs] = this.game.rules;
    this.rules?.worker.terminate();
    const rapier = runtime['rigid.js'] && textOf(runtime['rigid.js']);
    this.rules = this.open(load.script === null ? '' : 'game.js', {
      bundle: textOf(runtime['rules.js']),
      core: runtime['core.wasm'],
      rapier,
      maps,
    });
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

  private receive(context: Context, { messages, isDone }: StepOutput): void {
    if (context !== this.scene && context !== this.rules) return;
    context.silentSeconds = 0;
    for (const [to, header, ...blobs] of messages) {
      if (to === Address.Scene) {
        this.post(this.scene, [header, ...blobs]);
        continue;
      }
      const reply: Reply = JSON.parse(header);
      if (reply.type === 'fault') return this.fail(reply);
      this.listener.onReply(reply, blobs);
    }
    if (isDone) context.unanswered--;
  }

  private watch(): void {
    const hung = [this.rules, this.scene].find((each) => each?.unanswered && ++each.silentSeconds > SILENT_SECONDS);
    if (!hung) return;
    const message = hung.file
      ? tr('No answer for %1 seconds. Look for a loop or a chain of promises that never ends.', SILENT_SECONDS)
      : tr('No answer for %1 seconds. The game has too much to do at once. Try it with fewer things.', SILENT_SECONDS);
    this.fail({ file: hung.file, line: 0, message });
  }

  fail(fault: Fault): void {
    clearInterval(this.watchdog);
    URL.revokeObjectURL(this.workerUrl);
    for (const { worker } of [this.scene, this.rules ?? this.scene]) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
    this.listener.onFault(fault);
  }
}
