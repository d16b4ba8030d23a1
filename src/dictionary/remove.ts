import type { Context } from '../access/context.js';
import { Refusal } from '../handler/refusal.js';
import { type Block, bullets, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { countdown, rich, strong, type Text } from '../screen/text.js';
import { count, list, mention, quote } from '../screen/wording.js';
import { loadRemoval } from '../store/entries.js';
import { type Batch, type Entry, entryLine, OWN_WORDS } from '../words/entry.js';
import { dictionaryFull } from './add.js';
import { builtInToHide, finder, knownCategory, splitWords } from './asked.js';
import { changeDictionary, newBatch } from './changes.js';
import { categoryToken, filledIn, isBuiltIn, isInCategory, ownEntries, roomLeft, twinFinder } from './dictionary.js';

const PROBLEMS_SHOWN = 5;

const wordsIn = (entries: readonly Entry[]): string[] => [...new Set(entries.map(({ word }) => word))];

const whose = (category: string | undefined): Text =>
  category === undefined ? 'do dicionário, de todas as categorias' : `da categoria ${quote(category)}`;

export function problemList(problems: readonly Text[]): Block[] {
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

export function removedMessage(
  batch: Batch,
  entries: readonly Entry[],
  problems: readonly Text[],
  fromOneCategory: boolean,
): Message {
  const { length } = wordsIn(entries);
  const subject =
    length === 1 ? 'Esta palavra não será mais sorteada' : `Estas ${count(length, 'palavra')} não serão mais sorteadas`;
  const removed = entries.map((entry) => entryLine(entries.length > 1 ? { ...entry, level: null, clue: null } : entry));
  return undoable(batch, [
    paragraph(`${subject} ${fromOneCategory ? 'nessa categoria' : 'aqui'}:`, list(removed)),
    ...problemList(problems),
  ]);
}

export function clearingQuestion(entries: readonly Entry[], category: string | undefined): Message {
  return confirmation(
    [
      paragraph(
        rich`Remover ${strong(count(entries.length, 'palavra'))} ${whose(category)}?`,
        rich`${list(wordsIn(entries))}.`,
        'As que vêm com o Verbete ficam, e as partidas e os desafios abertos não mudam. Dá para desfazer.',
      ),
    ],
    call('dicionario', { acao: 'limpar', categoria: category && categoryToken(category), confirmar: entries.length }),
    call('dicionario', { acao: 'manter' }),
  );
}

export function clearedMessage(batch: Batch, entries: readonly Entry[], category: string | undefined): Message {
  return undoable(batch, [paragraph(rich`Pronto: removi ${count(entries.length, 'palavra')} ${whose(category)}.`)]);
}

export async function removeWords(
  { db, request }: Context,
  { words: typed, category }: { words: string; category?: string },
): Promise<Reply> {
  const words = splitWords(typed);
  if (words.length === 0) throw new Refusal('Escreva uma palavra, ou várias separadas por vírgula.');
  const batch = newBatch(request.at);

  return changeDictionary(db, request.serverId, (dictionary) => {
    const found = words.map(finder(dictionary, category));
    const problems = found.flatMap((one): Text[] => ('problem' in one ? [one.problem] : []));
    const entries: Entry[] = [...new Set(found.flatMap((one) => ('entries' in one ? one.entries : [])))];
    if (entries.length === 0) throw new Refusal('Nada foi removido.', ...problemList(problems));
    return {
      outcome: { message: removedMessage(batch, entries.map(filledIn), problems, category !== undefined) },
      edit: {
        remove: { ...batch, entries: entries.filter((entry) => !isBuiltIn(entry)) },
        hide: builtInToHide(dictionary, entries),
      },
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
        rich`Não há o que limpar: o dicionário não tem palavras próprias${category !== undefined && ' nessa categoria'}. Para não sortear as que vêm com o Verbete, veja ${mention('servidor')}.`,
      );
    }
    if (asked.confirmed !== entries.length) return { outcome: inPlace(clearingQuestion(entries, category)) };
    return { outcome: inPlace(clearedMessage(batch, entries, category)), edit: { remove: { ...batch, entries } } };
  });
}

export const keepWords = (): Reply => inPlace(notice('Tudo bem: nada foi removido.'));

/** A word that has been added again meanwhile stays as it is now. */
export async function undoRemoval({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const removal = await loadRemoval(db, request.serverId, batchId);
  if (!removal) throw new Refusal('Não dá mais para desfazer: isso já foi desfeito, ou o prazo acabou.');

  return changeDictionary(db, request.serverId, (dictionary) => {
    const twinOf = twinFinder(dictionary);
    const entries = removal.entries.filter((entry) => !twinOf(entry));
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
    return { outcome: inPlace(message), edit: { restore: { ...removal, batchId, entries } } };
  });
}
