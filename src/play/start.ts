// How a new game starts.
import { randomInt } from 'node:crypto';
import type { Context } from '../access/context.js';
import { later, MINUTE_MS } from '../base/calendar.js';
import { fold } from '../base/letters.js';
import { knownCategory } from '../dictionary/asked.js';
import { categoryToken } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import { describeOptions } from '../games/options.js';
import type { SharedOptions } from '../games/rules.js';
import { withoutSpoilers } from '../games/spoilers.js';
import { writeValues } from '../handler/options.js';
import { deleted, Refusal } from '../handler/refusal.js';
import { paragraph, type Visual, warning } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { joined, rich, strong, type Text } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import type { GameChange } from '../store/game-records.js';
import { createGame } from '../store/games.js';
import { newId } from '../store/store.js';
import { privateBoard } from './board.js';
import { deadlineAfter, dueAt, isFreeToDrop, isOverdue } from './game.js';
import { isSetUpAs, loadPlayer, withSetup } from './load.js';
import type { AppContext, Deal, Game, OpenSetup, PlayerContext, Setup } from './model.js';
import { giveUp } from './moves.js';
import { checkMayGiveUp, guess, resume } from './turn.js';

/** What a player asked for: some of the game's options, and perhaps a guess. */
export interface StartOptions {
  readonly options: SharedOptions & object;
  readonly guess?: string;
}

/** A game that is ready to be saved. */
export interface Dealt {
  readonly setup: Setup;
  readonly options: SharedOptions;
  readonly deal: Deal;
}

export const newSeed = (): number => randomInt(2 ** 31);

export function newGame(
  request: Request,
  visual: Visual,
  { setup, options, deal }: Dealt,
): GameChange & { game: Game } {
  const { serverId, user: starter, answerRef, at } = request;
  const { kind, variant, audience, format } = setup;
  const { secrets, series, slot, attempt = null, deadline = null, seed = newSeed(), startedAt = at } = deal;
  const untimed: Game = {
    ...{ id: newId(), serverId, ownerId: audience.ownerOf(request), starter, visual, kind, variant, audience, format },
    ...{ options, secrets, series, slot, attempt, deadline, seed, startedAt },
    ...{ moves: [], hints: 0, version: 0, endedAt: null, stop: null, score: null, message: null },
  };
  const message = audience.takesOverMessage(request, untimed) ? { ref: answerRef, at } : null;
  const game = { ...untimed, message, deadline: deadlineAfter(untimed, at) };
  return { game, at, dueAt: dueAt(game) };
}

/**
 * Saves a new game, or finds the one that already holds its slot. Undefined if the player had their attempt at it and
 * deleted their data.
 */
export async function begin(context: PlayerContext, dealt: Dealt): Promise<{ game: Game; isNew: boolean } | undefined> {
  const { db, request, preferences } = context;
  const change = newGame(request, preferences.visual, dealt);
  const outcome = await createGame(db, { pass: dealt.deal.pass ?? 1, ...change }, request);
  if (outcome === 'spent') return undefined;
  if (outcome === 'deleted') throw deleted();
  return outcome === 'created'
    ? { game: change.game, isNew: true }
    : { game: withSetup(context, outcome), isNew: false };
}

/** Why a game cannot be played with these options, if so. */
export const objection = (setup: Setup, asked: SharedOptions): Text | undefined =>
  setup.kind.objection?.(setup, asked) ?? setup.format.objection?.(asked, setup.kind);

export function checkOptions(setup: Setup, asked: SharedOptions): void {
  const problem = objection(setup, asked);
  if (problem) throw new Refusal(problem);
}

function hasOptions({ options }: Game, asked: SharedOptions): boolean {
  return Object.entries(asked).every(
    ([name, value]) => fold(String(options[name as keyof SharedOptions] ?? false)) === fold(String(value)),
  );
}

/** Plays on in a game, unless other options were asked for: neither they nor the game are dropped silently. */
export async function continueOrOffer(context: PlayerContext, game: Game, asked: StartOptions): Promise<Reply> {
  if (game.endedAt || isOverdue(game, context.request.at) || hasOptions(game, asked.options))
    return resume(context, game, asked);

  const { kind, audience, format, id: partida } = game;
  const described = describeOptions(kind, withoutSpoilers(game).options);
  const current = described.length > 0 && rich` (${joined(', ', ...described)})`;
  const unplayed = asked.guess !== undefined && ' O seu chute não foi jogado.';
  if (!format.isFree) {
    const note = warning(
      rich`Você começou esta partida com outras opções${current}, e elas valem até o fim.${unplayed}`,
    );
    return inPlace(await privateBoard(context, game, { note }));
  }

  const { category } = asked.options;
  const args = writeValues<object>(kind.options, {
    ...asked.options,
    ...(category && { category: categoryToken(category) }),
  });
  return inPlace({
    ...notice(
      rich`Já há uma partida de ${strong(format.title(game))} aberta${current}.`,
      rich`Agora você pediu outra (${joined(', ', ...describeOptions(kind, asked.options))}).${unplayed} O que prefere?`,
      !audience.isCrowd && !isFreeToDrop(game) && 'Desistir dela conta como derrota.',
    ),
    buttons: [
      { label: 'Continuar', style: 'primary', call: call(kind.name, { partida }) },
      {
        label: 'Desistir e começar outra',
        style: 'danger',
        call: call(kind.name, { acao: 'trocar', partida, ...args }),
      },
    ],
  });
}

