import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { gradebookIn } from '../support/gradebook.js';
import { useSite } from '../support/use-site.js';

// One of each length, so that a board tells which it is.
const MATCH_WORDS = { 5: 'caule', 6: 'cebola', 7: 'semente' };

// Worked out by hand. The test by mistake is nobody's.
//        Prova (2 words)        match (3 rounds)              homework (2 words)   mean
// Ana    both                   all three                     both                 10
// Bia    one; gave up one       silent in the 1st, then two   one done so far      (5 + 6.7) / 2
// Caio   absent: 0 of 2         came in the 2nd: the 3rd      not begun            (0 + 10) / 2
// Davi   let in late: both      missed it                     not begun            10
// Aninha never let in           missed it                     not begun            no grade
const GRADEBOOK = [
  ['Ana', 10, 10, 10, 10, null],
  ['Aninha', 'não fez', null, 'em aberto', null, null],
  ['Bia', 5, 6.7, 'em aberto', 5.9, null],
  ['Caio', 0, 10, 'em aberto', 5, 'faltou: Prova'],
  ['Davi', 10, null, 'em aberto', 10, null],
];

describeInBrowser('a term @slow', (open) => {
  const s = useSite({ fakeClock: true });

  it('ends in a gradebook that is true', async () => {
    const { link, pupil } = await s.site.newClass('6º A', Object.values(MATCH_WORDS).join(), { categoria: 'horta' });
    const teacher = await open('laptop', s.site.teacherLink);
    await teacher.card('6º A');
    await teacher.press('Atividades');
    async function phoneOf(name) {
      const tab = await open('phone');
      await tab.join(link, name, '2468');
      await tab.sees('Jogos do dia');
      return tab;
    }
    const [ana, bia] = [await phoneOf('Ana'), await phoneOf('Bia')];
    const caio = await pupil('Caio');
    async function publish(title, words) {
      await teacher.press('Passar atividade');
      await teacher.choose('Jogo', 'Palavra');
      await teacher.fill('Palavras', words);
      await teacher.fill('Título', title);
      await teacher.press('Publicar');
      await teacher.press('Resultado');
      await teacher.sees('Vale nota. Termina');
    }
    async function close() {
      await teacher.press('Encerrar agora');
      await teacher.press('Confirmar');
      await teacher.sees('Encerrada.');
    }
    async function sit(tab, words) {
      for (const [index, word] of words.entries()) {
        if (index > 0) await tab.press('Próxima palavra');
        await tab.sees(`rodada ${index + 1} de 2`);
        await (word ? tab.guess(word) : tab.press('Desistir').then(() => tab.press('Confirmar')));
        await tab.sees('Total:');
      }
    }

    await publish('Engano', 'porta');
    await close();
    await teacher.press('Voltar à turma');

    await publish('Prova', 'folha, fruto');
    await ana.card('Prova');
    await sit(ana, ['folha', 'fruto']);
    await bia.card('Prova');
    await sit(bia, ['folha', undefined]);
    expect(await bia.text()).not.to.match(/FRUTO/);
    const davi = await phoneOf('Davi');
    await davi.card('Prova');
    await davi.sees('Peça a quem dá a aula para liberar');
    await pupil('Aninha');
    await teacher.button('Liberar: Aninha').waitFor();
    await teacher.press('Voltar à turma');
    await teacher.sees('Liberar todos');
    await Promise.all([teacher.audit('term-waiting'), davi.audit('term-not-let-in')]);
    await teacher.press('Liberar Davi');
    await davi.press('Jogar');
    await sit(davi, ['folha', 'fruto']);
    await teacher.press('Prova');
    await close();
    await teacher.page.getByRole('row', { name: 'Caio 0,0 Faltou' }).waitFor();
    await teacher.audit('term-result');
    await teacher.press('Voltar à turma');

    await teacher.press('Jogar ao vivo');
    await teacher.choose('Jogo', 'Palavra');
    await teacher.fill('Quantas palavras', '3');
    await teacher.fill('Tempo', '40');
    await teacher.choose('Ritmo', 'Automático');
    await teacher.press('Abrir a sala');
    await davi.sees('Esperando a primeira pessoa');
    for (const tab of [ana, bia]) await tab.press('Jogar');
    await teacher.sees('Na sala: 2');
    await teacher.button('Começar').dblclick({ delay: 60 });
    const seat = { command: 'disputa', args: {} };
    for (const round of [1, 2, 3]) {
      for (const tab of [teacher, ana, bia]) await tab.sees(`rodada ${round} de 3`);
      await ana.ready();
      const word = MATCH_WORDS[await ana.page.locator('.row').first().locator('.tile').count()];
      if (round === 2) {
        Object.assign(seat, (await caio.start()).home.groups[0].cards[0].call);
        await caio.call(seat.command, seat.args);
        await s.site.process.setClock(s.site.process.passedMs + 3 * 60_000);
      }
      if (round > 1) await caio.guess(await caio.call(seat.command, seat.args), word);
      for (const tab of round === 1 ? [ana] : [ana, bia]) {
        await tab.guess(word);
        await tab.sees('Na disputa:');
      }
      if (round === 1) await ana.press('Análise');
      await s.site.runUntil(async () => !(await teacher.text()).includes(`rodada ${round} de 3`));
    }
    await teacher.sees('Pódio');
    await teacher.press('Revanche');
    await teacher.sees('Na sala: 2');
    await teacher.press('Encerrar');
    await teacher.press('Confirmar');
    await teacher.press('Voltar à turma');

    await publish('Tarefa', 'pedra, areia');
    for (const [tab, words] of [
      [ana, ['pedra', 'areia']],
      [bia, ['pedra']],
    ]) {
      await tab.sees('Fim da disputa');
      await tab.press('Início');
      await tab.card('Tarefa');
      await sit(tab, words);
    }
    await teacher.press('Voltar à turma');
    await teacher.press('Boletim');
    const [, ...rows] = await gradebookIn({ files: { 'boletim.xlsx': await teacher.download('Baixar boletim') } });
    const withoutDates = rows.map(([name, ...cells]) => [
      name,
      ...cells.slice(0, -1),
      cells.at(-1)?.replace(/ \(.*/, '') ?? null,
    ]);
    expect(withoutDates).to.deep.equal(GRADEBOOK);
  });
});
