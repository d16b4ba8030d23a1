// A whole worksheet: the list in parts of one page, each version of each part, and then the keys.
import { type Random, seededRandom } from '../base/random.js';
import { type Exercise, type Kind, sum } from './exercise.js';
import { isPrintable } from './fonts.js';
import { drawKeys } from './key.js';
import { cacaPalavras } from './kinds/caca-palavras.js';
import { cartoes } from './kinds/cartoes.js';
import { cruzadas } from './kinds/cruzadas.js';
import { lacunas } from './kinds/lacunas.js';
import { ligar } from './kinds/ligar.js';
import { type Item, KIND_LABELS, type KindName, type Order, VERSIONS, type Worksheet } from './order.js';
import { addPupilPage, numberPages } from './page.js';
import { makePdf } from './pdf.js';

const KINDS: Readonly<Record<KindName, Kind>> = { cruzadas, 'caca-palavras': cacaPalavras, ligar, lacunas, cartoes };

/** The fewest even parts that fit a page each. The long clues are dealt first, so that they spread out. */
function inParts(items: readonly Item[], kind: Kind, count = 1): Item[][] {
  const parts = Array.from({ length: count }, (): Item[] => []);
  for (const item of items.toSorted((a, b) => b.clue.length - a.clue.length)) {
    const part = parts.toSorted((a, b) => a.length - b.length).find((others) => kind.fits([...others, item]));
    if (!part) return inParts(items, kind, count + 1);
    part.push(item);
  }
  return parts;
}

/** Chance alone would often give a short list the same sheet twice. */
const TRIES_TO_DIFFER = 30;

const keyOf = ({ answers }: Exercise): string => JSON.stringify(answers);

function versionsOf(count: number, make: () => Exercise): Exercise[] {
  const versions: Exercise[] = [];
  for (let tries = 1; versions.length < count; tries++) {
    const exercise = make();
    if (tries > TRIES_TO_DIFFER || !versions.map(keyOf).includes(keyOf(exercise))) versions.push(exercise);
  }
  return versions;
}

interface Sheet {
  readonly exercise: Exercise;
  /** Each is absent where there is only one. */
  readonly version?: string;
  readonly part?: string;
}

/** In the order of printing: all the parts of version A, then those of B. */
function sheetsOf(parts: readonly Item[][], kind: Kind, versions: number, random: Random): Sheet[] {
  const sheets = parts.flatMap((items, index) => {
    const before = sum(parts.slice(0, index).map(({ length }) => length));
    return versionsOf(versions, () => kind.make(items, random, before)).map((exercise, version) => ({
      exercise,
      version: versions > 1 ? VERSIONS[version] : undefined,
      part: parts.length > 1 ? `Parte ${index + 1} de ${parts.length}` : undefined,
    }));
  });
  return sheets.sort((a, b) => (a.version ?? '').localeCompare(b.version ?? ''));
}

export async function makeWorksheet({ kind: name, title, items, versions, seed, notes }: Order): Promise<Worksheet> {
  const kind = KINDS[name];
  const heading = { activity: KIND_LABELS[name], title };
  const parts = inParts(items, kind);
  const sheets = sheetsOf(parts, kind, versions, seededRandom(seed));
  const bytes = await makePdf(heading.activity, (pdf) => {
    for (const { exercise, version, part } of sheets)
      exercise.draw(pdf, addPupilPage(pdf, { ...heading, version, part }, kind.instructions));
    drawKeys(pdf, heading, sheets, notes);
    numberPages(pdf);
  });
  const unprintable = items.filter(({ clue }) => !isPrintable(clue)).map(({ word }) => word);
  const repeatsVersions = new Set(sheets.map(({ exercise }) => keyOf(exercise))).size < sheets.length;
  return { bytes, parts: parts.length, repeatsVersions, unprintable, isTitlePrintable: isPrintable(title ?? '') };
}
