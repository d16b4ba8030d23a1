import { addDays, type Day, dayOf, later, MINUTE_MS, momentOf } from '../base/calendar.js';
import { dailiesOf } from '../formats/daily/dailies.js';
import { receiptOf, type Services } from '../play/model.js';
import { dayStreaks } from '../play/points.js';
import type { Scope } from '../screen/app.js';
import { type Block, heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Announcement, Message, PostFailure } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { type DailyWords, loadDailyWords, loadDaysSolved, setRecapped } from '../store/draws.js';
import { type DayOutcome, loadOutcomes } from '../store/results.js';
import { serversDueForRecap, updateServer } from '../store/servers.js';
import { atomically, type Db } from '../store/store.js';
import { entryLine } from '../words/entry.js';

const NAMES_A_LINE = 5;
const ROOM_A_LINE = 100;

function recapGame(label: string, { number, secrets }: DailyWords, outcomes: readonly DayOutcome[]): Block {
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

const RECAP_HOUR = 8;
/** The rest waits for the scheduler's next run, so that a countdown is never kept waiting by a backlog. */
const RECAPS_AT_ONCE = 20;

export function nextRecapAt(now: Date, timeZone: string): Date {
  const today = dayOf(now, timeZone);
  const todays = momentOf(today, RECAP_HOUR, timeZone);
  return todays > now ? todays : momentOf(addDays(today, 1), RECAP_HOUR, timeZone);
}

/** Undefined if nobody played. */
async function recapOf({ db, kinds }: Services, serverId: string, day: Day): Promise<Message | undefined> {
  const dailies = dailiesOf(kinds);
  const names = dailies.map(({ name }) => name);
  const outcomes = await loadOutcomes(db, serverId, names, day, NAMES_A_LINE);
  if (outcomes.length === 0) return undefined;

  const drawn = await loadDailyWords(db, serverId, day);
  const games = dailies.flatMap(({ name, label, variant }) => {
    const words = drawn.find((one) => one.variant === variant.name);
    return words
      ? recapGame(
          label,
          words,
          outcomes.filter(({ game }) => game === name),
        )
      : [];
  });
  const solved = (await loadDaysSolved(db, serverId, names, day)).map((solvedOn) => ({ day: solvedOn, won: true }));
  const { current } = dayStreaks(solved, addDays(day, 1));
  const streak =
    current > 0
      ? `Sequência do servidor: ${count(current, 'dia')}.`
      : 'Ninguém acertou. Hoje pode começar uma nova sequência!';
  return {
    blocks: [heading('Bom dia! Os jogos de ontem'), ...games, paragraph(streak)],
    buttons: [{ label: 'Jogar', style: 'primary', call: call('diaria') }],
  };
}

/** Each is claimed before it is posted, so that it is never posted twice. */
export async function* dueRecaps(services: Services, scope: Scope, now: Date): AsyncGenerator<Announcement> {
  const { db } = services;
  for (const { id, timeZone, recapChannelId: channelId } of await serversDueForRecap(db, now, scope, RECAPS_AT_ONCE)) {
    const today = dayOf(now, timeZone);
    const day = addDays(today, -1);
    // After a long stop a recap can fall due in the small hours, when yesterday's words are still in play.
    const message = now >= momentOf(today, RECAP_HOUR, timeZone) ? await recapOf(services, id, day) : undefined;
    const isClaimed = await atomically(db, async (tx) => {
      await updateServer(tx, id, { recapAt: nextRecapAt(now, timeZone) });
      return message && (await setRecapped(tx, id, day, true));
    });
    if (!message || !isClaimed || channelId === null) continue;
    yield { channelId, key: `${id}:${day}`, message, receipt: receiptOf({ about: 'recap', serverId: id, day }) };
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
