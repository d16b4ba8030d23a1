import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { supportedByBrowsers } from './scripts/browser-lint.js';

const FOLDERS = [
  'app',
  'base',
  'classes',
  'dictionary',
  'formats',
  'frontends',
  'games',
  'play',
  'runtime',
  'scores',
  'screen',
  'servers',
  'store',
  'visitors',
];
const LIBRARY_OWNERS = {
  'discord\\.js': 'src/frontends/discord/**',
  'pg|@prisma/.*|@electric-sql/.*': 'src/store/**',
  '(hono|@hono)(/.*)?': 'src/frontends/web/**',
};
const PURE = ['src/{base,screen}/**', 'src/games/**/{rules,analysis,mask}.ts', 'src/**/{view,*-view}.ts'];

const allBut = (...allowed) => FOLDERS.filter((folder) => !allowed.includes(folder));

/** The folders that some files may not import. A later line takes the place of an earlier one. */
const BOUNDARIES = [
  ['src/**', ['frontends']],
  ['src/store/**', ['frontends', 'app']],
  ['src/games/**', ['frontends', 'store', 'play', 'formats']],
  ['commands/!(index).ts', ['frontends', 'store']],
  ['src/frontends/**', allBut('screen', 'runtime', 'base')],
  ['src/frontends/discord/**', allBut('screen', 'runtime', 'base')],
  ['src/frontends/web/**', allBut('screen', 'runtime', 'base')],
  ['src/frontends/web/page/**', allBut('screen', 'base')],
  [PURE[2], ['frontends', 'store', 'runtime']],
  [PURE[1], ['frontends', 'store', 'runtime', 'play', 'formats', 'app']],
  [PURE[0], allBut('base')],
  ['src/runtime/**', allBut('base')],
];

const importRules = BOUNDARIES.map(([files, forbidden]) => {
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${[...forbidden, 'bin', 'commands'].join('|')})/`,
      message: 'See docs/architecture.md.',
    },
    ...Object.entries(LIBRARY_OWNERS)
      .filter(([, owner]) => owner !== files)
      .map(([library, owner]) => ({ regex: `^(${library})$`, message: `Only ${owner} uses this library.` })),
    ...(PURE.includes(files) ? [{ regex: '^node:', message: 'Keep it pure.' }] : []),
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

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
  importRules,
);
