import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { useSite } from '../support/use-site.js';

const LIST = { CAULE: 'Sustenta as folhas.', SEMENTE: 'Dela nasce uma planta.' };

describeInBrowser('a lesson with no devices @slow', (open) => {
  const s = useSite({ shared: true });

  it('plays a list word after word, large and without scrolling, with one key for the next', async () => {
    const { teacher } = await s.site.newClass('6º A');
    for (const [palavra, dica] of Object.entries(LIST))
      await teacher.call('dicionario?acao=add', { palavra, dica, categoria: 'botânica' });
    const tab = await open('laptop', s.site.teacherLink, { viewport: { width: 1024, height: 768 } });
    async function fits(text, name) {
      await tab.sees(text);
      await tab.audit(`wall-${name}`);
      expect((await tab.overflow()).down, name).to.equal(0);
    }
    const pick = (name) => tab.page.getByRole('radio', { name }).check();
    await tab.card('6º A');
    await tab.press('botânica');
    await tab.press('Jogar sem celulares');
    await pick(/^Forca/);
    await tab.press('Jogar');

    await fits('rodada 1', 'hangman');
    const tiles = await tab.boxes('.slots .tile');
    expect(tiles[0].height).to.be.above(80);
    const [first, second] = tiles.length === 5 ? ['CAULE', 'SEMENTE'] : ['SEMENTE', 'CAULE'];
    await tab.page.keyboard.type([...new Set(first)].join(''));
    await fits(LIST[first], 'found');
    await tab.clicker('ArrowRight');
    await tab.sees('rodada 2');
    await tab.clicker('PageDown');
    await tab.sees(LIST[second]);
    await tab.clicker('PageDown');
    await fits('A turma fez 60 pontos em 2 rodadas', 'end');

    await tab.press('Trocar de jogo');
    await pick(/^Quiz(?! de)/);
    await tab.press('Jogar');
    await fits('Quiz no telão', 'quiz');
    const isStem = (await tab.text()).includes(LIST.CAULE);
    await tab.press(isStem ? 'CAULE' : 'SEMENTE');
    await fits('A turma acertou de primeira', 'quiz-answer');
  });
});
