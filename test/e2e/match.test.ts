import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { deadlineOf, solutionOf, WORDS_BY_LENGTH } from '../support/rounds.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const SECONDS = 400;

// Member n (from 0) answers with 10 × (n + 3) of the 400 seconds left, which earns n + 3 of the 40 points for speed.
// The odd ones miss once a round, for 50 instead of 60. Member 0 gives up every round, and member 29 joins for the third.
const PODIUM = ['1º Aluno 29: 455 pontos', '2º Aluno 27: 445 pontos', '3º Aluno 25: 435 pontos'];
const LATE_JOINER = 'Você ficou em 29º lugar entre 30 pessoas, com 246 pontos.';

describe('a game night', () => {
  const s = useStage();

  it('plays five mixed rounds with thirty members, a late joiner and a kill -9, for longer than a token lasts', async () => {
    await travel(s.discord, '2041-03-04T22:00:00Z');
    let bot = await s.start({ fakeClock: true });
    await s.guild.onlyWords(Object.values(WORDS_BY_LENGTH).join(), { dica: 'Só nossa.' });
    const members = s.guild.members(30);
    const card = await s.guild.admin.type('/disputa', { tempo: SECONDS });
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
      const deadline = deadlineOf(card);
      await travel(s.discord, deadline - 30_000, bot);

      async function play(index) {
        const [member, board] = [members[index], boards[index]];
        if (index === 0) return member.giveUp(board);
        if (index % 2 === 1) await member.guess(board, miss);
        const form = await member.openForm(board, 'Chutar');
        member.lagMs = s.discord.now() - (deadline - 10_000 * (index + 3));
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
        // However long the restart takes on this machine, the round is still open.
        await travel(s.discord, deadline - 120_000);
        bot = await s.start({ fakeClock: true });
        await travel(s.discord, deadline - 30_000, bot);
      }
      await Promise.all(everyone.slice(15).map(play));

      await until(() => card.text.includes(`A palavra era ${word.toUpperCase()}: Só nossa.`));
      if (round === 4) await bot.stop();
      await travel(s.discord, s.discord.now() + 9000, ...(round === 4 ? [] : [bot]));
      if (round === 4) bot = await s.start({ fakeClock: true });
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
