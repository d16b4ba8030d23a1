// What a player can do in a game that exists: look at it, guess, give up.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../access/context.js';
import { isCrude } from '../access/filter.js';
import { isEditor, isFiltered } from '../access/rights.js';
import { fold, isLetters, spell } from '../base/letters.js';
import { readableDictionary } from '../dictionary/load.js';
import type { GameKind } from '../games/kind.js';
import { guesses } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import { news, warning } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation, type Form, inPlace, type Reply } from '../screen/reply.js';
import { EDITOR, rich } from '../screen/text.js';
import { setGameMessage, touchGame } from '../store/games.js';
import { properSpelling } from '../words/built-in.js';
import { guessButton, privateBoard, publicBoard, type Remark } from './board.js';
import { refreshChannelBoard, showChannelGame } from './channel.js';
import { type Game, isFreeToDrop, isOverdue, sceneOf, timeFor } from './game.js';
import { type Seat, sitAtGame } from './load.js';
import { giveUp, look, playGuess, type Turn } from './moves.js';

/** A draft travels in a button's saved call, which has little room. */
const LONGEST_DRAFT = 40;

const isOnPublicBoard = ({ request }: Seat, game: Game): boolean =>
  request.source === 'publicMessage' && request.args.partida === game.id;

/** Whether the answer will be the message that the sweep, or another member's guess, has to edit. */
function takesOverMessage(seat: Seat, game: Game): boolean {
  if (!game.audience.isCrowd) return game.options.seconds !== undefined;
  return isOnPublicBoard(seat, game) && !game.kind.privateMisses;
}

const newMessage = (seat: Seat, game: Game): Game['message'] | undefined =>
  takesOverMessage(seat, game) ? { ref: seat.request.answerRef, at: seat.at } : undefined;

async function answer(seat: Seat, { game, saved, ruling }: Turn, remark: Remark = {}): Promise<Reply> {
  // Its message may be showing the next round by now.
  if (game.format.isLive && ruling === 'over') return { message: await privateBoard(seat, game, remark) };
  if (!game.audience.isCrowd) return inPlace(await privateBoard(seat, game, remark));
  const { note, draft } = remark;
  const isPublicNews = saved && (game.endedAt !== null || !game.kind.privateMisses);
  const publicNote = game.endedAt ? undefined : note;
  if (!isOnPublicBoard(seat, game)) {
    const copy = inPlace(await privateBoard(seat, game, remark));
    return isPublicNews ? { ...copy, ...(await refreshChannelBoard(seat, game, publicNote)) } : copy;
  }
  if (isPublicNews || !publicNote)
    return { message: await publicBoard(seat, game, publicNote), replaces: 'publicMessage' };
  const buttons = draft === undefined ? [] : [guessButton(game, draft)];
  return { message: { blocks: [publicNote], buttons, visual: seat.preferences.visual } };
}

function draftOf(text: string): string | undefined {
  const draft = spell(text)
    .replace(/[^\p{L} -]/gu, '')
    .trim();
  return draft.length > 1 && encodeURIComponent(draft).length <= LONGEST_DRAFT ? draft : undefined;
}

function remarkOn(turn: Turn, text: string): Remark {
  const { kind, moves, endedAt } = turn.game;
  switch (turn.ruling) {
    case 'refused':
      return { note: warning(kind.view.explain(turn.refusal)), draft: draftOf(text) };
    case 'over':
      return { note: warning('Esta partida já terminou, e o chute não contou.') };
    case 'late':
      return { note: warning('O chute foi enviado depois do fim do tempo.') };
    case 'played': {
      if (endedAt) return {};
      const feedback = moves.at(-1)?.misspelt
        ? 'Quase! As letras estão certas, mas os acentos não.'
        : kind.view.feedback?.(kind.rules.board(turn.game));
      return feedback === undefined ? {} : { note: news(feedback) };
    }
  }
}

/** The server's own words are its editors' choice. */
async function isUnfitToShow(seat: Seat, { audience, kind, secrets }: Game, text: string): Promise<boolean> {
  // A board shows a guess with its parts joined.
  const readings = [text, text.replace(/[^\p{L}\p{M}]/gu, '')];
  if (!audience.isCrowd || kind.privateMisses || !readings.some(isCrude)) return false;
  const isOwn = seat.ownSpellings.length > 0 || secrets.some(({ word }) => guesses({ guess: text }, word));
  return !isOwn && isFiltered(seat);
}

