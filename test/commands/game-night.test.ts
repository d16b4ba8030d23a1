import { expect } from 'chai';
import { createApp } from '../../bin/app.js';
import { solutionOf, WORDS_BY_LENGTH } from '../support/rounds.js';
import { until } from '../support/until.js';
import { ownWorld, useWorld } from '../support/world.js';

describe('hosting a match', () => {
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

  const shows = (text, ...messages) => until(() => messages.every((message) => message.text.includes(text)));
  const checks = () => w.discord.requests.filter(({ route }) => route === `GET /channels/${w.guild.channelId}`);

  it('waits for Próxima after each round at the manual pace, which a rematch keeps', async () => {
    const [card, bias] = await underWay([w.bia], { ritmo: 'manual' });
    await w.bia.guess(bias, solutionOf(bias).word);
    await shows('tocar em Próxima', card);
    await skip(300);
    const next = card.idOf('Próxima');
    expect((await w.bia.pressId(card, next)).text).to.include('Só quem abriu');
    expect((await w.ana.pressId(card, next)).text).to.include('A rodada 2 começou');
    expect((await w.ana.pressId(card, next)).text).to.include('já seguiu');
    await shows('rodada 2', card, bias);

    await w.bia.guess(bias, solutionOf(bias).word);
    await shows('Pódio quando', card);
    await skip(3601);
    await shows('o pódio', card);
    expect((await w.bia.press(card, 'Revanche')).text).to.include('espera o Próxima');
  });

  it('takes no guess and no time during a pause, nor during an outage in it', async () => {
    const [card, anas] = await underWay([w.ana], { tempo: 600 });
    await skip(300);
    expect((await w.bia.press(card, 'Pausar')).text).to.include('Só quem abriu');
    await w.admin.press(card, 'Pausar');
    await shows('pausada', card, anas);
    const bias = await w.bia.press(card, 'Jogar');
    for (const { text } of [card, anas, bias]) expect(text).to.include('pausada').and.not.include('<t:');
    expect(card.labels).to.deep.equal(['Jogar', 'Continuar', 'Próxima', 'Resultado', 'Encerrar']);

    await skip(500);
    w.wait(180);
    const typed = await w.ana.type('/forca', { chute: 'z' });
    expect(typed.text).to.include('Disputa, rodada 1').and.include('não contou');
    await w.ana.press(card, 'Continuar');
    await shows('O tempo acaba', card, bias);
    // Ana's board is too old to be edited unasked.
    expect((await w.ana.press(anas, 'Atualizar')).text).to.include('O tempo acaba');
    const { word } = solutionOf(anas);
    expect((await w.ana.guess(anas, word)).text).to.include('+80 pontos');
    expect((await w.bia.guess(bias, word)).text).to.include('+80 pontos');
  });

  it('gives no hint during a pause, and ends after an hour of it', async () => {
    const [card, anas] = await underWay([w.ana], { jogo: 'destaque' });
    await w.ana.press(card, 'Pausar');
    await shows('pausada', card, anas);
    const paused = anas.text;
    await skip(3500);
    await w.sweeps.run();
    expect(anas.text).to.equal(paused);
    await skip(101);
    await until(() => w.db.challenge.count({ where: { serverId: w.guild.id, closedAt: { not: null } } }));
    await skip(4);
    await shows('Fim da disputa', card);
  });

  it('pauses between rounds too', async () => {
    const [card, anas] = await underWay([w.ana]);
    await w.ana.guess(anas, solutionOf(anas).word);
    await shows('A palavra era', card);
    await w.ana.press(card, 'Pausar');
    await skip(30);
    await shows('pausada', card);
    await w.ana.press(card, 'Continuar');
    await skip(9);
    await shows('rodada 2', card, anas);
  });

  it('deals everyone the round after a skipped one, and does not take skips for a match left alone', async () => {
    const [card, anas, bias] = await underWay([w.ana, w.bia], { rodadas: 3 });
    await w.ana.press(card, 'Pausar');
    for (const round of [2, 3]) {
      await w.ana.press(card, 'Próxima');
      await shows('pulada', card, anas, bias);
      await shows('A palavra era', card);
      await skip(5);
      await shows(`rodada ${round}`, card, anas, bias);
    }
    expect((await w.bia.guess(bias, solutionOf(bias).word)).text).to.include('pontos');
  });

  it('keeps a lobby open while new people join, and lets an editor delete one that expired', async () => {
    const card = await w.ana.type('/disputa');
    await skip(500);
    const waiting = await w.bia.press(card, 'Jogar');
    await skip(500);
    await w.sweeps.run();
    expect((await w.bia.press(waiting, 'Atualizar')).text).to.include('Você está na disputa');
    expect((await w.bia.press(waiting, 'Ver a disputa')).labels).to.include('Começar');
    await skip(101);
    await shows('sem ter começado', card);
    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Apagar'), 'Confirmar');
    await shows('apagada', card);
  });

  it('moves the card below what others have written, and posts the podium at the foot', async () => {
    const [first, anas] = await underWay([w.ana], { tempo: 600, rodadas: 1 });
    const successorOf = (old) => until(() => w.guild.posts.length === 1 && w.guild.posts.find((post) => post !== old));
    w.bia.chat();
    await w.ana.press(first, 'Pausar');
    await shows('pausada', first);
    expect(checks()).to.have.length(0);

    await skip(61);
    const second = await successorOf(first);
    const challengeId = (await w.db.challenge.findFirst({ where: { serverId: w.guild.id } })).id;
    await createApp(w.db).undelivered({ about: 'card', challengeId, ref: 'old' }, 'forbidden', {
      now: () => new Date(),
    });
    await w.ana.press(second, 'Continuar');
    await shows('O tempo acaba', second, anas);
    await w.ana.guess(anas, solutionOf(anas).word);
    await shows('A palavra era', second);

    w.bia.chat();
    await w.ana.press(second, 'Próxima');
    const podium = await successorOf(second);
    expect(podium.text).to.include('o pódio');
    w.bia.chat();
    await skip(2);
    await w.sweeps.run();
    expect(w.guild.posts).to.deep.equal([podium]);
    expect(checks()).to.have.length(2);
  });

  it('edits the card where it is, and stops asking, in a channel where the bot may not post', async () => {
    const [card] = await underWay([w.ana], { tempo: 600 });
    w.discord.faults.push({ route: new RegExp(`^POST /channels/${w.guild.channelId}`), status: 403, code: 50013 });
    w.bia.chat();
    for (const [label, text] of [
      ['Pausar', 'pausada'],
      ['Continuar', 'O tempo acaba'],
    ]) {
      await skip(61);
      await w.ana.press(card, label);
      await shows(text, card);
    }
    expect(w.guild.posts).to.deep.equal([card]);
    expect(checks()).to.have.length(1);
  });
});
