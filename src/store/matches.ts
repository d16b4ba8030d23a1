import { later } from '../base/calendar.js';
import type { Player } from '../games/rules.js';
import type { Scope } from '../screen/app.js';
import { type Challenge, type LiveChallenge, type Match, type Phase, roundSlot } from './challenges.js';
import { WON } from './entrants.js';
import type { GameChange } from './game-records.js';
import { insertGames } from './games.js';
import { Prisma } from './generated/client.js';
import { type Db, toJson, type Transaction, within } from './store.js';

export interface RoundProgress {
  readonly players: number;
  readonly playing: number;
  readonly solved: number;
  /** The first few to solve it. */
  readonly solvers: readonly string[];
  /** Somebody is still to be dealt in. */
  readonly hasWaiting: boolean;
}

export async function channelsMatch(db: Db, channelId: string): Promise<string | undefined> {
  return (await db.match.findUnique({ where: { channelId }, select: { challengeId: true } }))?.challengeId;
}

/** False if the match has moved on meanwhile. One that is over frees its channel, and forgets the words not played. */
export function movePhase(
  db: Db,
  { id, rounds, match }: LiveChallenge,
  to: Phase,
  { at, dueAt }: Omit<GameChange, 'game'>,
): Promise<boolean> {
  const isOver = to.phase === 'over';
  return db.$transaction(async (tx) => {
    const { count } = await tx.match.updateMany({
      where: { challengeId: id, phase: match.phase, round: match.round, leftMs: match.leftMs },
      data: {
        ...to,
        leftMs: null,
        runningAt: isOver ? null : at,
        ...(isOver && { channelId: null, cutShort: match.phase === 'round' }),
      },
    });
    if (count === 0) return false;
    const { phaseEndsAt: deadline } = to;
    const closing = isOver && { deadline, closedAt: deadline, rounds: toJson(rounds.slice(0, to.round)) };
    await tx.challenge.updateMany({ where: { id }, data: { dueAt, ...closing } });
    if (isOver && match.phase === 'round') {
      await tx.$executeRaw`
        UPDATE "Game" SET series = series || '{"cutShort": true, "paused": false}', version = version + 1
        WHERE "challengeId" = ${id} AND "endedAt" IS NULL`;
    }
    return true;
  });
}

/** Records that the matches last seen within `slackMs` of now are still running, and returns the others. */
export async function markRunning(
  db: Db,
  scope: Scope,
  now: Date,
  slackMs: number,
): Promise<Pick<Challenge, 'id' | 'serverId'>[]> {
  const [earliest, latest] = [later(now, -slackMs), later(now, slackMs)];
  await db.$executeRaw`
    UPDATE "Match" SET "runningAt" = ${now} FROM "Challenge"
    WHERE id = "challengeId" AND "runningAt" BETWEEN ${earliest} AND ${now} AND ${within(scope, 'serverId')}`;
  return db.$queryRaw`
    SELECT id, "serverId" FROM "Match" JOIN "Challenge" ON id = "challengeId"
    WHERE "runningAt" NOT BETWEEN ${earliest} AND ${latest} AND ${within(scope, 'serverId')}`;
}

/** Moves its phase and its open games by `byMs`, and has them all drawn again. Only the first of several callers does. */
export function shiftMatch(db: Db, { id, match }: LiveChallenge, byMs: number, now: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    const { count } = await tx.match.updateMany({
      where: { challengeId: id, runningAt: match.runningAt },
      data: { runningAt: now, phaseEndsAt: later(match.phaseEndsAt, byMs) },
    });
    if (count === 0) return;
    await tx.challenge.updateMany({ where: { id }, data: { dueAt: now } });
    await tx.$executeRaw`
      UPDATE "Game" SET "startedAt" = "startedAt" + delay, deadline = deadline + delay, "dueAt" = ${now}, version = version + 1
      FROM (SELECT ${byMs}::float * interval '1 millisecond' AS delay) given
      WHERE "challengeId" = ${id} AND "endedAt" IS NULL`;
  });
}