async function spellingOf(seat: Seat, { options }: Game, text: string): Promise<string | undefined> {
  const typed = spell(text);
  const isOneWord = isLetters(fold(typed)) && fold(typed).length === typed.length;
  if (options.anyLetters && isOneWord) return typed;
  const usual = properSpelling(text);
  if (properSpelling(text, seat.ownSpellings) === usual) return usual;
  // Taking a concealed word as a guess would confirm it.
  const { own } = await readableDictionary(seat);
  return properSpelling(
    text,
    seat.ownSpellings.filter((word) => own.has(word)),
  );
}

export async function guess(seat: Seat, game: Game, text: string): Promise<[Turn, Remark]> {
  if (await isUnfitToShow(seat, game, text)) {
    return [
      { ruling: 'played', game, saved: false },
      { note: warning('Essa palavra não pode aparecer para o grupo. Tente outra.') },
    ];
  }
  const attempt = { text, by: seat.request.user, spelling: await spellingOf(seat, game, text) };
  const turn = await playGuess(seat, game, attempt, newMessage(seat, game));
  return [turn, remarkOn(turn, text)];
}

/** Plays the guess, if there is one, and shows the game. */
export async function resume(seat: Seat, loaded: Game, text?: string): Promise<Reply> {
  if (text !== undefined) return answer(seat, ...(await guess(seat, loaded, text)));

  const { db, at, request } = seat;
  const turn = await look(seat, loaded);
  const { game } = turn;
  if (game.endedAt) return answer(seat, turn);
  if (turn.ruling === 'late')
    return answer(seat, turn, { note: warning('O tempo desta partida acabou, e ela não aceita mais chutes.') });
  if (game.audience.isCrowd) return showChannelGame(seat, game);
  if (takesOverMessage(seat, game)) await setGameMessage(db, game.id, request.answerRef, at);
  else if (game.startedAt.getTime() !== at.getTime()) await touchGame(db, game.id, at);
  return answer(seat, turn);
}

export async function checkMayGiveUp(seat: Seat, game: Game): Promise<void> {
  if (!game.endedAt && game.starter.id !== seat.request.user.id && !(await isEditor(seat))) {
    throw new Refusal(rich`Só quem começou a partida, ou ${EDITOR}, pode desistir dela.`);
  }
}

/** `Desistir` sits beside `Chutar`, so it asks first, once there is something to lose. */
export async function surrender(seat: Seat, game: Game, confirmed: boolean): Promise<Reply> {
  await checkMayGiveUp(seat, game);
  if (confirmed || game.endedAt || isOverdue(game, timeFor(game, seat)) || isFreeToDrop(game)) {
    return answer(seat, await giveUp(seat, game, newMessage(seat, game)));
  }
  const { kind, audience, format, id: partida } = game;
  const cost = audience.isCrowd ? 'A partida termina para todo mundo.' : format.costOfGivingUp;
  const board = await privateBoard(seat, game, { note: warning(rich`Desistir? ${cost}`) });
  const yes = call(kind.name, { acao: 'desistir', partida, confirmar: 'sim' });
  return inPlace({ ...board, ...confirmation(board.blocks, yes, call(kind.name, { partida })) });
}

/** A form cannot be deferred, so it opens bare rather than wait longer than this for its game. */
const PATIENCE_MS = 1000;

interface Asked {
  readonly gameId: string;
  readonly version: string;
  readonly draft?: string;
}

/** The form hides the board, so it repeats what is known. The guess is checked when it comes. */
export async function askForGuess(context: Context, kind: GameKind, { gameId, version, draft }: Asked): Promise<Reply> {
  const field = { name: 'chute', label: kind.view.prompt, value: draft };
  const bare: Form = {
    title: kind.variants[0].label,
    call: call(kind.name, { partida: gameId, v: version }),
    fields: [field],
  };
  const seated = await Promise.race([sitAtGame(context, kind, gameId), sleep(PATIENCE_MS, undefined, { ref: false })]);
  if (!seated) return { form: bare };

  const [{ preferences }, game] = seated;
  const { board, finale } = sceneOf(game);
  return {
    form: {
      ...bare,
      title: game.variant.label,
      blocks: kind.view.draw(board, finale !== undefined),
      visual: preferences.visual,
      fields: [{ ...field, length: kind.view.guessLength?.(board) }],
    },
  };
}
