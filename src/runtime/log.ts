import { destination, pino } from 'pino';
import { errorCode, Failure } from './failure.js';

/** Keeps only our own messages: drivers quote URLs, tokens and whole rows in theirs, and a row can hold a secret word. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').split('\n');
  return {
    type: error.name,
    message: error instanceof Failure ? error.message : undefined,
    code: errorCode(error),
    status: 'status' in error ? error.status : undefined,
    stack: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()),
  };
}

/** One JSON object a line, on standard error, so that standard output is left for people. */
export const log = pino({ serializers: { err: describeError } }, destination({ fd: 2, sync: true }));
