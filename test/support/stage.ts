import { expect } from 'chai';
import { discard, readyDatabase } from './database.js';
import { FakeDiscord } from './discord/fake.js';
import { Guild } from './discord/people.js';
import { launchBot, stopAll } from './executable.js';

/** Gives each end-to-end test a fake Discord with one server, an empty database, and a way to start the bot on them. */
export function useStage() {
  const stage = {
    start: (launch = {}) => launchBot({ discord: stage.discord, database: stage.database, ...launch }),
  };
  beforeEach(async () => {
    stage.discord = await FakeDiscord.start();
    stage.guild = new Guild(stage.discord);
    stage.database = await readyDatabase();
  });
  afterEach(async () => {
    await stopAll();
    discard(stage.database);
    await stage.discord.close();
    expect(stage.discord.violations).to.deep.equal([]);
  });
  return stage;
}
