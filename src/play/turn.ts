// What a player can do in a game that exists: look at it, guess, give up.
import { setTimeout as sleep } from 'node:timers/promises';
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
import { properSpelling } from '../words/built-in.js';
import { privateBoard } from './board.js';
import { isFreeToDrop, isOverdue, showable, timeFor } from './game.js';
import { loadOwnGame } from './load.js';
import type { AppContext, Game, PlayerContext, Remark, Turn } from './model.js';
import { giveUp, look, playGuess } from './moves.js';

/** A draft travels in a button's saved call, which has little room. */
const LONGEST_DRAFT = 40;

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
    case 'paused':
      return { note: warning('O chute não contou: mande de novo depois da pausa.'), draft: draftOf(text) };
    case 'ignored':
      return {};
    case 'played': {
      if (endedAt) return {};
      const feedback = moves.at(-1)?.misspelt
        ? 'Quase! As letras estão certas, mas os acentos não.'
        : kind.view.feedback?.(kind.rules.board(turn.game, false));
      return feedback === undefined ? {} : { note: news(feedback) };
    }
  }
}

/** The server's own words are its editors' choice. */
async function isUnfitToShow(
  context: PlayerContext,
  { audience, kind, secrets }: Game,
  text: string,
): Promise<boolean> {
  // A board shows a guess with its parts joined.
  const readings = [text, text.replace(/[^\p{L}\p{M}]/gu, '')];
  if (!audience.isCrowd || kind.privateMisses || !readings.some(isCrude)) return false;
  const isOwn = context.ownSpellings.length > 0 || secrets.some(({ word }) => guesses({ guess: text }, word));
  return !isOwn && isFiltered(context);
}

async function spellingOf(
  context: PlayerContext,
  { options, audience }: Game,
  text: string,
): Promise<string | undefined> {
  const typed = spell(text);
  const isOneWord = isLetters(fold(typed)) && fold(typed).length === typed.length;
  if (options.anyLetters && isOneWord) return typed;
  const usual = properSpelling(text);
  if (properSpelling(text, context.ownSpellings) === usual) return usual;
  // Taking a concealed word as a guess would confirm it.
  const { own } = await readableDictionary(context, audience.isCrowd || audience.isProjected);
  return properSpelling(
    text,
    context.ownSpellings.filter((word) => own.has(word)),
  );
}

export async function guess(context: PlayerContext, game: Game, text: string, turn?: number): Promise<[Turn, Remark]> {
  if (await isUnfitToShow(context, game, text)) {
    const note = warning('Essa palavra não pode aparecer para o grupo. Tente outra.');
    return [{ ruling: 'ignored', game, saved: false }, { note }];
  }
  const attempt = { text, by: context.request.user, spelling: await spellingOf(context, game, text) };
  const played = await playGuess(context, game, attempt, turn);
  return [played, remarkOn(played, text)];
}

/** Plays the guess, if there is one, and shows the game. */
export async function resume(
  context: PlayerContext,
  loaded: Game,
  sent: { guess?: string; turn?: number } = {},
): Promise<Reply> {
  const { audience } = loaded;
  if (sent.guess !== undefined)
    return audience.moved(context, ...(await guess(context, loaded, sent.guess, sent.turn)));

  const turn = await look(context, loaded);
  if (turn.game.endedAt) return audience.moved(context, turn, {});
  if (turn.ruling !== 'late') return audience.shown(context, turn.game);
  return audience.moved(context, turn, {
    note: warning('O tempo desta partida acabou, e ela não aceita mais chutes.'),
  });
}

export async function checkMayGiveUp(context: PlayerContext, game: Game): Promise<void> {
  if (!game.endedAt && game.starter.id !== context.request.user.id && !(await isEditor(context))) {
    throw new Refusal(rich`Só quem começou a partida, ou ${EDITOR}, pode desistir dela.`);
  }
}

/** `Desistir` sits beside `Chutar`, so it asks first, once there is something to lose. */
export async function surrender(
  context: PlayerContext,
  game: Game,
  { confirmed }: { confirmed: boolean },
): Promise<Reply> {
  const { kind, audience, format, id: partida } = game;
  await checkMayGiveUp(context, game);
  const losesNothing = isFreeToDrop(game) || (audience.isProjected === true && game.moves.length === 0);
  if (confirmed || game.endedAt || isOverdue(game, timeFor(game, context.request)) || losesNothing) {
    return audience.moved(context, await giveUp(context, game), {});
  }
  const note = warning(rich`Desistir? ${audience.says.costOfGivingUp ?? format.costOfGivingUp}`);
  const board = await privateBoard(context, game, { note });
  const yes = call(kind.name, { acao: 'desistir', partida, confirmar: 'sim' });
  return inPlace({ ...board, ...confirmation(board.blocks, yes, call(kind.name, { partida })) });
}

/** A form cannot be deferred, so it opens without its board rather than wait longer than this for it. */
const LONGEST_WAIT_MS = 1000;

/** The form hides the board, so it repeats what is known. The guess is checked when it comes. */
export async function askForGuess(context: AppContext, kind: GameKind): Promise<Reply> {
  const { acao, rascunho: draft, ...args } = context.request.args;
  const field = { name: 'chute', label: kind.view.prompt, value: draft };
  const bare: Form = { title: kind.variants[0].label, call: call(kind.name, args), fields: [field] };
  const tooLong = sleep(LONGEST_WAIT_MS, undefined, { ref: false });
  const loaded = await Promise.race([loadOwnGame(context, kind, args.partida ?? ''), tooLong]);
  if (!loaded) return { form: bare };

  const [{ preferences }, game] = loaded;
  const { board, ending } = await showable(context, game);
  const blocks = kind.view.draw(board, ending !== undefined);
  const fields = [{ ...field, length: kind.view.guessLength?.(board) }];
  return { form: { ...bare, title: game.variant.label, blocks, visual: preferences.visual, fields } };
}
