// Finds pupils' names in what a teacher pastes: lines, a sentence, or a spreadsheet's cells.
import { fold } from '../../base/letters.js';
import { isParticle, keyOf, tidyName, WORDS } from './names.js';

export interface PastedNames {
  /** Each once. */
  readonly names: readonly string[];
  readonly repeated: readonly string[];
  /** What had letters, and was not taken for a name. */
  readonly unread: readonly string[];
}

type Row = readonly string[];

const LONGEST_FULL_NAME = 100;
/** Names come in the first few: the rest of a register is its days. */
const MOST_COLUMNS = 30;

// These three are matched against folded text. Model-written.
const NAME_COLUMN = /^(PRIMEIRO )?(NOME|ALUN[OA]|ESTUDANTE)S?\b(?!.*\b(MAE|PAI|RESPONSAVEL|ESCOLA|TURMA|USUARIO)\b)/;
const SURNAME_COLUMN = /^SOBRENOMES?$/;
/** How a title, a header or another column's cell begins. */
const NOT_A_NAME = new RegExp(
  `^(${[
    '(SOBRE)?NOMES?|ALUN[OA]S?|ESTUDANTES?|LISTA|CHAMADA|TURMA|ANO|SERIE|ESCOLA|COLEGIO|ENSINO|DISCIPLINA|TOTAL',
    'PROF(A|ESSORA?)?|N[º°]|NUMERO|MATRICULA|SITUACAO|MASCULINO|FEMININO|MANHA|TARDE|NOITE',
    'CURSANDO|(ATIV|MATRICULAD|TRANSFERID|REMANEJAD)[OA]',
  ].join('|')})(?![A-Z])`,
);

/** A line's number or its bullet. */
const BEFORE_NAME = /^(?:n[º°o.]*\s*(?=\d))?(?:[\d\s.):*•·#º°ª\p{Pd}])+/iu;
/** A remark, an address, a date or a number. One digit stays, since it may tell two namesakes apart. */
const AFTER_NAME = /\s*[([<].*|\s\p{Pd}(\s.*|$)|\s\S+@.*|\s\d[\d/.-].*|(?<=\p{L}{2})[.*]+$/u;

/** A word with both cases, such as “McAdam”, was written with care. */
function recased(word: string, index: number): string {
  const lower = word.toLowerCase();
  if (index > 0 && isParticle(word)) return lower;
  if (/^(II|III|IV)$/.test(word) || (word !== lower && word !== word.toUpperCase())) return word;
  return lower.replace(/(?<=^|[-'.])\p{L}/gu, (letter) => letter.toUpperCase());
}

function nameIn(cell = ''): string | undefined {
  if (cell.length > 2 * LONGEST_FULL_NAME) return undefined;
  const name = cell
    .replace(BEFORE_NAME, '')
    .replace(AFTER_NAME, '')
    .replace(/\p{Pd}/gu, '-');
  const isName = /\p{L}{2}/u.test(name) && name.length <= LONGEST_FULL_NAME && WORDS.test(name);
  return isName && !NOT_A_NAME.test(fold(name)) ? name.split(' ').map(recased).join(' ') : undefined;
}

const isMost = (some: readonly unknown[], all: readonly unknown[]): boolean => 2 * some.length > all.length;

const isWide = (row: Row): boolean => row.filter(Boolean).length > 1;

const columnsOf = (rows: readonly Row[]): Row[] =>
  Array.from({ length: Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ length }) => length))) }, (_, column) =>
    rows.map((row) => row[column] ?? ''),
  );

/** Other columns hold numbers, or the same few words over and over. */
const holdsNames = (column: Row): boolean => isMost([...new Set(column.map(nameIn))].filter(Boolean), column);

const holdsSingleWords = (column: Row): boolean =>
  isMost(
    column.filter((cell) => nameIn(cell)?.includes(' ') === false),
    column,
  );

interface Cells {
  /** Each should hold one name. */
  readonly wanted: readonly string[];
  /** From other columns that hold names too, which may be the parents' or more pupils'. */
  readonly passedOver?: readonly string[];
}

/** `taken` is the names' column, and the surnames' if they have their own. */
function fromColumns(rows: readonly Row[], taken: readonly number[]): Cells {
  const wide = rows.filter(isWide);
  const others = columnsOf(wide).filter((column, index) => !taken.includes(index) && holdsNames(column));
  // A name that was typed under a pasted table is alone on its line, in whichever column.
  const cellsOf = (row: Row): Row => (isWide(row) ? taken.map((column) => row[column] ?? '') : row);
  return {
    wanted: rows.map((row) => tidyName(cellsOf(row).join(' '))),
    passedOver: others.flat(),
  };
}

function underHeader(rows: readonly Row[]): Cells | undefined {
  const columnOf = (row: Row, title: RegExp): number => row.findIndex((cell) => title.test(fold(cell)));
  const top = rows.findIndex((row) => row.length > 1 && columnOf(row, NAME_COLUMN) >= 0 && !/:./.test(row.join('')));
  const [header, ...body] = top < 0 ? [] : rows.slice(top);
  if (!header || body.length === 0) return undefined;
  return fromColumns(body, [columnOf(header, NAME_COLUMN), columnOf(header, SURNAME_COLUMN)]);
}

function cellsIn(text: string): Cells {
  const separator = ['\t', ';', '|'].find((one) => text.includes(one)) ?? ',';
  const rows = text
    .split(/[\n\r\v\u2028]|(?<=\p{L}) (?=\d+[.)] )/u)
    .map((line) => line.split(separator).map((cell) => tidyName(cell.replace(/["“”]/g, ''))))
    .filter((row) => row.some(Boolean));
  const headed = underHeader(rows);
  if (headed) return headed;

  const wide = rows.filter(isWide);
  const columns = columnsOf(wide);
  const first = columns.findIndex(holdsNames);
  const isRegular = wide.length > 1 && isMost(wide, rows) && wide.every(({ length }) => length === columns.length);
  const hasOtherData = columns.some((column) => column.every(Boolean) && !holdsNames(column));
  const isTable = separator === '\t' ? wide.length > 1 : isRegular && hasOtherData;
  if (isTable && first >= 0) {
    const hasSurnames = holdsSingleWords(columns[first] ?? []) && holdsNames(columns[first + 1] ?? []);
    return fromColumns(rows, hasSurnames ? [first, first + 1] : [first]);
  }
  // “Souza, Ana” on every line.
  if (separator === ',' && isRegular && columns.length === 2 && holdsSingleWords(columns[0] ?? []))
    return { wanted: rows.map(([surname = '', name = '']) => tidyName(`${name} ${nameIn(surname) ?? surname}`)) };
  // “Ana, Bia e Caio”. In a longer name, as in “Ana Costa e Silva”, the “e” is part of it.
  return {
    wanted: rows.flatMap((row) => row.flatMap((cell) => (row.length > 1 ? cell.split(/ e (?<=^\S+ e )/) : cell))),
  };
}

export function readPastedNames(text: string): PastedNames {
  const names = new Map<string, string>();
  const repeated = new Set<string>();
  const unread: string[] = [];
  const { wanted, passedOver = [] } = cellsIn(text);
  for (const cell of wanted) {
    const name = nameIn(cell);
    const earlier = name === undefined ? undefined : names.get(keyOf(name));
    if (earlier !== undefined) repeated.add(earlier);
    else if (name !== undefined) names.set(keyOf(name), name);
    else if (/\p{L}/u.test(cell)) unread.push(cell);
  }
  return { names: [...names.values()], repeated: [...repeated], unread: [...unread, ...passedOver.filter(Boolean)] };
}
