/** A problem that the operator can fix. Its message says how, in one sentence, and holds no secret. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

/** The code of a system, Postgres or Discord error. */
export function errorCode(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' || typeof code === 'number' ? String(code) : undefined;
}
