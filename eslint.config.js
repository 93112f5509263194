import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const CALLERS = ['http', 'realtime', 'cli', 'library'];
const PARTS = ['core', 'scorers', 'formats', 'jobs', 'db'];
const NO_INPUT_OUTPUT = { regex: '^node:', message: 'This layer does no input or output.' };

/**
 * Keeps the files in `folder` from importing the named layers.
 * @param {string} folder
 * @param {string[]} layers
 * @param {{ regex: string, message: string }[]} morePatterns
 * @returns {import('eslint').Linter.Config}
 */
function forbidImports(folder, layers, ...morePatterns) {
  const upward = {
    regex: `^(\\.\\./)+(server/)?(${layers.join('|')})/`,
    message: 'Imports point one way: see docs/architecture.md.',
  };
  return {
    files: [`${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...morePatterns] }] },
  };
}

export default defineConfig(
  globalIgnores(['dist']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['client/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // To the type checker, {@render …} is a void expression.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // ESLint sees `any` in the props of other components. svelte-check has their types.
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
    },
  },
  {
    // Tests have no annotations, and plain scripts few.
    files: ['test/**', '**/*.js'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: globals.browser },
  },
  ...CALLERS.map((layer) => forbidImports(`server/${layer}`, [...PARTS, 'client'])),
  forbidImports('server/services', [...CALLERS, 'client']),
  forbidImports('server/formats', [...CALLERS, 'services', 'jobs', 'db', 'client']),
  forbidImports('server/jobs', [...CALLERS, 'services', 'db', 'client']),
  forbidImports(
    'server/core',
    [...CALLERS, 'services', 'scorers', 'formats', 'jobs', 'db', 'client'],
    NO_INPUT_OUTPUT,
  ),
  forbidImports('db', ['server', 'client']),
  forbidImports('shared', ['server', 'db', 'client'], NO_INPUT_OUTPUT),
  forbidImports('client', ['server', 'db']),
);
