// As much of Node as the host uses. Nothing of it is declared as a global, so that no script context can name it.

declare module 'node:process' {
  const process: {
    argv: string[];
    dlopen(module: { exports: object }, path: string): void;
    exit(): never;
    on(event: 'uncaughtException' | 'unhandledRejection', listener: (reason: unknown) => void): void;
  };
  export default process;
}

declare module 'node:timers' {
  export function setImmediate<Argument>(callback: (argument: Argument) => void, argument: Argument): void;
}

declare module 'node:vm' {
  export const constants: { DONT_CONTEXTIFY: symbol };
  export function createContext(global: symbol): object;
  export function runInContext(source: string, context: object, file: string): unknown;
}

declare module 'node:worker_threads' {
  export const parentPort: { postMessage(message: null): void } | null;
  export class Worker {
    constructor(
      path: string,
      options: { argv: string[]; stdout: true; stderr: true; resourceLimits: { maxOldGenerationSizeMb: number } },
    );
    on(event: 'error' | 'message', listener: (value: unknown) => void): this;
  }
}
