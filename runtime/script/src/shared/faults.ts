import type { EventPlace, Fault } from './replies';
import { tr } from './texts';

/** A mistake found in a script's text, before it runs. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly sourceLine: number,
  ) {
    super(message);
  }
}

/** What the core's own rules have run into. No script is to blame, unless one asked for it. */
export class RuleError extends RangeError {
  events: EventPlace[] = [];
}

/** For a window that cannot show sentences: it names their owners. */
export function withOwners(text: string, events: EventPlace[] = []): string {
  return [text, ...new Set(events.map(([owner]) => owner))].join('\n');
}

/** What people reach for out of habit. They stay undefined, so that `typeof document` still works as a test. */
const ABSENT = new Set(
  `document window navigator localStorage sessionStorage alert Image Audio AudioContext fetch XMLHttpRequest WebSocket
   Worker require process setTimeout setInterval requestAnimationFrame addEventListener performance Date Intl WeakRef
   FinalizationRegistry`.split(/\s+/),
);

/** In the words of JavaScriptCore, and of the other engines. */
const MISSING_NAME = /(?<=variable: )\w+|^\w+(?= is not defined)/;

const TOO_DEEP = /^Maximum call stack|^too much recursion/;

export function notAvailable(name: string): string {
  return tr('%1 is not available here. A game script has no page, network, files, timers or other modules.', name);
}

function messageOf(error: Error): string {
  if (error instanceof SourceError) return error.message;
  if (TOO_DEEP.test(error.message))
    return tr('The recursion is too deep. Browsers allow only about 2,000 calls inside one another, so use a loop.');
  const missing = error instanceof ReferenceError ? MISSING_NAME.exec(error.message)?.[0] : undefined;
  return missing !== undefined && ABSENT.has(missing) ? notAvailable(missing) : `${error.name}: ${error.message}`;
}

export function faultOf(error: unknown, file: string): Fault {
  if (!(error instanceof Error)) return { file, line: 0, message: describe(error) };
  // The first frame in the game's own file, also when the error was thrown inside the runtime or three.js.
  const frame = file ? new RegExp(`${file}:(\\d+)`).exec(error.stack ?? '') : null;
  const line = error instanceof SourceError ? error.sourceLine : Number(frame?.[1] ?? 0);
  if (error instanceof RuleError && line === 0) return { file: '', line, message: error.message, events: error.events };
  return { file, line, message: messageOf(error) };
}

/** A value as `console.log` shows it. */
export function describe(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}
