// The forms of an import, and what their answers mean.
import { fold } from '../base/letters.js';
import { choice, type Options, text } from '../handler/options.js';
import { Refusal } from '../handler/refusal.js';
import { call } from '../screen/call.js';
import type { Field, Form } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { capitalised, quote } from '../screen/wording.js';
import type { Import } from '../store/imports.js';
import { LIMITS } from '../words/entry.js';
import { importCall } from './import-view.js';
import { headingRole } from './lists/headings.js';
import { formatRange, parseRanges, type Ranges } from './lists/ranges.js';
import {
  type Adjustments,
  ENCODINGS,
  LAYOUTS,
  type Outline,
  type Reading,
  type Role,
  ROLES,
  SEPARATORS,
} from './lists/word-list.js';

const LONGEST_PASTE = 4000;
const LONGEST_HELP = 99;
const ROLE_NAMES = 'palavra, dica, lista, nível ou ignorar';

export interface Answers extends Pick<Adjustments, 'layout' | 'separator' | 'encoding'> {
  readonly columns?: string;
  readonly lines?: string;
  readonly sheets?: string;
}

export const ANSWERS: Options<Answers> = {
  columns: text('colunas', 'O que há em cada coluna, na ordem'),
  lines: text('linhas', 'Em quais linhas está a lista'),
  layout: choice('formato', 'Como a lista está organizada', LAYOUTS),
  separator: choice('separador', 'O que separa as colunas', SEPARATORS),
  encoding: choice('codificacao', 'Codificação, se os acentos saíram errados', ENCODINGS),
  sheets: text('abas', 'Quais abas usar'),
};

export function pasteForm(category: string | undefined): Form {
  return {
    title: 'Colar uma lista',
    call: call('dicionario', { acao: 'colada' }),
    fields: [
      {
        name: 'lista',
        label: 'Lista',
        help: 'Uma palavra por linha, como “gato - bicho que mia”',
        paragraph: true,
        length: [1, LONGEST_PASTE],
      },
      {
        name: 'categoria',
        label: 'Categoria',
        help: 'Para as palavras que vierem sem categoria',
        optional: true,
        value: category,
        length: [0, LIMITS.category],
      },
    ],
  };
}

/** The answers that would change nothing. */
function answersOf({ columns, lines, sheets, layout, separator, encoding }: Reading): Answers {
  // A number by itself is read as where the list starts, so a single line is written with both ends.
  const written = lines.map(([from, to]) => `${from}-${to ?? ''}`).join(', ');
  const roles = columns.map((role) => ROLES[role]).join(', ');
  const tabs = sheets.map(formatRange).join(', ');
  return { columns: roles || undefined, lines: written, sheets: tabs, layout, separator, encoding };
}

export function adjustForm(step: Import, { reading, sheetNames, samples }: Outline): Form {
  const values = answersOf(reading);
  const field = (key: keyof Answers, hint?: string): Field => {
    const { name, description: label, choices } = ANSWERS[key];
    const help = hint?.slice(0, LONGEST_HELP).toWellFormed();
    return { name, label, help, choices, optional: true, blank: 'Automático', value: values[key] };
  };
  const tabs = sheetNames.map((name, index) => `${index + 1}: ${name}`).join(', ');
  // The form may cover the message that shows the reading, so it names the columns itself.
  const columns = samples.map((sample) => quote(sample, 10)).join(' ');
  return {
    title: 'Ajustar a leitura',
    call: importCall('ajustada', step),
    fields: present(
      field('columns', `${capitalised(ROLE_NAMES)}: ${columns}`),
      field('lines', 'Sem o cabeçalho. Por exemplo, 3- vai da 3 ao fim, e 3-8, 10-20 pula a 9'),
      field('layout'),
      reading.separator && field('separator'),
      reading.encoding && field('encoding'),
      sheetNames.length > 1 && field('sheets', `Pelo número, como 1, 3-5. ${tabs}`),
    ),
  };
}

const notAdjusted = (why: string): Refusal => new Refusal(`Nada mudou: ${why} Use Ajustar de novo.`);

function parseColumns(typed: string): Role[] {
  const roles = typed
    .replace(/[,;.]$/, '')
    .split(/\s*[,;]\s*|\s+e\s+|\s+/)
    .map((name) => {
      // As a file's heading, “lista” could as well be over the words.
      const role = /^-?$/.test(name) ? 'unused' : fold(name) === fold(ROLES.category) ? 'category' : headingRole(name);
      if (!role) throw notAdjusted(`não conheço a coluna ${quote(name)}. Cada uma pode ser ${ROLE_NAMES}.`);
      return role;
    });
  const used = roles.filter((role) => role !== 'unused');
  if (!used.includes('word')) throw notAdjusted('uma das colunas precisa ser a da palavra.');
  if (new Set(used).size < used.length) throw notAdjusted('só “ignorar” pode aparecer mais de uma vez.');
  return roles;
}

function parseNumbers(typed: string): Ranges {
  const ranges = parseRanges(typed);
  if (!ranges) throw notAdjusted(`não entendi ${quote(typed)}. Escreva números ou intervalos, como 2, 4-9.`);
  return ranges;
}

function parseSheets(typed: string, names: readonly string[]): Ranges {
  const named = names.findIndex((name) => fold(name) === fold(typed)) + 1;
  const ranges = parseRanges(typed) ?? parseNumbers(named > 0 ? String(named) : typed);
  if (ranges.some(([from]) => from > names.length)) throw notAdjusted(`as abas vão de 1 a ${names.length}.`);
  return ranges;
}

/** Only what differs from the form as it opened, so that the rest can be guessed anew. */
export function changesOf({ reading, sheetNames }: Outline, answers: Answers): Adjustments {
  const shown = answersOf(reading);
  const changed = Object.entries(answers).filter(([key, value]) => value !== shown[key as keyof Answers]);
  const { columns, lines, sheets, ...choices }: Answers = Object.fromEntries(changed);
  return {
    ...choices,
    ...(columns && { columns: parseColumns(columns) }),
    ...(lines && { lines: parseNumbers(/^\d+$/.test(lines) ? `${lines}-` : lines) }),
    ...(sheets && { sheets: parseSheets(sheets, sheetNames) }),
  };
}
