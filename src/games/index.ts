import { cruzadas } from './cruzadas/index.js';
import { destaque } from './destaque/index.js';
import { forca } from './forca/index.js';
import type { GameKind } from './kind.js';
import { palavra } from './palavra/index.js';
import { quiz } from './quiz/index.js';

export const GAMES: readonly GameKind[] = [palavra, forca, destaque, quiz, cruzadas];
