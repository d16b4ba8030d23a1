import { MOST_OPEN_CHALLENGES, type Challenge } from '../formats/challenge/challenge.js';
import type { StoredGame } from '../play/game.js';
import type { Secret } from '../games/rules.js';
import { toGame } from './game-rows.js';
import type { Challenge as Row } from './generated/client.js';
import { lockServer } from './servers.js';
import { toJson, type Db } from './store.js';

function toChallenge({ authorId, authorName, secrets, ...columns }: Row): Challenge {
  return { ...columns, author: { id: authorId, name: authorName }, secrets: secrets as unknown as Secret[] };
}

export function createChallenge(db: Db, challenge: Challenge, at: Date): Promise<'created' | 'exists' | 'tooMany'> {
  const { author, secrets, ...columns } = challenge;
  const { serverId } = challenge;
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const open = await tx.challenge.count({ where: { serverId, authorId: author.id, deadline: { gt: at } } });
    if (open >= MOST_OPEN_CHALLENGES) return 'tooMany';
    const data = { ...columns, authorId: author.id, authorName: author.name, secrets: toJson(secrets) };
    return (await tx.challenge.createMany({ data, skipDuplicates: true })).count === 1 ? 'created' : 'exists';
  });
}

export async function loadChallenge(db: Db, serverId: string, id: string): Promise<Challenge | undefined> {
  const row = await db.challenge.findUnique({ where: { id } });
  return row?.serverId === serverId ? toChallenge(row) : undefined;
}

export async function loadOpenChallenges(db: Db, serverId: string, at: Date): Promise<Challenge[]> {
  return (await db.challenge.findMany({ where: { serverId, deadline: { gt: at } } })).map(toChallenge);
}

/** The last to end first, so the open ones lead. */
export async function loadChallenges(db: Db, serverId: string, skip: number, take: number): Promise<Challenge[]> {
  return (
    await db.challenge.findMany({ where: { serverId }, orderBy: [{ deadline: 'desc' }, { id: 'asc' }], skip, take })
  ).map(toChallenge);
}

/** Everyone's games, or one player's. */
export async function loadChallengeGames(db: Db, { id, serverId }: Challenge, ownerId?: string): Promise<StoredGame[]> {
  return (await db.game.findMany({ where: { challengeId: id, serverId, ownerId } })).map(toGame);
}

/** Brings the deadline forward, for the rounds under way too. */
export async function closeChallenge(db: Db, id: string, deadline: Date, wakeAt: Date): Promise<void> {
  const later = { gt: deadline };
  await db.$transaction([
    db.challenge.updateMany({ where: { id, deadline: later }, data: { deadline } }),
    db.game.updateMany({
      where: { challengeId: id, endedAt: null, deadline: later },
      data: { deadline, wakeAt, version: { increment: 1 } },
    }),
  ]);
}

/** Only while nobody has played it: a post that seemed to fail may have landed. */
export async function deleteChallenge(db: Db, id: string): Promise<void> {
  await db.challenge.deleteMany({ where: { id, games: { none: {} } } });
}
