import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { pupilOpener } from '../support/pupil-tab.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('a pupil’s tab that is left on a podium @slow', (open) => {
  const s = useSite({ shared: true, fakeClock: true });
  const pupilWith = pupilOpener(s, open);
  const MATCH = 'disputa?jogo=palavra&rodadas=1';

  async function playToThePodium() {
    const { teacher, tab } = await pupilWith('caule');
    const card = await teacher.call(MATCH);
    await tab.press('Jogar');
    await tab.sees('Você está na disputa');
    await teacher.press(card, 'Começar');
    await tab.guess('caule');
    await s.site.runUntil(async () => (await tab.text()).includes('Fim da disputa'));
    const latest = ({ screen: { address } }) => teacher.call(address.command, address.args);
    return { teacher, tab, latest, podium: await latest(card) };
  }

  it('is shown the next match’s card, and joins only when the pupil presses', async () => {
    const { teacher, tab, latest } = await playToThePodium();
    const next = await teacher.call(MATCH);
    await tab.sees(/Esperando a primeira pessoa|Na sala/);
    expect((await latest(next)).screen.projector.entrants).to.equal(0);
    await tab.press('Jogar');
    await tab.sees('Na sala: 1');
  });

  it('joins the rematch by itself', async () => {
    const { teacher, tab, latest, podium } = await playToThePodium();
    const rematch = await teacher.press(podium, 'Revanche');
    await tab.sees('Você está na disputa');
    expect((await latest(rematch)).screen.projector.entrants).to.equal(1);
  });
});
