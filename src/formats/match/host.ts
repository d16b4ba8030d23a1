// Opening, starting and ending a match.
import type { Context } from '../../access/context.js';
import { checkCanHost, checkMayPractise, isAuthor, isEditor } from '../../access/rights.js';
import { DAY_MS, later } from '../../base/calendar.js';
import { knownCategory } from '../../dictionary/asked.js';
import { draw, without } from '../../dictionary/draw.js';
import { loadConcealment } from '../../dictionary/load.js';
import { DEFAULT_PREFERENCES, kindNamed } from '../../games/kind.js';
import type { Secret } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import { receiptOf } from '../../play/board.js';
import { setupOf } from '../../play/load.js';
import { newSeed } from '../../play/start.js';
import { paragraph, stack, warning } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { confirmation, inPlace, notice, type Reply } from '../../screen/reply.js';
import type { Text } from '../../screen/text.js';
import type { LiveChallenge, MatchOptions, PlannedRound } from '../../store/challenges.js';
import { loadPasses, markSeen } from '../../store/draws.js';
import { loadEntrant } from '../../store/entrants.js';
import { channelsMatch, createMatch, movePhase } from '../../store/matches.js';
import { loadServer, type ServerSettings } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { DEFAULT_ROUNDS, POSTING } from '../challenge/challenge.js';
import { emptyPool, isSmall, poolOf, toSecret, unfitForPublic, wordsOf } from '../pool.js';
import { drawMatchCard, matchCall, playButton } from './card.js';
import { CLASS_LOBBY_MS, endNow, LOBBY_MS, nextRound, wasDownTooLong } from './match.js';
import { matchOf, playMatch } from './play.js';

interface Plan {
  readonly secrets: readonly Secret[];
  readonly plan: readonly PlannedRound[];
  readonly pass: number;
  readonly isSmallPool: boolean;
  /** As the dictionary spells it. */
  readonly category: string | undefined;
}

/** The games take turns. One that has no word left is passed over. */
export async function planMatch(
  { db, kinds, request }: Context,
  server: ServerSettings,
  asked: MatchOptions,
): Promise<Plan> {
  const concealment = await loadConcealment(db, server, request);
  const filter = { category: knownCategory(concealment.whole, asked.category), level: asked.level };
  const [passes, unfit] = await Promise.all([
    loadPasses(db, server.id, request.channelId),
    unfitForPublic(db, server, request),
  ]);
  // A class's own list has few words of the usual length.
  const isNarrowed = filter.category !== undefined || server.ownWordsOnly;
  const games = (asked.kind === undefined ? kinds : [kindNamed(kinds, asked.kind)]).map((kind) => {
    const usual = isNarrowed ? {} : kind.defaults?.(setupOf(kind), DEFAULT_PREFERENCES);
    return {
      kind,
      pool: without(poolOf(concealment.visible, kind, { ...usual, ...filter }, server.ownWordsOnly), unfit),
    };
  });

  const rounds = asked.rounds ?? DEFAULT_ROUNDS;
  const secrets: Secret[] = [];
  const plan: PlannedRound[] = [];
  let [pass, isSmallPool] = [1, false];
  for (const { kind, pool } of Array.from({ length: rounds }, () => games).flat()) {
    if (plan.length === rounds) break;
    const { entries, pass: drawnIn } = draw(without(pool, wordsOf(secrets)), 1, passes);
    if (!entries[0]) continue;
    secrets.push(toSecret(entries[0]));
    plan.push({ kind: kind.name, seconds: asked.seconds ?? kind.matchSeconds });
    pass = Math.max(pass, drawnIn);
    isSmallPool ||= isSmall(pool);
  }

  const wanted = asked.rounds ?? 1;
  if (games[0] && plan.length < wanted)
    throw emptyPool(games[0].kind, filter, { wanted, server, concealment, inPublic: true });
  return { secrets, plan, pass, isSmallPool, category: filter.category };
}

/** A match's deadline only keeps its words out of other draws. It is brought forward when the match ends. */
const LONGEST_LIFE_MS = 30 * DAY_MS;

const STALLED = warning(
  'Esta disputa ficou parada por mais de 15 minutos, e termina sozinha daqui a pouco. Para não esperar, use Encerrar.',
);

/** A copy whose buttons work, since the card may have scrolled away. */
export async function showMatch(context: Context, { id }: { id: string }, note?: Text): Promise<Reply> {
  const challenge = await matchOf(context, id);
  const card = await drawMatchCard(context, challenge);
  const stalled = wasDownTooLong(challenge, context.request.at) && STALLED;
  return inPlace({ ...card, blocks: stack(...card.blocks, stalled, note !== undefined && warning(note)) });
}

const showInstead = (context: Context, id: string): Promise<Reply> =>
  showMatch(context, { id }, 'Já há uma disputa aqui. Entre nesta, ou espere que ela termine para abrir outra.');

