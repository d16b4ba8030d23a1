import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

const FONT_FILE = '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-800-normal.woff';
const font = create(readFileSync(new URL(import.meta.resolve(FONT_FILE)))) as Font;

const CENTRE = 64;
const CEDILLA = '\u0327';

/** The font's own accents blur at 22 pixels, so these are thicker. Each is a stroke from the middle of the letter's edge. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0301': 'M-7,-13 L11,-25',
  '\u0300': 'M7,-13 L-11,-25',
  '\u0302': 'M-15,-12 L0,-25 L15,-12',
  '\u0303': 'M-20,-14 C-9,-40 9,2 20,-24',
  '\u0308': 'M-13,-19 v3 M13,-19 v3',
  [CEDILLA]: 'M3,-2 V8 C17,9 14,24 -6,22',
};

/** How much of the tile's 128 pixels a letter may take. */
export interface Room {
  readonly capHeight: number;
  /** The cap height of a letter that shares the room with an accent. */
  readonly accentedHeight: number;
  readonly width: number;
}

/** SVG for a capital letter, centred on the tile together with its accent. */
export function lettering(letter: string, room: Room, ink: string): string {
  const [base = '', mark = ''] = letter.normalize('NFD');
  const accent = ACCENTS[mark];
  const height = accent ? room.accentedHeight : room.capHeight;
  const shift = mark === CEDILLA ? -10 : 13;
  const baseline = CENTRE + height / 2 + (accent ? shift : 0);

  const { path, bbox } = font.glyphForCodePoint(base.charCodeAt(0));
  const scale = height / font.capHeight;
  const widthScale = Math.min(scale, room.width / (bbox.maxX - bbox.minX));
  const left = CENTRE - ((bbox.minX + bbox.maxX) / 2) * widthScale;
  const glyph = `<path d="${path.toSVG()}" transform="translate(${left} ${baseline}) scale(${widthScale} ${-scale})" fill="${ink}"/>`;
  if (!accent) return glyph;

  const edge = mark === CEDILLA ? baseline : baseline - height;
  const pen = `fill="none" stroke="${ink}" stroke-width="${mark === '\u0308' ? 15 : 11}" stroke-linecap="round" stroke-linejoin="round"`;
  return `${glyph}<path d="${accent}" transform="translate(${CENTRE} ${edge})" ${pen}/>`;
}
