/** A problem that the operator can fix. Its message says how, in one sentence, and holds no secret. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

/** The code of a system, Postgres or Discord error. */
export function errorCode(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' || typeof code === 'number' ? String(code) : undefined;
}

/** Handles a server's error at listening, by naming the setting that chose the port. */
export const portFailure =
  (port: number, setting: string) =>
  (error: unknown): never => {
    const code = errorCode(error) ?? 'erro desconhecido';
    throw new Failure(`Não consegui abrir a porta ${port} (${code}): escolha outra em ${setting}.`);
  };
