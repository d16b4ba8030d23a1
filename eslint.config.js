import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { supportedByBrowsers } from './scripts/browser-lint.js';

const PURE = ['src/{base,screen}/**', 'src/games/**/{rules,analysis}.ts', 'src/**/{view,*-view}.ts'];

export default defineConfig(
  { ignores: ['dist', 'src/store/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['test/**'], extends: [tseslint.configs.recommended], languageOptions: { globals: globals.mocha } },
  {
    files: PURE,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    // The page, and all that it may import.
    files: ['src/frontends/web/{page/**/*.{ts,tsx},wire.ts}', 'src/{base,screen}/**'],
    plugins: { verbete: { rules: { 'supported-by-browsers': supportedByBrowsers } } },
    rules: { 'verbete/supported-by-browsers': 'error' },
  },
);
