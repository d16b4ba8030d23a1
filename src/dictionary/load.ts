// A server's dictionary, as each person may see it. While a graded challenge or match is open, each own category that
// holds one of its words is concealed whole: leaving out only its words would show which they are.
import { LRUCache } from 'lru-cache';
import type { Context } from '../access/context.js';
import { isEditor } from '../access/rights.js';
import { DAY_MS, later } from '../base/calendar.js';
import type { Moment } from '../base/clock.js';
import { fold } from '../base/letters.js';
import { wordsOf } from '../games/rules.js';
import { countdown, rich, term, type Text } from '../screen/text.js';
import { type Challenge, isGraded, loadOpenChallenges, secretsOf } from '../store/challenges.js';
import { type Batch, type DictionaryEdit, editDictionary, loadEntries, loadRespellings } from '../store/entries.js';
import { loadServer, type PlaySettings, type ServerSettings, setOpenForStudy } from '../store/servers.js';
import { type Db, newId } from '../store/store.js';
import type { Entry } from '../words/entry.js';
import { type Dictionary, makeDictionary, ownCategories, ownEntries } from './dictionary.js';

const MOST_CACHED_ENTRIES = 600_000;
/** A built-in entry is shared by every dictionary, which only points to it. */
const OWN_ENTRY_WEIGHT = 4;

export const BUILT_IN_ONLY = makeDictionary([], []);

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

export async function loadDictionary(db: Db, { id, dictionaryVersion }: PlaySettings): Promise<Dictionary> {
  return dictionaryVersion === ''
    ? BUILT_IN_ONLY
    : cache.forceFetch(dictionaryVersion, { context: { db, serverId: id } });
}

export async function dictionaryOf(db: Db, serverId: string): Promise<Dictionary> {
  return loadDictionary(db, await loadServer(db, serverId));
}

/** What each corrected spelling is now. One that is still, or again, in the dictionary is a word of its own. */
export async function loadCorrections(db: Db, server: PlaySettings): Promise<Map<string, string>> {
  const [{ drawable }, respellings] = await Promise.all([loadDictionary(db, server), loadRespellings(db, server.id)]);
  return new Map([...respellings].filter(([old]) => !drawable.has(old)));
}

const BATCH_DAYS = 7;

export const newBatch = (at: Date): Batch => ({ batchId: newId(), expiresAt: later(at, BATCH_DAYS * DAY_MS) });

/** Or a new list would be open for study because a deleted one of the same name was. */
async function closeDeletedLists(db: Db, { id, studyLists }: ServerSettings, dictionary: Dictionary): Promise<void> {
  const lists = studyLists.length > 0 ? [...ownCategories(dictionary).keys()].map(fold) : [];
  for (const list of studyLists) if (!lists.includes(list)) await setOpenForStudy(db, id, list, false);
}

/** Plans an edit and saves it, planning again if another editor got in between. */
export async function changeDictionary<Outcome>(
  db: Db,
  serverId: string,
  plan: (dictionary: Dictionary) => { readonly outcome: Outcome; readonly edit?: DictionaryEdit },
): Promise<Outcome> {
  for (;;) {
    const server = await loadServer(db, serverId);
    const dictionary = await loadDictionary(db, server);
    await closeDeletedLists(db, server, dictionary);
    const { outcome, edit } = plan(dictionary);
    if (!edit || (await editDictionary(db, server, edit))) return outcome;
  }
}

export interface Concealment {
  /** All the words. */
  readonly whole: Dictionary;
  /** As if the server had not added the concealed ones. */
  readonly visible: Dictionary;
  /** The challenges that conceal something. */
  readonly by: readonly Challenge[];
}

/** The words that were given no category make one list. */
export const listKey = ({ category }: Entry): string => fold(category ?? '');

/** Cached, since every draw during a graded challenge would otherwise build the same dictionary. */
const lastBuilt = new WeakMap<Dictionary, { readonly key: string; readonly visible: Dictionary }>();

function withoutLists(whole: Dictionary, lists: ReadonlySet<string>): Dictionary {
  if (lists.size === 0) return whole;
  const key = JSON.stringify([...lists].sort());
  const built = lastBuilt.get(whole);
  if (built?.key === key) return built.visible;
  const shown = ownEntries(whole).filter((entry) => !lists.has(listKey(entry)));
  const visible = { ...makeDictionary(shown, [...whole.hidden]), categories: whole.categories };
  lastBuilt.set(whole, { key, visible });
  return visible;
}

export async function loadConcealment(db: Db, server: PlaySettings, moment: Moment): Promise<Concealment> {
  const whole = await loadDictionary(db, server);
  const tests = whole.own.size > 0 ? (await loadOpenChallenges(db, server.id, moment)).filter(isGraded) : [];
  const respellings = tests.length > 0 ? await loadRespellings(db, server.id) : undefined;
  const ownEntriesIn = (test: Challenge): Entry[] =>
    wordsOf(secretsOf(test))
      .flatMap((word) => [word, respellings?.get(word) ?? word])
      .flatMap((word) => whole.own.get(word) ?? []);
  const by = tests.filter((test) => ownEntriesIn(test).length > 0);
  const lists = new Set(by.flatMap(ownEntriesIn).map(listKey));
  return { whole, by, visible: withoutLists(whole, lists) };
}

/** The dictionary as this member may read it. In public, an editor reads no more than the others. */
export async function readableDictionary(context: Context, inPublic = false): Promise<Dictionary> {
  const { db, request } = context;
  const { whole, visible } = await loadConcealment(db, await loadServer(db, request.serverId), request);
  return visible === whole || (!inPublic && (await isEditor(context))) ? whole : visible;
}

/** Ends a sentence such as “A lista fica oculta …”. */
export function untilWhen(by: readonly Challenge[], now: Date): Text {
  const ends = by.flatMap(({ match, deadline }) => (match ? [] : deadline.getTime()));
  if (ends.length === 0) return 'até o fim da disputa que está valendo nota';
  const last = new Date(Math.max(...ends));
  if (last <= now) return 'por mais alguns minutos, até fechar o que valia nota';
  return rich`até o fim ${term('da atividade', 'do desafio')} que está valendo nota, ${countdown(last)}`;
}
