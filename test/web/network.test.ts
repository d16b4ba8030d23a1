import { once } from 'node:events';
import { connect } from 'node:net';
import { expect } from 'chai';
import { readyDatabase } from '../support/database.js';
import { stopAll } from '../support/executable.js';
import { laptop, SCHOOL } from '../support/laptop.js';
import { freePort } from '../support/ports.js';
import { Caller, Site } from '../support/site.js';
import { until } from '../support/until.js';

const CAFE = { ...SCHOOL, router: '02:00:00:00:00:02' };

// Two more loopback addresses, which only Linux has, stand for the laptop's on the network and for a phone.
const [LAPTOP, PHONE] = ['127.0.0.3', '127.0.0.2'];

(process.platform === 'linux' ? describe : describe.skip)('Abrir para a rede', () => {
  let port, database, computer, site;
  beforeEach(async () => {
    [port, database, computer] = [await freePort(), await readyDatabase(), laptop()];
  });
  afterEach(stopAll);

  async function start(flags = [], env = {}) {
    await site?.process.stop();
    site = await Site.launch(port, { database, ...computer, env: { ...computer.env, ...env } }, flags);
  }

  const phone = () => Object.assign(new Caller(`http://${LAPTOP}:${port}`), { from: PHONE });
  const stateFor = async (caller) => (await caller.start()).network;

  async function isPortOpen() {
    const socket = connect(port, LAPTOP);
    const outcome = await once(socket, 'connect').catch(({ code }) => code);
    socket.destroy();
    return outcome !== 'ECONNREFUSED';
  }

  it('opens the port, tells of the first device, and closes the port and its connections', async () => {
    await start();
    const { teacher, code } = await site.newClass('6º A');
    const own = await teacher.listen();
    expect(await isPortOpen()).to.equal(false);

    await teacher.post('rede', { isOpen: true });
    expect((await teacher.start()).invitation.addresses[0]).to.equal(`http://${SCHOOL.address}:${port}`);
    expect(await stateFor(teacher)).to.include({ isOpen: true, wasReached: false, isRemembered: true });
    const ana = phone();
    await ana.post('entrar', { code, name: 'Ana', pin: '1234' });
    const hers = await ana.listen();
    await until(() => own.pushes.some(({ state }) => state?.wasReached));

    await teacher.post('rede', { isOpen: false });
    await until(() => !hers.isOpen);
    expect(await isPortOpen()).to.equal(false);
    expect(own.isOpen).to.equal(true);
    expect(ana.heard).not.to.include('wasReached');
    expect((await teacher.start()).invitation.addresses).to.deep.equal([]);
  });

  it('is remembered for one network, and not for another with the same addresses @slow', async () => {
    await start();
    const teacher = await site.teacher();
    const { pushes } = await teacher.listen();
    await teacher.post('rede', { isOpen: true });
    async function moveTo(network, isOpen) {
      computer.connect(network);
      await until(() => pushes.findLast(({ state }) => state)?.state.isOpen === isOpen);
      expect(await isPortOpen()).to.equal(isOpen);
    }
    await moveTo(SCHOOL, true);
    await moveTo(CAFE, false);
    await moveTo({ ...SCHOOL, address: '172.20.0.8' }, true);
    await moveTo({}, false);
    expect((await teacher.post('rede', { isOpen: true })).problem).to.include('não está em nenhuma rede');

    computer.connect(CAFE);
    await start();
    expect(await isPortOpen()).to.equal(false);
    computer.connect(SCHOOL);
    await start();
    expect(await isPortOpen()).to.equal(true);
    await teacher.post('rede', { isOpen: false });
    await start();
    expect(await isPortOpen()).to.equal(false);

    computer.connect({ address: SCHOOL.address });
    await teacher.post('rede', { isOpen: true });
    expect(await stateFor(teacher)).to.include({ isOpen: true, isRemembered: false });
  });

  it('is only for a teacher at the computer itself, with no proxy and no WEB_URL @slow', async () => {
    await start(['--rede']);
    const { teacher, pupil } = await site.newClass('6º A');
    const closing = async (caller, headers) => (await caller.send('rede', { body: { isOpen: false }, headers })).status;
    const away = Object.assign(phone(), { cookies: teacher.cookies });
    const asHost = (host) => ({ host, origin: `http://${host}` });

    expect(await stateFor(away)).to.include({ isOpen: true, canChange: false });
    expect(await closing(away, asHost(`localhost:${port}`))).to.equal(403);
    expect(await closing(await pupil('Ana'))).to.equal(403);
    expect(await closing(teacher, { 'x-forwarded-for': PHONE })).to.equal(403);
    expect(await closing(teacher, asHost(`${SCHOOL.address}:${port}`))).to.equal(403);
    expect(await closing(teacher, asHost('localhost:8080'))).to.equal(403);
    expect(await isPortOpen()).to.equal(true);
    expect(await closing(teacher)).to.equal(200);
    expect(await isPortOpen()).to.equal(false);

    await teacher.post('rede', { isOpen: true });
    await start([], { WEB_URL: `http://localhost:${port}` });
    expect(await stateFor(teacher)).to.equal(undefined);
    expect((await teacher.post('rede', { isOpen: true })).status).to.equal(403);
    expect(await isPortOpen()).to.equal(false);
  });
});
