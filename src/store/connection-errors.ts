import { errorCode, Failure } from '../runtime/failure.js';

/** Matched against "CODE message", since poolers and hosts give the same cause different codes. The first match wins. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^28P01|authentication failed|password must be/i, 'O Postgres recusou o usuário ou a senha: confira DATABASE_URL.'],
  [
    /no encryption|SSL off|SSL.* required|connection is insecure/i,
    'O Postgres recusou uma conexão sem TLS: acrescente ?sslmode=verify-full ao fim de DATABASE_URL (com & no lugar de ?, se ela já tiver um).',
  ],
  [
    /does not support SSL/,
    'Este Postgres não aceita TLS: ative-o no servidor ou, em uma rede de confiança, use sslmode=disable em DATABASE_URL.',
  ],
  [
    /^(\w*CERT\w*|UNABLE_TO_VERIFY\w+) /,
    'Não pude confiar no certificado TLS do Postgres: em DATABASE_URL, indique o certificado do provedor com sslrootcert=ARQUIVO, ou use sslmode=no-verify, que cifra a conexão sem conferir o servidor.',
  ],
  [
    /^E[A-Z]+ .*, (open|read)\b/,
    'Não consegui ler um certificado indicado em DATABASE_URL: confira o caminho em sslrootcert, sslcert e sslkey.',
  ],
  [
    /^28000/,
    'O Postgres não dá acesso a este usuário a partir desta máquina: confira o usuário e o sslmode em DATABASE_URL, e os endereços que o servidor aceita.',
  ],
  [/^3D000|no such database/, 'O banco indicado em DATABASE_URL não existe: crie-o no Postgres ou corrija o nome.'],
];

/** Names the setting to mend, and never quotes the error, which may hold the URL. */
export function explainConnectionError(error: unknown): Failure {
  const code = errorCode(error) ?? 'sem resposta';
  const text = `${code} ${error instanceof Error ? error.message : ''}`;
  return new Failure(
    CAUSES.find(([pattern]) => pattern.test(text))?.[1] ??
      `Não consegui me conectar ao Postgres (${code}): confira DATABASE_URL e se o servidor está no ar.`,
  );
}
