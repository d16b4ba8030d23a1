// An import is stored at once if its reading is in no doubt, and otherwise shown first. Either way it can be adjusted.
import pLimit from 'p-limit';
import type { Context } from '../access/context.js';
import { isClassTeacher } from '../access/rights.js';
import { DAY_MS, later } from '../base/calendar.js';
import { Refusal } from '../handler/refusal.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import { MAX_LIST_BYTES } from '../screen/request.js';
import { rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { deleteBatchEntries } from '../store/entries.js';
import { advanceImport, createImport, type Import, loadImport, loadImportFile, recordBatch } from '../store/imports.js';
import { loadServer } from '../store/servers.js';
import { addEntries } from './add.js';
import { checkDetails, type Details } from './asked.js';
import { adjustForm, type Answers, changesOf, pasteForm } from './import-form.js';
import { FAILURES, importedMessage, previewMessage } from './import-view.js';
import { readList } from './lists/read.js';
import type { ListSource, Outline, WordList } from './lists/word-list.js';

/** The import under way counts too. One server cannot fill the queue. */
const LONGEST_QUEUE = { inAll: 6, forOneServer: 3 };

type StoredImport = Import<Omit<ListSource, 'bytes'> & { readonly outline: Outline }>;
/** The import that a button names. */
type ImportRef = Readonly<Record<'id' | 'version', string>>;

const unreadable = (failure: keyof typeof FAILURES): Refusal =>
  new Refusal(rich`${strong('Nada foi importado.')} ${FAILURES[failure]}`);
const expired = (): Refusal =>
  new Refusal(rich`Não tenho mais essa lista. Envie-a de novo com ${mention('dicionario importar')}.`);
const superseded = (): Refusal =>
  new Refusal('Essa lista já foi ajustada ou importada depois desta mensagem. Use a mensagem mais recente.');

const isCertain = ({ doubts, entries }: WordList): boolean => doubts.length === 0 && entries.length > 0;

const oneAtATime = pLimit(1);
const serversInQueue: string[] = [];

/** Imports run one at a time, from the download to the saving, so that many at once cost the memory of one. */
export function queued<T>({ request: { serverId } }: Context, work: () => Promise<T>): Promise<T> {
  const own = serversInQueue.filter((id) => id === serverId);
  if (serversInQueue.length >= LONGEST_QUEUE.inAll || own.length >= LONGEST_QUEUE.forOneServer)
    throw new Refusal('Nada foi importado: já há outras listas na fila. Tente de novo em um minuto.');
  serversInQueue.push(serverId);
  return oneAtATime(work).finally(() => serversInQueue.shift());
}

async function read(source: ListSource): Promise<WordList> {
  const result = await readList(source);
  if ('failure' in result) throw unreadable(result.failure);
  return result.list;
}

/** Replaces whatever the same import added before. */
async function save({ db, request }: Context, stored: Import, list: WordList): Promise<Message> {
  if (stored.batchId !== null) await deleteBatchEntries(db, request.serverId, stored.batchId);
  const addition = await addEntries(db, request.serverId, list.entries, request.at);
  await recordBatch(db, stored.id, 'room' in addition ? null : addition.batchId);
  return importedMessage(stored, list, addition, isClassTeacher(request));
}

async function begin(context: Context, bytes: Uint8Array, category: string | undefined): Promise<Reply> {
  const { db, request } = context;
  const list = await read({ bytes, category, adjustments: {} });
  const { id: serverId } = await loadServer(db, request.serverId);
  const state = { category, adjustments: {}, outline: list.outline };
  const stored = await createImport(db, { serverId, bytes, state, expiresAt: later(request.at, DAY_MS) });
  return { message: isCertain(list) ? await save(context, stored, list) : previewMessage(stored, list) };
}

export function importList(context: Context, details: Details): Promise<Reply> {
  const { upload } = context.request;
  checkDetails(details);
  if (upload && upload.size > MAX_LIST_BYTES) throw unreadable('tooBig');
  return queued(context, async () => {
    const bytes = await upload?.read(MAX_LIST_BYTES).catch(() => undefined);
    if (!bytes) throw unreadable('noFile');
    return begin(context, bytes, details.category);
  });
}

export function askForList(_context: Context, details: Details): Reply {
  checkDetails(details);
  return { form: pasteForm(details.category) };
}

export function importPasted(context: Context, details: Details): Promise<Reply> {
  checkDetails(details);
  // Taken from the raw arguments, since an option's line breaks and tabs are tidied away.
  return queued(context, () => begin(context, new TextEncoder().encode(context.request.args.lista), details.category));
}

async function find({ db, request }: Context, { id, version }: ImportRef): Promise<StoredImport> {
  const stored = await loadImport(db, request.serverId, id, request.at);
  if (!stored) throw expired();
  if (String(stored.version) !== version) throw superseded();
  return stored as StoredImport;
}

/** With `answers`, the list is saved only if it had been saved before and is now in no doubt. */
function readAgain(context: Context, ref: ImportRef, answers?: Answers): Promise<Reply> {
  return queued(context, async () => {
    const old = await find(context, ref);
    const adjustments = { ...old.state.adjustments, ...(answers && changesOf(old.state.outline, answers)) };
    const bytes = await loadImportFile(context.db, old.id);
    if (!bytes) throw expired();
    const list = await read({ bytes, adjustments, category: old.state.category });
    const stored = { ...old, version: old.version + 1, state: { ...old.state, adjustments, outline: list.outline } };
    if (!(await advanceImport(context.db, stored))) throw superseded();
    const isSaved = !answers || (stored.batchId !== null && isCertain(list));
    return inPlace(isSaved ? await save(context, stored, list) : previewMessage(stored, list));
  });
}

export const confirmImport = (context: Context, ref: ImportRef): Promise<Reply> => readAgain(context, ref);

export const adjustImport = (context: Context, { id, version, ...answers }: ImportRef & Answers): Promise<Reply> =>
  readAgain(context, { id, version }, answers);

export async function askForAdjustments(context: Context, ref: ImportRef): Promise<Reply> {
  const stored = await find(context, ref);
  return { form: adjustForm(stored, stored.state.outline) };
}
