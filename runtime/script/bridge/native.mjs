// TypeScript for some plain forms of C++.

const withoutComments = (code) => code.replace(/\/\/.*/g, '');

/** Those that are given as a number. `kMaxSpeed` becomes `MAX_SPEED`. */
export function constantsIn(code) {
  return Array.from(code.matchAll(/^inline constexpr \S+ k(\w+) = (-?[\d']+);/gm), ([, name, value]) => {
    const upper = name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase();
    return `export const ${upper} = ${value.replaceAll("'", '_')};\n`;
  });
}

/** Those that are not inside a class. */
export function enumsIn(code) {
  const plain = withoutComments(code).replace(/^TSUMIKI_ENUM\((\w+),([^)]*)\)/gm, 'enum $1 {$2 };');
  return Array.from(
    plain.matchAll(/^enum (?:class )?(\w+)[^{]*(\{[^}]*\});/gm),
    ([, name, values]) => `export enum ${name} ${values}\n`,
  );
}

/** The members of an interface. Everything that a module takes or gives is a number, be it a flag or an address. */
export function functionsIn(code, marker) {
  const results = { void: 'void', 'std::uint64_t': 'bigint' };
  const declaration = new RegExp(`^${marker} (.+) (\\w+)\\(([^)]*)\\)`, 'gm');
  return Array.from(code.matchAll(declaration), ([, result, name, list]) => {
    const parameters = Array.from(list.matchAll(/(\w+)(?:,|$)/g), ([, parameter]) => `${parameter}: number`);
    return `  ${name}(${parameters.join(', ')}): ${results[result] ?? 'number'};\n`;
  });
}
