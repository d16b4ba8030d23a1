// Which game a command means, and how a new one starts.
import { randomInt } from 'node:crypto';
import type { Context } from '../access/context.js';
import { checkCanPost } from '../access/rights.js';
import { fold } from '../base/letters.js';
import { knownCategory } from '../dictionary/asked.js';
import { categoryToken } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import type { GameKind, Mode } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import type { SharedOptions } from '../games/rules.js';
import { writeValues } from '../handler/options.js';
import { Refusal } from '../handler/refusal.js';
import { type Block, paragraph, warning } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { code, joined, rich, strong, type Text } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { markSeen } from '../store/draws.js';
import { createAttempt, createGame } from '../store/games.js';
import { newId } from '../store/store.js';
import { privateBoard } from './board.js';
import { postBoard, refreshChannelBoard } from './channel.js';
import type { Deal } from './format.js';
import { deadlineAfter, finaleOf, type Game, isFreeToDrop, isOverdue, sceneOf, type Setup, wakeAt } from './game.js';
import { isSetUpAs, type OpenSetup, revive, type Seat, setupOf, sitDown, type Table } from './load.js';
import { giveUp } from './moves.js';
import { checkMayGiveUp, guess, resume } from './turn.js';

export const newSeed = (): number => randomInt(2 ** 31);

type Starter = Pick<Table, 'at' | 'preferences'> & {
  readonly request: Pick<Request, 'serverId' | 'channelId' | 'user' | 'answerRef'>;
};

export function newGame(
  { request, at, preferences }: Starter,
  setup: Setup,
  options: SharedOptions,
  deal: Deal<unknown>,
): Game {
  const { kind, variant, audience, format } = setup;
  const { secrets, series, slot, attempt = null, deadline = null, seed = newSeed(), startedAt = at } = deal;
  const game: Game = {
    id: newId(),
    ...{ kind, variant, audience, format, options, secrets, series, slot, attempt, deadline, seed, startedAt },
    serverId: request.serverId,
    ownerId: audience.ownerOf(request),
    starter: request.user,
    visual: preferences.visual,
    moves: [],
    hints: 0,
    version: 0,
    endedAt: null,
    stop: null,
    score: null,
    // A timed board must be able to say that the time is up.
    message: !audience.isCrowd && options.seconds !== undefined ? { ref: request.answerRef, at } : null,
  };
  return { ...game, deadline: deadlineAfter(game, at) };
}

/**
 * Saves a new game, or finds the one that already holds its slot. Undefined if the player had their attempt at it and
 * deleted their data.
 */
export async function begin(
  seat: Seat,
  setup: Setup,
  options: SharedOptions,
  deal: Deal<unknown>,
): Promise<{ game: Game; isNew: boolean } | undefined> {
  const { db, kinds, at } = seat;
  const game = newGame(seat, setup, options, deal);
  const timing = { at, wakeAt: wakeAt(game) };
  const outcome = await (game.attempt === null
    ? createGame(db, game, timing)
    : createAttempt(db, game, timing, seat.request));
  if (outcome === 'spent') return undefined;
  if (outcome !== 'created') return { game: revive(kinds, outcome), isNew: false };

  const words = game.secrets.map(({ word }) => word);
  await markSeen(db, game.serverId, game.ownerId, words, deal.pass ?? 1);
  return { game, isNew: true };
}

const unplayed = ({ guess }: Wish): string => (guess === undefined ? '' : ' O seu chute não foi jogado.');

function currentOptions(game: Game): Text {
  const { kind, options } = sceneOf(game);
  const described = describeOptions(kind, options);
  return described.length > 0 ? rich` (${joined(', ', ...described)})` : '';
}

export function optionsStand(game: Game, wish: Wish): Block {
  return warning(
    rich`Você começou esta partida com outras opções${currentOptions(game)}, e elas valem até o fim.${unplayed(wish)}`,
  );
}

export function offerToSwitch(game: Game, wish: Wish): Message {
  const { kind, format, id: partida } = game;
  const { category } = wish.options;
  const asked = writeValues<object>(kind.options, {
    ...wish.options,
    ...(category && { category: categoryToken(category) }),
  });
  return {
    blocks: [
      paragraph(
        rich`Já há uma partida de ${strong(format.title(game))} aberta${currentOptions(game)}.`,
        rich`Agora você pediu outra (${joined(', ', ...describeOptions(kind, wish.options))}).${unplayed(wish)} O que prefere?`,
        !game.audience.isCrowd && !isFreeToDrop(game) && 'Desistir dela conta como derrota.',
      ),
    ],
    buttons: [
      { label: 'Continuar', style: 'primary', call: call(kind.name, { partida }) },
      {
        label: 'Desistir e começar outra',
        style: 'danger',
        call: call(kind.name, { acao: 'trocar', partida, ...asked }),
      },
    ],
  };
}

/** What a player asked for: some of the game's options, and perhaps a guess. */
export interface Wish {
  readonly options: SharedOptions & object;
  readonly guess?: string;
}

async function withKnownCategory({ db, request }: Context, options: SharedOptions): Promise<SharedOptions> {
  if (options.category === undefined) return options;
  return { ...options, category: knownCategory(await dictionaryOf(db, request.serverId), options.category) };
}

function hasOptions({ options }: Game, asked: SharedOptions): boolean {
  return Object.entries(asked).every(
    ([name, value]) => fold(String(options[name as keyof SharedOptions] ?? false)) === fold(String(value)),
  );
}

