// The words that a game can be dealt.
import { LRUCache } from 'lru-cache';
import type { Context } from '../access/context.js';
import { isClassTeacher } from '../access/rights.js';
import { addDays, dayOf } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import { foldPhrase } from '../base/letters.js';
import {
  type Dictionary,
  entriesOf,
  filledIn,
  findCategory,
  isBuiltIn,
  ownCategories,
  ownEntries,
} from '../dictionary/dictionary.js';
import { draw, type Passes, shuffled, without } from '../dictionary/draw.js';
import { BUILT_IN_ONLY, type Concealment, listKey, loadDictionary, untilWhen } from '../dictionary/load.js';
import type { GameKind, GameVariant } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import { type Puzzle, type SharedOptions, wordsOf, type WordSource } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import { SMALLEST_RANKED_POOL } from '../play/points.js';
import { newSeed } from '../play/start.js';
import { EDITOR, joined, rich, type Text } from '../screen/text.js';
import { list, mention } from '../screen/wording.js';
import { loadOpenChallenges, secretsOf } from '../store/challenges.js';
import { loadDailyWords } from '../store/draws.js';
import type { PlaySettings } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { drawableBuiltIns, everydayWords } from '../words/built-in.js';
import type { Entry } from '../words/entry.js';
import { dailyDeadline } from './daily/dailies.js';

const POOLS_A_DICTIONARY = 6;

/** A dictionary never changes, and most games ask it for the same few pools. */
const recentPools = new WeakMap<Dictionary, LRUCache<string, readonly Entry[]>>();

export function poolOf(
  dictionary: Dictionary,
  kind: GameKind,
  options: SharedOptions & { readonly showsClues?: boolean },
  ownOnly: boolean,
): readonly Entry[] {
  const pools = recentPools.get(dictionary) ?? new LRUCache({ max: POOLS_A_DICTIONARY });
  const key = JSON.stringify([kind.name, options, ownOnly]);
  const isBlind = kind.rules.givesNoClue && options.category === undefined && !options.showsClues;
  const isFair = (entry: Entry): boolean => !isBlind || everydayWords.has(entry.word) || !isBuiltIn(entry);
  const pool =
    pools.get(key) ??
    entriesOf(dictionary, { ...options, ownOnly }).filter((entry) => kind.rules.suits(entry, options) && isFair(entry));
  recentPools.set(dictionary, pools.set(key, pool));
  return pool;
}

/** A teacher's list may be named as a built-in category is, such as “animais”. Their class then gets only the list. */
export async function settingsFor<Settings extends PlaySettings>(
  { db, request }: Context,
  server: Settings,
  category: string | undefined,
): Promise<Settings> {
  if (!isClassTeacher(request) || category === undefined) return server;
  const dictionary = await loadDictionary(db, server);
  const name = findCategory(dictionary, category);
  const isShared = name !== undefined && BUILT_IN_ONLY.categories.has(name) && ownCategories(dictionary).has(name);
  return isShared ? { ...server, ownWordsOnly: true } : server;
}

/** Deals puzzles that share no word. */
export interface Dealer {
  /** Takes from each pool only what those before it could not give. Undefined if that is not enough. */
  deal(game: GameVariant, size: number, ...pools: (readonly Entry[])[]): Puzzle | undefined;
  /** The pass to record for the words dealt. */
  readonly pass: number;
}

/** An own entry's list is taken from the whole dictionary: it is concealed, or not, together with that entry. */
function peersOf(entry: Entry, { whole, visible }: Omit<Concealment, 'by'>, given: readonly Entry[]): Entry[] {
  const others = (entries: Iterable<Entry>): Entry[] => [...entries].filter(({ word }) => word !== entry.word);
  const stored = whole.own.get(entry.word)?.find((own) => filledIn(own).category === entry.category);
  if (isBuiltIn(entry) || (!stored && given.length < 2)) {
    return others(drawableBuiltIns.values()).filter(
      ({ word, category }) => category === entry.category && !whole.hidden.has(word),
    );
  }
  const list = others(stored ? ownEntries(whole).filter((own) => listKey(own) === listKey(stored)) : given);
  return (list.length > 0 ? list : others(ownEntries(visible))).map(filledIn);
}

/** `given` are the words that the author of a challenge typed, which make a list of their own. */
export function createDealer(
  dictionaries: Omit<Concealment, 'by'>,
  passes: Passes = new Map(),
  given: readonly Entry[] = [],
): Dealer {
  const dealt: string[] = [];
  let pass = 1;

  return {
    deal({ kind, variant }, size, ...pools) {
      // A game may pass over a word that it drew, and another game may still use that word.
      const taken = [...dealt];
      let passReached = pass;
      const source: WordSource = {
        seed: newSeed(),
        draw(count) {
          const entries: Entry[] = [];
          for (const pool of pools) {
            if (entries.length === count) break;
            const drawn = draw(without(pool, taken), count - entries.length, passes);
            entries.push(...drawn.entries);
            taken.push(...wordsOf(drawn.entries));
            passReached = Math.max(passReached, drawn.pass);
          }
          return entries;
        },
        peersOf: (entry) => shuffled(peersOf(entry, dictionaries, given)),
      };
      const [first, ...others] = kind.rules.deal(source, size, variant.name);
      if (!first) return undefined;
      dealt.push(...wordsOf([first, ...others]));
      pass = passReached;
      return [first, ...others];
    },
    get pass() {
      return pass;
    },
  };
}

