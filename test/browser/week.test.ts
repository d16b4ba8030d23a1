// Its screenshots named `guia-…` are the pictures of docs/pagina.md.
import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { gradebookIn } from '../support/gradebook.js';
import { learnOverAWeek, stagesOf } from '../support/review.js';
import { joinFromRoll, pasteRoll } from '../support/roll.js';
import { useSite } from '../support/use-site.js';

const LIST = {
  CAULE: 'Sustenta as folhas e leva água até elas.',
  CLOROFILA: 'Pigmento que deixa a planta verde.',
  FOTOSSÍNTESE: 'Produção de alimento com a luz do sol.',
  GERMINAÇÃO: 'Começo da vida de uma planta nova.',
  PÓLEN: 'Pó que as abelhas levam de flor em flor.',
  RAIZ: 'Prende a planta ao solo.',
  SEIVA: 'Líquido que circula dentro da planta.',
  SEMENTE: 'Fica dentro do fruto, à espera da terra.',
};
const PASTED = Object.entries(LIST).map(([word, clue]) => `${word.toLowerCase()} - ${clue}`);

/** Answers the question on a pupil's screen, and gives its word. */
async function answer(tab, isRight) {
  const clue = await tab.page.locator('.question').innerText();
  const word = Object.keys(LIST).find((one) => LIST[one] === clue);
  const others = Object.keys(LIST).filter((one) => one !== word);
  await tab.press(new RegExp(isRight ? word : others.join('|')));
  await tab.sees(/Na disputa:|Total:/);
  return word;
}

async function sit(tab, title, answers) {
  await tab.card(title);
  const words = [];
  for (const [index, isRight] of answers.entries()) {
    if (index > 0) await tab.press('Próxima palavra');
    await tab.sees(`rodada ${index + 1} de ${answers.length}`);
    words.push(await answer(tab, isRight));
  }
  return words;
}

async function rowsOf(tab, name) {
  const table = tab.page.getByRole('table', { name });
  await table.waitFor();
  return (await table.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
}

describeInBrowser('a teacher’s week @slow', (open) => {
  const s = useSite({ fakeClock: true });

  it('goes from a pasted roll and list to the gradebook and the table of words', async () => {
    const teacher = await open('laptop', s.site.teacherLink);
    await teacher.press('Nova turma');
    await teacher.fill('Nome', '6º A');
    await teacher.press('Criar turma');
    const slips = await pasteRoll(teacher, '1\tANA SOUZA\n2\tBIA LIMA\n3\tCAIO REIS\n4\tDAVI MELO');
    const link = `${s.site.address}/t/${await teacher.page.locator('.code').innerText()}`;
    const [ana, bia, davi] = [await open('phone'), await open('phone'), await open('phone')];
    await joinFromRoll(ana, link, slips.Ana);
    await joinFromRoll(bia, link, slips.Bia);

    await teacher.press('Listas');
    await teacher.press('Nova lista');
    await teacher.fill('Nome da lista', 'Plantas');
    await teacher.fill('Ou cole a lista', PASTED.join('\n'));
    await teacher.press('Criar lista');
    await teacher.press('Abrir a lista');
    await teacher.sees('8 palavras.');
    await teacher.audit('guia-lista');

    // The quiz is the game on offer.
    await teacher.press('Jogar ao vivo');
    await teacher.fill('Quantas palavras', '2');
    await teacher.fill('Tempo', '600');
    await teacher.press('Abrir a sala');
    for (const tab of [ana, bia]) {
      await tab.sees(/Esperando a primeira pessoa|Na sala/);
      await tab.press('Jogar');
    }
    await teacher.sees('Na sala: 2');
    const live = [];
    for (const round of [1, 2]) {
      await teacher.clicker('PageDown');
      for (const tab of [teacher, ana, bia]) await tab.sees(`rodada ${round} de 2`);
      live.push(await answer(ana, true));
      await teacher.sees(LIST[live.at(-1)]);
      await teacher.sees('1 de 2 acertou');
      if (round === 1) await teacher.audit('guia-telao');
      await answer(bia, round === 2);
      await teacher.sees('clicar em Próxima');
    }
    await teacher.clicker('PageDown');
    await teacher.press('Voltar à turma');
    for (const tab of [ana, bia]) {
      await tab.sees('Fim da disputa');
      await tab.press('Início');
    }

    await teacher.press('Plantas');
    await teacher.press('Passar atividade');
    await teacher.fill('Quantas palavras', '4');
    await teacher.fill('Título', 'Prova');
    await teacher.press('Publicar');
    await teacher.press('Resultado');
    const first = await sit(ana, 'Prova', [true, true, true, true]);
    await sit(bia, 'Prova', [true, true, true, true]);
    await teacher.press('Encerrar agora');
    await teacher.press('Confirmar');
    await teacher.sees('Encerrada.');
    await teacher.press('Dispensar: Caio Reis');
    await teacher.sees('saiu da média de Caio');
    await joinFromRoll(davi, link, slips.Davi);
    await teacher.press('Reabrir: Davi Melo');
    await teacher.sees('4 palavras que não caíram da primeira vez');
    await teacher.press('Reabrir');
    await teacher.sees('2ª chamada aberta');
    await teacher.audit('guia-atividade');
    const second = await sit(davi, 'Prova (2ª chamada)', [true, true, true, false]);
    expect([...first, ...second]).to.have.members(Object.keys(LIST));

    await learnOverAWeek(s.site, bia, LIST);

    await teacher.press('Voltar à turma');
    await teacher.press('Atividades');
    await teacher.sees('3 de 3');
    await teacher.audit('guia-turma');
    await teacher.press('Boletim');
    expect(await rowsOf(teacher, 'Boletim')).to.deep.equal([
      'Ana Souza 10,0 10,0 10,0',
      'Bia Lima 7,5 10,0 5,0',
      'Caio Reis – dispensa –',
      'Davi Melo 7,5 7,5 2ª chamada –',
    ]);
    await teacher.audit('guia-boletim');
    const file = await gradebookIn({ files: [await teacher.download('Baixar boletim')] });
    expect(file.slice(1).map((row) => row.slice(0, -1))).to.deep.equal([
      ['Ana Souza', 10, 10, 10],
      ['Bia Lima', 5, 10, 7.5],
      ['Caio Reis', null, 'dispensa', null],
      ['Davi Melo', null, 7.5, 7.5],
    ]);

    await teacher.press('Voltar à turma');
    await teacher.press('Listas');
    await teacher.press('Plantas');
    await teacher.press('Quem aprendeu');
    expect(await stagesOf(teacher, 'Bia Lima')).to.include({ [live[0]]: 'aprendeu', [live[1]]: 'nunca errou' });
    expect(await stagesOf(teacher, 'Davi Melo')).to.include({ [second[3]]: 'errou', [first[0]]: 'não viu' });
    expect(new Set(Object.values(await stagesOf(teacher, 'Caio Reis')))).to.have.keys('não viu');
    await teacher.audit('guia-palavras');
  });
});
