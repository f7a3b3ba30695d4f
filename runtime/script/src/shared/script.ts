import { faultOf } from './faults';
import type { Fault } from './replies';
import { blameScript, fail } from './port';
import { POWER, SAME, rewriteModule } from './rewrite';
import { tr } from './texts';

type Power = (base: number, exponent: number) => number;
type Exports = Record<string, unknown>;
type Module = (register: (exports: Exports) => void, same: <T>(value: T) => T, power?: Power) => Promise<void>;

/** A game's `game.js` or `visual.js`. With no source, it exports nothing. */
export class Script {
  private exports: Exports = {};

  /** `power` stands in for the `**` operator. */
  constructor(source: string | null, file: string, power?: Power) {
    if (source === null) return;
    blameScript(file);
    const { body, exports, temporaries } = rewriteModule(source, power !== undefined);
    const getters = [...exports].map(([name, local]) => `get ${JSON.stringify(name)}() { return ${local} }`);
    const declarations = temporaries.map((name) => `let ${name};`).join('');
    // The opening shares the first line, to keep line numbers true. It is async for top-level `await`.
    const opening = `(async function ($register, ${SAME}, ${POWER}) { 'use strict'; ${declarations}`;
    const module = hostEvaluate(`${opening} $register({ ${getters.join()} }); ${body}\n})`, file) as Module;
    module(
      (registered) => (this.exports = registered),
      (value) => value,
      power,
    ).catch(fail);
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  /** Calls an export if there is one. */
  call(name: string, ...parameters: unknown[]): unknown {
    const exported = this.find(name);
    if (exported === undefined) return undefined;
    if (typeof exported !== 'function') throw new TypeError(tr('The export "%1" must be a function.', name));
    const result: unknown = exported(...parameters);
    if (result instanceof Promise) result.catch(fail);
    return result;
  }

  private find(name: string): unknown {
    return this.exports[name] ?? (this.exports.default as Exports | undefined)?.[name];
  }
}

/** What would keep `source` from loading, found without running it. The message is empty where there is nothing. */
export function syntaxFaultIn(source: string): Fault {
  try {
    rewriteModule(source, false);
    return { file: '', line: 0, message: '' };
  } catch (error) {
    return faultOf(error, '');
  }
}
