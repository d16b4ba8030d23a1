import type { Day } from '../../base/calendar.js';
import { entryLine } from '../../dictionary/entries-view.js';
import type { Secret } from '../../games/rules.js';
import type { Outcome } from '../../scores/results.js';
import { heading, paragraph, type Block } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import type { Message } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';

export const NAMES_A_LINE = 5;
const ROOM_A_LINE = 100;

interface RecappedGame {
  readonly label: string;
  readonly number: number;
  readonly secrets: readonly Secret[];
  /** The fewest tries first. */
  readonly outcomes: readonly Outcome[];
}

/** How a day's games went for a server. */
export interface Recap {
  readonly day: Day;
  readonly games: readonly RecappedGame[];
  /** Days in a row on which somebody solved one. */
  readonly streak: number;
}

function recapGame({ label, number, secrets, outcomes }: RecappedGame): Block {
  const wins = outcomes.filter(({ won }) => won);
  const missed = outcomes.reduce((sum, { won, players }) => sum + (won ? 0 : players), 0);
  return paragraph(
    strong(`${label} nº ${number}`),
    ...secrets.map(({ word, clue }) => entryLine({ word, clue })),
    ...wins.map(
      ({ tries, names, players }) => rich`Em ${count(tries, 'tentativa')}: ${list(names, ROOM_A_LINE, players)}`,
    ),
    missed > 0 && `${count(missed, 'pessoa não acertou', 'pessoas não acertaram')}.`,
  );
}

export function recapMessage({ games, streak }: Recap): Message {
  return {
    blocks: [
      heading('Bom dia! Os jogos de ontem'),
      ...games.map(recapGame),
      paragraph(
        streak > 0
          ? `Sequência do servidor: ${count(streak, 'dia')}.`
          : 'Ninguém acertou. Hoje pode começar uma nova sequência!',
      ),
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: call('diaria') }],
  };
}
