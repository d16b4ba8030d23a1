// Bundles the page into dist/page. Plain JavaScript, like the build that calls it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { OLDEST_BROWSERS } from './browsers.js';

const SOURCE = join('src', 'frontends', 'web', 'page');
const OUTPUT = join('dist', 'page');
/** Their licences go with every copy. */
const BUNDLED = ['hono', 'preact', '@preact/signals', '@fontsource/atkinson-hyperlegible-next', '@fontsource/fraunces'];

await build({
  entryPoints: [
    { in: join(SOURCE, 'main.tsx'), out: 'page' },
    { in: join(SOURCE, 'styles', 'index.css'), out: 'page' },
    { in: join(SOURCE, 'index.html'), out: 'index' },
    { in: join(SOURCE, 'icon.svg'), out: 'icon' },
  ],
  outdir: OUTPUT,
  assetNames: '[name]',
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
  logLevel: 'warning',
});

for (const name of ['page.js', 'page.css'])
  writeFileSync(join(OUTPUT, `${name}.gz`), gzipSync(readFileSync(join(OUTPUT, name)), { level: 9 }));
const licences = BUNDLED.map((name) => `${name}\n\n${readFileSync(join('node_modules', name, 'LICENSE'), 'utf8')}`);
writeFileSync(join(OUTPUT, 'licences.txt'), licences.join('\n\n'));
