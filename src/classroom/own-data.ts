// A player's right to download and delete what is kept about them.
import type { Context } from '../access/context.js';
import { checkNotByLink, isPupil, isTeacher } from '../access/rights.js';
import { certainTime } from '../base/clock.js';
import { FORMATS, setupOf } from '../formats/index.js';
import { loadReview } from '../formats/review/words.js';
import { wordsOf } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import { outcomeOf } from '../play/game.js';
import { isSetUpAs, withSetup } from '../play/load.js';
import type { AppContext, Game } from '../play/model.js';
import { heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation, type Form, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { directServerId, type Request } from '../screen/request.js';
import { rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadPupil, rememberDevice } from '../store/classes.js';
import { loadEntries } from '../store/entries.js';
import { deletePlayer, deleteUngraded, loadPlayerData } from '../store/privacy.js';
import { loadReminder } from '../store/reminders.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { tryPin } from './pupils/pins.js';
import { STAGES } from './reports/word-table.js';

/** Leaves out other members' guesses, and the words of a game that is open, was dropped unplayed or can still be played by others. */
function ownPartOf(game: Game, userId: string, at: Date): object {
  const { kind, variant, format, startedAt, endedAt, deadline, moves } = game;
  const mode = Object.entries(kind.modes).find(([, mode]) => isSetUpAs(game, setupOf(kind, mode)));
  // Another class may be taking the same test.
  const wasMissedInTest = format === FORMATS.challenge && outcomeOf(game) !== 'won';
  const isSecret = wasMissedInTest || (game.attempt !== null && deadline !== null && deadline > at);
  return {
    servidor: game.serverId,
    jogo: kind.name,
    variante: variant.name,
    modo: mode?.[0] ?? format.label,
    inicio: startedAt,
    fim: endedAt,
    palavras: endedAt && moves.length > 0 && !isSecret ? wordsOf(game.secrets) : [],
    chutes: moves.filter(({ by }) => !by || by.id === userId).map(({ guess }) => guess),
  };
}

/** In each server. As in a review, it has no word that is still secret. */
async function wordsMissed(context: AppContext, serverIds: Iterable<string>): Promise<object[]> {
  const missed: object[] = [];
  for (const servidor of serverIds) {
    const { words } = await loadReview(context, await loadServer(context.db, servidor));
    for (const { entry, progress, dueOn } of words)
      missed.push({
        servidor,
        palavra: entry.word,
        situacao: STAGES[progress.stage].text,
        acertos: progress.recalls,
        volta: dueOn,
      });
  }
  return missed;
}

export async function downloadData(context: AppContext): Promise<Reply> {
  const { db, request } = context;
  // A player's data spans all servers, and a link from Discord is for one.
  checkNotByLink(request);
  const { id } = request.user;
  const { names, games, results, challenges, enrolment, sessions, marks, retakes } = await loadPlayerData(db, id);
  const { visual, hard, strict } = await loadPreferences(db, id);
  const reminder = await loadReminder(db, id);
  const { own } = await loadEntries(db, directServerId(id));
  const resultOf = new Map(results.map(({ gameId, won, points }) => [gameId, { venceu: won, pontos: points }]));
  const data = {
    id,
    preferencias: { visual, dificil: hard, rigoroso: strict },
    lembrete: reminder ? { servidor: reminder.serverId, hora: reminder.hour } : undefined,
    nomes: names.map((one) => ({
      servidor: one.serverId,
      nome: one.name,
      usuario: one.handle,
      cargos: one.roleIds,
      foraDoRanking: one.isUnranked,
      impedidoDePublicar: one.isMuted,
    })),
    turma: enrolment
      ? {
          nome: enrolment.classroom.name,
          aluno: enrolment.name,
          naChamada: enrolment.rollName,
          entrada: enrolment.joinedAt,
        }
      : undefined,
    notasEDispensas: marks.map(({ challenge, score, isExcused }) => ({
      atividade: challenge.title,
      data: challenge.createdAt,
      nota: score,
      dispensa: isExcused,
    })),
    segundasChamadas: retakes.map((one) => ({ atividade: one.title, data: one.createdAt, prazo: one.deadline })),
    acessosPeloNavegador: sessions.map((one) => ({ servidor: one.serverId, nome: one.name, validade: one.expiresAt })),
    partidas: games.map((game) => ({
      ...ownPartOf(withSetup(context, game), id, certainTime(request)),
      ...resultOf.get(game.id),
    })),
    revisao: await wordsMissed(context, new Set(games.map(({ serverId }) => serverId))),
    desafiosCriados: challenges.map((one) => ({
      servidor: one.serverId,
      jogo: one.rounds[0]?.kind,
      prazo: one.deadline,
    })),
    dicionarioPessoal: own.map((one) => ({
      palavra: one.word,
      categoria: one.category,
      nivel: one.level,
      dica: one.clue,
    })),
  };
  const file = { name: 'meus-dados.json', bytes: new TextEncoder().encode(JSON.stringify(data, null, 1)) };
  return { message: { ...notice('Aqui está tudo o que o Verbete guarda sobre você.'), file } };
}

const CONFIRM_DELETION: Message = confirmation(
  [
    heading('Apagar todos os seus dados?'),
    paragraph(
      rich`Suas partidas, pontos, sequências e preferências serão apagados em ${strong('todos')} os lugares em que você jogou, e não há como recuperá-los.`,
      'Isso não dá uma nova chance nos jogos de hoje nem no que você já começou.',
    ),
  ],
  call('preferencias', { acao: 'confirmar' }),
  call('preferencias'),
);

/** Tries from inside a session have their own count, which strangers cannot use up. */
const SIGNED_IN = 'signed-in';

const DELETION_FORM: Form = {
  title: 'Apagar os seus dados',
  submit: 'Apagar',
  call: call('preferencias', { acao: 'confirmar' }),
  blocks: [
    paragraph(
      'As suas partidas, sequências e preferências são apagadas para sempre.',
      'Ficam o seu nome e o que valeu nota: para apagar isso também, peça a quem dá a aula.',
      'Isso não dá uma nova chance nos jogos de hoje nem no que você já começou.',
    ),
  ],
  fields: [{ name: 'pin', label: 'O seu PIN' }],
};

/** A classmate at a pupil's computer must not be able to delete their data. */
async function checkOwnPin({ db, request: { serverId, user, at } }: Context, pin: string): Promise<void> {
  const pupil = await loadPupil(db, { classId: serverId, id: user.id });
  if (!pupil) return;
  await rememberDevice(db, pupil.id, SIGNED_IN, at);
  const problem = await tryPin(db, pupil, { pin, device: SIGNED_IN, at }, 'O PIN não confere, e nada foi apagado.');
  if (problem) throw new Refusal(problem);
}

function checkMayDelete(request: Request): void {
  checkNotByLink(request);
  // All teachers are one user.
  if (isTeacher(request))
    throw new Refusal(rich`Os dados de quem dá a aula são os das turmas. Apague uma turma em ${mention('servidor')}.`);
}

export function askToDelete({ request }: Context): Reply {
  checkMayDelete(request);
  return isPupil(request) ? { form: DELETION_FORM } : inPlace(CONFIRM_DELETION);
}

export async function deleteData(context: Context, { pin }: { pin: string }): Promise<Reply> {
  const { db, request } = context;
  checkMayDelete(request);
  if (isPupil(request)) {
    await checkOwnPin(context, pin);
    await deleteUngraded(db, request.serverId, request.user.id, certainTime(request));
    return { message: notice('Pronto: ficaram só o seu nome e o que valeu nota.'), home: {} };
  }
  await deletePlayer(db, request.user.id, { at: certainTime(request), isOwnChoice: true });
  const farewell = notice('Pronto: seus dados foram apagados. Para recomeçar, é só jogar.');
  return { ...inPlace(farewell), home: {} };
}
