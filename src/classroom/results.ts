import type { Context } from '../access/context.js';
import { isAuthor, isEditor } from '../access/rights.js';
import { ownPlace } from '../community/ranking.js';
import { challengeCall, type Poster, posterOf, withdrawnLine, wordsButton } from '../formats/challenge/card.js';
import { fullRounds, isGraded, isOpenTo, isOver, takesMoves } from '../formats/challenge/challenge.js';
import { challengeOf } from '../formats/challenge/play.js';
import { wordsOf } from '../formats/pool.js';
import { type Block, heading, paragraph, placesBlock, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber } from '../screen/paging.js';
import { type Button, inPlace, type Message, type Reply } from '../screen/reply.js';
import { countdown, present, rich, strong, type Text } from '../screen/text.js';
import { list } from '../screen/wording.js';
import { type Challenge, loadOpenChallenges } from '../store/challenges.js';
import { loadRoster } from '../store/classes.js';
import { countEntrants, type Entrant, loadEntrant, loadEntrants } from '../store/entrants.js';
import { isSpent } from '../store/games.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { LET_ALL_IN } from './classes.js';
import { type Grade, totalOf } from './grade.js';
import { loadGrades, loadMarks } from './grades.js';
import { byName } from './join.js';
import { challengeSheet } from './results-sheet.js';

export interface Rights {
  readonly isEditor: boolean;
  /** Its author, or an editor. */
  readonly inCharge: boolean;
  readonly choseWords: boolean;
}

export async function rightsOver(context: Context, { author, drawn }: Challenge): Promise<Rights> {
  const isOwn = isAuthor(context.request, author);
  const editor = await isEditor(context);
  return { isEditor: editor, inCharge: isOwn || editor, choseWords: isOwn && !drawn };
}

/** Its words, or none if this member may not be shown them yet. An editor who may still want to play is not. */
export async function readableWords({ db, request }: Context, challenge: Challenge, rights: Rights): Promise<string[]> {
  const { serverId, user } = request;
  const words = wordsOf(challenge.secrets);
  if (rights.choseWords) return words;
  if (!isOver(challenge, request)) {
    const hasLooked =
      rights.isEditor && !challenge.match && (await isSpent(db, { serverId, ownerId: user.id, attempt: challenge.id }));
    return hasLooked ? words : challenge.match ? words.slice(0, fullRounds(challenge).length) : [];
  }
  // Another class may still be taking the same test. Hiding a member's words would tell them that they had found its words.
  if (rights.isEditor || !isGraded(challenge)) return words;
  const tests = (await loadOpenChallenges(db, serverId, request)).filter(isGraded);
  return tests.some(({ secrets }) => secrets.some(({ word }) => words.includes(word))) ? [] : words;
}

export const wordsLine = (words: readonly string[]): Text =>
  rich`${words.length > 1 ? 'Palavras' : 'Palavra'}: ${list(words, 1200)}.`;

type Row = Entrant & { readonly right: number; readonly asked: number };

function progress({ right, asked, finished }: Row, { poster: { isMatch }, isOver }: Standings): string {
  const left = isMatch || isOver ? 0 : asked - finished;
  if (asked === 0) return 'sem rodada que conte';
  return `acertou ${right} de ${asked}${left > 0 ? `; ${left > 1 ? 'faltam' : 'falta'} ${left}` : ''}`;
}

const MISSING = [
  ['waiting', 'Quem espera você liberar'],
  ['pending', 'Quem ainda não começou'],
  ['absent', 'Quem faltou, e fica com zero'],
  ['notDone', 'Quem não fez, e fica sem nota'],
] as const;

function missingLines({ missing }: Standings): Text[] {
  return MISSING.flatMap(([state, label]) => {
    const names = missing.filter((pupil) => pupil.state === state).map(({ name }) => name);
    return names.length > 0 ? [rich`${strong(label)}: ${list(names, 1500)}.`] : [];
  });
}

export interface Standings {
  readonly poster: Poster;
  readonly entrants: readonly Row[];
  readonly own: Entrant | undefined;
  /** Known only of a class on the page. */
  readonly missing: readonly { readonly name: string; readonly state: Grade['state'] | 'waiting' }[];
  readonly withdrawn: number;
  readonly page: number;
  readonly pages: number;
  readonly isOver: boolean;
  readonly takesMoves: boolean;
  /** Empty while they are secret. */
  readonly words: readonly string[];
  readonly canClose: boolean;
  readonly canSeeWords: boolean;
  readonly canVoid: boolean;
  readonly canDelete: boolean;
  readonly offersGradebook: boolean;
  readonly offersFile: boolean;
}

function state({ poster, isOver, takesMoves, words }: Standings): Text {
  if (isOver) return rich`${poster.isMatch ? 'Encerrada' : 'Encerrado'}.${words.length > 0 && [' ', wordsLine(words)]}`;
  if (poster.isMatch) return 'Em andamento.';
  if (takesMoves) return rich`Termina ${countdown(poster.deadline)}.`;
  return 'O prazo acabou. O resultado fecha em até dez minutos, assim que eu tiver certeza da hora.';
}

