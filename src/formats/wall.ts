// A lesson with no devices: the teacher plays word after word on the projector, typing what the class calls out.
import { HOUR_MS, later } from '../base/calendar.js';
import { knownCategory } from '../dictionary/asked.js';
import { without } from '../dictionary/draw.js';
import { loadConcealment } from '../dictionary/load.js';
import { DEFAULT_PREFERENCES, type GameVariant } from '../games/kind.js';
import { type SharedOptions, wordsOf } from '../games/rules.js';
import { staleButton } from '../handler/refusal.js';
import { AUDIENCES } from '../play/audiences.js';
import { loadPlayer } from '../play/load.js';
import type { AppContext, Format, Game, PlayerContext } from '../play/model.js';
import { startDealt } from '../play/start.js';
import { resume } from '../play/turn.js';
import { aside, heading, paragraph } from '../screen/blocks.js';
import { call, type Call } from '../screen/call.js';
import { type Button, inPlace, type Message, type Reply } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { isGraded, loadOpenChallenges, secretsOf } from '../store/challenges.js';
import { loadPasses } from '../store/draws.js';
import { loadServer, type PlaySettings } from '../store/servers.js';
import { properSpelling } from '../words/built-in.js';
import { createDealer, emptyPool, leftOutLine, leftOutOf, poolOf, settingsFor, unfitForPublic } from './pool.js';

/** A board left open is closed after this, without showing its word, which may be a test's by then. */
const LONGEST_LESSON_MS = 2 * HOUR_MS;

type Source = Pick<SharedOptions, 'category' | 'level'>;

/** What the class has done before this board. */
interface WallSeries {
  readonly boards: number;
  readonly words: readonly string[];
  readonly points: number;
}

/** Without `jogo`, it asks which game to play. */
export const wallCall = (args: Partial<Record<'jogo' | 'categoria' | 'nivel', string>> = {}): Call =>
  call('telao', { acao: 'jogar', ...args });

const otherGameButton = ({ category, level }: Source): Button => ({
  label: 'Trocar de jogo',
  call: wallCall({ categoria: category, nivel: level }),
});

export const wall: Format<WallSeries> = {
  name: 'wall',
  label: 'telão',
  leavesNoResult: true,
  costOfGivingUp: 'A resposta aparece no telão.',
  title: ({ variant, series }) => `${variant.label} no telão, rodada ${series.boards + 1}`,
  countsAs: ({ variant }) => ({ game: variant.name, ranking: 'never' }),
  whyVoid: (_game, outcome) => (outcome === 'timedOut' ? 'Esta rodada ficou aberta por muito tempo' : undefined),
  total: (_context, { series, ending }) =>
    Promise.resolve(`Total da turma: ${count(series.points + (ending?.points ?? 0), 'ponto')}.`),
  after: (_context, { id, options }) => ({
    buttons: [
      { label: 'Próxima', style: 'primary', shortcut: 'next', call: call('telao', { acao: 'proxima', partida: id }) },
      otherGameButton(options),
    ],
  }),
};

/** Concealing a test's lists is not enough: it may have built-in words too. */
async function liveWords({ db, request }: AppContext, server: PlaySettings): Promise<string[]> {
  const [unfit, open] = await Promise.all([
    unfitForPublic(db, server, request),
    loadOpenChallenges(db, server.id, request),
  ]);
  return [...unfit, ...wordsOf(open.filter((one) => isGraded(one) || one.match).flatMap(secretsOf))];
}

function allPlayed({ variant }: GameVariant, source: Source, { boards, points }: WallSeries): Message {
  const { category, level } = source;
  const again = wallCall({ jogo: variant.name, categoria: category, nivel: level });
  return {
    blocks: [
      heading('Fim de jogo'),
      paragraph(
        'Não há mais palavras para este jogo.',
        rich`A turma fez ${strong(count(points, 'ponto'))} em ${count(boards, 'rodada')}.`,
      ),
    ],
    buttons: [{ label: 'Jogar de novo', style: 'primary', call: again }, otherGameButton(source)],
    tone: 'good',
    isProjected: true,
  };
}

/** `slot` names the board that this one follows, so that a second press deals nothing more. */
async function dealBoard(
  context: PlayerContext,
  game: GameVariant,
  asked: Source,
  series: WallSeries,
  slot: string | null,
): Promise<Reply> {
  const { db, request } = context;
  const { kind, variant } = game;
  const setup = { kind, variant, audience: AUDIENCES.room, format: wall };
  const server = await settingsFor(context, await loadServer(db, request.serverId), asked.category);
  const [concealment, passes, live] = await Promise.all([
    loadConcealment(db, server, request),
    loadPasses(db, server.id, request.user.id),
    liveWords(context, server),
  ]);
  const source = { category: knownCategory(concealment.whole, asked.category), level: asked.level };
  const size = variant.roundSeconds ? 1 : variant.words;
  // A class's own list has few words of the usual length, but words played together must be alike.
  const takesAny = size === 1 && (source.category !== undefined || server.ownWordsOnly);
  const filter = { ...(!takesAny && kind.defaults?.(setup, DEFAULT_PREFERENCES)), ...source };
  const pool = poolOf(concealment.visible, kind, filter, server.ownWordsOnly);
  const dealer = createDealer(concealment, passes);
  const secrets = dealer.deal(game, size, without(pool, [...live, ...series.words]));
  if (!secrets && series.boards > 0) return inPlace(allPlayed(game, source, series));
  if (!secrets) throw emptyPool(kind, filter, { at: request.at, wanted: size, server, concealment, inPublic: true });

  const isForeign = pool.some(({ word }) => properSpelling(word) === undefined);
  const leftOut = leftOutLine(kind, leftOutOf(concealment.visible, kind, source, server.ownWordsOnly));
  const note = series.boards === 0 && leftOut !== undefined ? aside(leftOut) : undefined;
  const deal = { secrets, series, slot, note, pass: dealer.pass, deadline: later(request.at, LONGEST_LESSON_MS) };
  return startDealt(context, { setup, options: { ...source, anyLetters: isForeign }, deal }, { options: {} });
}

export async function playOnWall(app: AppContext, { game, ...source }: Source & { game: GameVariant }): Promise<Reply> {
  return dealBoard(await loadPlayer(app), game, source, { boards: 0, words: [], points: 0 }, null);
}

const isOnWall = (game: Game): game is Game<WallSeries> => game.format === wall;

export async function nextOnWall(app: AppContext, { id }: { id: string }): Promise<Reply> {
  const context = await loadPlayer(app, { id });
  const [last] = context.games;
  if (!last || !isOnWall(last)) throw staleButton();
  if (!last.endedAt) return resume(context, last);
  const { series, secrets, score, options } = last;
  const words = [...series.words, ...wordsOf(secrets)];
  const soFar = { boards: series.boards + 1, words, points: series.points + (score ?? 0) };
  return dealBoard(context, last, options, soFar, `telao:${id}`);
}
