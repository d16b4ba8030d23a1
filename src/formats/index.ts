import { challenge } from './challenge/format.js';
import { daily } from './daily/format.js';
import { free } from './free.js';
import { match } from './match/format.js';

export const FORMATS = { free, daily, challenge, match } as const;
