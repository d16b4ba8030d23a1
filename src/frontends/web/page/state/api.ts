import { signal } from '@preact/signals';
import { NOW_HEADER, type Problem } from '../../wire.js';
import { setClock } from './clock.js';
import { place } from './places.js';

const PATIENCE_MS = 20_000;
const UPLOAD_PATIENCE_MS = 120_000;

export const isOffline = signal(false);

/** The server answered, and said no. */
export class Refused extends Error {
  readonly status: number;
  readonly field: string | undefined;

  constructor(status: number, { problem, field }: Problem) {
    super(problem);
    this.status = status;
    this.field = field;
  }
}

export function apiUrl(path: string, query: Record<string, string> = {}): string {
  const { classId } = place.peek();
  return `/api/${path}?${new URLSearchParams({ ...query, ...(classId && { turma: classId }) }).toString()}`;
}

/** Rejects with a `Refused`, or with anything else if the server could not be reached. It waits for as long as it takes. */
export async function request(
  path: string,
  body?: object,
  { query, signal }: { query?: Record<string, string>; signal?: AbortSignal } = {},
): Promise<Response> {
  const sending = body && { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(apiUrl(path, query), { ...sending, signal });
  const problem = response.ok ? undefined : ((await response.json()) as Problem);
  isOffline.value = false;
  if (problem) throw new Refused(response.status, problem);
  setClock(Number(response.headers.get(NOW_HEADER)));
  return response;
}

export async function ask<Result>(path: string, body?: object, query?: Record<string, string>): Promise<Result> {
  const signal = AbortSignal.timeout(body instanceof Blob ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  return (await (await request(path, body, { query, signal })).json()) as Result;
}

export const problemOf = (error: unknown): string =>
  error instanceof Refused ? error.message : 'Não consegui falar com o Verbete. Confira a conexão e tente de novo.';
