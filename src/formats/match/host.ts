// Opening, starting and ending a match.
import { checkCanHost } from '../../access/posting.js';
import { checkMayPractise, isAuthor, isEditor, isTeacher } from '../../access/rights.js';
import { DAY_MS, later } from '../../base/calendar.js';
import { knownCategory } from '../../dictionary/asked.js';
import { without } from '../../dictionary/draw.js';
import { loadConcealment } from '../../dictionary/load.js';
import { DEFAULT_PREFERENCES } from '../../games/kind.js';
import { roundGames } from '../../games/options.js';
import { wordsOf } from '../../games/rules.js';
import { Refusal, staleButton } from '../../handler/refusal.js';
import { AUDIENCES } from '../../play/audiences.js';
import { type AppContext, receiptOf } from '../../play/model.js';
import { newSeed } from '../../play/start.js';
import { askFirst, inPlace, notice, type Reply } from '../../screen/reply.js';
import { showsOneMessage } from '../../screen/request.js';
import {
  createMatch,
  isGraded,
  type LiveChallenge,
  type Match,
  type MatchOptions,
  type Round,
  secretsOf,
} from '../../store/challenges.js';
import { loadPasses, markSeen } from '../../store/draws.js';
import { loadEntrant } from '../../store/entrants.js';
import { channelsMatch, movePhase } from '../../store/matches.js';
import { loadServer, type ServerSettings } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { DEFAULT_ROUNDS, POSTING } from '../challenge/challenge.js';
import { createDealer, emptyPool, isSmall, leftOutOf, poolOf, settingsFor, unfitForPublic } from '../pool.js';
import { cardButton, drawMatchCard, matchCall, playButton } from './card.js';
import { match as format } from './format.js';
import { CLASS_LOBBY_MS, endNow, LOBBY_MS, matchOf, nextRound } from './match.js';
import { playMatch, showMatch } from './play.js';

/** A match's deadline only keeps its words out of other draws. It is brought forward when the match ends. */
const LONGEST_LIFE_MS = 30 * DAY_MS;

interface Plan {
  readonly rounds: readonly Round[];
  readonly pass: number;
  readonly isSmallPool: boolean;
  readonly asked: Match['asked'];
}

/** The games take turns. One that has no word left is passed over. */
async function planMatch(context: AppContext, server: ServerSettings, asked: MatchOptions): Promise<Plan> {
  const { db, kinds, request } = context;
  const { ownWordsOnly } = server;
  const concealment = await loadConcealment(db, server, request);
  const filter = { category: knownCategory(concealment.whole, asked.category), level: asked.level };
  const [passes, unfit] = await Promise.all([
    loadPasses(db, server.id, request.channelId),
    unfitForPublic(db, server, request),
  ]);
  const games = roundGames(kinds)
    .filter(({ kind, variant }) => variant.name === (asked.kind ?? kind.variants[0].name))
    .map((game) => {
      // A class's own list has few words of the usual length.
      const isNarrowed = filter.category !== undefined || ownWordsOnly;
      const usual = isNarrowed
        ? {}
        : game.kind.defaults?.({ ...game, audience: AUDIENCES.player, format }, DEFAULT_PREFERENCES);
      const pool = poolOf(concealment.visible, game.kind, { ...usual, ...filter }, ownWordsOnly);
      return { ...game, pool: without(pool, unfit) };
    });

  const length = asked.rounds ?? DEFAULT_ROUNDS;
  const dealer = createDealer(concealment, passes);
  const rounds: Round[] = [];
  let isSmallPool = false;
  for (const { kind, variant, pool } of Array.from({ length }, () => games).flat()) {
    const secrets = rounds.length < length && dealer.deal({ kind, variant }, 1, pool);
    if (!secrets) continue;
    rounds.push({ kind: kind.name, variant: variant.name, secrets, seconds: asked.seconds ?? variant.roundSeconds });
    isSmallPool ||= isSmall(pool);
  }

  const [first, wanted] = [games[0]?.kind, asked.rounds ?? 1];
  if (!first) throw staleButton();
  if (rounds.length < wanted)
    throw emptyPool(first, filter, { at: request.at, wanted, server, concealment, inPublic: true });
  // Among several games, naming what one leaves out would give away the words of another.
  const leftOut = games.length > 1 ? [] : leftOutOf(concealment.visible, first, filter, ownWordsOnly);
  return { rounds, pass: dealer.pass, isSmallPool, asked: { ...asked, ...filter, leftOut } };
}

