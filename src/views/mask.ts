import type { Mask } from '../games/mask.js';
import { count, list } from './text.js';

/** About what a phone shows of a code block without wrapping. */
const PHONE_COLUMNS = 30;
const WORD_GAP = '   ';
const SIGN_NAMES: Readonly<Record<string, string>> = { ' ': 'espaço', '-': 'hífen', "'": 'apóstrofo' };

/** “Palavra: P A _”, broken between words or after a hyphen when it is too wide. */
export function drawMask(mask: Mask): string {
  const text = mask.map((character) => character ?? '_').join('');
  const drawn: string[] = [];
  let line = 'Palavra:';
  let gap = ' ';
  for (const piece of text.split(/(?<=[ -])/)) {
    const spaced = Array.from(piece.trim()).join(' ');
    if (line.length + gap.length + spaced.length > PHONE_COLUMNS) {
      drawn.push(line);
      line = spaced;
    } else line += gap + spaced;
    gap = piece.endsWith(' ') ? WORD_GAP : ' ';
  }
  return [...drawn, line].join('\n');
}

/** “7 letras; A nas posições 1, 3 e 5”. Positions count letters only, as refusals do. */
export function speakMask(mask: Mask): string {
  const places = new Map<string, string[]>();
  const signs: string[] = [];
  let letters = 0;
  for (const character of mask) {
    const sign = SIGN_NAMES[character ?? ''];
    if (sign) signs.push(`${sign} depois da posição ${letters}`);
    else letters += 1;
    if (character && !sign) places.set(character, [...(places.get(character) ?? []), String(letters)]);
  }
  const found = Array.from(
    places,
    ([letter, at]) => `${letter} ${at.length > 1 ? 'nas posições' : 'na posição'} ${list(at)}`,
  );
  return [count(letters, 'letra'), ...signs, ...found].join('; ');
}
