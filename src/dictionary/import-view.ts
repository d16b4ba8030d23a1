import { bullets, heading, paragraph, stack, type Block } from '../screen/blocks.js';
import { code, rich, strong, type Text } from '../screen/text.js';
import { list, number, quote } from '../screen/wording.js';
import { LIMITS } from './entry.js';
import { MAX_LIST_BYTES, type ColumnRole, type ListFailure, type WordList } from './lists/word-list.js';

export const NOTHING_IMPORTED = strong('Nada foi importado.');

const ROLE_LABELS: Readonly<Record<ColumnRole, string>> = {
  word: 'palavra',
  category: 'categoria',
  level: 'nível',
  clue: 'dica',
  unused: 'não usada',
};

const COLUMNS_SHOWN = 6;

const CAUSES = {
  noHeader: 'O arquivo não tem cabeçalho, e não dá para saber com certeza o que há em cada coluna.',
  noWordColumn: 'O cabeçalho não diz qual coluna tem as palavras.',
  repeatedColumn: 'O cabeçalho tem duas colunas com a mesma função.',
} as const;

const lineNumbers = (numbers: readonly number[]): Text =>
  rich`${numbers.length > 1 ? 'linhas' : 'linha'} ${list(numbers.map(String), 120)}`;

export function describeReading({ columns, hasHeader, titleLines, damagedLines, sheets }: WordList): Block[] {
  const described = columns
    .slice(0, COLUMNS_SHOWN)
    .map(({ position, role, sample }) => `coluna ${position} (${quote(sample, 20)}): ${ROLE_LABELS[role]}`);
  const others = columns.slice(COLUMNS_SHOWN).filter(({ role }) => role !== 'unused');
  const ignoredSheets = sheets?.ignored.map((name) => quote(name, 31)) ?? [];
  return stack(
    heading('Importação'),
    paragraph(hasHeader ? 'Li as colunas pelo cabeçalho:' : 'Não havia cabeçalho, então li assim:'),
    bullets([...described, ...others.map(({ position, role }) => `coluna ${position}: ${ROLE_LABELS[role]}`)]),
    paragraph(
      columns.some(({ role }) => role === 'unused') &&
        'Para aproveitar uma coluna não usada, chame-a de categoria, dica ou nível no cabeçalho e importe de novo.',
      sheets && rich`Li só a aba ${quote(sheets.read, 31)}; deixei de fora ${list(ignoredSheets, 120)}.`,
      titleLines.length > 0 && rich`Ignorei como título ou cabeçalho: ${lineNumbers(titleLines)}.`,
      damagedLines.length > 0 &&
        rich`Atenção: há acentos perdidos (${lineNumbers(damagedLines)}). Salve a lista como “CSV UTF-8” e importe de novo, ou corrija com ${code('/dicionario editar')}.`,
    ),
  );
}

function cause(failure: ListFailure): Text {
  switch (failure.code) {
    case 'empty':
      return 'Não achei nenhuma palavra no arquivo. Escreva uma por linha.';
    case 'tooBig':
      return `O arquivo é grande demais (o limite é ${MAX_LIST_BYTES / 1024 / 1024} MB). Salve só a lista de palavras, em CSV, ou divida-a em partes.`;
    case 'unpacksTooBig':
      return 'A planilha é grande demais depois de aberta. Copie só a lista de palavras para uma planilha nova.';
    case 'tooManyLines':
      return `O arquivo tem linhas demais: um servidor guarda até ${number(LIMITS.entries)} palavras. Envie uma lista menor.`;
    case 'pdf':
      return 'Não leio PDF. Copie as palavras para um arquivo .txt, .csv ou .xlsx.';
    case 'unsupportedFormat':
      return 'Não leio esse tipo de arquivo. Salve a lista como .txt, .csv, .tsv ou .xlsx.';
    case 'damagedWorkbook':
      return 'Não consegui abrir a planilha. Salve-a de novo como .xlsx, sem senha, ou como .csv.';
    case 'unclosedQuote':
      return `Na linha ${failure.line} há aspas que abrem e não fecham. Feche-as ou apague-as.`;
    case 'ambiguous':
      return rich`${CAUSES[failure.cause]} A lista começa com ${list(failure.firstRow.map((cell) => quote(cell, 25)))}.`;
  }
}

export function explainListFailure(failure: ListFailure): Block[] {
  if (failure.code !== 'ambiguous') return [paragraph(cause(failure))];
  return stack(
    paragraph(
      cause(failure),
      'Ponha na primeira linha um cabeçalho como este, na ordem das suas colunas (os nomes são palavra, categoria, dica, nivel e ignorar):',
    ),
    { type: 'verbatim', text: failure.header.slice(0, 200) },
    failure.firstRow.length > 2 &&
      paragraph('Se cada coluna for uma categoria, junte as palavras em uma coluna só, com a categoria ao lado.'),
  );
}