async function newMatch(context: Context, asked: MatchOptions): Promise<Reply> {
  const { db, request } = context;
  const { serverId, channelId, user, at } = request;
  const server = await loadServer(db, serverId);
  const byEditor = await checkCanHost(context, server);
  const { secrets, plan, pass, isSmallPool, category } = await planMatch(context, server, asked);
  const phaseEndsAt = later(at, request.web === 'teacher' ? CLASS_LOBBY_MS : LOBBY_MS);
  const ranking = byEditor ? 'always' : isSmallPool ? 'never' : 'capped';
  const challenge: LiveChallenge = {
    id: newId(),
    serverId,
    author: user,
    kind: plan[0]?.kind ?? '',
    secrets,
    drawn: true,
    seed: newSeed(),
    scored: byEditor,
    practice: byEditor && asked.practice === true,
    unattended: false,
    withdrawn: 0,
    hint: null,
    title: null,
    roleId: null,
    showsClues: false,
    needsAccents: false,
    voided: [],
    createdAt: at,
    deadline: later(at, LONGEST_LIFE_MS),
    closedAt: null,
    fingerprint: null,
    cardRef: POSTING,
    wakeAt: phaseEndsAt,
    match: {
      channelId,
      asked: { ...asked, category },
      plan,
      ranking,
      phase: 'lobby',
      round: 0,
      phaseEndsAt,
      runningAt: null,
      cutShort: false,
    },
  };
  const id = await createMatch(db, challenge);
  if (id !== challenge.id) return showInstead(context, id);

  await markSeen(db, serverId, channelId, wordsOf(secrets), pass);
  return {
    // On the page, whoever has no projector is there to play.
    ...(request.web && request.web !== 'teacher' && (await playMatch(context, { id }))),
    post: {
      message: await drawMatchCard(context, challenge),
      receipt: receiptOf({ about: 'challenge', challengeId: id }),
    },
  };
}

export async function openMatch(context: Context, asked: MatchOptions): Promise<Reply> {
  if (asked.practice !== undefined) checkMayPractise(asked, await isEditor(context));
  return openOrJoin(context, asked);
}

async function openOrJoin(context: Context, asked: MatchOptions): Promise<Reply> {
  const { db, request } = context;
  const running = await channelsMatch(db, request.channelId);
  if (running !== undefined) return showInstead(context, running);
  try {
    return await newMatch(context, asked);
  } catch (error) {
    // One opened at the same moment may have taken the last words.
    const rival = error instanceof Refusal ? await channelsMatch(db, request.channelId) : undefined;
    if (rival === undefined) throw error;
    return showInstead(context, rival);
  }
}

export async function rematch(context: Context, { id }: { id: string }): Promise<Reply> {
  return openOrJoin(context, (await matchOf(context, id)).match.asked);
}

async function hostedMatch(context: Context, id: string, verb: string): Promise<LiveChallenge> {
  const challenge = await matchOf(context, id);
  if (challenge.match.phase === 'over') throw new Refusal('Esta disputa já terminou.');
  if (!isAuthor(context.request, challenge.author) && !(await isEditor(context))) {
    throw new Refusal(`Só quem abriu a disputa, ou um editor, pode ${verb}.`);
  }
  return challenge;
}

export async function startMatch(context: Context, { id }: { id: string }): Promise<Reply> {
  const now = context.request.clock.now();
  const challenge = await hostedMatch(context, id, 'dar a largada');
  const { match } = challenge;
  const started =
    match.phase === 'lobby' &&
    (await movePhase(context.db, challenge, nextRound(match, now), { at: now, wakeAt: now }));
  // The page shows one message at a time.
  if (context.request.web)
    return (await loadEntrant(context.db, id, context.request.user.id))
      ? playMatch(context, { id })
      : showMatch(context, { id });
  return inPlace({
    ...notice(started ? 'Valendo! A primeira rodada começou.' : 'A disputa já começou.'),
    buttons: [playButton(id)],
  });
}

export async function endMatch(context: Context, asked: { id: string; confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const { id, confirmed } = asked;
  const challenge = await hostedMatch(context, id, 'encerrá-la');
  if (!confirmed) {
    const yes = call('disputa', { acao: 'encerrar', disputa: id, confirmar: 'sim' });
    return inPlace(
      confirmation(
        [
          paragraph(
            'Encerrar a disputa agora? O pódio sai com os pontos feitos até aqui, e uma rodada interrompida não vale nota.',
          ),
        ],
        yes,
        matchCall('cartao', id),
      ),
    );
  }
  if (!(await endNow(db, challenge, request.clock.now()))) return endMatch(context, asked);
  return request.web ? showMatch(context, { id }) : inPlace(notice('Disputa encerrada.'));
}
