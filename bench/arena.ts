import type { Location } from '../src/store/database/pool.js';
import { FakeDiscord } from '../test/support/discord/fake.js';
import { Guild, type Member } from '../test/support/discord/people.js';
import { launchBot, type Verbete } from '../test/support/executable.js';
import { until } from '../test/support/until.js';
import { expectText, timed } from './measure.js';

/** Valid guesses that are no entry, so that they never end a game early. */
export const MISSES = ['aulas', 'reajo', 'atire', 'fugiu', 'comeu'];

/** What a call to the real Discord takes, roughly. */
export const LATENCY_MS = 50;

/** What a board with lettered tiles says after the nth of those guesses, or after a sixth. */
function afterMiss(chute: string): RegExp {
  const played = MISSES.indexOf(chute) + 1;
  return new RegExp(`^(?=.*<:).*${played === 0 ? 'A palavra era' : `Restam? ${6 - played} `}`, 's');
}

export async function guessWrongly(member: Member, chute: string): Promise<void> {
  expectText(await member.type('/palavra', { chute }), afterMiss(chute));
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
    await until(() => guild.showsTiles());
    return await work({ discord, guild, bot });
  } finally {
    await bot.stop('SIGTERM');
    await discord.close();
  }
}

/** How long `work` takes, and the slowest move of the members who play meanwhile. */
export async function beside({ guild }: Arena, work: () => Promise<unknown>): Promise<{ took: number; held: number }> {
  const players = guild.members(400);
  for (const player of players) await player.type('/palavra');
  const state = { took: 0, held: 0 };
  const working = timed(work).then((took) => (state.took = took));
  for (const [player, chute] of MISSES.flatMap((miss) => players.map((member) => [member, miss] as const))) {
    if (state.took > 0) break;
    state.held = Math.max(state.held, await timed(() => player.type('/palavra', { chute })));
  }
  await working;
  return state;
}
