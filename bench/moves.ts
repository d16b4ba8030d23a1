import { embeddedDatabase, postgresDatabase } from '../test/support/database.js';
import type { FakeMessage } from '../test/support/discord/message.js';
import type { Member } from '../test/support/discord/people.js';
import { type Arena, guessWrongly, LATENCY_MS, MISSES, withBot } from './arena.js';
import { expectText, inParallel, median, medianTime, ms, report, timed } from './measure.js';
import type { Peers } from './peers.js';
import { countStatements } from './statements.js';

type Move = () => Promise<void>;

/** Starts a game for each member, and returns the moves that they can make without ending it. */
async function palavraMoves(members: readonly Member[]): Promise<Move[]> {
  await inParallel(members, 32, (member) => member.type('/palavra'));
  return MISSES.flatMap((chute) => members.map((member) => () => guessWrongly(member, chute)));
}

async function forcaMoves({ guild }: Arena, games: number): Promise<Move[]> {
  await guild.admin.type('/dicionario add', { palavra: 'abcdefghijklm' });
  const boards: [Member, FakeMessage][] = [];
  for (const member of guild.members(games))
    boards.push([member, await member.type('/forca', { categoria: 'servidor' })]);
  return boards.flatMap(([member, board]) =>
    Array.from('ABCDEFGHIJ', (letter) => {
      const id = board.idOf(letter);
      return async () => {
        expectText(await member.pressId(board, id), `Tem a letra ${letter}`);
      };
    }),
  );
}

async function costOfAMove({ guess }: Peers): Promise<void> {
  const relay = await countStatements((await postgresDatabase()).url);
  await withBot(relay, async (arena) => {
    const { requests } = arena.discord;
    const statements: number[] = [];
    const moves = [...(await palavraMoves(arena.guild.members(10))), ...(await forcaMoves(arena, 5))];
    const requestsBefore = requests.length;
    for (const move of moves) {
      const before = relay.count();
      await move();
      statements.push(relay.count() - before);
    }
    const calls = (requests.length - requestsBefore) / moves.length;
    report('Discord calls a move', `${calls} (falgames: ${guess.calls})`, calls === 1);
    // The median, since the sweep's own statements fall within the odd move.
    report('SQL statements a move', String(median(statements)), median(statements) <= 2);
  });
}

/** The second of two bursts, since the first warms the bot up. */
async function guessesASecond({ guild, discord }: Arena): Promise<number> {
  async function burst(): Promise<number> {
    const moves = await palavraMoves(guild.members(2000));
    discord.forget();
    return (1000 * moves.length) / (await timed(() => inParallel(moves, 32, (move) => move())));
  }
  await burst();
  return burst();
}

export async function measureEmbeddedMoves(): Promise<void> {
  await withBot(await embeddedDatabase(), async (arena) => {
    report('guesses a second, 32 at a time (embedded)', (await guessesASecond(arena)).toFixed(0));
    const guess = await medianTime(await palavraMoves(arena.guild.members(200)), (move) => move());
    report('median /palavra guess (embedded)', ms(guess));
  });
}

export async function measureMoves(peers: Peers): Promise<void> {
  await costOfAMove(peers);
  await withBot(await postgresDatabase(), async (arena) => {
    const { guild, discord } = arena;
    const rate = await guessesASecond(arena);
    discord.forget();
    const guess = await medianTime(await palavraMoves(guild.members(200)), (move) => move());
    const press = await medianTime(await forcaMoves(arena, 100), (move) => move());

    report('median /palavra guess', `${ms(guess)} (falgames: ${ms(peers.guess.ms)})`, guess <= peers.guess.ms / 2);
    report('median /forca press', `${ms(press)} (falgames: ${ms(peers.press.ms)})`, press <= peers.press.ms);
    const share = rate / peers.pongsASecond;
    report('guesses a second, 32 at a time', `${rate.toFixed(0)}, ${(100 * share).toFixed(0)}% of pong`, share >= 0.4);

    const felt = [
      ['/palavra guess', await palavraMoves(guild.members(10)), peers.feltGuess],
      ['/forca press', await forcaMoves(arena, 5), peers.feltPress],
    ] as const;
    discord.latencyMs = LATENCY_MS;
    for (const [name, moves, peer] of felt) {
      const time = await medianTime(moves, (move) => move());
      const figure = `${ms(time)} (falgames: ${ms(peer.ms)}): ${(time / peer.ms).toFixed(2)} times`;
      report(`median ${name}, with ${LATENCY_MS} ms a call`, figure, time <= 0.6 * peer.ms);
    }
  });
}