/** Nobody with no points has a place. */
function scores(standings: Standings): Block[] {
  const { entrants, isOver } = standings;
  if (entrants.length === 0) return [paragraph(isOver ? 'Ninguém jogou.' : 'Ninguém jogou até agora.')];
  const rows = entrants.map((entrant) => ({ ...entrant, remark: progress(entrant, standings) }));
  const scorers = rows.filter(({ points }) => points > 0);
  const others = rows.slice(scorers.length).map(({ name, remark }) => `${name}: sem pontos (${remark})`);
  return stack(scorers.length > 0 && placesBlock(scorers, ''), paragraph(...others));
}

export function challengeStandings(standings: Standings): Message {
  const { poster, own, page, pages, isOver, missing, withdrawn } = standings;
  const { id, voided } = poster;
  return {
    blocks: stack(
      heading(`Resultado: ${poster.title}`),
      paragraph(
        state(standings),
        voided.length > 0 &&
          rich`${voided.length > 1 ? 'Rodadas anuladas' : 'Rodada anulada'}: ${list(voided.toSorted((a, b) => a - b).map(String))}.`,
      ),
      ...scores(standings),
      paragraph(own && (own.points > 0 ? ownPlace(own) : `Você ${isOver ? '' : 'ainda '}não pontuou.`)),
      paragraph(...missingLines(standings), withdrawnLine(withdrawn)),
      pageNumber(page, pages),
    ),
    buttons: present<Button>(
      ...pageButtons(challengeCall('resultado', id), page, page < pages),
      missing.some(({ state }) => state === 'waiting') && LET_ALL_IN,
      !isOver && { label: 'Atualizar', call: call('desafio', { acao: 'resultado', desafio: id, pagina: page }) },
      standings.offersGradebook && { label: 'Boletim', style: 'primary', call: challengeCall('boletim', id) },
      standings.offersFile && { label: 'Baixar planilha', call: challengeCall('planilha', id) },
      standings.canSeeWords && wordsButton(id),
      standings.canVoid && {
        label: voided.length > 0 ? 'Anular ou devolver' : 'Anular rodada',
        call: challengeCall('anular', id),
      },
      standings.canClose && { label: 'Encerrar agora', style: 'danger', call: challengeCall('encerrar', id) },
      standings.canDelete && { label: 'Apagar', style: 'danger', call: challengeCall('apagar', id) },
    ),
  };
}

/** A larger crowd's file waits behind a button, so that the screen costs the same for any crowd. */
const ENTRANTS_WITH_FILE = 100;

/** The pupils of a class on the page who have not begun a test, and what that means for each. */
async function whoIsMissing(db: Db, challenge: Challenge): Promise<Standings['missing']> {
  const roster = await loadRoster(db, challenge.serverId);
  const begun = await loadMarks(
    db,
    challenge,
    roster.map(({ id }) => id),
  );
  const pupils = await loadGrades(db, await loadServer(db, challenge.serverId), [challenge]);
  return roster
    .filter(({ id }) => !begun.has(id))
    .sort((a, b) => byName(a.name, b.name))
    .map((pupil) => {
      const state = pupils.find(({ userId }) => userId === pupil.id)?.grades[0]?.state ?? 'none';
      return { name: pupil.name, state: state === 'pending' && !isOpenTo(challenge, pupil) ? 'waiting' : state };
    });
}

export async function showStandings(context: Context, asked: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const challenge = await challengeOf(context, asked.id);
  const { id } = challenge;
  const [rights, total] = await Promise.all([rightsOver(context, challenge), countEntrants(db, id)]);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(asked.page, pages);
  const [entrants, own, { visual }] = await Promise.all([
    loadEntrants(db, challenge, (page - 1) * PAGE_SIZE, PAGE_SIZE),
    loadEntrant(db, id, request.user.id),
    loadPreferences(db, request.user.id),
  ]);

  const over = isOver(challenge, request);
  const isRunnable = !over && !challenge.match;
  const words = await readableWords(context, challenge, rights);
  const marks = await loadMarks(
    db,
    challenge,
    entrants.map(({ userId }) => userId),
  );
  const isTeacher = request.web === 'teacher';
  const hasFile = rights.inCharge && total > 0;

  const message = challengeStandings({
    ...{ own, page, pages },
    entrants: entrants.map((entrant) => ({ ...entrant, ...totalOf(present(marks.get(entrant.userId))) })),
    missing: isTeacher && isGraded(challenge) && !challenge.match ? await whoIsMissing(db, challenge) : [],
    withdrawn: rights.isEditor ? challenge.withdrawn : 0,
    poster: posterOf(kinds, challenge),
    isOver: over,
    takesMoves: takesMoves(challenge, request.at),
    words: over ? words : [],
    canClose: isRunnable && rights.inCharge,
    canSeeWords: over ? words.length > 0 : isRunnable && (rights.isEditor || rights.choseWords),
    canVoid: rights.isEditor && fullRounds(challenge).length > 0,
    canDelete: rights.isEditor && (over || isRunnable),
    offersGradebook: rights.isEditor && isGraded(challenge) && total > 0,
    offersFile: hasFile && total > ENTRANTS_WITH_FILE,
  });
  const file = hasFile && total <= ENTRANTS_WITH_FILE ? await challengeSheet(context, challenge, words) : undefined;
  return inPlace({ ...message, file, visual });
}
