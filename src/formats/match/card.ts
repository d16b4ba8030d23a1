// The public card of a match.
import { type GameKind, gameNamed } from '../../games/kind.js';
import { categoryLabel } from '../../games/options.js';
import { wordsOf } from '../../games/rules.js';
import type { Services } from '../../play/model.js';
import { UNRANKED_POOL } from '../../play/points.js';
import { aside, type Block, heading, paragraph, placesBlock, stack } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import { type Button, type Message, PODIUM_PLACES, type Projector } from '../../screen/reply.js';
import { countdown, LIST_LABEL, rich, strong, type Text } from '../../screen/text.js';
import { count, list, number } from '../../screen/wording.js';
import { isGraded, type LiveChallenge, type Phase } from '../../store/challenges.js';
import { countEntrants, loadEntrants } from '../../store/entrants.js';
import { loadProgress, type RoundProgress } from '../../store/matches.js';
import type { Place } from '../../store/standings.js';
import { entryLine, LEVEL_LABELS } from '../../words/entry.js';
import { resultButton } from '../challenge/card.js';
import { gamesOf } from '../challenge/challenge.js';
import { leftOutLine } from '../pool.js';
import { isPaused, phaseLength, waitsForHost, wasSkipped, wordsPlayed } from './match.js';
import { loadAnswers, openingOf } from './round.js';

export const matchCall = (acao: string, disputa: string): Call => call('disputa', { acao, disputa });

export const playButton = (id: string, label = 'Jogar'): Button => ({
  label,
  style: 'primary',
  call: matchCall('jogar', id),
});
export const refreshButton = (id: string, label: string): Button => ({ ...playButton(id, label), use: 'refresh' });

/** For a copy of the card, which may have scrolled away. The page always has it in view. */
export const cardButton = (id: string): Button => ({
  label: 'Ver a disputa',
  use: 'refresh',
  call: matchCall('cartao', id),
});

function hostButton(id: string, acao: string, label: string, shortcut?: Button['shortcut']): Button {
  return { label, shortcut, use: 'host', call: matchCall(acao, id) };
}

/** Names the moment that a `Próxima` was drawn for, so that a second or a late tap does nothing more. */
export const stepOf = ({ phase, round }: Phase): string => `${phase}${round}`;

export const continueButton = (id: string): Button => ({
  ...hostButton(id, 'continuar', 'Continuar', 'pause'),
  style: 'primary',
});

export const rematchButton = (id: string): Button => ({ ...hostButton(id, 'revanche', 'Revanche'), style: 'primary' });
const endButton = (id: string): Button => hostButton(id, 'encerrar', 'Encerrar');

const NAMES_ON_CARD = 10;
/** A large class. */
const NAMES_ON_PROJECTOR = 48;

const MOST_ON_PODIUM = 20;

export const PAUSED = 'A disputa está pausada, e o relógio parou.';

const GRADED_NOTE = 'Vale nota. Até o fim, as listas que ela usa ficam ocultas nos outros jogos.';

interface Scoreboard {
  readonly entrants: number;
  readonly leaders: readonly Place[];
  /** How many have one of the first three places. With ties, it can be any number. */
  readonly onPodium: number;
  readonly progress: RoundProgress;
}

function currentGame(kinds: readonly GameKind[], { rounds, match }: LiveChallenge): string {
  const round = rounds[match.round - 1];
  return round ? gameNamed(kinds, round).variant.label : '';
}

function scores({ leaders }: Scoreboard, shown = NAMES_ON_CARD): Block {
  const scorers = leaders.slice(0, shown).filter(({ points }) => points > 0);
  return placesBlock(scorers, 'Ninguém pontuou.');
}

function solversLine({ players, solved, solvers }: RoundProgress, ifNobody: string): Text {
  if (solved === 0) return ifNobody;
  return rich`${solved > 1 ? 'Acertaram' : 'Acertou'} (${number(solved)} de ${number(players)}): ${list(solvers, 300, solved)}.`;
}

function lobby(kinds: readonly GameKind[], challenge: LiveChallenge, { entrants, leaders }: Scoreboard): Message {
  const { id, authorName, rounds, match } = challenge;
  const games = list(gamesOf(kinds, challenge));
  const names = leaders.slice(0, NAMES_ON_CARD).map(({ name }) => name);
  const { category, level, leftOut } = match.asked;
  return {
    blocks: stack(
      heading('Disputa!'),
      paragraph(
        rich`${strong(authorName)} chama todo mundo para ${count(rounds.length, 'rodada')} de ${games}.`,
        category !== undefined && rich`${LIST_LABEL}: ${categoryLabel(category)}.`,
        level && `Nível: ${LEVEL_LABELS[level]}.`,
        rounds[0] && leftOutLine(gameNamed(kinds, rounds[0]).kind, leftOut),
        match.asked.pace === 'manual' &&
          rich`Depois de cada rodada, a disputa espera o ${strong('Próxima')} de quem a abriu.`,
        'Todos recebem a mesma palavra ao mesmo tempo. Quem acerta pontua: mais com menos erros, e mais rápido.',
      ),
      paragraph(
        entrants > 0 && rich`Na sala (${number(entrants)}): ${list(names, 300, entrants)}.`,
        rich`Entre com ${strong('Jogar')}. Se ninguém der a largada, a disputa expira ${countdown(match.phaseEndsAt)}.`,
      ),
      match.ranking === 'never' && aside(UNRANKED_POOL),
      isGraded(challenge) && aside(GRADED_NOTE),
    ),
    buttons: [playButton(id), { ...hostButton(id, 'comecar', 'Começar', 'next'), style: 'success' }, endButton(id)],
  };
}

