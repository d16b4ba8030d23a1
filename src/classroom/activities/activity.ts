// One activity as its teacher sees it: each pupil's state and grade, and what can be done about them.
import { dayOf, showDay } from '../../base/calendar.js';
import { byName } from '../../base/letters.js';
import { challengeCall, lengthOf, wordsButton } from '../../formats/challenge/card.js';
import { challengeOf, fullRounds, gamesOf, isOpenTo, takesMoves } from '../../formats/challenge/challenge.js';
import { matchCall } from '../../formats/match/card.js';
import type { GameKind } from '../../games/kind.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { aside, heading, news, paragraph, stack } from '../../screen/blocks.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import { type Cell, table } from '../../screen/table.js';
import { countdown, joined, present, rich, strong, type Text } from '../../screen/text.js';
import { capitalised, count, WITH_OPTIONS } from '../../screen/wording.js';
import { type Challenge, isGraded } from '../../store/challenges.js';
import { type Enrolment, loadRoster } from '../../store/classes.js';
import { type Entrant, loadEntrants } from '../../store/entrants.js';
import { loadServer } from '../../store/servers.js';
import { classCall } from '../classes.js';
import { activityTitle } from '../reports/gradebook.js';
import { loadGrades } from '../reports/grades.js';
import { type Grade, showScore, ungraded } from '../reports/grading.js';

/** A second sitting is no activity of its own: it leads to the one that it repeats. */
export async function activityOf(context: AppContext, id: string): Promise<Challenge> {
  const challenge = await challengeOf(context, id);
  if (!challenge.scored) throw new Refusal('Isso foi aberto por um aluno, e nunca vale nota.');
  return challenge.retakeOf === null ? challenge : challengeOf(context, challenge.retakeOf);
}

export function kindOf(kinds: readonly GameKind[], activity: Challenge): string {
  if (activity.onPaper) return 'Em papel';
  const [game = '', ...others] = gamesOf(kinds, activity);
  return `${others.length > 0 ? 'Misto' : game}${activity.match ? ' ao vivo' : ''}`;
}

export function stateOf(activity: Challenge, at: Date): string {
  if (!takesMoves(activity, at)) return activity.closedAt ? 'Encerrada' : 'O prazo acabou';
  return activity.match ? 'Em andamento' : 'Aberta';
}

/** “12 de 30”, leaving out those who were excused. */
export function turnoutOf(grades: readonly Grade[]): string {
  const expected = grades.filter(({ state }) => state !== 'excused');
  return `${expected.filter(({ state }) => state === 'graded').length} de ${expected.length}`;
}

interface Row {
  readonly pupil: Enrolment;
  readonly grade: Grade;
  readonly entrant: Entrant | undefined;
}

const isWaiting = (activity: Challenge, { pupil, grade, entrant }: Row): boolean =>
  grade.state === 'pending' && !grade.retake && !entrant && !isOpenTo(activity, pupil);

function stateCell(activity: Challenge, row: Row): Cell {
  const { state, asked, right, retake } = row.grade;
  const before = retake?.before.score === undefined ? undefined : `antes: ${showScore(retake.before.score)}`;
  switch (state) {
    case 'graded': {
      const points = row.entrant && count(row.entrant.points, 'ponto');
      const note = retake ? present('2ª chamada', before).join('; ') : points;
      return { text: `Acertou ${right.length} de ${asked.length}`, note };
    }
    case 'pending':
      if (retake) return { text: '2ª chamada aberta', note: before, tone: 'warning' };
      if (isWaiting(activity, row)) return { text: 'Espera você liberar', tone: 'warning' };
      return row.entrant ? { text: 'Está fazendo' } : { text: 'Ainda não começou', tone: 'faint' };
    case 'absent':
      return activity.practice ? { text: 'Não fez', tone: 'faint' } : { text: 'Faltou', tone: 'bad' };
    case 'excused':
      return { text: 'Dispensa', note: 'fora da média', tone: 'faint' };
    case 'notDone':
    case 'none':
      return { text: row.entrant ? 'Sem rodada que conte' : 'Não fez', note: 'fora da média', tone: 'faint' };
  }
}

function actionsCell(activity: Challenge, row: Row): Cell {
  const { state, retake } = row.grade;
  const action = (label: string, acao: string, segunda?: string): Button => ({
    label,
    call: classCall(acao, { atividade: activity.id, aluno: row.pupil.id, segunda }),
  });
  const isRetaking = retake && state === 'pending';
  const graded = isGraded(activity);
  const actions = present(
    isWaiting(activity, row) && { label: 'Liberar', call: classCall('liberar', { aluno: row.pupil.id }) },
    graded && (state === 'excused' ? action('Desfazer dispensa', 'cobrar') : action('Dispensar', 'dispensar')),
    graded && activity.closedAt && !activity.onPaper && !isRetaking && action('Reabrir', 'reabrir'),
    retake && action('Cancelar 2ª chamada', 'cancelar-segunda', retake.id),
  );
  return { text: '', actions };
}

