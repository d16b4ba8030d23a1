// Expands the stems of VERO, a Hunspell dictionary, into the words that they stand for.
import dictionary from 'dictionary-pt';

const FORBIDDEN_FLAG = 'ý';

interface Affix {
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
}

export interface Stem {
  readonly text: string;
  readonly flags: readonly string[];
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

export function formsOf({ text, flags }: Stem): string[] {
  const fitting = (affixes: Map<string, Affix[]>): Affix[] =>
    flags.flatMap((flag) => affixes.get(flag) ?? []).filter(({ condition }) => condition.test(text));

  const suffixed = fitting(suffixes)
    .filter(({ strip }) => text.endsWith(strip))
    .map(({ strip, add }) => text.slice(0, text.length - strip.length) + add);
  const inflected = [text, ...suffixed];
  const prefixed = fitting(prefixes).flatMap(({ strip, add }) =>
    inflected.filter((form) => form.startsWith(strip)).map((form) => add + form.slice(strip.length)),
  );
  return [...inflected, ...prefixed].filter((form) => !forbidden.has(form));
}
