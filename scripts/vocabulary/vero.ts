// Expands the stems of VERO, a Hunspell dictionary, into the words that they stand for.
import dictionary from 'dictionary-pt';

const FORBIDDEN_FLAG = 'ý';
const PRONOUN_FLAGS = 'kmnopqrsv';
const NO_PREFIX = { strip: '', add: '' };

interface Affix {
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
}

export interface Stem {
  readonly text: string;
  readonly flags: readonly string[];
}

/** A word as a dictionary would list it, and all the forms that it takes. */
export interface Family {
  readonly head: string;
  readonly forms: readonly string[];
}

const decode = (bytes: Uint8Array): string[] => new TextDecoder().decode(bytes).split(/\r?\n/);

function readAffixes(type: 'PFX' | 'SFX'): Map<string, Affix[]> {
  const byFlag = new Map<string, Affix[]>();
  for (const line of decode(dictionary.aff)) {
    const [lineType, flag = '', strip = '', add = '', condition] = line.trim().split(/\s+/);
    if (lineType !== type) continue;
    const affixes = byFlag.get(flag);
    // A flag's first line is its header.
    if (!affixes) byFlag.set(flag, []);
    else if (condition && !add.includes(FORBIDDEN_FLAG)) {
      affixes.push({
        strip: strip === '0' ? '' : strip,
        add: add.replace(/^0|\/.*$/g, ''),
        condition: new RegExp(type === 'PFX' ? `^${condition}` : `${condition}$`),
      });
    }
  }
  return byFlag;
}

const prefixes = readAffixes('PFX');
const suffixes = readAffixes('SFX');

const allStems: readonly Stem[] = decode(dictionary.dic)
  .slice(1)
  .map((line) => {
    const [text = '', flags = ''] = line.trim().split('/');
    return { text, flags: Array.from(flags) };
  });

const forbidden = new Set(allStems.filter(({ flags }) => flags.includes(FORBIDDEN_FLAG)).map(({ text }) => text));

export const stems: readonly Stem[] = allStems.filter(({ flags }) => !flags.includes(FORBIDDEN_FLAG));

/** The stem with each of its suffixes; then the same again for each prefix, which makes another word of it. */
export function familiesOf({ text, flags }: Stem, takesSuffix: (flag: string) => boolean = () => true): Family[] {
  const fitting = (affixes: Map<string, Affix[]>, among: readonly string[]): Affix[] =>
    among.flatMap((flag) => affixes.get(flag) ?? []).filter(({ condition }) => condition.test(text));

  const suffixed = fitting(suffixes, flags.filter(takesSuffix))
    .filter(({ strip }) => text.endsWith(strip))
    .map(({ strip, add }) => text.slice(0, text.length - strip.length) + add);
  return [NO_PREFIX, ...fitting(prefixes, flags)].map(({ strip, add }) => ({
    head: add + text.slice(strip.length),
    forms: [text, ...suffixed]
      .filter((form) => form.startsWith(strip))
      .map((form) => add + form.slice(strip.length))
      .filter((form) => !forbidden.has(form)),
  }));
}

/** Leaves out the forms with a pronoun attached, such as “fazê-lo”, which are most of them. */
export function formsOf(stem: Stem): string[] {
  return familiesOf(stem, (flag) => !PRONOUN_FLAGS.includes(flag)).flatMap(({ forms }) => forms);
}