function playedRow(activity: Challenge, row: Row): (Cell | string)[] {
  const { score, state } = row.grade;
  const shown = state === 'absent' && activity.practice ? '' : showScore(score);
  return [row.pupil.name, { text: shown || '–', tone: 'strong' }, stateCell(activity, row), actionsCell(activity, row)];
}

function paperRow(activity: Challenge, row: Row): (Cell | string)[] {
  const { pupil, grade } = row;
  const save = classCall('nota', { atividade: activity.id, aluno: pupil.id });
  const score: Cell =
    grade.state === 'excused'
      ? stateCell(activity, row)
      : { text: showScore(grade.score), input: { name: 'nota', isNumber: true } };
  return [{ text: pupil.name, save }, score, actionsCell(activity, row)];
}

function buttonsOf(activity: Challenge, at: Date, wasPlayed: boolean): Button[] {
  const { id, match, onPaper, voided, practice, title } = activity;
  const isOpen = takesMoves(activity, at);
  if (match && isOpen) return [{ label: 'Voltar ao telão', style: 'primary', call: matchCall('cartao', id) }];
  const button = (label: string, acao: string): Button => ({ label, call: challengeCall(acao, id) });
  const minor = (label: string, acao: string): Button => ({ ...button(label, acao), isMinor: true });
  return present<Button>(
    isOpen && button('Encerrar agora', 'encerrar'),
    onPaper
      ? { label: 'Renomear', call: classCall('em-papel-nome', { atividade: id, titulo: title ?? '', ...WITH_OPTIONS }) }
      : wordsButton(id),
    {
      label: practice ? 'Valer nota' : 'Tornar treino',
      call: classCall(practice ? 'valer-nota' : 'treino', { atividade: id }),
    },
    fullRounds(activity).length > 0 && minor(voided.length > 0 ? 'Anular ou devolver' : 'Anular rodada', 'anular'),
    wasPlayed && !practice && minor('Baixar notas', 'boletim'),
    wasPlayed && minor('Baixar respostas', 'planilha'),
    { ...minor('Apagar', 'apagar'), style: 'danger' },
  );
}

function summaryOf({ kinds, request }: AppContext, activity: Challenge, timeZone: string): Text {
  const { onPaper, match, practice, deadline, createdAt, voided } = activity;
  const isOpen = takesMoves(activity, request.at);
  const skipped = match?.skipped.length ?? 0;
  return joined(
    ' ',
    `${kindOf(kinds, activity)}, ${onPaper ? '' : `${lengthOf(activity)}, `}em ${showDay(dayOf(createdAt, timeZone))}.`,
    voided.length > 0 && `${capitalised(count(voided.length, 'rodada anulada', 'rodadas anuladas'))}.`,
    skipped > 0 && `${count(skipped, 'rodada foi pulada, e não conta', 'rodadas foram puladas, e não contam')}.`,
    strong(practice ? 'É treino: não vale nota.' : 'Vale nota.'),
    !onPaper && (isOpen && !match ? rich`Termina ${countdown(deadline)}.` : `${stateOf(activity, request.at)}.`),
  );
}

/** `told` is what has just been done. The words are behind a button, since this screen may be on the projector. */
export async function showActivity(context: AppContext, { id }: { id: string }, told?: Text): Promise<Reply> {
  const { db, kinds, request } = context;
  const activity = await activityOf(context, id);
  const [server, roster] = await Promise.all([loadServer(db, request.serverId), loadRoster(db, request.serverId)]);
  const [graded, entrants] = await Promise.all([
    loadGrades(db, server, [activity]),
    // The teacher may have played too.
    loadEntrants(db, activity, 0, roster.length + 1),
  ]);
  const rows = roster
    .sort((a, b) => byName(a.name, b.name))
    .map((pupil) => ({
      pupil,
      grade: graded.find(({ userId }) => userId === pupil.id)?.grades[0] ?? ungraded('none'),
      entrant: entrants.find(({ userId }) => userId === pupil.id),
    }));

  const { onPaper } = activity;
  const head = onPaper ? ['Aluno', 'Nota', ''] : ['Aluno', 'Nota', 'Situação', ''];
  const cells = rows.map((row) => (onPaper ? paperRow : playedRow)(activity, row));
  const turnout = turnoutOf(rows.map(({ grade }) => grade));
  return inPlace({
    address: challengeCall('resultado', activity.id),
    blocks: stack(
      heading(activityTitle(kinds, activity)),
      paragraph(
        rich`${summaryOf(context, activity, server.timeZone)} ${onPaper ? 'Têm nota' : 'Fizeram'}: ${turnout}.`,
      ),
      news(told && strong(told)),
      rows.length > 0 ? table('Alunos', head, cells) : paragraph('A turma ainda não tem alunos.'),
      onPaper && aside('Digite a nota, de 0 a 10, e tecle Enter. Em branco, fica fora da média.'),
    ),
    buttons: buttonsOf(activity, request.at, entrants.length > 0),
  });
}
