import { expect } from 'chai';
import { maskInTiles } from '../support/discord/emojis.js';
import { flatten } from '../support/discord/limits.js';
import { until } from '../support/until.js';
import { ownWorld, useWorld } from '../support/world.js';

const MISSES = ['aulas', 'reajo', 'atire', 'fruta', 'mundo', 'piano', 'fugiu', 'comeu', 'bebeu'];
const EMOJI = /<:\w+:\d+>|\p{Extended_Pictographic}/gu;

function expectToFitAPhone({ text }) {
  const lines = text.split('\n');
  expect(lines.length, text).to.be.at.most(28);
  for (const line of lines) expect(line.match(EMOJI)?.length ?? 0, line).to.be.at.most(11);
}

describe('lettered tiles', () => {
  const w = useWorld(ownWorld({ prepare: ({ emojis }) => emojis.installTiles() }));
  const spelt = (text) => w.discord.emojis.spell(text);
  /** The letters on each line of tiles. */
  const lettersOf = ({ text }) =>
    text.split('\n').flatMap(
      (line) =>
        w.discord.emojis
          .tilesIn(line)
          .map(({ letter }) => letter)
          .join('') || [],
    );
  beforeEach(() => until(() => w.guild.showsTiles()));

  it('show each guess with its accents, over a QWERTY keyboard coloured by status', async () => {
    await w.guild.onlyWords('falar');
    const board = await w.ana.type('/palavra', { chute: 'fogao' });
    expect(lettersOf(board)).to.deep.equal(['FOGÃO', 'QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM']);
    expect(spelt(board.text))
      .to.include('[F correct][O absent][G absent][Ã correct][O absent]\n')
      .and.include('[A correct][S unused][D unused][F correct][G absent]');
  });

  it('follow the player’s visual, and stay out of a shared grid', async () => {
    await w.guild.onlyWords('falar');
    await w.ana.type('/preferencias', { visual: 'contraste' });
    const board = await w.ana.type('/palavra', { chute: 'falar' });
    expect(w.discord.emojis.tilesIn(board.text).map(({ visual }) => visual)).to.deep.equal(Array(5).fill('contraste'));
    expect((await w.ana.press(board, 'Compartilhar')).text)
      .to.include('🟧🟧🟧🟧🟧')
      .and.not.include('<:');
  });

  it('have the word beside them where an accent has no tile', async () => {
    await w.guild.onlyWords('niños');
    expect(spelt((await w.ana.type('/palavra', { chute: 'ninos' })).text)).to.include(
      '[N correct][O correct][S correct] NIÑOS',
    );
  });

  it('put a dueto’s boards side by side, each with its keyboard', async () => {
    await w.guild.onlyWords('carro, pedra');
    const board = await w.ana.type('/palavra', { modo: 'dueto', chute: 'mundo' });
    const keyboard = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
    expect(lettersOf(board)).to.deep.equal(['MUNDOMUNDO', ...keyboard, ...keyboard]);
    expect(spelt(board.text).match(/(?<=\[S unused\])\[D \w+\]/g)).to.have.members(['[D absent]', '[D present]']);
  });

  it('give way step by step in a quarteto, which keeps every guess and fits a phone to the end', async () => {
    await w.guild.onlyWords('carro, pedra, terra, falar', {
      categoria: 'lição',
      dica: 'Uma dica comprida. '.repeat(10),
    });
    const board = await w.ana.type('/palavra', { modo: 'quarteto', categoria: 'lição' });
    const letteredBoards = [];
    for (const [turn, miss] of MISSES.entries()) {
      expectToFitAPhone(await w.ana.guess(board, 'zzzzz'));
      expectToFitAPhone(await w.ana.guess(board, miss));
      const rows = lettersOf(board).filter((letters) => MISSES.includes(letters.slice(0, 5).toLowerCase()));
      expect(rows).to.have.length(2 * (turn + 1));
      letteredBoards.push(rows[0].length / 5);
      if (turn < 8) expect(board.text.match(/Palavra \d: [🟩🟨]/gu)).to.have.length(4);
    }
    expect(letteredBoards.join('')).to.match(/^2+1+$/);
    expectToFitAPhone(await w.ana.press(board, 'Compartilhar'));
  });

  it('leave an outline for each try to come', async () => {
    const { text } = await w.ana.type('/palavra', { chute: 'aulas' });
    expect(spelt(text).match(/^(\[ empty\]){5}$/gm)).to.have.length(5);
  });

  it('highlight Destaque’s letters among outlines, in the player’s visual', async () => {
    await w.guild.onlyWords('arara');
    await w.ana.type('/preferencias', { visual: 'contraste' });
    const { text } = await w.ana.type('/destaque');
    expect(maskInTiles(text)).to.be.oneOf(['A_A_A', '_R_R_']);
    expect(w.discord.emojis.tilesIn(text).find(({ letter }) => letter)).to.include({
      status: 'correct',
      visual: 'contraste',
    });
  });

  it('are in the form too', async () => {
    await w.guild.onlyWords('falar');
    const form = await w.ana.openForm(await w.ana.type('/palavra', { chute: 'fogao' }), 'Chutar');
    expect(lettersOf({ text: flatten(form.components)[0].content })).to.include.members(['FOGÃO', 'QWERTYUIOP']);
  });
});
