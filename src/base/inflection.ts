// Tells inflections of one Portuguese word by their endings, since a server's words are in no vocabulary.
import { LRUCache } from 'lru-cache';
import { fold } from './letters.js';

type Rule = readonly [ending: RegExp, replacement: string];

const oneOf = (endings: string): string => `(${endings.trim().split(/\s+/).join('|')})`;

/** What is left must have two letters or more. */
const ending = (endings: string, replacement: string): Rule => [new RegExp(`(?<=..)${oneOf(endings)}$`), replacement];

const SINGULARS: readonly Rule[] = [
  ending('S', ''),
  [/(?<=.[RSZN])ES$/, ''],
  [/(?<=.)[OA]ES$/, 'AO'],
  [/(?<=.[AEOU])IS$/, 'L'],
  ending('IS EIS', 'IL'),
  ending('NS', 'M'),
];

/** Feminines, diminutives and superlatives. */
const PLAIN_FORMS: readonly Rule[] = [
  ending('A INHO INHA ISSIMO ISSIMA', 'O'),
  ending('INHO INHA ISSIMO ISSIMA', 'E'),
  ending('ZINHO ZINHA ISSIMO ISSIMA', ''),
  [/QUINH[OA]$/, 'CO'],
  [/GUINH[OA]$/, 'GO'],
  [/(?<=.(OR|ES|IZ))A$/, ''],
  ending('A OA ONA', 'AO'),
  ending('TRIZ', 'TOR'),
];

const FUTURES = 'EI AS A EMOS EIS AO IA IAS IAMOS IAM ES EM MOS AM AMOS';
const SHARED = 'O A AS AM AMOS E ES EM EMOS';
const SECOND_AND_THIRD = 'I IA IAS IAMOS IAM IDO IDA IDOS IDAS';

/** Each ending on its own, as a word can be cut in more than one place. */
function conjugation(vowel: string, endings: string): Rule[] {
  const regular = 'MOS IS STE NDO SSE SSES SSEMOS SSEM'.split(' ').map((rest) => vowel + rest);
  const futures = FUTURES.split(' ').map((rest) => `${vowel}R${rest}`);
  return [...`${SHARED} ${endings}`.split(' '), ...regular, ...futures].map((one) => ending(one, `${vowel}R`));
}

const INFINITIVES: readonly Rule[] = [
  ...conjugation('A', 'EI OU AVA AVAS AVAMOS AVAM ADO ADA ADOS ADAS'),
  ...conjugation('E', `EU ${SECOND_AND_THIRD}`),
  ...conjugation('I', `IU ${SECOND_AND_THIRD}`),
];

/** The stem changes in FIQUE, PAGUE, PASSEIO, FINJO, DURMO and SINTO. */
const RESPELLINGS: readonly Rule[] = [
  [/QUAR$/, 'CAR'],
  [/GUAR$/, 'GAR'],
  [/EIAR$/, 'EAR'],
  [/J(?=[EI]R$)/, 'G'],
  [/U(?=(RM|BR|SS|L)IR$)/, 'O'],
  [/I(?=[^AEIOU]+IR$)/, 'E'],
];

/** The commonest forms that no ending explains. */
const IRREGULAR: readonly Rule[] = Object.entries({
  DAR: 'DOU DAO DEI DEU DERAM DAVAM? DAD[OA]S? DANDO',
  DIZER: 'DIZ DIG[OA]M? DISSE(RAM)? DIT[OA]S? DIR(A|AO|IA)',
  ESTAR: 'ESTAO ESTEVE ESTIVE(R|RAM)? ESTEJAM?',
  FAZER: 'FAZ FAC[OA]M? FEZ FIZ(ER|ERAM)? FEIT[OA]S? FAR(A|AO|IA)',
  IR: 'VOU VAI VAMOS VAO FUI FOI FORAM IAM? INDO',
  LER: 'LE LEEM LEI[OA] LEU LERAM LID[OA]S? LENDO',
  OUVIR: 'OUC[OA]M?',
  PEDIR: 'PEC[OA]M?',
  PODER: 'POSS[OA]M? PUDE(R|RAM)?',
  POR: 'POEM? PONH[OA] POS PUS POST[OA]S? PONDO',
  QUERER: 'QUER QUIS(ER|ERAM)? QUEIRAM?',
  RIR: 'RI RIEM RIU RIRAM RINDO',
  SABER: 'SEI SOUBE(R|RAM)? SAIBAM?',
  SER: 'SOU SOMOS SAO ERAM? FUI FOI FORAM SEJAM? SER(A|AO|IA) SENDO SIDO',
  TER: 'TEM TEMOS TENH[OA]M? TINHAM? TEVE TIVE(R|RAM)? TENDO TIDO',
  TRAZER: 'TRAZ TRAG[OA]M? TROUXE(R|RAM)?',
  VER: 'VE VEEM VEJ[OA]M? VIU VIRAM VIST[OA]S? VENDO',
  VIR: 'VEM VENH[OA]M? VEIO VIM VIERAM VINHAM? VINDO',
}).map(([verb, forms]) => [new RegExp(`^${oneOf(forms)}$`), verb]);

/** These only look like forms of PARAR, COMER, MAL and the like. */
const GRAMMAR_WORDS = new Set(
  `A AS AO AOS O OS E DA DAS DE DO DOS NA NAS NO NOS SE ME PARA PELA PELAS PELO PELOS POR COM COMO SEM SOBRE ENTRE MAIS
  MAS MENOS CADA ESTA ESTAS ESTE ESTES SEU SEUS SUA SUAS UM UMA NAO QUE`.split(/\s+/),
);

export const isGrammarWord = (word: string): boolean => GRAMMAR_WORDS.has(word);

/** The forms, and what each rule that fits makes of them. */
function expand(forms: readonly string[], rules: readonly Rule[]): string[] {
  const derived = forms.flatMap((form) =>
    rules.filter(([pattern]) => pattern.test(form)).map(([pattern, replacement]) => form.replace(pattern, replacement)),
  );
  return [...forms, ...derived];
}

/** Every dictionary form that the word might have, most of them no real word. */
function possibleLemmas(folded: string): string[] {
  const verbs = expand(expand([folded], INFINITIVES), RESPELLINGS);
  return [...expand(expand([folded], SINGULARS), PLAIN_FORMS), ...verbs, ...expand([folded], IRREGULAR)];
}

/** A game asks about the same secret and category at every move. */
const recentLemmas = new LRUCache<string, string[]>({ max: 500, memoMethod: possibleLemmas });

/** A test for `word` and its inflections, all in capitals. It errs towards yes: BOLO passes for a form of BOLA. */
export function formsOf(word: string): (other: string) => boolean {
  const key = fold(word);
  const lemmas = new Set(recentLemmas.memo(key));
  return (other) => {
    if (GRAMMAR_WORDS.has(other)) return other === word;
    const folded = fold(other);
    // This runs at every move, and only an irregular verb changes its first letter.
    const candidates = folded.startsWith(key.charAt(0)) ? recentLemmas.memo(folded) : expand([folded], IRREGULAR);
    return candidates.some((lemma) => lemmas.has(lemma));
  };
}
