import { pino } from 'pino';
import { errorCode, Failure } from './failure.js';

interface DatabaseError {
  readonly code?: unknown;
  readonly severity?: unknown;
  readonly cause?: { readonly originalCode?: unknown };
  readonly meta?: { readonly driverAdapterError?: DatabaseError };
}

/** Postgres's own code, whether the error comes from `pg`, from Prisma's adapter, or from Prisma with a code of its own. */
export function sqlState({ code, severity, cause, meta }: DatabaseError): unknown {
  if (meta?.driverAdapterError) return sqlState(meta.driverAdapterError);
  return severity ? code : cause?.originalCode;
}

/** Drops any message but our own: drivers quote URLs, tokens and whole rows, and a row can hold a secret word. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').split('\n');
  return {
    type: error.name,
    message: error instanceof Failure ? error.message : undefined,
    code: errorCode(error),
    sqlState: sqlState(error as DatabaseError),
    status: 'status' in error ? error.status : undefined,
    stack: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()),
  };
}

// Pino's own destination garbles accents in a Windows console. If the disk is full, the line is dropped.
const output = process.stderr.on('error', () => undefined);

/** One JSON object a line, on standard error, so that standard output is left for people. */
export const log = pino({ serializers: { err: describeError } }, output);
