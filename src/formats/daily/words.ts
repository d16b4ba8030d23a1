import { dayOf, type Day } from '../../base/calendar.js';
import type { Entry } from '../../dictionary/entry.js';
import type { Game } from '../../play/game.js';
import { LETTERS } from '../../games/palavra/rules.js';
import type { Options } from '../../games/rules.js';
import { createDailyWord, loadDailyWord, type DailyWord } from '../../store/daily-words.js';
import { loadPasses, markSeen } from '../../store/seen.js';
import { loadServer } from '../../store/servers.js';
import { makeDictionary, type Dictionary } from '../../dictionary/dictionary.js';
import { draw, without } from '../../dictionary/draw.js';
import { dailyDeadline } from '../../play/clock.js';
import { loadDictionary } from '../../dictionary/load.js';
import type { Table } from '../../play/moves.js';
import { beginAttempt, newGame, poolOf, toSecret, wordsInPlay, type Seat } from '../../play/start.js';

/** Stands where a player's id would, in the record of words met. */
const DAILY_DRAW = 'diaria';

async function drawDailyWord({ db, rules, at }: Table, serverId: string, day: Day): Promise<void> {
  const server = await loadServer(db, serverId);
  const dictionary = await loadDictionary(db, server);
  const passes = await loadPasses(db, serverId, DAILY_DRAW);
  const inPlay = await wordsInPlay(db, server, at);
  const poolFrom = (words: Dictionary, ownOnly = false): readonly Entry[] =>
    without(poolOf(words, rules, { letters: LETTERS.usual, ownOnly }), inPlay);
  // A short list would come round every few days, so once it is used up the built-in entries take over.
  const unusedOwn = server.ownWordsOnly ? poolFrom(dictionary, true).filter(({ word }) => !passes.has(word)) : [];
  const pool =
    [unusedOwn, poolFrom(dictionary)].find(({ length }) => length > 0) ??
    poolOf(makeDictionary([], []), rules, { letters: LETTERS.usual });

  const { entries, pass } = draw(pool, 1, passes, inPlay);
  for (const entry of entries) {
    if (await createDailyWord(db, serverId, day, toSecret(entry)))
      await markSeen(db, serverId, DAILY_DRAW, [entry.word], pass);
  }
}

async function loadOrDraw(table: Table, serverId: string, day: Day): Promise<DailyWord> {
  const stored = await loadDailyWord(table.db, serverId, day);
  if (stored) return stored;
  await drawDailyWord(table, serverId, day);
  return loadOrDraw(table, serverId, day);
}

/** The database picks the one word. This only spares a thousand members asking at once from a thousand draws. */
const underWay = new Map<string, Promise<DailyWord>>();

function dailyWord(table: Table, serverId: string, day: Day): Promise<DailyWord> {
  const key = `${serverId}:${day}`;
  const word = underWay.get(key) ?? loadOrDraw(table, serverId, day).finally(() => underWay.delete(key));
  underWay.set(key, word);
  return word;
}

/** Today's game, new or not. Undefined if the player had it and deleted their data. */
export async function openDaily(table: Table, seat: Seat, options: Options): Promise<Game | undefined> {
  const { at, timeZone } = table;
  const day = dayOf(at, timeZone);
  const { number, secret } = await dailyWord(table, seat.serverId, day);
  const series = { type: 'daily', day, number } as const;
  const game = newGame(seat, at, {
    mode: 'diaria',
    options,
    secrets: [secret],
    series,
    deadline: dailyDeadline(day, timeZone),
  });
  return beginAttempt(table, game);
}
