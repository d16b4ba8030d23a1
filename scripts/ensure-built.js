// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDERS = ['bin', 'commands', 'src'];
const GENERATED = join('src', 'store', 'generated');
const EMPTY_DATABASE = join('node_modules', '.verbete-empty-database.tar.gz');
const EXECUTABLE = join('dist', 'bin', 'verbete.js');
const NO_INSTALL =
  'Não consegui instalar as dependências. Confira a internet: só a instalação precisa dela. Se a rede da escola a bloqueia, tente em outra.';

/** @type {(path: string) => string[]} */
const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/** @type {(args: string[], advice?: string) => void} */
function node(args, advice) {
  // Standard input and output are left for the game that starts next.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  if (advice) console.error(`\n${advice}`);
  process.exit(status ?? 1);
}

/** @type {(stamp: string, inputs: string[], make: () => void) => void} */
function whenChanged(stamp, inputs, make) {
  const fingerprint = () => {
    const hash = createHash('sha256');
    // The same on every system, so that a folder built on one starts on another.
    const files = inputs
      .filter(existsSync)
      .flatMap(filesIn)
      .map((file) => file.replaceAll(sep, '/'));
    for (const file of files.sort()) hash.update(file).update(readFileSync(file));
    return hash.digest('hex');
  };
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint()) return;
  make();
  writeFileSync(stamp, fingerprint());
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

whenChanged(join('node_modules', '.verbete-stamp'), ['package.json', 'package-lock.json'], () => {
  if (process.argv.includes('--installed') && existsSync(join('node_modules', 'typescript'))) return;
  console.error('Instalando as dependências. Isso precisa de internet, e pode levar alguns minutos…');
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  // Not `--prefix`: given that, npm on Windows installs the project into itself.
  const flags = ['--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false', '--loglevel=error'];
  node([process.env.npm_execpath ?? 'npm', 'install', ...flags], NO_INSTALL);
});

whenChanged(join(GENERATED, '.stamp'), [join('prisma', 'schema.prisma'), 'package-lock.json'], () => {
  node([join('node_modules', 'prisma', 'build', 'index.js'), 'generate', '--no-hints']);
});

const makeEmptyDatabase = join('scripts', 'empty-database.js');
const pglite = join('node_modules', '@electric-sql', 'pglite', 'package.json');
whenChanged(`${EMPTY_DATABASE}.stamp`, [makeEmptyDatabase, pglite], () => {
  console.error('Preparando o banco de dados…');
  node(['--liftoff-only', makeEmptyDatabase, EMPTY_DATABASE]);
});

const compile = join('scripts', 'compile.js');
const bundlePage = join('scripts', 'page.js');
const copyFonts = join('scripts', 'fonts.js');
const sources = [
  ...SOURCE_FOLDERS,
  'tsconfig.json',
  compile,
  bundlePage,
  copyFonts,
  join('scripts', 'browsers.js'),
  EMPTY_DATABASE,
];
whenChanged(join('dist', '.stamp'), sources, () => {
  console.error('Compilando o Verbete…');
  rmSync('dist', { recursive: true, force: true });
  node([compile, ...SOURCE_FOLDERS]);
  node([bundlePage]);
  node([copyFonts]);
  copyFileSync(EMPTY_DATABASE, join('dist', 'empty-database.tar.gz'));
  chmodSync(EXECUTABLE, 0o755);
});
