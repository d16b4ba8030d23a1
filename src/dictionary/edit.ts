import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { spell } from '../base/letters.js';
import { notice, type Reply } from '../screen/reply.js';
import { code, rich } from '../screen/text.js';
import { list, quote } from '../screen/wording.js';
import { newId } from '../store/store.js';
import { dictionaryFull } from './addition-view.js';
import { builtInEntries } from './built-in.js';
import { changeDictionary, removal } from './changes.js';
import { lookUp, roomLeft, type Dictionary } from './dictionary.js';
import { entryLine, PROBLEMS } from './entries-view.js';
import { inherit, parseEntry, type Entry } from './entry.js';
import { checkDetails, type Details } from './options.js';

/** Given as a category or a clue, it takes the present one away. */
export const CLEAR = '-';

/** Accents can be left out, as long as only one entry fits. */
function entryAsked({ drawable }: Dictionary, text: string): Entry {
  const word = spell(text);
  const [entry, ...others] = lookUp(drawable, word);
  if (!entry)
    throw new Refusal(
      rich`${quote(text)} não está entre as palavras que podem ser sorteadas aqui. Veja as do servidor com ${code('/dicionario listar')}.`,
    );
  if (entry.word === word || others.length === 0) return entry;
  throw new Refusal(
    rich`Há mais de uma: ${list([entry, ...others].map((other) => other.word))}. Escreva com os acentos.`,
  );
}

export async function editWord({ db, request }: Context, asked: Details & { word: string }): Promise<Reply> {
  const { category, clue, level } = asked;
  checkDetails(asked);
  if ((category ?? clue ?? level) === undefined)
    throw new Refusal(rich`Diga o que mudar: ${code('categoria')}, ${code('dica')} ou ${code('nivel')}.`);
  const merge = (given: string | undefined, current?: string | null): string =>
    given === CLEAR ? '' : (given ?? current ?? '');

  const edited = await changeDictionary(db, request.serverId, (dictionary) => {
    const { word } = entryAsked(dictionary, asked.word);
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
    message: notice('Pronto! Ficou assim:', entryLine(inherit(edited, builtInEntries.get(edited.word)))),
  };
}

export async function removeWord({ db, request }: Context, { word }: { word: string }): Promise<Reply> {
  const entry = await changeDictionary(db, request.serverId, (dictionary) => {
    const found = entryAsked(dictionary, word);
    return { outcome: found, edit: removal(found.word) };
  });
  return {
    message: notice(
      'Esta palavra não será mais sorteada aqui:',
      entryLine(entry),
      rich`Para trazê-la de volta, use ${code('/dicionario add')}.`,
    ),
  };
}
