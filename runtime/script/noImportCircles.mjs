// An ESLint rule: no file may import one that leads back to it, not even for a type.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

const importsByFile = new Map();
const fileOf = (importer, name) => resolve(dirname(importer), `${name}.ts`);

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
    const names = importedFiles.map(({ fileName }) => fileName).filter((name) => name.startsWith('.'));
    importsByFile.set(
      file,
      names.map((name) => fileOf(file, name)),
    );
  }
  return importsByFile.get(file);
}

/** The files on the shortest chain of imports from `start` to `goal`, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(goal);
}

export const noImportCircles = {
  create: ({ filename, report }) => ({
    'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]'(node) {
      const chain = node.source.value.startsWith('.') && chainBetween(fileOf(filename, node.source.value), filename);
      if (chain)
        report({ node, message: `This import leads back here: ${chain.map((file) => basename(file)).join(' → ')}` });
    },
  }),
};
