// A challenge's puzzles, from the words that its author typed or from a draw.
import type { Context } from '../../access/context.js';
import { lettersOf } from '../../base/letters.js';
import { knownCategory } from '../../dictionary/asked.js';
import { describeWord, type Dictionary, isBuiltIn } from '../../dictionary/dictionary.js';
import { draw, shuffled, without } from '../../dictionary/draw.js';
import type { Concealment } from '../../dictionary/load.js';
import { entriesLike } from '../../dictionary/meaning.js';
import type { GameVariant } from '../../games/kind.js';
import { type Puzzle, wordsOf } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import { newSeed } from '../../play/start.js';
import { bullets } from '../../screen/blocks.js';
import { joined, present, type Text } from '../../screen/text.js';
import { quote } from '../../screen/wording.js';
import type { ServerSettings } from '../../store/servers.js';
import { type Entry, parseEntry, PROBLEMS } from '../../words/entry.js';
import { createDealer, emptyPool, leftOutLine, leftOutOf, liveDailyWords, poolOf } from '../pool.js';
import { DEFAULT_ROUNDS, FEWEST_IN_ONE } from './challenge.js';

export interface Puzzles {
  readonly puzzles: readonly Puzzle[];
  /** Names the words that are not in them. */
  readonly leftOut?: Text;
  /** How many words there were to draw, if fewer than were asked for. */
  readonly onlyAvailable?: number;
}

