import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

describeInBrowser('the bot’s page @slow', (open) => {
  const s = useStage();
  let address;

  beforeEach(async () => {
    const port = await freePort();
    address = `http://localhost:${port}`;
    await s.start({ env: { WEB_PORT: String(port), WEB_URL: address } });
  });

  const linkOn = async (member, board) => (await member.press(board, 'Abrir no navegador')).link;

  it('finishes in the browser a daily word that was started in Discord, with the same streak and points', async () => {
    await s.guild.onlyWords('limão');
    const ana = s.guild.member('Ana');
    const board = await ana.type('/diaria', { chute: 'mundo' });

    const tab = await open('phone', address);
    await tab.sees('Joga no Discord?');
    expect(await tab.text()).not.to.include('Palavra do dia');
    await tab.audit('phone-door');
    await tab.page.goto(await linkOn(ana, board));
    await tab.sees('Restam 5');
    expect((await tab.rows())[0]).to.equal('MUNDO');
    await tab.guess('limao');
    await tab.sees('Sequência: 1 dia');

    expect((await ana.type('/diaria')).text).to.include('acertou em 2 tentativas! Sequência: 1 dia.');
    expect((await ana.type('/ranking')).text).to.include('Ana: 150 pontos');
  });

  it('deals the next round of a Discord match to the browser', async () => {
    await s.guild.onlyWords('limão, núcleo');
    const ana = s.guild.member('Ana');
    const card = await s.guild.admin.type('/disputa', { jogo: 'forca', rodadas: 2, tempo: 600 });
    const board = await ana.press(card, 'Jogar');
    await s.guild.admin.press(card, 'Começar');
    await until(() => board.text.includes('rodada 1 de 2'));

    const tab = await open('laptop', await linkOn(ana, board));
    await tab.ready();
    await tab.page.keyboard.type('limaonuce');
    await tab.sees('rodada 2 de 2');
    await until(() => /1º Ana/.test(card.text));
  });
});
