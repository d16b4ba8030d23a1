import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { dictionaryFull } from '../dictionary/addition-view.js';
import { acceptUpdates, addEntries, changeDictionary } from '../dictionary/changes.js';
import {
  describeWord,
  type Dictionary,
  filledIn,
  isInCategory,
  ownCategories,
  ownEntries,
  withInherited,
} from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import { knownCategory } from '../dictionary/options.js';
import type { Form, Reply } from '../screen/reply.js';
import { joined, rich, strong } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { loadClassrooms, type Classroom } from '../store/classes.js';
import { classCall } from './calls.js';
import { backToClass, currentClass } from './classes.js';
import { byName } from './names.js';

function copyForm(dictionary: Dictionary, others: readonly Classroom[]): Form {
  const classes = Object.fromEntries(others.map(({ id, name }) => [id, name]));
  const lists = Object.fromEntries([...ownCategories(dictionary).keys()].map((name) => [name, name]));
  return {
    title: 'Copiar para outra turma',
    submit: 'Copiar',
    call: classCall('copiar'),
    fields: [
      { name: 'categoria', label: 'Lista', blank: 'Todas as palavras', optional: true, choices: lists },
      { name: 'para', label: 'Para a turma', choices: classes },
    ],
  };
}

export async function copyList(context: Context, asked: { category?: string; to?: string }): Promise<Reply> {
  const { db, request } = context;
  const { id } = await currentClass(context);
  const others = (await loadClassrooms(db)).filter((other) => other.id !== id).sort((a, b) => byName(a.name, b.name));
  if (others.length === 0) throw new Refusal('Só há esta turma. Crie outra no início, e volte aqui para copiar.');
  const dictionary = await dictionaryOf(db, id);
  const target = others.find((other) => other.id === asked.to);
  if (!target) return { form: copyForm(dictionary, others) };

  const isAsked = isInCategory(dictionary, knownCategory(dictionary, asked.category));
  const entries = ownEntries(dictionary)
    .filter((entry) => isAsked(filledIn(entry)))
    .map(withInherited);
  const addition = await addEntries(db, target.id, entries, request.at);
  if ('room' in addition) throw new Refusal(dictionaryFull(addition.wanted, addition.room));
  // A word that the other class had in no list, or with another clue, would otherwise be left as it was.
  const updated = (await acceptUpdates(db, target.id, addition.batchId)) ?? 0;
  const hide = [...dictionary.hidden].filter((word) => isAsked(describeWord(dictionary, word)));
  await changeDictionary(db, target.id, ({ hidden }) => ({
    outcome: undefined,
    edit: { hide: hide.filter((word) => !hidden.has(word)) },
  }));

  const unchanged = addition.existing.length - updated;
  return backToClass(
    id,
    joined(
      ' ',
      rich`${count(addition.added.length, 'palavra copiada', 'palavras copiadas')} para ${strong(target.name)}.`,
      updated > 0 &&
        `${count(updated, 'já estava lá, e ficou igual à daqui', 'já estavam lá, e ficaram iguais às daqui')}.`,
      unchanged > 0 && `${count(unchanged, 'já estava lá, e não mudou', 'já estavam lá, e não mudaram')}.`,
    ),
  );
}
