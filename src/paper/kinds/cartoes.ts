import { shuffle } from '../../base/random.js';
import { drawCuts } from '../cuts.js';
import type { Kind } from '../exercise.js';
import { type Area, GREY, type Pdf } from '../pdf.js';
import { shrunk, type Style, write, writeCentred } from '../text.js';

const COLUMNS = 3;
const ROWS = 6;
const PADDING = 11;

interface Card {
  readonly text: string;
  readonly style: Style;
  /** Only a meaning has one, by which the key names it. */
  readonly number?: number;
}

function drawCard(pdf: Pdf, { x, y, width, height }: Area, { text, style, number }: Card): void {
  const inner = { x: x + PADDING, y: y + PADDING + 3, width: width - 2 * PADDING, height: height - 2 * PADDING - 6 };
  if (number) write(pdf, String(number), { x: x + 6, y: y + 4, width }, { size: 8, font: 'bold', color: GREY });
  writeCentred(pdf, text, inner, shrunk(pdf, text, inner, style));
}

export const cartoes: Kind = {
  instructions: 'Recorte os cartões e junte cada palavra ao seu significado, ou vire-os e jogue o jogo da memória.',
  fits: (items) => 2 * items.length <= COLUMNS * ROWS,
  make(items, random, before) {
    const meanings = shuffle(items, random).map((item, index) => ({ ...item, number: before + index + 1 }));
    const cards: Card[] = [
      ...shuffle(items, random).map(({ word }): Card => ({ text: word, style: { size: 19, font: 'title' } })),
      ...meanings.map(({ clue, number }) => ({ text: clue, number, style: { size: 12 } })),
    ];
    return {
      draw(pdf, area) {
        // All are of one size, so that they can be played face down.
        for (const [index, card] of cards.entries()) drawCard(pdf, drawCuts(pdf, area, COLUMNS, ROWS, index), card);
      },
      answers: meanings.map(({ word, number }) => ({ label: `${number}.`, text: word })),
    };
  },
};
