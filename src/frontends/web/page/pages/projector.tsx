// A match as everyone sees it: on the projector, and smaller on each player's screen.
import type { VNode } from 'preact';
import type { Place } from '../../../../screen/blocks.js';
import { PODIUM_PLACES, type Projector } from '../../../../screen/reply.js';
import { count, number } from '../../../../screen/wording.js';
import { Slots } from '../game/figures.js';
import { Places } from '../parts/blocks.js';
import { bareAddress, type Invitation, Invite, InviteForLatecomers } from '../parts/invitation.js';
import { start } from '../state/api.js';
import { asClock, secondsUntil, shareLeft } from '../state/clock.js';

const PLACES_SHOWN = 8;
/** Players who tie share a step of the podium. */
const NAMES_ON_A_STEP = 10;
const RUNNERS_UP = 2;
/** With more names than this, the lobby lists them smaller. */
const ROOMY_LOBBY = 16;
/** More would not fit a projector with their meanings. */
const WORDS_EXPLAINED = 5;

const scorers = ({ places }: Projector): Place[] => places.filter(({ points }) => points > 0);

function Countdown({ match }: { match: Projector }): VNode {
  return (
    <div class="countdown" role="timer" aria-label="Tempo que falta" style={{ '--share': shareLeft(match) }}>
      <span>{asClock(Math.max(0, secondsUntil(match.endsAt)))}</span>
    </div>
  );
}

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

function Scores({ match }: { match: Projector }): VNode {
  const places = scorers(match).slice(0, PLACES_SHOWN);
  return (
    <section>
      <h2>Placar</h2>
      {places.length > 0 ? <Places places={places} /> : <p class="aside">Ninguém pontuou ainda.</p>}
    </section>
  );
}

function comingNext({ round, rounds, stopped, endsAt }: Projector): string {
  const coming = round < rounds ? 'Próxima rodada' : 'Pódio';
  if (stopped === 'paused') return 'Disputa pausada';
  return stopped
    ? `${coming} quando quem abriu a disputa clicar em Próxima.`
    : `${coming} em ${Math.max(0, secondsUntil(endsAt))}…`;
}

function Round({ match }: { match: Projector }): VNode {
  const { phase, players, solved, words, stopped, wasSkipped } = match;
  const last = phase === 'break' ? words.at(-1) : undefined;
  return (
    <>
      <section class="focus">
        {last ? (
          <>
            <h2>A palavra era</h2>
            <Slots mask={Array.from(last.word)} spoken={[last.word]} />
            <p class="meaning">{last.clue}</p>
          </>
        ) : stopped ? (
          <h2>Disputa pausada</h2>
        ) : (
          <Countdown match={match} />
        )}
        {wasSkipped ? (
          <p>Rodada pulada</p>
        ) : (
          <p>
            <b>{number(solved)}</b> de {number(players)} {solved === 1 ? 'acertou' : 'acertaram'}
          </p>
        )}
        {last && <p class="aside">{comingNext(match)}</p>}
      </section>
      <Scores match={match} />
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

export function ProjectorView({ match, invitation }: { match: Projector; invitation?: Invitation }): VNode {
  const { phase } = match;
  const isUnderWay = phase === 'round' || phase === 'break';
  return (
    <div class="projector" data-phase={phase}>
      {phase === 'lobby' && <Lobby match={match} invitation={invitation} />}
      {isUnderWay && <Round match={match} />}
      {phase === 'over' && <Podium match={match} />}
      {phase !== 'lobby' && invitation && <InviteForLatecomers invitation={invitation} />}
    </div>
  );
}
