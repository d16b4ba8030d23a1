// What Verbete.cmd and Verbete.command run: checks Node, installs what is missing, and opens the page.
// Written for Node 10, so that an old one gets as far as being told that it is too old.
const { spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');

const ROOT = path.join(__dirname, '..');
const EXECUTABLE = path.join(ROOT, 'dist', 'bin', 'verbete.js');
/** Touched every second during an install. An older one was left by a window that was closed. */
const INSTALLING = path.join(ROOT, '.installing');
const [TOUCH_MS, ABANDONED_MS] = [1000, 10000];

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Node 21 and the first releases of 22 came out before 20.19, and lack some of what it has. */
function isNodeTooOld() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12);
}

/** Returns false while another window is installing, since two installs would ruin each other. */
function claimInstall() {
  const found = fs.statSync(INSTALLING, { throwIfNoEntry: false });
  if (found && Math.abs(Date.now() - found.mtimeMs) > ABANDONED_MS) fs.rmSync(INSTALLING, { force: true });
  try {
    fs.writeFileSync(INSTALLING, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return false;
    fail(`Não consigo gravar em ${ROOT}. Copie essa pasta para outra, como Documentos, e abra o Verbete de lá.`);
  }
}

async function installWhatIsMissing() {
  for (let tries = 0; !claimInstall(); tries++) {
    if (tries === 0) console.log('O Verbete já está sendo preparado em outra janela. Esperando por ela…');
    await new Promise((resolve) => setTimeout(resolve, TOUCH_MS));
  }
  const touching = setInterval(() => fs.utimes(INSTALLING, new Date(), new Date(), () => undefined), TOUCH_MS);
  // On Windows npm is a batch file, which only a shell can start.
  const [status] = await once(spawn('npm run --silent build', { shell: true, stdio: ['ignore', 1, 2] }), 'exit');
  clearInterval(touching);
  fs.rmSync(INSTALLING, { force: true });
  if (status !== 0) fail('O Verbete não ficou pronto. Resolva o que aparece acima, e abra-o de novo.');
}

async function launch() {
  if (isNodeTooOld()) {
    fail(
      `O Node.js deste computador (${process.version}) é antigo demais. Instale a versão LTS, de https://nodejs.org/pt, e abra o Verbete de novo.`,
    );
  }
  process.chdir(ROOT);
  console.log('Abrindo o Verbete…');
  await installWhatIsMissing();
  // So that a message that names a command says `npm start`: a folder like this one has no `verbete`.
  process.env.npm_lifecycle_event = 'start';
  // In this same process, since Windows would kill a child before it had closed the database.
  process.argv.splice(1, 1, EXECUTABLE, 'web', '--abrir');
  await import(pathToFileURL(EXECUTABLE).href);
}

launch();
