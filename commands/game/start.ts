// Which game a command means, and how a new one starts.
import type { Level } from '../../src/dictionary/entry.js';
import { isFree, type Game } from '../../src/play/game.js';
import { fold } from '../../src/base/letters.js';
import { wordCount } from '../../src/games/palavra/rules.js';
import type { Mode, Options } from '../../src/games/rules.js';
import { finaleOf } from '../../src/play/scene.js';
import { isOverdue } from '../../src/play/clock.js';
import { openDaily } from '../../src/formats/daily/words.js';
import { dictionaryOf } from '../../src/dictionary/load.js';
import { begin, dealFreeGame, type Deal } from '../../src/play/start.js';
import { call } from '../../src/screen/call.js';
import { inPlace, type Reply } from '../../src/screen/reply.js';
import { loadServer } from '../../src/store/servers.js';
import { explainEmptyPool, offerToSwitch } from '../../src/play/start-view.js';
import { categoryToken } from '../../src/dictionary/dictionary.js';
import { checkCanPost } from '../../src/servers/access.js';
import { Refusal } from '../core/command.js';
import { categoryAsked, flag, integer } from '../core/options.js';
import { postBoard, privateBoard, privateCopy, refreshChannelBoard } from './answer.js';
import { seatOf, type Session } from './kind.js';
import { guess, resume, surrender } from './turns.js';

