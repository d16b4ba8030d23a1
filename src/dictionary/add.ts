import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { mention } from '../screen/mentions.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { deleteBatchEntries } from '../store/entries.js';
import { additionMessage, dictionaryFull } from './addition-view.js';
import { acceptUpdates, addEntries } from './changes.js';
import { parseEntry, type Entry } from './entry.js';
import type { RefusedLine } from './lists/word-list.js';
import { checkDetails, splitWords, type Details } from './options.js';

export async function addWords(
  { db, request }: Context,
  { words: typed, ...details }: Details & { words: string },
): Promise<Reply> {
  checkDetails(details);
  const words = splitWords(typed);
  if (words.length === 0) throw new Refusal('Escreva uma palavra, ou várias separadas por vírgula.');

  const entries: Entry[] = [];
  const refused: RefusedLine[] = [];
  for (const [index, word] of words.entries()) {
    const parsed = parseEntry({ ...details, word });
    if ('entry' in parsed) entries.push(parsed.entry);
    else refused.push({ line: index + 1, text: word, problem: parsed.problem });
  }
  const addition = await addEntries(db, request.serverId, entries, request.at);
  if ('room' in addition) throw new Refusal(dictionaryFull(addition.wanted, addition.room));
  return { message: additionMessage({ ...addition, refused }) };
}

export async function acceptOffer({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const updated = await acceptUpdates(db, request.serverId, batchId);
  if (updated === undefined) throw new Refusal('Essa atualização expirou. Envie as palavras de novo.');
  // A new message, so that the report and its Desfazer stay where they are.
  const done = count(updated, 'palavra atualizada', 'palavras atualizadas');
  return { message: notice(rich`${done}. Confira com ${mention('dicionario listar')}.`) };
}

export async function undoAddition({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const removed = await deleteBatchEntries(db, request.serverId, batchId);
  if (removed === 0) throw new Refusal('Não há nada para desfazer: essas palavras já saíram do dicionário.');
  return inPlace(
    notice(`Desfeito: ${count(removed, 'palavra removida', 'palavras removidas')}. As que já existiam continuam lá.`),
  );
}
