import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { dayOf, periodStart, type Period } from '../base/calendar.js';
import { describeWord } from '../dictionary/dictionary.js';
import { writeCsv } from '../dictionary/lists/write.js';
import { dictionaryOf } from '../dictionary/load.js';
import { publishChallenge } from '../formats/challenge/create.js';
import { liveWords } from '../formats/pool.js';
import { forca } from '../games/forca/index.js';
import { call } from '../screen/call.js';
import { PAGE_SIZE } from '../screen/paging.js';
import { inPlace, type Reply } from '../screen/reply.js';
import { code, rich } from '../screen/text.js';
import { checkCanPost } from '../servers/access.js';
import { loadReport } from '../store/report.js';
import { loadServer } from '../store/servers.js';
import { newId } from '../store/store.js';
import { reportMessage, reportTable } from './report-view.js';
import type { Report } from './results.js';

async function reportOn({ db, request: { serverId, at } }: Context, period: Period): Promise<Report> {
  const server = await loadServer(db, serverId);
  const report = await loadReport(db, serverId, periodStart(period, dayOf(at, server.timeZone)));
  // Editors play the daily games too.
  const inPlay = (await liveWords(db, server, at)).daily;
  return { ...report, missed: report.missed.filter(({ word }) => !inPlay.includes(word)) };
}

export async function showReport(context: Context, { period, page }: { period: Period; page: number }): Promise<Reply> {
  const report = await reportOn(context, period);
  const review = call('relatorio', { acao: 'revisar', periodo: period, novo: newId() });
  const file = report.members.length > 0 ? { name: 'relatorio.csv', bytes: writeCsv(reportTable(report)) } : undefined;
  return inPlace({ ...reportMessage(report, period, page, review), file });
}

/** A hangman, since it takes every entry. The button carries the challenge's id, so a double click posts one. */
export async function proposeReview(context: Context, { period, id }: { period: Period; id?: string }): Promise<Reply> {
  checkCanPost(context.request);
  const missed = (await reportOn(context, period)).missed.slice(0, PAGE_SIZE);
  if (missed.length === 0) {
    throw new Refusal(rich`Ninguém errou nenhuma palavra neste período. Crie um desafio com ${code('/desafio')}.`);
  }
  const dictionary = await dictionaryOf(context.db, context.request.serverId);
  return publishChallenge(
    context,
    { kind: forca, byEditor: true, drawn: false },
    missed.map(({ word }) => describeWord(dictionary, word)),
    id,
  );
}
