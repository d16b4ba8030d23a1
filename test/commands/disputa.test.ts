import { expect } from 'chai';
import { deadlineOf, solutionOf, WORDS_BY_LENGTH } from '../support/rounds.js';
import { until } from '../support/until.js';
import { ownWorld, useWorld } from '../support/world.js';

describe('/disputa', () => {
  const w = useWorld(ownWorld({ sweepFollowsDiscord: true }));
  beforeEach(() => w.guild.onlyWords(Object.values(WORDS_BY_LENGTH).join()));

  /** The bot learns Discord's time from a request. */
  async function skip(seconds) {
    await w.run(seconds);
    return w.guild.member().type('/ajuda');
  }

  async function underWay(players, options = {}) {
    const card = await w.ana.type('/disputa', { jogo: 'forca', rodadas: 2, ...options });
    const boards = await Promise.all(players.map((member) => member.press(card, 'Jogar')));
    await w.ana.press(card, 'Começar');
    await until(() => [card, ...boards].every(({ text }) => text.includes('rodada 1')));
    return [card, ...boards];
  }

  it('is one a channel however many ask, and is started and ended only by its author or an editor', async () => {
    const answers = await Promise.all([w.ana, w.bia].map((member) => member.type('/disputa')));
    expect(w.guild.posts).to.have.length(1);
    expect(answers.find(({ isPrivate }) => isPrivate).text).to.include('Já há uma disputa');
    const [card] = w.guild.posts;
    expect(card.text).to.include('5 rodadas de Palavra, Forca e Destaque');
    for (const label of ['Começar', 'Encerrar'])
      expect((await w.guild.member().press(card, label)).text).to.include('Só quem abriu');

    await w.admin.press(await w.admin.press(card, 'Encerrar'), 'Confirmar');
    await until(() => card.text.includes('sem ter começado'));
    expect((await w.bia.press(card, 'Abrir outra')).isPrivate).to.equal(false);
  });

  it('expires if nobody starts it, and tells those who waited', async () => {
    const card = await w.ana.type('/disputa');
    const waiting = await w.bia.press(card, 'Jogar');
    await skip(601);
    await until(() => card.text.includes('sem ter começado') && waiting.text.includes('Fim da disputa'));
  });

  it('ends a round on time, and stops waiting for a player who made no guess in it', async () => {
    const [card, anas, bias] = await underWay([w.ana, w.bia]);
    await w.ana.guess(anas, 'z');
    await skip(79);
    await until(() => card.text.includes('A palavra era') && bias.text.includes('sem nenhum chute seu'));
    expect((await w.bia.type('/stats')).text).to.include('ainda não terminou');

    await skip(9);
    await until(() => anas.text.includes('rodada 2'));
    expect(bias.text).to.include('rodada 1');
    expect((await w.bia.press(bias, 'Próxima rodada')).text).to.include('rodada 2');
  });

  it('shows the word nowhere while somebody can still play for it', async () => {
    const [card, anas, bias] = await underWay([w.ana, w.bia], { jogo: 'palavra' });
    const { word, miss } = solutionOf(bias);
    const analysis = anas.idOf('Desistir').replace('desistir', 'analise');
    await w.ana.giveUp(await w.ana.guess(anas, miss));
    const seen = [
      anas,
      card,
      await w.ana.pressId(anas, analysis),
      await w.ana.press(card, 'Resultado'),
      await w.admin.press(card, 'Resultado'),
    ];
    seen.push(await w.ana.press(await w.ana.type('/preferencias'), 'Baixar meus dados'));
    for (const { text, files } of seen) expect(text + Object.values(files).join()).not.to.include(word.toUpperCase());
  });

  it('gives a podium when ended early, with only the words played, and a rematch with the same options', async () => {
    const [card, anas] = await underWay([w.ana, w.bia]);
    const { word } = solutionOf(anas);
    expect((await w.ana.guess(anas, word)).text)
      .to.match(/\+\d+ pontos \(\d+ de bônus\)/)
      .and.include('menos de 20 palavras');
    await w.ana.press(await w.ana.press(card, 'Encerrar'), 'Confirmar');
    await skip(4);
    await until(() => card.text.includes('pódio'));
    expect(card.text).to.include('1º Ana').and.include(`Palavra: ${word.toUpperCase()}.`).and.not.include('Bia');
    expect((await w.ana.type('/ranking')).text).to.include('Ninguém pontuou');
    expect((await w.bia.press(card, 'Revanche')).text).to.include('Bia chama todo mundo para 2 rodadas de Forca');
  });

  it('gives points for speed in proportion to the time left, which an outage does not use up', async () => {
    const [card, anas, bias] = await underWay([w.ana, w.bia], { tempo: 600 });
    const { word } = solutionOf(anas);
    await skip(300);
    expect((await w.ana.guess(anas, word)).text).to.include('+80 pontos');

    const deadline = deadlineOf(bias);
    w.wait(180);
    await w.ana.type('/ajuda');
    await until(() => [card, bias].every((message) => deadlineOf(message) >= deadline + 178_000));
    expect((await w.bia.guess(bias, word)).text).to.include('+80 pontos');
  });

  it('keeps on its podium everyone who ties for it', async () => {
    const members = w.guild.members(12);
    const [card, ...boards] = await underWay(members, { rodadas: 1, tempo: 600 });
    const { word } = solutionOf(boards[0]);
    await Promise.all(members.map((member, index) => member.guess(boards[index], word)));
    await until(() => card.text.includes('A palavra era'));
    await skip(9);
    await until(() => card.text.includes('pódio'));
    expect(card.text.match(/^1º/gm)).to.have.length(12);
  });

  it('takes a guess that comes before it has noticed an outage', async () => {
    const [, anas] = await underWay([w.ana]);
    w.wait(180);
    expect((await w.ana.press(anas, 'Z')).text).to.include('Não tem a letra Z');
  });

  it('ends after an outage of more than 15 minutes', async () => {
    const [card, anas] = await underWay([w.ana]);
    w.wait(16 * 60);
    expect((await w.ana.press(anas, 'Z')).text).not.to.include('letra Z');
    await skip(4);
    await until(() => card.text.includes('Fim da disputa'));
  });

  it('edits its card at most once a sweep, however many answer', async () => {
    const [members, before] = [w.guild.members(60), w.sweeps.withNews];
    const [card, ...boards] = await underWay(members);
    const { word } = solutionOf(boards[0]);
    await Promise.all(members.map((member, index) => member.guess(boards[index], word)));
    await until(() => card.text.includes('Acertaram (60 de 60)') && card.text.includes('A palavra era'));
    expect(card.edits).to.be.within(2, w.sweeps.withNews - before);
  });

  it('posts a new card with the next press when the old one can no longer be edited', async () => {
    const [card, anas] = await underWay([w.ana]);
    w.discord.messages.delete(card.id);
    await w.ana.guess(anas, solutionOf(anas).word);
    await until(() => w.db.challenge.count({ where: { serverId: w.guild.id, cardRef: null } }));
    await w.ana.press(anas, 'Próxima rodada');
    await until(() => w.guild.posts[0]);
    await skip(9);
    await until(() => [w.guild.posts[0], anas].every(({ text }) => text.includes('rodada 2')));
  });

  it('asks those who wait to press for the round when there is no card', async () => {
    const [card, anas] = await underWay([w.ana]);
    w.discord.messages.delete(card.id);
    await w.ana.guess(anas, solutionOf(anas).word);
    await until(() => w.db.match.count({ where: { channelId: w.guild.channelId, phase: 'break' } }));
    await until(() => w.db.challenge.count({ where: { serverId: w.guild.id, cardRef: null } }));
    await skip(9);
    await until(() => anas.text.includes('Começou a rodada 2'));
    expect((await w.ana.press(anas, 'Jogar')).labels).to.include('Chutar');
  });

  it('spends no other game’s try on a guess that comes late, and leaves the next round’s board in place', async () => {
    const free = await w.ana.type('/forca');
    const [card, anas] = await underWay([w.ana], { tempo: 100 });
    await w.ana.guess(anas, 'z');
    const form = await w.ana.openForm(anas, 'Chutar');
    await w.run(101);
    for (const chute of 'bc') expect((await w.ana.type('/forca', { chute })).text).to.include('Disputa, rodada 1');
    await until(() => card.text.includes('A palavra era'));
    await skip(9);
    await until(() => anas.text.includes('rodada 2'));
    expect((await w.ana.submit(anas, form, { chute: 'd' })).text).to.include('o chute não contou');
    expect(anas.text).to.include('rodada 2');
    expect((await w.ana.guess(free, 'z')).text).to.include('5 de 6');
  });

  it('ends by itself after two rounds with no guess, and tells everyone who had joined', async () => {
    const [card, anas] = await underWay([w.ana], { rodadas: 5, categoria: 'SERVIDOR' });
    for (const round of [1, 2]) {
      await until(() => card.text.includes(`rodada ${round}`));
      await skip(79);
      await until(() => card.text.includes('A palavra era'));
      await skip(9);
    }
    await until(() => card.text.includes('pódio') && anas.text.includes('Fim da disputa'));
    expect((await w.ana.press(card, 'Resultado')).text)
      .to.include('Ana: sem pontos')
      .and.not.include('º');
    expect((await w.bia.press(card, 'Revanche')).text).to.include('Categoria: nossas palavras');
  });

  it('is kept to editors, like challenges, where the server says so', async () => {
    await w.admin.type('/servidor', { desafios: 'editores' });
    expect((await w.ana.type('/disputa')).text).to.include('só um editor');
    expect((await w.ana.type('/desafio', { jogo: 'forca' })).text).to.include('só um editor');
    expect((await w.admin.type('/disputa')).isPrivate).to.equal(false);
  });

  it('says when there are too few words for the rounds asked for', async () => {
    expect((await w.ana.type('/disputa', { rodadas: 6 })).text).to.include('6 palavras diferentes');
  });
});
