import { detailsProblem, parseEntry, type Draft, type Entry } from '../../src/dictionary/entry.js';
import { MAX_LIST_BYTES, type RefusedLine } from '../../src/dictionary/lists/word-list.js';
import { acceptUpdates, addEntries } from '../../src/dictionary/load.js';
import type { Args } from '../../src/screen/call.js';
import { inPlace, notice, type Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import { deleteBatchEntries } from '../../src/store/entries.js';
import type { Db } from '../../src/store/store.js';
import { additionMessage, dictionaryFull } from '../../src/dictionary/addition-view.js';
import { PROBLEMS } from '../../src/dictionary/entries-view.js';
import { count } from '../../src/views/text.js';
import { describeReading, explainListFailure } from '../../src/dictionary/import-view.js';
import { readList } from '../../src/dictionary/lists/read.js';
import { Refusal } from '../core/command.js';
import { wordsAsked } from '../core/options.js';

/** The category, clue and level given beside the words. A fault in one is the whole command's, not each word's. */
export function detailsAsked({ categoria: category, dica: clue, nivel: level }: Args): Omit<Draft, 'word'> {
  const problem = detailsProblem(category, clue);
  if (problem) throw new Refusal(`Nada foi alterado: ${PROBLEMS[problem]}. Encurte-a e tente de novo.`);
  return { category, clue, level };
}

async function addAndReport(
  db: Db,
  request: Request,
  entries: readonly Entry[],
  refused: readonly RefusedLine[],
  reading?: string,
): Promise<Reply> {
  const addition = await addEntries(db, request.serverId, entries, request.at);
  if ('room' in addition) throw new Refusal(dictionaryFull(addition.wanted, addition.room));
  const repeated = entries.length - addition.added.length - addition.existing.length;
  return { message: additionMessage({ ...addition, refused, repeated, reading }) };
}

export function add(db: Db, request: Request): Promise<Reply> {
  const details = detailsAsked(request.args);
  const words = wordsAsked(request.args.palavra ?? '');
  if (words.length === 0) throw new Refusal('Escreva uma palavra, ou várias separadas por vírgula.');

  const entries: Entry[] = [];
  const refused: RefusedLine[] = [];
  for (const [index, word] of words.entries()) {
    const parsed = parseEntry({ ...details, word });
    if ('entry' in parsed) entries.push(parsed.entry);
    else refused.push({ line: index + 1, text: word, problem: parsed.problem });
  }
  return addAndReport(db, request, entries, refused);
}

export async function importList(db: Db, request: Request): Promise<Reply> {
  const { upload, args } = request;
  const { category = null } = detailsAsked(args);
  if (upload && upload.size > MAX_LIST_BYTES) throw new Refusal(explainListFailure({ code: 'tooBig' }));
  const bytes = await upload?.read(MAX_LIST_BYTES).catch(() => undefined);
  if (!bytes) throw new Refusal('**Nada foi importado.** Não consegui obter o arquivo. Confira-o e envie de novo.');

  const reading = await readList(bytes);
  if ('failure' in reading) throw new Refusal(explainListFailure(reading.failure));
  const { list } = reading;
  const entries = list.entries.map((entry) => ({ ...entry, category: entry.category ?? category }));
  return addAndReport(db, request, entries, list.refused, describeReading(list));
}

export async function update(db: Db, { serverId, args: { lote = '' } }: Request): Promise<Reply> {
  const updated = await acceptUpdates(db, serverId, lote);
  if (updated === undefined) throw new Refusal('Essa atualização expirou. Envie as palavras de novo.');
  // A new message, so that the report and its Desfazer stay where they are.
  return {
    message: notice(
      `${count(updated, 'palavra atualizada', 'palavras atualizadas')}. Confira com \`/dicionario listar\`.`,
    ),
  };
}

export async function undo(db: Db, { serverId, args: { lote = '' } }: Request): Promise<Reply> {
  const removed = await deleteBatchEntries(db, serverId, lote);
  if (removed === 0) throw new Refusal('Não há nada para desfazer: essas palavras já saíram do dicionário.');
  return inPlace(
    notice(`Desfeito: ${count(removed, 'palavra removida', 'palavras removidas')}. As que já existiam continuam lá.`),
  );
}
