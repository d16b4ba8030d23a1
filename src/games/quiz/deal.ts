// Picks the questions, and for each the wrong choices that make it a fair one.
import { LRUCache } from 'lru-cache';
import { fold } from '../../base/letters.js';
import { builtInEntries, readRows, wordClasses } from '../../words/built-in.js';
import type { Entry } from '../../words/entry.js';
import { type Secret, toSecret, type WordSource } from '../rules.js';
import { conceal } from '../spoilers.js';

const WRONG_CHOICES = 3;

let closeGroups: string[][] | undefined;

/** The built-in words that could also pass for an answer to this one's clue. data/README.md has the file's format. */
export function wordsCloseTo(word: string): string[] {
  closeGroups ??= readRows('close-words.tsv').map((group) => group.map((cell) => cell.toUpperCase()));
  return closeGroups
    .filter((group) => group.includes(word))
    .flatMap((group) => (group[1] === '>' && group[0] !== word ? group.slice(0, 1) : group));
}

/** Undefined if there are too few. An own list may be short, or in another language, so it makes do with fewer. */
function wrongChoices(entry: Entry, clue: string, peers: readonly Entry[]): string[] | undefined {
  const builtIn = builtInEntries.get(entry.word);
  const isBuiltIn = builtIn !== undefined && peers.every((peer) => peer === builtInEntries.get(peer.word));
  const close = isBuiltIn || builtIn?.clue === clue ? wordsCloseTo(entry.word) : [];
  const wrong = peers
    .filter((peer) => !close.includes(peer.word) && fold(peer.clue ?? '') !== fold(clue))
    .map(({ word }) => word)
    .filter((word) => !isBuiltIn || wordClasses.get(word) === wordClasses.get(entry.word));

  const unquoted: string[] = [];
  for (const word of wrong) if (unquoted.length < WRONG_CHOICES && conceal(clue, [word]) === clue) unquoted.push(word);
  if (isBuiltIn) return unquoted.length === WRONG_CHOICES ? unquoted : undefined;
  const choices = unquoted.length > 0 ? unquoted : wrong.slice(0, WRONG_CHOICES);
  return choices.length > 0 ? choices : undefined;
}

/** Cached, since counting a player's words to review asks this of hundreds. */
const saysMore = new LRUCache<string, boolean, Entry>({
  max: 5000,
  memoMethod: (_key, _stale, { context: { word, clue } }) => clue !== null && conceal(clue, [word]) !== undefined,
});

/** Its clue must say more than the word itself. */
export const canBeAsked = (entry: Entry): boolean =>
  saysMore.memo(`${entry.word}\t${entry.clue ?? ''}`, { context: entry });

function questionOn(entry: Entry, source: WordSource, withChoices: boolean): Secret | undefined {
  const { word, clue } = entry;
  if (clue === null || !canBeAsked(entry)) return undefined;
  if (!withChoices) return toSecret(entry);
  const wrong = wrongChoices(entry, clue, source.peersOf(entry));
  return wrong && { ...toSecret(entry), extra: [word, ...wrong].sort() };
}

/** Fewer than `size` once the words run out. */
export function dealQuestions(source: WordSource, size: number, withChoices: boolean): Secret[] {
  const questions: Secret[] = [];
  while (questions.length < size) {
    const entries = source.draw(size - questions.length);
    if (entries.length === 0) break;
    questions.push(...entries.flatMap((entry) => questionOn(entry, source, withChoices) ?? []));
  }
  return questions;
}