/**
 * The words of the own list that was asked for that this game cannot use, if it is one that names them. If `puzzle` was
 * to hold that whole list, also those that it does not.
 */
export function leftOutOf(
  dictionary: Dictionary,
  { rules, view }: GameKind,
  options: SharedOptions,
  ownOnly: boolean,
  puzzle?: Puzzle,
): string[] {
  if (!view.leftOut || (options.category === undefined && !ownOnly)) return [];
  const list = entriesOf(dictionary, { ...options, ownOnly: true });
  const isWhole = puzzle && entriesOf(dictionary, { ...options, ownOnly }).length <= (rules.wholeList?.mostWords ?? 0);
  const isUsed = (entry: Entry): boolean =>
    isWhole ? wordsOf(puzzle).includes(entry.word) : rules.suits(entry, options);
  return wordsOf(list.filter((entry) => !isUsed(entry)));
}

export const leftOutLine = ({ view }: GameKind, words: readonly string[] = []): Text | undefined =>
  words.length > 0 ? view.leftOut?.(words) : undefined;

/** Words that differ only in accents are one. */
export function isSmall(pool: readonly Entry[]): boolean {
  const distinct = new Set<string>();
  return pool.every(({ word }) => distinct.add(foldPhrase(word)).size < SMALLEST_RANKED_POOL);
}

/** The days' words that somebody can still play for. */
export async function liveDailyWords(db: Db, { id, timeZone }: PlaySettings, moment: Moment): Promise<string[]> {
  const times = [moment.at, certainTime(moment)];
  const days = times.flatMap((at) => [-1, 0, 1].map((offset) => addDays(dayOf(at, timeZone), offset)));
  return (await loadDailyWords(db, id, ...days))
    .filter(({ day }) => times.some((at) => dailyDeadline(day, timeZone) >= at))
    .flatMap(({ secrets }) => wordsOf(secrets));
}

/** What a word that will be shown in public must not be: a daily's, or one of a member's open challenge. */
export async function unfitForPublic(db: Db, server: PlaySettings, moment: Moment): Promise<string[]> {
  const [daily, open] = await Promise.all([
    liveDailyWords(db, server, moment),
    loadOpenChallenges(db, server.id, moment),
  ]);
  return [...daily, ...wordsOf(open.filter(({ scored }) => !scored).flatMap(secretsOf))];
}

interface Shortage {
  readonly at: Date;
  readonly wanted: number;
  readonly server: PlaySettings;
  readonly concealment?: Concealment;
  readonly inPublic?: boolean;
}

export function emptyPool(kind: GameKind, options: SharedOptions, shortage: Shortage): Refusal {
  const { at, wanted, server, concealment, inPublic } = shortage;
  const sizeIn = (dictionary: Dictionary): number => poolOf(dictionary, kind, options, server.ownWordsOnly).length;
  if (concealment && sizeIn(concealment.whole) > sizeIn(concealment.visible)) {
    const advice = server.ownWordsOnly ? 'dá para jogar os jogos do dia' : 'jogue com outras palavras';
    return new Refusal(rich`Essas palavras ficam ocultas ${untilWhen(concealment.by, at)}. Até lá, ${advice}.`);
  }

  const filters = describeOptions(kind, options);
  const lacking = wanted > 1 ? `${wanted} palavras diferentes que sirvam` : 'nenhuma palavra que sirva';
  return new Refusal(
    joined(
      ' ',
      rich`Não há ${lacking} para este jogo${filters.length > 0 && rich` com ${list(filters)}`}.`,
      kind.wordRule !== undefined &&
        (options.category !== undefined || server.ownWordsOnly) &&
        `Nele, cada palavra ${kind.wordRule}.`,
      concealment && leftOutLine(kind, leftOutOf(concealment.visible, kind, options, server.ownWordsOnly)),
      server.ownWordsOnly && rich`Aqui só são sorteadas as palavras próprias (veja em ${mention('servidor')}).`,
      inPublic && 'Em grupo, ficam de fora as palavras do dia e as dos desafios entre amigos.',
      rich`Tente ${wanted > 1 && inPublic && 'menos rodadas, '}outras opções ou outro jogo, ou peça mais palavras a ${EDITOR}.`,
    ),
  );
}
