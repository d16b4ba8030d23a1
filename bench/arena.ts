import type { Location } from '../src/store/connection.js';
import { FakeDiscord } from '../test/support/discord/fake.js';
import { Guild, type Member } from '../test/support/discord/people.js';
import { launchBot, type Verbete } from '../test/support/executable.js';
import { until } from '../test/support/until.js';
import { expectText } from './measure.js';

/** Valid guesses that are no entry, so that they never end a game early. */
export const MISSES = ['aulas', 'reajo', 'atire', 'fugiu', 'comeu'];

export async function guessWrongly(member: Member, chute: string): Promise<void> {
  expectText(await member.type('/palavra', { chute }), ` ${chute.toUpperCase()}\n`);
}

export interface Arena {
  readonly discord: FakeDiscord;
  readonly guild: Guild;
  readonly bot: Verbete;
}

/** The real executable, with Node's default options, against a fake Discord of its own. */
export async function withBot<T>(database: Location, work: (arena: Arena) => Promise<T>, guildId?: string): Promise<T> {
  const discord = await FakeDiscord.start();
  discord.emojis.installTiles();
  const guild = new Guild(discord, guildId);
  const nodeOptions = process.env.BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.cwd()}`] : [];
  const bot = await launchBot({ discord, database, nodeOptions });
  try {
    await until(async () => (await guild.member().type('/ajuda')).text.includes('<:'));
    return await work({ discord, guild, bot });
  } finally {
    await bot.stop('SIGTERM');
    await discord.close();
  }
}
