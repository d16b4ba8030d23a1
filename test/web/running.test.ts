import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { renderSVG } from 'uqr';
import { describeOnPostgres, emptyDatabase, readyDatabase, scratchFolder } from '../support/database.js';
import { run, stopAll, Verbete } from '../support/executable.js';
import { healthAt } from '../support/network.js';
import { freePort } from '../support/ports.js';
import { onlyWords, Site } from '../support/site.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

const DAY_MS = 86_400_000;
const hasNetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ family, internal }) => family === 'IPv4' && !internal);

describe('verbete web', () => {
  const s = useSite({ fakeClock: true });

  it('serves its page, a game and its health, and says so when its port is taken', async () => {
    for (const path of ['/', '/t/BC2DF3', '/page.js', '/page.css', '/fraunces-latin-700-normal.woff2'])
      expect((await fetch(s.site.address + path)).status, path).to.equal(200);
    expect((await (await s.site.guest()).call('diaria?jogo=palavra&chute=mundo')).text).to.include('Restam 5');

    const second = await run(['web'], { database: await emptyDatabase(), env: { WEB_PORT: String(s.port) } });
    expect(second).to.include({
      code: 1,
      stderr: `Não consegui abrir a porta ${s.port} (EADDRINUSE): escolha outra em WEB_PORT.\n`,
    });
    await s.site.process.stop();
    const health = await freePort();
    s.site = await Site.launch(s.port, { database: s.database, env: { HEALTH_PORT: String(health) } });
    expect(await healthAt(health)).to.deep.equal({ status: 200, database: true });
    await (await s.site.guest()).listen();
    expect(await s.site.process.stop('SIGTERM')).to.equal(0);
  });

  (hasNetwork ? it : it.skip)(
    'is reached from the network only with --rede, and its QR code leads there @slow',
    async () => {
      const { teacher } = await s.site.newClass('6º A');
      expect((await teacher.start()).invitation.addresses).to.deep.equal([]);
      await s.restart(['--rede']);
      const {
        addresses: [address],
        code,
      } = (await teacher.start()).invitation;
      expect(s.site.process.stdout).to.include(`Em outros aparelhos: ${address}`);
      expect(await (await fetch(`${address}/api/qr/${code}`)).text()).to.equal(
        renderSVG(`${address}/t/${code}`, { border: 3 }),
      );
      await s.restart([]);
      expect(await fetch(address).catch(({ cause }) => cause.code)).to.equal('ECONNREFUSED');
    },
  );

  it('prints the same teacher’s link until it is asked for a new one, which signs teachers out @slow', async () => {
    const [first, teacher] = [s.site, await s.site.teacher()];
    await s.restart();
    expect(s.site.teacherLink).to.equal(first.teacherLink);
    await s.restart(['--novo-link']);
    expect(await teacher.call('relatorio')).to.include({ status: 401 });
    expect((await first.teacher()).cookies).to.deep.equal({});
    expect(await (await s.site.teacher()).call('relatorio')).to.include({ status: 200 });
  });

  it('has its classes in a backup, which holds no PIN, token or teacher’s link @slow', async () => {
    const { teacher, pupil, code } = await s.site.newClass('6º A', 'limão');
    const ana = await pupil('Ana');
    await ana.guess(await ana.call('forca'), 'limao');
    await s.site.process.stop('SIGTERM');
    const file = join(scratchFolder(), 'copia.gz');
    await run(['backup', file], { database: s.database });
    const saved = gunzipSync(readFileSync(file)).toString();
    for (const secret of ['"1234"', ...Object.values(ana.cookies), s.site.teacherLink.split('#')[1]])
      expect(saved).not.to.include(secret);

    s.database = await emptyDatabase();
    await run(['restore', file], { database: s.database });
    await s.restart();
    expect(await teacher.call('relatorio')).to.include({ status: 401 });
    const again = s.site.caller();
    await again.post('entrar', { isReturning: true, code, name: 'Ana', pin: '1234' });
    for (const device of [ana, again]) expect((await device.call('stats')).text).to.include('60 pontos');
  });

  it('deletes a guest’s games when they leave, or stay away for half a year', async () => {
    const teacher = await s.site.teacher();
    await onlyWords(teacher, 'limão');
    const guests = [await s.site.guest(), await s.site.guest(), await s.site.guest()];
    for (const guest of guests) await guest.call('diaria?jogo=palavra&chute=limao');
    const [leaver, , regular] = guests;
    const ranked = async () => (await regular.call('ranking?periodo=sempre')).text.match(/º lugar: /g).length;
    await leaver.post('sair');
    expect(await ranked()).to.equal(2);
    await s.site.process.passTime(100 * DAY_MS);
    expect(await ranked()).to.equal(2);
    await s.site.process.passTime(81 * DAY_MS);
    await until(async () => (await sleep(300), (await ranked()) === 1));
  });

  it('renews a guest’s cookie at each visit, and keeps their games while they are in a class', async () => {
    const { code } = await s.site.newClass('6º A');
    const browser = await s.site.guest();
    await browser.call('forca?numero=20&chute=paz');
    const { visitor, setCookie } = await browser.start();
    expect(setCookie.join()).to.match(/verbete-visitante=.*Max-Age=\d{8}/);

    await browser.post('entrar', { isReturning: true, code, name: 'Ana', pin: '1234' });
    expect((await browser.call('stats')).text).to.include('ainda não terminou');
    await browser.post('sair');
    expect((await browser.start()).visitor).to.deep.equal(visitor);
    expect((await browser.call('stats')).text).to.include('1 partida,');
  });
});

describe('verbete web, started another way', () => {
  afterEach(stopAll);

  it('refuses to keep the embedded database in a folder that dies with its container', async () => {
    const env = { VERBETE_CONTAINER: '1', WEB_PORT: String(await freePort()) };
    const refused = await run(['web'], { database: { folder: '/verbete-sem-volume' }, env });
    expect(refused.code).to.equal(1);
    expect(refused.stderr).to.include('monte um volume');
    expect(existsSync('/verbete-sem-volume')).to.equal(false);
  });

  it('is a choice in the terminal’s menu', async () => {
    const env = { WEB_PORT: String(await freePort()) };
    const terminal = await new Verbete([], { database: await readyDatabase(), env }).prints('Jogar no navegador');
    terminal.child.stdin.write(`${/\[(\d+)\] Jogar no navegador/.exec(terminal.stdout)[1]}\n`);
    const site = Site.of(await terminal.prints('Ctrl-C'));
    expect((await site.caller().start()).home.groups[0].title).to.equal('Jogos do dia');
    expect(await terminal.stop('SIGINT')).to.equal(0);
  });
});

describeOnPostgres('verbete web in a container', () => {
  afterEach(stopAll);

  it('answers on more than the container’s own loopback address, for its published port', async () => {
    const port = await freePort();
    await Site.launch(port, { database: await emptyDatabase(), env: { VERBETE_CONTAINER: '1' } });
    expect((await fetch(`http://127.0.0.2:${port}`)).status).to.equal(200);
  });
});
