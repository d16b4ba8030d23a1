import { later, MINUTE_MS } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import type { Puzzle, Secret } from '../games/rules.js';
import type { Scope } from '../screen/app.js';
import type { Level } from '../words/entry.js';
import type { Challenge as Row, Match as MatchRow, Prisma } from './generated/client.js';
import type { Ranking } from './results.js';
import { lockServer } from './servers.js';
import { type Db, toJson, type Transaction, within } from './store.js';

/** The options of `/disputa`, kept for a rematch. */
export interface MatchOptions {
  /** The name of a variant. Absent for all the games in turn. */
  readonly kind?: string;
  readonly rounds?: number;
  readonly seconds?: number;
  readonly category?: string;
  readonly level?: Level;
  readonly practice?: boolean;
  readonly pace?: 'automatico' | 'manual';
  /** The id of the match that this one repeats. */
  readonly rematchOf?: string;
}

export interface Phase {
  readonly phase: 'lobby' | 'round' | 'break' | 'over';
  /** The one under way, or else the last one played. */
  readonly round: number;
  readonly phaseEndsAt: Date;
}

/** What makes a challenge live. prisma/schema.prisma explains its columns. */
export interface Match
  extends Phase, Readonly<Pick<MatchRow, 'channelId' | 'runningAt' | 'cutShort' | 'leftMs' | 'skipped'>> {
  readonly asked: MatchOptions & { readonly leftOut?: readonly string[] };
  readonly ranking: Ranking;
}

export interface Round {
  readonly kind: string;
  readonly variant: string;
  readonly secrets: Puzzle;
  /** In a match. */
  readonly seconds?: number;
}

/** The same puzzles for everyone, with a scoreboard. prisma/schema.prisma explains its columns. */
export interface Challenge extends Readonly<Omit<Row, 'rounds'>> {
  readonly rounds: readonly Round[];
  readonly match: Match | null;
}

export type LiveChallenge = Challenge & { readonly match: Match };

type NewChallenge = Omit<Prisma.ChallengeCreateManyInput, 'rounds'> & Pick<Challenge, 'rounds' | 'createdAt'>;

export const MOST_OPEN_CHALLENGES = 10;

export const GRADED = { scored: true, practice: false } as const;

/** It is in the gradebook, and conceals its words while it is open. */
export const isGraded = ({ scored, practice }: { scored: boolean; practice?: boolean }): boolean => scored && !practice;

export const secretsOf = ({ rounds }: Pick<Challenge, 'rounds'>): Secret[] => rounds.flatMap(({ secrets }) => secrets);

export const roundSlot = (challengeId: string, round: number): string => `desafio:${challengeId}:${round}`;

export const roundSlots = ({ id, rounds }: Challenge): string[] => rounds.map((_, index) => roundSlot(id, index + 1));

/** Long enough for a double click, a reload, or a second try after an answer that was lost. */
const REPEAT_MS = MINUTE_MS;

const include = { match: true } as const;

/** Its text and JSON columns hold only what this folder wrote there. */
export const toChallenge = (row: Row): Challenge => row as unknown as Challenge;

async function insertChallenge(tx: Transaction, challenge: NewChallenge): Promise<Challenge> {
  const { serverId: classId, createdAt, rounds } = challenge;
  // Whoever is in the class now joined before it, even if a wrong clock dated that in the future.
  await tx.pupil.updateMany({ where: { classId, joinedAt: { gt: createdAt } }, data: { joinedAt: createdAt } });
  return toChallenge(await tx.challenge.create({ data: { ...challenge, rounds: toJson(rounds) }, include }));
}

/** Gives the id of the earlier one instead, if its author has only just asked for the same. */
export function createChallenge(db: Db, challenge: NewChallenge): Promise<Challenge | 'tooMany' | { sameAs: string }> {
  const { serverId, authorId, createdAt, fingerprint } = challenge;
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const open = await tx.challenge.findMany({
      where: { serverId, authorId, closedAt: null, deadline: { gt: createdAt }, match: null, retakeOf: null },
      select: { id: true, fingerprint: true, createdAt: true },
    });
    const same = open.find((one) => one.fingerprint === fingerprint && later(one.createdAt, REPEAT_MS) > createdAt);
    if (same) return { sameAs: same.id };
    return open.length >= MOST_OPEN_CHALLENGES ? 'tooMany' : insertChallenge(tx, challenge);
  });
}

/** Undefined if its pupil has one open already. */
export function createRetake(db: Db, retake: NewChallenge): Promise<Challenge | undefined> {
  const { serverId, retakeOf, pupilId, createdAt } = retake;
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const open = await tx.challenge.count({
      where: { retakeOf, pupilId, closedAt: null, deadline: { gt: createdAt } },
    });
    return open > 0 ? undefined : insertChallenge(tx, retake);
  });
}

