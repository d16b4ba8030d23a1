import { type Random, shuffle } from '../../base/random.js';
import { namesByNumber, withReferences } from '../../games/cruzadas/references.js';
import type { Kind } from '../exercise.js';
import { drawRule } from '../pdf.js';
import { fitsInRows, inRows } from '../rows.js';
import { heightOf, shrunk, type Style, writeCentred } from '../text.js';

/** A pair that makes one sound is one gap, and all gaps are equally wide: their width must not tell SS from Ç. */
const PIECES = /SS|RR|[CLN]H|[SX]C(?=[EIÉÊÍ])|SÇ|./gu;
const GAP = '____';
const LETTERS_A_GAP = 4;

/** Each is tested on the word from a piece onwards. The hardest to spell come first. */
const DIFFICULTIES = [
  /^(SS|RR|CH|SÇ|[SX]C[EIÉÊÍ]|[XÇÁÀÂÃÉÊÍÓÔÕÚ])/u,
  /^([SZJH]|[LN]H|[CG][EIÉÊÍ]|M[PB]|[LU]($|[^AEIOUÁÉÍÓÚÂÊÔÃÕ]))/u,
  /^\p{Lu}/u,
];

interface Gapped {
  readonly shown: string;
  readonly missing: readonly string[];
}

export function withGaps(word: string, random: Random): Gapped {
  const pieces = Array.from(word.matchAll(PIECES), ({ 0: text, index: at }, place) => ({
    text,
    place,
    rank: DIFFICULTIES.findIndex((pattern) => pattern.test(word.slice(at))),
  }));
  const letters = pieces.filter(({ rank }) => rank >= 0);
  const wanted = Math.max(1, Math.round(letters.length / LETTERS_A_GAP));
  const mostByRank = [wanted + 1, wanted, wanted / 2];
  const gaps = new Set<number>();
  for (const { place, rank } of shuffle(letters, random).sort((a, b) => a.rank - b.rank)) {
    // Two gaps side by side would read as one.
    if (gaps.size < (mostByRank[rank] ?? 0) && !gaps.has(place - 1) && !gaps.has(place + 1)) gaps.add(place);
  }
  return {
    shown: pieces.map(({ text, place }) => (gaps.has(place) ? GAP : text)).join(''),
    missing: pieces.filter(({ place }) => gaps.has(place)).map(({ text }) => text),
  };
}

/** From the left margin. */
const NUMBER = { x: 0, width: 24 };
const MEANING = { x: 24, width: 265 };
const WORD = { x: 305, width: 206 };

const wordStyle = (size: number): Style => ({ size: size + 3, font: 'bold', align: 'left' });

export const lacunas: Kind = {
  instructions: 'Leia o significado e complete a palavra, com uma ou duas letras em cada lacuna. Os acentos contam!',
  fits: fitsInRows,
  make(given, random) {
    const items = shuffle(given, random);
    const names = namesByNumber(items);
    const rows = items.map(({ word, clue }, index) => ({
      label: `${index + 1}.`,
      word,
      clue: withReferences(clue, names),
      ...withGaps(word, random),
    }));
    return {
      draw(pdf, area) {
        const heightAt = ({ clue, shown }: (typeof rows)[number], size: number): number =>
          Math.max(heightOf(pdf, clue, MEANING.width, { size }), heightOf(pdf, shown, WORD.width, wordStyle(size)));
        for (const { row, cell, size } of inRows(rows, area, heightAt)) {
          drawRule(pdf, area.x, cell(NUMBER).y, area.width, 0.25);
          writeCentred(pdf, row.label, cell(NUMBER), { size, font: 'bold', align: 'left' });
          writeCentred(pdf, row.clue, cell(MEANING), { size, align: 'left' });
          writeCentred(pdf, row.shown, cell(WORD), shrunk(pdf, row.shown, cell(WORD), wordStyle(size)));
        }
      },
      answers: rows.map(({ label, word, missing }) => ({ label, text: `${word} (${missing.join(', ')})` })),
    };
  },
};
