import type { Context } from '../../access/context.js';
import { addDays, type Day, dayOf, momentOf, type Period, periodStart, showDay } from '../../base/calendar.js';
import { byName } from '../../base/letters.js';
import { PERIOD_LABELS, USUAL_PERIOD } from '../../community/ranking.js';
import { writeCsv } from '../../dictionary/lists/write.js';
import { loadCorrections } from '../../dictionary/load.js';
import { lastClosedDay } from '../../formats/daily/dailies.js';
import { NOBODY } from '../../games/rules.js';
import { readDay } from '../../handler/options.js';
import { Refusal } from '../../handler/refusal.js';
import { aside, heading, paragraph, stack } from '../../screen/blocks.js';
import { type Args, call } from '../../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../../screen/paging.js';
import { type Button, inPlace, type Message, type Reply } from '../../screen/reply.js';
import { code, present, rich, strong } from '../../screen/text.js';
import { count, list, mention } from '../../screen/wording.js';
import { loadEditorsChallenges } from '../../store/activities.js';
import type { Challenge } from '../../store/challenges.js';
import { loadMemberReports, type MemberReport } from '../../store/members.js';
import { loadServer, type ServerSettings } from '../../store/servers.js';
import { type Db, inSlices, SLICE } from '../../store/store.js';

const HALF_A_YEAR = 182;

export interface ReportOptions {
  readonly period?: Period;
  readonly from?: string;
  readonly to?: string;
  readonly roleId?: string;
}

export interface ReportFilter {
  readonly server: ServerSettings;
  readonly from: Day;
  readonly to: Day;
  readonly roleId: string | undefined;
  readonly label: string;
  /** For a button to ask for the same report. */
  readonly args: Args;
}

export async function loadFilter({ db, request }: Context, { period, ...typed }: ReportOptions): Promise<ReportFilter> {
  const server = await loadServer(db, request.serverId);
  const today = dayOf(request.at, server.timeZone);
  // The @everyone role has the server's own id, and is in nobody's list of roles.
  const roleId = typed.roleId === server.id ? undefined : typed.roleId;
  if (typed.from === undefined && typed.to === undefined) {
    const periodo = period ?? USUAL_PERIOD;
    const args = { periodo, cargo: roleId };
    return { server, from: periodStart(periodo, today), to: today, roleId, label: PERIOD_LABELS[periodo], args };
  }
  if (period)
    throw new Refusal(rich`Use ${code('periodo')}, ou então ${code('de')} e ${code('ate')}: só um dos jeitos.`);

  // With no year, a range starts on the last such day, and ends on the first one after that, or else the nearest.
  const from = typed.from === undefined ? undefined : readDay('de', typed.from, today);
  const to = typed.to === undefined ? today : readDay('ate', typed.to, today, from ?? addDays(today, -HALF_A_YEAR));
  if (from !== undefined && from > to) {
    throw new Refusal(
      rich`A data de ${code('de')} (${showDay(from)}) vem depois da de ${code('ate')} (${showDay(to)}). Troque as duas.`,
    );
  }
  const label = from === undefined ? `até ${showDay(to)}` : `de ${showDay(from)} a ${showDay(to)}`;
  const args = { de: from, ate: to, cargo: roleId };
  return { server, from: from ?? periodStart('sempre', today), to, roleId, label, args };
}

export interface Report extends ReportFilter {
  /** Most points first. */
  readonly members: readonly MemberReport[];
  /** Most missed first. */
  readonly missed: readonly { readonly word: string; readonly times: number }[];
}

