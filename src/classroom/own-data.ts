// A classmate at a pupil's computer must not be able to delete their data.
import type { Context } from '../access/context.js';
import { ONLY_IN_DISCORD } from '../access/rights.js';
import { certainTime } from '../base/clock.js';
import { FORMATS } from '../formats/index.js';
import { type GameKind, kindNamed, type Preferences } from '../games/kind.js';
import { Refusal } from '../handler/refusal.js';
import { setupOf } from '../play/load.js';
import { heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation, type File, type Form, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { directServerId, type Request } from '../screen/request.js';
import { rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadPupil, rememberDevice } from '../store/classes.js';
import { loadEntries } from '../store/entries.js';
import { deletePlayer, deleteUngraded, loadPlayerData, type OwnPart, type PlayerData } from '../store/privacy.js';
import { loadPreferences } from '../store/servers.js';
import type { Entry } from '../words/entry.js';
import { tryPin } from './pins.js';

export interface Download extends PlayerData {
  readonly userId: string;
  readonly preferences: Preferences;
  /** The dictionary of their direct messages. */
  readonly ownWords: readonly Entry[];
}

/** As `modo` spells it, if it does. */
function modeOf(kinds: readonly GameKind[], game: OwnPart): string {
  const kind = kindNamed(kinds, game.kind);
  const spelling = Object.entries(kind.modes).find(([, mode]) => {
    const { variant, audience, format } = setupOf(kind, mode);
    return variant.name === game.variant && audience.name === game.audience && format.name === game.format;
  });
  return spelling?.[0] ?? FORMATS[game.format as keyof typeof FORMATS].label;
}

export function playerDataFile(
  kinds: readonly GameKind[],
  { userId, preferences, names, games, results, challenges, ownWords, enrolment, visits }: Download,
): File {
  const resultOf = new Map(results.map((result) => [result.gameId, result]));
  const data = {
    id: userId,
    preferencias: { visual: preferences.visual, dificil: preferences.hard, rigoroso: preferences.strict },
    nomes: names.map(({ serverId, name, handle, roleIds }) => ({
      servidor: serverId,
      nome: name,
      usuario: handle,
      cargos: roleIds,
    })),
    turma: enrolment
      ? { nome: enrolment.classroom.name, aluno: enrolment.name, entrada: enrolment.joinedAt }
      : undefined,
    acessosPeloNavegador: visits.map(({ serverId, name, expiresAt }) => ({
      servidor: serverId,
      nome: name,
      validade: expiresAt,
    })),
    partidas: games.map((game) => ({
      servidor: game.serverId,
      jogo: game.kind,
      variante: game.variant,
      modo: modeOf(kinds, game),
      inicio: game.startedAt,
      fim: game.endedAt,
      palavras: game.words,
      chutes: game.guesses,
      venceu: resultOf.get(game.id)?.won,
      pontos: resultOf.get(game.id)?.points,
    })),
    desafiosCriados: challenges.map(({ serverId, kind, deadline }) => ({
      servidor: serverId,
      jogo: kind,
      prazo: deadline,
    })),
    dicionarioPessoal: ownWords.map(({ word, category, level, clue }) => ({
      palavra: word,
      categoria: category,
      nivel: level,
      dica: clue,
    })),
  };
  return { name: 'meus-dados.json', bytes: new TextEncoder().encode(JSON.stringify(data, null, 1)) };
}

export const CONFIRM_DELETION: Message = confirmation(
  [
    heading('Apagar todos os seus dados?'),
    paragraph(
      rich`Suas partidas, pontos, sequências e preferências serão apagados em ${strong('todos')} os lugares em que você jogou, e não há como recuperá-los.`,
      'Isso não dá uma nova chance nos jogos de hoje nem nos desafios que você já começou.',
    ),
  ],
  call('preferencias', { acao: 'confirmar' }),
  call('preferencias'),
);

/** Tries from inside a session have their own count, which strangers cannot use up. */
const SIGNED_IN = 'signed-in';

export const DELETION_FORM: Form = {
  title: 'Apagar os seus dados',
  submit: 'Apagar',
  call: call('preferencias', { acao: 'confirmar' }),
  blocks: [
    paragraph(
      'As suas partidas, sequências e preferências são apagadas para sempre.',
      'Ficam o seu nome e o que valeu nota: para apagar isso também, peça a quem dá a aula.',
      'Isso não dá uma nova chance nos jogos de hoje nem nos desafios que você já começou.',
    ),
  ],
  fields: [{ name: 'pin', label: 'O seu PIN' }],
};

export async function checkOwnPin({ db, request: { serverId, user, at } }: Context, pin: string): Promise<void> {
  const pupil = await loadPupil(db, { classId: serverId, id: user.id });
  if (!pupil) return;
  await rememberDevice(db, pupil.id, SIGNED_IN, at);
  const problem = await tryPin(db, pupil, { pin, device: SIGNED_IN, at }, 'O PIN não confere, e nada foi apagado.');
  if (problem) throw new Refusal(problem);
}

/** A player's data spans all servers, and a link from Discord is for one. */
function checkOwnsData({ web }: Request): void {
  if (web === 'member') throw new Refusal(ONLY_IN_DISCORD);
}

function checkMayDelete(request: Request): void {
  checkOwnsData(request);
  // All teachers are one user.
  if (request.web === 'teacher')
    throw new Refusal(rich`Os dados de quem dá a aula são os das turmas. Apague uma turma em ${mention('servidor')}.`);
}

export function askToDelete({ request }: Context): Reply {
  checkMayDelete(request);
  return request.web === 'pupil' ? { form: DELETION_FORM } : inPlace(CONFIRM_DELETION);
}

export async function downloadData({ db, kinds, request }: Context): Promise<Reply> {
  checkOwnsData(request);
  const { user } = request;
  const file = playerDataFile(kinds, {
    ...(await loadPlayerData(db, user.id, certainTime(request))),
    userId: user.id,
    preferences: await loadPreferences(db, user.id),
    ownWords: (await loadEntries(db, directServerId(user.id))).own,
  });
  return {
    message: {
      ...notice('Aqui está tudo o que o Verbete guarda sobre você.'),
      file,
    },
  };
}

export async function deleteData(context: Context, { pin }: { pin: string }): Promise<Reply> {
  const { db, request } = context;
  checkMayDelete(request);
  if (request.web === 'pupil') {
    await checkOwnPin(context, pin);
    await deleteUngraded(db, request.serverId, request.user.id, certainTime(request));
    return { message: notice('Pronto: ficaram só o seu nome e o que valeu nota.'), home: {} };
  }
  await deletePlayer(db, request.user.id, { at: certainTime(request), isOwnChoice: true });
  const farewell = notice('Pronto: seus dados foram apagados. Para recomeçar, é só jogar.');
  return { ...inPlace(farewell), home: {} };
}
