// For tests of the Discord front end itself, which start and stop their bots in this process.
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

/** Gives each test a fake Discord with one server, and no data. `stop` returns once the bots have sent everything. */
export function useOwnBot({ sweepsOnDemand = false } = {}) {
  let store, sweeps;
  const bots = [];
  const own = {
    /** `adapt` gives the app that the bot gets, from the real one. */
    async start({ discord = own.discord, webUrl, adapt = (app) => app } = {}) {
      own.app = createApp(store.db, undefined, webUrl);
      const app = adapt(own.app);
      const bot = await startBot(sweepsOnDemand ? sweeps.of(app) : app, { token: TOKEN, apiUrl: discord.url });
      bots.push(bot);
      await bot.registered;
    },
    stop() {
      sweeps.end();
      return Promise.all(bots.splice(0).map((bot) => bot.stop()));
    },
  };
  before(async () => {
    store = await openStore(await readyDatabase());
    Object.assign(own, { store, db: store.db });
  });
  beforeEach(async () => {
    sweeps = new Sweeps();
    whileWaiting(() => sweeps.run());
    own.discord = await FakeDiscord.start();
    own.guild = new Guild(own.discord);
  });
  afterEach(async () => {
    whileWaiting();
    await own.stop();
    await own.discord.close();
    await store.db.server.deleteMany();
    expect(own.discord.violations).to.deep.equal([]);
  });
  after(() => store.close());
  return own;
}
