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

/** Rejects with a `Refused`, or with anything else if the server could not be reached. */
export async function ask<Result>(path: string, body?: object, query?: Record<string, string>): Promise<Result> {
  const isUpload = body instanceof Blob;
  const response = await fetch(apiUrl(path, query), {
    ...(body && { method: 'POST', body: isUpload ? body : JSON.stringify(body) }),
    signal: AbortSignal.timeout(isUpload ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
  });
  const result: unknown = await response.json();
  isOffline.value = false;
  if (!response.ok) throw new Refused(response.status, result as Problem);
  setClock(Number(response.headers.get(NOW_HEADER)));
  return result as Result;
}

export const problemOf = (error: unknown): string =>
  error instanceof Refused ? error.message : 'Não consegui falar com o Verbete. Confira a conexão e tente de novo.';
