import type { Context } from '../access/context.js';
import { checkCanPost, refundGame, whyCannotPost } from '../access/posting.js';
import { later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import { NOBODY, playersOf } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import { type Block, paragraph } from '../screen/blocks.js';
import { inPlace, notice, type Post, type Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { code, rich } from '../screen/text.js';
import { setGameMessage, touchGame } from '../store/games.js';
import { loadResults, loadResultsOfGame } from '../store/results.js';
import { guessButton, privateBoard, publicBoard } from './board.js';
import { GRACE_MS } from './game.js';
import { type Audience, type Game, type PlayerContext, receiptOf } from './model.js';

const player: Audience = {
  name: 'player',
  isCrowd: false,
  graceMs: 0,
  says: { won: 'Você acertou', gaveUp: 'Você desistiu.', idle: 'O tempo acabou.' },
  title: (label) => label,
  ownerOf: ({ user }) => user.id,
  sign: (move) => move,
  winners: () => [],
  credited: ({ starter }) => [starter],
  history: (db, { serverId, ownerId }) => loadResults(db, serverId, ownerId),
  // A timed board must be able to say that the time is up.
  takesOverMessage: (_request, { options }) => options.seconds !== undefined,
  board: privateBoard,
  started: async (context, game, remark) => inPlace(await privateBoard(context, game, remark)),

  async shown(context, game) {
    const { db, request } = context;
    if (player.takesOverMessage(request, game)) await setGameMessage(db, game.id, request.answerRef, request.at);
    else if (game.startedAt.getTime() !== request.at.getTime()) await touchGame(db, game.id, request.at);
    return inPlace(await privateBoard(context, game));
  },

  async moved(context, { game, ruling }, remark) {
    const message = await privateBoard(context, game, remark);
    // The message that was pressed may be showing the next round by now.
    return game.format.isLive && ruling === 'over' ? { message } : inPlace(message);
  },
};

/** The teacher moves for a class that has no devices. */
const room: Audience = {
  ...player,
  name: 'room',
  isProjected: true,
  says: { ...player.says, won: 'A turma acertou', gaveUp: 'Aqui está a resposta.' },
  credited: () => [],
  history: () => Promise.resolve([]),
};

/** Just under the 15 minutes for which a message can be edited, so that the board can still say that it expired. */
const EDITABLE_MS = 14 * MINUTE_MS;
/** A board that moved more recently than this is still in sight, and is not posted again. */
const IN_SIGHT_MS = MINUTE_MS;
/** A board that has no message after this long is one whose post failed. */
const POSTING_MS = 10 * SECOND_MS;

async function needsPosting(context: Context, { message, startedAt }: Game, afterMs: number): Promise<boolean> {
  const isOld = (message ? later(message.at, afterMs) : later(startedAt, POSTING_MS)) < context.request.at;
  return isOld && (await whyCannotPost(context)) === undefined;
}

async function postBoard(context: PlayerContext, game: Game, note?: Block): Promise<Post> {
  const sentAt = context.request.at.getTime();
  const receipt = receiptOf({ about: 'board', gameId: game.id, version: game.version, sentAt });
  return { message: await publicBoard(context, game, note), receipt };
}

/** Brings the public board up to date from a request that did not come from it. */
async function refreshBoard(context: PlayerContext, game: Game, note?: Block): Promise<Reply> {
  if (await needsPosting(context, game, EDITABLE_MS)) return { post: await postBoard(context, game, note) };
  return game.message ? { edit: { ref: game.message.ref, message: await publicBoard(context, game, note) } } : {};
}

const isOnPublicBoard = ({ source, args }: Request, { id }: Game): boolean =>
  source === 'publicMessage' && args.partida === id;

const channel: Audience = {
  name: 'channel',
  isCrowd: true,
  idleMs: EDITABLE_MS,
  graceMs: GRACE_MS,
  says: {
    won: 'Resposta certa',
    gaveUp: 'Partida encerrada.',
    idle: 'A partida expirou por falta de jogadas.',
    costOfGivingUp: 'A partida termina para todo mundo.',
  },
  title: (label) => `${label} em grupo`,
  ownerOf: ({ channelId }) => channelId,
  sign: (move, by) => ({ by, ...move }),
  winners: (game) => game.kind.rules.winners?.(game) ?? playersOf(game.moves.slice(-1)),
  // A loss is nobody's, and is kept only for the report of words missed.
  credited: (_game, winners) => (winners.length > 0 ? winners.filter(({ id }) => id !== NOBODY.id) : [NOBODY]),
  history: (db, { id }) => loadResultsOfGame(db, id),
  takesOverMessage: (request, game) => isOnPublicBoard(request, game) && !game.kind.privateMisses,
  board: publicBoard,

  async checkCanStart(context) {
    if (context.request.direct)
      throw new Refusal(rich`O modo canal é para jogar em grupo, num servidor. Aqui, jogue sem ${code('modo')}.`);
    await checkCanPost(context);
  },

  // A public answer would show everyone the guess that was typed.
  started: async (context, game, remark, hasGuessed) => ({
    message: hasGuessed ? await privateBoard(context, game, remark) : undefined,
    post: await postBoard(context, game),
  }),

  async shown(context, game) {
    if (!(await needsPosting(context, game, IN_SIGHT_MS))) {
      const note = paragraph('Esta partida já está aberta, e todo mundo joga neste mesmo tabuleiro.');
      return { message: await privateBoard(context, game, { note }) };
    }
    const edit = game.message && { ref: game.message.ref, message: notice('Esta partida continua mais abaixo.') };
    return { post: await postBoard(context, game), edit: edit ?? undefined };
  },

  async moved(context, { game, saved }, remark) {
    const { serverId, starter, moves, endedAt, stop } = game;
    if (saved && endedAt && !stop && playersOf(moves).some(({ id }) => id !== starter.id))
      refundGame(serverId, starter.id);
    const isPublicNews = saved && (game.endedAt !== null || !game.kind.privateMisses);
    const note = game.endedAt ? undefined : remark.note;
    if (!isOnPublicBoard(context.request, game)) {
      const copy = inPlace(await privateBoard(context, game, remark));
      return isPublicNews ? { ...copy, ...(await refreshBoard(context, game, note)) } : copy;
    }
    if (isPublicNews || !note) return { message: await publicBoard(context, game, note), replaces: 'publicMessage' };
    const buttons = remark.draft === undefined ? [] : [guessButton(game, remark.draft)];
    return { message: { blocks: [note], buttons, visual: context.preferences.visual } };
  },
};

export const AUDIENCES = { player, room, channel } as const;
