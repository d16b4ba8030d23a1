import { action, type Action, type Command } from '../src/app/command.js';
import { linkToBrowser } from '../src/classroom/sessions.js';
import type { GameKind } from '../src/games/kind.js';
import {
  CONFIRMED,
  hidden,
  oneOf,
  type Option,
  type Options,
  reference,
  text,
  withDetails,
} from '../src/handler/options.js';
import type { Game } from '../src/play/game.js';
import { type Seat, setupOf, sitAtGame, sitDown } from '../src/play/load.js';
import { analyse, copy, share } from '../src/play/share.js';
import { playAnother, showOrStart, start, switchGame } from '../src/play/start.js';
import { askForGuess, resume, surrender } from '../src/play/turn.js';
import type { Args } from '../src/screen/call.js';
import type { Reply } from '../src/screen/reply.js';

/** The page types onto the board, and has a card for each mode. */
const NOT_IN_FORM = { onPage: { isLeftOut: true } };

const gameId = reference('partida');

/** The command of any game. */
export function gameCommand(kind: GameKind): Command {
  /** A button on a board. */
  function onGame<Values>(
    options: Options<Values>,
    act: (seat: Seat, game: Game, values: Values) => Promise<Reply>,
  ): Action {
    return action(
      { ...options, gameId } as Options<Values & { gameId: string }>,
      async (context, { gameId: id, ...values }) => act(...(await sitAtGame(context, kind, id)), values as Values),
    );
  }

  /** A mode that would refuse an option's highest value has no use for the option. */
  function offers(option: Option, { modo = '' }: Args): boolean {
    const key = Object.entries(kind.options).find(([, own]) => own === option)?.[0] ?? '';
    const asked = { [key]: option.range?.[1] ?? true };
    const setup = setupOf(kind, kind.modes[modo]);
    return (kind.objection?.(setup, asked) ?? setup.format.objection?.(asked)) === undefined;
  }

  const modes = Object.entries(kind.modes).map(([name, mode]) => ({ name, ...mode }));
  return {
    name: kind.name,
    description: kind.description,
    hasPublicBoards: true,
    typed: action(
      {
        guess: text('chute', kind.view.prompt, NOT_IN_FORM),
        mode: withDetails(
          NOT_IN_FORM,
          oneOf('modo', 'Como jogar', modes, ({ name, label }) => label ?? name),
        ),
        ...kind.options,
        gameId: hidden('partida', (id) => id),
      },
      async (context, { guess, mode, gameId: id, ...options }) =>
        id === undefined
          ? showOrStart(context, kind, mode, { options, guess })
          : resume(...(await sitAtGame(context, kind, id, guess)), guess),
      { title: 'Opções da partida', submit: 'Jogar', offers },
    ),
    buttons: {
      chutar: action(
        { gameId, version: reference('v'), draft: hidden('rascunho', (draft) => draft) },
        (context, asked) => askForGuess(context, kind, asked),
      ),
      desistir: onGame({ confirmed: CONFIRMED }, (seat, game, { confirmed }) => surrender(seat, game, confirmed)),
      outra: onGame({}, playAnother),
      trocar: onGame<object>(kind.options, switchGame),
      compartilhar: onGame({}, share),
      navegador: onGame({}, linkToBrowser),
      copiar: onGame({}, copy),
      analise: onGame({ board: hidden('quadro', (board = '1') => Number(board)) }, (seat, game, { board }) =>
        analyse(seat, game, board),
      ),
      ...(kind.variants[0].daily && {
        hoje: action({}, async (context) =>
          start(await sitDown(context, { kind: kind.name }), setupOf(kind, { format: 'daily' }), { options: {} }),
        ),
      }),
    },
  };
}
