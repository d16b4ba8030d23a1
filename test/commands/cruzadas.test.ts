import { expect } from 'chai';
import { lettersOf } from '../../src/base/letters.js';
import { drawableBuiltIns } from '../../src/words/built-in.js';
import { useCalendar } from '../support/calendar.js';
import { importList, SCIENCE, wordsOfGrid } from '../support/crossword.js';
import { gradebookIn } from '../support/gradebook.js';
import { until } from '../support/until.js';

describe('/cruzadas', () => {
  const w = useCalendar();
  const gridOf = ({ id }) => wordsOfGrid(w.db, w.guild.id, id);
  const wordsOf = async (owner) => (await gridOf(owner)).map(({ word }) => word);
  /** As long as the word, and in no grid. */
  const missAt = (word, letter = 'Q') => letter.repeat(lettersOf(word).length);
  /** A short word may be filled in by those that cross it. */
  async function solve(member, board, words) {
    for (const word of words) if (board.labels.includes('Chutar')) await member.guess(board, word);
  }
  async function revealFirst(member, board) {
    const form = await member.openForm(
      board,
      board.labels.find((label) => label.startsWith('Revelar')),
    );
    return member.submit(board, form, { chute: form.components.at(-1).component.options[0].label });
  }

  it('shows the clues and no answer, takes the answers in any order, and ends with time, mistakes and a share', async () => {
    const board = await w.ana.type('/cruzadas');
    const grid = await gridOf(w.ana);
    const words = grid.map(({ word }) => word);
    for (const { word, clue } of grid) expect(board.text).to.include(clue).and.not.include(word);
    await w.ana.guess(board, missAt(words[0]));
    expect(board.text).to.include('não está na grade').and.include('1 resposta errada');
    w.wait(125);
    await solve(w.ana, board, words.toReversed());
    expect(board.text)
      .to.include('Você acertou com 1 erro!')
      .and.include('+55 pontos')
      .and.match(/Tempo: 2 min \d+ s/);

    await w.ana.press(board, 'Compartilhar');
    const { text } = await until(() => w.guild.posts[0]);
    expect(text)
      .to.match(/Ana jogou Cruzadas e acertou com 1 erro\. Tempo: 2 min/)
      .and.include('🟩'.repeat(words.length));
    for (const word of words) expect(text).not.to.include(word);
    expect((await w.ana.type('/stats')).text)
      .to.include('Erros 1: 100%')
      .and.include('Erros 5 ou mais: 0%');
  });

  it('gives each clue with its length and the letters known in the visual texto', async () => {
    await w.admin.type('/dicionario add', { palavra: 'mel', dica: 'Doce da colmeia.', categoria: 'duas' });
    await w.admin.type('/dicionario add', { palavra: 'luz', dica: 'Sai da lâmpada.', categoria: 'duas' });
    await w.ana.type('/preferencias', { visual: 'texto' });
    const board = await w.ana.type('/cruzadas', { categoria: 'duas', chute: 'luz' });
    expect(board.text).to.match(/\d (horizontal|vertical): Doce da colmeia\. 3 letras; L na posição 3\./);
  });

  it('is the fourth daily: the same for all, with its own streak, no word of the others, in the post and the archive', async () => {
    await w.goTo('2043-05-04T09:00:00');
    await w.admin.type('/servidor', { canal: w.guild.channelId });
    const others = [];
    for (const jogo of ['palavra', 'dueto', 'quarteto']) others.push(...(await w.playDaily(w.ana, 5, jogo)).words);
    const board = await w.ana.press(await w.ana.type('/diaria'), 'Cruzadas do dia');
    const words = await wordsOf(w.ana);
    expect(words.filter((word) => others.includes(word))).to.deep.equal([]);
    await revealFirst(w.ana, board);
    await solve(w.ana, board, words);
    expect(board.text).to.include('Cruzadas do dia nº 1').and.include('Sequência: 1 dia').and.include('Para rever:');

    expect((await w.bia.type('/diaria', { jogo: 'cruzadas', dificil: true })).text).to.include(
      'não vale para Cruzadas',
    );
    const hers = await w.bia.type('/diaria', { jogo: 'cruzadas' });
    expect(await wordsOf(w.bia)).to.deep.equal(words);
    for (let reveals = 0; reveals < 3; reveals++) await revealFirst(w.bia, hers);
    expect(hers.labels).to.include('Revelar letra e perder a vitória');
    await revealFirst(w.bia, hers);
    await solve(w.bia, hers, words);
    expect(hers.text).to.include('Não foi desta vez').and.not.include('Sequência');

    await w.goTo('2043-05-04T09:05:00');
    expect(w.postsWith('Jogos do dia').at(-1).text).to.include('Cruzadas: Ana com 1 erro; Bia não acertou.');
    await w.goTo('2043-05-05T09:00:00');
    const caio = w.guild.member('Caio');
    expect((await caio.type('/diaria', { jogo: 'cruzadas', dia: 'ontem' })).text).to.include('nº 1, de 04/05/2043');
    expect(await wordsOf(caio)).to.deep.equal(words);
  });

  it('is filled by a channel together, each word credited to whoever found it', async () => {
    const board = await w.ana.type('/cruzadas', { modo: 'canal' });
    const [first, ...others] = await wordsOf({ id: w.guild.channelId });
    await w.bia.guess(board, first);
    expect(board.text).to.include(`Bia (${first})`);
    await solve(w.ana, board, others);
    expect(board.text).to.include('Vitória de Bia e Ana: +60 pontos para cada um');
  });

  it('takes a teacher’s list whole, and names the words that it cannot use', async () => {
    await importList(w.admin, { ...SCIENCE, XY: 'O par do sexo masculino.', ZIGOTOZ: '' }, 'aula 3');
    const board = await w.ana.type('/cruzadas', { categoria: 'aula 3' });
    expect(await wordsOf(w.ana)).to.have.members(Object.keys(SCIENCE));
    expect(board.text)
      .to.match(/Ficaram de fora.*: (XY e ZIGOTOZ|ZIGOTOZ e XY)/)
      .and.include('(2 palavras, 15 letras)')
      .and.include('(com hífen, 7 letras)');
    await solve(
      w.ana,
      board,
      Object.keys(SCIENCE).map((word) => word.replace(/[ -]/, '').toLowerCase()),
    );
    expect(board.text).to.include('sem nenhum erro');
  });

  it('sets a list as one grid, graded by the word, that gives nothing away while it is open', async () => {
    await importList(w.admin, SCIENCE, 'ciências');
    const asked = { jogo: 'cruzadas', categoria: 'ciências' };
    expect((await w.admin.type('/desafio', { ...asked, acentos: true })).text).to.include('não têm acento');
    await w.admin.type('/desafio', asked);
    const card = await until(() => w.guild.posts[0]);
    expect(card.text).to.include('8 palavras');

    const board = await w.ana.press(card, 'Jogar');
    expect(board.labels).not.to.include('Revelar letra');
    await w.ana.guess(board, ...Array.from('QWXY', (letter) => missAt('FOTOSSÍNTESE', letter)), 'núcleo', 'coracao');
    expect(board.text).to.include('A grade fecha com mais 1 erro');
    await w.ana.giveUp(board);
    expect(board.text)
      .to.include('As palavras aparecem no resultado')
      .and.not.match(/FOTOSS|F O T O/);
    // Bia leaves hers unfinished.
    await w.bia.guess(await w.bia.press(card, 'Jogar'), 'hormonio');
    expect((await w.admin.press(card, 'Resultado')).text)
      .to.include('acertou 2 de 8')
      .and.include('ainda não terminou');

    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    w.wait(10);
    await w.settle();
    const results = await w.admin.press(card, 'Resultado');
    expect(results.text).to.include('acertou 2 de 8').and.include('acertou 1 de 8');
    const [header, ...rows] = await gradebookIn(await w.admin.press(results, 'Boletim'));
    const rightOf = (name) =>
      header.filter((word, at) => word in SCIENCE && rows.find((row) => row.includes(name))[at] === 1);
    expect(rightOf('Ana')).to.have.members(['NÚCLEO', 'CORAÇÃO']);
    expect(rightOf('Bia')).to.deep.equal(['HORMÔNIO']);
  });

  it('publishes typed words only if all of them cross', async () => {
    const refusal = await w.admin.type('/desafio', { jogo: 'cruzadas', palavras: 'gato, rato, kiwi' });
    expect(refusal.text).to.include('“kiwi”: precisa ter uma dica e se cruzar com outra').and.not.include('gato');
    const ask = async (more) => (await w.admin.type('/desafio', { jogo: 'cruzadas', ...more })).text;
    expect(await ask({ palavras: 'avó, avô, cavalo' })).to.include('“avô”: tem as mesmas letras de “avó”');
    expect(await ask({ palavras: 'gato' })).to.include('de 2 a 30 palavras');
    expect(await ask({ rodadas: 1 })).to.include('de 2 a 30 palavras');
    expect(await ask({ jogo: 'forca', rodadas: 21 })).to.include('de 1 a 20 palavras');
    expect(w.guild.posts).to.deep.equal([]);
  });

  it('points to an answer that another’s clue names, until it is found', async () => {
    const list = { CÉLULA: 'Unidade da vida.', NÚCLEO: 'O centro das celulas.', CLOROFILA: 'Pigmento verde.' };
    await importList(w.admin, list, 'aula');
    await w.admin.type('/desafio', { jogo: 'cruzadas', categoria: 'aula' });
    const board = await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar');
    const { number, isAcross } = (await gridOf(w.ana)).find(({ word }) => word === 'CÉLULA');
    expect(board.text).to.include(`O centro das [${number} ${isAcross ? 'horizontal' : 'vertical'}].`);
    expect((await w.ana.guess(board, 'célula')).text).to.include('O centro das celulas.');

    await w.ana.giveUp(board);
    expect((await w.ana.press(board, 'Copiar')).text).to.include('no Verbete e não acertei.');
  });

  it('tells the author of a challenge what of the list is not in its grid', async () => {
    await importList(w.admin, { AVÓ: 'A mãe da mãe.', AVÔ: 'O pai do pai.', PRIMA: 'A filha do tio.' }, 'parentes');
    expect((await w.admin.type('/desafio', { jogo: 'cruzadas', categoria: 'parentes' })).text).to.match(
      /Ficou de fora.*: AV[ÓÔ]\./,
    );
    const words = [...drawableBuiltIns.keys()].filter((word) => /^[A-Z]{7}$/.test(word)).slice(0, 40);
    await importList(w.admin, Object.fromEntries(words.map((word) => [word, 'Uma dica.'])), 'grande');
    expect((await w.admin.type('/desafio', { jogo: 'cruzadas', categoria: 'grande' })).text).to.include(
      'A lista tem 40 palavras, e sorteei 30',
    );
  });

  it('sets a built-in category to which the server has added one word, and says when its grid is voided', async () => {
    await w.admin.type('/dicionario add', { palavra: 'mocó', dica: 'Roedor da caatinga.', categoria: 'animais' });
    await w.admin.type('/desafio', { jogo: 'cruzadas', categoria: 'animais' });
    const card = await until(() => w.guild.posts[0]);
    expect(card.text).to.match(/preparou (8|9|10) palavras/);

    const results = await w.admin.press(card, 'Resultado');
    const form = await w.admin.openForm(results, 'Anular rodada');
    await w.admin.submit(results, form, { rodada: form.components.at(-1).component.options[0].label });
    await until(() => card.text.includes('Todas as rodadas foram anuladas.'));
    expect(card.labels).to.deep.equal(['Resultado']);
  });

  it('keeps thirty long clues within reach, and says what to do with a grid too wide for a phone', async () => {
    const words = [...drawableBuiltIns.keys()].filter((word) => /^[A-Z]{9}$/.test(word)).slice(0, 30);
    const list = Object.fromEntries(words.map((word, index) => [word, `Dica ${index}. `.padEnd(200, '*_ ')]));
    await importList(w.admin, list, 'grande');
    const board = await w.ana.type('/cruzadas', { categoria: 'grande' });
    expect(board.text).to.include('gire o celular');
    await revealFirst(w.ana, board);
    let text = (await w.ana.press(board, 'Todas as dicas')).text;
    while (board.labels.includes('Próxima')) text += (await w.ana.press(board, 'Próxima')).text;
    expect(new Set(text.match(/Dica \d+\./g)).size).to.equal(30);
  });
});
