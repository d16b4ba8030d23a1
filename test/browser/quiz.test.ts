import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('the quiz on the page', (open) => {
  const s = useSite({ shared: true });
  const choices = (tab) => tab.page.getByRole('group', { name: 'Alternativas' }).getByRole('button');

  it('is played by taps and by number keys, and a double tap answers one question', async () => {
    const tab = await open('phone', s.site.address);
    await tab.card('Quiz');
    await tab.sees('Pergunta 1 de 10');
    await tab.audit('quiz-question');
    const { x, y } = await choices(tab).nth(2).boundingBox();
    await tab.doubleTap({ x: x + 20, y: y + 20 }, () => tab.sees('Pergunta 2 de 10'));
    await tab.audit('quiz-next-question');
    expect(await tab.announced()).to.match(/^(Certo!|Não era) .* Qual é a palavra\?/);
    for (let number = 2; number <= 10; number++) {
      await tab.sees(`Pergunta ${number} de 10`);
      await tab.page.keyboard.press('1');
    }
    await tab.button('Jogar outra').waitFor();
    await tab.audit('quiz-end');
  });

  it('takes one written answer after another in the same field, with no help from the phone', async () => {
    const tab = await open('phone', s.site.address);
    await tab.card('Quiz de escrever');
    const field = tab.page.getByLabel('O seu chute');
    expect(await field.evaluate(({ spellcheck }) => spellcheck)).to.equal(false);
    for (const [index, word] of ['xis', 'zê'].entries()) {
      await tab.sees(`Pergunta ${index + 1} de 10`);
      await tab.page.keyboard.insertText(word);
      await tab.page.keyboard.press('Enter');
      await tab.sees(`Você escreveu ${word.toUpperCase()}, e o certo é`);
    }
    await tab.audit('quiz-written');
  });
});
