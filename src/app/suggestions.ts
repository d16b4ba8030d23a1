import { fold } from '../base/letters.js';
import { categoryNames } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import type { OptionSpec } from '../screen/app.js';
import { TIME_ZONES } from '../servers/time-zones.js';
import type { Context } from './context.js';

const MOST_SUGGESTIONS = 25;

type Source = NonNullable<OptionSpec['suggests']>;

async function candidates({ db, request }: Context, source: Source): Promise<readonly string[]> {
  if (source === 'timeZones') return TIME_ZONES;
  const dictionary = await dictionaryOf(db, request.serverId);
  return source === 'categories'
    ? categoryNames(dictionary)
    : [...new Set([...dictionary.own.keys(), ...dictionary.drawable.keys()])];
}

/** What starts with the typed text, then what contains it. */
export async function suggestions(context: Context, source: Source, typed: string): Promise<string[]> {
  const searchable = (text: string): string => fold(text).replaceAll('_', ' ');
  const key = searchable(typed);
  return (await candidates(context, source))
    .map((text) => ({ text, found: searchable(text).indexOf(key) }))
    .filter(({ found }) => found >= 0)
    .sort((a, b) => Math.sign(a.found) - Math.sign(b.found))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ text }) => text);
}
