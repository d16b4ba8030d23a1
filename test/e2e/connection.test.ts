import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { APPLICATION_ID } from '../support/discord/gateway.js';
import { Guild } from '../support/discord/people.js';
import { restoreInto } from '../support/restore.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const OLD_BACKUP = fileURLToPath(new URL('../fixtures/format-1.open-games.backup.gz', import.meta.url));
const DOWN = 'O Discord não está respondendo. Vou tentar até ele voltar.';
const BACK = 'O Discord voltou a responder.';
const CONNECTED = 'Conectado ao Discord.';

const logged = ({ stderr }) =>
  stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);

describe('the connection to Discord @slow', () => {
  const s = useStage();
  const registered = () => [...s.discord.commandSets].filter(([, set]) => set.length > 0).map(([where]) => where);

  it('keeps one set of commands as DISCORD_GUILD_ID is set, changed and cleared', async () => {
    const other = new Guild(s.discord);
    for (const where of ['global', s.guild.id, other.id, 'global']) {
      const bot = await s.start({ env: where === 'global' ? {} : { DISCORD_GUILD_ID: where } });
      await bot.stop('SIGTERM');
      expect(registered()).to.deep.equal([where]);
    }
  });

  it('clears the commands left in a server without the bot when one of them is used', async () => {
    s.discord.gateway.leave(s.guild.id);
    await (await s.start({ env: { DISCORD_GUILD_ID: s.guild.id } })).stop('SIGTERM');
    await s.start();
    expect((await s.guild.admin.type('/ajuda')).text).to.include('Verbete');
    await until(() => registered().join() === 'global');
  });

  it('notices a removal, and a return, that happened between two sessions', async () => {
    const { gateway } = s.discord;
    const [removed, returned] = [new Guild(s.discord), new Guild(s.discord)];
    const bot = await s.start();
    gateway.leave(returned.id);
    await s.guild.admin.type('/ajuda');

    gateway.loseSessions();
    gateway.leave(removed.id);
    gateway.join(returned.id, returned.channelId);
    await until(() => gateway.logins === 2);
    await s.guild.admin.type('/ajuda');
    await bot.stop('SIGTERM');

    const { db, close } = await openStore(s.database);
    const gone = await db.server.findMany({ where: { removedAt: { not: null } } });
    await close();
    expect(gone.map(({ id }) => id)).to.deep.equal([removed.id]);
  });

  it('leaves an older backup’s server alone until its own bot has run, and then counts that bot’s removal', async () => {
    const id = '1000000000000000000';
    async function isRemovedAfterStarting(applicationId) {
      s.discord.gateway.applicationId = applicationId;
      await (await s.start()).stop('SIGTERM');
      const { db, close } = await openStore(s.database);
      return (await db.server.findUnique({ where: { id } }).finally(close)).removedAt !== null;
    }
    await restoreInto(s.database, OLD_BACKUP);
    expect(await isRemovedAfterStarting('100000000000000002')).to.equal(false);
    new Guild(s.discord, id);
    expect(await isRemovedAfterStarting(APPLICATION_ID)).to.equal(false);
    s.discord.gateway.leave(id);
    expect(await isRemovedAfterStarting(APPLICATION_ID)).to.equal(true);
  });

  it('logs an outage in one line, and its end in another', async () => {
    const { gateway } = s.discord;
    const bot = await s.start();
    await until(() => registered().length > 0);
    gateway.down = true;
    for (const member of s.guild.members(3)) member.send(2, member.commandData('/ajuda'));
    await until(() => bot.stderr.includes(DOWN));
    gateway.disconnect();
    await until(() => gateway.handshakes > 5);
    gateway.down = false;
    await until(() => bot.stderr.includes(BACK));
    expect((await s.guild.admin.type('/ajuda')).text).to.include('Verbete');
    expect(logged(bot)).to.deep.equal([CONNECTED, DOWN, BACK]);
  });

  it('waits at start-up for an API that answers 503', async () => {
    // discord.js itself tries four times.
    s.discord.faults.push(...Array.from({ length: 8 }, () => ({ route: /gateway\/bot/, status: 503 })));
    const bot = await s.start();
    expect((await s.guild.admin.type('/ajuda')).text).to.include('Verbete');
    expect(logged(bot)).to.deep.equal([DOWN, BACK, CONNECTED]);
  });

  it('waits at start-up for a gateway that answers 503, and logs in once', async () => {
    s.discord.gateway.badHandshakes = 3;
    const bot = await s.start();
    expect((await s.guild.admin.type('/ajuda')).text).to.include('Verbete');
    expect(logged(bot)).to.deep.equal([DOWN, BACK, CONNECTED]);
    expect(s.discord.gateway.logins).to.equal(1);
  });
});
