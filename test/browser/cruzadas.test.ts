import { expect } from 'chai';
import { foldPhrase } from '../../src/base/letters.js';
import { builtInEntries } from '../../src/words/built-in.js';
import { describeInBrowser } from '../support/browser.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

/** As a good solver would: by the clue. */
const answersIn = (text) =>
  [...builtInEntries.values()].filter(({ clue }) => text.includes(clue)).map(({ word }) => foldPhrase(word));

describeInBrowser('the crossword on the page @slow', (open) => {
  const s = useStage();

  it('finishes, square by square, a daily that was started in Discord', async () => {
    const port = await freePort();
    await s.start({ env: { WEB_PORT: String(port), WEB_URL: `http://localhost:${port}` } });
    const ana = s.guild.member('Ana');
    const board = await ana.type('/diaria', { jogo: 'cruzadas' });
    const lines = board.text.split('\n').filter((line) => /^\d+ [→↓]/.test(line));
    const answerOf = (line) => answersIn(line).find((word) => line.endsWith(`(${word.length})`));
    const words = lines.map(answerOf);
    await ana.guess(board, ...words.slice(0, 2));

    const tab = await open('phone', (await ana.press(board, 'Abrir no navegador')).link);
    const clue = () => tab.page.locator('.current-clue p').innerText();
    const answer = async () => answersIn(await clue()).find((word) => words.includes(word));
    const picked = async () => (await tab.page.locator('.tile.picked').allTextContents()).join('');
    await tab.sees(`2 de ${words.length} palavras`);
    await tab.audit('crossword-phone');
    expect((await tab.overflow()).down).to.equal(0);

    // A tap picks a word, whose letters stay through a reload.
    await tab.click(tab.page.locator('.tile.open:not(.picked)').last());
    const tapped = await answer();
    await tab.tap(tapped);
    await tab.page.reload();
    await tab.ready();
    expect(await picked()).to.equal(tapped);
    await tab.press('Conferir');
    await tab.sees('Certo:');

    await tab.page.setViewportSize({ width: 1366, height: 768 });
    const { keyboard } = tab.page;
    const first = await clue();
    await keyboard.press('Tab');
    expect(await clue()).not.to.equal(first);
    await keyboard.press('Shift+Tab');
    expect(await clue()).to.equal(first);
    const [before] = await tab.boxes('.tile.next');
    await keyboard.press(first.includes('horizontal') ? 'ArrowRight' : 'ArrowDown');
    const [after] = await tab.boxes('.tile.next');
    expect(Math.round((after.x + after.y - before.x - before.y) / before.width)).to.equal(1);

    // Typing passes over the letters that are known.
    await keyboard.press('Tab');
    await keyboard.type('w'.repeat(9));
    await keyboard.press('Enter');
    await tab.sees('não está na grade');
    await tab.audit('crossword-laptop');
    await tab.press('Revelar letra');
    await tab.sees('1 letra revelada');
    await keyboard.press('Tab');
    while (await tab.page.locator('.current-clue').count()) {
      const asked = await clue();
      await tab.guess(await answer());
      await until(
        async () => !(await tab.page.locator('.current-clue').allInnerTexts())[0]?.includes(asked.slice(-25)),
      );
    }
    await tab.sees('Sequência: 1 dia');
    await tab.audit('crossword-end');
    expect((await ana.type('/diaria')).text).to.include('Cruzadas do dia nº 1: acertou com 2 erros! Sequência: 1 dia.');
  });
});
