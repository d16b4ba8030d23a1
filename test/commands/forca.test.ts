import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const CHANNEL = { modo: 'canal' };

describe('/forca', () => {
  const w = useWorld();

  it('has all 26 letters on one message, and marks the used ones', async () => {
    await w.guild.onlyWords('maçã', { categoria: 'frutas' });
    const board = await w.ana.type('/forca');
    expect(board.labels.slice(0, 26).join('')).to.equal('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    for (const letter of 'ZACB') await w.ana.press(board, letter);
    expect(board.text)
      .to.include('Categoria: frutas')
      .and.include('Palavra: _ A Ç Ã\nTentativa(s) incorreta(s): Z B')
      .and.include('4 de 6');
    expect(board.buttons[0]).to.include({ disabled: true, style: 3 });
    expect(board.buttons[1]).to.include({ disabled: true, style: 4 });
    expect((await w.ana.press(board, 'M')).text)
      .to.include('Palavra encontrada!')
      .and.include('+40 pontos');
  });

  it('is lost on the sixth error, with the whole figure', async () => {
    const board = await w.ana.guess(await w.ana.type('/forca', { numero: 20 }), ...'pamstuio');
    expect(board.text)
      .to.include(
        '+++++\n|   |\n|   O\n|  /|\\\n|  / \\\n+_______\nPalavra: P A _\nTentativa(s) incorreta(s): M S T U I O',
      )
      .and.include('Palavra oculta: PAZ\nPAZ: ');
  });

  it('scores nothing for the classic list', async () => {
    expect((await w.ana.type('/forca', { numero: 20, chute: 'paz' })).text).to.include('não vale pontos');
    expect((await w.ana.type('/stats')).text).to.include('100% de vitórias, 0 pontos');
    expect((await w.ana.type('/forca', { numero: 1, nivel: 'facil' })).text).to.include('não combina');
  });

  it('shows spaces and hyphens, and does not ask for them', async () => {
    await w.guild.onlyWords('São Paulo');
    const board = await w.ana.type('/forca', { chute: 'salvador' });
    expect(board.text).to.include('Palavra: _ _ _   _ _ _ _ _').and.include('5 de 6');
    expect((await w.ana.guess(board, 'saopaulo')).text).to.include('Palavra encontrada!');
  });

  it('charges nothing for a repeat or a non-letter, once for a double click, and counts five taps at once', async () => {
    await w.guild.onlyWords('borboleta');
    const board = await w.ana.type('/forca');
    await Promise.all([...'ZZBORL'].map((letter) => w.ana.press(board, letter)));
    await until(() => board.text.includes('B O R B O L _ _ _') && board.text.includes('5 de 6'));
    expect((await w.ana.guess(board, 'z')).text).to.include('Você já escolheu esta letra.');
    expect((await w.ana.guess(board, '7')).text)
      .to.include('não é uma letra')
      .and.include('5 de 6');
  });

  it('narrows the draw by level', async () => {
    await w.guild.onlyWords('xis', { nivel: 'facil' });
    await w.admin.type('/dicionario add', { palavra: 'xpqzw', nivel: 'dificil' });
    expect((await w.ana.type('/forca', { nivel: 'dificil', chute: 'xpqzw' })).text).to.include('Palavra encontrada!');
    expect((await w.ana.type('/forca', { nivel: 'medio' })).text).to.include('nível médio');
  });

  describe('for a channel', () => {
    it('names who found what, and shares the win among them', async () => {
      await w.guild.onlyWords('uva');
      const board = await w.ana.type('/forca', CHANNEL);
      expect(board.isPrivate).to.equal(false);
      await w.ana.press(board, 'U');
      await w.admin.press(board, 'Z');
      await w.bia.press(board, 'V');
      await w.bia.press(board, 'A');
      expect(board.text).to.include('Ana (U) e Bia (V, A)').and.include('Vitória de Ana e Bia: +50 pontos para cada');
      expect((await w.ana.type('/stats')).text).to.include('50 pontos');
      expect((await w.admin.type('/stats')).text).to.include('ainda não terminou');
    });

    it('lets one member spend three lives, and makes a loss nobody’s', async () => {
      await w.guild.onlyWords('uva');
      const board = await w.ana.type('/forca', CHANNEL);
      for (const letter of 'BCD') await w.ana.press(board, letter);
      const refusal = await w.ana.press(board, 'E');
      expect(refusal.isPrivate).to.equal(true);
      expect(refusal.text).to.include('já gastou 3 vidas');
      for (const letter of 'EFG') await w.bia.press(board, letter);
      expect(board.text).to.include('Palavra oculta: UVA');
      expect((await w.bia.type('/stats')).text).to.include('ainda não terminou');
    });

    it('plays or answers thirty taps at once, and ends on the latest state though an update lands late', async () => {
      await w.guild.onlyWords('abcdefghijklmnopqrstuvwxyz');
      const board = await w.admin.type('/forca', CHANNEL);
      const taps = [...'ABCDEFGHIJKLMNOPQRSTUVWXYABCDE'].map((letter) => board.idOf(letter));
      w.discord.faults.push({ route: /callback/, delayMs: 600 });
      const answers = await Promise.all(w.guild.members(30).map((member, index) => member.pressId(board, taps[index])));
      expect(answers.filter((answer) => answer.text.includes('já escolheu'))).to.have.length(5);
      await until(() => board.buttons.filter(({ disabled }) => disabled).length === 25);
    });

    it('answers a typed guess privately, and moves the public board on', async () => {
      await w.guild.onlyWords('uva');
      const answer = await w.ana.type('/forca', { ...CHANNEL, chute: 'u' });
      expect(answer.isPrivate).to.equal(true);
      const board = await until(() => w.guild.posts[0]);
      expect((await w.bia.type('/forca', { chute: 'v' })).isPrivate).to.equal(true);
      await until(() => board.text.includes('U V _'));
      expect(w.guild.posts).to.have.length(1);
    });

    it('posts a new board when typed guesses have outlived the old one’s token', async () => {
      await w.guild.onlyWords('uva');
      await w.ana.type('/forca', CHANNEL);
      for (const chute of 'uv') {
        w.wait(10 * 60);
        await w.bia.type('/forca', { chute });
      }
      await until(() => w.guild.posts[1]?.text.includes('U V _'));
    });

    it('is one game however many ask, and is posted again only once it is out of sight', async () => {
      await Promise.all(w.guild.members(5).map((member) => member.type('/forca', CHANNEL)));
      expect(w.guild.posts).to.have.length(1);
      await until(() => w.db.game.count({ where: { serverId: w.guild.id, messageRef: { not: null } } }));
      w.wait(120);
      await w.ana.type('/forca');
      await until(() => w.guild.posts[0].text.includes('continua mais abaixo'));
      expect(w.guild.posts[1].labels).to.include('Chutar');
    });

    it('gives whoever asks for it again a copy with buttons, which move the public board', async () => {
      await w.guild.onlyWords('uva');
      const board = await w.ana.type('/forca', CHANNEL);
      await until(() => w.db.game.count({ where: { serverId: w.guild.id, messageRef: { not: null } } }));
      const copy = await w.bia.type('/forca', CHANNEL);
      expect(copy.isPrivate).to.equal(true);
      expect(await w.bia.press(copy, 'U')).to.equal(copy);
      await until(() => board.text.includes('U _ _') && copy.text.includes('U _ _'));
    });

    it('can be given up only by whoever started it, or an editor', async () => {
      const board = await w.ana.type('/forca', { ...CHANNEL, chute: 'a' }).then(() => until(() => w.guild.posts[0]));
      expect((await w.bia.press(board, 'Desistir')).text).to.include('Só quem começou');
      expect((await w.admin.giveUp(board)).text).to.include('Partida encerrada.');
      await until(() => board.labels.includes('Jogar outra'));
      expect((await w.bia.press(board, 'Jogar outra')).isPrivate).to.equal(false);
      expect(board.text).to.include('Palavra oculta');
    });

    it('expires after fourteen idle minutes', async () => {
      const board = await w.ana.type('/forca', CHANNEL);
      w.wait(14 * 60 + 4);
      expect((await w.bia.press(board, 'A')).text).to.include('expirou');
    });
  });
});
