// Changing and removing the entries that a dictionary already has.
import type { Context } from '../access/context.js';
import { foldPhrase } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { type Block, bullets, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { code, countdown, LIST, rich, strong, term, type Text } from '../screen/text.js';
import { count, list, mention, quote } from '../screen/wording.js';
import { loadOpenChallenges, secretsOf } from '../store/challenges.js';
import { type Batch, type DictionaryEdit, loadRemoval } from '../store/entries.js';
import { newId } from '../store/store.js';
import { drawableBuiltIns } from '../words/built-in.js';
import { type Entry, entryLine, OWN_WORDS, parseEntry, PROBLEMS } from '../words/entry.js';
import { dictionaryFull } from './add.js';
import { categoriesOf, checkDetails, type Details, finder, knownCategory, requireWords } from './asked.js';
import { SAFE_PAGE_SIZE } from './browse.js';
import {
  asStored,
  categoryToken,
  coversBuiltIn,
  type Dictionary,
  filledIn,
  identityOf,
  isBuiltIn,
  isInCategory,
  listOf,
  ownEntries,
  roomLeft,
  sameEntryFinder,
} from './dictionary.js';
import { changeDictionary, newBatch } from './load.js';

const PROBLEMS_SHOWN = 5;

interface Asked extends Details {
  readonly word: string;
  readonly spelling?: string;
  /** The category that it is in now. */
  readonly list?: string;
}

/** A spelling is corrected in all of a word's categories. Any other change is to one entry. */
function entriesMeant(dictionary: Dictionary, { word, list, category, clue, level }: Asked): readonly Entry[] {
  const found = finder(dictionary, list)(word);
  if ('problem' in found) throw new Refusal(found.problem);
  const own = found.entries.filter((entry) => !isBuiltIn(entry));
  if (own.length === 0) return found.entries;
  if (own.length === 1 || (category ?? clue ?? level) === undefined) return own;

  // If the word is already in the new category, that is not a move: it says which entry is meant.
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

function refuseDuplicates(dictionary: Dictionary, changes: readonly { old: Entry; entry: Entry }[]): void {
  const untouched = ownEntries(dictionary).filter((entry) => !changes.some(({ old }) => old === entry));
  const taken = new Set(untouched.map(identityOf));
  for (const { entry } of changes) {
    if (taken.has(identityOf(entry))) {
      throw new Refusal(
        rich`Nada foi alterado: ${entry.word} já está em ${categoriesOf([entry])}. Tire a que sobra com ${mention('dicionario remover')}.`,
      );
    }
    taken.add(identityOf(entry));
  }
}

/** The words whose built-in entry is one of these, or would come back in their place. */
function builtInToHide({ hidden }: Dictionary, entries: readonly Entry[]): string[] {
  const words = entries.filter(coversBuiltIn).map(({ word }) => word);
  return [...new Set(words)].filter((word) => drawableBuiltIns.has(word) && !hidden.has(word));
}

function planEdit(dictionary: Dictionary, asked: Asked): { outcome: Entry[]; edit: DictionaryEdit } {
  const changes = entriesMeant(dictionary, asked).map((old) => ({ old, entry: edited(old, asked) }));
  refuseDuplicates(dictionary, changes);

  const copies = changes.filter(({ old }) => isBuiltIn(old)).map(({ entry }) => entry);
  if (copies.length > roomLeft(dictionary)) throw new Refusal(dictionaryFull(1, 0));
  const moved = changes.flatMap(({ old, entry }) => (entry.word !== old.word || !coversBuiltIn(entry) ? old : []));
  const respelt = changes.find(({ old, entry }) => entry.word !== old.word);
  return {
    outcome: changes.map(({ entry }) => filledIn(entry)),
    edit: {
      insert: { batchId: newId(), entries: copies },
      respell: respelt && { from: respelt.old.word, to: respelt.entry.word },
      replace: changes.filter(({ old }) => !isBuiltIn(old)),
      hide: builtInToHide(dictionary, moved),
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
    .flatMap((challenge) => (challenge.scored ? secretsOf(challenge) : []))
    .some(({ word }) => foldPhrase(word) === foldPhrase(asked.word));
  const caveat = rich`Essa palavra está em ${term('uma atividade aberta', 'um desafio aberto')}, que continua com a versão antiga. Se for preciso, use ${strong('Anular rodada')}, no resultado.`;
  const shown = entries.slice(0, SAFE_PAGE_SIZE).map(entryLine);
  const others = entries.length > shown.length && `E mais ${count(entries.length - shown.length, 'categoria')}.`;
  return { message: notice('Pronto! Ficou assim:', ...shown, others, isInChallenge && caveat) };
}

const wordsIn = (entries: readonly Entry[]): string[] => [...new Set(entries.map(({ word }) => word))];

function problemList(problems: readonly Text[]): Block[] {
  const others = problems.length - PROBLEMS_SHOWN;
  return stack(
    bullets(problems.slice(0, PROBLEMS_SHOWN)),
    others > 0 && paragraph(`Também não achei mais ${count(others, 'palavra')}.`),
  );
}

function undoable({ batchId: lote, expiresAt }: Batch, blocks: readonly Block[]): Message {
  return {
    blocks: [...blocks, paragraph(rich`Se foi engano, use ${strong('Desfazer')}, que expira ${countdown(expiresAt)}.`)],
    buttons: [{ label: 'Desfazer', call: call('dicionario', { acao: 'restaurar', lote }) }],
  };
}

export function removeWords({ db, request }: Context, asked: { words: string; category?: string }): Promise<Reply> {
  const words = requireWords(asked.words);
  const batch = newBatch(request.at);

  return changeDictionary(db, request.serverId, (dictionary) => {
    const found = words.map(finder(dictionary, asked.category));
    const problems = problemList(found.flatMap((one) => ('problem' in one ? [one.problem] : [])));
    const entries = [...new Set(found.flatMap((one) => ('entries' in one ? one.entries : [])))];
    if (entries.length === 0) throw new Refusal('Nada foi removido.', ...problems);

    const { length } = wordsIn(entries);
    const subject =
      length === 1
        ? 'Esta palavra não será mais sorteada'
        : `Estas ${count(length, 'palavra')} não serão mais sorteadas`;
    const where = asked.category === undefined ? 'aqui' : rich`nessa ${LIST}`;
    const brief = entries.length > 1 && { level: null, clue: null };
    const removed = list(entries.map((entry) => entryLine({ ...filledIn(entry), ...brief })));
    const remove = { ...batch, entries: entries.filter((entry) => !isBuiltIn(entry)) };
    return {
      outcome: { message: undoable(batch, [paragraph(rich`${subject} ${where}:`, removed), ...problems]) },
      edit: { remove, hide: builtInToHide(dictionary, entries) },
    };
  });
}

/** Takes only the server's own words. `confirmed` is how many the editor agreed to lose: any other number asks again. */
export function clearWords({ db, request }: Context, asked: { category?: string; confirmed: number }): Promise<Reply> {
  const batch = newBatch(request.at);
  return changeDictionary(db, request.serverId, (dictionary) => {
    const known = knownCategory(dictionary, asked.category);
    const category = known === OWN_WORDS ? undefined : known;
    const isAsked = isInCategory(dictionary, category);
    const entries = ownEntries(dictionary).filter((entry) => isAsked(filledIn(entry)));
    if (entries.length === 0) {
      throw new Refusal(
        rich`Não há o que limpar: não achei palavras próprias${category !== undefined && rich` nessa ${LIST}`}. Para não sortear as que vêm com o Verbete, veja ${mention('servidor')}.`,
      );
    }

    const howMany = count(entries.length, 'palavra');
    const whose =
      category === undefined
        ? term('de todas as listas', 'do dicionário, de todas as categorias')
        : rich`da ${LIST} ${quote(category)}`;
    if (asked.confirmed === entries.length) {
      const done = undoable(batch, [paragraph(rich`Pronto: removi ${howMany} ${whose}.`)]);
      return { outcome: inPlace(done), edit: { remove: { ...batch, entries } } };
    }
    const question = paragraph(
      rich`Remover ${strong(howMany)} ${whose}?`,
      rich`${list(wordsIn(entries))}.`,
      'As que vêm com o Verbete ficam, e o que já está em jogo não muda. Dá para desfazer.',
    );
    const categoria = category && categoryToken(category);
    const confirm = call('dicionario', { acao: 'limpar', categoria, confirmar: entries.length });
    return { outcome: inPlace(confirmation([question], confirm, call('dicionario', { acao: 'manter' }))) };
  });
}

export const keepWords = (): Reply => inPlace(notice('Tudo bem: nada foi removido.'));

/** A word that has been added again meanwhile stays as it is now. */
export async function undoRemoval({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const removal = await loadRemoval(db, request.serverId, batchId);
  if (!removal) throw new Refusal('Não dá mais para desfazer: isso já foi desfeito, ou o prazo acabou.');

  return changeDictionary(db, request.serverId, (dictionary) => {
    const findSame = sameEntryFinder(dictionary);
    const entries = removal.entries.filter((entry) => !findSame(entry));
    const room = roomLeft(dictionary);
    if (entries.length > room) throw new Refusal(dictionaryFull(entries.length, room));
    const words = new Set(entries.map(({ word }) => word));
    const back = entries.length + removal.hidden.filter((word) => !words.has(word)).length;
    const kept = removal.entries.length - entries.length;
    const message = notice(
      `Desfeito: ${count(back, 'palavra voltou', 'palavras voltaram')}.`,
      kept > 0 &&
        `${count(kept, 'já tinha sido adicionada de novo e ficou como está', 'já tinham sido adicionadas de novo e ficaram como estão')}.`,
    );
    const stillHidden = [...dictionary.hidden].filter((word) => !removal.hidden.includes(word));
    return { outcome: inPlace(message), edit: { insert: { batchId, entries }, restore: { batchId, stillHidden } } };
  });
}
