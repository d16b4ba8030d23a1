// What a teacher does with a whole list: renaming it, and copying it to other classes.
import type { Context } from '../../access/context.js';
import { fold } from '../../base/letters.js';
import { acceptUpdates, addEntries, dictionaryFull } from '../../dictionary/add.js';
import { withInherited } from '../../dictionary/dictionary.js';
import { changeDictionary, dictionaryOf } from '../../dictionary/load.js';
import { Refusal } from '../../handler/refusal.js';
import { paragraph } from '../../screen/blocks.js';
import type { Form, Reply } from '../../screen/reply.js';
import { joined, rich, strong, type Text } from '../../screen/text.js';
import { count, quote } from '../../screen/wording.js';
import { type Classroom, loadClassrooms } from '../../store/classes.js';
import { isOpenForStudy, loadServer, setOpenForStudy } from '../../store/servers.js';
import { type Entry, LIMITS, OWN_WORDS } from '../../words/entry.js';
import { backToClass, classCall } from '../classes.js';
import { entriesIn, NO_LIST, showList } from './lists.js';

const gone = (): Refusal => new Refusal('Essa lista não tem mais palavras.');

function renameForm(list: string): Form {
  return {
    title: 'Nome da lista',
    submit: 'Salvar',
    call: classCall('renomear-lista', { categoria: list }),
    fields: [{ name: 'nome', label: 'Nome', value: list === NO_LIST ? '' : list }],
  };
}

export async function renameList(context: Context, { list, name }: { list: string; name?: string }): Promise<Reply> {
  const { db, request } = context;
  if (!('nome' in request.args)) return { form: renameForm(list) };
  if (name === undefined || name === NO_LIST || fold(name) === fold(OWN_WORDS) || name.length > LIMITS.category)
    throw new Refusal(`Escolha outro nome, com até ${LIMITS.category} caracteres.`);

  await changeDictionary(db, request.serverId, (dictionary) => {
    const entries = entriesIn(dictionary, list);
    if (entries.length === 0) throw gone();
    if (fold(name) !== fold(list) && entriesIn(dictionary, name).length > 0)
      throw new Refusal(`Já há uma lista chamada ${quote(name)}. Escolha outro nome.`);
    return {
      outcome: undefined,
      edit: { replace: entries.map((old) => ({ old, entry: { ...old, category: name } })) },
    };
  });
  const wasOpen = isOpenForStudy(await loadServer(db, request.serverId), list);
  await setOpenForStudy(db, request.serverId, list, false);
  await setOpenForStudy(db, request.serverId, name, wasOpen);
  return showList(context, { list: name, page: 1 });
}

const fieldOf = ({ id }: Pick<Classroom, 'id'>): string => `para-${id}`;

function copyForm(list: string, others: readonly Classroom[]): Form {
  return {
    title: `Copiar ${quote(list)}`,
    submit: 'Copiar',
    call: classCall('copiar', { categoria: list, enviado: 'sim' }),
    blocks: [paragraph('Para quais turmas? Cada uma fica com a sua cópia.')],
    fields: others.map((other) => ({
      name: fieldOf(other),
      label: other.name,
      type: 'boolean',
      optional: true,
      value: others.length === 1 ? 'sim' : undefined,
    })),
  };
}

async function copyTo({ db, request }: Context, entries: readonly Entry[], target: Classroom): Promise<Text> {
  const addition = await addEntries(db, target.id, entries, request.at);
  if ('room' in addition) return rich`${strong(target.name)}: ${dictionaryFull(addition.wanted, addition.room)}`;
  // A word that the other class had in no list, or with another clue, would otherwise be left as it was.
  const updated = (await acceptUpdates(db, target.id, addition.batchId)) ?? 0;
  const unchanged = addition.existing.length - updated;
  return joined(
    ' ',
    rich`${count(addition.added.length, 'palavra copiada', 'palavras copiadas')} para ${strong(target.name)}.`,
    updated > 0 &&
      `${count(updated, 'já estava lá, e ficou igual à daqui', 'já estavam lá, e ficaram iguais às daqui')}.`,
    unchanged > 0 && `${count(unchanged, 'já estava lá, e não mudou', 'já estavam lá, e não mudaram')}.`,
  );
}

export async function copyList(context: Context, { list, isSent }: { list: string; isSent: boolean }): Promise<Reply> {
  const { db, request } = context;
  const others = (await loadClassrooms(db)).filter(({ id }) => id !== request.serverId);
  if (others.length === 0) throw new Refusal('Só há esta turma. Crie outra em Turmas, e volte aqui para copiar.');
  if (!isSent) return { form: copyForm(list, others) };
  const targets = others.filter((other) => request.args[fieldOf(other)]);
  if (targets.length === 0) throw new Refusal('Marque pelo menos uma turma.');
  const entries = entriesIn(await dictionaryOf(db, request.serverId), list).map(withInherited);
  if (entries.length === 0) throw gone();

  const lines: Text[] = [];
  for (const target of targets) lines.push(await copyTo(context, entries, target));
  return backToClass(request.serverId, joined(' ', ...lines));
}
