import type { VNode } from 'preact';
import type { Card, CardGroup } from '../../../../screen/home.js';
import { Icon, Mosaic } from '../parts/art.js';
import { Line } from '../parts/text.js';
import { press } from '../state/calls.js';

const BADGES = { playing: 'Continuar', won: 'Acertou', lost: 'Jogado', done: 'Feito' };

function GameCard({ card: { title, text, art, call, options, state, isLive } }: { card: Card }): VNode {
  return (
    <li class={isLive ? 'card live' : `card ${state === 'playing' ? '' : (state ?? '')}`}>
      <button onClick={() => void press(call)}>
        <Mosaic name={art} />
        <span>
          <b>{title}</b>{' '}
          <small>
            <Line text={text} />
          </small>
        </span>
        {state && <em>{BADGES[state]}</em>}
      </button>
      {options && (
        <button class="icon-button" aria-label={`Opções de ${title}`} onClick={() => void press(options)}>
          <Icon name="options" />
        </button>
      )}
    </li>
  );
}

export function Shelves({ shelves }: { shelves: readonly CardGroup[] }): VNode {
  return (
    <>
      {shelves.map(({ name, title, cards }) => (
        <section key={name} class={`shelf ${name}`}>
          <h2>{title}</h2>
          <ul class="cards">
            {cards.map((card) => (
              <GameCard card={card} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
