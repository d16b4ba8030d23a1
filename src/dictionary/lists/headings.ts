// What the heading of a column says.
import { fold, tidy } from '../../base/letters.js';
import type { Role } from './reading.js';
import type { Row } from './sheet.js';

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

/** PALAVRA is also a word. Beside another kind of heading, it hardly can be. */
export function isEvidentHeader(cells: readonly string[]): boolean {
  const roles = cells.map(headingRole);
  return roles.includes('word') && roles.some((role) => role !== undefined && role !== 'word');
}

export const isExportHeader = (row: Row | undefined): boolean => row?.cells.join() === EXPORT_HEADER.join();

/** A line that Excel or Anki writes above a list, such as `sep=;` or `#html:true`. */
export function isDirective(text: string): boolean {
  return /^("?sep=|#[a-z ]+:\S)/i.test(text);
}
