// Run from the repository's root, so that the templates' scripts and the tools are covered too.
import js from '@eslint/js';
import typescript from 'typescript-eslint';
import { noImportCircles } from './noImportCircles.mjs';

export default typescript.config(
  { ignores: ['build*/', '**/generated/', '**/node_modules/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { console: 'readonly', OffscreenCanvas: 'readonly' } },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'max-len': ['error', { code: 120, ignoreStrings: true }] },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strict],
    plugins: { tsumiki: { rules: { 'no-import-circles': noImportCircles } } },
    rules: {
      'tsumiki/no-import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
);
