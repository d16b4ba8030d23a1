import type { Random } from '../base/random.js';
import type { Item } from './order.js';
import type { Area, Pdf } from './pdf.js';

/** What fills one pupil's page, and its key. */
export interface Exercise {
  readonly draw: (pdf: Pdf, area: Area) => void;
  readonly answers: readonly { readonly label: string; readonly text: string }[];
  /** Drawn beside the answers. Returns the height that it took. */
  readonly drawSolved?: (pdf: Pdf, area: Area) => number;
}

export interface Kind {
  readonly instructions: string;
  /** Whether these can share a page. Any one item alone must. */
  readonly fits: (items: readonly Item[]) => boolean;
  /** `before` is how many words the earlier pages have. */
  readonly make: (items: readonly Item[], random: Random, before: number) => Exercise;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/** About half the width of a page. */
const CHARACTERS_A_LINE = 50;

/** An estimate: each page then takes the largest type in which its text does fit. */
export const clueLines = (items: readonly Item[]): number =>
  sum(items.map(({ clue }) => Math.ceil(clue.length / CHARACTERS_A_LINE)));

const SMALLEST_TYPE = 6;

/** The size of type, from `largest` down, at which something takes no more than `room`. */
export function sizeToFit(largest: number, room: number, heightAt: (size: number) => number): number {
  return largest <= SMALLEST_TYPE || heightAt(largest) <= room ? largest : sizeToFit(largest - 0.5, room, heightAt);
}
