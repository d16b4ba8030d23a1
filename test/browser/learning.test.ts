import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { LIST } from '../support/quiz.js';
import { learnOverAWeek, reopen, stagesOf } from '../support/review.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('learning on the page @slow', (open) => {
  const s = useSite({ fakeClock: true });

  it('has a pupil study a list, miss a word and learn it over a week, and shows the teacher that', async () => {
    const { teacher, link, pupil } = await s.site.newClass('6º A');
    for (const [palavra, dica] of Object.entries(LIST))
      await teacher.call('dicionario?acao=add', { palavra, dica, categoria: 'bichos' });
    await teacher.call('revisar?acao=abrir&categoria=bichos');
    const ana = await open('phone');
    await ana.join(link, 'Ana', '2468');

    await ana.card('Estudar bichos');
    const card = () => ana.page.locator('.flashcard span').innerText();
    expect(await card()).to.equal('ANT');
    await ana.audit('study-word');
    await ana.press(/^ANT/);
    expect(await card()).to.equal('formiga');
    await ana.audit('study-meaning');
    await ana.press('Próximo');
    expect(await card()).to.equal('BEE');
    await ana.page.keyboard.press('Space');
    expect(await card()).to.equal('abelha');
    for (const key of ['ArrowLeft', 'ArrowLeft']) await ana.page.keyboard.press(key);
    await ana.press('Começar pelo significado');
    expect(await card()).to.equal('porco');

    const published = await teacher.call('desafio?jogo=quiz&palavras=dog,cat&treino=sim&titulo=Treino');
    const { desafio } = published.screen.buttons[0].call.args;
    const bia = await pupil('Bia');
    for (let round = 0; round < 2; round++) await bia.giveUp(await bia.call('desafio?acao=jogar', { desafio }));
    await reopen(s.site, ana);
    await ana.card('Treino');
    await ana.press('Desistir');
    await ana.press('Confirmar');
    await ana.press('Revisar');
    await ana.sees('1 para hoje');
    await ana.audit('review-due');
    await learnOverAWeek(s.site, ana, LIST);
    await ana.audit('review-learnt');
    await reopen(s.site, ana);
    await ana.sees('Para aprender');
    await ana.audit('learning-home');

    const laptop = await open('laptop', s.site.teacherLink);
    await laptop.card('6º A');
    await laptop.press(/^bichos/);
    await laptop.press('Quem aprendeu');
    expect(await stagesOf(laptop, 'Ana')).to.include({ DOG: 'aprendeu', CAT: 'não viu' });
    expect(await stagesOf(laptop, 'Bia')).to.include({ DOG: 'errou', CAT: 'errou' });
    await laptop.audit('word-table');
    await laptop.page.setViewportSize({ width: 360, height: 640 });
    await laptop.audit('word-table-phone');
  });
});
