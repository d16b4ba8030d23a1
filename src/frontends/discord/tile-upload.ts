import { readFile } from 'node:fs/promises';
import { RESTJSONErrorCodes, Routes, type REST, type RESTGetAPIApplicationEmojisResult } from 'discord.js';
import { packageFile } from '../../runtime/package.js';
import { hasCode } from './errors.js';
import { TILES_FILE } from './tile-set.js';

export interface EmojiShelf {
  readonly rest: REST;
  readonly applicationId: string;
  readonly signal: AbortSignal;
}

/** The ids of the application's emoji, by name. */
export type EmojiIds = ReadonlyMap<string, string>;

/** discord.js never removes its listener from a request's signal, so each request gets its own. */
const forOneRequest = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal]);

export async function listEmojis({ rest, applicationId, signal }: EmojiShelf): Promise<EmojiIds> {
  const route = Routes.applicationEmojis(applicationId);
  const { items } = (await rest.get(route, { signal: forOneRequest(signal) })) as RESTGetAPIApplicationEmojisResult;
  return new Map(items.map(({ name, id }) => [name, id]));
}

/** Uploads one at a time, stopping at the first that fails, and returns what the application has by then. */
export async function uploadMissingTiles(shelf: EmojiShelf, existing: EmojiIds): Promise<EmojiIds> {
  const { rest, applicationId, signal } = shelf;
  // Needed once in a bot's life.
  const { unzipSync } = await import('fflate');
  let known = existing;
  for (const [file, png] of Object.entries(unzipSync(await readFile(packageFile(TILES_FILE))))) {
    const name = file.replace('.png', '');
    if (known.has(name)) continue;
    signal.throwIfAborted();
    const body = { name, image: `data:image/png;base64,${Buffer.from(png).toString('base64')}` };
    try {
      await rest.post(Routes.applicationEmojis(applicationId), { body, signal: forOneRequest(signal) });
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
      // A name already taken has this code too: by another process, or by a request whose response was lost.
      known = await listEmojis(shelf);
      if (!known.has(name)) throw error;
    }
  }
  return listEmojis(shelf);
}
