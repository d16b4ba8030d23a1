import { expect } from 'chai';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const WORDS = ['CÉLULA', 'NÚCLEO', 'MITOCÔNDRIA', 'FOTOSSÍNTESE', 'RESPIRAÇÃO'];

describe('a lesson @slow', () => {
  const s = useStage();

  it('goes from a spreadsheet, through thirty pupils at once and a restart, to the report', async () => {
    const bot = await s.start();
    const teacher = s.guild.admin;
    const csv = ['Palavra;Definição', ...WORDS.map((word) => `${word.toLowerCase()};Lição de ciências.`)].join('\r\n');
    const imported = await teacher.type('/dicionario importar', {
      arquivo: { bytes: Buffer.from(csv, 'latin1') },
      categoria: 'Semana 1',
    });
    expect(imported.text).to.include('5 palavras adicionadas');

    const created = await teacher.type('/desafio', { jogo: 'forca', categoria: 'semana 1', rodadas: 5 });
    const order = (await teacher.press(created, 'Ver palavras')).text.match(/^\p{Lu}{2,}/gmu);
    expect(order).to.have.members(WORDS);
    const card = await until(() => s.guild.posts[0]);

    // Every third pupil gives up on MITOCÔNDRIA; every other one misses a letter in each word.
    const pupils = s.guild.members(30);
    const playRounds = (words) =>
      Promise.all(
        pupils.map(async (pupil, index) => {
          for (const word of words) {
            const board = await pupil.press(card, 'Jogar');
            if (index % 2 === 1) await pupil.press(board, 'Z');
            await (word === 'MITOCÔNDRIA' && index % 3 === 0 ? pupil.giveUp(board) : pupil.guess(board, word));
          }
        }),
      );
    await playRounds(order.slice(0, 2));
    await Promise.all(pupils.map((pupil) => pupil.press(card, 'Jogar')));
    await bot.stop();
    await s.start();
    await playRounds(order.slice(2));

    await teacher.press(await teacher.press(await teacher.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    const report = await teacher.type('/relatorio', { periodo: 'sempre' });
    expect(report.text).to.include('30 pessoas jogaram').and.include('MITOCÔNDRIA (10 vezes)');
    const rows = report.files['relatorio.csv'].toString().split('\r\n');
    const details = (await teacher.press(card, 'Resultado')).files['desafio.csv'].toString();
    for (const [index, { name }] of pupils.entries()) {
      const wins = index % 3 === 0 ? 4 : 5;
      expect(rows).to.include(`${name};5;${wins};${wins * (index % 2 === 1 ? 50 : 60)}`);
      expect(details.match(new RegExp(`^${name};.*;acertou;`, 'gm'))).to.have.length(wins);
    }
  });
});
