import { expect } from 'chai';
import { GAMES } from '../../src/games/index.js';
import { variantsOf } from '../../src/games/kind.js';
import { roundGames } from '../../src/games/options.js';
import { countAnswers } from '../../src/games/quiz/answers.js';
import { isCrude } from '../../src/access/filter.js';
import { openClass } from '../support/school.js';

const LIST = { EXCEÇÃO: 'A exceção foge à regra.', CAULE: 'Sustenta as folhas.', SEMENTE: 'Dela nasce uma planta.' };

async function classWith(list) {
  const school = await openClass();
  for (const [palavra, dica] of Object.entries(list))
    await school.teacher.call('dicionario?acao=add', { palavra, dica, categoria: 'semana 1' });
  return school;
}

/** The first round of a match, with a board for each of some pupils. */
async function openRound(jogo, pupilCount, list = LIST) {
  const school = await classWith(list);
  const card = await school.teacher.call('disputa?rodadas=1&ritmo=manual&tempo=60', { jogo, categoria: 'semana 1' });
  const seat = card.message.projector.playerScreen;
  const pupils = [];
  for (let index = 0; index < pupilCount; index++) pupils.push(await school.pupil(`Aluno ${index}`));
  for (const pupil of pupils) await pupil.call(seat);
  await school.teacher.press(card, 'Começar');
  await school.run(1);
  const boards = await Promise.all(pupils.map((pupil) => pupil.call(seat)));
  const projector = async () => (await school.teacher.call(card.message.address)).message.projector;
  return {
    projector,
    board: boards[0],
    word: await school.secretOf(boards[0]),
    async play(...guessesOfEach) {
      for (const [index, guesses] of guessesOfEach.entries())
        for (const guess of guesses) await pupils[index].guess(boards[index], guess);
    },
    async answers() {
      await school.run(70);
      return (await projector()).answers.map(
        ({ label, players, isRight }) => `${label}: ${players}${isRight ? ' ✓' : ''}`,
      );
    },
  };
}

const questionIn = (blocks) =>
  blocks.flatMap(({ mask, clue, text, choices, letters, type }) =>
    mask || letters || type === 'question' ? { mask, clue, text, letters, choices: choices?.toSorted() } : [],
  );

describe('the projector of a match', () => {
  for (const { name } of roundGames(GAMES)) {
    it(`shows what a board of ${name} opens with, and nothing of anybody’s moves or of the word`, async () => {
      const { projector, board, word, play } = await openRound(name, 3);
      const { opening } = await projector();
      expect(questionIn(opening)).to.have.length(1).and.deep.equal(questionIn(board.message.blocks));

      await play([word], ['e']);
      const later = await projector();
      expect(later).to.deep.include({ phase: 'round', opening, answers: [], words: [] });
      const sent = JSON.stringify(later, (key, value) => (key === 'choices' ? undefined : value));
      expect(sent.toUpperCase()).not.to.include(word);
    });
  }

  it('counts each choice of a quiz, and those who took none', async () => {
    const { word, play, answers } = await openRound('quiz', 4);
    const [taken, ignored] = Object.keys(LIST).filter((other) => other !== word);
    await play([word], [word], [taken]);
    expect(await answers()).to.have.members([`${word}: 2 ✓`, `${taken}: 1`, `${ignored}: 0`, 'Sem resposta: 1']);
  });

  it('counts each spelling, and repeats no other text', async () => {
    const { play, answers } = await openRound('quiz-escrever', 7, { EXCEÇÃO: LIST.EXCEÇÃO });
    await play(['exceção'], ['excessão'], ['Excessão'], ['excecao'], ['merda'], ['a Bia é chata']);
    expect(await answers()).to.deep.equal([
      ...['EXCEÇÃO: 1 ✓', 'EXCESSÃO: 2', 'EXCECAO: 1'],
      ...['Outras respostas: 2', 'Sem resposta: 1'],
    ]);
  });

  it('tells a misspelling from a crude word that is one letter away', () => {
    const shown = (word, ...texts) =>
      countAnswers(
        { word },
        texts.map((guess) => ({ guess, players: 1 })),
        isCrude,
      )
        .slice(1)
        .map(({ label }) => label);
    expect(shown('PATA', 'PUTA', 'PUTTA', 'PATTA')).to.deep.equal(['PATTA']);
    expect(shown('CARVALHO', 'CARALHO', 'CARALLHO', 'CARVALIO', 'CARVALHO🖕', 'CARVALO')).to.deep.equal([
      'CARVALIO',
      'CARVALO',
    ]);
    expect(shown('PROBLEMA', 'POBLEMA', 'PROBREMA', 'PROBLEMAS')).to.include.members(['POBLEMA', 'PROBLEMAS']);
    expect(shown('CASA', 'CAZA', 'SEXO', 'KASA')).to.deep.equal(['CAZA', 'KASA']);
  });

  it('shows how the misses or the tries spread in the other games', async () => {
    const hangman = await openRound('forca', 4);
    await hangman.play([hangman.word], ['k', 'w', hangman.word], ['y', 'z', hangman.word], ['k']);
    expect(await hangman.answers()).to.deep.equal(['Sem erros: 1 ✓', 'Com 2 erros: 2 ✓', 'Não acertaram: 1']);

    const tiles = await openRound('palavra', 2, { CAULE: LIST.CAULE });
    await tiles.play(['aulas', 'caule'], ['reajo', 'caule']);
    expect(await tiles.answers()).to.deep.equal(['Na 2ª tentativa: 2 ✓']);
  });
});

