import { createHash } from 'node:crypto';
import type { Game, Series } from '../engine/game.js';
import { ownPartOf, type PlayerData } from '../engine/player-data.js';
import { NOBODY } from '../engine/round.js';
import { toGame } from './game-rows.js';
import { deleteServer } from './servers.js';
import type { Db, Transaction } from './store.js';

/** What a player gets one attempt at: a day's word, or a challenge. */
export function attemptAt(series: Series): string {
  return series.type === 'daily' ? series.day : series.challengeId;
}

const hashOf = (serverId: string, userId: string, attempt: string): string =>
  createHash('sha256').update([serverId, userId, attempt].join('\n')).digest('base64url');

export async function isSpent(db: Db, serverId: string, userId: string, attempt: string): Promise<boolean> {
  return (await db.spentAttempt.findUnique({ where: { hash: hashOf(serverId, userId, attempt) } })) !== null;
}

export async function deleteExpiredAttempts(db: Db, now: Date): Promise<void> {
  await db.spentAttempt.deleteMany({ where: { expiresAt: { lt: now } } });
}

const gamesWith = async (db: Db | Transaction, userId: string): Promise<Game[]> =>
  (await db.game.findMany({ where: { playerIds: { has: userId } }, orderBy: { startedAt: 'asc' } })).map(toGame);

const serversOf = (games: readonly Game[]): { in: string[] } => ({
  in: [...new Set(games.map((game) => game.serverId))],
});

export async function loadPlayerData(db: Db, userId: string): Promise<PlayerData> {
  const games = await gamesWith(db, userId);
  const where = { serverId: serversOf(games), userId };
  return {
    games: games.map((game) => ownPartOf(game, userId)),
    names: await db.member.findMany({ where }),
    results: await db.result.findMany({ where }),
    challenges: await db.challenge.findMany({
      where: { authorId: userId },
      select: { serverId: true, kind: true, deadline: true },
    }),
  };
}

async function keepAttemptsSpent(tx: Transaction, userId: string, games: readonly Game[], at: Date): Promise<void> {
  const authored = await tx.challenge.findMany({ where: { authorId: userId } });
  const attempts = [
    ...games.flatMap(({ serverId, series, deadline }) =>
      series && deadline ? [{ hash: hashOf(serverId, userId, attemptAt(series)), expiresAt: deadline }] : [],
    ),
    // An author knows the words, and must not be able to compete once no longer named as the author.
    ...authored.map(({ id, serverId, deadline }) => ({ hash: hashOf(serverId, userId, id), expiresAt: deadline })),
  ];
  await tx.spentAttempt.createMany({ data: attempts.filter(({ expiresAt }) => expiresAt > at), skipDuplicates: true });
}

/** In one statement, so that a move saved meanwhile is not overwritten. */
async function leaveChannelGames(tx: Transaction, userId: string): Promise<void> {
  const nobody = JSON.stringify(NOBODY);
  await tx.$executeRaw`
    UPDATE "Game" SET
      version = version + 1,
      "playerIds" = array_remove("playerIds", ${userId}),
      starter = CASE WHEN starter->>'id' = ${userId} THEN ${nobody}::jsonb ELSE starter END,
      moves = to_jsonb(ARRAY(
        SELECT CASE WHEN move->'by'->>'id' = ${userId} THEN jsonb_set(move, '{by}', ${nobody}::jsonb) ELSE move END
        FROM jsonb_array_elements(moves) WITH ORDINALITY played(move, turn) ORDER BY turn))
    WHERE "playerIds" @> ARRAY[${userId}]`;
}

/** Deletes a player's data in every server, and their direct messages' server whole. */
export async function deletePlayer(db: Db, userId: string, directServerId: string, at: Date): Promise<void> {
  await db.$transaction(async (tx) => {
    const games = await gamesWith(tx, userId);
    const serverId = serversOf(games);
    await keepAttemptsSpent(tx, userId, games, at);
    await tx.game.deleteMany({ where: { serverId, ownerId: userId } });
    await leaveChannelGames(tx, userId);
    await tx.member.deleteMany({ where: { serverId, userId } });
    await tx.seen.deleteMany({ where: { serverId, ownerId: userId } });
    await tx.challenge.updateMany({
      where: { authorId: userId },
      data: { authorId: NOBODY.id, authorName: NOBODY.name },
    });
    await tx.preference.deleteMany({ where: { userId } });
    await deleteServer(tx, directServerId);
  });
}
