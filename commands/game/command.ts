import { isFree, type Game } from '../../src/play/game.js';
import { inPlace, type Reply } from '../../src/screen/reply.js';
import { confirmGivingUp, guessForm } from '../../src/play/board-view.js';
import type { Command, Handler } from '../core/command.js';
import { openGame, openSession, type GameKind, type Session } from './kind.js';
import { share } from './share.js';
import { showOrStart, startFreeGame, switchGame } from './start.js';
import { answerTurn, resume, surrender } from './turns.js';

function playAnother(session: Session, { mode, options }: Game): Promise<Reply> {
  if (!isFree(mode)) return startFreeGame(session, session.kind.view.modes[0][0], {});
  // The same number would be the same word, and a normal game leaves hard mode to the player's preference.
  const { hard, classic, ...kept } = options;
  return startFreeGame(session, mode, classic === undefined ? { ...kept, ...(hard && { hard }) } : {});
}

async function giveUp(session: Session, game: Game): Promise<Reply> {
  const unsure = game.mode === 'diaria' && !game.endedAt && session.request.args.confirmar === undefined;
  return unsure ? inPlace(confirmGivingUp(game.kind, game.id)) : answerTurn(session, await surrender(session, game));
}

export function gameCommand(kind: GameKind): Command {
  const { name, description, view } = kind;
  const onGame =
    (act: (session: Session, game: Game) => Promise<Reply>): Handler =>
    async (db, request) =>
      act(...(await openGame(db, request, kind)));
  const modes = Object.fromEntries(view.modes.map(([mode]) => [mode, mode === 'diaria' ? 'diária' : mode]));

  return {
    name,
    description,
    options: [
      { name: 'chute', description: view.prompt, type: 'text' },
      { name: 'modo', description: 'Como jogar', type: 'text', choices: modes },
      ...kind.options,
    ],
    run: async (db, request) =>
      request.args.partida === undefined
        ? showOrStart(await openSession(db, request, kind))
        : onGame(resume)(db, request),
    actions: {
      // A form must be the first response, so it waits for no database; the guess is checked when it comes.
      chutar: (_db, { args }) => ({ form: guessForm(view, name, args.partida, args.v) }),
      desistir: onGame(giveUp),
      outra: onGame(playAnother),
      trocar: onGame(switchGame),
      compartilhar: onGame(share),
      ...kind.actions,
    },
  };
}
