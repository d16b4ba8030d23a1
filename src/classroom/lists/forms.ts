// The teacher's forms that start something from a list. They offer the game that suits it, and say why others do not.
import { isClassTeacher } from '../../access/rights.js';
import { type Dictionary, entriesOf, findCategory, ownCategories } from '../../dictionary/dictionary.js';
import { dictionaryOf } from '../../dictionary/load.js';
import { DEFAULT_HOURS, MOST_ROUNDS } from '../../formats/challenge/challenge.js';
import { setupOf } from '../../formats/index.js';
import { createDealer } from '../../formats/pool.js';
import { DEFAULT_PREFERENCES, type GameKind, type GameVariant, variantsOf } from '../../games/kind.js';
import type { AppContext } from '../../play/model.js';
import type { Field, Form } from '../../screen/reply.js';
import { count } from '../../screen/wording.js';
import { type Entry, LIMITS, OWN_WORDS } from '../../words/entry.js';

/** About a quarter of an hour. */
const USUAL_LIVE_ROUNDS = 10;

export const DEADLINE_FIELD: Field = {
  name: 'horas',
  label: 'Prazo',
  value: String(DEFAULT_HOURS),
  choices: {
    1: '1 hora',
    4: '4 horas',
    24: '1 dia',
    48: '2 dias',
    72: '3 dias',
    168: '1 semana',
    336: '2 semanas',
    720: '30 dias',
  },
};

interface Fit {
  readonly name: string;
  /** How many of the list's words it can use. */
  readonly words: number;
  readonly asksMeaning: boolean;
  readonly note: string;
}

function fitOf({ kind, variant }: GameVariant, entries: readonly Entry[], dictionary: Dictionary): Fit {
  const { rules } = kind;
  const wordRule = variant.wordRule ?? kind.wordRule;
  const usual = variant.wordRule ? kind.defaults?.(setupOf(kind, { variant }), DEFAULT_PREFERENCES) : undefined;
  const suited = entries.filter((entry) => rules.suits(entry, usual ?? {}));
  const dealer = createDealer({ whole: dictionary, visible: dictionary });
  // Laying a whole list out takes too long to try here. Its own screen names the words that it left out.
  const isDealt = rules.wholeList
    ? suited.length > 1
    : dealer.deal({ kind, variant }, variant.roundSeconds ? 1 : variant.words, suited);
  const words = isDealt ? suited.length : 0;
  const why = wordRule === undefined ? '' : `: cada palavra ${wordRule}`;
  const some = words > 0 ? `Só usa ${words} das ${entries.length}${why}.` : `Não serve para esta lista${why}.`;
  return {
    name: variant.name,
    words,
    asksMeaning: suited.some((entry) => !rules.suits({ ...entry, clue: null }, {})),
    note: words === entries.length ? `${(variant.pitch ?? kind.description).replace(/\.$/, '')}.` : some,
  };
}

/** The game that uses most of the list comes first and, among equals, one that asks what the words mean. */
function fitsOf(
  kinds: readonly GameKind[],
  { choices = {} }: Field,
  entries: readonly Entry[],
  dictionary: Dictionary,
): Fit[] {
  return variantsOf(kinds)
    .filter(({ variant }) => variant.name in choices)
    .map((game) => fitOf(game, entries, dictionary))
    .sort((a, b) => b.words - a.words || Number(b.asksMeaning) - Number(a.asksMeaning));
}

/** As the buttons that lead to them. */
const TITLES: Readonly<Record<string, string>> = { disputa: 'Jogar ao vivo', desafio: 'Passar atividade' };

const MIXED_NOTE = { text: 'Um jogo diferente a cada rodada.', isDisabled: false };

/** What a list has already settled. */
const NOT_FOR_A_LIST = ['categoria', 'palavras', 'dica'];

/** For a command's form that has `jogo` and `categoria`. With no list given, it goes by all the class's own words. */
export async function fitToList({ db, kinds, request }: AppContext, form: Form): Promise<Form> {
  const game = form.fields.find(({ name }) => name === 'jogo');
  if (!isClassTeacher(request) || !game) return form;
  const dictionary = await dictionaryOf(db, request.serverId);
  const list = findCategory(dictionary, request.args.categoria ?? OWN_WORDS);
  const entries = list === undefined ? [] : entriesOf(dictionary, { category: list, ownOnly: true });
  const fits = entries.length > 0 ? fitsOf(kinds, game, entries, dictionary) : [];
  const [best] = fits;
  const isLive = !form.fields.some(({ name }) => name === DEADLINE_FIELD.name);
  const isOneList = best !== undefined && list !== OWN_WORDS;

  function fitted(field: Field): Field {
    if (field.name === DEADLINE_FIELD.name) return DEADLINE_FIELD;
    if (field === game && best) {
      const chosen = { ...field, value: request.args.jogo ?? best.name };
      const notes = fits.map(({ name, note, words }) => [name, { text: note, isDisabled: words === 0 }] as const);
      return isOneList ? { ...chosen, notes: { misto: MIXED_NOTE, ...Object.fromEntries(notes) } } : chosen;
    }
    if (field.name === 'treino')
      return { ...field, help: 'Não vale nota. Sem isto, entra no boletim, e a lista fica oculta até o fim' };
    // A class needs time to talk about each word.
    if (field.name === 'ritmo') return { ...field, value: 'manual' };
    if (field.name === 'titulo')
      return { ...field, value: request.args.categoria ?? 'Atividade', optional: false, help: undefined };
    if (field.name !== 'rodadas') return field;
    const label = 'Quantas palavras';
    if (!isOneList) return { ...field, label };
    const value = String(Math.min(best.words, isLive ? USUAL_LIVE_ROUNDS : MOST_ROUNDS));
    return { ...field, value, label, help: `A lista tem ${count(entries.length, 'palavra')}` };
  }

  const hasLevels = entries.every(({ level }) => level !== null);
  const isSettled = ({ name }: Field): boolean => NOT_FOR_A_LIST.includes(name) || (name === 'nivel' && !hasLevels);
  const title = TITLES[form.call.command] ?? form.title;
  return {
    ...form,
    title: isOneList ? `${title}: ${request.args.categoria ?? ''}` : title,
    submit: isLive ? form.submit : 'Publicar',
    fields: form.fields.filter((field) => !isOneList || !isSettled(field)).map(fitted),
  };
}

/** The form of an import, as that of a new list or of more words for one. */
export async function asNewList({ db, request }: AppContext, form: Form): Promise<Form> {
  const { categoria } = request.args;
  const files = form.fields.filter(({ type }) => type === 'file');
  if (categoria !== undefined)
    return { ...form, title: `Mais palavras: ${categoria}`, submit: 'Adicionar', fields: files };
  const value = unusedName(await dictionaryOf(db, request.serverId));
  const name: Field = { name: 'categoria', label: 'Nome da lista', value, length: [1, LIMITS.category] };
  return { ...form, title: 'Nova lista', submit: 'Criar lista', fields: [name, ...files] };
}

function unusedName(dictionary: Dictionary, number = ownCategories(dictionary).size + 1): string {
  const name = `Lista ${number}`;
  return findCategory(dictionary, name) === undefined ? name : unusedName(dictionary, number + 1);
}
