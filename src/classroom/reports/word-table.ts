// Pupils against words: who has missed, is learning or has learnt each one.
import { byName } from '../../base/letters.js';
import { knownCategory } from '../../dictionary/asked.js';
import { categoryToken, entriesOf } from '../../dictionary/dictionary.js';
import { writeCsv } from '../../dictionary/lists/write.js';
import { loadDictionary } from '../../dictionary/load.js';
import { loadProgressOf } from '../../formats/review/history.js';
import type { Progress } from '../../formats/review/progress.js';
import { categoryLabel } from '../../games/options.js';
import { NOBODY, type Player, wordsOf } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { aside, type Block, heading, paragraph, stack } from '../../screen/blocks.js';
import { type Args, call } from '../../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../../screen/paging.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import { showsOneMessage } from '../../screen/request.js';
import { type Cell, table } from '../../screen/table.js';
import { code, joined, present, rich, strong } from '../../screen/text.js';
import { number } from '../../screen/wording.js';
import { loadRoster } from '../../store/classes.js';
import { loadPlayers } from '../../store/members.js';
import type { ServerSettings } from '../../store/servers.js';
import { inSlices, SLICE } from '../../store/store.js';
import { loadFilter, reportOn, type ReportOptions } from './report.js';

type Stage = Progress['stage'] | 'unmet';

export const STAGES: Readonly<Record<Stage, Cell>> = {
  missed: { text: 'errou', mark: '×', tone: 'bad' },
  learning: { text: 'aprendendo', mark: '◐', tone: 'warning' },
  learnt: { text: 'aprendeu', mark: '★', tone: 'good' },
  known: { text: 'nunca errou', mark: '✓', tone: 'good' },
  unmet: { text: 'não viu', mark: '·', tone: 'faint' },
};

const WORDS_ACROSS = 30;
/** A spreadsheet of more would be no use to anybody. */
const MOST_WORDS = 1000;

export interface TableOptions extends ReportOptions {
  readonly category?: string;
}

interface Column {
  readonly word: string;
  /** Of each pupil, in their order. */
  readonly stages: readonly Stage[];
  /** How many have missed it and not learnt it yet. */
  readonly struggling: number;
}

interface WordTable {
  readonly server: ServerSettings;
  readonly roleId: string | undefined;
  readonly list: string | undefined;
  /** For a button to ask for the same table. */
  readonly args: Args;
  readonly pupils: readonly Player[];
  /** The hardest first. */
  readonly columns: readonly Column[];
}

const howMany = (stages: readonly Stage[], stage: Stage): number => stages.filter((one) => one === stage).length;

/** A list's words, or else those that the report finds most missed. */
async function wordsAsked(
  context: AppContext,
  { category, ...options }: TableOptions,
): Promise<Omit<WordTable, 'pupils' | 'columns'> & { words: string[] }> {
  if (category === undefined) {
    const report = await reportOn(context, options);
    return { ...report, list: undefined, words: wordsOf(report.missed.slice(0, WORDS_ACROSS)) };
  }
  if ((options.period ?? options.from ?? options.to) !== undefined)
    throw new Refusal(
      rich`Com ${code('categoria')}, mostro como cada um está hoje. Peça de novo sem período nem datas.`,
    );
  const { server, roleId } = await loadFilter(context, options);
  const dictionary = await loadDictionary(context.db, server);
  const list = knownCategory(dictionary, category) ?? category;
  // A list may have the name of a built-in category, whose words are no part of it.
  const own = entriesOf(dictionary, { category: list, ownOnly: true });
  const words = wordsOf(own.length > 0 ? own : entriesOf(dictionary, { category: list }));
  if (words.length > MOST_WORDS)
    throw new Refusal(
      `Essa lista tem mais de ${number(MOST_WORDS)} palavras, e não cabe na tabela. Escolha uma menor.`,
    );
  return { server, roleId, list, args: { categoria: categoryToken(list), cargo: roleId }, words };
}

