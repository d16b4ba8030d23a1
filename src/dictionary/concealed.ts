import type { Context } from '../app/context.js';
import { isEditor } from '../servers/access.js';
import { loadOpenWords } from '../store/challenges.js';
import { makeDictionary, ownEntries, type Dictionary } from './dictionary.js';
import { dictionaryOf } from './load.js';

/** The dictionary as this member may read it: as if the server had not added the words of its editors' open tests. */
export async function readableDictionary(context: Context): Promise<Dictionary> {
  const { db, request } = context;
  const dictionary = await dictionaryOf(db, request.serverId);
  if (dictionary.own.size === 0 || (await isEditor(context))) return dictionary;

  const open = await loadOpenWords(db, request.serverId, request);
  const secret = new Set(
    open.filter(({ word, byEditor }) => byEditor && dictionary.own.has(word)).map(({ word }) => word),
  );
  if (secret.size === 0) return dictionary;
  return makeDictionary(
    ownEntries(dictionary).filter(({ word }) => !secret.has(word)),
    [...dictionary.hidden],
  );
}
