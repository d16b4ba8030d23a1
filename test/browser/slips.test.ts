import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { pupilOpener } from '../support/pupil-tab.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('slips of the hand and of the browser @slow', (open) => {
  const s = useSite({ shared: true, fakeClock: true });
  const pupilWith = pupilOpener(s, open);

  it('play in Destaque only what was typed, or nothing', async () => {
    const { tab } = await pupilWith('abacaxi', 'laptop');
    await tab.card('Destaque');
    await tab.guess('abajur');
    await tab.sees('o seu chute tem 6');
    await tab.guess('es');
    await tab.sees('o seu chute tem 8');
    await tab.audit('destaque-too-long');
    expect(await tab.text()).to.include('Tentativa 1 de 6');
  });

  it('play no letter for a double tap on the Forca’s card, one for a held key, and none for undo', async () => {
    const { tab } = await pupilWith('abacaxi');
    const { page } = tab;
    await tab.card('Forca');
    await tab.ready();
    const key = await page.locator('.keyboard').getByRole('button', { name: 'G', exact: true }).boundingBox();
    await tab.press('Início');
    const card = page.locator('.card').filter({ hasText: 'Letra por letra' });
    await card.evaluate((element, y) => scrollBy(0, element.getBoundingClientRect().top + 20 - y), key.y);
    const letters = [];
    page.on('request', (request) =>
      letters.push(...(/"chute":"(\w+)"/.exec(request.postData() ?? '')?.slice(1) ?? [])),
    );
    await tab.doubleTap({ x: key.x + 5, y: key.y + 5 }, () => tab.ready());

    for (let repeats = 0; repeats < 70; repeats++) await page.keyboard.down('a');
    await page.keyboard.up('a');
    await page.keyboard.press('b');
    for (const keys of ['Control+z', 'Control+z', 'Control+Shift+z']) await page.keyboard.press(keys);
    await page.keyboard.press('c');
    await tab.sees('Tem a letra C');
    expect(letters).to.deep.equal(['A', 'B', 'C']);
    expect(await page.locator('.tile, .key').evaluateAll((all) => all.some(({ translate }) => translate))).to.equal(
      false,
    );
  });

  it('name a field by its label, and lead on from a meaning', async () => {
    const { tab } = await pupilWith();
    await tab.press('Opções de Forca');
    await tab.choose('Nível', 'fácil');
    await tab.fill('Número', '3');
    await tab.press('Jogar');
    await tab.sees(/Número já escolhe a palavra.*Lista nem com Nível/);
    await tab.press('Início');
    await tab.press('Significado');
    await tab.fill('Palavra', 'casa');
    await tab.press('Procurar');
    await tab.press('Procurar outra');
    await tab.fill('Palavra', 'caule');
  });

  it('show all of a Quarteto’s ending on a small phone, and share it two boards wide', async () => {
    const { link } = await s.site.newClass('Quarteto', 'limão, fogão, caule, fruta');
    const tab = await open('phone', undefined, { viewport: { width: 360, height: 560 } });
    await tab.join(link, 'Ana', '1234');
    await tab.card('Quarteto');
    await tab.guess('aulas', 'reajo', 'atire', 'fugiu', 'comeu', 'limao', 'fogao', 'caule', 'fruta');
    await tab.sees('Você acertou');
    await tab.audit('quarteto-ending');
    const [[ending], [buttons]] = [await tab.boxes('.news'), await tab.boxes('.panel > .buttons')];
    expect(ending.bottom).to.be.at.most(buttons.top);
    expect(buttons.bottom).to.be.at.most(560);
    await tab.press('Compartilhar');
    const shared = await tab.page.getByLabel('O seu resultado').inputValue();
    expect(Math.max(...shared.split('\n').map((line) => line.match(/[🟩🟨⬛◽]/gu)?.length ?? 0))).to.equal(10);
  });

  it('show nothing of the last pupil when Back restores their page from memory', async () => {
    const { tab } = await pupilWith('limão');
    await tab.card('Palavra');
    await tab.guess('limao');
    await tab.sees('Você acertou');
    await tab.page.context().clearCookies();
    await tab.page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    await tab.sees('Entrar na turma');
    expect(await tab.text()).not.to.include('LIMÃO');
  });

  it('turn the day in a tab that is left open', async () => {
    const { tab } = await pupilWith('limão');
    await tab.page.clock.install();
    await tab.page.reload();
    await tab.card('Palavra do dia');
    await tab.guess('limao');
    await tab.press('Início');
    await tab.sees('Acertou em 1 tentativa');
    await s.site.process.passTime(86_400_000);
    await tab.page.clock.setSystemTime(Date.now() + 86_400_000);
    await tab.page.locator('.daily').getByText('Uma palavra, seis tentativas.').waitFor();
  });
});
