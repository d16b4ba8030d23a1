// A list to study, one card at a time.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { shuffle } from '../../../../base/random.js';
import type { Flashcard } from '../../../../screen/blocks.js';
import { dialog } from '../state/navigation.js';
import { TextButton } from './buttons.js';
import { useListener } from './hooks.js';

export function Flashcards({ cards }: { cards: readonly Flashcard[] }): VNode {
  const order = useSignal<readonly number[]>([]);
  const steps = useSignal(0);
  const isTurned = useSignal(false);
  const startsWithMeaning = useSignal(false);
  const place = ((steps.value % cards.length) + cards.length) % cards.length;
  // The list can change under an open page, and an order of another length no longer fits it.
  const card = cards[order.value.length === cards.length ? (order.value[place] ?? place) : place];
  const showsMeaning = isTurned.value !== startsWithMeaning.value;

  function move(by: number): void {
    steps.value += by;
    isTurned.value = false;
  }
  function mix(): void {
    order.value = shuffle([...cards.keys()], Math.random);
    move(-steps.value);
  }
  const turn = (): boolean => (isTurned.value = !isTurned.value);

  useListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    // On a button, the space bar presses it.
    const turns = key === ' ' && !(target instanceof HTMLButtonElement);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (ctrlKey || metaKey || altKey || dialog.value || !(turns || by)) return;
    event.preventDefault();
    if (by) move(by);
    else turn();
  });

  return (
    // A button that is clicked does not take the focus, or the space bar would press it again instead of turning the card.
    <div
      class="flashcards"
      onMouseDown={(event) => {
        event.preventDefault();
      }}
    >
      <div class="deck">
        <button
          class={showsMeaning ? 'flashcard meaning-side' : 'flashcard word-side'}
          aria-live="polite"
          onClick={turn}
        >
          <span translate={false}>{showsMeaning ? card?.meaning : card?.word}</span>
          <small>Toque para virar</small>
        </button>
        <TextButton
          label="Anterior"
          onClick={() => {
            move(-1);
          }}
        />
        <p>
          {place + 1} de {cards.length}
        </p>
        <TextButton
          label="Próximo"
          kind="primary"
          onClick={() => {
            move(1);
          }}
        />
      </div>
      <div class="buttons">
        <TextButton label="Embaralhar" kind="quiet" onClick={mix} />
        <TextButton
          label={startsWithMeaning.value ? 'Começar pela palavra' : 'Começar pelo significado'}
          kind="quiet"
          onClick={() => {
            startsWithMeaning.value = !startsWithMeaning.value;
            move(0);
          }}
        />
      </div>
      <p class="aside keys">No teclado: espaço vira, e as setas passam.</p>
    </div>
  );
}
