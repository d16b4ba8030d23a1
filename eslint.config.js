import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each layer, and the other layers that it may import. */
const LAYERS = {
  'src/engine': [],
  'src/protocol': [],
  'src/runtime': [],
  'src/words': ['engine', 'runtime'],
  'src/views': ['engine', 'protocol'],
  'src/store': ['engine', 'runtime'],
  'src/play': ['engine', 'words', 'store'],
  'src/discord': ['protocol', 'runtime'],
  'src/terminal': ['engine', 'protocol', 'runtime'],
  commands: ['engine', 'protocol', 'runtime', 'words', 'views', 'play', 'store'],
};

const LIBRARY_OWNERS = { 'discord\\.js': 'src/discord', 'pg|@prisma/.*|@electric-sql/.*': 'src/store' };

const names = Object.keys(LAYERS).map((folder) => folder.replace('src/', ''));

const importDirections = Object.entries(LAYERS).map(([folder, allowed]) => {
  const forbidden = [...names, 'bin'].filter((name) => !folder.endsWith(name) && !allowed.includes(name));
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${forbidden.join('|')})/`, message: 'See the layers in docs/architecture.md.' },
    ...Object.entries(LIBRARY_OWNERS)
      .filter(([, owner]) => owner !== folder)
      .map(([library, owner]) => ({ regex: `^(${library})$`, message: `Only ${owner} uses this library.` })),
  ];
  if (folder === 'src/engine' || folder === 'src/views') patterns.push({ regex: '^node:', message: 'Keep it pure.' });
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'src/store/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['test/**'], extends: [tseslint.configs.recommended], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/engine/**', 'src/views/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  importDirections,
);
