// `/significado`: all that a typed word may stand for, accents aside.
import type { Context } from '../access/context.js';
import { isEditor } from '../access/rights.js';
import { fold, spell } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { type Block, paragraph, stack } from '../screen/blocks.js';
import { call, fitsButton } from '../screen/call.js';
import type { Button, Reply } from '../screen/reply.js';
import { EDITOR, joined, present, rich, strong, type Text } from '../screen/text.js';
import { list, quote, WITH_OPTIONS } from '../screen/wording.js';
import { hasGradedRoundOpen } from '../store/games.js';
import { builtInSpellings, inflectionsLike, spellingsOf } from '../words/built-in.js';
import { type Entry, entryLine, parseEntry } from '../words/entry.js';
import { describeWord, type Dictionary, meaningsOf } from './dictionary.js';
import { readableDictionary } from './load.js';
import { nearWords, soundAlikes } from './misspelling.js';

/** One spelling: its own entries, one for each category, and those that it is a form of. */
interface Reading {
  readonly spelling: string;
  readonly entries: readonly Entry[];
  readonly formOf: readonly Entry[];
}

/** The entries, drawable or not, that differ from `spelt` only in accents: an exact match, then the drawable ones. */
export function entriesLike(dictionary: Dictionary, spelt: string): Entry[] {
  const key = fold(spelt);
  const drawable = [...dictionary.drawable.keys()].filter((word) => word.length === key.length && fold(word) === key);
  return [...new Set([...drawable, ...(builtInSpellings.get(key) ?? [])])]
    .sort((a, b) => Number(b === spelt) - Number(a === spelt))
    .map((word) => describeWord(dictionary, word));
}

function readingsOf(dictionary: Dictionary, spelt: string): Reading[] {
  const words = entriesLike(dictionary, spelt).map(({ word }) => word);
  const inflections = inflectionsLike(spelt);
  const spellings = new Set([...words, ...inflections.map(({ form }) => form)]);
  return Array.from(spellings, (spelling) => ({
    spelling,
    entries: words.includes(spelling) ? meaningsOf(dictionary, spelling) : [],
    formOf: inflections.filter(({ form }) => form === spelling).map(({ entry }) => describeWord(dictionary, entry)),
  }));
}

/** Even this many of the longest entries fit a message. */
const MOST_LINES = 6;
const OTHER_SPELLINGS = 'Com outra grafia:';
const NO_CLUE = ' é uma palavra válida, mas ainda não tem dica.';

function linesOf({ spelling, entries, formOf }: Reading): Text[] {
  if (entries.length > 0) {
    const bases = formOf.map(({ word }) => strong(word));
    return present(
      ...entries.map((entry) => rich`${entryLine(entry)}${entry.clue === null && NO_CLUE}`),
      bases.length > 0 && rich`Também é uma forma de ${list(bases)}.`,
    );
  }
  if (formOf.length === 0) return [rich`${strong(spelling)}${NO_CLUE}`];
  return formOf.map((base) => rich`${strong(spelling)} é uma forma de ${entryLine(base)}`);
}

function suggest(words: readonly string[]): Text | false {
  const near = words.map((word) => strong(word));
  return near.length > 0 && rich`${near.length > 1 ? 'As mais parecidas são' : 'A mais parecida é'} ${list(near)}.`;
}

/** The spelling typed, then those that differ from it in accents. */
function describe(readings: readonly Reading[], word: string): Block[] {
  const typed = spell(word);
  const exact = readings.find(({ spelling }) => spelling === typed);
  const lines = exact ? linesOf(exact).slice(0, MOST_LINES) : [];
  const others = readings
    .filter(({ spelling }) => spelling !== typed)
    .flatMap(linesOf)
    .slice(0, MOST_LINES - lines.length);
  // Whoever leaves the accents out expects to see them put in.
  const warning = typed !== fold(typed) && rich`Não encontrei ${quote(word)}. ${OTHER_SPELLINGS}`;
  return stack(
    exact && paragraph(...lines),
    others.length > 0 && paragraph(exact ? OTHER_SPELLINGS : warning, ...others),
  );
}

const merelyValid = (spelling: string): Reading => ({ spelling, entries: [], formOf: [] });

const SEARCH_AGAIN: Button = { label: 'Procurar outra', style: 'primary', call: call('significado') };

function addButton(word: string): Button | false {
  const form = call('dicionario', { acao: 'add', palavra: word.toLowerCase(), ...WITH_OPTIONS });
  return 'entry' in parseEntry({ word }) && fitsButton(form) && { label: 'Adicionar palavra', call: form };
}

/** For a word that has no meaning here, though the speller may know it. */
async function showMissing(context: Context, dictionary: Dictionary, word: string): Promise<Reply> {
  const typed = spell(word);
  const valid = spellingsOf(typed);
  const canAdd = await isEditor(context);
  const buttons = present(SEARCH_AGAIN, canAdd && addButton(valid.includes(typed) ? typed : (valid[0] ?? typed)));

  // A misspelling can be a rare but valid word, as GAMBIARA is, so the likely one comes first.
  const meant = soundAlikes(typed).map((one) => readingsOf(dictionary, one).filter(({ spelling }) => spelling === one));
  if (meant.length > 0) {
    const blocks = stack(
      paragraph('Você quis dizer:', ...meant.flat().flatMap(linesOf).slice(0, MOST_LINES)),
      valid.includes(typed) && paragraph(rich`${strong(typed)} também existe, mas ainda não tem dica.`),
    );
    return { message: { blocks, buttons } };
  }
  if (valid.length > 0) {
    const near = suggest(nearWords(typed, 1));
    const blocks = stack(...describe(valid.map(merelyValid), word), near !== false && paragraph(near));
    return { message: { blocks, buttons } };
  }
  const advice = rich`Confira a grafia. Se estiver certa, ${canAdd ? 'você' : EDITOR} pode incluí-la.`;
  const refusal = new Refusal(joined(' ', rich`Não encontrei ${quote(word)}.`, suggest(nearWords(typed)), advice));
  refusal.buttons = buttons;
  throw refusal;
}

export async function showMeaning(context: Context, { word }: { word: string }): Promise<Reply> {
  const { serverId, user, at } = context.request;
  if (await hasGradedRoundOpen(context.db, serverId, user.id, at))
    throw new Refusal('Você está no meio de uma rodada que vale nota. Termine-a, e pergunte de novo.');
  const typed = spell(word);
  const dictionary = await readableDictionary(context);
  const readings = readingsOf(dictionary, typed);
  if (readings.length === 0) return showMissing(context, dictionary, word);
  // A word with no meaning is worth a line only if it was typed.
  if (spellingsOf(typed).includes(typed)) readings.push(merelyValid(typed));
  return { message: { blocks: describe(readings, word), buttons: [SEARCH_AGAIN] } };
}
