// The words that a game can be dealt.
import { LRUCache } from 'lru-cache';
import { Refusal } from '../app/refusal.js';
import { addDays, dayOf } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import { foldPhrase } from '../base/letters.js';
import { properSpelling } from '../dictionary/built-in.js';
import { entriesOf, type Dictionary } from '../dictionary/dictionary.js';
import type { Entry } from '../dictionary/entry.js';
import type { GameKind } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import type { Position, Secret, SharedOptions } from '../games/rules.js';
import { SMALLEST_RANKED_POOL } from '../scores/results.js';
import { code, either, joined, rich } from '../screen/text.js';
import { list } from '../screen/wording.js';
import type { ServerSettings } from '../servers/settings.js';
import { loadOpenWords } from '../store/challenges.js';
import { loadDailyWordsOn } from '../store/daily-words.js';
import type { Db } from '../store/store.js';
import { dailyDeadline } from './daily/dailies.js';

export const toSecret = ({ word, category, clue }: Entry): Secret => ({ word, category, clue });

export const wordsOf = (secrets: readonly Pick<Secret, 'word'>[]): string[] => secrets.map(({ word }) => word);

/** Undefined if there are fewer than `wanted`. */
export function toSecrets(entries: readonly Entry[], wanted: number): Position['secrets'] | undefined {
  const [first, ...others] = entries.map(toSecret);
  return first && entries.length >= wanted ? [first, ...others] : undefined;
}

const POOLS_A_DICTIONARY = 6;

/** A dictionary never changes, and most games ask it for the same few pools. */
const recentPools = new WeakMap<Dictionary, LRUCache<string, readonly Entry[]>>();

export function poolOf(
  dictionary: Dictionary,
  kind: GameKind,
  options: SharedOptions,
  ownOnly: boolean,
): readonly Entry[] {
  const pools = recentPools.get(dictionary) ?? new LRUCache({ max: POOLS_A_DICTIONARY });
  const key = JSON.stringify([kind.name, options, ownOnly]);
  const pool =
    pools.get(key) ??
    entriesOf(dictionary, { ...options, ownOnly }).filter(({ word }) => kind.rules.suits(word, options));
  recentPools.set(dictionary, pools.set(key, pool));
  return pool;
}

/** One such word is enough, since a list in another language may well hold PIANO. */
export function optionsForWords(secrets: readonly Secret[]): SharedOptions {
  const isForeign = ({ word }: Secret): boolean => properSpelling(word) === undefined;
  return secrets.some(isForeign) ? { anyLetters: true } : {};
}

/** Words that differ only in accents are one. */
export function isSmall(pool: readonly Entry[]): boolean {
  const distinct = new Set<string>();
  return pool.every(({ word }) => distinct.add(foldPhrase(word)).size < SMALLEST_RANKED_POOL);
}

/** The secrets that somebody can still play for. */
export interface LiveWords {
  readonly daily: readonly string[];
  /** Of the open challenges and matches that editors set. */
  readonly editors: readonly string[];
  /** Those two, and members' own: what a word that will be shown in public must not be. */
  readonly all: readonly string[];
}

export async function liveWords(db: Db, { id, timeZone }: ServerSettings, moment: Moment): Promise<LiveWords> {
  const times = [moment.at, certainTime(moment)];
  const days = times.flatMap((at) => [-1, 0, 1].map((offset) => addDays(dayOf(at, timeZone), offset)));
  const [dailies, open] = await Promise.all([loadDailyWordsOn(db, id, days), loadOpenWords(db, id, moment)]);
  const daily = dailies
    .filter(({ day }) => times.some((at) => dailyDeadline(day, timeZone) >= at))
    .flatMap(({ secrets }) => wordsOf(secrets));
  return { daily, editors: wordsOf(open.filter(({ byEditor }) => byEditor)), all: [...daily, ...wordsOf(open)] };
}

interface Lack {
  readonly wanted: number;
  readonly server: ServerSettings;
  readonly inPublic?: boolean;
}

export function emptyPool(kind: GameKind, options: SharedOptions, { wanted, server, inPublic }: Lack): Refusal {
  const filters = describeOptions(kind, options);
  const lacking = wanted > 1 ? `${wanted} palavras diferentes que sirvam` : 'nenhuma palavra que sirva';
  return new Refusal(
    joined(
      ' ',
      rich`Não há ${lacking} para este jogo${filters.length > 0 && rich` com ${list(filters)}`}.`,
      server.ownWordsOnly &&
        either(
          rich`Este servidor sorteia só as próprias palavras (veja ${code('fonte')} em ${code('/servidor')}).`,
          'Aqui só são sorteadas as palavras próprias.',
        ),
      inPublic
        ? rich`${either('No canal', 'Em grupo')}, ficam de fora as palavras do dia e as dos desafios abertos.`
        : rich`As palavras dos desafios abertos ${either('por editores ', '')}ficam de fora.`,
      rich`Tente ${wanted > 1 && inPublic && either('', 'menos rodadas, ')}outras opções ou outro jogo${either(rich`, ou peça a um editor que traga palavras com ${code('/dicionario add')}`, '')}.`,
    ),
  );
}
