/** What a script has on the desktop too. */
const LANGUAGE =
  `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
   encodeURIComponent escape unescape Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise
   Proxy Reflect JSON Math Intl Iterator Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer DataView
   Atomics WebAssembly console constructor`.split(/\s+/);

/** Takes away the network, storage, timers and all else that a Worker has beyond the language, but for `spared`. */
export function stripGlobals(spared: string[]): void {
  const stays = (name: string): boolean =>
    LANGUAGE.includes(name) ||
    spared.includes(name) ||
    /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$|^(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error$/.test(name);
  for (let scope: object = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!stays(name)) Reflect.deleteProperty(scope, name);
  }
}
