import { expect } from 'chai';
import { openClass } from '../support/school.js';

const rowsOf = ({ message }) => message.blocks.find(({ type }) => type === 'table').rows;
const wordsOf = (screen) =>
  rowsOf(screen)
    .slice(1)
    .map(([word, clue]) => `${word.text}: ${clue.text}`);

describe('a class’s lists', () => {
  let school, teacher;
  beforeEach(async () => {
    school = await openClass();
    ({ teacher } = school);
  });

  const add = (palavra, categoria, dica) => teacher.call('dicionario?acao=add', { palavra, categoria, dica });
  const show = (categoria) => teacher.call('turma?acao=lista', { categoria });
  const rowOf = async (list, word) => rowsOf(await show(list)).find(([{ text }]) => text === word);
  const edit = async (list, word, palavra, dica) => teacher.call((await rowOf(list, word))[0].save, { palavra, dica });

  it('are edited in place, and every edit is undone in turn', async () => {
    await add('xpqzw', 'semana', 'Uma.');
    await add('gato', 'semana');
    await add('xpqzw', 'outra', 'Outra.');
    const states = [wordsOf(await show('semana'))];
    const undos = [];
    for (const change of [
      () => edit('semana', '', ' coraça\u0303o ', 'Bate.'),
      () => edit('semana', 'XPQZW', 'xpqzy', 'Duas.'),
      () => edit('semana', 'GATO', 'GATO', ''),
      async () => teacher.call((await rowOf('semana', 'GATO')).at(-1).remove),
    ]) {
      const reply = await change();
      states.push(wordsOf(reply));
      undos.push(reply.saved.undo);
    }
    expect(states[0][0], 'a built-in word comes with its clue').to.match(/^GATO: \w/);
    expect(states[3]).to.deep.equal(['CORAÇÃO: Bate.', 'GATO: ', 'XPQZY: Duas.']);
    expect(states.pop()).to.deep.equal(['CORAÇÃO: Bate.', 'XPQZY: Duas.']);
    expect(wordsOf(await show('outra'))).to.deep.equal(['XPQZW: Outra.']);
    for (const undo of undos.reverse()) expect(wordsOf(await teacher.call(undo))).to.deep.equal(states.pop());
  });

  it('refuse a row that cannot be saved, and keep what they had', async () => {
    await add('xpqzw, xpqzy', 'semana', 'Uma.');
    for (const [word, clue, why] of [
      ['xpqzy', '', 'já está nesta lista'],
      ['a+b', '', 'use letras'],
      ['', 'Sem palavra.', 'falta a palavra'],
      ['xpqzw', 'x'.repeat(201), 'a dica passa de 200'],
    ])
      expect((await edit('semana', 'XPQZW', word, clue)).text).to.include(why);
    expect(wordsOf(await show('semana'))).to.deep.equal(['XPQZW: Uma.', 'XPQZY: Uma.']);
  });

  it('are renamed, still open for study, and words in no list can be given a name', async () => {
    await add('xpqzw', 'semana', 'Uma.');
    await add('xpqzy');
    await teacher.call('revisar?acao=abrir&categoria=semana');
    const rename = (categoria, nome) => teacher.call('turma?acao=renomear-lista', { categoria, nome });
    expect((await rename('-', 'SEMANA')).text).to.include('Já há uma lista');
    await rename('-', 'Soltas');
    await rename('semana', 'Semana 1');
    const [table] = (await teacher.home()).classPage.tab.blocks;
    expect(table.rows.map(([{ text }]) => text)).to.deep.equal(['Semana 1', 'Soltas']);
    expect((await (await school.pupil('Ana')).call('revisar?acao=estudar&categoria=semana 1')).text).to.include(
      'XPQZW',
    );
  });

  it('offer the game that suits them, and say why another does not', async () => {
    async function gameOffered(list, button) {
      const { form } = await teacher.press(await show(list), button);
      return form.fields.find(({ name }) => name === 'jogo');
    }
    for (const [word, clue] of Object.entries({
      fotossíntese: 'Um.',
      'raiz xpqzw': 'Dois.',
      'xpqzw-do-mato': 'Três.',
      xpqzwxpqzwxpqzw: 'Quatro.',
    }))
      await add(word, 'com dicas', clue);
    await add('xpqzw azul, xpqzy', 'sem dicas');
    for (const button of ['Jogar ao vivo', 'Jogar sem celulares', 'Passar atividade']) {
      const [clued, bare] = [await gameOffered('com dicas', button), await gameOffered('sem dicas', button)];
      expect([clued.value, bare.value], button).to.deep.equal(['quiz', 'forca']);
      expect(clued.notes.palavra.isDisabled).to.equal(true);
      expect(clued.notes.palavra.text).to.match(/^Não serve para esta lista: cada palavra precisa ter de/);
      expect(bare.notes.palavra.text).to.match(/^Só usa 1 das 2/);
      expect(bare.notes.quiz.text).to.include('precisa ter uma dica');
    }
  });

  it('give a test only their own words, even under the name of a built-in category', async () => {
    await add('xpqzw, xpqzy', 'Animais');
    expect((await teacher.home()).classPage.tab.blocks[0].rows[0][0].text).to.equal('Animais');
    expect((await teacher.call('desafio?jogo=forca&categoria=animais&rodadas=3')).text).to.include('só há 2 palavras');
    expect((await teacher.call('disputa?jogo=forca&categoria=animais&rodadas=3')).isRefusal).to.equal(true);
  });
});
