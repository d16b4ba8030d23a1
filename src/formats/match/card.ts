// The public card of a match.
// What a match's players see between their boards.
import type { Services } from '../../access/context.js';
import { type GameKind, kindNamed } from '../../games/kind.js';
import { categoryLabel } from '../../games/options.js';
import { UNRANKED_POOL } from '../../play/points.js';
import { aside, type Block, heading, paragraph, placesBlock, stack } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import { type Button, type Message, PODIUM_PLACES, type Projector } from '../../screen/reply.js';
import { countdown, rich, strong, type Text } from '../../screen/text.js';
import { count, list, number } from '../../screen/wording.js';
import { type LiveChallenge, roundSlot } from '../../store/challenges.js';
import { countEntrants, loadEntrants } from '../../store/entrants.js';
import { loadProgress, type RoundProgress } from '../../store/matches.js';
import type { Place } from '../../store/standings.js';
import { entryLine, LEVEL_LABELS } from '../../words/entry.js';
import { resultButton } from '../challenge/card.js';
import { isGraded } from '../challenge/challenge.js';
import { phaseLength } from './match.js';

export const matchCall = (acao: string, disputa: string): Call => call('disputa', { acao, disputa });

export const playButton = (id: string, label = 'Jogar'): Button => ({
  label,
  style: 'primary',
  call: matchCall('jogar', id),
});

export const refreshButton = (id: string, label: string): Button => ({ ...playButton(id, label), use: 'refresh' });

export const rematchButton = (id: string): Button => ({
  label: 'Revanche',
  style: 'primary',
  use: 'host',
  call: matchCall('revanche', id),
});

export const endButton = (id: string): Button => ({ label: 'Encerrar', use: 'host', call: matchCall('encerrar', id) });

export const NAMES_ON_CARD = 10;
/** A large class. */
export const NAMES_ON_PROJECTOR = 48;

const MOST_ON_PODIUM = 20;

export interface Scoreboard {
  readonly entrants: number;
  readonly leaders: readonly Place[];
  /** With ties, it can be any number. */
  readonly onPodium: number;
  readonly progress: RoundProgress;
}

const labelOf = (kinds: readonly GameKind[], kind: string): string => kindNamed(kinds, kind).variants[0].label;

function scores({ leaders }: Scoreboard, shown = NAMES_ON_CARD): Block {
  return placesBlock(
    leaders.slice(0, shown).filter(({ points }) => points > 0),
    'Ninguém pontuou.',
  );
}

function solversLine({ players, solved, solvers }: RoundProgress, ifNobody: string): Text {
  if (solved === 0) return ifNobody;
  return rich`${solved > 1 ? 'Acertaram' : 'Acertou'} (${number(solved)} de ${number(players)}): ${list(solvers, 300, solved)}.`;
}

function lobby(kinds: readonly GameKind[], challenge: LiveChallenge, { entrants, leaders }: Scoreboard): Message {
  const { id, author, match } = challenge;
  const games = list([...new Set(match.plan.map(({ kind }) => labelOf(kinds, kind)))]);
  const names = leaders.slice(0, NAMES_ON_CARD).map(({ name }) => name);
  const { category, level } = match.asked;
  return {
    blocks: stack(
      heading('Disputa!'),
      paragraph(
        rich`${strong(author.name)} chama todo mundo para ${count(match.plan.length, 'rodada')} de ${games}.`,
        category !== undefined && rich`Categoria: ${categoryLabel(category)}.`,
        level && `Nível: ${LEVEL_LABELS[level]}.`,
        'Todos recebem a mesma palavra ao mesmo tempo. Quem acerta pontua: mais com menos erros, e mais rápido.',
      ),
      paragraph(
        entrants > 0 && rich`Na sala (${number(entrants)}): ${list(names, 300, entrants)}.`,
        rich`Entre com ${strong('Jogar')}. Se ninguém der a largada, a disputa expira ${countdown(match.phaseEndsAt)}.`,
      ),
      match.ranking === 'never' && aside(UNRANKED_POOL),
      isGraded(challenge) && aside('Vale nota. Até o fim, as listas que ela usa ficam ocultas nos outros jogos.'),
    ),
    buttons: [
      playButton(id),
      { label: 'Começar', style: 'success', use: 'host', call: matchCall('comecar', id) },
      endButton(id),
    ],
  };
}

