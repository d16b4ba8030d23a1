import type { Context } from '../access/context.js';
import { fold } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { MAX_LIST_BYTES } from '../screen/request.js';
import { code, plain, rich, term } from '../screen/text.js';
import { count, mention } from '../screen/wording.js';
import { type Entry, entryLine } from '../words/entry.js';
import { knownCategory } from './asked.js';
import { categoryToken, filledIn, isInCategory, ownEntries, withInherited } from './dictionary.js';
import { writeEntries } from './lists/write.js';
import { dictionaryOf } from './load.js';

/** In characters: half of what a message has left after its heading, since escaping can double a text. */
const ROOM_FOR_ENTRIES = 1850;
/** Even this many of the longest entries fit that room. */
export const SAFE_PAGE_SIZE = 6;
const EMPTY = rich`Ainda não há palavras próprias aqui. Traga algumas com ${mention('dicionario add')} ou ${mention('dicionario importar')}.`;
/** A search must fit in the paging buttons. */
const LONGEST_SEARCH = 36;

const searchable = (text: string): string =>
  fold(text)
    .replace(/[^A-Z0-9]+/g, ' ')
    .trim();

const collator = new Intl.Collator('pt-BR');
const byWord = (a: Entry, b: Entry): number =>
  collator.compare(a.word, b.word) || collator.compare(a.category ?? '', b.category ?? '');

export async function listWords(
  { db, request: { serverId } }: Context,
  asked: { category?: string; search?: string; page: number },
): Promise<Reply> {
  const dictionary = await dictionaryOf(db, serverId);
  if (dictionary.own.size === 0) throw new Refusal(EMPTY);
  const category = knownCategory(dictionary, asked.category);
  const search = asked.search === undefined ? undefined : searchable(asked.search).slice(0, LONGEST_SEARCH);

  const own = ownEntries(dictionary).map(filledIn).filter(isInCategory(dictionary, category));
  const found =
    search === undefined ? own : own.filter(({ word }) => search !== '' && searchable(word).includes(search));
  if (found.length === 0)
    throw new Refusal(
      rich`Nenhuma palavra própria combina com isso. Tente sem ${code('categoria')} ou sem ${code('busca')}.`,
    );

  const listing = call('dicionario', { acao: 'listar', categoria: category && categoryToken(category), busca: search });
  const fitFullPage = found.every((entry) => (plain(entryLine(entry)).length + 1) * PAGE_SIZE <= ROOM_FOR_ENTRIES);
  const { items, page, pages } = pageOf(found.sort(byWord), asked.page, fitFullPage ? PAGE_SIZE : SAFE_PAGE_SIZE);
  const title = heading(`Dicionário: ${count(found.length, 'palavra')}`);
  const blocks = stack(title, paragraph(...items.map(entryLine)), pageNumber(page, pages));
  return inPlace({ blocks, buttons: pageButtons(listing, page, page < pages) });
}

export async function exportWords({ db, request: { serverId } }: Context): Promise<Reply> {
  const own = ownEntries(await dictionaryOf(db, serverId));
  if (own.length === 0) throw new Refusal(EMPTY);
  const bytes = writeEntries(own.map(withInherited).sort(byWord));
  const message = notice(
    rich`${term('As listas', 'O dicionário')}, com ${count(own.length, 'palavra')}. O arquivo abre no Excel e volta com ${mention('dicionario importar')}.`,
    bytes.length > MAX_LIST_BYTES &&
      'Ele passa do tamanho que a importação aceita: para trazê-lo de volta, divida-o em dois.',
  );
  return { message: { ...message, file: { name: 'dicionario.csv', bytes } } };
}
