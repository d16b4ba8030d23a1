// What can be done in a game that exists: look at it, guess, give up.
import type { Game } from '../../src/play/game.js';
import { giveUp, look, playGuess, type Turn } from '../../src/play/moves.js';
import { type Reply } from '../../src/screen/reply.js';
import { setGameMessage, touchGame } from '../../src/store/games.js';
import { present } from '../../src/views/text.js';
import { properSpelling } from '../../src/dictionary/built-in.js';
import { isEditor } from '../core/access.js';
import { Refusal } from '../core/command.js';
import { privateBoard, privateCopy, publicBoard, refreshChannelBoard, showChannelGame } from './answer.js';
import type { Session } from './kind.js';

const isOnPublicBoard = ({ request }: Session, game: Game): boolean =>
  request.source === 'publicMessage' && request.args.partida === game.id;

export function answerTurn(session: Session, { game, saved }: Turn, note?: string): Promise<Reply> | Reply {
  if (game.mode !== 'canal') return privateBoard(session, game, note);
  const isPublicNews = saved && (game.endedAt !== null || !session.kind.privateMisses);
  if (!isOnPublicBoard(session, game)) {
    return {
      message: privateCopy(session, game, note),
      ...(isPublicNews && refreshChannelBoard(session, game, game.endedAt ? undefined : note)),
    };
  }
  if (game.endedAt) return { message: publicBoard(session.kind, game), replaces: 'publicMessage' };
  return isPublicNews || !note
    ? { message: publicBoard(session.kind, game, note), replaces: 'publicMessage' }
    : { message: { blocks: [note] } };
}

function noteOn({ kind: { view, rules }, preferences }: Session, turn: Turn): string | undefined {
  const warn = (text: string): string => present(preferences.visual !== 'texto' && '⚠️', `**${text}**`).join(' ');
  switch (turn.ruling) {
    case 'refused':
      return warn(view.explain(turn.refusal));
    case 'over':
      return warn('Esta partida já terminou, e o chute não contou.');
    case 'late':
      return warn('O chute foi enviado depois do fim do tempo.');
    case 'played':
      return turn.game.endedAt ? undefined : view.feedback?.(rules.board(turn.game));
  }
}

/** Whether the answer will be the message that the sweep, or another member's guess, has to edit. */
function takesOverMessage(session: Session, game: Game): boolean {
  if (game.mode !== 'canal') return game.options.seconds !== undefined;
  return isOnPublicBoard(session, game) && !session.kind.privateMisses;
}

export async function guess(session: Session, game: Game, text: string): Promise<Turn & { readonly note?: string }> {
  const { user, answerRef, at } = session.request;
  const attempt = { text, by: user, spelling: properSpelling(text, session.ownSpellings) };
  const turn = await playGuess(
    session,
    game,
    attempt,
    takesOverMessage(session, game) ? { ref: answerRef, at } : undefined,
  );
  return { ...turn, note: noteOn(session, turn) };
}

/** Plays the request's `chute` if it has one, and shows the game. */
export async function resume(session: Session, loaded: Game): Promise<Reply> {
  const { db, at, request } = session;
  if (request.args.chute !== undefined) {
    const turn = await guess(session, loaded, request.args.chute);
    return answerTurn(session, turn, turn.note);
  }

  const turn = await look(session, loaded);
  const { game } = turn;
  if (game.endedAt) return answerTurn(session, turn);
  if (game.mode === 'canal') return showChannelGame(session, game);
  if (takesOverMessage(session, game)) await setGameMessage(db, game.id, request.answerRef, at);
  else if (game.startedAt.getTime() !== at.getTime()) await touchGame(db, game.id, at);
  return privateBoard(session, game);
}

export async function surrender(session: Session, game: Game): Promise<Turn> {
  const { db, request } = session;
  if (!game.endedAt && game.starter.id !== request.user.id && !(await isEditor(db, request))) {
    throw new Refusal('Só quem começou a partida, ou um editor, pode desistir dela.');
  }
  return giveUp(session, game);
}
