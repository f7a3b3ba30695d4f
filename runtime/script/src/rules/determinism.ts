import { core } from './core';

/** The functions that the language lets each engine round in its own way. */
const INEXACT = 'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 log log10 log1p log2 sin sinh tan tanh';

export function power(base: number, exponent: number): number {
  if (typeof base === 'bigint' || typeof exponent === 'bigint') return base ** exponent;
  // C gives 1 for these, and JavaScript NaN.
  return Math.abs(base) === 1 && !Number.isFinite(Number(exponent)) ? NaN : core.pow(base, exponent);
}

/** Leaves the rules nothing that differs between two runs or two hosts. */
export function makeDeterministic(): void {
  for (const name of INEXACT.split(' ')) Reflect.set(Math, name, core[name]);
  Math.pow = power;
  Math.hypot = (...values) => values.reduce((length, value) => core.hypot(length, value), 0);
  Math.random = core.randomFraction;
  for (const name of ['Date', 'Intl', 'Temporal', 'WeakRef', 'FinalizationRegistry'])
    Reflect.deleteProperty(globalThis, name);
}
