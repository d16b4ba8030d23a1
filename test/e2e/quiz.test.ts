import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { addList, answerTo, LIST } from '../support/quiz.js';
import { useStage } from '../support/stage.js';
import { inSteps, until } from '../support/until.js';

describe('a quiz night @slow', () => {
  const s = useStage();

  it('has thirty members answer ten questions, with one tap each', async () => {
    await travel(s.discord, '2041-03-04T22:00:00Z');
    const bot = await s.start({ fakeClock: true });
    await addList(s.guild.admin);
    const members = s.guild.members(30);
    const card = await s.guild.admin.type('/disputa', { jogo: 'quiz', rodadas: 10, categoria: 'inglês', tempo: 600 });
    const boards = await Promise.all(members.map((member) => member.press(card, 'Jogar')));
    await s.guild.admin.press(card, 'Começar');

    for (let round = 1; round <= 10; round++) {
      await until(() =>
        boards.every(({ text }) => text.includes(`rodada ${round} de 10`) && text.includes('O tempo acaba')),
      );
      const word = answerTo(boards[0].text);
      expect(card.text).not.to.include(word);
      // Member n misses the first n questions, up to all ten.
      const choiceOf = (index) =>
        round > index ? word : boards[index].labels.find((label) => label in LIST && label !== word);
      await Promise.all(members.map((member, index) => member.press(boards[index], choiceOf(index))));
      await until(() => card.text.includes(`A palavra era ${word}: ${LIST[word]}`));
      expect(card.text).to.include(`(${round} de 30)`);
      await inSteps(
        (ms) => travel(s.discord, s.discord.now() + ms, bot),
        () => !card.text.includes(`rodada ${round} de 10`),
      );
    }

    await until(() => boards.every(({ text }) => text.includes('Fim da disputa')));
    const { text } = await s.guild.admin.press(card, 'Resultado');
    const remarks = [...text.matchAll(/Aluno (\d+): .*\(acertou (\d+) de 10\)/g)].map(([, member, right]) => [
      Number(member),
      Number(right),
    ]);
    expect(remarks).to.deep.equal(Array.from({ length: 10 }, (_, index) => [index + 1, 10 - index]));
  });
});
