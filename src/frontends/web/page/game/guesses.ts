// Guesses go one at a time and in order, and wait out a lost connection. A refusal drops those typed after it.
import { computed, effect, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import type { Board } from '../../../../screen/reply.js';
import type { Answer } from '../../wire.js';
import { ask, isOffline, Refused } from '../state/api.js';
import { follow, report } from '../state/calls.js';
import { place } from '../state/places.js';
import { recall, remember } from '../state/storage.js';

const RETRY_MS = 1000;

export interface Guesses {
  readonly draft: Signal<string>;
  /** Those that the board does not show yet. */
  readonly sent: ReadonlySignal<readonly string[]>;
  readonly refusals: Signal<number>;
  /** The draft has changed since the last answer, so a refusal no longer speaks of it. */
  readonly isEdited: Signal<boolean>;
  readonly edit: (draft: string) => void;
  /** A refused word goes back into the draft. A refused letter of a hangman does not. */
  readonly send: (guess: string) => void;
}

const shownBoard = (): Board | undefined => place.value.screen?.board;

/** Undefined if the player has left the board meanwhile. */
async function deliver({ id, guess }: Board, chute: string, played: number): Promise<Answer | undefined> {
  for (let isRetry = false; shownBoard()?.id === id; isRetry = true) {
    try {
      // It may have been only the answer that was lost.
      const seen = isRetry ? await ask<Answer>('chamada', guess) : undefined;
      if ((seen?.screen?.board?.guesses ?? 0) > played) return seen;
      return await ask<Answer>('chamada', { ...guess, args: { ...guess.args, chute } });
    } catch (error) {
      if (error instanceof Refused) throw error;
      isOffline.value = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return undefined;
}

const isRefusal = (answer: Answer | undefined): boolean =>
  !answer?.screen?.board || answer.screen.blocks.some(({ type }) => type === 'warning');

export function createGuesses(board: Board): Guesses {
  const key = `rascunho ${board.id}`;
  const draft = signal((recall(key) as string | undefined) ?? '');
  const sent = signal<readonly string[]>([]);
  /** How many guesses the board had when the first of those was sent. */
  const played = signal(Infinity);
  // A refresh can bring the board with a guess on it before the guess's own answer comes, if that ever does.
  const unseen = computed(() => ((shownBoard()?.guesses ?? 0) > played.value ? sent.value.slice(1) : sent.value));
  const refusals = signal(0);
  const isEdited = signal(false);
  // Only its own signals hold on to it, so it goes with them.
  effect(() => {
    remember(key, (unseen.value.find(({ length }) => length > 1) ?? draft.value) || undefined);
  });

  async function sendFirst(): Promise<void> {
    const [guess] = sent.value;
    if (guess === undefined) return;
    const isLetter = guess.length === 1 && place.value.screen?.buttons?.some(({ key }) => key);
    played.value = shownBoard()?.guesses ?? Infinity;
    const answer = await deliver(board, guess, played.value).catch((error: unknown) => void report(error));
    if (answer && shownBoard()?.id === board.id) void follow(answer);
    const goesBack = isRefusal(answer) && !isLetter;
    if (goesBack) draft.value = guess;
    isEdited.value = false;
    refusals.value = isRefusal(answer) ? refusals.value + 1 : 0;
    sent.value = goesBack || !place.value.screen?.takesGuesses ? [] : sent.value.slice(1);
    await sendFirst();
  }

  return {
    ...{ draft, sent: unseen, refusals, isEdited },
    edit(text) {
      draft.value = text;
      isEdited.value = true;
    },
    send(guess) {
      if (sent.value.includes(guess)) return;
      draft.value = '';
      refusals.value = 0;
      sent.value = [...sent.value, guess];
      if (sent.value.length === 1) void sendFirst();
    },
  };
}
