// A match's round as everyone sees it: its question and its clock, then its word and how the class answered.
import type { VNode } from 'preact';
import type { Block, Place } from '../../../../screen/blocks.js';
import type { Projector } from '../../../../screen/reply.js';
import { number } from '../../../../screen/wording.js';
import { Slots } from '../game/figures.js';
import { Blocks, Clue, longestOf, Places } from '../parts/blocks.js';
import { visual } from '../state/api.js';
import { asClock, secondsUntil, shareLeft } from '../state/clock.js';

const PLACES_SHOWN = 8;

interface Props {
  readonly match: Projector;
}

export const scorers = ({ places }: Projector): Place[] => places.filter(({ points }) => points > 0);

/** Choices have no numbers here, since each board has them in an order of its own. */
function drawOpening(block: Block): VNode {
  const clue = block.type === 'mask' && visual.value !== 'texto' ? block.clue : undefined;
  const choices = block.type === 'question' ? block.choices : [];
  return (
    <>
      {clue !== undefined && <Clue kind="clue" text={clue} />}
      <Blocks blocks={[block]} />
      {choices.length > 0 && (
        <ul class="offered" translate={false} style={{ '--length': longestOf(choices) }}>
          {choices.map((choice) => (
            <li>{choice}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Opening({ match }: Props): VNode {
  return <section class="focus opening">{match.opening.map(drawOpening)}</section>;
}

function Solved({ match: { solved, players, wasSkipped } }: Props): VNode {
  if (wasSkipped) return <p>Rodada pulada</p>;
  return (
    <p>
      <b>{number(solved)}</b> de {number(players)} {solved === 1 ? 'acertou' : 'acertaram'}
    </p>
  );
}

export function Progress({ match }: Props): VNode {
  return (
    <div class="progress">
      <div class="countdown" role="timer" aria-label="Tempo que falta" style={{ '--share': shareLeft(match) }}>
        <span>{match.stopped ? '‖' : asClock(Math.max(0, secondsUntil(match.endsAt)))}</span>
      </div>
      {match.stopped ? <b>Disputa pausada</b> : <Solved match={match} />}
    </div>
  );
}

export function Answers({ match: { answers, players } }: Props): VNode | null {
  if (answers.length === 0) return null;
  return (
    <section class="answers">
      <h2>Como todos responderam</h2>
      <ul style={{ '--rows': answers.length, '--length': longestOf(answers.map(({ label }) => label)) }}>
        {answers.map((answer) => (
          <li class={answer.isRight ? 'right' : ''} style={{ '--share': answer.players / players }}>
            <span translate={false}>{answer.label}</span> <b>{number(answer.players)}</b>
          </li>
        ))}
      </ul>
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

export function Break({ match }: Props): VNode {
  const { word = '', clue } = match.words.at(-1) ?? {};
  return (
    <section class="focus">
      <h2>A palavra era</h2>
      <Slots mask={Array.from(word)} spoken={[word]} />
      {clue && <Clue kind="meaning" text={clue} />}
      <Solved match={match} />
      <p class="aside">{comingNext(match)}</p>
    </section>
  );
}

export function Scores({ match }: Props): VNode {
  const places = scorers(match).slice(0, PLACES_SHOWN);
  return (
    <section class="scores">
      <h2>Placar</h2>
      {places.length > 0 ? <Places places={places} /> : <p class="aside">Ninguém pontuou ainda.</p>}
    </section>
  );
}
