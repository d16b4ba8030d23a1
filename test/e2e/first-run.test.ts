// A newcomer's two ways in, each in a real terminal. Set TEST_FRESH_COPY to a folder with nothing installed yet.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { embeddedDatabase, scratchFolder } from '../support/database.js';
import { APPLICATION_ID, TOKEN } from '../support/discord/gateway.js';
import { run, stopAll, Verbete } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const PROJECT = resolve(process.env.TEST_FRESH_COPY ?? '.');
const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;

/** npm needs the developer's own settings. Blanks keep the ones in their `.env` out. */
const NPM_ONLY = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(HOME|npm_config_.*|.*_proxy|NODE_EXTRA_.*)$/i.test(name)),
  ),
  ...Object.fromEntries(
    readFileSync('.env.example', 'utf8')
      .match(/[A-Z_]+(?==)/g)
      .map((name) => [name, '']),
  ),
};

/** `script` gives it a terminal, and stopping it is closing the window. */
const inTerminal = (line, { env, database, ...launch }) =>
  new Verbete([], {
    command: ['script', '-qefc', line, '/dev/null'],
    env: { ...NPM_ONLY, VERBETE_DATA_DIR: database.folder, ...env },
    ...launch,
  });

const modeOf = (path) => statSync(path).mode & 0o777;

/** Stands in for the browser that `xdg-open` would start, and only writes down each link. */
function fakeBrowser() {
  const path = join(scratchFolder(), 'browser');
  writeFileSync(path, '#!/bin/sh\necho "$1" >> "$0.log"', { mode: 0o755 });
  writeFileSync(`${path}.log`, '');
  const links = () => readFileSync(`${path}.log`, 'utf8').match(/.+/g) ?? [];
  return { path, opened: (count) => until(() => links().length >= count && links()) };
}

describeOnLinux('the first run @slow', () => {
  describeInBrowser('by the launcher', (open) => {
    afterEach(stopAll);

    it('leads to a class on the page, and a second double click to the same page', async () => {
      const [database, browser] = [await embeddedDatabase(), fakeBrowser()];
      const env = {
        BROWSER: browser.path,
        WEB_PORT: String(await freePort()),
        LAUNCHER: join(PROJECT, 'Verbete.command'),
      };
      const doubleClick = () => inTerminal('"$LAUNCHER"', { database, env });
      // Someone impatient: whichever comes second waits for the other, and leaves.
      const windows = [doubleClick(), doubleClick()];
      const gone = await Promise.race(windows.map(async (window) => (await window.exited, window)));
      expect(await gone.exited, gone.stdout).to.equal(0);
      const [link, again] = await browser.opened(2);
      expect(again).to.equal(link);

      const tab = await open('laptop', link);
      await tab.press('Nova turma');
      await tab.page.getByRole('textbox').first().fill('6º A');
      await tab.page.keyboard.press('Enter');
      await tab.page.getByRole('heading', { name: '6º A' }).waitFor();

      const linkFile = join(database.folder, 'pagina.json');
      expect(modeOf(linkFile)).to.equal(0o600);
      await stopAll();
      await until(() => !existsSync(linkFile));
    });
  });

  describe('by the terminal’s menu', () => {
    const s = useStage();

    it('leads to the bot answering /palavra, and never shows the token', async () => {
      const launch = { cwd: PROJECT, database: await embeddedDatabase(), env: { DISCORD_API_URL: s.discord.url } };
      const terminal = await inTerminal('npm start', launch).prints('Visitante >');
      const type = (keys, answer) => (terminal.child.stdin.write(keys), terminal.prints(answer));
      await type(`${/(\d+)\]\S* Conectar um bot/.exec(terminal.stdout)[1]}\r`, 'Token (');
      await type('segredo.errado\r', 'não aceitou esse token');
      const askedTimes = (prompt, times) => until(() => terminal.stdout.split(prompt).length > times);
      await askedTimes('Token (', 2);
      terminal.child.stdin.write('\r');
      await askedTimes('Visitante >', 2);
      // The up arrow brings back the menu's number, and not the token.
      terminal.child.stdin.write('\u001b[A\r');
      await askedTimes('Token (', 3);
      await type(` "${TOKEN}" \r`, `client_id=${APPLICATION_ID}`);
      expect((await s.guild.member().type('/palavra', { chute: 'aulas' })).text).to.include('Restam 5');
      expect(terminal.stdout).not.to.include(TOKEN).and.not.include('segredo');
      expect(modeOf(join(launch.database.folder, 'token-do-bot.txt'))).to.equal(0o600);

      await type('\u0003', 'Verbete encerrado');
      await terminal.exited;
      await new Verbete([], { ...launch, cwd: scratchFolder() }).prints(`client_id=${APPLICATION_ID}`);
    });

    it('saves nothing that Discord has not accepted, and leaves a .env as it is', async () => {
      const [cwd, database] = [scratchFolder(), await embeddedDatabase()];
      const settings = `DISCORD_API_URL=http://127.0.0.1:${await freePort()}\n`;
      writeFileSync(join(cwd, '.env'), settings);
      const offline = await run([], { cwd, database }, ['/conectar', TOKEN, '']);
      expect(offline.stdout).to.include('confira a internet').and.include('Até a próxima');
      expect(existsSync(join(database.folder, 'token-do-bot.txt'))).to.equal(false);
      expect(readFileSync(join(cwd, '.env'), 'utf8')).to.equal(settings);

      const configured = await run(['terminal'], { database, discord: s.discord }, ['/conectar']);
      expect(configured.stdout).to.include('Já há um bot em DISCORD_TOKEN').and.not.include('Token (');
    });
  });

  describe('with a link left by a power cut, and another program on the port', () => {
    afterEach(stopAll);

    it('gives that program nothing, and opens the page on the next port', async () => {
      const [database, browser] = [await embeddedDatabase(), fakeBrowser()];
      const other = createServer().listen(8420, '127.0.0.1').unref();
      // If it is in use already, all the better.
      await once(other, 'listening').catch(() => undefined);
      const left = { pid: spawnSync('true').pid, port: 8420, link: 'http://localhost:8420/#velho' };
      writeFileSync(join(database.folder, 'pagina.json'), JSON.stringify(left));
      new Verbete(['web', '--abrir'], { database, env: { BROWSER: browser.path } });
      const [link] = await browser.opened(1).finally(() => other.close());
      expect(Number(new URL(link).port)).to.be.above(8420);
      expect((await fetch(link)).status).to.equal(200);
    });
  });
});

