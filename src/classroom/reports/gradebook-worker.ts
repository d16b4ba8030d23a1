import { writeXlsx } from 'hucre/xlsx';
import { parentPort, workerData } from 'node:worker_threads';
import type { GradeSheet } from './gradebook-file.js';

const { columns, rows } = workerData as GradeSheet;
const collator = new Intl.Collator('pt-BR');

const layout = [
  { header: 'Aluno', width: 28 },
  ...columns.map(({ header, isScore }) => ({
    header,
    width: Math.max(10, header.length + 3),
    numFmt: isScore ? '0.0#' : undefined,
  })),
  { header: 'Observação', width: 40 },
];

const sheet = {
  name: 'Boletim',
  columns: layout.map((column, index) => ({ ...column, key: String(index) })),
  data: rows
    .toSorted((a, b) => collator.compare(a.name, b.name))
    .map(({ name, cells, remark }) => Object.fromEntries([name, ...cells, remark].entries())),
  freezePane: { rows: 1, columns: 1 },
};
parentPort?.postMessage(await writeXlsx({ sheets: [sheet] }));
