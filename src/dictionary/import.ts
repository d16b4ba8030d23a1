import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import type { Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { addAndReport } from './add.js';
import { describeReading, explainListFailure, NOTHING_IMPORTED } from './import-view.js';
import { readList } from './lists/read.js';
import { MAX_LIST_BYTES, type ListFailure } from './lists/word-list.js';
import { checkDetails, type Details } from './options.js';

const unreadable = (failure: ListFailure): Refusal => new Refusal(NOTHING_IMPORTED, ...explainListFailure(failure));

export async function importList(context: Context, { category }: Pick<Details, 'category'>): Promise<Reply> {
  const { upload } = context.request;
  checkDetails({ category });
  if (upload && upload.size > MAX_LIST_BYTES) throw unreadable({ code: 'tooBig' });
  const bytes = await upload?.read(MAX_LIST_BYTES).catch(() => undefined);
  if (!bytes) throw new Refusal(rich`${NOTHING_IMPORTED} Não consegui obter o arquivo. Confira-o e envie de novo.`);

  const reading = await readList(bytes);
  if ('failure' in reading) throw unreadable(reading.failure);
  const { list } = reading;
  const entries = list.entries.map((entry) => ({ ...entry, category: entry.category ?? category ?? null }));
  return addAndReport(context, entries, list.refused, describeReading(list));
}