/** Gives the id of the channel's match instead, if another got there first. */
export function createMatch(
  db: Db,
  challenge: NewChallenge,
  match: Phase & Pick<Match, 'channelId' | 'asked' | 'ranking'>,
): Promise<LiveChallenge | string> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, challenge.serverId);
    const holder = await tx.match.findFirst({ where: { channelId: match.channelId } });
    if (holder) return holder.challengeId;
    const created = await insertChallenge(tx, challenge);
    const data = { ...match, challengeId: created.id, asked: toJson(match.asked) };
    return { ...created, match: (await tx.match.create({ data })) as Match };
  });
}

export async function loadChallenge(db: Db, serverId: string, id: string): Promise<Challenge | undefined> {
  const row = await db.challenge.findUnique({ where: { id }, include });
  return row?.serverId === serverId ? toChallenge(row) : undefined;
}

/** The challenges and matches whose words are still secret. */
export async function loadOpenChallenges(db: Db, serverId: string, moment: Moment): Promise<Challenge[]> {
  const where = { serverId, closedAt: null, deadline: { gt: certainTime(moment) } };
  return (await db.challenge.findMany({ where, include, orderBy: { createdAt: 'asc' } })).map(toChallenge);
}

/** Those that a member could play. The last to end first, so the open ones lead. */
export async function loadChallenges(
  db: Db,
  { serverId, user }: { serverId: string; user: { id: string } },
  skip: number,
  take: number,
): Promise<Challenge[]> {
  const where = { serverId, match: null, onPaper: false, OR: [{ pupilId: null }, { pupilId: user.id }] };
  const orderBy = [{ deadline: 'desc' as const }, { id: 'asc' as const }];
  return (await db.challenge.findMany({ where, orderBy, skip, take, include })).map(toChallenge);
}

/** Brings forward the deadline of the rounds under way, or of those in one slot. */
export async function endRounds(
  db: Db | Transaction,
  challengeId: string,
  deadline: Date,
  dueAt: Date,
  slot?: string,
): Promise<void> {
  await db.game.updateMany({
    where: { challengeId, slot, endedAt: null, deadline: { gt: deadline } },
    data: { deadline, dueAt, version: { increment: 1 } },
  });
}

export function closeChallenge(db: Db, id: string, deadline: Date, gamesDueAt: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.challenge.updateMany({ where: { id, deadline: { gt: deadline } }, data: { deadline } });
    await tx.challenge.updateMany({ where: { id, closedAt: null }, data: { closedAt: deadline, dueAt: deadline } });
    await endRounds(tx, id, deadline, gamesDueAt);
  });
}

/** Only while nobody has joined it: a post that seemed to fail may have landed. */
export async function deleteIfUnplayed(db: Db, id: string): Promise<void> {
  await db.challenge.deleteMany({ where: { id, entrants: { none: {} } } });
}

export async function setCard(db: Db, id: string, cardRef: string): Promise<void> {
  await db.challenge.updateMany({ where: { id }, data: { cardRef } });
}

/** With `cardRef`, only if no newer card has taken that one's place. */
export async function forgetCard(db: Db, id: string, cardRef?: string): Promise<void> {
  await db.challenge.updateMany({ where: { id, cardRef }, data: { cardRef: null } });
}

/** Has its card redrawn by `dueAt`. Only the first of a crowd writes. Call it once the change is committed. */
export async function scheduleRedraw(db: Db, id: string, dueAt: Date): Promise<void> {
  await db.$executeRaw`UPDATE "Challenge" SET "dueAt" = ${dueAt} WHERE id = ${id} AND ("dueAt" IS NULL OR "dueAt" > ${dueAt})`;
}

/** Leaves out one that waits only for its deadline to be certain. */
export async function challengesDue(db: Db, moment: Moment, scope: Scope, limit: number): Promise<Challenge[]> {
  const now = moment.at;
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Challenge" WHERE "dueAt" <= ${now} AND ${within(scope, 'serverId')}
      AND ("dueAt" <> deadline OR deadline <= ${certainTime(moment)} OR "closedAt" IS NOT NULL)
    ORDER BY "dueAt" LIMIT ${limit}`;
  const where = { id: { in: due.map(({ id }) => id) }, dueAt: { lte: now } };
  return (await db.challenge.findMany({ where, include })).map(toChallenge);
}

/** False if another process has claimed it. Read what its card shows only after this, or a redraw could be missed. */
export async function claimDue(
  db: Db,
  { id, dueAt }: Challenge,
  data: Pick<Challenge, 'dueAt'> & Partial<Pick<Challenge, 'closedAt' | 'unattended'>>,
): Promise<boolean> {
  return (await db.challenge.updateMany({ where: { id, dueAt }, data })).count === 1;
}
