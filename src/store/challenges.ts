import { later, MINUTE_MS } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import type { Player, Secret } from '../games/rules.js';
import type { Scope } from '../screen/app.js';
import type { Level } from '../words/entry.js';
import { type StoredGame, toGame } from './game-records.js';
import type { Challenge as Row, Match as MatchRow } from './generated/client.js';
import type { Ranking } from './results.js';
import { lockServer } from './servers.js';
import { type Db, toJson, type Transaction, within } from './store.js';

/** The options of `/disputa`, kept for a rematch. */
export interface MatchOptions {
  /** Absent for all the games in turn. */
  readonly kind?: string;
  readonly rounds?: number;
  readonly seconds?: number;
  readonly category?: string;
  readonly level?: Level;
  readonly practice?: boolean;
}

export interface Phase {
  readonly phase: 'lobby' | 'round' | 'break' | 'over';
  /** The one under way, or else the last one played. */
  readonly round: number;
  readonly phaseEndsAt: Date;
}

export interface PlannedRound {
  readonly kind: string;
  readonly seconds: number;
}

export interface Match extends Phase {
  /** Until it is over. */
  readonly channelId: string | null;
  readonly asked: MatchOptions;
  readonly plan: readonly PlannedRound[];
  readonly ranking: Ranking;
  /** From its start to its end: when the program was last seen keeping its time. */
  readonly runningAt: Date | null;
  /** It ended in the middle of its last round. */
  readonly cutShort: boolean;
}

export type LiveChallenge = Challenge & { readonly match: Match };

export const MOST_OPEN_CHALLENGES = 10;

/** The same words for everyone, one a round, with a scoreboard. A match is a challenge played live. */
export interface Challenge {
  readonly id: string;
  readonly serverId: string;
  readonly author: Player;
  readonly kind: string;
  readonly title: string | null;
  /** The class that it is for. */
  readonly roleId: string | null;
  readonly secrets: readonly Secret[];
  /** Its author did not choose the words, and so can play. */
  readonly drawn: boolean;
  /** Shared by everyone's games, so that all see the same hints. */
  readonly seed: number;
  /** An editor's: its points are all ranked and, unless it is practice, it is graded. */
  readonly scored: boolean;
  readonly practice: boolean;
  /** Its deadline passed while the program was off. */
  readonly unattended: boolean;
  /** How many of its entrants have deleted their data. */
  readonly withdrawn: number;
  /** The clue that the author wrote, which is shown from the start. */
  readonly hint: string | null;
  /** Each word's own clue is shown from the start. */
  readonly showsClues: boolean;
  readonly needsAccents: boolean;
  /** Rounds that count for nobody. */
  readonly voided: readonly number[];
  readonly createdAt: Date;
  readonly deadline: Date;
  /** Set when it is closed by hand, or once its deadline has certainly passed. */
  readonly closedAt: Date | null;
  /** Of what its author asked for. */
  readonly fingerprint: string | null;
  /** The public message that announces it. Null once that can no longer be edited. */
  readonly cardRef: string | null;
  /** When the sweep must next look at it. */
  readonly wakeAt: Date | null;
  readonly match: Match | null;
}

export const roundSlot = (challengeId: string, round: number): string => `desafio:${challengeId}:${round}`;

export const roundSlots = ({ id, secrets }: Challenge): string[] => secrets.map((_, index) => roundSlot(id, index + 1));

/** Long enough for a double click, a reload, or a second try after an answer that was lost. */
const REPEAT_MS = MINUTE_MS;

const include = { match: true } as const;

function toChallenge({
  authorId,
  authorName,
  secrets,
  match,
  ...columns
}: Row & { match: MatchRow | null }): Challenge {
  const author = { id: authorId, name: authorName };
  return { ...columns, author, secrets: secrets as unknown as Secret[], match: match as Match | null };
}

/** A match's own row is left to the caller. */
export async function insertChallenge(
  tx: Transaction,
  { author, secrets, voided, match, ...columns }: Challenge,
): Promise<void> {
  const data = {
    ...columns,
    authorId: author.id,
    authorName: author.name,
    secrets: toJson(secrets),
    voided: [...voided],
  };
  await tx.challenge.createMany({ data });
}

