// What a match's players see between their boards.
import type { Place } from '../../scores/results.js';
import { heading, paragraph } from '../../screen/blocks.js';
import type { Message } from '../../screen/reply.js';
import { either, rich, strong } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { resultButton } from '../challenge/card.js';
import { matchCall, playButton, refreshButton, rematchButton } from './buttons.js';
import type { LiveChallenge } from './match.js';

export function waitingMessage({ id, match: { phase, round, plan } }: LiveChallenge): Message {
  const coming =
    round === plan.length
      ? 'O seu lugar aparece aqui no fim.'
      : `A ${phase === 'lobby' ? 'primeira' : 'próxima'} rodada aparece aqui, assim que começar.`;
  return {
    blocks: [heading('Você está na disputa!'), paragraph(coming)],
    buttons: [refreshButton(id, 'Atualizar')],
    address: matchCall('jogar', id),
  };
}

export function callToPlay({ id, match: { round, plan } }: LiveChallenge): Message {
  return {
    blocks: [paragraph(`Começou a rodada ${round} de ${plan.length}!`)],
    buttons: [playButton(id)],
    address: matchCall('jogar', id),
  };
}

export function farewell(
  { id, match }: LiveChallenge,
  own: Pick<Place, 'place' | 'points'> | undefined,
  entrants: number,
): Message {
  const outcome = own?.points
    ? `Você ficou em ${own.place}º lugar entre ${count(entrants, 'pessoa')}, com ${count(own.points, 'ponto')}.`
    : own && match.round > 0 && 'Desta vez você não pontuou.';
  return {
    blocks: [
      heading('Fim da disputa'),
      paragraph(outcome, either(rich`Para jogar de novo, use ${strong('Revanche')}.`, '')),
    ],
    buttons: [rematchButton(id), resultButton(id)],
    address: matchCall('jogar', id),
    tone: own?.points ? 'good' : 'bad',
  };
}
