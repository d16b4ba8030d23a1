// Two kinds of heading: that of a column, and the line that names the category of the words below it.
import { fold, tidy } from '../../base/letters.js';
import { bareWord, firstCell, hasOneCell, type Row } from './sheet.js';
import type { Role } from './word-list.js';

/** A header further down than this is not looked for. */
export const HEADER_SEARCH_ROWS = 20;

export const EXPORT_HEADER = ['palavra', 'categoria', 'nivel', 'dica'];

const SYNONYMS: readonly (readonly [Role, RegExp])[] = [
  [
    'word',
    /^(PALAVRA|TERMO|VOCABULO|VERBETE|WORD|TERM|FRENTE|RESPOSTA|ANSWER)S?( SECRETAS?| CHAVE|( OU)? (FRASE|EXPRESSAO|TERMO))?$/,
  ],
  ['word', /^(CORRECT ANSWERS?|((RESPOSTA|ALTERNATIVA|OPCAO) )?(CORRETA|CERTA)|GABARITO)$/],
  ['category', /^(CATEGORIA|TEMA|ASSUNTO|GRUPO|TOPICO|CATEGORY|THEME|TOPIC)S?( DA PALAVRA)?$/],
  ['level', /^(NIVEL|NIVEIS|((NIVEL|GRAU) DE )?DIFICULDADE|LEVEL|DIFFICULTY)$/],
  [
    'clue',
    /^((DICA|PISTA|SIGNIFICADO|CLUE|HINT|MEANING|DEFINITION|VERSO|PERGUNTA|ENUNCIADO)S?|QUESTION( TEXT)?|(DEFINI|DESCRI|EXPLICA|TRADU)(CAO|COES)|O QUE (SIGNIFICA|QUER DIZER))( DA PALAVRA)?$/,
  ],
  // Any unknown heading is unused too. These are known so that they help to tell a header from an entry.
  ['unused', /^(IGNORAR|ID|N|NUMERO|OBS|OBSERVACAO|OBSERVACOES|EXEMPLOS?( DE USO)?|CLASSE GRAMATICAL)$/],
];

/** One of a quiz's possible answers. */
const CHOICE = /^((RESPOSTA|ANSWER|ALTERNATIVA|OPCAO|OPTION) [1-9A-E]|[A-E])$/;

/** The parts into which a course is divided. */
export const COURSE_PART = /(?:SEMANA|AULA|LICAO|UNIDADE|CAPITULO|MODULO|BIMESTRE|TRIMESTRE|WEEK|LESSON|UNIT)/;

/** Without case, accents, punctuation, and remarks in brackets or after a dash. */
export function headingName(cell: string): string {
  const name = fold(tidy(cell)).replace(/\([^()]*\)| \p{Pd} .*/gu, '');
  return name
    .replace(/#$/, ' N')
    .replace(/[^A-Z\d]+/g, ' ')
    .trim();
}

export function headingRole(cell: string): Role | undefined {
  const name = headingName(cell);
  const unnumbered = name.replace(/ ?\d+/g, '').trim();
  return CHOICE.test(name) ? undefined : SYNONYMS.find(([, pattern]) => pattern.test(unnumbered))?.[0];
}

/** A quiz gives its right answer as a number or a letter. This is the column of the choice that it means. */
export function chosenColumn(header: Row | undefined, answer: string): number | undefined {
  const key = /^([1-9A-E])(\W+\d)*\W*$/i.exec(answer)?.[1];
  if (!key) return undefined;
  const rank = (name: string): number => '123456789ABCDE'.indexOf(name.slice(-1).toUpperCase()) % 9;
  return header?.cells.map(headingName).findIndex((name) => CHOICE.test(name) && rank(name) === rank(key));
}

/** A cell that says `palavra` may be an entry, but hardly if another heading stands beside it. */
export function isEvidentHeader(cells: readonly string[]): boolean {
  const roles = cells.map(headingRole);
  return roles.includes('word') && roles.some((role) => role !== undefined && role !== 'word');
}

export const isExportHeader = (row: Row | undefined): boolean => row?.cells.join() === EXPORT_HEADER.join();

/** A line that Excel or Anki writes above a list, such as `sep=;` or `#html:true`. */
export const isDirective = (text: string): boolean => /^("?sep=|#[a-z ]+:\S)/i.test(text);

/** As in `Animais:`, `# Animais`, `[Animais]` or `== Animais ==`. */
const MARKS = /^[#%/[=]+|(?<![:=\]#-])([:=\]#]+|--+)$/g;
const NUMBERED_PART = new RegExp(`^(${COURSE_PART.source} ?(\\d+|[IVX]+)|\\d+\\S* ${COURSE_PART.source})\\b`);

/** `Semana 2` or `1ª aula`, whatever follows. */
export const isNumberedPart = (text: string): boolean => NUMBERED_PART.test(fold(bareWord(text)));

export const sectionName = (row: Row): string => bareWord(firstCell(row).replace(MARKS, ''));

/** A section's heading is alone in its row. It is either written as a heading, or one of several that each open a table. */
export function markHeadings(rows: readonly Row[]): Row[] {
  const isMarked = (row: Row): boolean =>
    row.isHeading === true || firstCell(row).search(MARKS) >= 0 || isNumberedPart(firstCell(row));
  const top = rows.find((row) => !hasOneCell(row));
  const opensTable = (row: Row, index: number): boolean => {
    const below = rows.slice(index + 1, index + 3).filter((other) => !hasOneCell(other));
    if (!hasOneCell(row) || below.length < 2 || !/^\P{L}*\p{Lu}/u.test(row.text)) return false;
    // Under a header, a row of one cell is a word with no clue, unless the header comes again.
    return below[0]?.text === top?.text || !isEvidentHeader(top?.cells ?? []);
  };
  const openers = rows.filter(opensTable);
  const unmarked = new Set(openers.length > 1 && rows[0] !== top ? openers : []);
  // What the bot exported has only words, whatever they look like.
  const isExport = rows[0]?.separators !== undefined && isExportHeader(rows[0]);
  return rows.map((row) => {
    const isHeading = !isExport && hasOneCell(row) && !isDirective(row.text) && (isMarked(row) || unmarked.has(row));
    return isHeading === (row.isHeading ?? false) ? row : { ...row, isHeading };
  });
}
