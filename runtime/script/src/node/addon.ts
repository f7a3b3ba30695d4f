import process from 'node:process';

export type Message = [header: string, ...blobs: Uint8Array[]];

/** Whether there is more to resume, or else the text of an error. */
export type Outcome = boolean | string;

/** `runtime/host/node/Addon.cpp`. */
export interface Addon {
  /** Runs the host on a thread of its own. The process ends with it. */
  startHost(): void;
  endHost(reason: string): never;

  /** Waits until a script context takes this Worker, and returns its bundle. Blobs will be of that class. */
  offer(bytes: Uint8ArrayConstructor): string;
  /** Says what came of the last order, and waits for another. */
  next(outcome: Outcome): Message | 'resume' | 'stop';
  /** As `hostCall`, but an error is returned as its text. */
  call(address: number, header: string, ...blobs: ArrayBufferView[]): Message | string;
}

export function loadAddon(path: string): Addon {
  const module = { exports: {} };
  process.dlopen(module, path);
  return module.exports as Addon;
}
