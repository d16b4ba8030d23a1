import { dayOf, periodStart } from '../src/base/calendar.js';
import type { ServerSettings } from '../src/servers/settings.js';
import type { Report } from '../src/scores/results.js';
import { dailyWordsInPlay } from '../src/play/start.js';
import { describeWord } from '../src/dictionary/dictionary.js';
import { loadDictionary } from '../src/dictionary/load.js';
import { call } from '../src/screen/call.js';
import { inPlace, type Reply } from '../src/screen/reply.js';
import type { Request } from '../src/screen/request.js';
import { loadReport } from '../src/store/report.js';
import { loadServer } from '../src/store/servers.js';
import { newId, type Db } from '../src/store/store.js';
import { PAGE_SIZE } from '../src/screen/paging.js';
import { reportMessage, reportTable } from '../src/scores/report-view.js';
import { writeCsv } from '../src/dictionary/lists/write.js';
import { Refusal, type Command } from './core/command.js';
import { pageAsked, PERIOD_OPTION, periodAsked } from './core/options.js';
import { publishChallenge } from './desafio/create.js';
import { forca } from '../src/games/forca/index.js';

async function reportAsked(db: Db, server: ServerSettings, { args, at }: Request): Promise<Report> {
  const report = await loadReport(db, server.id, periodStart(periodAsked(args), dayOf(at, server.timeZone)));
  // Editors play the daily word too.
  const inPlay = await dailyWordsInPlay(db, server, at);
  return { ...report, missed: report.missed.filter(({ word }) => !inPlay.includes(word)) };
}

/** A hangman, since it takes every entry. The button carries the challenge's id, so a double click posts one. */
async function review(db: Db, request: Request): Promise<Reply> {
  const server = await loadServer(db, request.serverId);
  const dictionary = await loadDictionary(db, server);
  const missed = (await reportAsked(db, server, request)).missed.slice(0, PAGE_SIZE);
  if (missed.length === 0)
    throw new Refusal('Ninguém errou nenhuma palavra neste período. Crie um desafio com `/desafio`.');
  const entries = missed.map(({ word }) => describeWord(dictionary, word));
  return publishChallenge(
    db,
    { ...request, args: {} },
    forca,
    entries,
    /^[\w-]{12}$/.exec(request.args.novo ?? '')?.[0],
  );
}

export const relatorio = {
  name: 'relatorio',
  description: 'Quem jogou, como foi e quais palavras a turma mais errou',
  access: 'editors',
  serverOnly: true,
  options: [PERIOD_OPTION],

  async run(db, request) {
    const report = await reportAsked(db, await loadServer(db, request.serverId), request);
    const periodo = periodAsked(request.args);
    const reviewCall = call('relatorio', { acao: 'revisar', periodo, novo: newId() });
    const file =
      report.members.length > 0 ? { name: 'relatorio.csv', bytes: writeCsv(reportTable(report)) } : undefined;
    return inPlace({ ...reportMessage(report, periodo, pageAsked(request.args), reviewCall), file });
  },

  actions: { revisar: review },
} satisfies Command;
