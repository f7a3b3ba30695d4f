import { core } from './core';
import { fixNumerals } from './numerals';
import { fixSorting } from './sorting';

/** The functions that the language lets each engine round in its own way. */
const INEXACT = 'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 log log10 log1p log2 sin sinh tan tanh';

export function power(base: number, exponent: number): number {
  if (typeof base === 'bigint' || typeof exponent === 'bigint') return base ** exponent;
  // C gives 1 for these, and JavaScript NaN.
  return Math.abs(base) === 1 && !Number.isFinite(Number(exponent)) ? NaN : core.pow(base, exponent);
}

/** Makes a method that takes locales at `place` fall back on one fixed locale, not on the device's. */
function fixLocale(prototype: object, name: string, place = 0): void {
  const native = Reflect.get(prototype, name);
  Reflect.set(prototype, name, function (this: unknown, ...parameters: unknown[]) {
    parameters[place] = [parameters[place] ?? [], 'en-US'].flat();
    return Reflect.apply(native, this, parameters);
  });
}

/** Leaves the rules nothing that differs between two runs or two hosts. */
export function makeDeterministic(): void {
  for (const name of INEXACT.split(' ')) Reflect.set(Math, name, core[name]);
  Math.pow = power;
  Math.hypot = (...values) => values.reduce((length, value) => core.hypot(length, value), 0);
  Math.random = core.randomFraction;
  fixSorting();
  fixNumerals();
  for (const { prototype } of [Number, BigInt]) fixLocale(prototype, 'toLocaleString');
  for (const name of ['toLocaleLowerCase', 'toLocaleUpperCase']) fixLocale(String.prototype, name);
  fixLocale(String.prototype, 'localeCompare', 1);
  for (const name of ['Date', 'Intl', 'Temporal', 'WeakRef', 'FinalizationRegistry'])
    Reflect.deleteProperty(globalThis, name);
}