/** Gives the earlier one instead, if its author has only just asked for the same. */
export function createChallenge(db: Db, challenge: Challenge): Promise<'created' | 'tooMany' | { sameAs: string }> {
  const { serverId, author, createdAt, fingerprint } = challenge;
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const open = await tx.challenge.findMany({
      where: { serverId, authorId: author.id, closedAt: null, deadline: { gt: createdAt }, match: null },
      select: { id: true, fingerprint: true, createdAt: true },
    });
    const same = open.find((one) => one.fingerprint === fingerprint && later(one.createdAt, REPEAT_MS) > createdAt);
    if (same) return { sameAs: same.id };
    if (open.length >= MOST_OPEN_CHALLENGES) return 'tooMany';
    await insertChallenge(tx, challenge);
    return 'created';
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

/** The last to end first, so the open ones lead. */
export async function loadChallenges(db: Db, serverId: string, skip: number, take: number): Promise<Challenge[]> {
  const orderBy = [{ deadline: 'desc' as const }, { id: 'asc' as const }];
  return (await db.challenge.findMany({ where: { serverId, match: null }, orderBy, skip, take, include })).map(
    toChallenge,
  );
}

/** Matches too, oldest first. With a role, those for everyone or for it. */
export async function loadEditorsChallenges(
  db: Db,
  serverId: string,
  created: { from: Date; before: Date },
  roleId?: string,
): Promise<Challenge[]> {
  const forClass = roleId === undefined ? {} : { OR: [{ roleId }, { roleId: null }] };
  const where = { serverId, scored: true, createdAt: { gte: created.from, lt: created.before }, ...forClass };
  return (await db.challenge.findMany({ where, orderBy: { createdAt: 'asc' }, include })).map(toChallenge);
}

export async function loadChallengeGames(
  db: Db,
  { serverId }: Challenge,
  ownerIds: string[],
  slots: string[],
): Promise<StoredGame[]> {
  return (await db.game.findMany({ where: { serverId, ownerId: { in: ownerIds }, slot: { in: slots } } })).map(toGame);
}

/** Brings forward the deadline of the rounds under way, or of those in one slot. */
export async function endRounds(
  db: Db | Transaction,
  challengeId: string,
  deadline: Date,
  wakeAt: Date,
  slot?: string,
): Promise<void> {
  await db.game.updateMany({
    where: { challengeId, slot, endedAt: null, deadline: { gt: deadline } },
    data: { deadline, wakeAt, version: { increment: 1 } },
  });
}

export function closeChallenge(db: Db, id: string, deadline: Date, gamesWakeAt: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.challenge.updateMany({ where: { id, deadline: { gt: deadline } }, data: { deadline } });
    await tx.challenge.updateMany({ where: { id, closedAt: null }, data: { closedAt: deadline, wakeAt: deadline } });
    await endRounds(tx, id, deadline, gamesWakeAt);
  });
}

/** Only while nobody has joined it: a post that seemed to fail may have landed. */
export async function deleteIfUnplayed(db: Db, id: string): Promise<void> {
  await db.challenge.deleteMany({ where: { id, entrants: { none: {} } } });
}

export async function setCard(db: Db, id: string, cardRef: string | null): Promise<void> {
  await db.challenge.updateMany({ where: { id }, data: { cardRef } });
}

/** Has its card redrawn by `wakeAt`. Only the first of a crowd writes. Call it once the change is committed. */
export async function nudgeCard(db: Db, id: string, wakeAt: Date): Promise<void> {
  await db.$executeRaw`UPDATE "Challenge" SET "wakeAt" = ${wakeAt} WHERE id = ${id} AND ("wakeAt" IS NULL OR "wakeAt" > ${wakeAt})`;
}

/** Leaves out one that waits only for its deadline to be certain. */
export async function challengesDue(db: Db, moment: Moment, scope: Scope, limit: number): Promise<Challenge[]> {
  const now = moment.at;
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Challenge" WHERE "wakeAt" <= ${now} AND ${within(scope, 'serverId')}
      AND ("wakeAt" <> deadline OR deadline <= ${certainTime(moment)} OR "closedAt" IS NOT NULL)
    ORDER BY "wakeAt" LIMIT ${limit}`;
  const where = { id: { in: due.map(({ id }) => id) }, wakeAt: { lte: now } };
  return (await db.challenge.findMany({ where, include })).map(toChallenge);
}

/** False if another process has taken this turn at it. Read what its card shows only after this, or a nudge is lost. */
export async function claimWake(
  db: Db,
  { id, wakeAt }: Challenge,
  data: Pick<Challenge, 'wakeAt'> & Partial<Pick<Challenge, 'closedAt' | 'unattended'>>,
): Promise<boolean> {
  return (await db.challenge.updateMany({ where: { id, wakeAt }, data })).count === 1;
}
