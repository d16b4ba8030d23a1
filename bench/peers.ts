import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../test/support/database.js';
import { FakeDiscord } from '../test/support/discord/fake.js';
import type { FakeMessage } from '../test/support/discord/message.js';
import { Guild, type Member } from '../test/support/discord/people.js';
import { LATENCY_MS, MISSES } from './arena.js';
import { inParallel, median, medianTime, timed } from './measure.js';

export interface Peers {
  readonly pongMs: number;
  readonly pongsASecond: number;
  readonly guess: Move;
  readonly press: Move;
  /** The same two, with `LATENCY_MS` on each call. */
  readonly feltGuess: Move;
  readonly feltPress: Move;
}

interface Move {
  readonly ms: number;
  readonly calls: number;
}

/** Outside the project, so that it is never one of its dependencies. */
function installFalgames(): string {
  const folder = scratchFolder();
  const manifest = { dependencies: { falgames: '1.2.3' }, overrides: { canvas: 'npm:@napi-rs/canvas@*' } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  execFileSync('npm', ['install', '--ignore-scripts', '--silent', '--prefix', folder]);
  return folder;
}

async function command(member: Member, name: string): Promise<FakeMessage> {
  const { message } = await member.send(2, { id: '1', type: 1, name }).outcome;
  if (!message) throw new Error(`${name} showed no message`);
  return message;
}

/** From each move to the edit that shows it. The first half of the games only warm it up. */
async function playPeer(
  discord: FakeDiscord,
  game: string,
  moves: readonly string[],
  move: (guild: Guild, member: Member, board: FakeMessage, text: string) => void,
): Promise<Move> {
  const total = discord.latencyMs > 0 ? 100 : 1000;
  const times: number[] = [];
  const calls: number[] = [];
  for (let round = 0; round < total / moves.length; round++) {
    const guild = new Guild(discord);
    const member = guild.member();
    const board = await command(member, game);
    // It starts listening only once it has the response to its first edit.
    await sleep(30);
    for (const text of moves) {
      const before = discord.requests.length;
      const edited = new Promise<void>((resolve) => (board.onEdit = resolve));
      times.push(
        await timed(() => {
          move(guild, member, board, text);
          return edited;
        }),
      );
      calls.push(discord.requests.length - before);
    }
  }
  return { ms: median(times.slice(times.length / 2)), calls: median(calls) };
}

export async function measurePeers(): Promise<Peers> {
  const discord = await FakeDiscord.start();
  const members = new Guild(discord).members(10_000);
  const bot = fork(new URL('peer-bot.ts', import.meta.url), [installFalgames(), discord.url]);
  try {
    await once(bot, 'message');
    const pongs = (): Promise<void> => inParallel(members, 32, (member) => command(member, 'ping'));
    await pongs();
    discord.forget();
    const pongsASecond = (1000 * members.length) / (await timed(pongs));
    const pongMs = await medianTime(members.slice(0, 2000), (member) => command(member, 'ping'));
    discord.forget();

    const guesses = (): Promise<Move> =>
      playPeer(discord, 'Wordle', MISSES, ({ id: guild_id, channelId: channel_id }, { id }, _board, content) => {
        const author = { id, username: 'conta', discriminator: '0' };
        discord.gateway.dispatch(
          'MESSAGE_CREATE',
          { id: discord.snowflake(), type: 0, guild_id, channel_id, author, content },
          guild_id,
        );
      });
    const presses = (): Promise<Move> =>
      playPeer(discord, 'Hangman', Array.from('ABCDEFGHIJ'), (_guild, member, board, letter) =>
        member.click(board, `hangman_${letter}`),
      );
    const [guess, press] = [await guesses(), await presses()];
    discord.latencyMs = LATENCY_MS;
    return { pongMs, pongsASecond, guess, press, feltGuess: await guesses(), feltPress: await presses() };
  } finally {
    bot.kill();
    await discord.close();
  }
}
