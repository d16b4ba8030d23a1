// What the boards of all games have in common: the title, the deadline, the ending and the buttons.
import { SECOND_MS } from '../base/calendar.js';
import { DEFAULT_PREFERENCES } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import type { Aid } from '../games/view.js';
import { aside, type Block, heading, paragraph, stack } from '../screen/blocks.js';
import { type Args, call, type Call } from '../screen/call.js';
import type { Button, Message, Timer } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { mention, pageButton } from '../screen/wording.js';
import { endingBlocks } from './ending.js';
import { showable } from './game.js';
import type { Ending, Extras, Game, PlayerContext, Remark, ShownGame } from './model.js';

function top(game: ShownGame): Block[] {
  const { kind, format, options, ending, board } = game;
  const category = kind.view.showsCategory?.(board) ? undefined : options.category;
  const usual = describeOptions(kind, { ...kind.defaults?.(game, DEFAULT_PREFERENCES), seconds: options.seconds });
  const chosen = describeOptions(kind, { ...options, category }).filter((option) => !usual.includes(option));
  return stack(
    heading(format.title(game)),
    chosen.length > 0 && aside(joined(', ', ...chosen)),
    options.hint !== undefined && !ending && paragraph(`Dica: ${options.hint}`),
  );
}

/** The call that takes a `chute` for the game as it is now. */
function guessCall({ kind, id, moves }: Game, args: Args = {}): Call {
  return call(kind.name, { partida: id, jogada: kind.asksInTurn ? moves.length : undefined, ...args });
}

export function guessButton(game: Game, draft?: string): Button {
  // Phones remember a form's text by its id, so the id changes with each move.
  const opening = guessCall(game, { acao: 'chutar', v: String(game.version), rascunho: draft });
  return { label: 'Chutar', style: 'primary', use: 'guess', call: opening };
}

function actionButton({ kind, id }: ShownGame, label: string, acao: string, use?: Button['use']): Button {
  return { label, use, call: call(kind.name, { acao, partida: id }) };
}

export function aidButton({ kind, id }: ShownGame, { name, label }: Aid): Button {
  return { label, use: 'aid', call: call(kind.name, { acao: 'apoio', partida: id, qual: name }) };
}

/** A choice is sent by its number, since a word may not fit in a button's call. */
function choiceButtons(game: Game, blocks: readonly Block[]): Button[] {
  const choices = blocks.flatMap((block) => (block.type === 'question' ? block.choices : []));
  return choices.map((label, index) => ({
    label,
    use: 'choice',
    style: 'primary',
    call: guessCall(game, { chute: String(index + 1) }),
  }));
}

function timerOf({ format, series, options: { seconds }, deadline, ending }: ShownGame): Timer | undefined {
  if (!seconds || !deadline || ending || format.isPaused?.(series)) return undefined;
  return { endsAt: deadline.getTime(), lastsMs: seconds * SECOND_MS };
}

function inPlay(context: PlayerContext, game: Game, shown: ShownGame, answers: readonly Button[]): Required<Extras> {
  const { kind, audience, format, board } = shown;
  const timer = timerOf(shown);
  const { blocks = [], buttons = [] } = format.during?.(context, shown) ?? {};
  const keys = (kind.view.keys?.(board) ?? []).map(({ guess, status }) => ({
    label: guess,
    key: status,
    call: guessCall(game, { chute: guess }),
  }));
  return {
    blocks: stack(timer && paragraph(rich`O tempo acaba ${countdown(new Date(timer.endsAt))}.`), ...blocks),
    buttons: present<Button>(
      ...keys,
      ...answers,
      ...(kind.view.aids?.(board) ?? []).map((aid) => aidButton(shown, aid)),
      actionButton(shown, audience.isProjected ? 'Mostrar a resposta' : 'Desistir', 'desistir', 'giveUp'),
      ...buttons,
      context.webUrl !== undefined &&
        !audience.isCrowd &&
        actionButton(shown, 'Abrir no navegador', 'navegador', 'browser'),
    ),
  };
}

const MOST_BUTTONS = 5;

/** From a word that has just been missed and shown: by a button if there is room for one, or else in words. */
function leadToReview(game: Game, { revealed }: ShownGame, buttons: readonly Button[]): Extras {
  const { kind, audience, format } = game;
  if (
    audience.isCrowd ||
    audience.isProjected ||
    format.isLive ||
    buttons.some(({ call }) => call.command === 'revisar')
  )
    return {};
  const missed = kind.rules.missed(game);
  if (!revealed.some(({ word, clue }) => clue !== null && missed.includes(word))) return {};
  if (buttons.length < MOST_BUTTONS) return { buttons: [pageButton('revisar')] };
  return { blocks: [aside(rich`Para aprender o que errou, use ${mention('revisar')}.`)] };
}

async function over(context: PlayerContext, game: Game, shown: ShownGame, ending: Ending): Promise<Required<Extras>> {
  const { kind, audience, format } = shown;
  const history = await audience.history(context.db, shown);
  const { blocks = [], buttons = [] } = await format.after(context, shown, history);
  const total = await format.total?.(context, shown);
  // A crowd's or a class's game is public already.
  const shareable = !audience.isCrowd && !audience.isProjected && ending.whyVoid === undefined;
  const isAnalysed = kind.analyse && !audience.isProjected && ending.tries > 0 && shown.revealed.length > 0;
  const all = present(
    ...buttons,
    shareable && actionButton(shown, 'Compartilhar', 'compartilhar', 'post'),
    shareable && actionButton(shown, 'Copiar', 'copiar', 'copy'),
    isAnalysed && actionButton(shown, 'Análise', 'analise'),
  );
  const review = leadToReview(game, shown, all);
  return {
    blocks: [
      ...endingBlocks(shown, ending, { history, total, bonus: ending.points - kind.rules.points(game) }),
      ...blocks,
      ...(review.blocks ?? []),
    ],
    buttons: [...all, ...(review.buttons ?? [])],
  };
}

export function addressOf({ kind, format, id, series }: Game): Call {
  return format.address?.(series) ?? call(kind.name, { partida: id });
}

async function draw(context: PlayerContext, game: Game, { note, draft }: Remark, isPublic: boolean): Promise<Message> {
  const shown = await showable(context, game);
  const { id, version, kind, audience, ending, options } = shown;
  const drawn = kind.view.draw(shown.board, ending !== undefined);
  const choices = choiceButtons(game, drawn);
  const answers = choices.length > 0 ? choices : [guessButton(game, draft)];
  const { blocks, buttons } = ending ? await over(context, game, shown, ending) : inPlay(context, game, shown, answers);
  return {
    blocks: stack(...top(shown), ...drawn, ...blocks, note),
    buttons,
    visual: isPublic ? game.visual : context.preferences.visual,
    tone: ending && (ending.outcome === 'won' ? 'good' : 'bad'),
    isProjected: audience.isProjected,
    address: addressOf(game),
    board: {
      id,
      version,
      isPublic,
      guess: guessCall(game),
      guesses: audience.isCrowd ? undefined : game.moves.length,
      needsAccents: options.accents,
      timer: timerOf(shown),
      solution: shown.revealed[0]?.word,
    },
  };
}

/** A player's own board, or their copy of a crowd's, in their own visual. */
export const privateBoard = (context: PlayerContext, game: Game, remark: Remark = {}): Promise<Message> =>
  draw(context, game, remark, false);

export const publicBoard = (context: PlayerContext, game: Game, note?: Block): Promise<Message> =>
  draw(context, game, { note }, true);
