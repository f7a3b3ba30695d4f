// Writes the other side of everything that crosses between C++ and TypeScript, so that each is written only once.
//   generated/native.ts  the enums and constants of some C++ headers, and the imports and exports of core.wasm
//   FOLDER/Headers.h     a struct for each message that C++ sends or reads, from its interface in src/shared
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { headersIn } from './bridge/headers.mjs';
import { constantsIn, enumsIn, functionsIn } from './bridge/native.mjs';

const [folder, ...nativeHeaders] = process.argv.slice(2);
const read = (path) => readFileSync(path, 'utf8');

const native = nativeHeaders.map(read).join('');
const module = readdirSync('../core/wasm')
  .map((name) => read(`../core/wasm/${name}`))
  .join('');
mkdirSync('generated', { recursive: true });
writeFileSync(
  'generated/native.ts',
  [
    ...constantsIn(native),
    ...enumsIn(native),
    `export interface Imports {\n${functionsIn(module, 'IMPORT').join('')}}\n`,
    `export interface Exports {\n${functionsIn(module, 'EXPORT').join('')}}\n`,
  ].join(''),
);

const declarations = ['api', 'shared/project', 'shared/messages', 'shared/replies']
  .map((name) => read(`src/${name}.ts`))
  .join('');
writeFileSync(
  `${folder}/Headers.h`,
  headersIn(declarations, ['ToHost', 'ToRules', 'LoadScene', 'RenewAssets', 'Answer']),
);