const showInstead = (context: AppContext, id: string): Promise<Reply> =>
  showMatch(context, { id }, 'Já há uma disputa aqui. Entre nesta, ou espere que ela termine para abrir outra.');

async function newMatch(context: AppContext, options: MatchOptions): Promise<Reply> {
  const { db, request } = context;
  const { serverId, channelId, user, at } = request;
  const server = await settingsFor(context, await loadServer(db, serverId), options.category);
  const scored = await checkCanHost(context, server);
  const { rounds, pass, isSmallPool, asked } = await planMatch(context, server, options);
  const phaseEndsAt = later(at, isTeacher(request) ? CLASS_LOBBY_MS : LOBBY_MS);
  const ranking = scored ? 'always' : isSmallPool ? 'never' : 'capped';
  const challenge = await createMatch(
    db,
    {
      ...{ id: newId(), serverId, authorId: user.id, authorName: user.name, seed: newSeed(), createdAt: at },
      ...{ rounds, drawn: true, scored, practice: scored && asked.practice, cardRef: POSTING },
      deadline: later(at, LONGEST_LIFE_MS),
      dueAt: phaseEndsAt,
    },
    { channelId, asked, ranking, phase: 'lobby', round: 0, phaseEndsAt },
  );
  if (typeof challenge === 'string') return showInstead(context, challenge);

  await markSeen(db, serverId, channelId, wordsOf(secretsOf(challenge)), pass);
  const receipt = receiptOf({ about: 'challenge', challengeId: challenge.id });
  return {
    // Where only one message shows at a time, a host other than the teacher joins the match at once.
    ...(showsOneMessage(request) && !isTeacher(request) && (await playMatch(context, challenge))),
    post: { message: await drawMatchCard(context, challenge), receipt },
  };
}

export async function openMatch(context: AppContext, asked: MatchOptions): Promise<Reply> {
  if (asked.practice !== undefined) checkMayPractise(asked, await isEditor(context));
  return openOrJoin(context, asked);
}

async function openOrJoin(context: AppContext, asked: MatchOptions): Promise<Reply> {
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

export async function rematch(context: AppContext, { id }: { id: string }): Promise<Reply> {
  return openOrJoin(context, { ...(await matchOf(context, id)).match.asked, rematchOf: id });
}

export async function hostedMatch(context: AppContext, id: string, verb: string): Promise<LiveChallenge> {
  const challenge = await matchOf(context, id);
  if (challenge.match.phase === 'over') throw new Refusal('Esta disputa já terminou.');
  if (!isAuthor(context.request, challenge) && !(await isEditor(context))) {
    throw new Refusal(`Só quem abriu a disputa, ou um editor, pode ${verb}.`);
  }
  return challenge;
}

/** Where only one message shows at a time, the host stays on the match, which shows what they did. */
export async function tellHost(context: AppContext, id: string, text: string, button = playButton(id)): Promise<Reply> {
  const { db, request } = context;
  if (!showsOneMessage(request)) return inPlace({ ...notice(text), buttons: [button, cardButton(id)] });
  return (await loadEntrant(db, id, request.user.id)) ? playMatch(context, { id }) : showMatch(context, { id });
}

export async function startMatch(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const now = context.request.clock.now();
  const challenge = await hostedMatch(context, id, 'dar a largada');
  const { match } = challenge;
  const started =
    match.phase === 'lobby' &&
    (await movePhase(context.db, challenge, nextRound(challenge, now), { at: now, dueAt: now }));
  return tellHost(context, id, started ? 'Valendo! A primeira rodada começou.' : 'A disputa já começou.');
}

export async function endMatch(context: AppContext, asked: { id: string; confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const { id, confirmed } = asked;
  const challenge = await hostedMatch(context, id, 'encerrá-la');
  if (!confirmed) {
    const ungraded = isGraded(challenge) ? ', e uma rodada interrompida não vale nota' : '';
    const question = `Encerrar a disputa agora? O pódio sai com os pontos feitos até aqui${ungraded}.`;
    return askFirst(question, matchCall('encerrar', id), matchCall('cartao', id));
  }
  if (!(await endNow(db, challenge, request.clock.now()))) return endMatch(context, asked);
  return showsOneMessage(request) ? showMatch(context, { id }) : inPlace(notice('Disputa encerrada.'));
}
