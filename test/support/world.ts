// The command tests' world: the real handlers, discord.js and database in this process, against the fake Discord.
import { expect } from 'chai';
import { createApp } from '../../bin/app.js';
import { startBot } from '../../src/frontends/discord/bot.js';
import { openStore } from '../../src/store/store.js';
import { readyDatabase } from './database.js';
import { FakeDiscord } from './discord/fake.js';
import { TOKEN } from './discord/gateway.js';
import { Guild } from './discord/people.js';
import { Sweeps } from './sweeps.js';
import { whileWaiting } from './until.js';

async function create({ kinds, prepare, sweepFollowsDiscord } = {}) {
  const discord = await FakeDiscord.start();
  prepare?.(discord);
  const store = await openStore(await readyDatabase());
  const app = createApp(store.db, kinds);
  const sweepInThePresent = (_clock, scope) => app.runDueJobs({ now: () => new Date() }, scope);
  const sweeps = new Sweeps();
  await startBot(sweeps.of(sweepFollowsDiscord ? app : { ...app, runDueJobs: sweepInThePresent }), {
    token: TOKEN,
    apiUrl: discord.url,
  });
  return { discord, store, sweeps };
}

/** For a suite that needs other games, or a Discord prepared in its own way. */
export function ownWorld(options) {
  let created;
  return () => (created ??= create(options));
}

const sharedWorld = ownWorld();

/** Gives each test of the suite a server of its own, with an admin and a member, in one world shared by all. */
export function useWorld(open = sharedWorld) {
  const world = {
    /** Moves Discord's clock only. The sweep stays in the present, so a future date leaves deadlines to the commands. */
    at(moment) {
      world.discord.offsetMs = new Date(moment).getTime() - Date.now();
    },
    /** The word of the game that this player, or this channel, started last. */
    async secretOf(ownerId) {
      const game = await world.db.game.findFirst({
        where: { serverId: world.guild.id, ownerId, endedAt: null },
        orderBy: { touchedAt: 'desc' },
      });
      return game.secrets[0].word;
    },
    /** As if the bot had been running all that time, which a match would otherwise take for an outage. */
    async run(seconds) {
      const runningAt = new Date(world.discord.now() + seconds * 1000);
      await world.db.match.updateMany({ where: { runningAt: { not: null } }, data: { runningAt } });
      world.wait(seconds);
    },
    wait(seconds) {
      world.discord.offsetMs += seconds * 1000;
    },
  };
  beforeEach(async () => {
    const { discord, store, sweeps } = await open();
    whileWaiting(() => sweeps.run());
    const guild = new Guild(discord);
    // The bot learns from a response that time has gone back, and would not notice a step of a second.
    if (discord.offsetMs > 5000) {
      discord.offsetMs = 0;
      await guild.member().type('/ajuda');
    }
    Object.assign(world, {
      discord,
      store,
      sweeps,
      db: store.db,
      guild,
      admin: guild.admin,
      ana: guild.member('Ana'),
      bia: guild.member('Bia'),
    });
  });
  afterEach(() => {
    whileWaiting();
    expect(world.discord.violations.splice(0)).to.deep.equal([]);
  });
  return world;
}
