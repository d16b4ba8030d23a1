import { fold, tidy } from '../../base/letters.js';
import type { ColumnRole } from './word-list.js';

/** A header further down than this is not looked for. */
export const HEADER_SEARCH_ROWS = 20;

/** The headings that are written in exported files and suggested for ambiguous ones. */
export const HEADINGS: Readonly<Record<ColumnRole, string>> = {
  word: 'palavra',
  category: 'categoria',
  level: 'nivel',
  clue: 'dica',
  unused: 'ignorar',
};

const SYNONYMS: readonly (readonly [ColumnRole, RegExp])[] = [
  ['word', /^(PALAVRA|TERMO|VOCABULO|VERBETE|WORD|TERM)S?( SECRETAS?| CHAVE|( OU)? (FRASE|EXPRESSAO|TERMO))?$/],
  ['category', /^(CATEGORIA|TEMA|ASSUNTO|GRUPO|TOPICO|CATEGORY|THEME|TOPIC)S?( DA PALAVRA)?$/],
  ['level', /^(NIVEL|NIVEIS|((NIVEL|GRAU) DE )?DIFICULDADE|LEVEL|DIFFICULTY)$/],
  [
    'clue',
    /^((DICA|PISTA|SIGNIFICADO|CLUE|HINT|MEANING|DEFINITION)S?|(DEFINI|DESCRI|EXPLICA)(CAO|COES)|O QUE (SIGNIFICA|QUER DIZER))( DA PALAVRA)?$/,
  ],
  // Any unknown heading is unused too. These are known so that they help to tell a header from an entry.
  ['unused', /^(IGNORAR|ID|N|NUMERO|OBS|OBSERVACAO|OBSERVACOES|EXEMPLOS?( DE USO)?|CLASSE GRAMATICAL)$/],
];

/** The role that a heading names, whatever its case, accents, punctuation and remarks in brackets. */
export function headingRole(cell: string): ColumnRole | undefined {
  const name = fold(tidy(cell))
    .replace(/\([^()]*\)/g, '')
    .replace(/[^A-Z]+/g, ' ')
    .trim();
  return SYNONYMS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** PALAVRA is also a word. Beside another kind of heading, it hardly can be. */
export function isEvidentHeader(cells: readonly string[]): boolean {
  const roles = cells.map(headingRole);
  return roles.includes('word') && roles.some((role) => role !== undefined && role !== 'word');
}
