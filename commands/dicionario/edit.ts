import { inherit, parseEntry, spell, type Entry } from '../../src/dictionary/entry.js';
import { changeDictionary, removal } from '../../src/dictionary/load.js';
import { notice, type Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import { newId, type Db } from '../../src/store/store.js';
import { dictionaryFull } from '../../src/dictionary/addition-view.js';
import { entryLine, PROBLEMS } from '../../src/dictionary/entries-view.js';
import { lines, list, quote } from '../../src/views/text.js';
import { builtInEntries } from '../../src/dictionary/built-in.js';
import { lookUp, roomLeft, type Dictionary } from '../../src/dictionary/dictionary.js';
import { Refusal } from '../core/command.js';
import { detailsAsked } from './add.js';

/** Given as a category or a clue, it takes the present one away. */
export const CLEAR = '-';

/** Accents can be left out, as long as only one entry fits. */
function entryAsked({ drawable }: Dictionary, text = ''): Entry {
  const word = spell(text);
  const [entry, ...others] = lookUp(drawable, word);
  if (!entry)
    throw new Refusal(
      `${quote(text)} não está entre as palavras que podem ser sorteadas aqui. Veja as do servidor com \`/dicionario listar\`.`,
    );
  if (entry.word === word || others.length === 0) return entry;
  throw new Refusal(`Há mais de uma: ${list([entry, ...others].map((other) => other.word))}. Escreva com os acentos.`);
}

export async function edit(db: Db, { serverId, args }: Request): Promise<Reply> {
  const { category, clue, level } = detailsAsked(args);
  if ((category ?? clue ?? level) === undefined) throw new Refusal('Diga o que mudar: `categoria`, `dica` ou `nivel`.');
  const merge = (given: string | undefined, current?: string | null): string =>
    given === CLEAR ? '' : (given ?? current ?? '');

  const edited = await changeDictionary(db, serverId, (dictionary) => {
    const { word } = entryAsked(dictionary, args.palavra);
    const own = dictionary.own.get(word);
    const parsed = parseEntry({
      word,
      category: merge(category, own?.category),
      clue: merge(clue, own?.clue),
      level: merge(level, own?.level),
    });
    if ('problem' in parsed) throw new Refusal(`Nada foi alterado: ${PROBLEMS[parsed.problem]}.`);
    if (!own && roomLeft(dictionary) < 1) throw new Refusal(dictionaryFull(1, 0));
    const entries = [parsed.entry];
    return { outcome: parsed.entry, edit: own ? { replace: entries } : { insert: { batchId: newId(), entries } } };
  });
  return {
    message: notice(lines('Pronto! Ficou assim:', entryLine(inherit(edited, builtInEntries.get(edited.word))))),
  };
}

export async function remove(db: Db, { serverId, args }: Request): Promise<Reply> {
  const entry = await changeDictionary(db, serverId, (dictionary) => {
    const found = entryAsked(dictionary, args.palavra);
    return { outcome: found, edit: removal(found.word) };
  });
  return {
    message: notice(
      lines(
        'Esta palavra não será mais sorteada aqui:',
        entryLine(entry),
        'Para trazê-la de volta, use `/dicionario add`.',
      ),
    ),
  };
}
