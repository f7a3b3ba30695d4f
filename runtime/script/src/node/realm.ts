import type { Port } from '../shared/hosting';
import type { Addon, Message, Outcome } from './addon';

/** The only way into a game's realm. Nothing that a game can make or throw comes out of it. */
export interface Realm {
  Bytes: Uint8ArrayConstructor;
  start(bundle: string): Outcome;
  receive(message: Message): Outcome;
  resume(): Outcome;
  noteRejection(reason: unknown): void;
}

/**
 * Its text is evaluated in the game's realm, so it may use nothing else of this bundle.
 *
 * No object of Node's realm is handed on from here. Node can still throw one of its own errors at a game, as for an
 * `import()` inside `eval`. That leads nowhere, because the launcher has Node's realm frozen and unable to compile.
 */
export function enterRealm(call: Addon['call']): Realm {
  const { Error, RangeError, String, eval: evaluate } = globalThis;
  let port: Port;

  // As in JavaScriptCore. Ten calls would not get from deep in three.js to the game's own line.
  Reflect.set(Error, 'stackTraceLimit', 100);
  Reflect.deleteProperty(globalThis, 'SharedArrayBuffer');
  // Node implements these two in its own realm.
  for (const name of ['compileStreaming', 'instantiateStreaming']) Reflect.deleteProperty(WebAssembly, name);

  const hostEvaluate = (source: string, file: string): unknown => evaluate(`${source}\n//# sourceURL=${file}`);

  function hostCall(...parameters: Parameters<Addon['call']>): Message {
    let answer: Message | string;
    try {
      answer = call(...parameters);
      if (typeof answer !== 'string') return [...answer];
    } catch {
      throw new RangeError('Maximum call stack size exceeded');
    }
    throw new Error(answer);
  }

  function attempt(work: () => unknown): Outcome {
    try {
      return work() === true;
    } catch (error) {
      try {
        return String(error);
      } catch {
        return 'Error';
      }
    }
  }

  return {
    Bytes: Uint8Array,
    start: (bundle) =>
      attempt(() => (port = (hostEvaluate(bundle, 'tsumiki') as (...host: unknown[]) => Port)(hostCall, hostEvaluate))),
    receive: (message) => attempt(() => port.receive([...message])),
    resume: () => attempt(() => port.resume()),
    noteRejection: (reason) => void attempt(() => port.noteRejection(undefined, reason)),
  };
}
