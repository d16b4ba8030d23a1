import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { gradebookIn } from '../support/gradebook.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';
import { workbook } from '../support/workbook.js';

const WEEKS = {
  'Semana 1': { 'Envolve a parte de dentro.': 'membrana', 'Produz energia.': 'mitocôndria', 'Guarda o DNA.': 'núcleo' },
  'Semana 2': { 'Rocha derretida.': 'magma', 'Fórmula da água.': 'H2O' },
};
const [CLASS_A, CLASS_B] = ['61', '62'];

// Each pupil's class, and how many words they get right in each week. Null is a week missed.
const PUPILS = [
  ['Ana', CLASS_A, [3, 2]],
  ['Ana', CLASS_A, [1, null]],
  ['Caio', CLASS_A, [0, 1]],
  ['Davi', CLASS_B, [2, 2]],
  ['Eva', CLASS_B, [null, 0]],
];

describe('two weeks at a school', () => {
  const s = useStage();

  it('go from one workbook, through two classes’ tests and a pupil who looks for the answers, to the gradebook', async () => {
    await travel(s.discord, '2041-03-04T12:00:00Z');
    const bot = await s.start({ fakeClock: true });
    const teacher = s.guild.admin;
    const sheets = Object.entries(WEEKS).map(([week, words]) => [
      week,
      [['Palavra', 'Dica'], ...Object.entries(words).map(([clue, word]) => [word, clue])],
    ]);
    const imported = await teacher.type('/dicionario importar', {
      arquivo: { bytes: workbook(Object.fromEntries(sheets)) },
    });
    if (imported.labels.includes('Importar')) await teacher.press(imported, 'Importar');
    const pupils = PUPILS.map(([name, role]) => Object.assign(s.guild.member(name), { roles: [role] }));
    const [, , snoop] = pupils;

    for (const [week, [categoria, words]] of Object.entries(WEEKS).entries()) {
      await travel(s.discord, `2041-03-${week === 0 ? '04' : '11'}T13:00:00Z`, bot);
      const rodadas = Object.keys(words).length;
      const cards = {};
      for (const [cargo, name] of [
        [CLASS_A, '6A'],
        [CLASS_B, '6B'],
      ]) {
        const posts = s.guild.posts.length;
        const created = await teacher.type('/desafio', {
          jogo: 'forca',
          categoria,
          rodadas,
          cargo,
          titulo: `${categoria} ${name}`,
          dicas: true,
        });
        expect(created.text).to.include('publicado');
        cards[cargo] = await until(() => s.guild.posts[posts]);
      }

      const snooped = [
        await snoop.type('/desafio', { jogo: 'forca', categoria, rodadas }),
        await snoop.type('/destaque', { categoria }),
        await snoop.type('/disputa', { categoria }),
        await snoop.type('/dicionario listar'),
        await snoop.press(cards[CLASS_B], 'Jogar'),
        await snoop.press(cards[CLASS_A], 'Resultado'),
        await snoop.pressId(cards[CLASS_A], cards[CLASS_A].idOf('Jogar').replace('jogar', 'palavras')),
      ];
      for (const { text } of snooped)
        for (const word of Object.values(words)) expect(text).not.to.include(word.toUpperCase());
      for (const [clue, palavra] of Object.entries(words))
        expect((await snoop.type('/significado', { palavra })).text).not.to.include(clue);

      for (const [index, [, role, rights]] of PUPILS.entries()) {
        for (let round = 0; rights[week] !== null && round < rodadas; round++) {
          const board = await pupils[index].press(cards[role], 'Jogar');
          await (round < rights[week]
            ? pupils[index].guess(board, words[/Dica: (.*)/.exec(board.text)[1]])
            : pupils[index].giveUp(board));
        }
      }
      for (const card of Object.values(cards))
        await teacher.press(await teacher.press(await teacher.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    }

    await travel(s.discord, '2041-03-15T13:00:00Z', bot);
    const grades = async (options) =>
      (await gradebookIn(await teacher.press(await teacher.type('/relatorio', options), 'Boletim'))).map((row) =>
        row.slice(0, -1),
      );
    const [first, second, caio, davi, eva] = pupils.map(({ name, handle }) =>
      name === 'Ana' ? `Ana (${handle})` : name,
    );
    expect(await grades({ cargo: CLASS_A })).to.deep.equal([
      ['Aluno', 'Semana 1 6A (04/03/2041)', 'Semana 2 6A (11/03/2041)', 'Média'],
      [first, 10, 10, 10],
      [second, 3.3, 0, 1.7],
      [caio, 0, 5, 2.5],
    ]);
    expect((await grades({ cargo: CLASS_B, de: '4/3', ate: '8 de março' })).slice(1)).to.deep.equal([
      [davi, 6.7, 6.7],
      [eva, 0, 0],
    ]);
    expect((await grades({})).at(-2)).to.deep.equal([davi, null, 6.7, null, 10, 8.4]);
  });
});
