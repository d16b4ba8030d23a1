import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { travel } from '../support/executable.js';
import { restoreInto } from '../support/restore.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

// Made by the first release, with a game open in every mode: Ana won yesterday's word, and has tried FALAR against FOGÃO.
const BACKUP = fileURLToPath(new URL('../fixtures/format-1.open-games.backup.gz', import.meta.url));
const POSTED = JSON.parse(readFileSync(new URL('../fixtures/format-1.open-games.json', import.meta.url), 'utf8'));

describe('a server that upgrades from the first release', () => {
  const s = useStage();
  let guild, ana, bia, message;

  beforeEach(async () => {
    await restoreInto(s.database, BACKUP);
    await travel(s.discord, '2026-12-25T15:01:00Z');
    guild = new Guild(s.discord, '1000000000000000000', POSTED.channelId);
    [ana, bia] = [guild.member('Ana', '2000000000000000000'), guild.member('Bia', '2000000000000000001')];
    s.discord.emojis.allowUploads();
  });

  async function guessThrough(member, button, chute) {
    const { data: form } = await member.click(message, button).outcome;
    return member.submit(message, form, { chute });
  }

  it('plays all three dailies with lettered tiles, led on by a button posted back then, and gets the day’s post', async () => {
    const bot = await s.start({ fakeClock: true });
    await until(() => guild.showsTiles());
    message = await guild.member().type('/ajuda');
    const letters = ({ text }) =>
      s.discord.emojis
        .tilesIn(text)
        .map(({ letter }) => letter)
        .join('');

    const stale = await ana.pressId(message, POSTED.recap);
    expect(stale.text).to.include('Este botão não funciona mais');
    const board = (message = await ana.press(await ana.press(stale, 'Jogos do dia'), 'Palavra do dia'));
    expect(letters(board)).to.match(/^FALARQWERTY/);
    expect((await guessThrough(ana, POSTED.daily, 'fogao')).text)
      .to.include('Palavra do dia nº 2')
      .and.include('Sequência: 2 dias');
    expect(letters(board)).to.equal('FALARFOGÃO');

    for (const [jogo, label] of [
      ['dueto', 'Dueto do dia'],
      ['quarteto', 'Quarteto do dia'],
    ]) {
      const words = /eram (.*)\./.exec((await bia.giveUp(await bia.type('/diaria', { jogo }))).text)[1].split(/, | e /);
      expect(words).not.to.include('FOGÃO');
      await ana.guess(await ana.press(board, label), ...words);
      expect(board.text).to.include(`${label} nº 1`).and.include(`Você acertou em ${words.length} tentativas!`);
      for (const word of words) expect(letters(board)).to.include(word);
    }

    await travel(s.discord, '2026-12-26T11:00:00Z', bot);
    const { text } = await until(() => guild.posts.find((post) => post.text.includes('Jogos do dia, 26/12')));
    expect(text.match(/^\w+(?= \()|👑.*/gm)).to.deep.equal([
      ...['Palavra', '👑 Ana, em 2 tentativas.'],
      ...['Dueto', '👑 Ana, em 2 tentativas.'],
      ...['Quarteto', '👑 Ana, em 4 tentativas.'],
    ]);
    expect(text).to.include('Sequência do servidor: 2 dias').and.not.include('Bia');
  });

  it('gets no podium of a month that ended before the upgrade', async () => {
    await travel(s.discord, '2027-01-02T15:00:00Z');
    const bot = await s.start({ fakeClock: true });
    await ana.giveUp(await ana.type('/diaria', { chute: 'aulas' }));
    await travel(s.discord, '2027-01-03T11:00:00Z', bot);
    await until(() => guild.posts.some(({ text }) => text.includes('Jogos do dia, 03/01')));
    expect(guild.posts.filter(({ text }) => !text.includes('Jogos do dia'))).to.deep.equal([]);
    expect((await ana.press(await ana.type('/ranking'), 'Campeões')).text).to.match(/dezembro de 2026.*Ana/i);
  });

  it('finds each open game in its own mode', async () => {
    await s.start({ fakeClock: true });
    const shown = async (command, modo) => {
      const { text } = await ana.type(command, { modo });
      return s.discord.emojis.spell(text).replace(/\[(\S) \w+\]/g, '$1');
    };
    expect(await shown('/palavra', 'livre'))
      .to.include('modo difícil')
      .and.include('REAJO');
    expect(await shown('/palavra', 'quarteto'))
      .to.include('### Quarteto\n')
      .and.include('AULAS');
    expect(await shown('/palavra', 'diaria')).to.include('FALAR');

    message = await ana.type('/ajuda');
    expect((await guessThrough(ana, POSTED.dueto, 'piano')).text)
      .to.include('### Dueto\n')
      .and.include('Restam 5');
    expect((await ana.pressId(message, POSTED.forca)).text)
      .to.include('P A _')
      .and.include('Bia (P) e Ana (A)');
    expect((await guessThrough(bia, POSTED.race, 'abacaxi')).text).to.include('Vitória de Bia: +50 pontos');
  });
});