describe('playing on the wall', () => {
  const start = ({ teacher }, args) => teacher.call('telao?acao=jogar', args);

  /** Shows every answer, and gives the words in order. */
  async function playThrough(school, args) {
    const words = [];
    for (let board = await start(school, args); board.message.board;) {
      words.push(await school.secretOf(board));
      board = await school.teacher.press(await school.teacher.press(board, 'Mostrar a resposta'), 'Próxima');
    }
    return words;
  }

  it('takes every game, with the built-in words, and leaves no result', async () => {
    const school = await openClass();
    for (const { variant } of variantsOf(GAMES)) {
      const board = await start(school, { jogo: variant.name });
      const shown = await school.teacher.press(board, 'Mostrar a resposta');
      expect(shown.text).to.include(await school.secretOf(board));
      expect(shown.message.buttons.map(({ label }) => label)).to.deep.equal(['Próxima', 'Trocar de jogo']);
      expect((await school.teacher.press(shown, 'Próxima')).text).to.include(`${variant.label} no telão, rodada 2`);
    }
    expect(await school.db.result.count({ where: { serverId: school.serverId } })).to.equal(0);
  });

  it('asks each word of a list once, adds up the class’s points, and ranks nobody', async () => {
    const school = await classWith(LIST);
    const { teacher } = school;
    let board = await start(school, { jogo: 'quiz', categoria: 'semana 1' });
    const words = [];
    for (const total of [60, 120, 180]) {
      words.push(await school.secretOf(board));
      const won = await teacher.guess(board, words.at(-1));
      expect(won.text).to.include(LIST[words.at(-1)]).and.include(`Total da turma: ${total} pontos`);
      board = await teacher.press(won, 'Próxima');
      expect((await teacher.press(won, 'Próxima')).message.board?.id).to.equal(board.message.board?.id);
    }
    expect(words).to.have.members(Object.keys(LIST));
    expect(board.text).to.include('180 pontos em 3 rodadas');
    expect(await school.db.result.count({ where: { serverId: school.serverId } })).to.equal(0);
  });

  it('offers a game of several words only for a list that has enough of one length', async () => {
    const { form } = await start(await classWith(LIST), { categoria: 'semana 1' });
    const { dueto, forca } = form.fields.find(({ name }) => name === 'jogo').notes;
    expect(dueto).to.deep.equal({
      isDisabled: true,
      text: 'Não serve para esta lista: cada palavra precisa ter 5 letras.',
    });
    expect(forca.isDisabled).to.equal(false);
  });

  it('is the teacher’s alone', async () => {
    const school = await openClass();
    const [ana, board] = [await school.pupil('Ana'), await start(school, { jogo: 'forca' })];
    expect((await ana.call('telao?acao=jogar&jogo=forca')).isRefusal).to.equal(true);
    expect((await ana.giveUp(board)).text).to.include('não é sua');
  });

  it('refuses a list that a test conceals, and takes none of its words as a guess', async () => {
    const school = await classWith({ XPQZA: 'Uma.', XPQZB: 'Outra.' });
    const before = await start(school, { jogo: 'forca', categoria: 'semana 1' });
    const shown = await school.teacher.giveUp(before);
    await school.teacher.call('desafio?jogo=forca&rodadas=1', { categoria: 'semana 1' });
    expect((await school.teacher.press(shown, 'Próxima')).text)
      .to.include('Fim de jogo')
      .and.not.include('XPQZ');
    expect((await start(school, { jogo: 'forca', categoria: 'semana 1' })).text).to.include('ficam ocultas');
    const tiles = await start(school, { jogo: 'palavra' });
    expect((await school.teacher.guess(tiles, 'xpqza')).text).to.include('Não conheço');
  });

  it('leaves out a test’s built-in words, and the word of the day', async () => {
    const school = await openClass();
    const daily = await school.secretOf(await (await school.pupil('Ana')).call('diaria?jogo=palavra'));
    await school.teacher.call('dicionario?acao=add', { palavra: `${daily},xpqza`, categoria: 'semana 2' });
    expect(await playThrough(school, { jogo: 'forca', categoria: 'semana 2' })).to.deep.equal(['XPQZA']);

    const other = await openClass();
    const args = { jogo: 'forca', categoria: 'frutas', nivel: 'facil' };
    const [tested, ...rest] = await playThrough(other, args);
    await other.teacher.call('desafio?jogo=forca', { palavras: tested });
    expect(await playThrough(other, args)).to.have.members(rest);
  });
});
