import { aside, type Block, bullets, heading, paragraph, stack, warning } from '../screen/blocks.js';
import { call, type Call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import { MAX_LIST_BYTES } from '../screen/request.js';
import { present, rich, strong, type Text } from '../screen/text.js';
import { count, list, mention, number, quote } from '../screen/wording.js';
import type { Import } from '../store/imports.js';
import { CLEAR, entryLine, LIMITS } from '../words/entry.js';
import { type Addition, additionMessage, describeRefused, dictionaryFull, type NoRoom } from './add.js';
import { filledIn } from './dictionary.js';
import * as limits from './lists/limits.js';
import { formatRange, includes, rangesOf } from './lists/ranges.js';
import {
  DOUBTS,
  ENCODINGS,
  LAYOUTS,
  type Line,
  type ListFailure,
  type Outline,
  ROLES,
  SEPARATORS,
  usesColumns,
  type WordList,
} from './lists/word-list.js';

const ENTRIES_SHOWN = 5;
const LONGEST_CLUE_SHOWN = 80;

const PASTE_THEM = rich`cole-as em ${mention('dicionario colar')}`;
const COPY_THE_LIST = 'Copie só a lista de palavras para um arquivo novo, ou divida-a em partes.';

export const FAILURES: Readonly<Record<ListFailure | 'noFile', Text>> = {
  noFile: 'Não consegui obter o arquivo. Confira-o e envie de novo.',
  empty: 'Não achei nenhuma palavra. Escreva uma por linha.',
  tooBig: `O arquivo é grande demais (o limite é ${MAX_LIST_BYTES / limits.MB} MB). Salve só a lista de palavras, em CSV, ou divida-a em partes.`,
  unpacksTooBig: `Depois de descompactado, o arquivo passa do limite de ${limits.MAX_UNPACKED_MB} MB. ${COPY_THE_LIST}`,
  tooManyLines: rich`O arquivo passa do limite de ${number(limits.MAX_ROWS)} linhas ou palavras, e cabem até ${number(LIMITS.entries)} ao todo. Envie uma lista menor.`,
  tooManyColumns: `O arquivo passa do limite de ${limits.MAX_COLUMNS} colunas. ${COPY_THE_LIST}`,
  tooManySheets: `A planilha passa do limite de ${limits.MAX_SHEETS} abas. ${COPY_THE_LIST}`,
  tooMuchMemory: `A leitura do arquivo passou do limite de ${limits.MAX_MEMORY_MB} MB de memória. ${COPY_THE_LIST}`,
  tooMuchText: `O texto lido do arquivo passa do limite de ${limits.MAX_RESULT_MB} MB. ${COPY_THE_LIST}`,
  tooSlow: `A leitura do arquivo passou do limite de ${limits.MAX_SECONDS} segundos. ${COPY_THE_LIST}`,
  prose:
    'Isso parece um texto corrido, e não uma lista. Escreva uma palavra por linha, com a dica ao lado se quiser, como “gato - bicho que mia”.',
  labelled:
    'Cada palavra ocupa várias linhas, com rótulos como “P:” e “D:”. Tire os rótulos e ponha a palavra e a dica na mesma linha, como “gato - bicho que mia”.',
  pdf: rich`Não leio PDF. Copie as palavras e ${PASTE_THEM}.`,
  unsupportedFormat: 'Não leio esse tipo de arquivo. Salve a lista como .xlsx, .ods, .docx, .csv ou .txt, sem senha.',
  damaged: rich`Não consegui abrir o arquivo. Salve-o de novo, sem senha, ou copie as palavras e ${PASTE_THEM}.`,
};

export const importCall = (acao: string, { id, version }: Import): Call =>
  call('dicionario', { acao, lista: id, v: version });

const adjustButton = (step: Import): Button => ({ label: 'Ajustar', call: importCall('ajustar', step) });

/** Such as “linhas 1-3 e 7 (“Bom dia”, …)”, sheet by sheet. */
function nameLines(lines: readonly Line[], room: number): Text {
  const sheets = [...new Set(lines.map(({ sheet }) => sheet))].map((sheet) => {
    const numbers = [...new Set(lines.flatMap((line) => (line.sheet === sheet ? line.line : [])))];
    const ranges = list(rangesOf(numbers).map(formatRange), room);
    return rich`${numbers.length > 1 ? 'linhas' : 'linha'} ${ranges}${sheet !== undefined && ` de ${quote(sheet, 31)}`}`;
  });
  const texts = [...new Set(lines.map(({ text }) => quote(text.replace(/\s+/g, ' '), 30)))];
  return rich`${list(sheets, room)} (${list(texts, room / 2)})`;
}

function describeOutline({ reading, sheetNames, samples }: Outline): Text[] {
  const { columns, layout, separator, encoding, sheets } = reading;
  const roles = columns.flatMap((role, index) => {
    const sample = samples[index];
    return sample ? [`${index + 1}. ${ROLES[role]} (${quote(sample, 20)})`] : [];
  });
  const tabs = (used: boolean): string[] =>
    sheetNames.flatMap((name, index) =>
      includes(sheets, index + 1) === used ? [`${index + 1}. ${quote(name, 31)}`] : [],
    );
  return present<Text>(
    layout !== 'entries' && `Formato: ${LAYOUTS[layout]}.`,
    usesColumns(layout) && roles.length > 1 && rich`Colunas: ${list(roles, 250)}.`,
    separator && separator !== 'none' && `Separador: ${SEPARATORS[separator]}.`,
    encoding && encoding !== 'utf-8' && `Codificação: ${ENCODINGS[encoding]}.`,
    sheetNames.length > 1 && rich`Abas: ${list(tabs(true), 150)}.`,
    tabs(false).length > 0 && rich`Abas de fora: ${list(tabs(false), 150)}.`,
  );
}

function describeReading({ entries, outline, skipped }: WordList): Block[] {
  const shown = entries.slice(0, ENTRIES_SHOWN).map((entry) => {
    const isLong = entry.clue !== null && entry.clue.length > LONGEST_CLUE_SHOWN;
    return entryLine(isLong ? { ...entry, clue: `${entry.clue.slice(0, LONGEST_CLUE_SHOWN).toWellFormed()}…` } : entry);
  });
  return stack(
    heading('Importação'),
    paragraph(entries.length > 0 ? `Li ${count(entries.length, 'palavra')}, assim:` : 'Não achei nenhuma palavra.'),
    bullets(present(...shown, entries.length > shown.length && `e mais ${number(entries.length - shown.length)}`)),
    paragraph(
      ...describeOutline(outline),
      skipped.length > 0 && rich`Não li como palavra: ${nameLines(skipped, 200)}.`,
    ),
  );
}

function describeDoubts({ doubts }: WordList): Text[] {
  return [...new Set(doubts.map(({ cause }) => cause))].map((cause) => {
    const lines = doubts.flatMap((doubt) => (doubt.cause === cause ? doubt.lines : []));
    return rich`${DOUBTS[cause]}${lines.length > 0 && rich`: ${nameLines(lines, 80)}`}.`;
  });
}

export function previewMessage(step: Import, wordList: WordList): Message {
  const { blocks: refusals, file } = describeRefused(wordList.refused, true);
  const hasEntries = wordList.entries.length > 0;
  return {
    blocks: stack(
      ...describeReading(wordList),
      ...refusals,
      warning(step.batchId === null ? 'Nada foi importado ainda.' : 'A importação anterior ainda não foi trocada.'),
      bullets(describeDoubts(wordList)),
      paragraph(
        rich`${hasEntries && rich`Se estiver certo, use ${strong('Importar')}. `}Para ler de outro jeito, use ${strong('Ajustar')}.`,
      ),
    ),
    buttons: present<Button>(
      hasEntries && { label: 'Importar', style: 'success', call: importCall('gravar', step) },
      adjustButton(step),
    ),
    file,
  };
}

/** On a class's page, what was imported is next seen as a table. */
function listButton({ entries }: WordList): Button {
  const lists = new Set(entries.map((entry) => filledIn(entry).category ?? CLEAR));
  const [categoria = CLEAR] = lists;
  const label = lists.size > 1 ? 'Abrir a primeira lista' : 'Abrir a lista';
  return { label, style: 'primary', call: call('turma', { acao: 'lista', categoria }) };
}

export function importedMessage(
  step: Import,
  wordList: WordList,
  addition: Addition | NoRoom,
  isForClass: boolean,
): Message {
  const reading = describeReading(wordList);
  const isReplacement = step.batchId !== null;
  if ('room' in addition) {
    const full = paragraph(
      dictionaryFull(addition.wanted, addition.room),
      isReplacement && 'As palavras da leitura anterior saíram.',
      rich`Com ${strong('Ajustar')}, dá para escolher só uma parte da lista.`,
    );
    return { blocks: [...reading, full], buttons: [adjustButton(step)] };
  }
  if (isReplacement) reading.push(aside('Esta leitura tomou o lugar da anterior.'));
  const message = additionMessage(addition, wordList.refused, reading, isForClass ? listButton(wordList) : undefined);
  return { ...message, buttons: [...(message.buttons ?? []), adjustButton(step)] };
}
