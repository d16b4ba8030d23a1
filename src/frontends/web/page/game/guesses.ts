// Sends guesses one at a time and in order, retrying while offline. A refused word drops those typed after it.
import { computed, effect, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import type { Board } from '../../../../screen/reply.js';
import type { Answer } from '../../wire.js';
import { ask, isOffline, Refused } from '../state/api.js';
import { follow, report } from '../state/calls.js';
import { recall, remember, view } from '../state/navigation.js';

const RETRY_MS = 1000;

export interface Guesses {
  readonly draft: Signal<string>;
  /** Guesses that were sent, and that the board does not show yet. */
  readonly sent: ReadonlySignal<readonly string[]>;
  readonly refusals: Signal<number>;
  /** The draft has changed since the last answer, so that answer's warning is out of date. */
  readonly isEdited: Signal<boolean>;
  readonly edit: (draft: string) => void;
  /** A refused word goes back into the draft. A refused letter of a hangman does not. */
  readonly send: (guess: string) => void;
}

const shownBoard = (): Board | undefined => view.value.screen?.board;

/** Undefined if the player has left the board meanwhile. */
async function deliver({ id, guess }: Board, chute: string, played: number): Promise<Answer | undefined> {
  for (let isRetry = false; shownBoard()?.id === id; isRetry = true) {
    try {
      // Before sending it again, check whether the guess got there and only its answer was lost.
      const seen = isRetry ? await ask(guess) : undefined;
      if ((seen?.screen?.board?.guesses ?? 0) > played) return seen;
      return await ask({ ...guess, args: { ...guess.args, chute } });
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
  /** How many guesses the board had when the first in `sent` went out. */
  const played = signal(Infinity);
  // A refresh may show a guess on the board before that guess's own answer arrives.
  const unseen = computed(() => ((shownBoard()?.guesses ?? 0) > played.value ? sent.value.slice(1) : sent.value));
  const refusals = signal(0);
  const isEdited = signal(false);
  // Saves the draft for a reload. Nothing outside refers to this effect, so it needs no disposing of.
  effect(() => {
    remember(key, (unseen.value.find(({ length }) => length > 1) ?? draft.value) || undefined);
  });

  async function sendFirst(): Promise<void> {
    const [guess] = sent.value;
    if (guess === undefined) return;
    const isLetter = guess.length === 1 && view.value.screen?.buttons?.some(({ key }) => key);
    const shown = shownBoard();
    played.value = shown?.guesses ?? Infinity;
    const answer = await deliver(shown?.id === board.id ? shown : board, guess, played.value).catch(
      (error: unknown) => void report(error),
    );
    if (answer && shownBoard()?.id === board.id) void follow(answer);
    const goesBack = isRefusal(answer) && !isLetter;
    if (goesBack) draft.value = guess;
    isEdited.value = false;
    refusals.value = isRefusal(answer) ? refusals.value + 1 : 0;
    sent.value = goesBack || !view.value.screen?.takesGuesses ? [] : sent.value.slice(1);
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
