import type { GameKind, Mode } from '../games/kind.js';
import { AUDIENCES } from '../play/audiences.js';
import type { OpenSetup } from '../play/model.js';
import { challenge } from './challenge/format.js';
import { archive } from './daily/archive.js';
import { daily } from './daily/format.js';
import { free } from './free.js';
import { match } from './match/format.js';
import { review } from './review/format.js';
import { wall } from './wall.js';

export const FORMATS = { free, daily, archive, challenge, match, review, wall } as const;

/** The setup that a value of `modo` stands for. */
export function setupOf(kind: GameKind, { variant = kind.variants[0], audience, format }: Mode = {}): OpenSetup {
  return { kind, variant, audience: AUDIENCES[audience ?? 'player'], format: FORMATS[format ?? 'free'] };
}

/** The ways of playing that need nothing but a command, each with its `modo`. */
export function freeModes(kinds: readonly GameKind[]): (OpenSetup & { readonly modo: string })[] {
  return kinds
    .flatMap((kind) => Object.entries(kind.modes).map(([modo, mode]) => ({ ...setupOf(kind, mode), modo })))
    .filter(({ format }) => format.isFree);
}
