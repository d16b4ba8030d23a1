// The lettered tiles are the application's own emoji. This finds them, and uploads those that are missing.
import { readFile } from 'node:fs/promises';
import { formatEmoji, type REST, RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import { HOUR_MS, MINUTE_MS } from '../../base/calendar.js';
import { ALPHABET } from '../../base/letters.js';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import type { BotScope } from '../../screen/app.js';
import type { DrawnVisual, Mark } from '../../screen/blocks.js';
import { hasCode, recordIfOutage, retry } from './errors.js';

/** The keyboard's `unused`, and the outline that is `empty`, are the same in both visuals. */
type Unmarked = 'unused' | 'empty';
export type TileStyle = `${DrawnVisual} ${Mark}` | Unmarked;

export interface Tile {
  /** Its emoji's name: as short as Discord allows, since markup counts toward a message's length. */
  readonly name: string;
  readonly letter: string;
  readonly style: TileStyle;
}

/** A `NAME.png` for each tile, made by `npm run tiles`. */
export const TILES_FILE = 'data/tiles.zip';

const PLAIN = ALPHABET.join('');
const ACCENTED = 'ÁÀÂÃÉÊÍÓÔÕÚÜÇ';

/** Bots keep the emoji that they have uploaded, so a name never changes its meaning: only add to these. */
const SERIES: readonly (readonly [prefix: string, style: TileStyle, letters: Iterable<string>])[] = [
  ['a', 'cores correct', PLAIN],
  ['b', 'cores present', PLAIN],
  ['c', 'cores absent', PLAIN],
  ['d', 'contraste correct', PLAIN],
  ['e', 'contraste present', PLAIN],
  ['f', 'contraste absent', PLAIN],
  ['g', 'unused', PLAIN],
  ['h', 'cores correct', ACCENTED],
  ['i', 'cores present', ACCENTED],
  ['j', 'cores absent', ACCENTED],
  ['k', 'contraste correct', ACCENTED],
  ['l', 'contraste present', ACCENTED],
  ['m', 'contraste absent', ACCENTED],
  ['n', 'empty', ['']],
];

export const TILE_SET: readonly Tile[] = SERIES.flatMap(([prefix, style, letters]) =>
  Array.from(letters, (letter, index) => ({ name: prefix + PLAIN.charAt(index).toLowerCase(), letter, style })),
);

const LONGEST_PAUSE_MS = 5 * MINUTE_MS;
const PAUSE_AFTER_REFUSAL_MS = 6 * HOUR_MS;
const NO_TILES = 'Não consegui enviar as peças com letras, e os tabuleiros seguem com quadrados.';
const MAKE_ROOM = `Para tê-las, abra espaço para ${TILE_SET.length} emojis no Developer Portal (Emojis).`;

/** The emoji markup for a capital letter, or undefined if it has no tile. The `empty` tile's letter is ''. */
export type TileEmoji = (letter: string, status: Mark | Unmarked, visual: DrawnVisual) => string | undefined;

/** Undefined unless the set is complete. */
function tileEmojiFrom(idsByName: Map<string, string>): TileEmoji | undefined {
  const markup: Partial<Record<TileStyle, Map<string, string>>> = {};
  for (const { name, letter, style } of TILE_SET) {
    const id = idsByName.get(name);
    if (!id) return undefined;
    (markup[style] ??= new Map()).set(letter, formatEmoji({ id, name }));
  }
  return (letter, status, visual) =>
    markup[status === 'unused' || status === 'empty' ? status : (`${visual} ${status}` as const)]?.get(letter);
}

/** Only the process with shard 0 uploads: the others wait to find the set complete. Undefined if `signal` aborts. */
export function loadTileEmoji(rest: REST, scope: BotScope, signal: AbortSignal): Promise<TileEmoji | undefined> {
  const route = Routes.applicationEmojis(scope.botId);
  // discord.js never removes its listener from a request's signal, so each request gets its own.
  const ownSignal = (): AbortSignal => AbortSignal.any([signal]);

  async function listIds(): Promise<Map<string, string>> {
    const { items } = (await rest.get(route, { signal: ownSignal() })) as { items: { name: string; id: string }[] };
    return new Map(items.map(({ name, id }) => [name, id]));
  }

  async function findOrUpload(): Promise<TileEmoji | undefined> {
    let ids = await listIds();
    const complete = tileEmojiFrom(ids);
    if (complete || !scope.shards.includes(0)) return complete;

    // Loaded late, since it is needed once in a bot's life.
    const { unzipSync } = await import('fflate');
    for (const [file, png] of Object.entries(unzipSync(await readFile(packageFile(TILES_FILE))))) {
      const name = file.replace('.png', '');
      if (ids.has(name)) continue;
      signal.throwIfAborted();
      const body = { name, image: `data:image/png;base64,${Buffer.from(png).toString('base64')}` };
      await rest.post(route, { body, signal: ownSignal() }).catch(async (error: unknown) => {
        // This code may only mean that the name is taken: by another process, or by a request whose response was lost.
        if (hasCode(error, Code.InvalidFormBodyOrContentType)) ids = await listIds();
        if (!ids.has(name)) throw error;
      });
    }
    return tileEmojiFrom(await listIds());
  }

  let hasWarned = false;
  function onError(error: unknown): number | undefined {
    if (recordIfOutage(error)) return undefined;
    const isFull = hasCode(error, Code.MaximumNumberOfEmojisReached);
    if (!hasWarned) log.warn({ err: error }, isFull ? `${NO_TILES} ${MAKE_ROOM}` : NO_TILES);
    hasWarned = true;
    return PAUSE_AFTER_REFUSAL_MS;
  }
  return retry(findOrUpload, onError, { signal, longestPauseMs: LONGEST_PAUSE_MS }).catch(() => undefined);
}
