import { FORMATS } from '../formats/index.js';
import { kindNamed, variantNamed, type GameKind, type Mode } from '../games/kind.js';
import { AUDIENCES } from './audience.js';
import type { OpenFormat } from './format.js';
import type { Game, Setup, StoredGame } from './game.js';

/** A setup that a player can start by asking. */
export interface OpenSetup extends Setup {
  readonly format: OpenFormat;
}

export function setupOf(kind: GameKind, { variant, audience, format }: Mode = {}): OpenSetup {
  return {
    kind,
    variant: variant ?? kind.variants[0],
    audience: AUDIENCES[audience ?? 'player'],
    format: FORMATS[format ?? 'free'],
  };
}

export function isSetUpAs(game: Setup, { variant, audience, format }: Setup): boolean {
  return game.variant === variant && game.audience === audience && game.format === format;
}

export function revive(kinds: readonly GameKind[], stored: StoredGame): Game {
  const kind = kindNamed(kinds, stored.kind);
  return {
    ...stored,
    kind,
    variant: variantNamed(kind, stored.variant),
    audience: AUDIENCES[stored.audience as keyof typeof AUDIENCES],
    format: FORMATS[stored.format as keyof typeof FORMATS],
  };
}
