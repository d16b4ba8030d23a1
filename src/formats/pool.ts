// The words that a game can be dealt.
import { LRUCache } from 'lru-cache';
import { addDays, dayOf } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import { foldPhrase } from '../base/letters.js';
import { type Dictionary, entriesOf } from '../dictionary/dictionary.js';
import { type Concealment, untilWhen } from '../dictionary/load.js';
import type { GameKind } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import type { Position, Secret, SharedOptions } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import { SMALLEST_RANKED_POOL } from '../play/points.js';
import { EDITOR, joined, rich } from '../screen/text.js';
import { list, mention } from '../screen/wording.js';
import { loadOpenChallenges } from '../store/challenges.js';
import { loadDailyWordsOn } from '../store/draws.js';
import type { ServerSettings } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { properSpelling } from '../words/built-in.js';
import type { Entry } from '../words/entry.js';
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

/** The days' words that somebody can still play for. */
export async function liveDailyWords(db: Db, { id, timeZone }: ServerSettings, moment: Moment): Promise<string[]> {
  const times = [moment.at, certainTime(moment)];
  const days = times.flatMap((at) => [-1, 0, 1].map((offset) => addDays(dayOf(at, timeZone), offset)));
  return (await loadDailyWordsOn(db, id, days))
    .filter(({ day }) => times.some((at) => dailyDeadline(day, timeZone) >= at))
    .flatMap(({ secrets }) => wordsOf(secrets));
}

/** What a word that will be shown in public must not be: a daily's, or one of a member's open challenge. */
export async function unfitForPublic(db: Db, server: ServerSettings, moment: Moment): Promise<string[]> {
  const [daily, open] = await Promise.all([
    liveDailyWords(db, server, moment),
    loadOpenChallenges(db, server.id, moment),
  ]);
  return [...daily, ...open.flatMap(({ scored, secrets }) => (scored ? [] : wordsOf(secrets)))];
}

interface Lack {
  readonly wanted: number;
  readonly server: ServerSettings;
  readonly concealment?: Concealment;
  readonly inPublic?: boolean;
}

export function emptyPool(kind: GameKind, options: SharedOptions, lack: Lack): Refusal {
  const { wanted, server, concealment, inPublic } = lack;
  const sizeIn = (dictionary: Dictionary): number => poolOf(dictionary, kind, options, server.ownWordsOnly).length;
  if (concealment && sizeIn(concealment.whole) > sizeIn(concealment.visible))
    return new Refusal(
      rich`Essas palavras ficam ocultas ${untilWhen(concealment.by)}. Até lá, escolha outra categoria.`,
    );

  const filters = describeOptions(kind, options);
  const lacking = wanted > 1 ? `${wanted} palavras diferentes que sirvam` : 'nenhuma palavra que sirva';
  return new Refusal(
    joined(
      ' ',
      rich`Não há ${lacking} para este jogo${filters.length > 0 && rich` com ${list(filters)}`}.`,
      server.ownWordsOnly && rich`Aqui só são sorteadas as palavras próprias (veja em ${mention('servidor')}).`,
      inPublic && 'Em grupo, ficam de fora as palavras do dia e as dos desafios entre amigos.',
      rich`Tente ${wanted > 1 && inPublic && 'menos rodadas, '}outras opções ou outro jogo, ou peça mais palavras a ${EDITOR}.`,
    ),
  );
}
