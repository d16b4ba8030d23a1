// Opening, starting and ending a match.
import type { Context } from '../../app/context.js';
import { receiptOf } from '../../app/receipt.js';
import { Refusal } from '../../app/refusal.js';
import { DAY_MS, later } from '../../base/calendar.js';
import { newSeed } from '../../play/begin.js';
import { paragraph, stack, warning } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { confirmation } from '../../screen/confirmation.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { either, rich, type Text } from '../../screen/text.js';
import { checkCanHost, checkMayPractise, isAuthor, isEditor } from '../../servers/access.js';
import { loadEntrant } from '../../store/entrants.js';
import { channelsMatch, createMatch, movePhase } from '../../store/matches.js';
import { markSeen } from '../../store/seen.js';
import { loadServer } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { POSTING } from '../challenge/challenge.js';
import { wordsOf } from '../pool.js';
import { matchCall, playButton } from './buttons.js';
import { CLASS_LOBBY_MS, type LiveChallenge, LOBBY_MS, type MatchOptions, nextRound } from './match.js';
import { endNow, wasDownTooLong } from './outage.js';
import { planMatch } from './plan.js';
import { drawMatchCard, matchOf, playMatch } from './rounds.js';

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
  showMatch(
    context,
    { id },
    rich`${either('Este canal já tem', 'Já há')} uma disputa. Entre nesta, ou espere que ela termine para abrir outra.`,
  );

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
