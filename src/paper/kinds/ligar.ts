import { ALPHABET } from '../../base/letters.js';
import { type Random, shuffle } from '../../base/random.js';
import type { Kind } from '../exercise.js';
import type { Item } from '../order.js';
import { type Area, GREY, type Pdf } from '../pdf.js';
import { fitsInRows, inRows } from '../rows.js';
import { heightOf, shrunk, writeCentred } from '../text.js';

/** From the left margin. The pupil draws in the space between the two frames. */
const LEFT_FRAME = { x: 0, width: 152 };
const NUMBER = { x: 8, width: 21 };
const WORD = { x: 29, width: 116 };
const RIGHT_FRAME = { x: 226, width: 285 };
const LETTER = { x: 236, width: 20 };
const MEANING = { x: 256, width: 249 };
const BETWEEN_FRAMES = 5;

function drawFrames(pdf: Pdf, left: Area, right: Area): void {
  for (const { x, y, width, height } of [left, right])
    pdf
      .roundedRect(x, y + BETWEEN_FRAMES / 2, width, height - BETWEEN_FRAMES, 5)
      .lineWidth(0.6)
      .stroke(GREY);
  for (const x of [left.x + left.width, right.x]) pdf.circle(x, left.y + left.height / 2, 2.8).fill('black');
}

/** No meaning is left beside its word. Two words have only one such order, which would give them away. */
function outOfPlace(items: readonly Item[], random: Random): Item[] {
  const shuffled = shuffle(items, random);
  return items.length > 2 && shuffled.some((item, index) => item === items[index])
    ? outOfPlace(items, random)
    : shuffled;
}

export const ligar: Kind = {
  instructions: 'Ligue cada palavra ao seu significado.',
  fits: fitsInRows,
  make(items, random) {
    const words = shuffle(items, random);
    const meanings = outOfPlace(words, random);
    const letterAt = (index: number): string => ALPHABET[index] ?? '';
    const rows = words.map(({ word }, index) => ({ word, index, clue: meanings[index]?.clue ?? '' }));
    return {
      draw(pdf, area) {
        const heightAt = ({ word, clue }: Item, size: number): number =>
          Math.max(
            heightOf(pdf, clue, MEANING.width, { size }),
            heightOf(pdf, word, WORD.width, { size, font: 'bold' }),
          );
        for (const { row, cell, size } of inRows(rows, area, heightAt)) {
          drawFrames(pdf, cell(LEFT_FRAME), cell(RIGHT_FRAME));
          const bold = { size, font: 'bold', align: 'left' } as const;
          writeCentred(pdf, `${row.index + 1}.`, cell(NUMBER), { size, align: 'left' });
          writeCentred(pdf, row.word, cell(WORD), shrunk(pdf, row.word, cell(WORD), bold));
          writeCentred(pdf, `${letterAt(row.index)})`, cell(LETTER), bold);
          writeCentred(pdf, row.clue, cell(MEANING), { size, align: 'left' });
        }
      },
      answers: words.map((item, index) => ({
        label: `${index + 1}.`,
        text: `${letterAt(meanings.indexOf(item))} – ${item.word}`,
      })),
    };
  },
};