function clockLine({ rounds, match }: LiveChallenge): Text {
  const { phase, round, phaseEndsAt } = match;
  if (isPaused(match)) return strong(PAUSED);
  if (phase === 'round') return wasSkipped(match) ? 'Rodada pulada.' : rich`O tempo acaba ${countdown(phaseEndsAt)}.`;
  const coming = round < rounds.length ? 'Próxima rodada' : 'Pódio';
  return waitsForHost(match)
    ? rich`${coming} quando quem abriu a disputa tocar em ${strong('Próxima')}.`
    : rich`${coming} ${countdown(phaseEndsAt)}.`;
}

/** The primary one is what the match is waiting for. */
function controls({ id, match }: LiveChallenge): Button[] {
  const next: Button = {
    label: 'Próxima',
    shortcut: 'next',
    use: 'host',
    call: call('disputa', { acao: 'proxima', disputa: id, etapa: stepOf(match) }),
  };
  const play = { ...playButton(id), style: undefined };
  if (isPaused(match)) return [play, continueButton(id), next];
  if (waitsForHost(match)) return [play, { ...next, style: 'primary' }];
  return [playButton(id), hostButton(id, 'pausar', 'Pausar', 'pause'), next];
}

function underWay(kinds: readonly GameKind[], challenge: LiveChallenge, board: Scoreboard): Message {
  const { id, rounds, match } = challenge;
  const secret = match.phase === 'break' ? wordsPlayed(challenge).at(-1) : undefined;
  const state = secret
    ? paragraph(
        rich`A palavra era ${entryLine({ word: secret.word, clue: secret.clue })}`,
        wasSkipped(match) ? 'Rodada pulada.' : solversLine(board.progress, 'Ninguém acertou.'),
        clockLine(challenge),
      )
    : paragraph(clockLine(challenge), solversLine(board.progress, 'Ninguém acertou ainda.'));
  return {
    blocks: stack(
      heading(`Disputa, rodada ${match.round} de ${rounds.length}: ${currentGame(kinds, challenge)}`),
      state,
      board.leaders.some(({ points }) => points > 0) && scores(board),
    ),
    buttons: [...controls(challenge), resultButton(id), endButton(id)],
  };
}

function podium(challenge: LiveChallenge, board: Scoreboard): Message {
  const { id, match } = challenge;
  const rematch = rematchButton(id);
  const shown = Math.min(Math.max(board.onPodium, NAMES_ON_CARD), MOST_ON_PODIUM);
  if (match.round === 0) {
    return {
      blocks: [heading('Disputa'), paragraph('Esta disputa terminou sem ter começado.')],
      buttons: [{ ...rematch, label: 'Abrir outra' }, resultButton(id)],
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
        rich`${wordsPlayed(challenge).length > 1 ? 'Palavras' : 'Palavra'}: ${list(wordsOf(wordsPlayed(challenge)), 1200)}.`,
      ),
      match.ranking === 'never' && aside(UNRANKED_POOL),
    ),
    buttons: [rematch, resultButton(id)],
    tone: 'good',
  };
}

async function projectorOf(services: Services, challenge: LiveChallenge, board: Scoreboard): Promise<Projector> {
  const { id, authorId, scored, rounds, match } = challenge;
  const { phase, round, phaseEndsAt } = match;
  return {
    ...{ phase, round, rounds: rounds.length, endsAt: phaseEndsAt.getTime(), lastsMs: phaseLength(challenge) },
    stopped: isPaused(match) ? 'paused' : waitsForHost(match) ? 'waiting' : undefined,
    wasSkipped: wasSkipped(match),
    game: currentGame(services.kinds, challenge),
    entrants: board.entrants,
    onPodium: board.onPodium,
    places: board.leaders.map(({ place, name, points }) => ({ place, name, points })),
    players: board.progress.players,
    solved: board.progress.solved,
    opening: openingOf(services, challenge),
    answers: await loadAnswers(services, challenge, board.progress.players),
    words: wordsPlayed(challenge).map(({ word, clue }) => ({ word, clue })),
    hostId: authorId,
    isLesson: scored,
    note: isGraded(challenge) ? GRADED_NOTE : undefined,
    playerScreen: matchCall('jogar', id),
    rematchOf: match.asked.rematchOf === undefined ? undefined : matchCall('jogar', match.asked.rematchOf),
  };
}

/** Holds a round's word only once that round is over. */
export async function drawMatchCard(services: Services, challenge: LiveChallenge): Promise<Message> {
  const { db, kinds } = services;
  const { id, match } = challenge;
  const [entrants, leaders, progress] = await Promise.all([
    countEntrants(db, id),
    loadEntrants(db, challenge, 0, NAMES_ON_PROJECTOR),
    loadProgress(db, challenge, NAMES_ON_CARD),
  ]);
  const third = leaders.findLast(({ place, points }) => place <= PODIUM_PLACES && points > 0);
  const isCut = third !== undefined && third === leaders[NAMES_ON_PROJECTOR - 1];
  const onPodium = isCut ? await countEntrants(db, id, third.points) : third ? leaders.indexOf(third) + 1 : 0;
  const board = { entrants, leaders, onPodium, progress };
  const draw = match.phase === 'lobby' ? lobby : underWay;
  return {
    ...(match.phase === 'over' ? podium(challenge, board) : draw(kinds, challenge, board)),
    address: matchCall('cartao', id),
    projector: await projectorOf(services, challenge, board),
  };
}
