import { expect } from 'chai';
import { TABLES } from '../../src/store/database/tables.js';
import { Guild } from '../support/discord/people.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('/preferencias', () => {
  const w = useWorld();

  /** Everything shown while playing each game to its end by `chute` alone, then looking at the results. */
  async function everyScreen() {
    await w.guild.onlyWords('falar, pedra');
    const screens = [];
    const see = (message) => screens.push([message.text, ...message.labels].join('\n')) && message;
    for (const [command, options] of [
      ['/palavra'],
      ['/palavra', { modo: 'dueto' }],
      ['/forca'],
      ['/destaque', { tempo: 600 }],
    ]) {
      let board = see(await w.ana.type(command, options));
      for (const chute of ['7', 'fogão', 'a', 'falar', 'pedra']) {
        if (board.labels.includes('Chutar')) board = see(await w.ana.type(command, { chute }));
      }
      see(await w.ana.press(board, 'Compartilhar'));
      if (command === '/palavra') see(await w.ana.press(board, 'Análise'));
    }
    for (const command of ['/stats', '/ranking', '/ajuda', '/preferencias']) see(await w.ana.type(command));
    return screens.join('\n');
  }

  it('shows everything as sentences in texto', async () => {
    await w.ana.type('/preferencias', { visual: 'texto' });
    const screens = await everyScreen();
    expect(screens).not.to.match(/\p{Extended_Pictographic}|[_▰▱]|\+\+/u);
    expect(screens).to.match(/Tentativa 1 de 6, FOGÃO: F \p{L}+, O ausente/u);
    expect(screens).to.match(/5 letras; A (nas posições 2 e 4|na posição 5); 1 erro de 6/);
  });

  it('leaves nothing to hue alone in contraste', async () => {
    await w.ana.type('/preferencias', { visual: 'contraste' });
    expect(await everyScreen())
      .to.include('🟧')
      .and.include('A✓')
      .and.not.match(/[🟩🟨⬛🥇]/u);
  });

  it('starts in hard mode by default, in every server, where that applies', async () => {
    await w.ana.press(await w.ana.type('/preferencias'), 'Ligar modo difícil');
    expect((await w.ana.in().type('/palavra')).text).to.include('modo difícil');
    expect((await w.ana.type('/palavra', { dificil: false })).text).not.to.include('modo difícil');
    expect((await w.ana.type('/palavra', { modo: 'dueto' })).text)
      .to.include('### Dueto')
      .and.not.include('modo difícil');
  });

  it('downloads a player’s data from every server, without an open game’s word', async () => {
    await w.guild.onlyWords('carro');
    await w.ana.type('/forca', { numero: 20, chute: 'paz' });
    await w.ana.type('/palavra', { chute: 'terra' });
    const elsewhere = w.ana.in(new Guild(w.discord));
    const file = (await elsewhere.press(await elsewhere.type('/preferencias'), 'Baixar meus dados')).files[
      'meus-dados.json'
    ];
    expect(JSON.parse(file).partidas.map(({ palavras, chutes }) => [palavras, chutes])).to.deep.equal([
      [['PAZ'], ['PAZ']],
      [[], ['TERRA']],
    ]);
  });

  it('downloads only a player’s own guesses from a channel’s game', async () => {
    const board = await w.ana.type('/forca', { modo: 'canal', numero: 20 });
    await w.ana.press(board, 'P');
    await w.bia.press(board, 'Z');
    const { files } = await w.ana.press(await w.ana.type('/preferencias'), 'Baixar meus dados');
    expect(JSON.parse(files['meus-dados.json']).partidas.map(({ chutes }) => chutes)).to.deep.equal([['P']]);
  });

  it('deletes every trace of a player after confirming, and grants no second attempt', async () => {
    const player = w.guild.member('Zuleica');
    await w.guild.onlyWords('carro');
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'uva' });
    const teachers = await until(() => w.guild.posts[0]);
    await player.type('/desafio', { jogo: 'forca', palavras: 'sol' });
    const own = await until(() => w.guild.posts[1]);
    await player.guess(await player.press(teachers, 'Jogar'), 'uva');
    await player.type('/palavra', { modo: 'diaria', chute: 'carro' });
    await player.in().type('/dicionario add', { palavra: 'xis' });
    const shared = await player.type('/forca', { modo: 'canal', numero: 20 });
    await player.press(shared, 'P');

    const question = await player.press(await player.type('/preferencias', { visual: 'texto' }), 'Apagar meus dados');
    expect((await player.type('/stats')).text).to.include('220 pontos');
    await player.press(question, 'Confirmar');
    await w.bia.guess(shared, 'paz');
    expect(shared.text).to.include('Palavra encontrada!');

    for (const table of TABLES) {
      const rows = await w.db.$queryRawUnsafe(
        `SELECT 1 FROM "${table}" item WHERE item::text ~ $1`,
        `${player.id}|Zuleica`,
      );
      expect(rows, table).to.have.length(0);
    }
    expect((await player.type('/palavra', { modo: 'diaria' })).text).to.include('já jogou hoje');
    for (const card of [teachers, own]) expect((await player.press(card, 'Jogar')).text).to.include('já jogou');
  });
});
