import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { readyDatabase } from '../support/database.js';
import { stopAll } from '../support/executable.js';
import { laptop, SCHOOL } from '../support/laptop.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';

describeInBrowser('the network, on the teacher’s page @slow', (open) => {
  afterEach(stopAll);

  it('is opened and closed by a button, and the projector follows its address', async function () {
    if (process.platform !== 'linux') this.skip();
    const [port, computer] = [await freePort(), laptop()];
    const site = await Site.launch(port, { database: await readyDatabase(), ...computer });
    const { teacher } = await site.newClass('6º A');
    await teacher.call('disputa?jogo=forca');
    const tab = await open('laptop', site.teacherLink);
    await tab.card('6º A');
    await tab.card('Disputa ao vivo');
    await tab.sees('ainda não alcançam');
    await tab.audit('network-closed');

    await tab.press('Abrir para a rede');
    await tab.page.getByRole('dialog').getByText('Nenhum outro aparelho').click();
    await tab.audit('network-waiting');
    await Object.assign(site.caller(), { from: '127.0.0.2' }).start();
    await tab.sees('outro aparelho já chegou');
    await tab.press('Fechar');

    computer.connect({ ...SCHOOL, address: '172.20.0.8' });
    await tab.sees(`172.20.0.8:${port}`);
    await tab.audit('network-reached');
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.audit('network-narrow');
    await tab.press('Aberta para a rede');
    await tab.press('Fechar para a rede');
    await tab.sees('ainda não alcançam');
    expect(await tab.page.getByRole('img', { name: /QR code/ }).count()).to.equal(0);
  });
});