/** A word typed without its accents takes them, and its clue, from the dictionary. One typed with others is another word. */
function spelledAsKnown(dictionary: Dictionary, word: string): Entry {
  const [known] = /^[A-Z\d .'-]+$/.test(word) ? entriesLike(dictionary, word) : [];
  return known ?? describeWord(dictionary, word);
}

const notPublished = (problems: readonly string[]): Refusal =>
  new Refusal('Não publiquei. Corrija estas palavras:', bullets(problems));

/** For a game that takes a whole list at once. Undefined if it can make nothing of these. */
function onePuzzle({ kind }: GameVariant, entries: readonly Entry[]): [Puzzle, unused: string[]] | undefined {
  const [first, ...others] = kind.rules.wholeList?.deal(entries, newSeed()) ?? [];
  if (!first) return undefined;
  const puzzle = [first, ...others] as const;
  return [puzzle, wordsOf(entries).filter((word) => !wordsOf(puzzle).includes(word))];
}

/** `forOthers` is what may be shown beside the words given. */
export function givenPuzzles(
  dictionary: Dictionary,
  forOthers: Dictionary,
  { game, clue }: { game: GameVariant; clue?: string },
  words: readonly string[],
): Puzzles {
  const { rules, wordRule = 'não serve para este jogo' } = game.kind;
  const entries = new Map<string, Entry>();
  const problems: string[] = [];
  for (const text of words) {
    const parsed = parseEntry({ word: text });
    const entry = 'entry' in parsed ? spelledAsKnown(dictionary, parsed.entry.word) : undefined;
    if ('problem' in parsed) problems.push(`${quote(text)}: ${PROBLEMS[parsed.problem]}.`);
    if (entry && entries.has(entry.word)) problems.push(`${quote(text)}: está repetida.`);
    if (entry) entries.set(entry.word, entry);
  }
  const given = [...entries.values()];
  const unsuited = (word: string): string => `${quote(word.toLowerCase())}: ${wordRule}.`;

  if (rules.wholeList) {
    const [puzzle, unused = wordsOf(given)] = onePuzzle(game, given) ?? [];
    const whyUnused = (word: string): string => {
      const twin = puzzle?.find((other) => lettersOf(other.word) === lettersOf(word))?.word.toLowerCase();
      return twin ? `${quote(word.toLowerCase())}: tem as mesmas letras de ${quote(twin)}.` : unsuited(word);
    };
    if (!puzzle || problems.length + unused.length > 0) throw notPublished([...problems, ...unused.map(whyUnused)]);
    return { puzzles: [puzzle] };
  }
  const puzzles = given.map((entry) => {
    const dealer = createDealer({ whole: forOthers, visible: forOthers }, new Map(), given);
    const withClue = clue === undefined ? entry : { ...entry, clue };
    const puzzle = rules.suits(withClue, {}) ? dealer.deal(game, 1, [withClue]) : undefined;
    if (!puzzle) problems.push(unsuited(entry.word));
    return puzzle;
  });
  if (problems.length > 0) throw notPublished(problems);
  return { puzzles: present(...puzzles) };
}

const NO_LUCK = 'Não publiquei: as palavras sorteadas não se encaixaram. Tente de novo, ou peça mais palavras.';

interface Draw {
  readonly game: GameVariant;
  readonly category?: string;
  /** How many words. */
  readonly rounds?: number;
  readonly showsClues?: boolean;
  readonly byEditor: boolean;
  readonly isGraded: boolean;
}

export async function drawnPuzzles(
  { db, request }: Context,
  server: ServerSettings,
  concealment: Concealment,
  { game, rounds, category, showsClues, byEditor, isGraded }: Draw,
): Promise<Puzzles> {
  const { kind, variant } = game;
  const options = { category: knownCategory(concealment.whole, category) };
  // An editor may set the same test for another class. What a member gets must tell them nothing about the day's words.
  const dictionary = isGraded ? concealment.whole : concealment.visible;
  const pool = poolOf(dictionary, kind, { showsClues, ...options }, server.ownWordsOnly);
  const preferred = without(pool, byEditor ? await liveDailyWords(db, server, request) : []);
  const unsuited = leftOutOf(dictionary, kind, options, server.ownWordsOnly);
  const tooFew = (wanted: number): Refusal =>
    emptyPool(kind, options, { at: request.at, wanted, server, concealment: { ...concealment, visible: dictionary } });
  const dealer = createDealer(concealment);

  if (!kind.rules.wholeList) {
    const wanted = rounds ?? DEFAULT_ROUNDS;
    const puzzles = present(...Array.from({ length: wanted }, () => dealer.deal(game, 1, preferred, pool)));
    if (puzzles.length === 0) throw tooFew(1);
    const onlyAvailable = puzzles.length < wanted ? puzzles.length : undefined;
    // Shuffled, or a daily word would always come last.
    return { puzzles: shuffled(puzzles), leftOut: leftOutLine(kind, unsuited), onlyAvailable };
  }

  if (rounds !== undefined) {
    const { entries } = draw(preferred.length >= rounds ? preferred : pool, rounds, new Map());
    const [puzzle, unused = []] = onePuzzle(game, entries) ?? [];
    if (!puzzle) throw entries.length < FEWEST_IN_ONE ? tooFew(FEWEST_IN_ONE) : new Refusal(NO_LUCK);
    const onlyAvailable = entries.length < rounds ? entries.length : undefined;
    return { puzzles: [puzzle], leftOut: leftOutLine(kind, [...unsuited, ...unused]), onlyAvailable };
  }

  // An own list that was asked for is taken whole. The built-in words are too many for that, and get the usual deal.
  const isListAsked = options.category !== undefined || server.ownWordsOnly;
  const list = isListAsked ? pool.filter((entry) => !isBuiltIn(entry)) : [];
  const { mostWords } = kind.rules.wholeList;
  const [whole, unused = []] = onePuzzle(game, shuffled(list).slice(0, mostWords)) ?? [];
  const puzzle = whole ?? dealer.deal(game, variant.words, preferred, pool);
  if (!puzzle) throw tooFew(FEWEST_IN_ONE);
  // Not by name, which would tell the others to an author who may yet play.
  const surplus =
    list.length > mostWords && `A lista tem ${list.length} palavras, e sorteei ${mostWords}, que é o máximo.`;
  const notes = present(surplus, leftOutLine(kind, [...unsuited, ...unused]));
  return { puzzles: [puzzle], leftOut: notes.length > 0 ? joined(' ', ...notes) : undefined };
}