async function optionsAsked({ db, kind, request: { args, serverId } }: Session): Promise<Options> {
  const given = (name: string): string | undefined =>
    kind.options.some((option) => option.name === name) ? args[name] : undefined;
  const options: Options = {
    hard: flag(given('dificil')),
    letters: integer(given('letras')),
    category: args.categoria === undefined ? undefined : categoryAsked(await dictionaryOf(db, serverId), args),
    level: given('nivel') as Level | undefined,
    classic: integer(given('numero')),
    seconds: integer(given('tempo')),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

function hasOptions({ options }: Game, asked: Options): boolean {
  return Object.entries(asked).every(
    ([name, value]) => fold(String(options[name as keyof Options])) === fold(String(value)),
  );
}

function objection({ kind, request }: Session, mode: Mode, asked: Options): string | undefined {
  if (mode === 'canal' && request.direct)
    return 'O modo canal é para jogar em grupo, num servidor. Aqui, use `modo:solo`.';
  return kind.objection?.(mode, asked);
}

function chooseGame(session: Session, mode: Mode | undefined, asked: Options): Game | undefined {
  const { games, request, kind, at } = session;
  // A guess that was on its way when its game ended belongs to that game, not to a new one.
  const live = games.filter((game) =>
    game.endedAt ? request.args.chute !== undefined : isFree(game.mode) || !isOverdue(game, at),
  );
  const inMode = (wanted: Mode): Game | undefined => live.find((game) => game.mode === wanted);
  if (mode) return inMode(mode);

  const own = live.find((game) => game.mode !== 'canal');
  const latest = own ?? inMode('canal');
  if (latest && hasOptions(latest, asked)) return latest;
  // The daily word cannot be started again with other options, but a guess may still have been meant for it.
  const isMeant = own && (isFree(own.mode) || (own.mode === 'diaria' && request.args.chute !== undefined));
  return isMeant && !objection(session, own.mode, asked) ? own : inMode(kind.view.modes[0][0]);
}

async function deal(session: Session, mode: Mode, asked: Options): Promise<Deal> {
  const { db, kind, request, preferences, at } = session;
  if (mode === 'canal') checkCanPost(request);
  const server = await loadServer(db, request.serverId);
  const options = { ...kind.defaults?.(mode, preferences), ...asked };
  const dealt = await dealFreeGame(session, server, seatOf(session), mode, options);
  if (!dealt) throw new Refusal(explainEmptyPool(options, wordCount(mode), server.ownWordsOnly, mode === 'canal'));
  const needsEditing = mode !== 'canal' && options.seconds !== undefined;
  return needsEditing ? { ...dealt, game: { ...dealt.game, message: { ref: request.answerRef, at } } } : dealt;
}

/** Plays on in a game, unless other options were asked for: neither they nor the game are dropped silently. */
function continueOrOffer(session: Session, game: Game, asked: Options): Promise<Reply> | Reply {
  const { kind, request, at } = session;
  if (game.endedAt || isOverdue(game, at) || hasOptions(game, asked)) return resume(session, game);
  const unplayed = request.args.chute === undefined ? '' : ' O seu chute não foi jogado.';
  if (!isFree(game.mode)) {
    const current = game.options.hard ? 'difícil' : 'normal';
    return privateBoard(
      session,
      game,
      `Você começou a palavra do dia no modo ${current}, e ele vale até o fim.${unplayed}`,
    );
  }

  const given = Object.fromEntries(kind.options.map(({ name }) => [name, request.args[name]]));
  const categoria = asked.category === undefined ? undefined : categoryToken(asked.category);
  const restart = call(kind.name, { acao: 'trocar', partida: game.id, ...given, categoria });
  return inPlace(offerToSwitch(kind.view, game, asked, unplayed, restart));
}

async function startDealt(session: Session, dealt: Deal, asked: Options, note?: string): Promise<Reply> {
  const game = await begin(session, dealt);
  const { chute } = session.request.args;
  if (game.id !== dealt.game.id) return continueOrOffer(session, game, asked);
  if (game.mode !== 'canal') return chute === undefined ? privateBoard(session, game, note) : resume(session, game);
  if (chute === undefined) return { post: postBoard(session, game) };

  // A public answer would show everyone the guess that was typed.
  const turn = await guess(session, game, chute);
  return { message: privateCopy(session, turn.game, turn.note), post: postBoard(session, turn.game) };
}

export async function startFreeGame(session: Session, mode: Mode, asked: Options): Promise<Reply> {
  return startDealt(session, await deal(session, mode, asked), asked);
}

export async function playToday(session: Session, asked: Options): Promise<Reply> {
  const options = { ...session.kind.defaults?.('diaria', session.preferences), ...asked };
  const game = await openDaily(session, seatOf(session), options);
  if (!game) throw new Refusal('Você já jogou a palavra de hoje. Amanhã tem outra! Até lá, jogue com `/palavra`.');
  return continueOrOffer(session, game, asked);
}

/** The command as typed: shows the open game again or starts one, and plays the `chute` in it. */
export async function showOrStart(session: Session): Promise<Reply> {
  const asked = await optionsAsked(session);
  const modeAsked = session.request.args.modo as Mode | undefined;
  const game = chooseGame(session, modeAsked, asked);
  const mode = modeAsked ?? game?.mode ?? session.kind.view.modes[0][0];
  const problem = objection(session, mode, asked);
  if (problem) throw new Refusal(problem);

  if (game) return continueOrOffer(session, game, asked);
  return mode === 'diaria' ? playToday(session, asked) : startFreeGame(session, mode, asked);
}

/** Deals first, so that an empty pool does not cost the player the game that they had. */
export async function switchGame(session: Session, old: Game): Promise<Reply> {
  const asked = await optionsAsked(session);
  const problem = isFree(old.mode)
    ? objection(session, old.mode, asked)
    : 'Esta partida não pode ser trocada por outra.';
  if (problem) throw new Refusal(problem);

  const dealt = await deal(session, old.mode, asked);
  const { game, saved } = await surrender(session, old);
  const words = finaleOf(game, session.rules)?.secrets.map(({ word }) => word) ?? [];
  const note = words.length > 0 ? `Partida anterior: ${words.join(', ')}.` : undefined;
  const edit = saved && game.mode === 'canal' ? refreshChannelBoard(session, game).edit : undefined;
  return { edit, ...(await startDealt(session, dealt, asked, note)) };
}
