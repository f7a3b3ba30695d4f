/** The language lets each engine approximate these two in its own way, so here they are exact. */

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const bits = new DataView(new ArrayBuffer(8));

/** With the fewest digits that tell a finite `size` from the numbers next to it. */
function inRadix(size: number, radix: number): string {
  const whole = Math.floor(size);
  if (size === whole) return BigInt(whole).toString(radix);
  bits.setFloat64(0, size);
  // Counted in halves of the gap to the next number, of which `one` make 1.
  const exponent = BigInt(Math.max(bits.getUint16(0) >> 4, 1));
  const one = 1n << (1076n - exponent);
  const mantissa = BigInt.asUintN(52, bits.getBigUint64(0)) + (size < 2 ** -1022 ? 0n : 1n << 52n);
  let fraction = '';
  for (let rest = (2n * mantissa) % one, slack = 1n, isDone = false; !isDone;) {
    [rest, slack] = [rest * BigInt(radix), slack * BigInt(radix)];
    const digit = Number(rest / one);
    rest %= one;
    const roundsUp = one - rest < slack && 2n * rest > one && digit + 1 < radix;
    fraction += DIGITS[roundsUp ? digit + 1 : digit];
    isDone = roundsUp || rest < slack;
  }
  return `${BigInt(whole).toString(radix)}.${fraction}`;
}

export function fixNumerals(): void {
  const { toString } = Number.prototype;
  Number.prototype.toString = function (this: number, radix = 10): string {
    const native = toString.call(this, radix);
    const [value, base] = [Number(this), Math.trunc(radix)];
    if (base === 10 || Number.isSafeInteger(value) || !Number.isFinite(value)) return native;
    return (value < 0 ? '-' : '') + inRadix(Math.abs(value), base);
  };

  const native = parseInt;
  globalThis.parseInt = Number.parseInt = (text: string, radix?: number): number => {
    const value = native(text, radix);
    if (Number.isSafeInteger(value) || !Number.isFinite(value)) return value;
    const unsigned = String(text).trim().toLowerCase().replace(/^[+-]/, '');
    const base = Number(radix) | 0 || (unsigned.startsWith('0x') ? 16 : 10);
    let exact = 0n;
    for (const letter of base === 16 ? unsigned.replace(/^0x/, '') : unsigned) {
      const digit = native(letter, base);
      if (Number.isNaN(digit)) break;
      exact = exact * BigInt(base) + BigInt(digit);
    }
    return Math.sign(value) * Number(exact);
  };
}
