import { expect } from 'chai';
import { renderSVG } from 'uqr';
import { describeInBrowser } from '../support/browser.js';
import { emptyDatabase } from '../support/database.js';
import { stopAll } from '../support/executable.js';
import { laptop } from '../support/laptop.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';
import { until } from '../support/until.js';

describeInBrowser('the projector @slow', (open) => {
  afterEach(stopAll);

  it('shows the default route’s address or the one picked, keeps it in view, and stays awake', async function () {
    if (process.platform !== 'linux') this.skip();
    const port = await freePort();
    const site = await Site.launch(port, { database: await emptyDatabase(), ...laptop() }, ['--rede']);
    expect(site.process.stdout).to.include(`Em outros aparelhos: http://172.20.0.7:${port} ou`);
    const { teacher, code } = await site.newClass('6º A');
    await teacher.call('disputa?jogo=forca');

    const tab = await open('laptop');
    await tab.page.addInitScript(
      'navigator.wakeLock.request = async () => ((isAwake = true), { release: () => (isAwake = false) })',
    );
    const isAwake = () => tab.page.evaluate(() => globalThis.isAwake);
    async function expectQrCodeFor(host) {
      const source = await tab.page.getByRole('img', { name: /QR code/ }).evaluate(({ src }) => src);
      expect(await (await fetch(source)).text()).to.equal(renderSVG(`http://${host}:${port}/t/${code}`, { border: 3 }));
    }
    await tab.page.goto(site.teacherLink);
    await tab.card('6º A');
    await tab.sees('Volte ao telão');
    await tab.card('Disputa ao vivo');
    await tab.sees('Esperando a primeira pessoa');
    await expectQrCodeFor('172.20.0.7');
    await tab.audit('projector-addresses');
    await tab.page.getByLabel('Tente outro endereço').selectOption(`192.168.140.1:${port}`);

    await tab.press('Começar');
    await tab.sees('Chegou agora?');
    await tab.audit('projector-latecomers');
    await expectQrCodeFor('192.168.140.1');
    const [{ bottom, height }] = await tab.boxes('.latecomers .code');
    expect(bottom).to.be.below(768);
    expect(height).to.be.above(40);

    expect(await isAwake()).to.equal(true);
    await tab.press('Início');
    await until(async () => !(await isAwake()));
  });
});
