import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const MISSES = ['aulas', 'reajo', 'atire', 'fugiu', 'comeu', 'bebeu'];

// Tries from Monday 4 March to Sunday 10 March 2041: x is a loss, a dot is a day not played. Nobody plays on Friday.
// Then each member's points, and their current and best streaks on the next Monday morning.
const WEEK = [
  ['Ana', '1111.11', 960, 2, 4],
  ['Bia', '2222.22', 900, 2, 4],
  ['Caio', '33.3...', 420, 0, 2],
  ['Davi', '4x44.44', 650, 2, 2],
  ['Eva', '......1', 160, 1, 1],
  ['Fábio', '6666.6x', 550, 0, 4],
  ['Gil', '.1.1...', 320, 0, 1],
  ['Hugo', 'xx.....', 0, 0, 0],
  ['Iara', '5.5..55', 480, 2, 2],
  ['João', '...2.2.', 300, 0, 1],
];

describe('a week in a server @slow', () => {
  const s = useStage();

  it('gives the streaks, the ranking and the day’s posts that were worked out beforehand', async () => {
    await travel(s.discord, '2041-03-04T12:00:00Z');
    let bot = await s.start({ fakeClock: true });
    const { admin } = s.guild;
    const members = WEEK.map(([name]) => s.guild.member(name));
    await admin.type('/servidor', { canal: s.guild.channelId, fonte: 'servidor' });

    for (let day = 0; day < 7; day++) {
      // The one unused word of the server's own is the day's.
      const word = `xpqz${'abcdefg'[day]}`;
      if (day !== 4) await admin.type('/dicionario add', { palavra: word });
      for (const [index, [, week]] of WEEK.entries()) {
        if (week[day] === '.') continue;
        const guesses = week[day] === 'x' ? MISSES : [...MISSES.slice(0, week[day] - 1), word];
        for (const chute of guesses) await members[index].type('/palavra', { modo: 'diaria', chute });
      }

      await travel(s.discord, `2041-03-${String(5 + day).padStart(2, '0')}T11:00:00Z`, bot);
      await until(() => s.guild.posts.length === day + 2);
      if (day === 2) {
        await bot.stop();
        bot = await s.start({ fakeClock: true });
      }
    }

    const yesterdays = s.guild.posts.map(({ text }) => /(XPQZ\w)[^]*servidor: (\d)/.exec(text)?.slice(1).join(' '));
    expect(yesterdays.join()).to.equal(',XPQZA 1,XPQZB 2,XPQZC 3,XPQZD 4,,XPQZF 1,XPQZG 2');
    expect(s.guild.posts[2].text).to.include('👑 Ana e Gil, em 1 tentativa.');

    const ranking = (await admin.type('/ranking')).text;
    expect(ranking.match(/^\d+º \p{L}+/gmu).join()).to.equal(
      '1º Ana,2º Bia,3º Davi,4º Fábio,5º Iara,6º Caio,7º Gil,8º João,9º Eva',
    );
    for (const [index, [name, , points, current, best]] of WEEK.entries()) {
      if (points > 0) expect(ranking).to.include(`${name}: ${points} pontos`);
      expect((await members[index].type('/stats', { jogo: 'diaria' })).text, name).to.match(
        new RegExp(`Sequência: ${current} dias?${best > current ? ` \\(melhor: ${best}\\)` : ''}\\.`),
      );
    }
    expect((await admin.press(s.guild.posts[0], 'Jogar')).text).to.include('Palavra do dia nº 7');
  });
});
