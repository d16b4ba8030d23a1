export type TileStatus = 'correct' | 'present' | 'absent' | 'unused';
export type TileVisual = 'cores' | 'contraste';

/** The keyboard's `unused` is the same in both visuals. */
export type TileStyle = `${TileVisual} ${Exclude<TileStatus, 'unused'>}` | 'unused';

export interface Tile {
  /** Its emoji's name: as short as Discord allows, since markup counts toward a message's length. */
  readonly name: string;
  readonly letter: string;
  readonly style: TileStyle;
}

/** A `NAME.png` for each tile, made by `npm run tiles`. */
export const TILES_FILE = 'data/tiles.zip';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const PLAIN = ALPHABET.toUpperCase();
const ACCENTED = 'ÁÀÂÃÉÊÍÓÔÕÚÜÇ';

/** Bots keep the emoji that they have uploaded, so a name never changes its meaning: only add to these. */
const SERIES: readonly (readonly [prefix: string, style: TileStyle, letters: string])[] = [
  ['a', 'cores correct', PLAIN],
  ['b', 'cores present', PLAIN],
  ['c', 'cores absent', PLAIN],
  ['d', 'contraste correct', PLAIN],
  ['e', 'contraste present', PLAIN],
  ['f', 'contraste absent', PLAIN],
  ['g', 'unused', PLAIN],
  ['h', 'cores correct', ACCENTED],
  ['i', 'cores present', ACCENTED],
  ['j', 'cores absent', ACCENTED],
  ['k', 'contraste correct', ACCENTED],
  ['l', 'contraste present', ACCENTED],
  ['m', 'contraste absent', ACCENTED],
];

export const TILE_SET: readonly Tile[] = SERIES.flatMap(([prefix, style, letters]) =>
  Array.from(letters, (letter, index) => ({ name: prefix + ALPHABET.charAt(index), letter, style })),
);
