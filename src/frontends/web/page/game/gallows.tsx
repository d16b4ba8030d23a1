import type { VNode } from 'preact';
import type { Gallows } from '../../../../screen/blocks.js';
import type { Text } from '../../../../screen/text.js';
import { Slots } from './slots.js';
import type { Typed } from './tiles.js';

/** In the order of the scenes in the other front ends. */
const PARTS = ['M78 26a10 10 0 1 0 .01 0', 'M78 46v26', 'M78 53 63 64', 'M78 53l15 11', 'M78 72 66 91', 'M78 72l12 19'];

interface Props {
  readonly gallows: Gallows & { readonly spoken: readonly Text[] };
  readonly typed?: Typed;
  readonly solution?: string;
}

export function GallowsScene({ gallows, typed, solution }: Props): VNode {
  const { mask, wrong, lives, spoken } = gallows;
  return (
    <div class="gallows">
      <div class="scene">
        <svg viewBox="0 0 110 110" aria-hidden="true">
          <path class="beam" d="M8 105h56M26 105V6h52v18M26 26 46 6" />
          {PARTS.map((part, index) => (
            <path class={index < wrong.length ? 'limb drawn' : 'limb'} d={part} />
          ))}
        </svg>
        <div class="tally">
          {lives && (
            <p>
              <span aria-hidden="true">
                {Array.from({ length: lives.of }, (_, life) => (
                  <i class={life < lives.left ? 'pip warm' : 'pip'} />
                ))}
              </span>
              Vidas: {lives.left} de {lives.of}
            </p>
          )}
          {wrong.length > 0 && (
            <p>
              Tentativa(s) incorreta(s): <b translate={false}>{wrong.join(' ')}</b>
            </p>
          )}
        </div>
      </div>
      <Slots mask={mask} spoken={spoken} typed={typed} solution={solution} />
    </div>
  );
}
