import { later } from '../base/calendar.js';
import type { Game } from '../play/game.js';
import type { Scope } from '../screen/app.js';
import { type Challenge, insertChallenge, type LiveChallenge, type Phase } from './challenges.js';
import { takeWaiting, type Waiting } from './entrants.js';
import { insertGames, type Timing } from './games.js';
import { lockServer } from './servers.js';
import { type Db, toJson, within } from './store.js';

export interface RoundProgress {
  readonly players: number;
  readonly playing: number;
  readonly solved: number;
  /** The first few to solve it. */
  readonly solvers: readonly string[];
  /** Somebody is still to be dealt in. */
  readonly hasWaiting: boolean;
}

/** Returns the id of the channel's match: this one, or the one that got there first. */
export function createMatch(db: Db, challenge: LiveChallenge): Promise<string> {
  const { id, serverId, match } = challenge;
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const holder = await tx.match.findFirst({ where: { channelId: match.channelId } });
    if (holder) return holder.challengeId;
    await insertChallenge(tx, challenge);
    await tx.match.createMany({
      data: { ...match, challengeId: id, asked: toJson(match.asked), plan: toJson(match.plan) },
    });
    return id;
  });
}

export async function channelsMatch(db: Db, channelId: string): Promise<string | undefined> {
  return (await db.match.findUnique({ where: { channelId }, select: { challengeId: true } }))?.challengeId;
}

/** False if the match has moved on meanwhile. One that is over frees its channel, and forgets the words not played. */
export function movePhase(
  db: Db,
  { id, secrets, match }: LiveChallenge,
  to: Phase,
  { at, wakeAt }: Timing,
): Promise<boolean> {
  const isOver = to.phase === 'over';
  return db.$transaction(async (tx) => {
    const { count } = await tx.match.updateMany({
      where: { challengeId: id, phase: match.phase, round: match.round },
      data: {
        ...to,
        runningAt: isOver ? null : at,
        ...(isOver && { channelId: null, cutShort: match.phase === 'round' }),
      },
    });
    if (count === 0) return false;
    const closing = isOver && {
      deadline: to.phaseEndsAt,
      closedAt: to.phaseEndsAt,
      secrets: toJson(secrets.slice(0, to.round)),
    };
    await tx.challenge.updateMany({ where: { id }, data: { wakeAt, ...closing } });
    return true;
  });
}

/** Records that the matches seen since `since` are still running, and returns the ids of the others. */
export async function markRunning(
  db: Db,
  scope: Scope,
  since: Date,
  now: Date,
): Promise<Pick<Challenge, 'id' | 'serverId'>[]> {
  await db.$executeRaw`
    UPDATE "Match" SET "runningAt" = ${now} FROM "Challenge"
    WHERE id = "challengeId" AND "runningAt" BETWEEN ${since} AND ${now} AND ${within(scope, 'serverId')}`;
  return db.$queryRaw`
    SELECT id, "serverId" FROM "Match" JOIN "Challenge" ON id = "challengeId"
    WHERE "runningAt" < ${since} AND ${within(scope, 'serverId')}`;
}

/** Moves its phase and its open games later, and has them all drawn again. Only the first of several callers does. */
export function postponeMatch(db: Db, { id, match }: LiveChallenge, byMs: number, now: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    const { count } = await tx.match.updateMany({
      where: { challengeId: id, runningAt: match.runningAt },
      data: { runningAt: now, phaseEndsAt: later(match.phaseEndsAt, byMs) },
    });
    if (count === 0) return;
    await tx.challenge.updateMany({ where: { id }, data: { wakeAt: now } });
    await tx.$executeRaw`
      UPDATE "Game" SET "startedAt" = "startedAt" + delay, deadline = deadline + delay, "wakeAt" = ${now}, version = version + 1
      FROM (SELECT ${byMs}::int * interval '1 millisecond' AS delay) given
      WHERE "challengeId" = ${id} AND "endedAt" IS NULL`;
  });
}

/** Gives a game to everyone who waits for this round. One who already has it keeps their own. */
export function dealToWaiting(
  db: Db,
  { id }: Challenge,
  round: number,
  deal: (player: Waiting) => Timing & { readonly game: Game },
): Promise<Game[]> {
  return db.$transaction(async (tx) => {
    const dealt = (await takeWaiting(tx, id, round)).map(deal);
    if (dealt.length > 0) await insertGames(tx, dealt);
    return dealt.map(({ game }) => game);
  });
}

export async function loadProgress(
  db: Db,
  challengeId: string,
  round: number,
  slot: string,
  named: number,
): Promise<RoundProgress> {
  const [progress] = await db.$queryRaw<[RoundProgress]>`
    SELECT count(*)::int AS players, count(*) FILTER (WHERE "endedAt" IS NULL)::int AS playing,
      count(*) FILTER (WHERE score > 0)::int AS solved,
      coalesce((array_agg(starter->>'name' ORDER BY "touchedAt") FILTER (WHERE score > 0))[1:${named}::int], '{}') AS solvers,
      EXISTS (SELECT FROM "Entrant" WHERE "challengeId" = ${challengeId} AND "waitingFor" <= ${round}) AS "hasWaiting"
    FROM "Game" WHERE "challengeId" = ${challengeId} AND slot = ${slot}`;
  return progress;
}

/** For the one caller that gets to post a new card in place of one that was lost. */
export async function claimCard(db: Db, id: string, placeholder: string): Promise<boolean> {
  return (await db.challenge.updateMany({ where: { id, cardRef: null }, data: { cardRef: placeholder } })).count === 1;
}

export async function hasGuesses(db: Db, challengeId: string, slots: string[]): Promise<boolean> {
  const where = { challengeId, slot: { in: slots }, NOT: { moves: { equals: [] } } };
  return (await db.game.findFirst({ where, select: { id: true } })) !== null;
}
