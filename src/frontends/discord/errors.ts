import type { RESTJSONErrorCodes } from 'discord.js';
import { errorCode } from '../../runtime/failure.js';

export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  codes.map(String).includes(errorCode(error) ?? '');
