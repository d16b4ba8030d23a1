import type { Context } from '../app/context.js';
import { addDays, dayOf, momentOf } from '../base/calendar.js';
import { writeCsv } from '../dictionary/lists/write.js';
import type { Challenge } from '../formats/challenge/challenge.js';
import { liveDailyWords } from '../formats/pool.js';
import { NOBODY } from '../games/rules.js';
import { inPlace, type Reply } from '../screen/reply.js';
import type { ServerSettings } from '../servers/settings.js';
import { loadEditorsChallenges } from '../store/challenges.js';
import { loadRespellings } from '../store/entries.js';
import { loadMemberReports } from '../store/report.js';
import { loadServer } from '../store/servers.js';
import { filterOf, type ReportFilter, type ReportOptions } from './report-filter.js';
import { reportMessage, reportTable, type Report } from './report-view.js';
import { inSlices, SLICE } from './slices.js';

/** Each has many results. */
const MEMBERS_A_SLICE = SLICE / 10;

const collator = new Intl.Collator('pt-BR');

export async function narrowed(
  { db, request }: Context,
  options: ReportOptions,
): Promise<[ServerSettings, ReportFilter]> {
  const server = await loadServer(db, request.serverId);
  // The @everyone role has the server's own id, and is in nobody's list of roles.
  const roleId = options.roleId === server.id ? undefined : options.roleId;
  return [server, filterOf({ ...options, roleId }, dayOf(request.at, server.timeZone))];
}

/** The editors' challenges and matches that were opened in the period. */
export function challengesIn(
  { db }: Context,
  { id, timeZone }: ServerSettings,
  { from, to, roleId }: ReportFilter,
): Promise<Challenge[]> {
  // “Desde sempre” starts on a day that Postgres does not have.
  const start = new Date(Math.max(0, momentOf(from, 0, timeZone).getTime()));
  const created = { from: start, before: momentOf(addDays(to, 1), 0, timeZone) };
  return loadEditorsChallenges(db, id, created, roleId);
}

export async function reportOn(context: Context, options: ReportOptions): Promise<Report> {
  const { db, request } = context;
  const [server, filter] = await narrowed(context, options);
  const all = await inSlices(MEMBERS_A_SLICE, (skip, take) => loadMemberReports(db, server, filter, skip, take));

  const respellings = await loadRespellings(db, server.id);
  const timesMissed = new Map<string, number>();
  // Editors play the daily games too.
  const live = await liveDailyWords(db, server, request);
  for (const missed of all.flatMap(({ missed }) => missed).filter((word) => !live.includes(word))) {
    const word = respellings.get(missed) ?? missed;
    timesMissed.set(word, (timesMissed.get(word) ?? 0) + 1);
  }

  return {
    filter,
    members: all
      .filter(({ userId, games }) => games > 0 && userId !== NOBODY.id)
      .sort((a, b) => b.points - a.points || collator.compare(a.name, b.name)),
    missed: Array.from(timesMissed, ([word, times]) => ({ word, times })).sort(
      (a, b) => b.times - a.times || collator.compare(a.word, b.word),
    ),
  };
}

export async function showReport(
  context: Context,
  { page, ...options }: ReportOptions & { page: number },
): Promise<Reply> {
  const report = await reportOn(context, options);
  const file = report.members.length > 0 ? { name: 'relatorio.csv', bytes: writeCsv(reportTable(report)) } : undefined;
  return inPlace({ ...reportMessage(report, page), file });
}
