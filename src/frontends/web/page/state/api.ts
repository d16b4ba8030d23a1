// The client of the server's routes, and what it has learnt of who is signed in. Only the routes' types are imported,
// so none of the server is bundled.
import { effect, signal } from '@preact/signals';
import { hc } from 'hono/client';
import type { Visual } from '../../../../screen/blocks.js';
import type { Call } from '../../../../screen/call.js';
import type { api as routes, Start } from '../../routes.js';
import { type Answer, NOW_HEADER, type Problem, type Screen } from '../../wire.js';
import { setClock } from './clock.js';
import { forgetAll, go, recall, remember, view } from './navigation.js';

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

const CHOSEN = 'endereco';
/** Which of the computer's addresses the teacher has picked, if any. */
export const chosenAddress = signal(recall(CHOSEN, 'localStorage'));
effect(() => {
  remember(CHOSEN, chosenAddress.value, 'localStorage');
});

/** Adds the class that the teacher has open, since two tabs may show different ones. */
export function withClass(path: string): string {
  const { classId } = view.peek();
  const url = new URL(path, location.origin);
  if (classId) url.searchParams.set('turma', classId);
  // For what is printed.
  const address = chosenAddress.peek();
  if (classId && typeof address === 'string') url.searchParams.set('endereco', address);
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

const OWNER = 'dono';

/** Undefined until it has loaded. */
export const start = signal<Start>();
export const visual = signal<Visual>('cores');
/** The latest card of the match that is going on. */
export const matchCard = signal<Screen>();

/** Computers are shared, so the tab forgets one person's screens when another signs in. */
function setOwner(id: string | undefined): void {
  const former = recall(OWNER);
  if (former !== undefined && former !== id) {
    forgetAll();
    matchCard.value = undefined;
    go({ classId: undefined, joining: view.value.joining }, 'replace');
  }
  remember(OWNER, id);
}

export async function loadStart(): Promise<void> {
  const { classId, tab } = view.value;
  const loaded = await json(api.inicio.$get({ query: { lugar: tab } }));
  if (classId !== view.value.classId || tab !== view.value.tab) return;
  setOwner(loaded.visitor?.id);
  // The class was deleted meanwhile.
  if (view.value.classId !== undefined && !loaded.invitation) go({ classId: undefined }, 'replace');
  start.value = loaded;
  visual.value = loaded.home?.visual ?? 'cores';
}

/** Done at the first press, so that no guest is stored for somebody who only looks. */
export async function becomeGuest(): Promise<void> {
  if (start.value?.visitor) return;
  await api.visitante.$post();
  await loadStart();
}

export async function signOut(): Promise<void> {
  await api.sair.$post();
  start.value = undefined;
  forgetAll();
  forgetAll('localStorage');
  location.replace('/');
}
