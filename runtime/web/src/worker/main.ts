/** A Worker as the host of one script context, as `runtime/host` is on the desktop. */
import { unzlibSync } from 'three/addons/libs/fflate.module.js';
import type { Port } from '../../../script/src/shared/hosting';
import { Address } from '../../../script/src/shared/messages';
import { type Bytes, type Delivery, type WorkerSetup, type Message, type StepOutput, fingerprint } from '../wire';
import { adaptCanvas } from './canvas';
import { stripGlobals } from './globals';

const send = (self as unknown as Worker).postMessage.bind(self);
const evaluate = eval;
const decoder = new TextDecoder();
const pause = new MessageChannel();
const queue: (Message | Delivery)[] = [];
let messages: StepOutput['messages'] = [];
let setup: WorkerSetup;
let delivered: Delivery = {};
let port: Port | undefined;
let isWorking = false;

function serve({ type, index }: { type: string; index: number }, [file, pixels]: Bytes[]): [unknown, ...unknown[]] {
  if (type === 'core') return [null, setup.core];
  // The browser's own inflater answers in its own time, and the rules cannot wait in the middle of a tick.
  if (type === 'needsMap' && delivered.maps) return [null, unzlibSync(delivered.maps[index])];
  if (type === 'needsAssets' && delivered.assets) return delivered.assets;
  if (type === 'rapier') return [setup.rapier];
  if (type === 'decodeText') return [decoder.decode(file)];
  const key = fingerprint(file);
  const image = setup.images?.get(key) ?? delivered.images?.get(key);
  if (image && type === 'decodeImage') pixels.set(image.data);
  return [image ? [image.width, image.height] : null];
}

function hostCall(to: Address, header: string, ...views: ArrayBufferView<ArrayBuffer>[]): unknown {
  const blobs = views.map((view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  if (to !== Address.Host) return void messages.push([to, header, ...blobs.map((blob) => blob.slice())]);
  const [answer, ...bytes] = serve(JSON.parse(header), blobs);
  return [JSON.stringify(answer), ...bytes];
}

const hostEvaluate = (source: string, file: string): unknown => evaluate(`${source}\n//# sourceURL=${file}`);

/** The next step is a task of its own, so that promise jobs run at the same points as on the desktop. */
function endStep(hasMore: boolean): void {
  pause.port1.postMessage(hasMore);
}

function takeNext(): void {
  let message = queue.shift();
  for (; message && !Array.isArray(message); message = queue.shift()) delivered = message;
  isWorking = message !== undefined;
  if (port && message) endStep(port.receive(message));
}

function sendLetters(isDone: boolean): void {
  const buffers = messages.flatMap(([, , ...blobs]) => blobs.map((blob) => blob.buffer));
  send({ messages, isDone } satisfies StepOutput, buffers);
  messages = [];
}

self.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  port?.noteRejection(event.promise, event.reason);
  sendLetters(false);
});

pause.port2.onmessage = ({ data: hasMore }: MessageEvent<boolean>) => {
  sendLetters(!hasMore);
  if (hasMore) endStep(port?.resume() ?? false);
  else takeNext();
};

self.onmessage = ({ data }: MessageEvent<WorkerSetup | Delivery | Message>) => {
  if (!('bundle' in data)) {
    if ('maps' in data) delivered = data;
    else queue.push(data);
    const awaitsMaps = setup.core && !delivered.maps;
    if (!isWorking && !awaitsMaps) takeNext();
    return;
  }
  setup = data;
  stripGlobals(setup.images ? adaptCanvas() : []);
  const start = hostEvaluate(setup.bundle, 'runtime') as (...host: unknown[]) => Port;
  port = start(hostCall, hostEvaluate);
};
