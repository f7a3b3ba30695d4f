// Prints the Khronos validator's errors for each glb file that is named, as one JSON list of lists of codes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { URL } from 'node:url';

const validator = createRequire(new URL('../../runtime/script/', import.meta.url))('gltf-validator');
const errors = [];
for (const path of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
  errors.push([...new Set(issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code))]);
}
console.log(JSON.stringify(errors));
