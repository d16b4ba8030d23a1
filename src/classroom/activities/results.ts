// `Resultado`: a challenge's or a match's scoreboard, with what its reader may do to it.
import type { Context } from '../../access/context.js';
import { isAuthor, isClassTeacher, isEditor, isPupil } from '../../access/rights.js';
import { ownPlace } from '../../community/ranking.js';
import { challengeCall, withdrawnLine, wordsButton } from '../../formats/challenge/card.js';
import {
  areWordsOut,
  challengeOf,
  fullRounds,
  isOver,
  takesMoves,
  titleOf,
  wordsIn,
} from '../../formats/challenge/challenge.js';
import { isLive, wordsPlayed } from '../../formats/match/match.js';
import { wordsOf } from '../../games/rules.js';
import type { AppContext } from '../../play/model.js';
import { type Block, heading, paragraph, placesBlock, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber } from '../../screen/paging.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import type { Request } from '../../screen/request.js';
import { countdown, present, rich } from '../../screen/text.js';
import { list } from '../../screen/wording.js';
import { type Challenge, isGraded, secretsOf } from '../../store/challenges.js';
import { countEntrants, type Entrant, loadEntrant, loadEntrants } from '../../store/entrants.js';
import { areSpent } from '../../store/games.js';
import { loadPreferences } from '../../store/servers.js';
import type { Db } from '../../store/store.js';
import { loadMarks } from '../reports/grades.js';
import type { Grade } from '../reports/grading.js';
import { showActivity } from './activity.js';
import { challengeSheet } from './answers-file.js';

export interface Rights {
  readonly isEditor: boolean;
  /** Its author, or an editor. */
  readonly inCharge: boolean;
  readonly choseWords: boolean;
}

export async function challengeWithRights(context: Context, id: string): Promise<[Challenge, Rights]> {
  const [challenge, editor] = await Promise.all([challengeOf(context, id), isEditor(context)]);
  const isOwn = isAuthor(context.request, challenge);
  return [challenge, { isEditor: editor, inCharge: isOwn || editor, choseWords: isOwn && !challenge.drawn }];
}

/** Its words, or those that this member may be shown so far. An editor who may still want to play is shown none. */
export async function readableWords(context: Context, challenge: Challenge, rights: Rights): Promise<string[]> {
  const { db, request } = context;
  const words = wordsOf(secretsOf(challenge));
  if (rights.choseWords) return words;
  if (isOver(challenge, request)) return rights.isEditor || (await areWordsOut(context, challenge)) ? words : [];
  if (isLive(challenge)) return wordsOf(wordsPlayed(challenge));
  const attempt = { serverId: request.serverId, ownerId: request.user.id, attempt: challenge.id };
  return rights.isEditor && (await areSpent(db, [attempt]))[0] ? words : [];
}

function stateLines(challenge: Challenge, request: Request, words: readonly string[]): Block {
  const { match, voided, deadline } = challenge;
  const shown = words.length > 0 && rich` ${words.length > 1 ? 'Palavras' : 'Palavra'}: ${list(words, 1200)}.`;
  const open = takesMoves(challenge, request.at)
    ? rich`Termina ${countdown(deadline)}.`
    : 'O prazo acabou. O resultado fecha em até dez minutos, assim que eu tiver certeza da hora.';
  const voidedRounds = [
    ...new Set(wordsIn(challenge, voided).map(({ number, round }) => words[number - 1] ?? `a ${round}ª`)),
  ];
  return paragraph(
    isOver(challenge, request) ? rich`${match ? 'Encerrada' : 'Encerrado'}.${shown}` : match ? 'Em andamento.' : open,
    voided.length > 0 && rich`${voided.length > 1 ? 'Rodadas anuladas' : 'Rodada anulada'}: ${list(voidedRounds)}.`,
  );
}

/** Each entrant, with how many words they got. */
async function withRemarks(
  db: Db,
  challenge: Challenge,
  entrants: readonly Entrant[],
  hasEnded: boolean,
): Promise<(Entrant & { remark: string })[]> {
  const ids = entrants.map(({ userId }) => userId);
  const marks = await loadMarks(db, challenge, ids);

  const roundsAsked = ({ asked }: Grade): number => new Set(asked.map(({ round }) => round)).size;

  function progress({ userId, finished }: Entrant): string {
    const grade = marks.get(userId);
    if (!grade) return 'da organização';
    const [right, asked] = [grade.right.length, grade.asked.length];
    const left = challenge.match || hasEnded ? 0 : roundsAsked(grade) - finished;
    // Its words are counted when it ends.
    if (left > 0 && asked > roundsAsked(grade)) return 'ainda não terminou';
    if (asked === 0) return 'sem rodada que conte';
    return `acertou ${right} de ${asked}${left > 0 ? `; ${left > 1 ? 'faltam' : 'falta'} ${left}` : ''}`;
  }

  return entrants.map((entrant) => ({ ...entrant, remark: progress(entrant) }));
}

