import { LRUCache } from 'lru-cache';
import type { ServerSettings } from '../servers/settings.js';
import { loadEntries } from '../store/entries.js';
import { loadServer } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { makeDictionary, type Dictionary } from './dictionary.js';

const MOST_CACHED_ENTRIES = 600_000;
/** A built-in entry is shared by every dictionary, which only points to it. */
const OWN_ENTRY_WEIGHT = 4;

const untouched = makeDictionary([], []);

/** Keyed by a random version that every edit replaces, so no process can be served a stale dictionary. */
const cache = new LRUCache<string, Dictionary, { db: Db; serverId: string }>({
  maxSize: MOST_CACHED_ENTRIES,
  sizeCalculation: ({ drawable, own }) => drawable.size + OWN_ENTRY_WEIGHT * own.size + 1,
  ignoreFetchAbort: true,
  async fetchMethod(_version, _stale, { context: { db, serverId } }) {
    const { own, hidden } = await loadEntries(db, serverId);
    return makeDictionary(own, hidden);
  },
});

export async function loadDictionary(db: Db, { id, dictionaryVersion }: ServerSettings): Promise<Dictionary> {
  return dictionaryVersion === '' ? untouched : cache.forceFetch(dictionaryVersion, { context: { db, serverId: id } });
}

export async function dictionaryOf(db: Db, serverId: string): Promise<Dictionary> {
  return loadDictionary(db, await loadServer(db, serverId));
}
