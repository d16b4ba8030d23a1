// Run by Windows's own Node, in a copy of the project: `node test\windows\smoke.js`.
// `.ci/elsewhere windows` runs it under Wine.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const EXECUTABLE = join(PROJECT, 'dist', 'bin', 'verbete.js');
const folder = mkdtempSync(join(tmpdir(), 'Área de Trabalho '));
const dataFolder = join(folder, 'dados');

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address();
probe.close();

function start(program, args, { cwd = folder, data = dataFolder } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, VERBETE_DATA_DIR: data, WEB_PORT: String(port) } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  const prints = (pattern) =>
    new Promise((resolve, reject) => {
      child.stdout.on('data', () => pattern.test(output) && resolve(output));
      void ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output}`)));
    });
  return { child, ended, prints };
}

async function run(args, lines = [], options = {}) {
  const { child, ended } = start(process.execPath, [EXECUTABLE, ...args], options);
  child.stdin.end(lines.map((line) => `${line}\r\n`).join(''));
  const { status, output } = await ended;
  assert.equal(status, 0, output);
  assert.doesNotMatch(output, /"level":[56]0/);
  return output;
}

function doubleClick() {
  const window = start('cmd.exe', ['/c', 'Verbete.cmd'], { cwd: PROJECT });
  window.child.stdin.end();
  return window;
}

let cookie = '';
/** Not `fetch`, which cannot connect under Wine 8. */
async function post(path, body) {
  const options = { method: 'POST', agent: false, headers: { cookie, 'content-type': 'application/json' } };
  const [response] = await once(
    request(`http://127.0.0.1:${port}/api/${path}`, options).end(JSON.stringify(body)),
    'response',
  );
  assert.equal(response.statusCode, 200, path);
  cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? cookie;
  return buffer(response);
}
const call = async (command, args) => String(await post('chamada', { command, args }));

async function step(name, work) {
  await work();
  console.log(`ok  ${name}`);
}

console.log(`Node ${process.version} on ${process.platform}`);
assert.equal(process.platform, 'win32');

const first = doubleClick();
const printed = await first.prints(/Ctrl-C/);
try {
  await step('Verbete.cmd leads to a class', async () => {
    await post('link', { key: /\/#(\S+)/.exec(printed)[1] });
    assert.match(await call('turma', { acao: 'criar', nome: '6º A' }), /classId/);
  });
  await step('a second Verbete.cmd finds the running page', async () => {
    const { status, output } = await doubleClick().ended;
    assert.deepEqual([status, /já está no ar/.test(output)], [0, true], output);
  });
  await step('a game and a backup on the page', async () => {
    assert.match(await call('palavra', { chute: 'aulas' }), /Restam 5/);
    assert.match(String(gunzipSync(await post('copia/baixar', {}))), /6º A/);
  });
} finally {
  // On Windows this is never a polite request, so the next start has to recover.
  process.kill(JSON.parse(readFileSync(join(dataFolder, 'pagina.json'), 'utf8')).pid);
  await first.ended;
}

await step('a restart after a kill keeps the game', async () => {
  const again = start(process.execPath, [EXECUTABLE, 'web', '--abrir']);
  await again.prints(/Ctrl-C/);
  assert.match(await call('palavra', { chute: 'reajo' }).finally(() => again.child.kill()), /Restam 4/);
  await again.ended;
});

await step('an import, a game and a PDF in the terminal', async () => {
  const list = join(folder, 'minha lição.csv');
  const words = ['célula', 'núcleo', 'tecido', 'órgão', 'sangue', 'pulmão'];
  writeFileSync(list, `palavra;dica\r\n${words.map((word, n) => `${word};Definição ${n}.\r\n`).join('')}`, 'latin1');
  const output = await run(
    ['terminal'],
    [`/dicionario importar arquivo:"${list}"`, '/forca numero:20 chute:paz', '/imprimir tipo:ligar'],
  );
  assert.match(output, /6 palavras adicionadas: CÉLULA[^]*Palavra encontrada![^]*Arquivo salvo/);
  const pdf = readdirSync(folder).find((name) => name.endsWith('.pdf'));
  assert.match(readFileSync(join(folder, pdf), 'latin1'), /^%PDF[^]*FontFile[^]*%%EOF\s*$/);
});

await step('a backup, restored in another folder', async () => {
  const other = { data: join(folder, 'outros dados') };
  assert.match(readdirSync(join(dataFolder, 'backups')).join(), /\.backup\.gz/);
  await run(['backup', 'cópia.gz']);
  assert.match(await run(['restore', 'cópia.gz'], [], other), /1 turma \(6º A\)/);
  assert.match(await run(['terminal'], ['/significado órgão'], other), /Definição 3/);
});
