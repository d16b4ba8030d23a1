import { setTimeout as sleep } from 'node:timers/promises';
import { formatEmoji, RESTJSONErrorCodes, type REST } from 'discord.js';
import { log } from '../../runtime/log.js';
import { hasCode } from './errors.js';
import type { OutageLog } from './outages.js';
import { styleOf, TILE_SET, type TileStatus, type TileStyle, type TileVisual } from './tile-set.js';
import { listEmojis, uploadMissingTiles, type EmojiIds, type EmojiShelf } from './tile-upload.js';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 5 * 60_000;
const PAUSE_AFTER_REFUSAL_MS = 6 * 60 * 60_000;

/** The emoji markup for a capital letter, or undefined if it has no tile. */
export type Tiles = (letter: string, status: TileStatus, visual: TileVisual) => string | undefined;

export interface TileKeeper {
  /** Undefined until the set is complete. */
  readonly current: () => Tiles | undefined;
  /** Does not wait for the request under way, which may be sitting out a rate limit. */
  readonly stop: () => void;
}

interface Surroundings {
  readonly rest: REST;
  readonly applicationId: string;
  readonly shards: readonly number[];
  readonly outages: OutageLog;
}

function completeTiles(ids: EmojiIds): Tiles | undefined {
  const markup: Partial<Record<TileStyle, Map<string, string>>> = {};
  for (const { name, letter, style } of TILE_SET) {
    const id = ids.get(name);
    if (!id) return undefined;
    (markup[style] ??= new Map()).set(letter, formatEmoji({ id, name }));
  }
  return (letter, status, visual) => markup[styleOf(status, visual)]?.get(letter);
}

function logRefusal(error: unknown): void {
  const isFull = hasCode(error, RESTJSONErrorCodes.MaximumNumberOfEmojisReached);
  const advice = isFull ? ` Para tê-las, abra espaço para ${TILE_SET.length} emojis no Developer Portal (Emojis).` : '';
  log.warn({ err: error }, `Não consegui enviar as peças com letras, e os tabuleiros seguem com quadrados.${advice}`);
}

async function attempt(shelf: EmojiShelf, shards: readonly number[]): Promise<Tiles | undefined> {
  const ids = await listEmojis(shelf);
  return completeTiles(ids) ?? (shards.includes(0) ? completeTiles(await uploadMissingTiles(shelf, ids)) : undefined);
}

/** Works in the background. Only the process with shard 0 uploads: the others wait to find the set complete. */
export function keepTiles({ rest, applicationId, shards, outages }: Surroundings): TileKeeper {
  const stopping = new AbortController();
  const { signal } = stopping;
  let tiles: Tiles | undefined;

  async function tryUntilComplete(): Promise<void> {
    let wasRefused = false;
    for (let backOffMs = FIRST_PAUSE_MS; !signal.aborted; backOffMs = Math.min(2 * backOffMs, LONGEST_PAUSE_MS)) {
      let pauseMs = backOffMs;
      try {
        tiles = await attempt({ rest, applicationId, signal }, shards);
        if (tiles) return;
      } catch (error) {
        if (stopping.signal.aborted) return;
        if (!outages.absorbs(error)) {
          if (!wasRefused) logRefusal(error);
          wasRefused = true;
          pauseMs = PAUSE_AFTER_REFUSAL_MS;
        }
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }

  void tryUntilComplete();
  return {
    current: () => tiles,
    stop: () => {
      stopping.abort();
    },
  };
}
