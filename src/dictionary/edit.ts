import type { Context } from '../access/context.js';
import { foldPhrase } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { notice, type Reply } from '../screen/reply.js';
import { code, rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadOpenChallenges } from '../store/challenges.js';
import type { DictionaryEdit, Replacement } from '../store/entries.js';
import { newId } from '../store/store.js';
import { type Entry, parseEntry, PROBLEMS } from '../words/entry.js';
import { dictionaryFull } from './add.js';
import { builtInToHide, categoriesOf, checkDetails, type Details, finder } from './asked.js';
import { entryLines } from './browse.js';
import { asStored, changeDictionary } from './changes.js';
import {
  coversBuiltIn,
  type Dictionary,
  filledIn,
  identityOf,
  isBuiltIn,
  listOf,
  ownEntries,
  roomLeft,
} from './dictionary.js';

interface Asked extends Details {
  readonly word: string;
  readonly spelling?: string;
  /** The category that it is in now. */
  readonly list?: string;
}

/** A spelling is corrected in all of a word's categories. Anything else belongs to one. */
function entriesMeant(dictionary: Dictionary, { word, list, category, clue, level }: Asked): readonly Entry[] {
  const found = finder(dictionary, list)(word);
  if ('problem' in found) throw new Refusal(found.problem);
  const own = found.entries.filter((entry) => !isBuiltIn(entry));
  if (own.length === 0) return found.entries;
  if (own.length === 1 || (category ?? clue ?? level) === undefined) return own;

  // It cannot be moved to where it already is, so such a category can only be saying which entry is meant.
  const named = own.filter((entry) => category !== undefined && listOf({ ...entry, category }) === listOf(entry));
  if (named.length > 0) return named;
  throw new Refusal(
    rich`Essa palavra está em ${categoriesOf(own)}. Tente de novo, e diga, em ${code('lista')}, em qual delas mudar.`,
  );
}

function edited(old: Entry, { spelling, category, clue, level }: Asked): Entry {
  const blank = { word: old.word, category: null, level: null, clue: null };
  // Under another spelling, a built-in word has nothing to inherit from.
  const kept = spelling !== undefined && coversBuiltIn(old) ? filledIn(old) : isBuiltIn(old) ? blank : old;
  const parsed = parseEntry({
    word: spelling ?? old.word,
    category: category ?? kept.category ?? '',
    clue: clue ?? kept.clue ?? '',
    level: level ?? kept.level ?? '',
  });
  if ('problem' in parsed) throw new Refusal(`Nada foi alterado: ${PROBLEMS[parsed.problem]}.`);
  return asStored(parsed.entry);
}

function checkPlacesAreFree(dictionary: Dictionary, changes: readonly Replacement[]): void {
  const changing = new Set(changes.map(({ old }) => old));
  const taken = new Set(
    ownEntries(dictionary)
      .filter((entry) => !changing.has(entry))
      .map(identityOf),
  );
  for (const { entry } of changes) {
    if (taken.has(identityOf(entry))) {
      throw new Refusal(
        rich`Nada foi alterado: ${entry.word} já está em ${categoriesOf([entry])}. Tire a que sobra com ${mention('dicionario remover')}.`,
      );
    }
    taken.add(identityOf(entry));
  }
}

function planEdit(dictionary: Dictionary, asked: Asked): { outcome: Entry[]; edit: DictionaryEdit } {
  const changes = entriesMeant(dictionary, asked).map((old) => ({ old, entry: edited(old, asked) }));
  checkPlacesAreFree(dictionary, changes);

  const copies = changes.filter(({ old }) => isBuiltIn(old)).map(({ entry }) => entry);
  if (copies.length > roomLeft(dictionary)) throw new Refusal(dictionaryFull(1, 0));
  const moved = changes.filter(({ old, entry }) => entry.word !== old.word || !coversBuiltIn(entry));
  const respelt = changes.find(({ old, entry }) => entry.word !== old.word);
  return {
    outcome: changes.map(({ entry }) => filledIn(entry)),
    edit: {
      insert: { batchId: newId(), entries: copies },
      respell: respelt && { from: respelt.old.word, to: respelt.entry.word },
      replace: changes.filter(({ old }) => !isBuiltIn(old)),
      hide: builtInToHide(
        dictionary,
        moved.map(({ old }) => old),
      ),
    },
  };
}

export async function editWord({ db, request }: Context, asked: Asked): Promise<Reply> {
  checkDetails(asked);
  if ((asked.spelling ?? asked.category ?? asked.clue ?? asked.level) === undefined) {
    throw new Refusal(
      rich`Diga o que mudar: ${code('grafia')}, ${code('categoria')}, ${code('dica')} ou ${code('nivel')}.`,
    );
  }
  const entries = await changeDictionary(db, request.serverId, (dictionary) => planEdit(dictionary, asked));
  const isInChallenge = (await loadOpenChallenges(db, request.serverId, request))
    .flatMap(({ scored, secrets }) => (scored ? secrets : []))
    .some(({ word }) => foldPhrase(word) === foldPhrase(asked.word));
  const caveat = rich`Há um desafio aberto com essa palavra, e ele continua com a versão antiga. Se for preciso, use ${strong('Anular rodada')}, no resultado dele.`;
  return { message: notice('Pronto! Ficou assim:', ...entryLines(entries), isInChallenge && caveat) };
}
