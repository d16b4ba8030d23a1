import { NOBODY, type Player } from '../games/rules.js';
import { directServerId } from '../screen/request.js';
import { type Challenge, GRADED, toChallenge } from './challenges.js';
import { rememberAnswers } from './entrants.js';
import { type StoredGame, toGame } from './game-records.js';
import { attemptHash, lockAttempts } from './games.js';
import type { Classroom, Mark, Member, Pass, Pupil, Result } from './generated/client.js';
import { standingsChanged } from './posts.js';
import { deleteServer } from './servers.js';
import type { Db, Transaction } from './store.js';
import { setResultsVoided } from './voiding.js';

/** All that is kept about one player. */
export interface PlayerData {
  readonly games: readonly StoredGame[];
  readonly names: readonly Member[];
  readonly results: readonly Result[];
  readonly enrolment: (Pupil & { readonly classroom: Classroom }) | null;
  readonly sessions: readonly Pass[];
  readonly marks: readonly (Mark & { readonly challenge: Pick<Challenge, 'title' | 'createdAt'> })[];
  readonly retakes: readonly Pick<Challenge, 'title' | 'createdAt' | 'deadline'>[];
  readonly challenges: readonly Pick<Challenge, 'serverId' | 'rounds' | 'deadline'>[];
}

const gamesWith = async (db: Db | Transaction, userId: string): Promise<StoredGame[]> =>
  (await db.game.findMany({ where: { playerIds: { has: userId } }, orderBy: { startedAt: 'asc' } })).map(toGame);

const serversOf = (games: readonly StoredGame[]): { in: string[] } => ({
  in: [...new Set(games.map((game) => game.serverId))],
});

export async function loadPlayerData(db: Db, userId: string): Promise<PlayerData> {
  const games = await gamesWith(db, userId);
  return {
    games,
    names: await db.member.findMany({ where: { userId } }),
    results: await db.result.findMany({ where: { serverId: serversOf(games), userId } }),
    enrolment: await db.pupil.findUnique({ where: { id: userId }, include: { classroom: true } }),
    sessions: await db.pass.findMany({ where: { userId } }),
    marks: await db.mark.findMany({ where: { pupilId: userId }, include: { challenge: true } }),
    retakes: await db.challenge.findMany({ where: { pupilId: userId } }),
    challenges: (await db.challenge.findMany({ where: { authorId: userId } })).map(toChallenge),
  };
}

/** Takes the player's name off their challenges, and marks those and the attempts in `games` as spent. */
async function retireAttempts(tx: Transaction, userId: string, games: readonly StoredGame[], at: Date): Promise<void> {
  const authored = await tx.challenge.updateManyAndReturn({
    where: { authorId: userId },
    data: { authorId: NOBODY.id, authorName: NOBODY.name },
  });
  const attempts = [
    ...games.flatMap(({ serverId, attempt, deadline }) =>
      attempt !== null && deadline ? [{ hash: attemptHash(serverId, userId, attempt), expiresAt: deadline }] : [],
    ),
    // An author who chose the words must not be able to compete once no longer named as the author.
    ...authored
      .filter(({ drawn }) => !drawn)
      .map(({ id, serverId, deadline }) => ({ hash: attemptHash(serverId, userId, id), expiresAt: deadline })),
  ];
  await tx.spentAttempt.createMany({ data: attempts.filter(({ expiresAt }) => expiresAt > at), skipDuplicates: true });
}

