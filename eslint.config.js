import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import supported from './scripts/browsers/eslint-rule.js';

export default defineConfig(
  {
    ignores: [
      'target',
      '**/dist',
      'crates/web/page/src/api/{club-routes,routes,types}.ts',
      '**/library/types.ts',
    ],
  },
  js.configs.recommended,
  svelte.configs.recommended,
  {
    files: ['crates/web/page/src/**/*.{ts,svelte}'],
    extends: [ts.configs.strictTypeChecked, svelte.configs.base],
    languageOptions: {
      globals: globals.browser,
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'], parser: ts.parser },
    },
    plugins: { browsers: { rules: { supported } } },
    rules: {
      'browsers/supported': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['*.js', 'e2e/**', 'scripts/**', '**/*.test.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, $state: 'readonly' } },
  },
);
