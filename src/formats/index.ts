import { challenge } from './challenge/format.js';
import { daily } from './daily/format.js';
import { free } from './free.js';

export const FORMATS = { free, daily, challenge } as const;