describeOnLinux('a launcher that cannot go on', () => {
  /** Presses Enter only once it has been asked to. */
  async function lastWords(launcher, env) {
    const window = await new Verbete([], { command: [launcher], env }).prints('Aperte Enter');
    expect(window.child.exitCode).to.equal(null);
    window.child.stdin.write('\n');
    expect(await window.exited).to.equal(1);
    return window.stdout + window.stderr;
  }

  function copyOf(...files) {
    const folder = join(scratchFolder(), 'Área de Trabalho');
    mkdirSync(join(folder, 'scripts'), { recursive: true });
    for (const file of files) copyFileSync(file, join(folder, file));
    return join(folder, 'Verbete.command');
  }

  it('says to extract the ZIP', async () => {
    expect(await lastWords(copyOf('Verbete.command'))).to.include('Descompacte o ZIP');
  });

  it('says where to get Node', async function () {
    if (existsSync('/usr/local/bin/node')) this.skip();
    const PATH = scratchFolder();
    symlinkSync('/usr/bin/dirname', join(PATH, 'dirname'));
    expect(await lastWords(resolve('Verbete.command'), { PATH })).to.match(/precisa do Node.*nodejs\.org/);
  });

  it('says that Node is too old', async () => {
    const preload = join(scratchFolder(), 'old.cjs');
    for (const value of ['18.20.4', '20.18.3', '21.7.3', '22.11.0']) {
      writeFileSync(preload, `Object.defineProperty(process.versions, 'node', { value: '${value}' })`);
      const said = await lastWords(resolve('Verbete.command'), { NODE_OPTIONS: `--require ${preload}` });
      expect(said, value).to.match(/antigo demais.*nodejs\.org/);
    }
  });

  it('says that the install needs the internet', async () => {
    const files = [
      'Verbete.command',
      'scripts/launch.cjs',
      'scripts/ensure-built.js',
      'package.json',
      'package-lock.json',
    ];
    const env = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    expect(await lastWords(copyOf(...files), env)).to.include('Confira a internet');
  });
});
