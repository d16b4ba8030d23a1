// Draws a day's words, when the first player asks for them.
import type { Context } from '../../access/context.js';
import type { Day } from '../../base/calendar.js';
import { without } from '../../dictionary/draw.js';
import { BUILT_IN_ONLY, loadConcealment } from '../../dictionary/load.js';
import { DEFAULT_PREFERENCES } from '../../games/kind.js';
import { wordsOf } from '../../games/rules.js';
import type { Setup } from '../../play/model.js';
import { createDailyWords, type DailyWords, loadDailyWords, loadPasses, markSeen } from '../../store/draws.js';
import { loadServer } from '../../store/servers.js';
import { createDealer, emptyPool, liveDailyWords, poolOf } from '../pool.js';

/** The owner under which the daily games' past words are recorded, as a player's are under their id. */
const DAILY_DRAW = 'diaria';

async function drawDailyWords({ db, request }: Context, setup: Setup, day: Day): Promise<void> {
  const { kind, variant } = setup;
  const server = await loadServer(db, request.serverId);
  const concealment = await loadConcealment(db, server, request);
  const passes = await loadPasses(db, server.id, DAILY_DRAW);
  // Not members' own challenges, which could be filled with every word but one.
  const inPlay = await liveDailyWords(db, server, request);
  const options = kind.defaults?.(setup, DEFAULT_PREFERENCES) ?? {};
  const builtIns = poolOf(BUILT_IN_ONLY, kind, options, false);
  const builtInWords = new Set(wordsOf(builtIns));
  const pools = [
    // A short list would come round every few days, so once it is used up the built-in entries take over.
    server.ownWordsOnly ? poolOf(concealment.visible, kind, options, true).filter(({ word }) => !passes.has(word)) : [],
    // Or any editor's list would become the whole server's daily. A built-in word keeps the server's clue.
    poolOf(concealment.visible, kind, options, false).filter(({ word }) => builtInWords.has(word)),
    builtIns,
  ];

  const dealer = createDealer(concealment, passes);
  const secrets = dealer.deal(setup, variant.words, ...pools.map((pool) => without(pool, inPlay)));
  if (!secrets) throw emptyPool(kind, options, { at: request.at, wanted: variant.words, server });
  if (await createDailyWords(db, server.id, { variant: variant.name, day, secrets })) {
    await markSeen(db, server.id, DAILY_DRAW, wordsOf(secrets), dealer.pass);
  }
}

async function loadOrDraw(context: Context, setup: Setup, day: Day): Promise<DailyWords> {
  const stored = await loadDailyWords(context.db, context.request.serverId, day);
  const found = stored.find(({ variant }) => variant === setup.variant.name);
  if (found) return found;
  await drawDailyWords(context, setup, day);
  return loadOrDraw(context, setup, day);
}

/** The database keeps only the first draw. This spares a crowd that asks at once from making a draw each. */
const underWay = new Map<string, Promise<DailyWords>>();

export function wordsOfTheDay(context: Context, setup: Setup, day: Day): Promise<DailyWords> {
  const key = `${context.request.serverId}:${setup.variant.name}:${day}`;
  const words = underWay.get(key) ?? loadOrDraw(context, setup, day).finally(() => underWay.delete(key));
  underWay.set(key, words);
  return words;
}
