import { expect } from 'chai';
import { addList, answerTo, LIST } from '../support/quiz.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const choicesOn = ({ buttons }) =>
  buttons.filter(({ custom_id }) => custom_id.includes('chute=')).map(({ label }) => label);
const wrongOn = (board) => choicesOn(board).find((choice) => choice !== answerTo(board.text));

describe('/quiz', () => {
  const w = useWorld();
  const add = (palavra, dica, categoria = 'curta') =>
    w.admin.type('/dicionario add', { palavra, categoria, ...(dica && { dica }) });

  it('asks ten different words, says at once how each went, and ends with the score, the misses and a grid', async () => {
    await addList(w.admin);
    const board = await w.ana.type('/quiz', { categoria: 'inglês' });
    const asked = [];
    for (let number = 1; number <= 10; number++) {
      const [word, wrong] = [answerTo(board.text), wrongOn(board)];
      expect(board.text).to.include(`Pergunta ${number} de 10`);
      expect(choicesOn(board)).to.have.length(4).and.include(word);
      expect(Object.keys(LIST)).to.include.members(choicesOn(board));
      expect(board.labels).not.to.include('Chutar');
      asked.push(word);
      await w.ana.press(board, number <= 3 ? wrong : word);
      expect(board.text).to.include(`${number <= 3 ? `Não era ${wrong}. Era` : 'Certo!'} ${word}: ${LIST[word]}`);
    }
    expect(new Set(asked).size).to.equal(10);
    expect(board.text)
      .to.include('Você acertou 7 de 10!')
      .and.include('+42 pontos')
      .and.include('⬛⬛⬛🟩🟩🟩🟩🟩🟩🟩');
    expect(board.text).to.include(
      ['Para rever:', ...asked.slice(0, 3).map((word) => `${word}: ${LIST[word]}`)].join('\n'),
    );

    await w.ana.press(board, 'Compartilhar');
    const { text } = await until(() => w.guild.posts[0]);
    expect(text).to.include('Ana jogou Quiz e acertou 7 de 10.');
    for (const word of asked) expect(text).not.to.include(word);
    expect((await w.ana.type('/stats', { jogo: 'quiz' })).text)
      .to.include('100% de vitórias')
      .and.include('Erros 3: 100%');
  });

  it('counts in the ranking under the cap on free games', async () => {
    for (let run = 0; run < 4; run++) {
      const board = await w.ana.type('/quiz');
      const { secrets } = await w.db.game.findFirst({ where: { ownerId: w.ana.id, endedAt: null } });
      for (const { word } of secrets) await w.ana.press(board, word);
      expect(board.text).to.include('+60 pontos');
    }
    expect((await w.ana.type('/ranking', { jogo: 'quiz' })).text).to.include('Ana: 200 pontos');
  });

  it('takes a tap that is sent twice as one answer', async () => {
    const board = await w.ana.type('/quiz');
    const id = board.idOf(choicesOn(board)[0]);
    await Promise.all([w.ana.pressId(board, id), w.ana.pressId(board, id)]);
    expect((await w.ana.pressId(board, id)).text).to.include('Pergunta 2 de 10');
  });

  it('does not spend a guess on a question that has not been seen', async () => {
    const board = await w.ana.type('/quiz', { modo: 'escrever', chute: 'casa' });
    expect(board.text).to.include('Pergunta 1 de 10').and.include('O chute não foi jogado');
  });

  it('plays a short list whole, with fewer choices, and names its words that have no clue', async () => {
    await add('dog', 'cachorro');
    await add('cat', 'gato');
    await add('xpto');
    const board = await w.ana.type('/quiz', { categoria: 'curta' });
    expect(board.text).to.include('Pergunta 1 de 2').and.include('Ficou de fora, por falta de dica: XPTO.');
    expect(choicesOn(board)).to.have.members(['DOG', 'CAT', 'XPTO']);
  });

  it('never offers two words that have the same clue, and says why a lone word makes no question', async () => {
    await add('big, large', 'grande');
    expect((await w.ana.type('/quiz', { categoria: 'curta' })).text).to.include('como alternativas');
    await add('small', 'pequeno');
    await w.ana.type('/quiz', { categoria: 'curta' });
    const { secrets } = await w.db.game.findFirst({ where: { ownerId: w.ana.id } });
    expect(secrets.find(({ word }) => word === 'BIG').extra).to.deep.equal(['BIG', 'SMALL']);
  });

  it('shows what was written against the right spelling', async () => {
    await add('exceção', 'O que foge à regra.');
    const board = await w.ana.type('/quiz', { modo: 'escrever', categoria: 'curta' });
    expect(board.text).to.include('O que foge à regra.').and.include('Começa com E,');
    await w.ana.guess(board, 'excessão');
    expect(board.markdown).to.include('Você escreveu EXCE**SS**ÃO, e o certo é EXCE**Ç**ÃO: O que');
  });

  it('counts a run that is given up as a loss, measured against all its questions', async () => {
    await addList(w.admin);
    const board = await w.ana.type('/quiz', { categoria: 'inglês' });
    await w.ana.press(board, answerTo(board.text));
    const left = answerTo(board.text);
    await w.ana.giveUp(board);
    expect(board.text).to.include('Você desistiu. Você acertou 1 de 10.').and.include(`Para rever:\n${left}:`);
  });

  it('is read out in the visual texto, and has shapes in contraste', async () => {
    await addList(w.admin);
    await w.ana.type('/preferencias', { visual: 'texto' });
    const board = await w.ana.type('/quiz', { categoria: 'inglês' });
    expect(board.text).to.include('Qual é a palavra?');
    await w.ana.type('/preferencias', { visual: 'contraste' });
    await w.ana.press(board, answerTo(board.text));
    await w.ana.press(board, wrongOn(board));
    expect((await w.ana.giveUp(board)).text).to.include('🟧⚫');
  });

  describe('in a graded challenge', () => {
    const publish = async (values) => {
      const { length } = w.guild.posts;
      await w.admin.type('/desafio', values);
      return until(() => w.guild.posts[length]);
    };

    it('keeps a lost round’s spelling until the close, and then shows it and grades it', async () => {
      await add('exceção', 'O que foge à regra.');
      const card = await publish({ jogo: 'quiz-escrever', palavras: 'exceção' });
      const board = await w.ana.guess(await w.ana.press(card, 'Jogar'), 'excessão');
      expect(board.text)
        .to.include('no fim do prazo')
        .and.not.match(/EXCEÇÃO|regra/);
      await w.bia.guess(await w.bia.press(card, 'Jogar'), 'exceção');

      await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
      const result = await w.ana.press(card, 'Resultado');
      expect(result.text)
        .to.include('Bia: 60 pontos 🥇 (acertou 1 de 1)')
        .and.include('Ana: sem pontos (acertou 0 de 1)');
      expect((await w.ana.press(result, 'Rever meus erros')).text).to.include(
        'Você escreveu EXCESSÃO, e o certo é EXCEÇÃO:',
      );
    });

    it('shuffles the same choices for each player', async () => {
      const card = await publish({ jogo: 'quiz', rodadas: 1 });
      const boards = await Promise.all(w.guild.members(12).map((member) => member.press(card, 'Jogar')));
      expect(new Set(boards.map((board) => choicesOn(board).sort().join())).size).to.equal(1);
      expect(new Set(boards.map((board) => choicesOn(board).join())).size).to.be.above(2);
    });

    it('keeps its list out of the choices of every other game', async () => {
      await addList(w.admin);
      await add('xpto', 'Sozinha.');
      await add('zwyk', 'Também.', 'outra');
      const test = await publish({ jogo: 'quiz', categoria: 'inglês', rodadas: 2 });
      expect(Object.keys(LIST)).to.include.members(choicesOn(await w.ana.press(test, 'Jogar')));

      const practice = await publish({ jogo: 'quiz', palavras: 'xpto', treino: true });
      const match = await w.bia.type('/quiz', { categoria: 'curta' });
      for (const board of [await w.bia.press(practice, 'Jogar'), match])
        expect(choicesOn(board)).to.have.members(['XPTO', 'ZWYK']);
      const typed = await publish({ jogo: 'quiz', palavras: 'dog, cat', treino: true });
      expect(choicesOn(await w.bia.press(typed, 'Jogar'))).to.have.members(['DOG', 'CAT']);
    });
  });
});
