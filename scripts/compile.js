// Compiles the program into dist, one file for each. `npm run lint` checks the types.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  // The page has its own settings, and page.js bundles it.
  if (entries.some(({ name }) => name === 'tsconfig.json')) return [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourcesIn(path);
    return path.endsWith('.ts') && !path.endsWith('.d.ts') ? [path] : [];
  });
}

await build({
  entryPoints: process.argv.slice(2).flatMap(sourcesIn),
  outbase: '.',
  outdir: 'dist',
  target: 'node20',
  logLevel: 'warning',
});
