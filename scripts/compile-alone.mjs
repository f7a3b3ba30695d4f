// Shows that each of the given C++ files compiles by itself. The build joins a layer's files into one unit, where an
// include that is missing goes unnoticed. It needs a finished build, for its flags and its generated files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { build, output, root, runChecks, runCommands } from './checks.mjs';

// Parsing these for every file would take ten times as long. None of our own headers may be among them.
const LIBRARIES = 'nlohmann/json.hpp QtConcurrent QtQuick QtQuick3D QtTest QtWidgets'.split(' ');
// One of our headers is precompiled too where this many files include it, and serves only files that do.
const SHARED_BY = 8;
const INCLUDE_ROOTS = ['runtime', '.', 'build/generated'];

const folder = join(build, 'alone');
const flagsFile = join(folder, 'flags');
const precompiledOf = (header = 'libraries') => join(folder, `${header.replaceAll('/', '-')}.pch`);

// Every target's paths and macros at once, so that one precompiled header serves. The build keeps the layers apart.
const commands = JSON.parse(readFileSync(join(build, 'compile_commands.json'))).map((unit) => unit.command);
const pathsAndMacros = commands.flatMap((command) => command.match(/(?<= )(-I|-isystem |-D)(\\.|"[^"]*"|\S)+/g) ?? []);
const flags = [
  '-std=c++20 -fPIC -Wno-everything -Werror=unused-result -ferror-limit=5',
  ...new Set(pathsAndMacros),
].join('\n');

/** Writes a header that includes those, and returns the command that precompiles it. */
function precompiling(result, includes, ...words) {
  writeFileSync(`${result}.h`, includes.map((name) => `#include <${name}>\n`).join(''));
  return [
    'clang++',
    `@${flagsFile}`,
    ...words,
    '-fpch-instantiate-templates',
    '-xc++-header',
    `${result}.h`,
    '-o',
    result,
  ];
}

async function precompile(checks) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(flagsFile, flags);
  output(...precompiling(precompiledOf(), LIBRARIES));
  const headers = [...new Set(checks.flatMap(({ shared }) => shared ?? []))];
  await runCommands(
    headers.map((header) => precompiling(precompiledOf(header), [join(root, header)], '-include-pch', precompiledOf())),
  );
}

const texts = new Map();
const textOf = (file) => texts.get(file) ?? texts.set(file, readFileSync(file, 'utf8')).get(file);
const includesOf = (file) =>
  [...textOf(file).matchAll(/^#include "(.*)"/gm)].flatMap(
    ([, name]) => INCLUDE_ROOTS.map((each) => join(each, name)).find(existsSync) ?? [],
  );

/** `file`, and all of ours that it includes. */
function closureOf(file) {
  const files = new Set([file]);
  for (const each of files) for (const included of includesOf(each)) files.add(included);
  return [...files];
}

// A header that some source includes before anything else is checked with that source.
const files = process.argv.slice(2);
const covered = new Set(files.filter((file) => file.endsWith('.cpp')).map((file) => includesOf(file)[0]));
const settings = output('clang++', '--version') + LIBRARIES;

const checks = files
  .filter((file) => !covered.has(file))
  .map((file) => ({ file, closure: closureOf(file), shared: undefined }));

const sizes = new Map(files.map((file) => [file, closureOf(file).map(textOf).join('').length]));
for (const header of [...files].sort((one, other) => sizes.get(other) - sizes.get(one))) {
  const users = checks.filter(({ closure, shared }) => !shared && closure.includes(header, 1));
  if (users.length >= SHARED_BY) for (const user of users) user.shared = header;
}

await runChecks(
  'Files that compile alone',
  checks.map(({ file, closure, shared }) => ({
    command: [
      'clang++',
      `@${flagsFile}`,
      '-fsyntax-only',
      '-include-pch',
      precompiledOf(shared),
      '-xc++',
      join(root, file),
    ],
    inputs: [settings, ...closure.flatMap((each) => [each, textOf(each)])],
    shared,
  })),
  precompile,
);
