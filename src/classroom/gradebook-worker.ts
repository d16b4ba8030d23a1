import { parentPort, workerData } from 'node:worker_threads';
import { writeXlsx } from 'hucre/xlsx';
import type { Gradebook } from './gradebook.js';

const PERCENT = '0%';

const { columns, marksAreShares, rows: pupils } = workerData as Gradebook;
const collator = new Intl.Collator('pt-BR');

const rows = pupils
  .toSorted((a, b) => collator.compare(a.name, b.name) || collator.compare(a.userId, b.userId))
  .map(({ name, userId, marks, right, asked, remark }) => [
    name,
    userId,
    ...marks,
    right,
    asked,
    asked > 0 ? right / asked : null,
    remark,
  ]);

const layout = [
  { header: 'Aluno', width: 28 },
  // As text: it tells two pupils of one name apart, and has more digits than a spreadsheet keeps of a number.
  { header: 'ID', width: 22 },
  ...columns.map((header) => ({
    header,
    width: Math.max(10, header.length + 3),
    numFmt: marksAreShares ? PERCENT : undefined,
  })),
  { header: 'Acertos', width: 10 },
  { header: 'Palavras', width: 10 },
  { header: 'Aproveitamento', width: 16, numFmt: PERCENT },
  { header: 'Observação', width: 40 },
];

const sheet = {
  name: 'Boletim',
  columns: layout.map((column, index) => ({ ...column, key: String(index) })),
  data: rows.map((row) => Object.fromEntries(row.entries())),
  freezePane: { rows: 1, columns: 1 },
};
parentPort?.postMessage(await writeXlsx({ sheets: [sheet] }));
