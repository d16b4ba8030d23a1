import type { Services } from '../access/context.js';
import { addDays, type Day, dayOf, later, MINUTE_MS, momentOf } from '../base/calendar.js';
import { dailiesOf } from '../formats/daily/dailies.js';
import type { Secret } from '../games/rules.js';
import { receiptOf } from '../play/board.js';
import { dayStreaks } from '../play/points.js';
import type { Scope } from '../screen/app.js';
import { type Block, heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Announcement, Message, PostFailure } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { loadDailyWords, loadDaysSolved, setRecapped } from '../store/draws.js';
import { loadOutcomes, type Outcome } from '../store/results.js';
import { serversDueForRecap, type ServerSettings, updateServer } from '../store/servers.js';
import { atomically, type Db } from '../store/store.js';
import { entryLine } from '../words/entry.js';

export const NAMES_A_LINE = 5;
const ROOM_A_LINE = 100;

interface RecappedGame {
  readonly label: string;
  readonly number: number;
  readonly secrets: readonly Secret[];
  /** The fewest tries first. */
  readonly outcomes: readonly Outcome[];
}

/** How a day's games went for a server. */
export interface Recap {
  readonly day: Day;
  readonly games: readonly RecappedGame[];
  /** Days in a row on which somebody solved one. */
  readonly streak: number;
}

function recapGame({ label, number, secrets, outcomes }: RecappedGame): Block {
  const wins = outcomes.filter(({ won }) => won);
  const missed = outcomes.reduce((sum, { won, players }) => sum + (won ? 0 : players), 0);
  return paragraph(
    strong(`${label} nº ${number}`),
    ...secrets.map(({ word, clue }) => entryLine({ word, clue })),
    ...wins.map(
      ({ tries, names, players }) => rich`Em ${count(tries, 'tentativa')}: ${list(names, ROOM_A_LINE, players)}`,
    ),
    missed > 0 && `${count(missed, 'pessoa não acertou', 'pessoas não acertaram')}.`,
  );
}

export function recapMessage({ games, streak }: Recap): Message {
  return {
    blocks: [
      heading('Bom dia! Os jogos de ontem'),
      ...games.map(recapGame),
      paragraph(
        streak > 0
          ? `Sequência do servidor: ${count(streak, 'dia')}.`
          : 'Ninguém acertou. Hoje pode começar uma nova sequência!',
      ),
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: call('diaria') }],
  };
}

const RECAP_HOUR = 8;
/** The rest waits for the next sweep, so that a countdown is never kept waiting by a backlog. */
const RECAPS_A_SWEEP = 20;

export function nextRecapAt(now: Date, timeZone: string): Date {
  const today = dayOf(now, timeZone);
  const todays = momentOf(today, RECAP_HOUR, timeZone);
  return todays > now ? todays : momentOf(addDays(today, 1), RECAP_HOUR, timeZone);
}

async function loadRecap({ db, kinds }: Services, serverId: string, day: Day): Promise<Recap | undefined> {
  const dailies = dailiesOf(kinds);
  const names = dailies.map(({ name }) => name);
  const drawn = await loadDailyWords(db, serverId, day);
  const outcomes = await loadOutcomes(db, serverId, names, day, NAMES_A_LINE);
  const games = dailies.flatMap(({ name, label, variant }) => {
    const words = drawn.find((one) => one.variant === variant.name);
    return words ? { ...words, label, outcomes: outcomes.filter(({ game }) => game === name) } : [];
  });
  if (outcomes.length === 0) return undefined;
  const solved = (await loadDaysSolved(db, serverId, names, day)).map((solvedOn) => ({ day: solvedOn, won: true }));
  return { day, games, streak: dayStreaks(solved, addDays(day, 1)).current };
}

/** Yesterday's recap, for the one caller that gets to post it. It is claimed before posting, so never posted twice. */
async function claimRecap(services: Services, { id, timeZone }: ServerSettings, now: Date): Promise<Recap | undefined> {
  const today = dayOf(now, timeZone);
  // After a long stop a recap can fall due in the small hours, when yesterday's words are still in play.
  const isMorning = now >= momentOf(today, RECAP_HOUR, timeZone);
  const recap = isMorning ? await loadRecap(services, id, addDays(today, -1)) : undefined;
  return atomically(services.db, async (tx) => {
    await updateServer(tx, id, { recapAt: nextRecapAt(now, timeZone) });
    return recap && (await setRecapped(tx, id, recap.day, true)) ? recap : undefined;
  });
}

export async function* dueRecaps(services: Services, scope: Scope, now: Date): AsyncGenerator<Announcement> {
  for (const server of await serversDueForRecap(services.db, now, scope, RECAPS_A_SWEEP)) {
    const recap = await claimRecap(services, server, now);
    if (!recap || server.recapChannelId === null) continue;
    yield {
      channelId: server.recapChannelId,
      key: `${server.id}:${recap.day}`,
      message: recapMessage(recap),
      receipt: receiptOf({ about: 'recap', serverId: server.id, day: recap.day }),
    };
  }
}

export async function recapFailed(
  db: Db,
  { serverId, day }: { serverId: string; day: Day },
  failure: PostFailure,
  now: Date,
): Promise<void> {
  await setRecapped(db, serverId, day, false);
  const retry = { recapAt: later(now, MINUTE_MS) };
  await updateServer(db, serverId, failure === 'temporary' ? retry : { recapAt: null, recapProblem: failure });
}
