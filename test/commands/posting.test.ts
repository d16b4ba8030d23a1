import { expect } from 'chai';
import { PERMISSION } from '../support/discord/people.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const { administrator, manage, view, send, sendInThreads } = PERMISSION;
const CHANNEL = { modo: 'canal' };

describe('who may have the bot post', () => {
  const w = useWorld();
  const count = (table) => w.db[table].count({ where: { serverId: w.guild.id } });
  const posted = () => until(() => w.db.game.count({ where: { serverId: w.guild.id, messageRef: { not: null } } }));

  function expectRefusal({ text, isPrivate }) {
    expect(text).to.include('não pode escrever neste canal');
    expect(isPrivate).to.equal(true);
  }

  for (const [place, inThread, permissions, enough] of [
    ['channel', false, view | sendInThreads, send],
    ['thread', true, view | send, sendInThreads],
  ]) {
    it(`does not share for a member who cannot write in the ${place}, who can still share later`, async () => {
      Object.assign(w.ana, { inThread, permissions });
      const board = await w.ana.type('/forca', { numero: 20, chute: 'paz' });
      expectRefusal(await w.ana.press(board, 'Compartilhar'));
      expect(w.guild.posts).to.have.length(0);
      w.ana.permissions = enough;
      expect((await w.ana.press(board, 'Compartilhar')).isPrivate).to.equal(false);
    });
  }

  it('takes Administrator as leave to write', async () => {
    w.ana.permissions = administrator;
    expect((await w.ana.type('/forca', CHANNEL)).isPrivate).to.equal(false);
  });

  it('starts no channel game or challenge for them, and uses up no word', async () => {
    w.ana.permissions = view;
    expectRefusal(await w.ana.type('/forca', CHANNEL));
    expectRefusal(await w.ana.type('/destaque', { ...CHANNEL, chute: 'casa' }));
    expectRefusal(await w.ana.type('/desafio', { jogo: 'forca' }));
    expect(await Promise.all(['game', 'challenge', 'seen'].map(count))).to.deep.equal([0, 0, 0]);

    await w.bia.giveUp(await w.bia.type('/forca', { chute: 'z' }));
    w.admin.permissions = view | manage;
    expectRefusal(await w.admin.press(await w.admin.type('/relatorio'), 'Passar revisão'));
    expect(w.guild.posts).to.have.length(0);
  });

  it('lets them play a channel’s game, but not post it again or start the next', async () => {
    await w.guild.onlyWords('uva');
    const board = await w.bia.type('/forca', CHANNEL);
    await posted();
    w.ana.permissions = view;
    w.wait(10 * 60);
    expect((await w.ana.type('/forca', CHANNEL)).isPrivate).to.equal(true);
    await w.ana.type('/forca', { chute: 'u' });
    w.wait(10 * 60);
    expect((await w.ana.type('/forca', { chute: 'v' })).text).to.include('U V _');
    await w.ana.press(board, 'A');
    expectRefusal(await w.ana.press(board, 'Jogar outra'));
    expect(w.guild.posts).to.have.length(1);
  });

  it('refuses at once a day’s channel closed to the bot or to whoever chose it, and saves nothing', async () => {
    const choose = async () => (await w.admin.type('/servidor', { canal: '7', fuso: 'manaus' })).text;
    for (const bot of [view, send]) {
      w.admin.inChosenChannel = { own: view | send, bot };
      expect(await choose()).to.include('Não tenho permissão para escrever em <#7>');
    }
    w.admin.inChosenChannel = { own: view, bot: view | send };
    expect(await choose()).to.include('Você não pode escrever em <#7>');
    expect((await w.admin.type('/servidor')).text)
      .to.include('Canal do dia: nenhum')
      .and.not.include('Manaus');
  });

  it('gives the invitation to a server that has the commands without the bot', async () => {
    const choose = async () => (await w.admin.type('/servidor', { canal: '7' })).text;
    w.discord.gateway.leave(w.guild.id);
    expect(await choose()).to.match(/Adicione o bot ao servidor\]\(https:.*scope=bot\+/);
    w.discord.gateway.join(w.guild.id, w.guild.channelId);
    expect(await choose()).to.include('Canal do dia: <#7>');
  });
});
