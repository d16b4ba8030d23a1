import { fold, isLetters } from '../base/letters.js';
import type { Mask } from '../screen/blocks.js';
import { joined, rich, type Text } from '../screen/text.js';
import { count, list } from '../screen/wording.js';

const HIDDEN = '_';
const SIGN_NAMES: Readonly<Record<string, string>> = { ' ': 'espaço', '-': 'hífen', "'": 'apóstrofo', '.': 'ponto' };

/** Signs and digits always show. */
export function maskOf(word: string, shown: (letter: string) => boolean): Mask {
  return Array.from(word, (character) => {
    const letter = fold(character);
    return !isLetters(letter) || shown(letter) ? character : null;
  });
}

/** “7 letras; A nas posições 1, 3 e 5”. Positions count letters only, as refusals do. */
export function speakMask(mask: Mask): Text {
  const places = new Map<string, string[]>();
  const signs: string[] = [];
  let letters = 0;
  const written = mask.map((character) => character ?? HIDDEN).join('');
  for (const [character, digits] of written.matchAll(/(\d+)|./g)) {
    const sign = digits ? `número ${digits}` : SIGN_NAMES[character];
    if (sign) signs.push(`${sign} ${letters > 0 ? `depois da posição ${letters}` : 'no começo'}`);
    else letters += 1;
    if (character !== HIDDEN && !sign) places.set(character, [...(places.get(character) ?? []), String(letters)]);
  }
  const found = Array.from(
    places,
    ([letter, at]) => rich`${letter} ${at.length > 1 ? 'nas posições' : 'na posição'} ${list(at)}`,
  );
  return joined('; ', count(letters, 'letra'), ...signs, ...found);
}
