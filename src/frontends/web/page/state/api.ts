// The client of the server's routes. Only their types are imported, so none of the server is bundled.
import { signal } from '@preact/signals';
import { hc } from 'hono/client';
import type { Call } from '../../../../screen/call.js';
import type { api as routes } from '../../routes.js';
import { NOW_HEADER, type Answer, type Problem } from '../../wire.js';
import { setClock } from './clock.js';
import { view } from './navigation.js';

const TIMEOUT_MS = 20_000;

export const isOffline = signal(false);

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: Problem,
  ) {
    super(body.problem);
  }
}

/** Adds the class that the teacher has open, since two tabs may show different ones. */
export function withClass(path: string): string {
  const { classId } = view.peek();
  const url = new URL(path, location.origin);
  if (classId) url.searchParams.set('turma', classId);
  return url.href;
}

async function fetchOrThrow(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(withClass(path), { signal: AbortSignal.timeout(TIMEOUT_MS), ...init });
  const problem = response.ok ? undefined : ((await response.json()) as Problem);
  isOffline.value = false;
  if (problem) throw new Refused(response.status, problem);
  setClock(Number(response.headers.get(NOW_HEADER)));
  return response;
}

export const api = hc<typeof routes>('/api', { fetch: fetchOrThrow as typeof fetch });

export const json = async <Body>(response: Promise<{ json: () => Promise<Body> }>): Promise<Body> =>
  (await response).json();

export const ask = (call: Call): Promise<Answer> => json(api.chamada.$post({ json: call }));

export const problemOf = (error: unknown): string =>
  error instanceof Refused ? error.message : 'Não consegui falar com o Verbete. Confira a conexão e tente de novo.';
