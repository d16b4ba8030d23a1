import { expect } from 'chai';
import { useCalendar } from '../support/calendar.js';
import { PERMISSION } from '../support/discord/people.js';
import { MANAGE_ROLES } from '../support/discord/roles.js';
import { until } from '../support/until.js';

const CHAMPION = '77';

describe('the end of a month', () => {
  const w = useCalendar();
  const newSeason = async () =>
    w.admin.press(await w.admin.press(await w.admin.type('/servidor'), 'Nova temporada'), 'Confirmar');
  const placesIn = ({ text }) => text.match(/^\dº .*pontos/gm);
  beforeEach(() => w.goTo('2041-03-31T10:00:00'));

  it('has its podium posted once, at eight, with a daily finished after midnight', async () => {
    await w.admin.type('/servidor', { canal: w.guild.channelId });
    await w.playDaily(w.ana, 3);
    await w.bia.type('/diaria', { jogo: 'palavra' });
    await w.goTo('2041-04-01T05:00:00');
    await w.playDaily(w.bia, 2);
    await w.goTo('2041-04-01T07:59:00');
    expect(w.postsWith('pódio')).to.deep.equal([]);
    await w.goTo('2041-04-01T08:00:01');
    const podium = await until(() => w.postsWith('O pódio de março de 2041')[0]);
    expect(placesIn(podium)).to.deep.equal(['1º Bia: 150 pontos', '2º Ana: 140 pontos']);
    await w.goTo('2041-04-02T08:00:01');
    expect(w.postsWith('pódio')).to.have.length(1);
    expect((await w.ana.press(podium, 'Campeões')).text).to.include('Março de 2041: Bia, com 150 pontos.');
  });

  it('posts no podium of a month that ended before the channel was chosen', async () => {
    await w.playDaily(w.ana, 3);
    await w.goTo('2041-04-01T09:00:00');
    await w.admin.type('/servidor', { canal: w.guild.channelId });
    await w.goTo('2041-04-02T08:00:01');
    await until(() => w.postsWith('02/04')[0]);
    expect(w.postsWith('pódio')).to.deep.equal([]);
  });

  it('leaves last month’s and last week’s standings as they ended, whatever season has begun since', async () => {
    await w.playDaily(w.ana, 3);
    await w.goTo('2041-04-01T10:00:00');
    await newSeason();
    await w.playDaily(w.bia, 1);
    for (const periodo of ['mes-passado', 'semana-passada']) {
      const ranking = await w.ana.type('/ranking', { periodo });
      expect(placesIn(ranking)).to.deep.equal(['1º Ana: 140 pontos']);
      expect(ranking.text).to.include('Você ficou em 1º lugar');
    }
  });

  it('has a season’s podium posted at once: in the day’s channel, or else where it was ended', async () => {
    await w.playDaily(w.ana, 3);
    await newSeason();
    expect(placesIn(await until(() => w.postsWith('O pódio da temporada 1')[0]))).to.deep.equal(['1º Ana: 140 pontos']);
    await w.admin.type('/servidor', { canal: w.guild.channelId });
    await w.playDaily(w.bia, 2);
    await newSeason();
    const podium = await until(() => w.postsWith('O pódio da temporada 2')[0]);
    await w.settle();
    expect(w.postsWith('pódio')).to.have.length(2);
    expect((await w.ana.press(podium, 'Campeões')).text).to.include(
      'Temporada 2: Bia, com 150 pontos.\nTemporada 1: Ana',
    );
  });

  describe('with a role for the champion', () => {
    let roles, role;
    const choose = (member = w.admin, campeao = CHAMPION) => member.type('/servidor', { campeao });
    const areHolders = (...names) =>
      until(
        () =>
          [...roles.members.values()]
            .filter((member) => member.roles.includes(CHAMPION))
            .map(({ name }) => name)
            .join() === names.join(),
      );
    beforeEach(() => {
      roles = w.discord.roles.of(w.guild.id);
      role = roles.add(CHAMPION);
      roles.botRole.permissions |= MANAGE_ROLES;
    });

    it('gives it to all who tie, and takes it only from those it was given to', async () => {
      const [veteran, gone] = [w.guild.member('Vera'), w.guild.member('Gil')];
      veteran.roles = [CHAMPION];
      await choose();
      for (const member of [w.ana, w.bia, veteran, gone]) await w.playDaily(member, 2);
      roles.members.delete(gone.id);
      await w.goTo('2041-04-01T08:00:01');
      await areHolders('Ana', 'Bia', 'Vera');
      await w.playDaily(w.bia, 2);
      await w.goTo('2041-05-01T08:00:01');
      await areHolders('Bia', 'Vera');
      await w.admin.press(await w.admin.type('/servidor'), 'Desligar o cargo dos campeões');
      await areHolders('Vera');
    });

    it('refuses a role that is unsafe, or beyond the bot or whoever chooses it', async () => {
      roles.add('1', { managed: true });
      roles.add('2', { permissions: PERMISSION.manage });
      roles.add('3', { position: 6 });
      roles.add('4');
      await w.admin.type('/servidor', { cargo: '4' });
      const refusals = {
        [w.guild.id]: 'Todo mundo',
        1: 'de um bot',
        2: 'dá permissões',
        3: 'acima do meu',
        4: 'dos editores',
        9: 'não existe',
      };
      for (const [id, why] of Object.entries(refusals))
        expect((await choose(w.admin, id)).text)
          .to.include(why)
          .and.include('Nenhum ajuste');

      const manager = Object.assign(w.guild.member(), { permissions: w.admin.permissions, roles: ['5'] });
      const own = roles.add('5', { position: 2 });
      expect((await choose(manager)).text).to.include('quem poderia dá-lo');
      Object.assign(own, { position: 1, permissions: MANAGE_ROLES });
      expect((await choose(manager)).text).to.include('quem poderia dá-lo');
      own.position = 2;
      expect((await choose(manager)).text).to.include('salvos');
      expect((await w.admin.type('/servidor', { cargo: CHAMPION })).text).to.include('não podem ser o mesmo');
    });

    it('asks for Manage Roles only then, with the link that grants it', async () => {
      roles.botRole.permissions = 0n;
      expect((await choose()).markdown).to.include(
        `permissions=${MANAGE_ROLES | PERMISSION.view | PERMISSION.send}&guild_id=${w.guild.id}`,
      );
    });

    it('checks again at the handover, says why it stopped, and goes on once that is mended', async () => {
      await choose();
      await w.playDaily(w.ana, 2);
      role.permissions = PERMISSION.administrator;
      await w.goTo('2041-04-01T08:00:01');
      await until(() => w.db.server.count({ where: { id: w.guild.id, championProblem: 'powerful' } }));
      expect((await w.admin.type('/servidor')).text).to.include('Não consegui entregá-lo');
      expect(w.ana.roles).to.deep.equal([]);
      role.permissions = 0n;
      await w.goTo('2041-04-02T08:00:01');
      await areHolders('Ana');
    });

    it('leaves it with a champion who got it by hand, after Discord refused the bot', async () => {
      await choose();
      await w.playDaily(w.ana, 2);
      w.discord.faults.push({ route: new RegExp(`^PUT /guilds/${w.guild.id}/`), status: 403, code: 50013 });
      await w.goTo('2041-04-01T08:00:01');
      await until(() => w.db.server.count({ where: { id: w.guild.id, championProblem: 'botForbidden' } }));
      w.ana.roles = [CHAMPION];
      await w.playDaily(w.bia, 2);
      await w.goTo('2041-05-01T08:00:01');
      await areHolders('Ana', 'Bia');
    });

    it('follows a cheat out of the ranking and back, as the podium does', async () => {
      await w.admin.type('/servidor', { canal: w.guild.channelId, campeao: CHAMPION });
      await Promise.all([w.playDaily(w.ana, 1), w.playDaily(w.bia, 3)]);
      await w.goTo('2041-04-01T08:00:01');
      await areHolders('Ana');
      const podium = await until(() => w.postsWith('pódio')[0]);
      await w.settle();
      const screen = await w.admin.press(await w.admin.type('/membro', { membro: w.ana.id }), 'Tirar do ranking');
      await areHolders('Bia');
      await until(() => placesIn(podium).join() === '1º Bia: 140 pontos');
      await w.admin.press(screen, 'Devolver ao ranking');
      await areHolders('Ana');
    });
  });
});
