// The product's fonts have only Latin letters, so a symbol such as ₂, π or → is set in DejaVu Sans.
import { fileURLToPath } from 'node:url';
import { type Font, openSync } from 'fontkit';
import { packageFile } from '../runtime/package.js';

interface Typeface {
  readonly path: string;
  readonly codePoints: ReadonlySet<number>;
}

function open(name: string): Typeface {
  const path = fileURLToPath(packageFile(`dist/fonts/${name}`));
  const font = openSync(path) as Font;
  return { path, codePoints: new Set(font.characterSet.filter((code) => font.hasGlyphForCodePoint(code))) };
}

const TYPEFACES = {
  regular: open('atkinson-hyperlegible-next-latin-400-normal.woff'),
  bold: open('atkinson-hyperlegible-next-latin-700-normal.woff'),
  title: open('fraunces-latin-700-normal.woff'),
};
const SYMBOLS = open('DejaVuSans.ttf');

export type FontName = keyof typeof TYPEFACES;

/** Stands for a character that no font has. */
const MISSING = '□';
/** These only say how an emoji is to be drawn. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const has = ({ codePoints }: Typeface, character: string): boolean => codePoints.has(character.codePointAt(0) ?? 0);

/** Lines are set from left to right, which would garble Arabic and Hebrew. */
const isSymbol = (character: string): boolean =>
  has(SYMBOLS, character) && !/[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(character);

const charactersOf = (text: string): string[] => Array.from(text.replace(INVISIBLE, ''));

export const isPrintable = (text: string): boolean =>
  charactersOf(text).every((character) => has(TYPEFACES.regular, character) || isSymbol(character));

/** Cuts a text wherever its font changes. */
export function runsOf(text: string, name: FontName): { path: string; text: string }[] {
  const runs: { path: string; text: string }[] = [];
  for (const character of charactersOf(text)) {
    const isOwn = has(TYPEFACES[name], character);
    const { path } = isOwn ? TYPEFACES[name] : SYMBOLS;
    const shown = isOwn || isSymbol(character) ? character : MISSING;
    const last = runs.at(-1);
    if (last?.path === path) last.text += shown;
    else runs.push({ path, text: shown });
  }
  return runs;
}