function objection({ request }: Seat, setup: Setup, asked: SharedOptions): Text | undefined {
  if (setup.audience.isCrowd && request.direct) {
    return rich`O modo canal é para jogar em grupo, num servidor. Aqui, jogue sem ${code('modo')}.`;
  }
  return setup.kind.objection?.(setup, asked) ?? setup.format.objection?.(asked);
}

export function checkOptions(seat: Seat, setup: Setup, asked: SharedOptions): void {
  const problem = objection(seat, setup, asked);
  if (problem) throw new Refusal(problem);
}

/** A guess that was being typed or sent when its game ended belongs to that game, not to a new one. */
export function liveGames({ games, at }: Seat, wish: Wish): Game[] {
  return games.filter((game) =>
    game.endedAt || (game.format.isLive && isOverdue(game, at))
      ? wish.guess !== undefined
      : game.format.isFree || !isOverdue(game, at),
  );
}

/** With no `modo`: the player's game touched last, else the channel's, else their free one. */
function likeliestGame(seat: Seat, usual: Setup, wish: Wish): Game | undefined {
  const live = liveGames(seat, wish);
  const own = live.find(({ audience }) => !audience.isCrowd);
  const latest = own ?? live[0];
  if (latest && hasOptions(latest, wish.options)) return latest;
  // Only a free game can be started again with other options, but a guess may still have been meant for another.
  const isMeant = own && (own.format.isFree || wish.guess !== undefined) && !objection(seat, own, wish.options);
  return isMeant ? own : live.find((game) => isSetUpAs(game, usual));
}

/** Plays on in a game, unless other options were asked for: neither they nor the game are dropped silently. */
export async function continueOrOffer(seat: Seat, game: Game, wish: Wish): Promise<Reply> {
  if (game.endedAt || isOverdue(game, seat.at) || hasOptions(game, wish.options)) return resume(seat, game, wish.guess);
  if (game.format.isFree) return inPlace(offerToSwitch(game, wish));
  return inPlace(await privateBoard(seat, game, { note: optionsStand(game, wish) }));
}

interface Dealt {
  readonly setup: OpenSetup;
  readonly options: SharedOptions;
  readonly deal: Deal<unknown>;
}

async function dealFor(seat: Seat, setup: OpenSetup, asked: SharedOptions): Promise<Dealt> {
  checkOptions(seat, setup, asked);
  if (setup.audience.isCrowd) checkCanPost(seat.request);
  const options = { ...setup.kind.defaults?.(setup, seat.preferences), ...asked };
  return { setup, options, deal: await setup.format.deal(seat, setup, options) };
}

async function startDealt(seat: Seat, { setup, options, deal }: Dealt, wish: Wish, note?: Block): Promise<Reply> {
  const begun = await begin(seat, setup, options, deal);
  if (!begun) {
    throw new Refusal(
      rich`Você já jogou hoje, antes de apagar os seus dados. Amanhã tem mais! Até lá, jogue com ${mention(setup.kind.name)}.`,
    );
  }
  const { game, isNew } = begun;
  if (!isNew) return continueOrOffer(seat, game, wish);
  if (wish.guess === undefined) {
    return game.audience.isCrowd
      ? { post: await postBoard(seat, game) }
      : inPlace(await privateBoard(seat, game, { note }));
  }
  if (!game.audience.isCrowd) return resume(seat, game, wish.guess);

  // A public answer would show everyone the guess that was typed.
  const [turn, remark] = await guess(seat, game, wish.guess);
  return { message: await privateBoard(seat, turn.game, remark), post: await postBoard(seat, turn.game) };
}

export async function start(seat: Seat, setup: OpenSetup, wish: Wish): Promise<Reply> {
  return startDealt(seat, await dealFor(seat, setup, wish.options), wish);
}

/** The command as typed: shows the open game again or starts one, and plays the guess in it. */
export async function showOrStart(
  context: Context,
  kind: GameKind,
  mode: Mode | undefined,
  typed: Wish,
): Promise<Reply> {
  const seat = await sitDown(context, { kind: kind.name }, typed.guess);
  const wish = { ...typed, options: await withKnownCategory(context, typed.options) };
  const setup = setupOf(kind, mode);
  const game = mode ? liveGames(seat, wish).find((open) => isSetUpAs(open, setup)) : likeliestGame(seat, setup, wish);
  if (!game) return start(seat, setup, wish);
  checkOptions(seat, game, wish.options);
  return continueOrOffer(seat, game, wish);
}

const freeSetupLike = ({ kind, variant, audience }: Game): OpenSetup => ({ ...setupOf(kind), variant, audience });

export function playAnother(seat: Seat, game: Game): Promise<Reply> {
  const { kind, format, options } = game;
  return start(seat, freeSetupLike(game), { options: format.isFree ? (kind.keptOptions?.(options) ?? options) : {} });
}

/** Deals first, so that an empty pool does not cost the player the game that they had. */
export async function switchGame(seat: Seat, old: Game, typed: SharedOptions): Promise<Reply> {
  if (!old.format.isFree) throw new Refusal('Esta partida não pode ser trocada por outra.');
  await checkMayGiveUp(seat, old);
  const options = await withKnownCategory(seat, typed);
  const dealt = await dealFor(seat, freeSetupLike(old), options);

  const { game, saved } = await giveUp(seat, old);
  const words = finaleOf(game)?.secrets.map(({ word }) => word) ?? [];
  const note = paragraph(
    words.length > 0 &&
      `Partida anterior${game.audience.isCrowd ? '' : ', que contou como derrota'}: ${words.join(', ')}.`,
  );
  const { edit } = saved && game.audience.isCrowd ? await refreshChannelBoard(seat, game) : {};
  return { edit, ...(await startDealt(seat, dealt, { options }, note)) };
}
