import { expect } from 'chai';
import { flatten } from '../support/discord/limits.js';
import { Guild } from '../support/discord/people.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const MISSES = ['aulas', 'reajo', 'atire', 'fruta', 'mundo', 'piano'];

describe('/palavra', () => {
  const w = useWorld();

  it('plays a private round in place, and ends with the word, its meaning and the points', async () => {
    await w.guild.onlyWords('fogão', { dica: 'Onde se cozinha.' });
    const board = await w.ana.type('/palavra');
    expect(board.isPrivate).to.equal(true);
    expect(board.text.match(/◽{5}/g)).to.have.length(6);

    expect(await w.ana.guess(board, 'falar')).to.equal(board);
    expect(board.text).to.include('🟩⬛⬛🟩⬛ FALAR').and.include('🟩 A F · ⬛ L R');
    expect(JSON.stringify(board.body)).not.to.match(/FOG[AÃ]O|cozinha/i);

    await w.ana.guess(board, ' FOGAO ');
    expect(board.text)
      .to.include('Você acertou em 2 tentativas!')
      .and.include('FOGÃO: Onde se cozinha.')
      .and.include('+50 pontos');
    await w.ana.press(board, 'Jogar outra');
    expect(board.text.match(/◽{5}/g)).to.have.length(6);
  });

  it('explains each kind of bad guess, at no cost and with the board in view', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { chute: 'fogão' });
    for (const [guess, why] of [
      ['casa', 'precisa ter 5 letras, e o seu tem 4'],
      ['car o', 'Use só letras'],
      ['c4rro', 'Use só letras'],
      ['zzzzz', 'Não conheço a palavra ZZZZZ'],
      ['FOGA\u0303O', 'Você já tentou FOGÃO'],
    ]) {
      expect((await w.ana.guess(board, guess)).text)
        .to.include(why)
        .and.include('Restam 5 tentativas');
    }
  });

  it('is lost after six tries', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.guess(await w.ana.type('/palavra'), ...MISSES);
    expect(board.text).to.include('A palavra era CARRO.').and.include('0 pontos');
  });

  it('counts each of several guesses sent at once, once', async () => {
    await w.guild.onlyWords('carro');
    await Promise.all([...MISSES.slice(0, 4), 'aulas'].map((chute) => w.ana.type('/palavra', { chute })));
    expect((await w.ana.type('/palavra')).text).to.include('Restam 2 tentativas');
  });

  it('answers a guess that was on its way when the game ended with that game, not a new one', async () => {
    await w.guild.onlyWords('carro');
    await w.ana.type('/palavra');
    await w.ana.type('/palavra', { chute: 'carro' });
    w.ana.lagMs = 5000;
    expect((await w.ana.type('/palavra', { chute: 'terra' })).text).to.include('já terminou');
  });

  it('holds hard mode to the letters found in place', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { dificil: true, chute: 'arara' });
    expect((await w.ana.guess(board, 'falar')).text).to.include('a letra R precisa continuar na 4ª posição');
    expect((await w.ana.guess(board, 'terra', 'pedra')).text)
      .to.include('TERRA')
      .and.include('R precisa continuar na 3ª');
  });

  it('holds strict mode to every letter found, by option or by preference', async () => {
    await w.guild.onlyWords('tigre');
    await w.bia.type('/preferencias', { rigoroso: true });
    for (const [member, options] of [
      [w.ana, { rigoroso: true }],
      [w.bia, {}],
    ]) {
      const board = await member.type('/palavra', { ...options, chute: 'porta' });
      expect((await member.guess(board, 'mundo')).text)
        .to.include('modo rigoroso, o chute precisa ter a letra R.')
        .and.include('Restam 5');
    }
  });

  it('repeats the board in the form, limits its length, and opens it with a refused guess', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { chute: 'terra' });
    const parts = async () => flatten((await w.ana.openForm(board, 'Chutar')).components);
    expect((await parts())[0].content)
      .to.include('⬛⬛🟩🟩🟨 TERRA')
      .and.include('🟩 R · 🟨 A · ⬛ E T');
    expect((await parts()).at(-1))
      .to.include({ min_length: 5, max_length: 5 })
      .and.not.have.property('value');
    for (const typo of ['CARRP', 'CARRRO']) {
      await w.ana.guess(board, typo);
      expect((await parts()).at(-1)).to.include({ value: typo });
    }
    await w.ana.guess(board, 'barro');
    expect((await parts()).at(-1)).not.to.have.property('value');
  });

  it('asks before giving up a game with guesses in it, which Cancelar goes back to', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.press(await w.ana.type('/palavra', { chute: 'terra' }), 'Desistir');
    expect(board.text).to.include('TERRA').and.include('Desistir?').and.not.include('CARRO');
    expect((await w.ana.press(board, 'Cancelar')).text).to.include('Restam 5');
  });

  it('deals what Jogar outra offered when another game was open', async () => {
    await w.guild.onlyWords('carro, planeta');
    const board = await w.ana.type('/palavra', { letras: 7, dificil: true, chute: 'planeta' });
    w.wait(11);
    await w.ana.type('/palavra', { chute: 'terra' });
    expect((await w.ana.press(board, 'Jogar outra')).text).to.include('pediu outra (7 letras, modo difícil)');
    expect((await w.ana.press(board, 'Desistir e começar outra')).text).to.include('-# 7 letras, modo difícil');
  });

  it('gives no word twice until the pool is used up, pass after pass', async () => {
    await w.guild.onlyWords('carro, terra, pedra');
    const words = [];
    for (let round = 0; round < 6; round++) {
      const board = await w.ana.giveUp(await w.ana.type('/palavra', { chute: 'aulas' }));
      words.push(/era (\p{Lu}+)/u.exec(board.text)[1]);
    }
    expect(words.slice(0, 3)).to.have.members(['CARRO', 'TERRA', 'PEDRA']);
    expect(words.slice(3)).to.have.members(['CARRO', 'TERRA', 'PEDRA']);
  });

  it('draws by category and length, and says when nothing fits', async () => {
    await w.admin.type('/dicionario add', { palavra: 'planeta', categoria: 'Lição Um' });
    expect((await w.ana.type('/palavra', { categoria: 'licao um' })).text)
      .to.include('nenhuma palavra que sirva')
      .and.include('5 letras');
    expect((await w.ana.type('/palavra', { categoria: 'outra' })).text).to.include(
      'nenhuma palavra na categoria “outra”',
    );
    expect((await w.ana.type('/palavra', { categoria: 'servidor', letras: 7, chute: 'planeta' })).text).to.include(
      'Você acertou',
    );
  });

  it('offers a choice when other options are asked for, and plays no guess meanwhile', async () => {
    await w.guild.onlyWords('carro, planeta', { categoria: 'Ç'.repeat(40) });
    await w.ana.type('/palavra', { chute: 'terra' });
    const offer = await w.ana.type('/palavra', {
      letras: 7,
      dificil: false,
      categoria: 'c'.repeat(40),
      chute: 'planeta',
    });
    expect(offer.labels).to.deep.equal(['Continuar', 'Desistir e começar outra']);
    const restart = offer.idOf('Desistir e começar outra');
    expect((await w.ana.press(offer, 'Continuar')).text)
      .to.include('TERRA')
      .and.include('Restam 5');
    expect((await w.ana.pressId(offer, restart)).text)
      .to.include('7 letras')
      .and.include('Partida anterior, que contou como derrota: CARRO');
  });

  it('keeps the open game when the one asked for instead cannot be dealt', async () => {
    await w.guild.onlyWords('carro');
    await w.ana.type('/palavra', { chute: 'terra' });
    const refusal = await w.ana.press(await w.ana.type('/palavra', { letras: 8 }), 'Desistir e começar outra');
    expect(refusal.text).to.include('nenhuma palavra que sirva');
    expect((await w.ana.type('/palavra')).text).to.include('TERRA');
  });

  it('keeps modes side by side, and plays a bare guess in the one touched last', async () => {
    await w.guild.onlyWords('carro, pedra');
    await w.ana.type('/palavra', { chute: 'aulas' });
    w.wait(1);
    await w.ana.type('/palavra', { modo: 'dueto' });
    w.wait(1);
    expect((await w.ana.type('/palavra', { chute: 'mundo' })).text).to.include('### Dueto');
    w.wait(1);
    await w.ana.type('/palavra', { modo: 'livre' });
    expect((await w.ana.type('/palavra', { chute: 'piano' })).text)
      .to.include('AULAS')
      .and.not.include('MUNDO');
  });

  it('explains the combinations that cannot be', async () => {
    expect((await w.ana.type('/palavra', { modo: 'dueto', letras: 6 })).text).to.include('sempre 5 letras');
    expect((await w.ana.type('/palavra', { modo: 'diaria', categoria: 'frutas' })).text).to.include(
      'não tem `categoria`',
    );
    expect((await w.ana.type('/palavra', { modo: 'quarteto', dificil: true })).text).to.include('uma palavra por vez');
  });

  it('neither counts nor reveals a game given up before its first guess', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.press(await w.ana.type('/palavra'), 'Desistir');
    expect(board.text).to.include('não conta').and.not.include('CARRO');
    expect((await w.ana.type('/stats')).text).to.include('Que tal a primeira?');
  });

  it('is solved by a channel on one public board, where a member has three of the tries', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { modo: 'canal' });
    expect(board.isPrivate).to.equal(false);
    await w.ana.guess(board, 'aulas', 'reajo', 'atire');
    expect((await w.ana.guess(board, 'mundo')).text).to.include('já deu 3 chutes');
    expect((await w.bia.guess(board, 'aulas')).text).to.include('Alguém já tentou AULAS');
    expect(board.text).to.include('Restam 3').and.include('Ana deu o último chute');
    expect((await w.bia.guess(board, 'carro')).text).to.include('Vitória de Ana e Bia: +30 pontos para cada um');
  });

  it('lets nobody else move in it, here or from another server', async () => {
    const board = await w.ana.type('/palavra');
    expect((await w.bia.press(board, 'Chutar')).text).to.include('não é sua');
    const form = await w.ana.openForm(board, 'Chutar');
    expect((await w.bia.submit(board, form, { chute: 'terra' })).text).to.include('não é sua');
    expect((await w.admin.press(board, 'Desistir')).text).to.include('não é sua');
    expect((await w.ana.in(new Guild(w.discord)).press(board, 'Desistir')).text).to.include('não funciona mais');
    expect(board.edits).to.equal(0);
  });

  it('works in a direct message, which is a server of its own', async () => {
    const alone = w.ana.in();
    await alone.type('/dicionario add', { palavra: 'xpqzw' });
    expect((await alone.type('/palavra', { categoria: 'servidor', chute: 'xpqzw' })).text).to.include('Você acertou');
    expect((await w.ana.type('/palavra', { chute: 'xpqzw' })).text).to.include('Não conheço');
  });

  it('plays each guess on every unsolved board of a dueto, and counts only those that solve none', async () => {
    await w.guild.onlyWords('carro, pedra');
    const board = await w.ana.guess(await w.ana.type('/palavra', { modo: 'dueto' }), 'carro', 'mundo');
    expect(board.text)
      .to.match(/^(🟩{5}\s\S+|\S+\s🟩{5}) CARRO$/mu)
      .and.match(/^((▪️){5}\s)?⬛⬛⬛🟨⬛ MUNDO$/mu)
      .and.include('Restam 5');
    expect((await w.ana.guess(board, 'pedra')).text)
      .to.include('em 3 tentativas')
      .and.include('+50 pontos');
    expect((await w.ana.type('/stats', { jogo: 'dueto' })).text)
      .to.include('Tentativas 3: 100%')
      .and.include('Tentativas 7');
  });

  it('loses a quarteto after nine tries, shown two by two', async () => {
    await w.guild.onlyWords('carro, pedra, terra, falar');
    const board = await w.ana.guess(await w.ana.type('/palavra', { modo: 'quarteto' }), ...MISSES, 'carro', 'pedra');
    expect(board.text.match(/^[🟩🟨⬛]{5}\s[🟩🟨⬛]{5} AULAS$/gmu)).to.have.length(2);
    expect((await w.ana.guess(board, 'terra')).text)
      .to.include('As palavras eram')
      .and.include('FALAR');
  });

  it('fits a lost quarteto with the longest clues in a message, in every style', async () => {
    await w.guild.onlyWords('carro, pedra, terra, falar', { categoria: '*'.repeat(40), dica: '*'.repeat(200) });
    const board = await w.ana.type('/palavra', { modo: 'quarteto', categoria: '*'.repeat(40) });
    await w.ana.type('/preferencias', { visual: 'texto' });
    expect((await w.ana.guess(board, ...MISSES, 'fugiu', 'comeu', 'bebeu')).text).to.include('As palavras eram');
  });

  it('follows a changed preference for hard mode in the next game', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { chute: 'carro' });
    await w.ana.type('/preferencias', { dificil: true });
    expect((await w.ana.press(board, 'Jogar outra')).text).to.include('modo difícil');
  });

  it('shares a result once, in public and without letters', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.guess(await w.ana.type('/palavra', { dificil: true }), 'arara', 'carro');
    await Promise.all([w.ana.press(board, 'Compartilhar'), w.ana.press(board, 'Compartilhar')]);
    expect(w.guild.posts.map(({ text }) => text)).to.deep.equal([
      'Ana jogou Palavra no modo difícil e acertou em 2 tentativas.\n🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩',
    ]);
  });

  it('lets a result be shared again when the post was refused', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.ana.type('/palavra', { chute: 'carro' });
    w.discord.faults.push({ route: /callback/, status: 404, code: 10062 });
    w.ana.click(board, board.idOf('Compartilhar'));
    await until(
      async () =>
        w.discord.faults.length === 0 && !(await w.db.game.count({ where: { serverId: w.guild.id, shared: true } })),
    );
    expect((await w.ana.press(board, 'Compartilhar')).isPrivate).to.equal(false);
  });

  it('analyses a finished game privately, and never an open one', async () => {
    await w.guild.onlyWords('xpqzw');
    const board = await w.ana.type('/palavra', { chute: 'arara' });
    const early = await w.ana.pressId(board, board.idOf('Desistir').replace('desistir', 'analise'));
    expect(early.text).to.include('quando a partida termina');

    await w.ana.press(await w.ana.guess(board, 'xpqzw'), 'Análise');
    expect(board.text).to.match(
      /ARARA\nHavia 1\.\d{3} respostas possíveis; restaram \d+\.\nQualidade: \d+%\. Sorte: \d+%\.\nUm chute melhor: /,
    );
    expect((await w.ana.press(board, 'Voltar')).text).to.include('Você acertou');
  });
});