export async function loadWordTable(context: AppContext, options: TableOptions): Promise<WordTable> {
  const { db } = context;
  const { server, roleId, list, args, words } = await wordsAsked(context, options);
  const roster = await loadRoster(db, server.id);
  const members =
    roster.length > 0 ? roster : await inSlices(SLICE, (skip, take) => loadPlayers(db, server, roleId, skip, take));
  const everyone = members.filter(({ id }) => id !== NOBODY.id).sort((a, b) => byName(a.name, b.name));
  const progress = await loadProgressOf(
    context,
    server,
    everyone.map(({ id }) => id),
    words,
  );
  // A server can have many members who are in no class.
  const isClass = roster.length > 0 || roleId !== undefined;
  const rows = everyone
    .map((pupil, index) => ({ pupil, met: progress[index] }))
    .filter(({ met }) => isClass || words.some((word) => met?.has(word)));

  const columns = words
    .map((word) => {
      const stages = rows.map(({ met }): Stage => met?.get(word)?.stage ?? 'unmet');
      const missed = howMany(stages, 'missed');
      return { word, stages, missed, struggling: missed + howMany(stages, 'learning') };
    })
    .sort((a, b) => b.struggling - a.struggling || b.missed - a.missed || byName(a.word, b.word));
  return { server, roleId, list, args, pupils: rows.map(({ pupil }) => pupil), columns };
}

function rowsOf(pupils: readonly Player[], columns: readonly Column[]): Cell[][] {
  return [
    ['Aluno', ...wordsOf(columns)].map((text) => ({ text })),
    ...pupils.map(({ name }, row) => [{ text: name }, ...columns.map(({ stages }) => STAGES[stages[row] ?? 'unmet'])]),
  ];
}

function wholeTable(pupils: readonly Player[], columns: readonly Column[]): Block[] {
  const [head = [], ...rows] = rowsOf(pupils, columns);
  const legend = Object.values(STAGES).map(
    ({ text, mark = '' }) => rich`${strong(mark)}\u00a0${text.replace(' ', '\u00a0')}`,
  );
  return [aside(joined('\u2003', ...legend)), table('Alunos e palavras', head, rows)];
}

/** For a phone's message, which has no room for columns. */
function summary(columns: readonly Column[]): Block[] {
  const lines = columns.map(({ word, stages }) => {
    const counts = Object.entries(STAGES).map(([stage, { text }]) => {
      const pupils = howMany(stages, stage as Stage);
      return pupils > 0 && `${text}: ${number(pupils)}`;
    });
    return joined(' · ', strong(word), ...counts);
  });
  return [paragraph(...lines), aside('A planilha mostra cada pessoa em cada palavra.')];
}

export async function showWordTable(context: AppContext, options: TableOptions & { page: number }): Promise<Reply> {
  const { list, roleId, args, pupils, columns } = await loadWordTable(context, options);
  const title = stack(
    heading(`Quem aprendeu: ${list === undefined ? 'as mais erradas' : categoryLabel(list)}`),
    roleId !== undefined && aside(rich`Só quem tem o cargo ${{ type: 'role', id: roleId }}.`),
  );
  const note = aside('As mais difíceis vêm primeiro. As que ainda estão em jogo só entram no fim do prazo.');
  if (pupils.length === 0 || columns.length === 0)
    return inPlace({ blocks: [...title, paragraph('Ninguém jogou com estas palavras ainda.'), note] });

  const isWide = showsOneMessage(context.request);
  const { items, page, pages } = pageOf(columns, options.page, isWide ? WORDS_ACROSS : PAGE_SIZE);
  const sheet = rowsOf(pupils, columns).map((row) => row.map(({ text }) => text));
  return inPlace({
    blocks: stack(...title, ...(isWide ? wholeTable(pupils, items) : summary(items)), pageNumber(page, pages), note),
    buttons: present<Button>(
      ...pageButtons(call('relatorio', { acao: 'palavras', ...args }), page, page < pages),
      columns.some(({ struggling }) => struggling > 0) && {
        label: 'Passar revisão',
        style: 'primary',
        call: call('relatorio', { acao: 'revisar', ...args }),
      },
    ),
    file: { name: 'quem-aprendeu.csv', bytes: writeCsv(sheet) },
  });
}
