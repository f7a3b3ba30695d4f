// Rules that use what the language leaves to each engine. Every engine must come to the same state.
export function init(g) {
  const deck = Array.from({ length: 40 }, (_, index) => index);
  const asked = [];
  const fractions = [0.1, 1 / 3, -255.5, 1e21, 5e-324, 1 - 2 ** -53, ...deck.map(() => Math.random() * 1000)];
  const words = ['b', 'A', 'a', 'B', 'ä', 'z', 'ア', 'あ', 'い', '山', '10', '9', '_'];
  const functions = Object.getOwnPropertyNames(Math).filter((name) =>
    /^a?(sin|cos|tan)|^(exp|log|pow|cbrt|hypot|sqrt)/.test(name),
  );
  g.state = {
    shuffled: [...deck].sort(() => Math.random() - 0.5),
    copied: deck.toSorted(() => Math.random() - 0.5),
    typed: [...Int32Array.from(deck).sort(() => Math.random() - 0.5)],
    byBoolean: [3, 1, undefined, 2].sort((a, b) => asked.push([a, b]) && a > b),
    asked,
    collated: [...words].sort((a, b) => a.localeCompare(b)),
    numeric: [...words].sort((a, b) => a.localeCompare(b, undefined, { numeric: true, sensitivity: 'base' })),
    local: [(1234567.5).toLocaleString(), [1e4, 0.12345].toLocaleString(), (10n ** 9n).toLocaleString()],
    cases: ['iı'.toLocaleUpperCase(), 'Iİ'.toLocaleLowerCase(), 'ßǆ'.toUpperCase(), 'ｶﾞ'.normalize('NFKC')],
    radices: fractions.map((value) => [2, 3, 7, 16, 36].map((radix) => value.toString(radix))),
    digits: fractions.map((value) => [value.toFixed(30), value.toPrecision(25), value.toExponential(), String(value)]),
    parsed: [3, 7, 10, 16, 36].map((radix) => parseInt('-1201'.padEnd(60, '2011'), radix)),
    mathematics: functions.sort().map((name) => fractions.map((value) => Math[name](value / 700, 0.3))),
    powers: fractions.map((value) => value ** 1.7),
    keys: Object.keys({ b: 1, 4294967295: 1, 2: 1, a: 1, 1: 1, '-1': 1 }),
    half: '😀'[0].length,
  };
  g.label('half', '😀'[0]);
}
