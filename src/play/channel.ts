// Keeps a crowd's public board in sight and up to date.
import { later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import { type Block, paragraph } from '../screen/blocks.js';
import { notice, type Post, type Reply } from '../screen/reply.js';
import { EDITABLE_MS } from './audience.js';
import { privateBoard, publicBoard, receiptOf } from './board.js';
import type { Game } from './game.js';
import type { Seat } from './load.js';

/** A board that moved more recently than this is still in sight, and is not posted again. */
const IN_SIGHT_MS = MINUTE_MS;
const POSTING_MS = 10 * SECOND_MS;

export async function postBoard(seat: Seat, game: Game, note?: Block): Promise<Post> {
  const receipt = receiptOf({ about: 'board', gameId: game.id, version: game.version, sentAt: seat.at.getTime() });
  return { message: await publicBoard(seat, game, note), receipt };
}

/** A board that has no message after a few seconds is one whose post failed. */
function needsPosting({ request, at }: Seat, { message, startedAt }: Game, afterMs: number): boolean {
  return request.canPost && (message ? later(message.at, afterMs) : later(startedAt, POSTING_MS)) < at;
}

/** Shows a crowd's game to someone who asked for it. */
export async function showChannelGame(seat: Seat, game: Game): Promise<Reply> {
  if (!needsPosting(seat, game, IN_SIGHT_MS)) {
    const note = paragraph('Esta partida já está aberta, e todo mundo joga neste mesmo tabuleiro.');
    return { message: await privateBoard(seat, game, { note }) };
  }
  const edit = game.message && { ref: game.message.ref, message: notice('Esta partida continua mais abaixo.') };
  return { post: await postBoard(seat, game), edit: edit ?? undefined };
}

/** Brings the public board up to date from a request that did not come from it. */
export async function refreshChannelBoard(seat: Seat, game: Game, note?: Block): Promise<Pick<Reply, 'post' | 'edit'>> {
  // Its message can be edited for only so long; after that, a new one takes over.
  if (needsPosting(seat, game, EDITABLE_MS)) return { post: await postBoard(seat, game, note) };
  return game.message ? { edit: { ref: game.message.ref, message: await publicBoard(seat, game, note) } } : {};
}
