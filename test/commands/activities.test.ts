import { expect } from 'chai';
import { everydayWords } from '../../src/words/built-in.js';
import { gradebookIn } from '../support/gradebook.js';
import { openClass } from '../support/school.js';
import { manyWords } from '../support/words.js';

const tableOf = ({ message }) => message.blocks.find(({ type }) => type === 'table');
const rowOf = (screen, { name }) => tableOf(screen).rows.find(([{ text }]) => text === name);
const actionsOf = (screen, pupil) => rowOf(screen, pupil).at(-1).actions;

describe('a class’s activities', () => {
  let school, teacher, ana, bia, caio;
  beforeEach(async () => {
    school = await openClass();
    teacher = school.teacher;
    [ana, bia, caio] = [await school.pupil('Ana'), await school.pupil('Bia'), await school.pupil('Caio')];
  });

  const addList = (words, categoria = 'semana') =>
    teacher.call('dicionario?acao=add', { palavra: words.join(), categoria });
  const wordsOf = async (id) =>
    (await school.db.challenge.findUnique({ where: { id } })).rounds.flatMap(({ secrets }) =>
      secrets.map(({ word }) => word),
    );

  /** Gets the first `right` of `rounds` right, and gives the others up. */
  async function sit(pupil, desafio, right, rounds) {
    for (let round = 0; round < rounds; round++) {
      const board = await pupil.call('desafio?acao=jogar', { desafio });
      await (round < right ? pupil.guess(board, await school.secretOf(board)) : pupil.giveUp(board));
    }
  }
  function activity(id) {
    const show = () => teacher.call('desafio?acao=resultado', { desafio: id });
    const act = async (pupil, label, args) =>
      teacher.call(actionsOf(await show(), pupil).find((action) => action.label === label).call, args);
    return {
      id,
      show,
      act,
      close: () => teacher.call('desafio?acao=encerrar&confirmar=sim', { desafio: id }),
      async reopen(pupil) {
        const { text } = await act(pupil, 'Reabrir', { horas: '24' });
        const where = { retakeOf: id, pupilId: pupil.id, closedAt: null };
        return { text, id: (await school.db.challenge.findFirst({ where })).id };
      },
    };
  }
  const publish = async (args) =>
    activity((await teacher.call('desafio?jogo=forca', args)).message.buttons[0].call.args.desafio);
  async function onPaper(titulo, scores, dia) {
    const paper = activity((await teacher.call('turma?acao=em-papel', { titulo, dia })).message.address.args.desafio);
    const type = (pupil, nota) => teacher.call('turma?acao=nota', { atividade: paper.id, aluno: pupil.id, nota });
    for (const [pupil, nota] of scores) await type(pupil, nota);
    return { ...paper, type };
  }
  /** Each pupil's mean, then their grades from the latest on, as the screen has them. */
  async function gradebook(args) {
    const rows = tableOf(await teacher.call('turma?acao=boletim', args))?.rows ?? [];
    return Object.fromEntries(rows.map(([name, ...cells]) => [name.text, cells.map(({ text }) => text).join(' | ')]));
  }

  it('have a plain mean from 0 to 10, the same on the screen and in a file named for the class and the period', async () => {
    school = await openClass('6º Ano Ç/B');
    ({ teacher } = school);
    [ana, bia, caio] = [await school.pupil('Ana'), await school.pupil('Bia'), await school.pupil('Caio')];
    school.setTime('2041-05-20T12:00:00Z');
    const long = await publish({ palavras: 'uva, sol, mar', titulo: 'Longa' });
    await sit(ana, long.id, 2, 3);
    await sit(bia, long.id, 3, 3);
    await long.close();
    const short = await publish({ palavras: 'lua', titulo: 'Curta' });
    await sit(ana, short.id, 0, 1);
    await onPaper('Ditado', [[ana, '8,25'], [bia, '7.5']], '2/5'); // prettier-ignore
    await sit(ana, (await publish({ palavras: 'rio', treino: 'sim' })).id, 1, 1);

    expect(await gradebook()).to.deep.equal({
      Ana: '5,0 | 0,0 | 6,7 | 8,25',
      Bia: '8,8 | em aberto | 10,0 | 7,5',
      Caio: '0,0 | em aberto | 0,0 | –',
    });
    expect((await gradebook({ de: '1/5', ate: '10/5' })).Ana).to.equal('8,3 | 8,25');
    const { file } = (await teacher.press(await teacher.call('turma?acao=boletim'), 'Baixar boletim')).message;
    expect(file.name).to.equal('boletim-6o-ano-c-b-2041-05-02-a-2041-05-20.xlsx');
    expect(await gradebookIn({ files: { [file.name]: file.bytes } })).to.deep.equal([
      ['Aluno', 'Ditado (02/05/2041)', 'Longa (20/05/2041)', 'Curta (20/05/2041, em aberto)', 'Média', 'Observação'],
      ['Ana', 8.25, 6.7, 0, 5, null],
      ['Bia', 7.5, 10, 'em aberto', 8.8, null],
      ['Caio', null, 0, 'em aberto', 0, 'faltou: Longa (20/05/2041)'],
    ]);
  });

  it('follow what is played, voided and restored after the gradebook has been read', async () => {
    const test = await publish({ palavras: 'uva, sol' });
    await sit(ana, test.id, 1, 1);
    await sit(bia, test.id, 1, 2);
    expect(await gradebook()).to.include({ Ana: '– | em aberto', Bia: '5,0 | 5,0' });
    await sit(ana, test.id, 1, 1);
    await test.close();
    expect(await gradebook()).to.include({ Ana: '10,0 | 10,0', Bia: '5,0 | 5,0' });
    await teacher.call('desafio?acao=anular&rodada=2', { desafio: test.id });
    expect((await gradebook()).Bia).to.equal('10,0 | 10,0');
    await teacher.call('desafio?acao=anular&rodada=-2', { desafio: test.id });
    expect((await gradebook()).Bia).to.equal('5,0 | 5,0');
  });

  it('are reopened for one pupil, with other words that stay secret, and nobody else’s grade changes', async () => {
    await addList(manyWords(6));
    const test = await publish({ categoria: 'semana', rodadas: '3', titulo: 'Prova' });
    await sit(ana, test.id, 3, 3);
    await sit(bia, test.id, 1, 3);
    expect(actionsOf(await test.show(), bia).map(({ label }) => label)).to.deep.equal(['Dispensar']);
    await test.close();

    const second = await test.reopen(bia);
    expect([...(await wordsOf(test.id)), ...(await wordsOf(second.id))]).to.have.members(
      manyWords(6).map((word) => word.toUpperCase()),
    );
    expect(second.text).not.to.include('Não há outras');
    expect(await gradebook()).to.deep.equal({ Ana: '10,0 | 10,0', Bia: '– | em aberto', Caio: '0,0 | 0,0' });
    const titlesFor = async (pupil) =>
      (await pupil.home()).groups.flatMap(({ cards }) => cards.map(({ title }) => title));
    expect(await titlesFor(bia)).to.include('Prova (2ª chamada)');
    expect(await titlesFor(ana)).not.to.include('Prova (2ª chamada)');
    for (const acao of ['jogar', 'resultado', 'palavras', 'cartao'])
      expect((await ana.call('desafio', { acao, desafio: second.id })).isRefusal, acao).to.equal(true);
    expect((await ana.call('forca?categoria=semana')).text).to.include('ficam ocultas');

    await sit(bia, second.id, 2, 3);
    expect(await gradebook()).to.deep.equal({ Ana: '10,0 | 10,0', Bia: '6,7 | 6,7', Caio: '0,0 | 0,0' });
    expect(rowOf(await test.show(), bia)[2].note).to.equal('2ª chamada; antes: 3,3');
    expect((await ana.call('forca?categoria=semana')).message.board, 'it has closed').to.be.an('object');

    await test.act(bia, 'Cancelar 2ª chamada', { confirmar: 'sim' });
    expect((await gradebook()).Bia).to.equal('3,3 | 3,3');
  });

  it('say when a second sitting repeats words, which its pupil cannot then look up', async () => {
    await addList(manyWords(4));
    const test = await publish({ categoria: 'semana', rodadas: '3' });
    await sit(ana, test.id, 0, 3);
    await test.close();
    const { form } = await test.act(ana, 'Reabrir');
    expect(form.blocks.at(-1).text).to.include('2 das 3 já foram mostradas');
    await test.reopen(ana);
    const [word] = await wordsOf(test.id);
    for (const acao of ['resultado', 'palavras', 'erros'])
      expect((await ana.call('desafio', { acao, desafio: test.id })).text, acao).not.to.include(word);

    const typed = await publish({ palavras: 'gato' });
    await sit(ana, typed.id, 1, 1);
    await typed.close();
    const again = await typed.reopen(bia);
    expect(again.text).to.include('são as mesmas');
    expect(await wordsOf(again.id)).to.deep.equal(['GATO']);
  });

  it('keep the first grade, or the excuse, of a pupil who lets a second sitting pass', async () => {
    const test = await publish({ palavras: 'uva' });
    await sit(ana, test.id, 1, 1);
    await test.close();
    await test.act(caio, 'Dispensar');
    expect((await gradebook()).Caio).to.equal('– | dispensa');
    for (const pupil of [ana, bia, caio]) await test.reopen(pupil);
    await school.run(25 * 3600, 3600);
    expect(await gradebook()).to.deep.equal({ Ana: '10,0 | 10,0', Bia: '0,0 | 0,0', Caio: '– | dispensa' });

    await sit(caio, (await test.reopen(caio)).id, 1, 1);
    expect((await gradebook()).Caio).to.equal('10,0 | 10,0');
    await test.act(caio, 'Dispensar');
    expect((await gradebook()).Caio).to.equal('– | dispensa');
    await test.act(caio, 'Desfazer dispensa');
    expect((await gradebook()).Caio).to.equal('10,0 | 10,0');
  });

  it('keep the first sitting’s words out of the review and the old boards of a pupil who is to sit it again', async () => {
    const test = await publish({ palavras: 'gato' });
    const { message } = await ana.giveUp(await ana.call('desafio?acao=jogar', { desafio: test.id }));
    await test.close();
    const seen = async () => [(await ana.call('revisar')).text, (await ana.call(message.address)).text].join();
    expect(await seen())
      .to.include('1 palavra para revisar')
      .and.include('GATO');
    await test.reopen(ana);
    expect(await seen()).not.to.match(/1 palavra|GATO/);
  });

  it('give a second sitting no word of another open test, since it shows its words when it ends', async () => {
    const [first, spare, ...others] = manyWords(12);
    await addList([first, spare, ...others]);
    const test = await publish({ palavras: first });
    await test.close();
    await publish({ palavras: others.join() });
    for (const pupil of [ana, bia, caio])
      expect(await wordsOf((await test.reopen(pupil)).id)).to.deep.equal([spare.toUpperCase()]);
  });

  it('give a second sitting with no clues only everyday words, as the first had', async () => {
    const test = await publish({ jogo: 'palavra', rodadas: '20' });
    await test.close();
    const words = await wordsOf((await test.reopen(ana)).id);
    expect(words.filter((word) => !everydayWords.has(word))).to.deep.equal([]);
  });

  it('show a pupil their own result, and their classmates’ only in practice', async () => {
    const test = await publish({ palavras: 'uva, sol' });
    await sit(ana, test.id, 2, 2);
    await sit(bia, test.id, 1, 2);
    await sit(caio, test.id, 0, 2);
    const seen = async () => (await bia.call('desafio?acao=resultado', { desafio: test.id })).text;
    expect(await seen())
      .to.include('O seu resultado: acertou 1 de 2.')
      .and.not.match(/Ana|Caio/);
    await test.close();
    expect(await seen())
      .to.include('O seu resultado: acertou 1 de 2.')
      .and.not.match(/Ana|Caio/);
    await teacher.call('turma?acao=treino', { atividade: test.id });
    expect(await seen())
      .to.include('Ana')
      .and.include('Caio');
  });

  it('have the second sittings in the file of answers', async () => {
    const test = await publish({ palavras: 'uva', titulo: 'Prova de água' });
    await sit(ana, test.id, 1, 1);
    await test.close();
    await sit(bia, (await test.reopen(bia)).id, 1, 1);
    await school.run(5);
    const { file } = (await teacher.press(await test.show(), 'Baixar respostas')).message;
    expect(file.name).to.match(/^respostas-.+-prova-de-agua\.csv$/);
    expect(Buffer.from(file.bytes).toString())
      .to.include('Ana;1;UVA;acertou')
      .and.include('Bia (2ª chamada);1;UVA;acertou');
  });

  it('void a word in the second sittings that repeat it, and restore it there', async () => {
    const test = await publish({ palavras: 'uva, sol' });
    await test.close();
    const { id: desafio } = await test.reopen(ana);
    for (const word of await wordsOf(desafio)) {
      const board = await ana.call('desafio?acao=jogar', { desafio });
      await (word === 'UVA' ? ana.guess(board, word) : ana.giveUp(board));
    }
    await teacher.call('desafio?acao=anular&rodada=2', { desafio: test.id });
    expect((await gradebook()).Ana).to.equal('10,0 | 10,0');
    await teacher.call('desafio?acao=anular&rodada=-2', { desafio: test.id });
    expect((await gradebook()).Ana).to.equal('5,0 | 5,0');
  });

  for (const [how, end] of Object.entries({
    cancelled: (test) => test.act(bia, 'Cancelar 2ª chamada', { confirmar: 'sim' }),
    excused: (test) => test.act(bia, 'Dispensar'),
    'left to its deadline': () => school.run(2 * 3600, 3600),
  }))
    it(`show the list again once the last unfinished second sitting is ${how}`, async () => {
      await addList(manyWords(4));
      const test = await publish({ categoria: 'semana', rodadas: '1' });
      await test.close();
      await test.act(bia, 'Reabrir', { horas: '1' });
      await sit(ana, (await test.reopen(ana)).id, 1, 1);
      await school.run(5);
      expect((await caio.call('forca?categoria=semana')).text).to.include('ficam ocultas');
      await end(test);
      await school.run(5);
      expect((await caio.call('forca?categoria=semana')).text).not.to.include('ficam ocultas');
    });

  it('count the words of an unfinished grid from the moment that it is closed', async () => {
    await teacher.call('dicionario?acao=add', { palavra: 'caramelo, amarela', categoria: 'semana', dica: 'Uma dica.' });
    const grid = await publish({ jogo: 'cruzadas', categoria: 'semana' });
    await ana.guess(await ana.call('desafio?acao=jogar', { desafio: grid.id }), 'amarela');
    expect(rowOf(await grid.close(), ana)[1].text).to.equal('5,0');
    await school.run(10);
    expect((await gradebook()).Ana).to.equal('5,0 | 5,0');
  });

  it('reopen a crossword and a match, also for a pupil who joined since', async () => {
    const words = ['caramelo', 'amarela', 'carreta', 'maracatu', 'tamarindo', 'camarote', 'retalho', 'metralha'];
    await teacher.call('dicionario?acao=add', { palavra: words.join(), categoria: 'semana', dica: 'Uma dica.' });
    const grid = await publish({ jogo: 'cruzadas', categoria: 'semana', rodadas: '2' });
    await grid.close();
    const davi = await school.pupil('Davi');
    const second = await grid.reopen(davi);
    const [one, other] = await wordsOf(second.id);
    expect(await wordsOf(grid.id))
      .not.to.include(one)
      .and.not.include(other);
    const board = await davi.call('desafio?acao=jogar', { desafio: second.id });
    await davi.giveUp(await davi.guess(board, one));
    expect(await gradebook()).to.deep.equal({ Ana: '– | –', Bia: '– | –', Caio: '– | –', Davi: '5,0 | 5,0' });

    const card = await teacher.call('disputa?jogo=forca&rodadas=1&categoria=semana');
    const seat = card.message.projector.playerScreen;
    await ana.call(seat);
    await teacher.press(card, 'Começar');
    await school.run(5);
    await ana.giveUp(await ana.call(seat));
    await school.run(30);
    const match = activity(seat.args.disputa);
    await sit(bia, (await match.reopen(bia)).id, 1, 1);
    expect(await gradebook()).to.include({ Ana: '0,0 | 0,0 | –', Bia: '10,0 | 10,0 | –', Caio: '– | – | –' });
  });

  it('switch between graded and practice, saying first who would get a zero', async () => {
    const test = await publish({ palavras: 'uva, sol', treino: 'sim' });
    await sit(ana, test.id, 1, 2);
    const board = await bia.call('desafio?acao=jogar', { desafio: test.id });
    await teacher.press(await teacher.press(await test.show(), 'Valer nota'), 'Confirmar');
    expect((await bia.giveUp(board)).text).not.to.include('UVA');
    await test.close();
    await school.pupil('Davi');
    await teacher.press(await test.show(), 'Tornar treino');
    expect(await gradebook()).to.deep.equal({});

    const question = await teacher.press(await test.show(), 'Valer nota');
    expect(question.text).to.match(/fica com zero.*: Caio\.$/);
    await teacher.press(question, 'Confirmar');
    expect(await gradebook()).to.deep.equal({
      Ana: '5,0 | 5,0',
      Bia: '0,0 | 0,0',
      Caio: '0,0 | 0,0',
      Davi: '– | não fez',
    });
  });

  it('take marks from paper as they are typed, refuse what is no mark, and undo one', async () => {
    const paper = await onPaper('Ditado', []);
    for (const [typed, shown] of [
      [' 7,5 ', '7,5'],
      ['7.25', '7,25'],
      ['10', '10,0'],
      ['0', '0,0'],
      [',5', '0,5'],
      ['', ''],
    ])
      // prettier-ignore
      expect(rowOf(await paper.type(ana, typed), ana)[1].text, typed).to.equal(shown);
    await paper.type(ana, '6');
    for (const typed of ['11', '10,01', '-1', '75', 'dez', '7,555', '1e1', ',', '7,5,'])
      expect((await paper.type(ana, typed)).text, typed).to.include('A nota de Ana não foi salva');
    await teacher.call((await paper.type(ana, '9')).saved.undo);
    expect(await gradebook()).to.deep.equal({ Ana: '6,0 | 6,0', Bia: '– | –', Caio: '– | –' });
    expect((await ana.call('desafio?acao=listar')).text).not.to.include('Ditado');
    expect((await ana.call('turma?acao=nota', { atividade: paper.id, aluno: ana.id, nota: '10' })).isRefusal).to.equal(
      true,
    );
  });

  it('follow a pupil whose two names are joined', async () => {
    const [first, second] = [await publish({ palavras: 'uva' }), await publish({ palavras: 'sol' })];
    for (const test of [first, second]) {
      await sit(ana, test.id, 1, 1);
      await test.close();
    }
    await first.act(caio, 'Dispensar');
    await sit(caio, (await second.reopen(caio)).id, 1, 1);
    await onPaper('Ditado', [[caio, '8']]);
    const { Caio } = await gradebook();
    expect(Caio).to.equal('9,0 | 8,0 | 10,0 | dispensa');
    await teacher.call('turma?acao=juntar&confirmar=sim', { aluno: bia.id, com: caio.id });
    expect(await gradebook()).to.deep.equal({ Ana: '10,0 | – | 10,0 | 10,0', Bia: Caio });
  });

  it('are in a pupil’s download, and go with the pupil or with the activity', async () => {
    const test = await publish({ palavras: 'uva', titulo: 'Prova' });
    await sit(ana, test.id, 1, 1);
    await test.close();
    await test.act(bia, 'Dispensar');
    for (const pupil of [bia, caio]) await test.reopen(pupil);
    await onPaper('Ditado', [[bia, '8']]);
    const data = JSON.parse(Buffer.from((await bia.call('preferencias?acao=baixar')).message.file.bytes));
    expect(
      data.notasEDispensas.map(({ atividade, nota, dispensa }) => [atividade, nota, dispensa]),
    ).to.have.deep.members([
      ['Prova', null, true],
      ['Ditado', 8, false],
    ]);
    expect(data.segundasChamadas).to.have.length(1);

    await teacher.call('turma?acao=remover&confirmar=sim', { aluno: bia.id });
    const where = { pupilId: bia.id };
    expect([await school.db.mark.count({ where }), await school.db.challenge.count({ where })]).to.deep.equal([0, 0]);
    await teacher.call('desafio?acao=apagar&confirmar=sim', { desafio: test.id });
    expect(await school.db.challenge.count({ where: { retakeOf: test.id } })).to.equal(0);
  });
});
