import type { Day } from '../../base/calendar.js';
import { makeDictionary } from '../../dictionary/dictionary.js';
import { draw, type Passes, without } from '../../dictionary/draw.js';
import { loadConcealment } from '../../dictionary/load.js';
import { DEFAULT_PREFERENCES } from '../../games/kind.js';
import type { Setup } from '../../play/game.js';
import type { Table } from '../../play/load.js';
import { createDailyWords, type DailyWords, loadDailyWords, loadPasses, markSeen } from '../../store/draws.js';
import { loadServer } from '../../store/servers.js';
import type { Entry } from '../../words/entry.js';
import { emptyPool, liveDailyWords, poolOf, toSecrets, wordsOf } from '../pool.js';

/** Stands where a player's id would, in the record of words met. */
const DAILY_DRAW = 'diaria';

/** Takes from each pool only what those before it could not give. */
function drawInTurn(pools: readonly (readonly Entry[])[], count: number, passes: Passes): [Entry[], number] {
  const drawn: Entry[] = [];
  let latestPass = 1;
  for (const pool of pools) {
    if (drawn.length === count) break;
    const { entries, pass } = draw(without(pool, wordsOf(drawn)), count - drawn.length, passes);
    drawn.push(...entries);
    latestPass = Math.max(latestPass, pass);
  }
  return [drawn, latestPass];
}

async function drawDailyWords(table: Table, serverId: string, setup: Setup, day: Day): Promise<void> {
  const { db } = table;
  const { kind, variant } = setup;
  const server = await loadServer(db, serverId);
  const { visible: dictionary } = await loadConcealment(db, server, table);
  const passes = await loadPasses(db, serverId, DAILY_DRAW);
  // Not members' own challenges, which could be filled with every word but one.
  const inPlay = await liveDailyWords(db, server, table);
  const options = kind.defaults?.(setup, DEFAULT_PREFERENCES) ?? {};
  const pools = [
    // A short list would come round every few days, so once it is used up the built-in entries take over.
    server.ownWordsOnly ? poolOf(dictionary, kind, options, true).filter(({ word }) => !passes.has(word)) : [],
    poolOf(dictionary, kind, options, false),
    poolOf(makeDictionary([], []), kind, options, false),
  ];

  const [entries, pass] = drawInTurn(
    pools.map((pool) => without(pool, inPlay)),
    variant.words,
    passes,
  );
  const secrets = toSecrets(entries, variant.words);
  if (!secrets) throw emptyPool(kind, options, { wanted: variant.words, server });
  if (await createDailyWords(db, serverId, { variant: variant.name, day, secrets })) {
    await markSeen(db, serverId, DAILY_DRAW, wordsOf(secrets), pass);
  }
}

async function loadOrDraw(table: Table, serverId: string, setup: Setup, day: Day): Promise<DailyWords> {
  for (;;) {
    const stored = await loadDailyWords(table.db, serverId, day);
    const found = stored.find(({ variant }) => variant === setup.variant.name);
    if (found) return found;
    await drawDailyWords(table, serverId, setup, day);
  }
}

/** The database picks the one draw. This only spares a thousand members asking at once from a thousand of them. */
const underWay = new Map<string, Promise<DailyWords>>();

export function wordsOfTheDay(table: Table, serverId: string, setup: Setup, day: Day): Promise<DailyWords> {
  const key = `${serverId}:${setup.variant.name}:${day}`;
  const words = underWay.get(key) ?? loadOrDraw(table, serverId, setup, day).finally(() => underWay.delete(key));
  underWay.set(key, words);
  return words;
}
