// The public card of a match.
import { entryLine, LEVEL_LABELS } from '../../dictionary/entries-view.js';
import { kindNamed, type GameKind } from '../../games/kind.js';
import { categoryLabel } from '../../games/options.js';
import { placesBlock } from '../../scores/ranking-view.js';
import { UNRANKED_POOL, type Place } from '../../scores/results.js';
import { aside, heading, paragraph, stack, type Block } from '../../screen/blocks.js';
import type { Message } from '../../screen/reply.js';
import type { Stage } from '../../screen/stage.js';
import { countdown, either, rich, strong, type Text } from '../../screen/text.js';
import { count, list, number } from '../../screen/wording.js';
import { resultButton } from '../challenge/card.js';
import { isGraded } from '../challenge/challenge.js';
import { endButton, matchCall, playButton, rematchButton } from './buttons.js';
import { phaseLength, type LiveChallenge, type RoundProgress } from './match.js';

export const NAMES_ON_CARD = 10;
/** A large class. */
export const NAMES_ON_STAGE = 48;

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
        rich`${strong(author.name)} chama ${either('o canal', 'todo mundo')} para ${count(match.plan.length, 'rodada')} de ${games}.`,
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

function stageOf(
  kinds: readonly GameKind[],
  { id, author, scored, secrets, match }: LiveChallenge,
  board: Scoreboard,
): Stage {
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
    seat: matchCall('jogar', id),
  };
}

/** Holds a round's word only once that round is over. */
export function matchCard(kinds: readonly GameKind[], challenge: LiveChallenge, board: Scoreboard): Message {
  const { id, match } = challenge;
  const draw = match.phase === 'lobby' ? lobby : underWay;
  return {
    ...(match.phase === 'over' ? podium(challenge, board) : draw(kinds, challenge, board)),
    address: matchCall('cartao', id),
    stage: stageOf(kinds, challenge, board),
  };
}
