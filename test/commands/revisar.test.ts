import { expect } from 'chai';
import { LIST } from '../support/quiz.js';
import { openClass } from '../support/school.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const DAY = 24 * 60 * 60;

describe('learning in a class', () => {
  let school, teacher, ana, bia;

  async function addList(categoria, words) {
    for (const palavra of words) await teacher.call('dicionario?acao=add', { palavra, categoria, dica: LIST[palavra] });
  }

  beforeEach(async () => {
    school = await openClass();
    ({ teacher } = school);
    await addList('bichos', ['DOG', 'CAT', 'BIRD', 'FISH']);
    [ana, bia] = [await school.pupil('Ana'), await school.pupil('Bia')];
  });

  /** Each pupil gets its words right, but for those listed with them. */
  async function activity(palavras, sittings, options = { treino: 'sim' }) {
    const { message } = await teacher.call('desafio?jogo=forca', { palavras, ...options });
    const { desafio } = message.buttons[0].call.args;
    for (const [pupil, ...missed] of sittings) {
      for (let left = palavras.split(',').length; left > 0; left--) {
        const board = await pupil.call('desafio?acao=jogar', { desafio });
        const word = await school.secretOf(board);
        await (missed.includes(word) ? pupil.giveUp(board) : pupil.guess(board, word));
      }
    }
    return (acao, args) => teacher.call('desafio', { acao, desafio, confirmar: 'sim', ...args });
  }

  const questionOf = ({ message }) => message.blocks.find(({ type }) => type === 'question');
  const wordAsked = (board) => Object.keys(LIST).find((word) => LIST[word] === questionOf(board).text);

  /** Plays a review to its end, and gives its last screen with what it asked and how. */
  async function review(pupil, { wrong = [], ...args } = {}) {
    let board = await pupil.call('revisar?acao=comecar', args);
    const asked = [];
    while (questionOf(board)) {
      const [word, { choices }] = [wordAsked(board), questionOf(board)];
      asked.push(`${choices.length > 0 ? 'choose' : 'write'} ${word}`);
      board = await pupil.guess(board, wrong.includes(word) ? (choices.find((one) => one !== word) ?? 'xis') : word);
    }
    return { ...board, asked };
  }

  async function stagesOf(name, categoria = 'bichos') {
    const { message } = await teacher.call('relatorio?acao=palavras', { categoria });
    const { head, rows } = message.blocks.find(({ type }) => type === 'table');
    const row = rows.find(([first]) => first.text === name);
    return Object.fromEntries(head.map(({ text }, column) => [text, row[column].text]).slice(1));
  }

  const overview = async (pupil, args) => (await pupil.call('revisar', args)).text;
  const cardsOf = async (pupil) => (await pupil.home()).groups.find(({ name }) => name === 'learn')?.cards ?? [];

  it('brings a missed word back at once and after 1, 3 and 7 days, chosen and then written, until it is learnt', async () => {
    expect(await cardsOf(ana)).to.deep.equal([]);
    await activity('dog, cat', [[ana, 'DOG']]);
    expect(await overview(ana)).to.include('1 palavra para revisar hoje');
    expect(JSON.stringify(await cardsOf(ana))).to.include('1 palavra para revisar hoje');
    expect(await stagesOf('Ana')).to.deep.equal({ DOG: 'errou', CAT: 'nunca errou', BIRD: 'não viu', FISH: 'não viu' });
    expect(Object.values(await stagesOf('Bia'))).to.deep.equal(Array(4).fill('não viu'));
    const results = await school.db.result.count({ where: { userId: ana.id } });

    const week = [];
    for (let day = 0; day <= 8; day++) {
      const [first, second] = [await review(ana), await review(ana)];
      expect(second.asked).to.deep.equal([]);
      if (first.asked.length > 0) week.push([day, ...first.asked, (await stagesOf('Ana')).DOG]);
      if (day === 7) expect(first.text).to.include('Você aprendeu: DOG!');
      await school.switchOff(DAY);
    }
    expect(week).to.deep.equal([
      [0, 'choose DOG', 'aprendendo'],
      [1, 'choose DOG', 'aprendendo'],
      [3, 'write DOG', 'aprendendo'],
      [7, 'write DOG', 'aprendeu'],
    ]);
    expect(await school.db.result.count({ where: { userId: ana.id } })).to.equal(results);
  });

  it('turns the day by the server’s clock, asks the choices first, and starts a word again when it is missed', async () => {
    await teacher.call('servidor?fuso=Asia/Tokyo');
    school.setTime('2042-03-04T23:50:00+09:00');
    await activity('dog', [[ana, 'DOG']]);
    await review(ana);
    await school.switchOff(20 * 60);
    expect((await review(ana)).text).to.include('1 palavra volta em');
    await school.switchOff(2 * DAY);
    await activity('cat', [[ana, 'CAT']]);
    const run = await review(ana, { wrong: ['DOG'] });
    expect(run.asked).to.deep.equal(['choose CAT', 'write DOG']);
    expect(run.text).to.include('Você escreveu XIS').and.include('2 palavras voltam amanhã');
    expect((await stagesOf('Ana')).DOG).to.equal('errou');
    await school.switchOff(DAY);
    expect((await review(ana)).asked).to.have.members(['choose CAT', 'choose DOG']);
  });

  it('dates a round that was lost late in the evening alike for the pupil and the teacher', async () => {
    school.setTime('2043-03-04T23:50:00-03:00');
    const { message } = await teacher.call('desafio?jogo=forca&palavras=dog&treino=sim');
    const board = await ana.call('desafio?acao=jogar', { desafio: message.buttons[0].call.args.desafio });
    for (const letter of 'ABCEFH') await ana.guess(board, letter);
    const stages = [(await stagesOf('Ana')).DOG];
    for (const days of [0.5, 2, 4]) {
      await school.switchOff(days * DAY);
      await review(ana);
      stages.push((await stagesOf('Ana')).DOG);
    }
    expect(stages).to.deep.equal(['errou', 'aprendendo', 'aprendendo', 'aprendeu']);
  });

  it('keeps the answers of a run that is given up or left, and does not show the word on its board', async () => {
    await activity('dog, cat, bird', [[ana, 'DOG', 'CAT', 'BIRD']]);
    const first = await ana.call('revisar?acao=comecar');
    const second = await ana.guess(first, wordAsked(first));
    expect((await ana.call('revisar?acao=comecar')).message.board.id).to.equal(first.message.board.id);
    const stopped = await ana.giveUp(second);
    expect(stopped.text).to.include('2 palavras para revisar hoje').and.not.include(wordAsked(second));
    const third = await ana.press(stopped, 'Continuar a revisão');
    await ana.guess(third, wordAsked(third));
    await school.switchOff(2 * 60 * 60);
    expect((await review(ana)).asked).to.have.length(1);
  });

  it('follows the dictionary and the teacher: respelt, removed, voided, with no clue, or alone in its list', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza&categoria=bichos');
    await addList('aves', ['OWL']);
    await teacher.call('dicionario?acao=add&palavra=duk&categoria=bichos&dica=pato');
    const act = await activity('dog, cat, xpqza, duk, owl', [[ana, 'DOG', 'CAT', 'XPQZA', 'DUK', 'OWL']]);
    await act('anular', { rodada: '1' });
    await teacher.call('dicionario?acao=remover&palavra=cat');
    await teacher.call('dicionario?acao=editar&palavra=duk&grafia=duck');
    expect(await overview(ana))
      .to.include('2 palavras para revisar hoje')
      .and.match(/Sem dica.*XPQZA/);
    expect(await stagesOf('Ana')).to.include({ DOG: 'não viu', DUCK: 'errou', XPQZA: 'errou' });
    await teacher.call('dicionario?acao=remover&palavra=bird, fish, dog, duck, xpqza');
    expect((await review(ana, { categoria: 'aves' })).asked).to.deep.equal(['write OWL']);
  });

  it('tells a word that was typed over from the one that took its row, once it is back in a list', async () => {
    await teacher.call('turma?acao=palavra&categoria=bichos&antes=CAT&palavra=cow&dica=vaca');
    await addList('bichos', ['CAT']);
    await activity('cat', [[ana, 'CAT']]);
    expect(await stagesOf('Ana')).to.include({ CAT: 'errou', COW: 'não viu' });
    expect((await review(ana)).asked).to.deep.equal(['choose CAT']);
  });

  it('counts only the questions that a quiz came to', async () => {
    const first = await ana.call('quiz?categoria=bichos');
    const second = await ana.guess(first, wordAsked(first));
    expect((await ana.press(await ana.giveUp(second), 'Revisar')).text).to.include('1 palavra para revisar');
    expect(Object.values(await stagesOf('Ana'))).to.have.members(['nunca errou', 'errou', 'não viu', 'não viu']);
  });

  it('holds a test’s words back until it closes, and pauses its whole list, whichever words it has', async () => {
    await addList('aves', ['OWL', 'DUCK']);
    await teacher.call('revisar?acao=abrir&categoria=bichos');
    await activity('dog, cat, owl', [[ana, 'DOG', 'CAT', 'OWL']]);
    await ana.call('revisar?acao=comecar');
    const seen = async () => [await overview(ana), await cardsOf(ana), await stagesOf('Ana')];

    const act = await activity('dog, fish, casa', [], {});
    const before = await seen();
    expect(before[0]).to.include('1 palavra para revisar hoje').and.include('em pausa');
    for (let round = 0; round < 3; round++) {
      const board = await ana.call('desafio?acao=jogar', {
        desafio: (await school.db.challenge.findFirst({ where: { serverId: school.serverId, practice: false } })).id,
      });
      expect(await overview(ana)).to.include('no meio de uma rodada');
      expect((await ana.giveUp(board)).message.buttons.map(({ label }) => label)).not.to.include('Revisar');
    }
    expect(await seen()).to.deep.equal(before);
    expect((await ana.call('revisar?acao=estudar&categoria=bichos')).text).to.include('fica oculta');
    expect((await teacher.call('revisar?acao=estudar&categoria=bichos')).text).not.to.include('DOG');
    const board = await ana.call('revisar?acao=comecar');
    expect(questionOf(board).choices).to.have.members(['OWL', 'DUCK']);
    const { file } = (await ana.call('preferencias?acao=baixar')).message;
    expect(JSON.parse(Buffer.from(file.bytes)).revisao.map(({ palavra }) => palavra)).to.deep.equal(['OWL']);

    await act('encerrar');
    expect(await overview(ana)).to.include('5 palavras para revisar hoje');
    expect((await stagesOf('Ana')).FISH).to.equal('errou');
  });

  it('takes no notice of the day’s draw, and tells the teacher of a daily only once it has closed', async () => {
    await addList('grandes', ['HORSE']);
    await teacher.call('servidor?fonte=servidor');
    await activity('horse', [[ana, 'HORSE']]);
    const board = await bia.call('diaria?jogo=palavra');
    expect(await school.secretOf(board)).to.equal('HORSE');
    expect(await overview(bia)).to.include('Nada para revisar');
    expect((await bia.giveUp(board)).text).to.include('HORSE');

    for (const pupil of [ana, bia]) expect(await overview(pupil)).to.include('1 palavra para revisar');
    expect((await teacher.call('relatorio?periodo=sempre')).text).to.include('HORSE (1 vez)');
    await review(bia, { wrong: ['HORSE'] });
    expect(await stagesOf('Bia', 'grandes')).to.deep.equal({ HORSE: 'não viu' });
    await school.switchOff(2 * DAY);
    expect(await stagesOf('Bia', 'grandes')).to.deep.equal({ HORSE: 'errou' });

    const caio = await school.pupil('Caio');
    await caio.giveUp(
      await caio.press(
        await caio.call('diaria?dia=ontem'),
        (await caio.call('diaria?dia=ontem')).message.buttons[0].label,
      ),
    );
    expect(await overview(caio)).to.include('1 palavra para revisar');
  });

  it('sets a quiz on a list’s hardest words, and shows who then got them right', async () => {
    await activity('dog, cat, bird', [
      [ana, 'DOG', 'CAT'],
      [bia, 'DOG'],
    ]);
    const preview = await teacher.press(await teacher.call('relatorio?categoria=bichos'), 'Passar revisão');
    expect(preview.text).to.include('Quiz, com 2 palavras: DOG e CAT.');
    const { desafio } = (await teacher.press(preview, 'Publicar como treino')).message.buttons[0].call.args;
    await bia.guess(await bia.call('desafio?acao=jogar', { desafio }), 'dog');
    expect((await stagesOf('Bia')).DOG).to.equal('aprendendo');
    expect((await teacher.call('relatorio?categoria=bichos&de=ontem')).isRefusal).to.equal(true);
  });

  it('shows a list as cards only while the teacher has it open', async () => {
    const study = () => ana.call('revisar?acao=estudar&categoria=BICHOS');
    expect((await study()).text).to.include('não está aberta');
    expect((await ana.call('revisar?acao=abrir&categoria=bichos')).isRefusal).to.equal(true);
    const opened = await teacher.press(await teacher.call('revisar?acao=estudar'), 'Abrir para estudo');
    const [card] = await cardsOf(ana);
    expect((await ana.call(card.call)).text).to.include('BIRD: pássaro\nCAT: gato\nDOG: cachorro\nFISH: peixe');
    await teacher.press(opened, 'Fechar para estudo');
    expect([await cardsOf(ana), (await study()).isRefusal]).to.deep.equal([[], true]);
  });

  it('does not open a new list for study because a deleted one of the same name was', async () => {
    await teacher.call('revisar?acao=abrir&categoria=bichos');
    await addList('bichos', ['OWL']);
    expect(await cardsOf(ana)).to.have.length(1);
    await teacher.call('dicionario?acao=remover&palavra=dog, cat, bird, fish, owl');
    await addList('bichos', ['OWL']);
    expect(await cardsOf(ana)).to.deep.equal([]);
  });

  it('is downloaded and deleted with the rest of a pupil’s data', async () => {
    await activity('dog', [[ana, 'DOG']]);
    await school.switchOff(DAY);
    await review(ana);
    const data = async () => JSON.parse(Buffer.from((await ana.call('preferencias?acao=baixar')).message.file.bytes));
    const { revisao, partidas } = await data();
    expect(revisao[0]).to.include({ palavra: 'DOG', situacao: 'aprendendo', acertos: 1 });
    expect(partidas.at(-1)).to.deep.include({ modo: 'revisao', chutes: ['DOG'] });
    await ana.call('preferencias?acao=confirmar&pin=1234');
    expect(await data()).to.deep.include({ revisao: [], partidas: [] });
    expect((await stagesOf('Ana')).DOG).to.equal('não viu');
  });
});

