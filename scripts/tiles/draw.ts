import type { Tile, TileStyle } from '../../src/frontends/discord/tiles.js';
import { lettering, type Room } from './lettering.js';

interface Colours {
  readonly face: string;
  /** The outline and the folded corner. It keeps a dark tile visible on a dark theme, and a pale one on a light theme. */
  readonly edge: string;
  readonly ink: string;
}

interface Shape {
  readonly draw: (colours: Colours) => string;
  readonly room: Room;
}

const outlined = ({ face, edge }: Colours): string =>
  `fill="${face}" stroke="${edge}" stroke-width="5" stroke-linejoin="round"`;

/** A dictionary's page, with its corner turned down. */
const PAGE: Shape = {
  draw: (colours) =>
    `<path d="M18,6 H100 L122,28 V110 q0,12 -12,12 H18 q-12,0 -12,-12 V18 q0,-12 12,-12 Z" ${outlined(colours)}/>` +
    `<path d="M100,6 V21 q0,7 7,7 H122 Z" fill="${colours.edge}"/>`,
  room: { capHeight: 70, accentedHeight: 64, width: 80 },
};

const DIAMOND: Shape = {
  draw: (colours) =>
    `<rect x="15" y="15" width="98" height="98" rx="19" transform="rotate(45 64 64)" ${outlined(colours)}/>`,
  room: { capHeight: 56, accentedHeight: 50, width: 62 },
};

const CIRCLE: Shape = {
  draw: (colours) => `<circle cx="64" cy="64" r="59" ${outlined(colours)}/>`,
  room: { capHeight: 62, accentedHeight: 54, width: 74 },
};

/** Grey enough to show on both themes, and to stand out on neither. */
const OUTLINE = '<rect x="9" y="9" width="110" height="110" rx="11" fill="none" stroke="#7d8391" stroke-width="7"/>';

const DARK: Colours = { face: '#1d1f26', edge: '#666c7b', ink: '#c6cad5' };

const LOOKS: Readonly<Record<Exclude<TileStyle, 'empty'>, readonly [Shape, Colours]>> = {
  'cores correct': [PAGE, { face: '#14854a', edge: '#4cc583', ink: '#ffffff' }],
  'cores present': [PAGE, { face: '#ffc933', edge: '#c98f00', ink: '#2b2000' }],
  'cores absent': [PAGE, DARK],
  'contraste correct': [PAGE, { face: '#ff8a24', edge: '#c25700', ink: '#1f0e00' }],
  'contraste present': [DIAMOND, { face: '#1565d8', edge: '#6db1ff', ink: '#ffffff' }],
  'contraste absent': [CIRCLE, DARK],
  unused: [PAGE, { face: '#eef0f4', edge: '#8f96a6', ink: '#23262e' }],
};

function drawing({ letter, style }: Tile): string {
  if (style === 'empty') return OUTLINE;
  const [shape, colours] = LOOKS[style];
  return shape.draw(colours) + lettering(letter, shape.room, colours.ink);
}

export function tileSvg(tile: Tile): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">${drawing(tile)}</svg>`;
}
