import type { Entry } from '../../src/dictionary/entry.js';
import { fold } from '../../src/base/letters.js';
import { MAX_LIST_BYTES } from '../../src/dictionary/lists/word-list.js';
import { dictionaryOf } from '../../src/dictionary/load.js';
import { call } from '../../src/screen/call.js';
import { inPlace, type Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import type { Db } from '../../src/store/store.js';
import { entriesMessage } from '../../src/dictionary/entries-view.js';
import { count, lines } from '../../src/views/text.js';
import { categoryToken, entriesOf } from '../../src/dictionary/dictionary.js';
import { writeEntries } from '../../src/dictionary/lists/write.js';
import { Refusal } from '../core/command.js';
import { categoryAsked, pageAsked } from '../core/options.js';

const EMPTY =
  'O servidor ainda não tem palavras próprias. Traga algumas com `/dicionario add` ou `/dicionario importar`.';
/** A search must fit in the paging buttons. */
const LONGEST_SEARCH = 36;

const searchable = (text: string): string =>
  fold(text)
    .replace(/[^A-Z0-9]+/g, ' ')
    .trim();

const collator = new Intl.Collator('pt-BR');
const byWord = (a: Entry, b: Entry): number => collator.compare(a.word, b.word);

export async function list(db: Db, { serverId, args }: Request): Promise<Reply> {
  const dictionary = await dictionaryOf(db, serverId);
  if (dictionary.own.size === 0) throw new Refusal(EMPTY);
  const category = categoryAsked(dictionary, args);
  const search = args.busca === undefined ? undefined : searchable(args.busca).slice(0, LONGEST_SEARCH);

  const own = entriesOf(dictionary, { category, ownOnly: true });
  const found =
    search === undefined ? own : own.filter(({ word }) => search !== '' && searchable(word).includes(search));
  if (found.length === 0)
    throw new Refusal('Nenhuma palavra do servidor combina com isso. Tente sem `categoria` ou sem `busca`.');

  const listing = call('dicionario', { acao: 'listar', categoria: category && categoryToken(category), busca: search });

  return inPlace(entriesMessage(found.sort(byWord), pageAsked(args), listing));
}

export async function exportList(db: Db, { serverId }: Request): Promise<Reply> {
  const { own } = await dictionaryOf(db, serverId);
  if (own.size === 0) throw new Refusal(EMPTY);
  const bytes = writeEntries([...own.values()].sort(byWord));
  const text = lines(
    `O dicionário do servidor, com ${count(own.size, 'palavra')}. O arquivo abre no Excel e volta com \`/dicionario importar\`.`,
    bytes.length > MAX_LIST_BYTES &&
      'Ele passa do tamanho que a importação aceita: para trazê-lo de volta, divida-o em dois.',
  );
  return { message: { blocks: [text], file: { name: 'dicionario.csv', bytes } } };
}
