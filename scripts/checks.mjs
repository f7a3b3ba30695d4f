// What the slow checks of the lint share: each runs on all cores, and is not run again once it has passed.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { promisify } from 'node:util';

export const root = process.cwd();
export const build = join(root, 'build');
export const output = (program, ...words) => execFileSync(program, words, { encoding: 'utf8', maxBuffer: 1 << 30 });

const passed = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tsumiki-lint');
const stampOf = ({ inputs }) =>
  join(passed, inputs.reduce((hash, input) => hash.update(input), createHash('sha256')).digest('hex'));

/** Runs the commands on all cores. One that fails has its output printed, and `onPassed` hears of the others. */
export async function runCommands(commands, onPassed = () => {}) {
  const waiting = [...commands.entries()];
  async function work() {
    while (waiting.length > 0) {
      const [index, [program, ...words]] = waiting.pop();
      try {
        await promisify(execFile)(program, words, { maxBuffer: 1 << 26 });
        onPassed(index);
      } catch (error) {
        console.log(error.stdout || error.stderr || error.message);
        process.exitCode = 1;
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

/**
 * Runs each check's `command`, unless it has passed with the same `inputs`, which are texts or bytes. `prepare` is
 * first given those that are to run, if there are any.
 */
export async function runChecks(title, checks, prepare = () => {}) {
  const waiting = checks
    .map((check) => ({ ...check, stamp: stampOf(check) }))
    .filter(({ stamp }) => !existsSync(stamp));
  console.log(`${title}: ${waiting.length} of ${checks.length} to check`);
  if (waiting.length > 0) await prepare(waiting);
  mkdirSync(passed, { recursive: true });
  await runCommands(
    waiting.map(({ command }) => command),
    (index) => writeFileSync(waiting[index].stamp, ''),
  );
}
