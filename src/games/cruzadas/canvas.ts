// A grid under construction. It takes a word only where every run of letters is still one whole word.

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** Where a word starts, and which way it runs. */
export interface Place {
  readonly row: number;
  readonly column: number;
  readonly isAcross: boolean;
}

export interface Fit extends Place {
  readonly crossings: number;
  /** Of the whole grid, with the word in it. */
  readonly area: number;
}

const EMPTY = 0;
const ACROSS = 1;
const DOWN = 2;

export class Canvas {
  /** The first word goes in the middle, so there is room for the largest grid on every side of it. */
  private readonly width: number;
  private readonly letters: Uint8Array;
  /** `ACROSS`, `DOWN` or both, for the words that pass through each square. */
  private readonly directions: Uint8Array;
  private readonly squaresByLetter = new Map<string, number[]>();
  private top = Infinity;
  private left = Infinity;
  private bottom = -Infinity;
  private right = -Infinity;

  constructor(private readonly most: Size) {
    this.width = 2 * most.columns + 3;
    this.letters = new Uint8Array(this.width * (2 * most.rows + 3));
    this.directions = new Uint8Array(this.letters.length);
  }

  /** Every place where the word crosses what is there or, on an empty canvas, both ways of starting with it. */
  fitsOf(word: string): Fit[] {
    const fits: Fit[] = [];
    const tryAt = (row: number, column: number, isAcross: boolean): void => {
      const fit = this.fitAt(word, row, column, isAcross);
      if (fit) fits.push(fit);
    };
    if (this.squaresByLetter.size === 0)
      for (const isAcross of [true, false]) tryAt(this.most.rows + 1, this.most.columns + 1, isAcross);

    for (let index = 0; index < word.length; index++) {
      for (const square of this.squaresByLetter.get(word.charAt(index)) ?? []) {
        const row = Math.floor(square / this.width);
        const column = square % this.width;
        if (this.directions[square] === DOWN) tryAt(row, column - index, true);
        if (this.directions[square] === ACROSS) tryAt(row - index, column, false);
      }
    }
    return fits;
  }

  write(word: string, { row, column, isAcross }: Place): void {
    for (const [index, letter] of Array.from(word).entries()) {
      const square = row * this.width + column + index * (isAcross ? 1 : this.width);
      if (this.letters[square] === EMPTY)
        this.squaresByLetter.set(letter, [square, ...(this.squaresByLetter.get(letter) ?? [])]);
      this.letters[square] = letter.charCodeAt(0);
      this.directions[square] = (this.directions[square] ?? EMPTY) | (isAcross ? ACROSS : DOWN);
    }
    this.top = Math.min(this.top, row);
    this.left = Math.min(this.left, column);
    this.bottom = Math.max(this.bottom, row + (isAcross ? 1 : word.length));
    this.right = Math.max(this.right, column + (isAcross ? word.length : 1));
  }

  private fitAt(word: string, row: number, column: number, isAcross: boolean): Fit | undefined {
    const { letters, directions, width, most } = this;
    const rows = Math.max(this.bottom, row + (isAcross ? 1 : word.length)) - Math.min(this.top, row);
    const columns = Math.max(this.right, column + (isAcross ? word.length : 1)) - Math.min(this.left, column);
    if (rows > most.rows || columns > most.columns) return undefined;

    const first = row * width + column;
    const step = isAcross ? 1 : width;
    const side = isAcross ? width : 1;
    if (letters[first - step] !== EMPTY || letters[first + word.length * step] !== EMPTY) return undefined;
    let crossings = 0;
    for (let index = 0, square = first; index < word.length; index++, square += step) {
      if (letters[square] === EMPTY) {
        if (letters[square - side] !== EMPTY || letters[square + side] !== EMPTY) return undefined;
      } else if (letters[square] === word.charCodeAt(index) && directions[square] === (isAcross ? DOWN : ACROSS)) {
        crossings++;
      } else return undefined;
    }
    return { row, column, isAcross, crossings, area: rows * columns };
  }
}