function reportMessage({ server, label, roleId, args, members, missed }: Report, askedPage: number): Message {
  const title = stack(
    heading(`Relatório: ${label}`),
    roleId !== undefined && aside(rich`Só quem tem o cargo ${{ type: 'role', id: roleId }}.`),
  );
  if (members.length === 0 && missed.length === 0) {
    const advice = rich`Escolha outro ${code('periodo')} ou proponha um ${mention('desafio')}.`;
    return { blocks: [...title, paragraph(rich`Ninguém terminou uma partida neste período. ${advice}`)] };
  }

  const { items, page, pages } = pageOf(members, askedPage);
  const mostMissed = missed.slice(0, PAGE_SIZE).map(({ word, times }) => `${word} (${count(times, 'vez', 'vezes')})`);
  return {
    blocks: stack(
      ...title,
      paragraph(
        strong(count(members.length, 'pessoa jogou', 'pessoas jogaram')),
        ...items.map(
          ({ name, games, wins, points }) =>
            `${name}: ${count(games, 'partida')}, ${count(wins, 'vitória')}, ${count(points, 'ponto')}`,
        ),
      ),
      aside(
        `Os pontos são os que contaram no ranking${server.season > 1 ? ', somadas todas as temporadas do período' : ''}.`,
      ),
      pageNumber(page, pages),
      missed.length > 0
        ? paragraph(strong('Palavras mais erradas'), list(mostMissed, 800))
        : paragraph('Nenhuma palavra para revisar. As que ainda estão em jogo só entram aqui no fim do prazo.'),
    ),
    buttons: present<Button>(
      ...pageButtons(call('relatorio', args), page, page < pages),
      { label: 'Boletim', style: 'primary', call: call('relatorio', { acao: 'boletim', ...args }) },
      missed.length > 0 && { label: 'Quem aprendeu', call: call('relatorio', { acao: 'palavras', ...args }) },
      missed.length > 0 && {
        label: 'Passar revisão',
        call: call('relatorio', { acao: 'revisar', ...args }),
      },
    ),
  };
}

/** Two tables, one under the other. */
function reportTable({ members, missed }: Report): (string | number)[][] {
  return [
    ['membro', 'partidas', 'vitórias', 'pontos'],
    ...members.map(({ name, games, wins, points }) => [name, games, wins, points]),
    [],
    ['palavra', 'vezes sem acerto'],
    ...missed.map(({ word, times }) => [word, times]),
  ];
}

/** Fewer than a full slice, since each member has many results. */
const MEMBERS_A_SLICE = SLICE / 10;

/** The editors' challenges and matches that were opened in the period. */
export function challengesIn(db: Db, { server, from, to, roleId }: ReportFilter): Promise<Challenge[]> {
  const { id, timeZone } = server;
  // “Desde sempre” starts on a day that Postgres does not have.
  const start = new Date(Math.max(0, momentOf(from, 0, timeZone).getTime()));
  const created = { from: start, before: momentOf(addDays(to, 1), 0, timeZone) };
  return loadEditorsChallenges(db, id, created, roleId);
}

export async function reportOn(context: Context, options: ReportOptions): Promise<Report> {
  const { db, request } = context;
  const filter = await loadFilter(context, options);
  const { server } = filter;
  // Editors play the daily games too.
  const asked = { ...filter, lastClosedDay: lastClosedDay(request, server.timeZone) };
  const all = await inSlices(MEMBERS_A_SLICE, (skip, take) => loadMemberReports(db, server, asked, skip, take));

  const respellings = await loadCorrections(db, server);
  const timesMissed = new Map<string, number>();
  for (const missed of all.flatMap(({ missed }) => missed)) {
    const word = respellings.get(missed) ?? missed;
    timesMissed.set(word, (timesMissed.get(word) ?? 0) + 1);
  }

  return {
    ...filter,
    members: all
      .filter(({ userId, games }) => games > 0 && userId !== NOBODY.id)
      .sort((a, b) => b.points - a.points || byName(a.name, b.name)),
    missed: Array.from(timesMissed, ([word, times]) => ({ word, times })).sort(
      (a, b) => b.times - a.times || byName(a.word, b.word),
    ),
  };
}

export async function showReport(context: Context, options: ReportOptions & { page: number }): Promise<Reply> {
  const report = await reportOn(context, options);
  const file = report.members.length > 0 ? { name: 'relatorio.csv', bytes: writeCsv(reportTable(report)) } : undefined;
  return inPlace({ ...reportMessage(report, options.page), file });
}
