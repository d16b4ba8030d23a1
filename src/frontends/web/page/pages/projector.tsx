// A match as everyone sees it: on the projector, and smaller on each player's screen.
import type { VNode } from 'preact';
import { PODIUM_PLACES, type Projector } from '../../../../screen/reply.js';
import { count, number } from '../../../../screen/wording.js';
import { Places } from '../parts/blocks.js';
import { type Invitation, Invite, InviteForLatecomers } from '../parts/invitation.js';
import { bareAddress } from '../parts/network.js';
import { start } from '../state/api.js';
import { Answers, Break, Opening, Progress, scorers, Scores } from './round.js';

/** Players who tie share a step of the podium. */
const NAMES_ON_A_STEP = 10;
const RUNNERS_UP = 2;
/** With more names than this, the lobby lists them smaller. */
const ROOMY_LOBBY = 16;
/** More would not fit a projector with their meanings. */
const WORDS_EXPLAINED = 5;

function Lobby({
  match: { entrants, places, note },
  invitation,
}: {
  match: Projector;
  invitation?: Invitation;
}): VNode {
  const { visitor, address } = start.value ?? {};
  return (
    <>
      {invitation && <Invite invitation={invitation} />}
      <section>
        <h2>{entrants > 0 ? `Na sala: ${number(entrants)}` : 'Esperando a primeira pessoa…'}</h2>
        <ul class={places.length > ROOMY_LOBBY ? 'chips crowded' : 'chips'}>
          {places.map(({ name }) => (
            <li key={name}>{name === visitor?.name ? `${name} (você)` : name}</li>
          ))}
          {entrants > places.length && <li>e mais {number(entrants - places.length)}</li>}
        </ul>
        {note && <p class="aside">{note}</p>}
        {visitor?.role === 'guest' && (
          <p class="aside">
            Chame mais gente: a disputa aparece no início, para quem abrir{' '}
            {address === undefined ? 'esta página' : <b>{bareAddress(address)}</b>}.
          </p>
        )}
      </section>
    </>
  );
}

function Podium({ match }: { match: Projector }): VNode {
  const places = scorers(match);
  const steps = places.filter(({ place }, index) => place <= PODIUM_PLACES && place === index + 1);
  const isBrief = match.words.length > WORDS_EXPLAINED;
  return (
    <>
      <section class="focus">
        <h2>{places.length > 0 ? 'Pódio' : 'Ninguém pontuou'}</h2>
        <ol class="podium">
          {steps.map(({ place, points }, index) => {
            const names = places.filter((one) => one.place === place).map(({ name }) => name);
            const tied = (steps[index + 1]?.place ?? match.onPodium + 1) - place;
            return (
              <li class={`place-${place}`}>
                {names.slice(0, NAMES_ON_A_STEP).map((name) => (
                  <span class={tied > 1 ? 'who tied' : 'who'}>{name}</span>
                ))}
                {tied > NAMES_ON_A_STEP && <span>e mais {number(tied - NAMES_ON_A_STEP)}</span>}
                <span>{count(points, 'ponto')}</span>
                <b class="medal">{place}º</b>
              </li>
            );
          })}
        </ol>
        {match.onPodium === PODIUM_PLACES && places.length > PODIUM_PLACES && (
          <Places places={places.slice(PODIUM_PLACES, PODIUM_PLACES + RUNNERS_UP)} />
        )}
      </section>
      <section>
        <h2>As palavras</h2>
        <dl class={isBrief ? 'entries brief' : 'entries'}>
          {match.words.map(({ word, clue }) => (
            <div>
              <dt translate={false}>{word}</dt> <dd>{!isBrief && clue}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}

interface Props {
  readonly match: Projector;
  readonly invitation?: Invitation;
  /** Under a player's own board, which has the question and their own answer already. */
  readonly isSummary?: boolean;
}

export function ProjectorView({ match, invitation, isSummary = false }: Props): VNode {
  const { phase } = match;
  return (
    <div class="projector" data-phase={phase}>
      {phase === 'lobby' && <Lobby match={match} invitation={invitation} />}
      {phase === 'round' && !isSummary && <Opening match={match} />}
      {phase === 'round' && <Progress match={match} />}
      {phase === 'break' && <Break match={match} />}
      {!isSummary && <Answers match={match} />}
      {(phase === 'break' || (phase === 'round' && isSummary)) && <Scores match={match} />}
      {phase === 'over' && <Podium match={match} />}
      {phase !== 'lobby' && invitation && <InviteForLatecomers invitation={invitation} />}
    </div>
  );
}
