import { randomInt } from 'node:crypto';
import { addDays, dayOf } from '../base/calendar.js';
import type { Entry } from '../dictionary/entry.js';
import type { Game } from './game.js';
import { wordCount } from '../games/palavra/rules.js';
import type { Mode, Options, Player, Rules, Secret } from '../games/rules.js';
import type { ServerSettings, Visual } from '../servers/settings.js';
import { loadOpenChallenges } from '../store/challenges.js';
import { loadDailyWordsSince } from '../store/daily-words.js';
import { createAttempt, createGame } from '../store/games.js';
import { loadPasses, markSeen } from '../store/seen.js';
import { newId, type Db } from '../store/store.js';
import { CLASSIC_WORDS } from '../games/forca/classic.js';
import { entriesOf, type Dictionary, type Filter } from '../dictionary/dictionary.js';
import { draw, without, type Drawn } from '../dictionary/draw.js';
import { dailyDeadline, deadlineAfter, wakeAt } from './clock.js';
import { describeWord } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import type { Table } from './moves.js';

/** Who is starting what, and where. */
export interface Seat {
  readonly kind: string;
  readonly serverId: string;
  readonly channelId: string;
  readonly player: Player;
  readonly visual: Visual;
}

/** A game that is not saved yet. */
export interface Deal {
  readonly game: Game;
  /** The pass through the pool in which its words are met. */
  readonly pass: number;
}

export const newSeed = (): number => randomInt(2 ** 31);

export const toSecret = ({ word, category, clue }: Entry): Secret => ({ word, category, clue });

export function newGame(seat: Seat, at: Date, setup: Pick<Game, 'mode' | 'secrets' | 'options'> & Partial<Game>): Game {
  const { kind, serverId, channelId, player, visual } = seat;
  return {
    id: newId(),
    serverId,
    kind,
    visual,
    starter: player,
    seed: newSeed(),
    startedAt: at,
    series: null,
    moves: [],
    hints: 0,
    version: 0,
    endedAt: null,
    stop: null,
    message: null,
    ownerId: setup.mode === 'canal' ? channelId : player.id,
    deadline: deadlineAfter({ ...setup, startedAt: at }, at) ?? null,
    ...setup,
  };
}

export function poolOf(dictionary: Dictionary, rules: Rules, filter: Filter & Pick<Options, 'letters'>): Entry[] {
  const fits = ({ word }: Entry): boolean => (filter.letters ?? word.length) === word.length && rules.suits(word);
  return entriesOf(dictionary, filter).filter(fits);
}

/** Daily words that somebody may still be playing for. */
export async function dailyWordsInPlay(db: Db, server: ServerSettings, at: Date): Promise<string[]> {
  const dailies = await loadDailyWordsSince(db, server.id, addDays(dayOf(at, server.timeZone), -1));
  return dailies.filter(({ day }) => dailyDeadline(day, server.timeZone) >= at).map(({ secret }) => secret.word);
}

/** What a word that will be shown in public must not be. */
export async function wordsInPlay(db: Db, server: ServerSettings, at: Date): Promise<string[]> {
  const challenges = await loadOpenChallenges(db, server.id, at);
  return [
    ...(await dailyWordsInPlay(db, server, at)),
    ...challenges.flatMap(({ secrets }) => secrets.map(({ word }) => word)),
  ];
}

async function drawFor(table: Table, server: ServerSettings, seat: Seat, mode: Mode, options: Options): Promise<Drawn> {
  const { db, rules, at } = table;
  const dictionary = await loadDictionary(db, server);
  const classic = CLASSIC_WORDS[options.classic ?? -1];
  if (classic) return { entries: [describeWord(dictionary, classic)], pass: 1 };

  const pool = poolOf(dictionary, rules, { ...options, ownOnly: server.ownWordsOnly });
  if (mode === 'canal') {
    return draw(without(pool, await wordsInPlay(db, server, at)), 1, await loadPasses(db, server.id, seat.channelId));
  }
  const [passes, avoided] = await Promise.all([
    loadPasses(db, server.id, seat.player.id),
    dailyWordsInPlay(db, server, at),
  ]);
  return draw(pool, wordCount(mode), passes, avoided);
}

/** Undefined if the pool has too few fitting words. */
export async function dealFreeGame(
  table: Table,
  server: ServerSettings,
  seat: Seat,
  mode: Mode,
  options: Options,
): Promise<Deal | undefined> {
  const { entries, pass } = await drawFor(table, server, seat, mode, options);
  const [first, ...others] = entries.map(toSecret);
  if (!first || entries.length < wordCount(mode)) return undefined;
  return { game: newGame(seat, table.at, { mode, options, secrets: [first, ...others] }), pass };
}

async function markDealt(db: Db, { game, pass }: Deal): Promise<void> {
  const words = game.secrets.map(({ word }) => word);
  await markSeen(db, game.serverId, game.ownerId, words, pass);
}

/** Saves the deal, or returns the game that already holds its slot. */
export async function begin({ db, rules, at }: Table, deal: Deal): Promise<Game> {
  const holder = await createGame(db, deal.game, { at, wakeAt: wakeAt(deal.game, rules) });
  if (holder.id === deal.game.id) await markDealt(db, deal);
  return holder;
}

/** As `begin`, for a daily word or a challenge. Undefined if the player had their attempt and deleted their data. */
export async function beginAttempt({ db, rules, at }: Table, game: Game): Promise<Game | undefined> {
  const holder = await createAttempt(db, game, { at, wakeAt: wakeAt(game, rules) });
  if (holder?.id === game.id) await markDealt(db, { game, pass: 1 });
  return holder;
}
