import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { deadlineOf, solutionOf, WORDS_BY_LENGTH } from '../support/rounds.js';
import { useStage } from '../support/stage.js';
import { inSteps, until } from '../support/until.js';

// Everyone answers as the round opens, for 40 points of speed. All but members 1 to 3 miss once a round, for 50 instead
// of 60, and members 2 and 3 do so in the first one and two rounds. Member 0 gives up, and member 29 joins for the third.
const PODIUM = ['1º Aluno 02: 500 pontos', '2º Aluno 03: 490 pontos', '3º Aluno 04: 480 pontos'];
const LATE_JOINER = 'Você ficou em 29º lugar entre 30 pessoas, com 270 pontos.';

describe('a game night @slow', () => {
  const s = useStage();

  it('plays five mixed rounds with thirty members, a late joiner and a kill -9, for longer than a token lasts', async () => {
    await travel(s.discord, '2041-03-04T22:00:00Z');
    let bot = await s.start({ fakeClock: true });
    // With one clue for all, the quiz has no fair question, and leaves every word to the other games.
    await s.guild.onlyWords(Object.values(WORDS_BY_LENGTH).join(), { dica: 'Só nossa.' });
    const members = s.guild.members(30);
    const card = await s.guild.admin.type('/disputa', { tempo: 600 });
    const boards = await Promise.all(members.slice(0, 29).map((member) => member.press(card, 'Jogar')));
    await until(() => card.text.includes('Na sala (29)'));
    await s.guild.admin.press(card, 'Começar');

    const games = [];
    for (let round = 1; round <= 5; round++) {
      await until(() =>
        [card, ...boards].every(({ text }) => text.includes(`rodada ${round} de 5`) && text.includes('O tempo acaba')),
      );
      if (round === 3) boards.push(await members[29].press(card, 'Jogar'));
      games.push(/de 5: (\w+)/.exec(card.text)[1]);
      const { word, miss } = solutionOf(boards[0]);
      const openedAt = deadlineOf(card) - 600_000;

      async function play(index) {
        const [member, board] = [members[index], boards[index]];
        if (index === 0) return member.giveUp(board);
        if (index > 3 || round < index) await member.guess(board, miss);
        const form = await member.openForm(board, 'Chutar');
        member.lagMs = s.discord.now() - openedAt;
        const answer = member.submit(board, form, { chute: word });
        member.lagMs = 0;
        return answer;
      }
      const everyone = [...boards.keys()];
      await Promise.all(everyone.slice(0, 15).map(play));
      await until(() => card.text.includes('Acertaram (14 de'));
      expect(card.text + boards[0].text).not.to.include(word.toUpperCase());
      if (round === 3) {
        await bot.stop();
        await travel(s.discord, s.discord.now() + 11 * 60_000);
        bot = await s.start({ fakeClock: true });
      }
      await Promise.all(everyone.slice(15).map(play));

      await until(() => card.text.includes(`A palavra era ${word.toUpperCase()}: Só nossa.`));
      if (round === 4) {
        await bot.stop();
        await travel(s.discord, s.discord.now() + 5 * 60_000);
        bot = await s.start({ fakeClock: true });
      }
      await inSteps(
        (ms) => travel(s.discord, s.discord.now() + ms, bot),
        () => !card.text.includes(`rodada ${round} de 5`),
      );
    }

    await until(() => card.text.includes('pódio') && boards.every(({ text }) => text.includes('Fim da disputa')));
    expect(games).to.deep.equal(['Palavra', 'Forca', 'Destaque', 'Palavra', 'Forca']);
    expect(card.text.match(/^\dº .*pontos/gm).slice(0, 3)).to.deep.equal(PODIUM);
    expect(boards[29].text).to.include(LATE_JOINER);
    expect(boards[0].text).to.include('não pontuou');
    expect(s.guild.posts).to.have.length(1);
    expect((await members[0].type('/ranking')).text).to.include(PODIUM[0]);
  });
});
