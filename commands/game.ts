import { action, type Action, type Command } from '../src/app/command.js';
import { linkToBrowser } from '../src/classroom/sessions.js';
import { setupOf } from '../src/formats/index.js';
import type { GameKind } from '../src/games/kind.js';
import {
  CONFIRMED,
  hidden,
  oneOf,
  type Option,
  type Options,
  PAGE,
  reference,
  text,
  withDetails,
} from '../src/handler/options.js';
import { useAid } from '../src/play/aids.js';
import { loadOwnGame } from '../src/play/load.js';
import type { Game, PlayerContext } from '../src/play/model.js';
import { copy, share, showAnalysis } from '../src/play/share.js';
import { objection, playAnother, showOrStart, switchGame } from '../src/play/start.js';
import { askForGuess, resume, surrender } from '../src/play/turn.js';
import type { Args } from '../src/screen/call.js';
import type { Reply } from '../src/screen/reply.js';

/** The page types onto the board, and has a card for each mode. */
const NOT_IN_FORM = { onPage: { isLeftOut: true } };

/** The command of any game. */
export function gameCommand(kind: GameKind): Command {
  /** A button on a board. */
  function onGame<Values>(
    options: Options<Values>,
    act: (context: PlayerContext, game: Game, values: Values) => Promise<Reply>,
  ): Action {
    return action(options, async (context, values) =>
      act(...(await loadOwnGame(context, kind, context.request.args.partida ?? '')), values),
    );
  }

  /** A mode that would refuse an option's highest value has no use for the option. */
  function offers(option: Option, { modo = '' }: Args): boolean {
    const key = Object.entries(kind.options).find(([, own]) => own === option)?.[0] ?? '';
    return objection(setupOf(kind, kind.modes[modo]), { [key]: option.range?.[1] ?? true }) === undefined;
  }

  const modes = Object.entries(kind.modes).map(([name, mode]) => ({ name, label: name, ...mode }));
  return {
    name: kind.name,
    description: kind.description,
    hasPublicBoards: true,
    typed: action(
      {
        guess: text('chute', kind.view.prompt, NOT_IN_FORM),
        mode: withDetails(NOT_IN_FORM, oneOf('modo', 'Como jogar', modes)),
        ...kind.options,
        id: hidden('partida', (id) => id),
        turn: hidden('jogada', (turn) => (turn === undefined ? undefined : Number(turn))),
      },
      async (context, { guess, mode, id, turn, ...options }) =>
        id === undefined
          ? showOrStart(context, setupOf(kind, mode), mode !== undefined, { options, guess })
          : resume(...(await loadOwnGame(context, kind, id, guess)), { guess, turn }),
      { title: 'Opções da partida', submit: 'Jogar', offers },
    ),
    buttons: {
      chutar: action({}, (context) => askForGuess(context, kind)),
      apoio: onGame({ name: reference('qual'), page: PAGE }, useAid),
      desistir: onGame({ confirmed: CONFIRMED }, surrender),
      outra: onGame({}, playAnother),
      trocar: onGame<object>(kind.options, switchGame),
      compartilhar: onGame({}, share),
      navegador: onGame({}, linkToBrowser),
      copiar: onGame({}, copy),
      analise: onGame({ board: hidden('quadro', (board = '1') => Number(board)) }, showAnalysis),
    },
  };
}
