// Runs clang-tidy on every unit of a finished build. A unit takes many seconds, so one that has passed is
// not run again until it, a header that it includes, its flags or the checks change.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { promisify } from 'node:util';

const root = process.cwd();
const build = join(root, 'build');
const passed = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tsumiki-tidy');
const output = (program, ...words) => execFileSync(program, words, { encoding: 'utf8', maxBuffer: 1 << 30 });

mkdirSync(join(build, 'tidy'), { recursive: true });
mkdirSync(passed, { recursive: true });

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
  writeFileSync(file, parts.map((part) => includesOf(part.file)).join(''));
  // clang cannot read GCC's precompiled headers.
  const command = parts[0].command.replace(/-Winvalid-pch -include \S+/, '').replace(/ -c \S+$/, ` -c ${file}`);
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
const checks = output('clang-tidy-14', '--version') + readFileSync('.clang-tidy');

function stampOf({ command, objects }) {
  const hash = createHash('sha256').update(checks + command.replaceAll(root, ''));
  for (const path of new Set(objects.flatMap((object) => includes.get(object))))
    if (path.startsWith(root) && !path.startsWith(build)) hash.update(readFileSync(path));
  return join(passed, hash.digest('hex'));
}

const waiting = units.map((unit) => [unit.file, stampOf(unit)]).filter(([, stamp]) => !existsSync(stamp));
console.log(`clang-tidy: ${waiting.length} of ${units.length} units to check`);

async function work() {
  while (waiting.length > 0) {
    const [file, stamp] = waiting.pop();
    try {
      await promisify(execFile)(
        'clang-tidy-14',
        ['--quiet', '--config-file=.clang-tidy', '-p', join(build, 'tidy'), file],
        { maxBuffer: 1 << 26 },
      );
      writeFileSync(stamp, '');
    } catch (error) {
      console.log(error.stdout || error.message);
      process.exitCode = 1;
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
