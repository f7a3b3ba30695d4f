import { describe } from './faults';
import { log } from './port';

export function installConsole(): void {
  const printer =
    (level: 'log' | 'warn' | 'error') =>
    (...values: unknown[]): void =>
      log(level, values.map(describe).join(' '));
  const print = printer('log');
  // The engine's own console has every method and prints nothing, so the rarer ones stay harmless.
  Object.assign(Reflect.get(globalThis, 'console'), {
    log: print,
    info: print,
    debug: print,
    table: print,
    warn: printer('warn'),
    error: printer('error'),
  });
}
