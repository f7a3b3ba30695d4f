// Runs clang-tidy on every unit of a finished build. A unit takes many seconds, so one that has passed is
// not run again until it, a header that it includes, its flags or the checks change.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, output, root, runChecks } from './checks.mjs';

mkdirSync(join(build, 'tidy'), { recursive: true });

// Nearly all of the time goes into the libraries' headers, so a layer's numbered units are checked as one.
const layers = new Map();
for (const unit of JSON.parse(readFileSync(join(build, 'compile_commands.json')))) {
  if (unit.file.startsWith(build) && !/Unity\/unity_/.test(unit.file)) continue;
  const name = /([\w-]+)\.dir\/Unity\/unity_\d/.exec(unit.file)?.[1] ?? unit.file.replaceAll('/', '-');
  layers.set(name, [...(layers.get(name) ?? []), unit]);
}
// What moc writes is not ours to check.
const includesOf = (file) =>
  file.startsWith(build) ? readFileSync(file, 'utf8').replace(/.*_mocs\.cpp"/, '') : `#include "${file}"\n`;
const units = [...layers].map(([name, parts]) => {
  const file = join(build, 'tidy', `${name}.cpp`);
  // Several programs may share one file.
  writeFileSync(file, [...new Set(parts.map((part) => includesOf(part.file)))].join(''));
  // clang cannot read GCC's precompiled headers, and finds deprecated calls inside GCC's library.
  const command = parts[0].command
    .replace(/-Winvalid-pch -include \S+/, '')
    .replace(/ -c \S+$/, ` -Wno-deprecated-declarations -c ${file}`);
  return {
    directory: parts[0].directory,
    command,
    file,
    objects: parts.map((part) => / -o (\S+)/.exec(part.command)[1]),
  };
});
writeFileSync(join(build, 'tidy/compile_commands.json'), JSON.stringify(units, ['directory', 'command', 'file']));

const includes = new Map(
  output('ninja', '-C', build, '-t', 'deps')
    .split('\n\n')
    .map((entry) => entry.split('\n').map((line) => line.trim()))
    .map(([target, ...paths]) => [target.split(':')[0], paths.map((path) => resolve(build, path))]),
);
const checks = output('clang-tidy-22', '--version') + readFileSync('.clang-tidy');

function inputsOf({ command, objects }) {
  const paths = [...new Set(objects.flatMap((object) => includes.get(object)))];
  const ours = paths.filter((path) => path.startsWith(root) && !path.startsWith(build));
  return [checks, command.replaceAll(root, ''), ...ours.map((path) => readFileSync(path))];
}

await runChecks(
  'clang-tidy',
  units.map((unit) => ({
    command: ['clang-tidy-22', '--quiet', '--config-file=.clang-tidy', '-p', join(build, 'tidy'), unit.file],
    inputs: inputsOf(unit),
  })),
);
