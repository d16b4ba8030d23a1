import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { fold } from '../base/letters.js';
import { call } from '../screen/call.js';
import { mention } from '../screen/mentions.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { MAX_LIST_BYTES } from '../screen/request.js';
import { code, either, rich } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { categoryToken, filledIn, isInCategory, ownEntries, withInherited } from './dictionary.js';
import { entriesMessage } from './entries-view.js';
import type { Entry } from './entry.js';
import { writeEntries } from './lists/write.js';
import { dictionaryOf } from './load.js';
import { knownCategory } from './options.js';

const EMPTY = rich`${either('O servidor', 'A turma')} ainda não tem palavras próprias. Traga algumas com ${mention('dicionario add')} ou ${mention('dicionario importar')}.`;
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
      rich`Nenhuma palavra ${either('do servidor', 'da turma')} combina com isso. Tente sem ${code('categoria')} ou sem ${code('busca')}.`,
    );

  const listing = call('dicionario', { acao: 'listar', categoria: category && categoryToken(category), busca: search });

  return inPlace(entriesMessage(found.sort(byWord), asked.page, listing));
}

export async function exportWords({ db, request: { serverId } }: Context): Promise<Reply> {
  const own = ownEntries(await dictionaryOf(db, serverId));
  if (own.length === 0) throw new Refusal(EMPTY);
  const bytes = writeEntries(own.map(withInherited).sort(byWord));
  const message = notice(
    rich`O dicionário ${either('do servidor', 'da turma')}, com ${count(own.length, 'palavra')}. O arquivo abre no Excel e volta com ${mention('dicionario importar')}.`,
    bytes.length > MAX_LIST_BYTES &&
      'Ele passa do tamanho que a importação aceita: para trazê-lo de volta, divida-o em dois.',
  );
  return { message: { ...message, file: { name: 'dicionario.csv', bytes } } };
}