/** Those asked for, over the game's own and the player's preferences. */
export function optionsFor({ preferences }: PlayerContext, setup: Setup, asked: SharedOptions): SharedOptions {
  checkOptions(setup, asked);
  return { ...setup.kind.defaults?.(setup, preferences), ...asked };
}

async function dealFor(context: PlayerContext, setup: OpenSetup, asked: SharedOptions): Promise<Dealt> {
  await setup.audience.checkCanStart?.(context);
  const options = optionsFor(context, setup, asked);
  return { setup, options, deal: await setup.format.deal(context, setup, options) };
}

export async function startDealt(
  context: PlayerContext,
  dealt: Dealt,
  asked: StartOptions,
  note = dealt.deal.note,
): Promise<Reply> {
  const begun = await begin(context, dealt);
  if (!begun) {
    throw new Refusal(
      rich`Você já jogou hoje, antes de apagar os seus dados. Amanhã tem mais! Até lá, jogue com ${mention(dealt.setup.kind.name)}.`,
    );
  }
  const { game, isNew } = begun;
  if (!isNew) return continueOrOffer(context, game, asked);
  if (asked.guess === undefined) return game.audience.started(context, game, { note }, false);
  if (game.kind.asksInTurn)
    return game.audience.started(
      context,
      game,
      { note: warning('O chute não foi jogado: esta é uma partida nova.') },
      false,
    );
  const [turn, remark] = await guess(context, game, asked.guess);
  return game.audience.started(context, turn.game, remark, true);
}

export async function start(context: PlayerContext, setup: OpenSetup, asked: StartOptions): Promise<Reply> {
  return startDealt(context, await dealFor(context, setup, asked.options), asked);
}

export function playAnother(context: PlayerContext, game: Game): Promise<Reply> {
  const { kind, format, options } = game;
  const kept = format.isFree ? (kind.keptOptions?.(options) ?? options) : {};
  return start(context, { ...game, format: context.formats.free }, { options: kept });
}

async function withKnownCategory({ db, request }: Context, options: SharedOptions): Promise<SharedOptions> {
  if (options.category === undefined) return options;
  return { ...options, category: knownCategory(await dictionaryOf(db, request.serverId), options.category) };
}

/** Deals first, so that an empty pool does not cost the player the game that they had. */
export async function switchGame(context: PlayerContext, old: Game, typed: SharedOptions): Promise<Reply> {
  if (!old.format.isFree) throw new Refusal('Esta partida não pode ser trocada por outra.');
  await checkMayGiveUp(context, old);
  const options = await withKnownCategory(context, typed);
  const dealt = await dealFor(context, { ...old, format: context.formats.free }, options);

  const turn = await giveUp(context, old);
  const missed = isFreeToDrop(old) ? [] : old.kind.rules.missed(turn.game);
  const note = paragraph(missed.length > 0 && `Partida anterior, que contou como derrota: ${missed.join(', ')}.`);
  const { edit } = await old.audience.moved(context, turn, {});
  return { edit, ...(await startDealt(context, dealt, { options }, note)) };
}

/** The loaded games that a command may mean. A guess that was on its way when its game ended belongs to that game. */
export function liveGames({ games, request: { at } }: PlayerContext, asked: StartOptions): Game[] {
  return games.filter((game) => {
    if (game.endedAt || (game.format.isLive && isOverdue(game, at))) return asked.guess !== undefined;
    // A paused round's start is ahead of the clock.
    if (game.format.isLive) return true;
    // A wrong clock may have started another day's game.
    return game.format.isFree ?? (!isOverdue(game, at) && game.startedAt < later(at, MINUTE_MS));
  });
}

/** With no `modo`: the player's game touched last, else the channel's, else their free one. */
function likeliestGame(live: readonly Game[], usual: Setup, asked: StartOptions): Game | undefined {
  const own = live.find(({ audience }) => !audience.isCrowd);
  const latest = own ?? live[0];
  if (latest && hasOptions(latest, asked.options)) return latest;
  // Only a free game can be started again with other options, but a guess may still have been meant for another.
  const isMeant = own && (own.format.isFree ?? asked.guess !== undefined) && !objection(own, asked.options);
  return isMeant ? own : live.find((game) => isSetUpAs(game, usual));
}

/** A game's command as typed: shows the open game again or starts one, and plays the guess in it. */
export async function showOrStart(
  app: AppContext,
  setup: OpenSetup,
  isChosen: boolean,
  typed: StartOptions,
): Promise<Reply> {
  const context = await loadPlayer(app, { kind: setup.kind.name }, typed.guess);
  const asked = { ...typed, options: await withKnownCategory(context, typed.options) };
  const live = liveGames(context, asked);
  const game = isChosen ? live.find((open) => isSetUpAs(open, setup)) : likeliestGame(live, setup, asked);
  if (!game) return start(context, setup, asked);
  checkOptions(game, asked.options);
  return continueOrOffer(context, game, asked);
}
