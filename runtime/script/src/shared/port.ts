import { faultOf } from './faults';
import type { Port } from './hosting';
import { Address } from './messages';
import type { EventPlace, Failure, Log } from './replies';
import { setTexts } from './texts';

export { Address };

/** Long work yields, and the host resumes it. Promise jobs run at every yield, and so always at the same points. */
export type Work = Generator<void, void>;

export function post<Header extends { type: string }>(to: Address, header: Header, ...blobs: ArrayBufferView[]): void {
  hostCall(to, JSON.stringify(header), ...blobs);
}

/** Calls one of the host's services. It may write into `blobs`. */
export function ask<Header extends { type: string }>(
  header: Header,
  ...blobs: ArrayBufferView[]
): [unknown, ...Uint8Array[]] {
  const [answer, ...bytes] = hostCall(Address.Host, JSON.stringify(header), ...blobs);
  return [JSON.parse(answer), ...bytes];
}

const MAX_LINES_A_STEP = 1000;
const MAX_LINE_LENGTH = 10_000;
let linesLeft = MAX_LINES_A_STEP;
let failure: Failure | undefined;
let scriptFile = '';

export function log(level: 'log' | 'warn' | 'error', text: string, events?: EventPlace[]): void {
  if (linesLeft < 0) return;
  const { file, line } = faultOf(new Error(), scriptFile);
  post<Log>(Address.Window, {
    type: 'log',
    level,
    file,
    line,
    text: linesLeft-- > 0 ? text.slice(0, MAX_LINE_LENGTH) : '…',
    events,
  });
}

const warned = new Set<string>();

export function warnOnce(text: string, events: EventPlace[] = []): void {
  const key = [text, ...events].join();
  if (warned.has(key)) return;
  warned.add(key);
  log('warn', text, events);
}

/** Ends the match: the window hears why, and this context does no more. */
export function fail(error: unknown): void {
  if (!failure) post(Address.Window, (failure = { type: 'fault', ...faultOf(error, scriptFile) }));
}

/** From now on, errors and printed lines are put down to the game's script. A context that has none names no file. */
export function blameScript(file: string): void {
  scriptFile = file;
}

/** The object that the host drives. */
export function createPort<Header>(handle: (header: Header, blobs: Uint8Array[]) => Work): Port {
  let work: Work | undefined;
  const resume = (): boolean => {
    linesLeft = MAX_LINES_A_STEP;
    try {
      return !failure && work?.next().done === false;
    } catch (error) {
      fail(error);
      return false;
    }
  };
  const receive: Port['receive'] = ([text, ...blobs]) => {
    const header = JSON.parse(text);
    // While these rules were trailing, no one was listening.
    if (failure) post(Address.Window, failure);
    else if (header.type === 'texts') setTexts(header.texts);
    else work = handle(header, blobs);
    return resume();
  };
  return { receive, resume, noteRejection: (_, reason) => fail(reason) };
}
