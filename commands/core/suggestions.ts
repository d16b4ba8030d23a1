import { fold } from '../../src/base/letters.js';
import { dictionaryOf } from '../../src/dictionary/load.js';
import type { OptionSpec } from '../../src/screen/app.js';
import type { Db } from '../../src/store/store.js';
import { categoryNames } from '../../src/dictionary/dictionary.js';
import { TIME_ZONES } from '../../src/servers/time-zones.js';

const MOST_SUGGESTIONS = 25;

async function candidates(
  db: Db,
  serverId: string,
  kind: NonNullable<OptionSpec['suggests']>,
): Promise<readonly string[]> {
  if (kind === 'timeZones') return TIME_ZONES;
  const dictionary = await dictionaryOf(db, serverId);
  return kind === 'categories'
    ? categoryNames(dictionary)
    : [...new Set([...dictionary.own.keys(), ...dictionary.drawable.keys()])];
}

/** What starts with the typed text, then what contains it. */
export async function suggestions(
  db: Db,
  serverId: string,
  { suggests }: OptionSpec,
  typed: string,
): Promise<string[]> {
  if (!suggests) return [];
  const searchable = (text: string): string => fold(text).replaceAll('_', ' ');
  const key = searchable(typed);
  return (await candidates(db, serverId, suggests))
    .map((text) => ({ text, found: searchable(text).indexOf(key) }))
    .filter(({ found }) => found >= 0)
    .sort((a, b) => Math.sign(a.found) - Math.sign(b.found))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ text }) => text);
}
