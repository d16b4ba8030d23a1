// Starting and ending against a plain guess, since everybody does those at once in the morning.
import type { Member } from '../test/support/discord/people.js';
import { type Arena, MISSES } from './arena.js';
import { CROWD } from './crowds.js';
import { expectText, inParallel, median, medianTime, ms, report, timed } from './measure.js';

const ROUNDS = 5;
const RUSH = 1000;

type Options = Record<string, string>;

async function play(member: Member, options: Options, expected: string): Promise<void> {
  expectText(await member.type('/palavra', options), expected);
}

const atOnce = (members: readonly Member[], options: Options, expected: string): Promise<number> =>
  timed(() => Promise.all(members.map((member) => play(member, options, expected))));

/** The two take turns, so that a change in the machine's speed falls on both alike. The first turn only warms up. */
async function compare(
  what: string,
  most: number,
  round: () => Promise<[time: number, yardstick: number]>,
): Promise<void> {
  const rounds: [number, number][] = [];
  for (let turn = 0; turn <= ROUNDS; turn++) rounds.push(await round());
  const middle = (figure: (times: [number, number]) => number): number => median(rounds.slice(1).map(figure));
  const ratio = middle(([time, yardstick]) => time / yardstick);
  report(
    what,
    `${ms(middle(([time]) => time))} against ${ms(middle(([, time]) => time))}: ${ratio.toFixed(1)} times`,
    ratio <= most,
  );
}

export async function measureRush({ guild, discord }: Arena, name: string): Promise<void> {
  const [daily, miss] = [{ modo: 'diaria' }, { chute: MISSES[0] ?? '' }];
  const scout = guild.member();
  const [, word = ''] =
    /A palavra era (\S+)\./.exec((await scout.giveUp(await scout.type('/palavra', daily))).text) ?? [];

  await compare(`a new game, against a guess (${name})`, 1.5, async () => {
    const members = guild.members(200);
    const start = await medianTime(members, (member) => play(member, {}, 'Descubra a palavra'));
    return [start, await medianTime(members, (member) => play(member, miss, 'Restam 5'))];
  });
  await compare(`${CROWD} win the daily at once, against missing (${name})`, 3, async () => {
    const members = guild.members(CROWD);
    discord.forget();
    await inParallel(members, 32, (member) => play(member, daily, 'Palavra do dia'));
    const missing = await atOnce(members, miss, 'Restam 5');
    return [await atOnce(members, { chute: word }, 'acertou'), missing];
  });
  await compare(`1,000 open the daily at once, against guessing (${name})`, 3, async () => {
    const members = guild.members(RUSH);
    discord.forget();
    return [await atOnce(members, daily, 'Palavra do dia'), await atOnce(members, miss, 'Restam 5')];
  });
}
