import type RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { TextDecoder } from '../../shared/decoder';
import { ask, fail, type Work } from '../../shared/port';

export type Rapier = typeof RAPIER;

/** Loads Rapier with the few globals that it expects, which the game's rules then do not see. */
export function* loadRapier(use: (rapier: Rapier) => void): Work {
  // With no run loop, the real `instantiate` would never settle.
  const instantiate = async (bytes: Uint8Array, imports: object): Promise<object> => ({
    instance: new WebAssembly.Instance(new WebAssembly.Module(bytes), imports),
  });
  const source = `(function (TextDecoder, WebAssembly, globalThis) { return ${ask({ type: 'rapier' })[0]}() })`;
  const make = hostEvaluate(source, 'rapier') as (...globals: object[]) => Rapier;
  // It times its own steps, for a profiler that is not used.
  const rapier = make(TextDecoder, { instantiate, Instance: WebAssembly.Instance }, { performance: { now: () => 0 } });
  rapier.init().then(() => use(rapier), fail);
  yield;
}
