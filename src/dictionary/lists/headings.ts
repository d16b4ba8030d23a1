import { fold, tidy } from '../../base/letters.js';
import type { Role } from './reading.js';

/** A header further down than this is not looked for. */
export const HEADER_SEARCH_ROWS = 20;

export const EXPORT_HEADER = ['palavra', 'categoria', 'nivel', 'dica'];

const SYNONYMS: readonly (readonly [Role, RegExp])[] = [
  [
    'word',
    /^(PALAVRA|TERMO|VOCABULO|VERBETE|WORD|TERM|FRENTE|RESPOSTA)S?( SECRETAS?| CHAVE|( OU)? (FRASE|EXPRESSAO|TERMO))?$/,
  ],
  ['category', /^(CATEGORIA|TEMA|ASSUNTO|GRUPO|TOPICO|CATEGORY|THEME|TOPIC)S?( DA PALAVRA)?$/],
  ['level', /^(NIVEL|NIVEIS|((NIVEL|GRAU) DE )?DIFICULDADE|LEVEL|DIFFICULTY)$/],
  [
    'clue',
    /^((DICA|PISTA|SIGNIFICADO|CLUE|HINT|MEANING|DEFINITION|VERSO|PERGUNTA)S?|(DEFINI|DESCRI|EXPLICA|TRADU)(CAO|COES)|O QUE (SIGNIFICA|QUER DIZER))( DA PALAVRA)?$/,
  ],
  // Any unknown heading is unused too. These are known so that they help to tell a header from an entry.
  ['unused', /^(IGNORAR|ID|N|NUMERO|OBS|OBSERVACAO|OBSERVACOES|EXEMPLOS?( DE USO)?|CLASSE GRAMATICAL)$/],
];

/** The role that a heading names, whatever its case, accents, punctuation and remarks in brackets. */
export function headingRole(cell: string): Role | undefined {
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

/** A line that Excel or Anki writes above a list, such as `sep=;` or `#html:true`. */
export function isDirective(text: string): boolean {
  return /^("?sep=|#[a-z ]+:)/i.test(text);
}
