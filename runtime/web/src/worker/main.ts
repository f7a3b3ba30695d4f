/** A Worker as the host of one script context, as `runtime/host` is on the desktop. */
import { unzlibSync } from 'three/addons/libs/fflate.module.js';
import type { Port } from '../../../script/src/shared/hosting';
import { Address } from '../../../script/src/shared/messages';
import { type Bytes, type Equipment, type Letter, type Outbox, fingerprint } from '../wire';
import { adaptCanvas } from './canvas';
import { stripGlobals } from './globals';

const send = (self as unknown as Worker).postMessage.bind(self);
const evaluate = eval;
const decoder = new TextDecoder();
const pause = new MessageChannel();
const inbox: Letter[] = [];
let letters: Outbox['letters'] = [];
let equipment: Equipment;
let port: Port | undefined;
let isWorking = false;

function serve({ type, index }: { type: string; index: number }, [file, pixels]: Bytes[]): [unknown, Uint8Array?] {
  if (type === 'core') return [null, equipment.core];
  // The browser's own inflater answers in its own time, and the rules cannot wait in the middle of a tick.
  if (type === 'needsMap' && equipment.maps) return [null, unzlibSync(equipment.maps[index])];
  if (type === 'rapier') return [equipment.rapier];
  if (type === 'decodeText') return [decoder.decode(file)];
  const image = equipment.images?.get(fingerprint(file));
  if (image && type === 'decodeImage') pixels.set(image.data);
  return [image ? [image.width, image.height] : null];
}

function hostCall(to: Address, header: string, ...views: ArrayBufferView<ArrayBuffer>[]): unknown {
  const blobs = views.map((view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  if (to !== Address.Host) return void letters.push([to, header, ...blobs.map((blob) => blob.slice())]);
  const [answer, bytes] = serve(JSON.parse(header), blobs);
  return [JSON.stringify(answer), bytes];
}

const hostEvaluate = (source: string, file: string): unknown => evaluate(`${source}\n//# sourceURL=${file}`);

/** The next step is a task of its own, so that promise jobs run at the same points as on the desktop. */
function endStep(hasMore: boolean): void {
  pause.port1.postMessage(hasMore);
}

function takeNext(): void {
  const letter = inbox.shift();
  isWorking = letter !== undefined;
  if (port && letter) endStep(port.receive(letter));
}

function sendLetters(isDone: boolean): void {
  const buffers = letters.flatMap(([, , ...blobs]) => blobs.map((blob) => blob.buffer));
  send({ letters, isDone } satisfies Outbox, buffers);
  letters = [];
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

self.onmessage = ({ data }: MessageEvent<Equipment | Letter>) => {
  if (Array.isArray(data)) {
    inbox.push(data);
    if (!isWorking) takeNext();
    return;
  }
  equipment = data;
  stripGlobals(equipment.images ? adaptCanvas() : []);
  const start = hostEvaluate(equipment.bundle, 'runtime') as (...host: unknown[]) => Port;
  port = start(hostCall, hostEvaluate);
};
