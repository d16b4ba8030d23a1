import { shuffle } from '../../base/random.js';
import { squaresOf } from '../../games/cruzadas/layout.js';
import { namesByNumber, withReferences } from '../../games/cruzadas/references.js';
import { present } from '../../screen/text.js';
import type { Kind } from '../exercise.js';
import { drawClues, fitsWithGrid, type Frame, frameIn } from '../grid.js';
import type { Pdf } from '../pdf.js';
import { writeCentred } from '../text.js';
import { canShareGrid, type Hidden, hideWords, type WordSearch } from './word-search.js';

function drawLetters(pdf: Pdf, { x, y, width, height, side, at }: Frame, { letters }: WordSearch): void {
  pdf
    .roundedRect(x, y, width, height, side / 4)
    .lineWidth(1)
    .stroke('black');
  for (const [row, line] of letters.entries())
    for (const [column, letter] of line.entries())
      writeCentred(pdf, letter, at({ row, column }), { size: side * 0.58 });
}

/** The loop that a pupil would draw around the word. */
function drawLoop(pdf: Pdf, { side, at }: Frame, { squares, isInsideAnother }: Hidden): void {
  const [from, to = from] = squares.filter((_, index) => index === 0 || index === squares.length - 1).map(at);
  if (!from || !to) return;
  const [x, y] = [from.x + side / 2, from.y + side / 2];
  const radius = side * (isInsideAnother ? 0.3 : 0.39);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  pdf.save().rotate((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI, { origin: [x, y] });
  pdf.roundedRect(x - radius, y - radius, length + 2 * radius, 2 * radius, radius);
  pdf.lineWidth(0.6).fillOpacity(0.12).fillAndStroke('black', 'black').restore();
}

function sizeOf(word: string, isInsideAnother: boolean): string {
  const { length } = word.split(' ');
  const letters = `${squaresOf(word).length}\u00a0letras`;
  return present(length > 1 && `${length}\u00a0palavras`, letters, isInsideAnother && 'dentro de outra').join(', ');
}

export const cacaPalavras: Kind = {
  instructions: 'Descubra a palavra de cada dica e circule-a no quadro, onde ela está sem acentos:  →  ↓  ↘',
  fits: (items) => fitsWithGrid(items) && canShareGrid(items.map(({ word }) => squaresOf(word))),
  make(given, random) {
    const search = hideWords(
      given.map(({ word }) => squaresOf(word)),
      random,
    );
    const items = shuffle(given, random).flatMap((item) =>
      search.hidden.filter(({ word }) => word === squaresOf(item.word)).map((hidden) => ({ ...hidden, ...item })),
    );
    const names = namesByNumber(items);
    const lines = items.map(({ word, clue, isInsideAnother }, index) => ({
      label: `${index + 1}.`,
      text: `${withReferences(clue, names)} (${sizeOf(word, isInsideAnother)})`,
    }));
    return {
      draw(pdf, area) {
        drawLetters(pdf, drawClues(pdf, area, search, [{ title: 'Dicas', lines }]), search);
      },
      answers: items.map(({ word, arrow, squares: [start = { row: 0, column: 0 }] }, index) => ({
        label: `${index + 1}.`,
        text: `${word} ${arrow} linha\u00a0${start.row + 1}, coluna\u00a0${start.column + 1}`,
      })),
      drawSolved(pdf, area) {
        const frame = frameIn(area, search);
        for (const hidden of search.hidden) drawLoop(pdf, frame, hidden);
        drawLetters(pdf, frame, search);
        return frame.height;
      },
    };
  },
};