/** Has the open games of the round under way follow the match's clock, and be drawn again if that changes them. */
export async function alignRound(db: Db | Transaction, { id, match }: LiveChallenge, now: Date): Promise<void> {
  await db.$executeRaw`
    UPDATE "Game" SET "startedAt" = "startedAt" + ("phaseEndsAt" - deadline), deadline = "phaseEndsAt",
      series = series || jsonb_build_object('paused', "leftMs" IS NOT NULL, 'skipped', round = ANY(skipped)),
      "dueAt" = ${now}, version = version + 1
    FROM "Match" WHERE "Match"."challengeId" = ${id} AND phase = 'round' AND round = ${match.round}
      AND "Game"."challengeId" = ${id} AND slot = ${roundSlot(id, match.round)} AND "endedAt" IS NULL
      AND deadline <> "phaseEndsAt"`;
}

/** Moves the end of its phase, to pause, continue or skip. False if the match has changed meanwhile. */
export function retime(
  db: Db,
  challenge: LiveChallenge,
  to: Pick<Match, 'phaseEndsAt' | 'leftMs'> & Partial<Pick<Match, 'skipped'>>,
  now: Date,
): Promise<boolean> {
  const { id, match } = challenge;
  return db.$transaction(async (tx) => {
    const where = { challengeId: id, phase: match.phase, phaseEndsAt: match.phaseEndsAt };
    if ((await tx.match.updateMany({ where, data: { ...to, runningAt: now } })).count === 0) return false;
    await tx.challenge.updateMany({ where: { id }, data: { dueAt: now } });
    await alignRound(tx, challenge, now);
    return true;
  });
}

/** Only for somebody who is not in it yet, or one person could hold the channel for ever. */
export async function extendLobby(db: Db, challengeId: string, userId: string, until: Date): Promise<void> {
  const isNew = { entrants: { none: { userId } } };
  await db.match.updateMany({
    where: { challengeId, phase: 'lobby', phaseEndsAt: { lt: until }, challenge: isNew },
    data: { phaseEndsAt: until },
  });
}

/** Gives a game to everyone who waits for this round. One who already has it keeps their own. */
export function dealToWaiting(
  db: Db,
  challengeId: string,
  round: number,
  deal: (player: Player & { readonly ref: string }) => GameChange,
): Promise<GameChange[]> {
  const isWaiting = Prisma.sql`"challengeId" = ${challengeId} AND "waitingFor" <= ${round}`;
  return db.$transaction(async (tx) => {
    const waiting = await tx.$queryRaw<Parameters<typeof deal>[0][]>`
      SELECT "userId" AS id, name, "waitingRef" AS ref FROM "Entrant" WHERE ${isWaiting}`;
    if (waiting.length === 0) return [];
    // Games before entrants, as when a player asks for the round, so that the two cannot deadlock.
    const dealt = waiting.map(deal);
    const wasInserted = await insertGames(tx, dealt);
    await tx.$executeRaw`
      UPDATE "Entrant" SET "waitingFor" = NULL WHERE ${isWaiting} AND "userId" = ANY(${waiting.map(({ id }) => id)}::text[])`;
    return dealt.filter((_, turn) => wasInserted[turn]);
  });
}

export async function loadProgress(db: Db, { id, match }: LiveChallenge, named: number): Promise<RoundProgress> {
  const { round } = match;
  const [progress] = await db.$queryRaw<[RoundProgress]>`
    SELECT count(*)::int AS players, count(*) FILTER (WHERE "endedAt" IS NULL)::int AS playing,
      count(*) FILTER (WHERE won)::int AS solved,
      coalesce((array_agg(starter->>'name' ORDER BY "touchedAt") FILTER (WHERE won))[1:${named}::int], '{}') AS solvers,
      EXISTS (SELECT FROM "Entrant" WHERE "challengeId" = ${id} AND "waitingFor" <= ${round}) AS "hasWaiting"
    FROM (SELECT *, ${WON} FROM "Game" WHERE "challengeId" = ${id} AND slot = ${roundSlot(id, round)} OFFSET 0) games`;
  return progress;
}

/** True for the one caller that gets to post a new card in place of one that was lost. */
export async function claimCard(db: Db, id: string, placeholder: string): Promise<boolean> {
  return (await db.challenge.updateMany({ where: { id, cardRef: null }, data: { cardRef: placeholder } })).count === 1;
}