async function ownScore(db: Db, challenge: Challenge, own: Entrant | undefined, hasEnded: boolean): Promise<Block[]> {
  const [row] = own ? await withRemarks(db, challenge, [own], hasEnded) : [];
  return [paragraph(row ? `O seu resultado: ${row.remark}.` : 'Só quem dá a aula vê as notas da turma.')];
}

async function scores(db: Db, challenge: Challenge, page: number, hasEnded: boolean): Promise<Block[]> {
  const entrants = await loadEntrants(db, challenge, (page - 1) * PAGE_SIZE, PAGE_SIZE);
  if (entrants.length === 0) return [paragraph(hasEnded ? 'Ninguém jogou.' : 'Ninguém jogou até agora.')];
  const rows = await withRemarks(db, challenge, entrants, hasEnded);
  // Nobody with no points has a place.
  const scorers = rows.filter(({ points }) => points > 0);
  const others = rows.slice(scorers.length).map(({ name, remark }) => `${name}: sem pontos (${remark})`);
  return stack(scorers.length > 0 && placesBlock(scorers, ''), paragraph(...others));
}

/** With more, the file is made only when a button asks for it, so that the screen stays quick. */
const ENTRANTS_WITH_FILE = 100;

export async function showStandings(context: AppContext, asked: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const [challenge, rights] = await challengeWithRights(context, asked.id);
  if (isClassTeacher(request) && challenge.scored) return showActivity(context, challenge);
  const { id, match, voided } = challenge;
  const [total, own, words, { visual }] = await Promise.all([
    countEntrants(db, id),
    loadEntrant(db, id, request.user.id),
    readableWords(context, challenge, rights),
    loadPreferences(db, request.user.id),
  ]);
  // The scoreboard of a test would tell a pupil every classmate's grade.
  const isPrivate = isPupil(request) && isGraded(challenge);
  const pages = isPrivate ? 1 : Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(asked.page, pages);
  const hasEnded = isOver(challenge, request);
  const isOpen = !match && takesMoves(challenge, request.at);

  const blocks = stack(
    heading(`Resultado: ${titleOf(kinds, challenge)}`),
    stateLines(challenge, request, hasEnded ? words : []),
    ...(await (isPrivate ? ownScore(db, challenge, own, hasEnded) : scores(db, challenge, page, hasEnded))),
    paragraph(own && (own.points > 0 ? ownPlace(own) : `Você ${hasEnded ? '' : 'ainda '}não pontuou.`)),
    paragraph(rights.isEditor && withdrawnLine(challenge.withdrawn)),
    pageNumber(page, pages),
  );

  const button = (label: string, acao: string): Button => ({ label, call: challengeCall(acao, id) });
  const hasFile = rights.inCharge && total > 0;
  const hasGrades = rights.isEditor && isGraded(challenge) && total > 0;
  const mayVoid = rights.isEditor && fullRounds(challenge).length > 0;
  const buttons = present<Button>(
    ...pageButtons(challengeCall('resultado', id), page, page < pages),
    !hasEnded && { label: 'Atualizar', call: call('desafio', { acao: 'resultado', desafio: id, pagina: page }) },
    hasGrades && { ...button('Boletim', 'boletim'), style: hasEnded ? 'primary' : undefined },
    hasFile && total > ENTRANTS_WITH_FILE && button('Baixar planilha', 'planilha'),
    (hasEnded ? words.length > 0 : isOpen && (rights.isEditor || rights.choseWords)) && wordsButton(id),
    hasEnded && own && words.length > 0 && button('Rever meus erros', 'erros'),
    mayVoid && button(voided.length > 0 ? 'Anular ou devolver' : 'Anular rodada', 'anular'),
    isOpen && rights.inCharge && { ...button('Encerrar agora', 'encerrar'), style: 'danger' },
    rights.isEditor && (hasEnded || !match) && { ...button('Apagar', 'apagar'), style: 'danger' },
  );
  const file = hasFile && total <= ENTRANTS_WITH_FILE ? await challengeSheet(context, challenge, words) : undefined;
  return inPlace({ blocks, buttons, file, visual });
}
