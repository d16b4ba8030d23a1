import type { Context } from '../access/context.js';
import { DAY_MS, later } from '../base/calendar.js';
import { Refusal } from '../handler/refusal.js';
import { paragraph, stack } from '../screen/blocks.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import { MAX_LIST_BYTES } from '../screen/request.js';
import { rich } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { deleteBatchEntries } from '../store/entries.js';
import {
  advanceImport,
  createImport,
  loadImport,
  loadImportFile,
  recordBatch,
  type StoredImport,
} from '../store/imports.js';
import { loadServer } from '../store/servers.js';
import { checkDetails, type Details } from './asked.js';
import { addEntries } from './changes.js';
import { adjustForm, type Answers, changesOf, pasteForm } from './import-form.js';
import { inTurn } from './import-queue.js';
import {
  describeOutline,
  FAILURES,
  fullMessage,
  importedMessage,
  NOTHING_IMPORTED,
  previewMessage,
} from './import-view.js';
import type { ListSource } from './lists/parse.js';
import { readList } from './lists/read.js';
import type { Adjustments } from './lists/reading.js';
import type { ListFailure, WordList } from './lists/word-list.js';

const KEPT_MS = DAY_MS;

type Category = Pick<Details, 'category'>;

interface Pressed {
  readonly importId: string;
  readonly version: string;
}

const unreadable = (failure: ListFailure): Refusal => new Refusal(rich`${NOTHING_IMPORTED} ${FAILURES[failure]}`);
const expired = (): Refusal =>
  new Refusal(rich`Não tenho mais essa lista. Envie-a de novo com ${mention('dicionario importar')}.`);
const superseded = (): Refusal =>
  new Refusal('Essa lista já foi ajustada ou importada depois desta mensagem. Use a mensagem mais recente.');

const isPlain = ({ doubts, entries }: WordList): boolean => doubts.length === 0 && entries.length > 0;

async function read(source: ListSource): Promise<WordList> {
  const result = await readList(source);
  if ('failure' in result) throw unreadable(result.failure);
  return result.list;
}

/** Takes the place of whatever the same import added before. */
async function store({ db, request }: Context, stored: StoredImport, list: WordList): Promise<Message> {
  if (stored.batchId !== null) await deleteBatchEntries(db, request.serverId, stored.batchId);
  const addition = await addEntries(db, request.serverId, list.entries, request.at);
  await recordBatch(db, stored.id, 'room' in addition ? null : addition.batchId);
  return 'room' in addition ? fullMessage(stored, list, addition) : importedMessage(stored, list, addition);
}

async function begin(context: Context, bytes: Uint8Array, { category }: Category): Promise<Reply> {
  const { db, request } = context;
  const source = { bytes, category, adjustments: {} };
  const list = await read(source);
  const server = await loadServer(db, request.serverId);
  const stored = await createImport(db, server.id, { ...source, outline: list.outline }, later(request.at, KEPT_MS));
  return { message: isPlain(list) ? await store(context, stored, list) : previewMessage(stored, list) };
}

export function importList(context: Context, { category }: Category): Promise<Reply> {
  const { upload } = context.request;
  checkDetails({ category });
  if (upload && upload.size > MAX_LIST_BYTES) throw unreadable('tooBig');
  return inTurn(context, async () => {
    const bytes = await upload?.read(MAX_LIST_BYTES).catch(() => undefined);
    if (!bytes) throw new Refusal(rich`${NOTHING_IMPORTED} Não consegui obter o arquivo. Confira-o e envie de novo.`);
    return begin(context, bytes, { category });
  });
}

export function askForList(_context: Context, { category }: Category): Reply {
  checkDetails({ category });
  return { form: pasteForm(category) };
}

export function importPasted(context: Context, { category }: Category): Promise<Reply> {
  checkDetails({ category });
  // Not an option, whose line breaks and tabs would have been tidied away.
  return inTurn(context, () => begin(context, new TextEncoder().encode(context.request.args.lista), { category }));
}

async function find({ db, request }: Context, { importId, version }: Pressed): Promise<StoredImport> {
  const stored = await loadImport(db, request.serverId, importId, request.at);
  if (!stored) throw expired();
  if (String(stored.version) !== version) throw superseded();
  return stored;
}

async function readAgain({ db }: Context, old: StoredImport, changes: Adjustments): Promise<[StoredImport, WordList]> {
  const bytes = await loadImportFile(db, old.id);
  if (!bytes) throw expired();
  const adjustments = { ...old.adjustments, ...changes };
  const list = await read({ bytes, adjustments, category: old.category });
  const stored = await advanceImport(db, { ...old, adjustments, outline: list.outline });
  if (!stored) throw superseded();
  return [stored, list];
}

export function confirmImport(context: Context, pressed: Pressed): Promise<Reply> {
  return inTurn(context, async () => {
    const [stored, list] = await readAgain(context, await find(context, pressed), {});
    return inPlace(await store(context, stored, list));
  });
}

export async function askForAdjustments(context: Context, pressed: Pressed): Promise<Reply> {
  const stored = await find(context, pressed);
  // Discord's form has no room beside its fields, and leaves the reading in view behind it.
  return {
    form: {
      ...adjustForm(stored),
      blocks: context.request.web && stack(paragraph(...describeOutline(stored.outline))),
    },
  };
}

export function adjustImport(context: Context, { importId, version, ...answers }: Pressed & Answers): Promise<Reply> {
  return inTurn(context, async () => {
    const old = await find(context, { importId, version });
    const [stored, list] = await readAgain(context, old, changesOf(old.outline, answers));
    const replacesAtOnce = stored.batchId !== null && isPlain(list);
    return inPlace(replacesAtOnce ? await store(context, stored, list) : previewMessage(stored, list));
  });
}
