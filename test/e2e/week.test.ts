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

  it('gives the streaks, the ranking and the recaps that were worked out beforehand', async () => {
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

      const recaps = s.guild.posts.length;
      await travel(s.discord, `2041-03-${String(5 + day).padStart(2, '0')}T11:00:00Z`, bot);
      if (day !== 4) await until(() => s.guild.posts.length > recaps);
      if (day === 2) {
        await bot.stop();
        bot = await s.start({ fakeClock: true });
      }
    }

    const recaps = s.guild.posts.map(({ text }) => /nº (\d)\n(\w+)[^]*servidor: (\d)/.exec(text).slice(1).join(' '));
    expect(recaps).to.deep.equal(['1 XPQZA 1', '2 XPQZB 2', '3 XPQZC 3', '4 XPQZD 4', '5 XPQZF 1', '6 XPQZG 2']);
    expect(s.guild.posts[1].text).to.include(
      'Em 1 tentativa: Ana e Gil\nEm 2 tentativas: Bia\nEm 3 tentativas: Caio\nEm 6 tentativas: Fábio\n2 pessoas não acertaram.\nSequência',
    );

    const ranking = (await admin.type('/ranking')).text;
    expect(ranking.match(/^\d+º \p{L}+/gmu).join()).to.equal(
      '1º Ana,2º Bia,3º Davi,4º Fábio,5º Iara,6º Caio,7º Gil,8º João,9º Eva',
    );
    for (const [index, [name, , points, current, best]] of WEEK.entries()) {
      if (points > 0) expect(ranking).to.include(`${name}: ${points} pontos`);
      expect((await members[index].type('/stats')).text, name).to.match(
        new RegExp(`do dia: ${current} dias? \\(melhor: ${best}\\)`),
      );
    }
    expect((await admin.press(await admin.press(s.guild.posts[0], 'Jogar'), 'Palavra do dia')).text).to.include(
      'Palavra do dia nº 7',
    );
  });
});
