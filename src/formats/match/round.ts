// What the projector shows of a round: its question while it runs, and the class's answers once it is over.
import { isCrude } from '../../access/filter.js';
import { gameNamed } from '../../games/kind.js';
import { withoutSpoilers } from '../../games/spoilers.js';
import type { GameView } from '../../games/view.js';
import type { Services } from '../../play/model.js';
import type { Block } from '../../screen/blocks.js';
import type { AnswerCount } from '../../screen/reply.js';
import { count } from '../../screen/wording.js';
import { loadFirstGuesses, loadWins, type Wins } from '../../store/answers.js';
import { type LiveChallenge, roundSlot } from '../../store/challenges.js';
import { dealRound } from '../challenge/challenge.js';
import { wasSkipped } from './match.js';

/** A board on which nobody has moved. Made from the deal, so that no player's progress can show in it. */
export function openingOf({ kinds, formats }: Services, challenge: LiveChallenge): Block[] {
  const { id, match } = challenge;
  if (match.phase !== 'round') return [];
  const { setup, options, deal } = dealRound(kinds, challenge, match.round, formats.free, {});
  const { rules, view } = setup.kind;
  const position = { id, ...setup, options, secrets: deal.secrets, seed: deal.seed ?? 0, moves: [], hints: 0 };
  const board = rules.board(withoutSpoilers(position), false);
  return view.opening?.(board) ?? view.draw(board, false);
}

function spreadOf(wins: readonly Wins[], measure: GameView['measure']): AnswerCount[] {
  const values = [...new Set(wins.map((win) => win[measure]))].sort((a, b) => a - b);
  return values.map((value) => ({
    label: measure === 'tries' ? `Na ${value}ª tentativa` : value > 0 ? `Com ${count(value, 'erro')}` : 'Sem erros',
    players: wins.reduce((sum, win) => sum + (win[measure] === value ? win.players : 0), 0),
    isRight: true,
  }));
}

function withRest(counts: readonly AnswerCount[], label: string, players: number): AnswerCount[] {
  const rest = counts.reduce((left, one) => left - one.players, players);
  return rest > 0 ? [...counts, { label, players: rest }] : [...counts];
}

/** Counted only between rounds, so a guess in a round costs the projector nothing more. It names nobody. */
export async function loadAnswers(
  { db, kinds }: Services,
  challenge: LiveChallenge,
  players: number,
): Promise<AnswerCount[]> {
  const { id, rounds, match } = challenge;
  const round = rounds[match.round - 1];
  if (match.phase !== 'break' || wasSkipped(match) || !round || players === 0) return [];
  const { kind } = gameNamed(kinds, round);
  const slot = roundSlot(id, match.round);
  if (!kind.view.answers) {
    const spread = spreadOf(await loadWins(db, id, slot), kind.view.measure);
    return withRest(spread, 'Não acertaram', players);
  }
  const { guesses, answered } = await loadFirstGuesses(db, id, slot);
  const shown = kind.view.answers(round.secrets[0], guesses, isCrude);
  return withRest(withRest(shown, 'Outras respostas', answered), 'Sem resposta', players);
}