describe('learning in Discord', () => {
  const w = useWorld();

  it('leads from a miss to /revisar, has cards under spoilers, and gives editors the table as a sheet', async () => {
    for (const palavra of ['DOG', 'CAT'])
      await w.admin.type('/dicionario add', { palavra, categoria: 'bichos', dica: LIST[palavra] });
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'dog', treino: true });
    const lost = await w.ana.giveUp(await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar'));
    const board = await w.ana.press(await w.ana.press(lost, 'Revisar'), 'Revisar 1 palavra');
    expect((await w.ana.press(board, 'DOG')).text).to.include('1 palavra volta amanhã');

    const table = await w.admin.press(await w.admin.type('/relatorio'), 'Quem aprendeu');
    expect(table.text).to.include('DOG · aprendendo: 1');
    const { files } = await w.admin.type('/relatorio', { categoria: 'bichos' });
    expect(files['quem-aprendeu.csv'].toString()).to.include('Aluno;DOG;CAT\r\nAna;aprendendo;não viu\r\n');

    await w.admin.press(await w.admin.press(await w.admin.type('/revisar'), 'Estudar'), 'Abrir para estudo');
    expect((await w.bia.press(await w.bia.type('/revisar'), 'Estudar')).text).to.match(/CAT: (\|\|)?gato/);
  });
});