/** Puts another id and name on what a player started and played. In one statement, so that no move is overwritten. */
export async function signGames(
  tx: Transaction,
  userId: string,
  signature: Player,
  except: readonly string[] = [],
): Promise<void> {
  const signed = JSON.stringify(signature);
  await tx.$executeRaw`
    UPDATE "Game" SET
      version = version + 1,
      "playerIds" = CASE WHEN ${signature.id === userId} THEN "playerIds" ELSE array_remove("playerIds", ${userId}) END,
      starter = CASE WHEN starter->>'id' = ${userId} THEN ${signed}::jsonb ELSE starter END,
      moves = to_jsonb(ARRAY(
        SELECT CASE WHEN move->'by'->>'id' = ${userId} THEN jsonb_set(move, '{by}', ${signed}::jsonb) ELSE move END
        FROM jsonb_array_elements(moves) WITH ORDINALITY played(move, turn) ORDER BY turn))
    WHERE "playerIds" @> ARRAY[${userId}] AND id <> ALL(${except}::text[])`;
}

interface Deletion {
  readonly at: Date;
  /** If so, coming back gives no second go at what is still open, and editors see that an entry was withdrawn. */
  readonly isOwnChoice: boolean;
}

/** Deletes a player's data in every server, and their direct messages' server whole. */
export async function deletePlayer(db: Db, userId: string, { at, isOwnChoice }: Deletion): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockAttempts(tx, userId);
    const games = await gamesWith(tx, userId);
    const serverId = serversOf(games);
    if (isOwnChoice) await rememberAnswers(tx, userId);
    await retireAttempts(tx, userId, isOwnChoice ? games : [], at);
    await tx.game.deleteMany({ where: { serverId, ownerId: userId } });
    await signGames(tx, userId, NOBODY);
    await tx.miss.deleteMany({ where: { userId } });
    const entered = { entrants: { some: { userId } } };
    if (isOwnChoice) await tx.challenge.updateMany({ where: entered, data: { withdrawn: { increment: 1 } } });
    await tx.entrant.deleteMany({ where: { userId } });
    const restricted = await tx.member.findMany({
      where: { userId, OR: [{ isUnranked: true }, { isMuted: true }] },
      select: { serverId: true, userId: true, isUnranked: true, isMuted: true },
    });
    await tx.member.deleteMany({ where: { userId } });
    // Or deleting one's data would undo what an editor did.
    await tx.member.createMany({ data: restricted.map((member) => ({ ...member, name: NOBODY.name })) });
    await tx.post.deleteMany({ where: { ownerId: userId } });
    await tx.reminder.deleteMany({ where: { userId } });
    await tx.server.updateMany({ where: { championRoleBy: userId }, data: { championRoleBy: null } });
    for (const id of serverId.in) await standingsChanged(tx, id);
    await tx.challenge.deleteMany({ where: { pupilId: userId } });
    await tx.pupil.deleteMany({ where: { id: userId } });
    await tx.pass.deleteMany({ where: { userId } });
    await tx.seen.deleteMany({ where: { serverId, ownerId: userId } });
    await tx.preference.deleteMany({ where: { userId } });
    await deleteServer(tx, directServerId(userId));
  });
}

/** Deletes all that a pupil has played, except what is graded: that, and their place in the class, are the teacher's. */
export async function deleteUngraded(db: Db, serverId: string, userId: string, at: Date): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockAttempts(tx, userId);
    const graded = { serverId, ownerId: userId, challenge: GRADED };
    const kept = await tx.game.findMany({ where: graded, select: { id: true } });
    const keptIds = kept.map(({ id }) => id);
    const ungraded = (await gamesWith(tx, userId)).filter(({ id }) => !keptIds.includes(id));
    const results = { serverId, userId, gameId: { notIn: keptIds } };
    await retireAttempts(tx, userId, ungraded, at);
    await setResultsVoided(tx, results, true);
    await tx.result.deleteMany({ where: results });
    await tx.game.deleteMany({ where: { serverId, ownerId: userId, id: { notIn: keptIds } } });
    await signGames(tx, userId, NOBODY, keptIds);
    await tx.miss.deleteMany({ where: { userId } });
    await tx.entrant.deleteMany({ where: { userId, NOT: { challenge: GRADED } } });
    await tx.seen.deleteMany({ where: { serverId, ownerId: userId } });
    await tx.preference.deleteMany({ where: { userId } });
  });
}