function underWay(kinds: readonly GameKind[], { id, secrets, match }: LiveChallenge, board: Scoreboard): Message {
  const { phase, round, plan, phaseEndsAt } = match;
  const secret = phase === 'break' ? secrets[round - 1] : undefined;
  const state = secret
    ? paragraph(
        rich`A palavra era ${entryLine({ word: secret.word, clue: secret.clue })}`,
        solversLine(board.progress, 'Ninguém acertou.'),
        rich`${round < plan.length ? 'Próxima rodada' : 'Pódio'} ${countdown(phaseEndsAt)}.`,
      )
    : paragraph(rich`O tempo acaba ${countdown(phaseEndsAt)}.`, solversLine(board.progress, 'Ninguém acertou ainda.'));
  return {
    blocks: stack(
      heading(`Disputa, rodada ${round} de ${plan.length}: ${labelOf(kinds, plan[round - 1]?.kind ?? '')}`),
      state,
      board.leaders.some(({ points }) => points > 0) && scores(board),
    ),
    buttons: [playButton(id), resultButton(id), endButton(id)],
  };
}

function podium({ id, secrets, match }: LiveChallenge, board: Scoreboard): Message {
  const rematch = rematchButton(id);
  const shown = Math.min(Math.max(board.onPodium, NAMES_ON_CARD), MOST_ON_PODIUM);
  if (match.round === 0) {
    return {
      blocks: [heading('Disputa'), paragraph('Esta disputa terminou sem ter começado.')],
      buttons: [{ ...rematch, label: 'Abrir outra' }],
      tone: 'bad',
    };
  }
  return {
    blocks: stack(
      heading('Fim da disputa: o pódio'),
      scores(board, shown),
      paragraph(
        board.onPodium > shown &&
          `Mais ${count(board.onPodium - shown, 'pessoa empatou', 'pessoas empataram')} no pódio.`,
        rich`${count(board.entrants, 'pessoa jogou', 'pessoas jogaram')}. Veja o seu lugar em ${strong('Resultado')}.`,
        rich`Palavras: ${list(
          secrets.slice(0, match.round).map(({ word }) => word),
          1200,
        )}.`,
      ),
      match.ranking === 'never' && aside(UNRANKED_POOL),
    ),
    buttons: [rematch, resultButton(id)],
    tone: 'good',
  };
}

function projectorOf(
  kinds: readonly GameKind[],
  { id, author, scored, secrets, match }: LiveChallenge,
  board: Scoreboard,
): Projector {
  const { phase, round, plan, phaseEndsAt } = match;
  const planned = plan[round - 1];
  return {
    ...{ phase, round, rounds: plan.length, endsAt: phaseEndsAt.getTime(), lastsMs: phaseLength(match) },
    game: planned ? labelOf(kinds, planned.kind) : '',
    entrants: board.entrants,
    onPodium: board.onPodium,
    places: board.leaders.map(({ place, name, points }) => ({ place, name, points })),
    players: board.progress.players,
    solved: board.progress.solved,
    words: secrets.slice(0, phase === 'round' ? round - 1 : round).map(({ word, clue }) => ({ word, clue })),
    hostId: author.id,
    isLesson: scored,
    playerScreen: matchCall('jogar', id),
  };
}

/** Holds a round's word only once that round is over. */
export function matchCard(kinds: readonly GameKind[], challenge: LiveChallenge, board: Scoreboard): Message {
  const { id, match } = challenge;
  const draw = match.phase === 'lobby' ? lobby : underWay;
  return {
    ...(match.phase === 'over' ? podium(challenge, board) : draw(kinds, challenge, board)),
    address: matchCall('cartao', id),
    projector: projectorOf(kinds, challenge, board),
  };
}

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
    blocks: stack(heading('Fim da disputa'), paragraph(outcome)),
    buttons: [rematchButton(id), resultButton(id)],
    address: matchCall('jogar', id),
    tone: own?.points ? 'good' : 'bad',
  };
}

export function progressOf({ db }: Services, { id, match: { round } }: LiveChallenge): Promise<RoundProgress> {
  return loadProgress(db, id, round, roundSlot(id, round), NAMES_ON_CARD);
}

export async function drawMatchCard(services: Services, challenge: LiveChallenge): Promise<Message> {
  const { db, kinds } = services;
  const [entrants, leaders, progress] = await Promise.all([
    countEntrants(db, challenge.id),
    loadEntrants(db, challenge, 0, NAMES_ON_PROJECTOR),
    progressOf(services, challenge),
  ]);
  const third = leaders.findLast(({ place, points }) => place <= PODIUM_PLACES && points > 0);
  const isCut = third !== undefined && third === leaders[NAMES_ON_PROJECTOR - 1];
  const onPodium = isCut ? await countEntrants(db, challenge.id, third.points) : third ? leaders.indexOf(third) + 1 : 0;
  return matchCard(kinds, challenge, { entrants, leaders, onPodium, progress });
}
