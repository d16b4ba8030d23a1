/** From the top down. A folder may import only from the rows below its own. */
const LAYERS = [
  'bin',
  'commands',
  'src/app',
  'src/classroom',
  'src/paper',
  'src/community',
  'src/formats',
  'src/play',
  'src/dictionary',
  'src/access',
  'src/store',
  'src/games',
  'src/words',
  'src/handler',
  'src/screen',
  'src/runtime',
  'src/base',
];

const anyOf = (folders) => `^(${folders.join('|')})/`;
const library = (names) => `(^|/)node_modules/(@types/)?(${names})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const PURE = ['^src/(base|screen)/', '^src/games/.*(rules|analysis)\\.ts$', '^src/.*/view\\.ts$'];

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, above) =>
      forbid('no-upward-import', { path: anyOf([layer]) }, { path: anyOf(LAYERS.slice(0, above + 1)) }),
    ),
    forbid('only-bin-starts-a-front-end', { pathNot: '^(bin|src/frontends)/' }, { path: '^src/frontends/' }),
    forbid(
      'front-ends-see-only-screens',
      { path: '^src/frontends/([^/]+)/' },
      { path: '^(bin|commands|src)/', pathNot: '^src/(frontends/$1|screen|runtime|base)/' },
    ),
    forbid('page-runs-in-a-browser', { path: '^src/frontends/web/page/' }, { path: '^src/runtime/' }),
    forbid('commands-never-see-the-store', { path: '^commands/' }, { path: '^src/store/' }),
    forbid(
      'pure-code-does-no-io',
      { path: PURE },
      { path: '^src/(runtime|store)/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('pure-code-does-no-io', { path: PURE }, { dependencyTypes: ['core'] }),
    forbid('only-the-store-knows-sql', { pathNot: '^src/store/' }, { path: library('pg|@prisma|@electric-sql') }),
    forbid('only-the-bot-knows-discord', { pathNot: '^src/frontends/discord/' }, { path: library('discord\\.js') }),
    forbid('only-the-web-knows-hono', { pathNot: '^src/frontends/web/' }, { path: library('@?hono') }),
  ],
  options: {
    tsPreCompilationDeps: 'specify',
    doNotFollow: { path: 'node_modules|^src/store/generated/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
