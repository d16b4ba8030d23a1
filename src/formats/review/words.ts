// A player's missed words, as the dictionary has them now.
import { type Day, dayOf } from '../../base/calendar.js';
import { describeWord, isInCategory, sensesOf } from '../../dictionary/dictionary.js';
import { type Concealment, loadConcealment } from '../../dictionary/load.js';
import { canBeAsked } from '../../games/quiz/deal.js';
import type { AppContext } from '../../play/model.js';
import type { Sense } from '../../store/learning.js';
import type { ServerSettings } from '../../store/servers.js';
import { builtInEntries } from '../../words/built-in.js';
import { type Entry, inherit } from '../../words/entry.js';
import { loadOwnProgress } from './history.js';
import { dueDay, type Progress } from './progress.js';

/** A word in the sense in which it was met. Undefined if it has been removed since, or while that list is concealed. */
export function entryMet({ whole, visible }: Concealment, word: string, met: Sense | undefined): Entry | undefined {
  const senses = sensesOf(visible, word);
  if (!met) return senses[0];
  const isOfItsList = ({ category }: Entry): boolean => category === met.category;
  const [shown, stored] = [senses.find(isOfItsList), sensesOf(whole, word).find(isOfItsList)];
  // A built-in word can stand in for a concealed entry. If that is what was met, pausing it would tell of the entry.
  if (shown) return shown.clue === met.clue || shown.clue === stored?.clue ? shown : undefined;
  if (stored && (met.category !== null || met.clue === stored.clue)) return undefined;

  const wasOnlyTyped = met.wasTyped && !whole.hidden.has(word) && (met.category === null || builtInEntries.has(word));
  return senses[0] ?? (wasOnlyTyped ? inherit(describeWord(visible, word), { ...met, word, level: null }) : undefined);
}

interface MissedWord {
  readonly entry: Entry;
  readonly progress: Progress;
  /** Absent once it is learnt. */
  readonly dueOn: Day | undefined;
}

export interface Review {
  readonly concealment: Concealment;
  readonly today: Day;
  readonly words: readonly MissedWord[];
  /** The longest overdue first. */
  readonly due: readonly MissedWord[];
  /** Those that come back on a later day, the nearest first. */
  readonly waiting: readonly MissedWord[];
  /** No question can be made of these. */
  readonly withoutClue: readonly MissedWord[];
}

/** `category` is as `findCategory` returns it. */
export async function loadReview(context: AppContext, server: ServerSettings, category?: string): Promise<Review> {
  const [concealment, progressByWord] = await Promise.all([
    loadConcealment(context.db, server, context.request),
    loadOwnProgress(context, server),
  ]);
  const today = dayOf(context.request.at, server.timeZone);
  const isAsked = isInCategory(concealment.visible, category);
  const words = [...progressByWord].flatMap(([word, progress]) => {
    const entry = progress.stage === 'known' ? undefined : entryMet(concealment, word, progress.sense);
    return entry && isAsked(entry) ? { entry, progress, dueOn: dueDay(progress) } : [];
  });

  const [due, waiting, withoutClue]: [MissedWord[], MissedWord[], MissedWord[]] = [[], [], []];
  for (const word of words.toSorted((a, b) => Date.parse(a.dueOn ?? today) - Date.parse(b.dueOn ?? today))) {
    if (word.dueOn !== undefined)
      (!canBeAsked(word.entry) ? withoutClue : word.dueOn <= today ? due : waiting).push(word);
  }
  return { concealment, today, words, due, waiting, withoutClue };
}
