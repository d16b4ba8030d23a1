// Playing a challenge, one round after another.
import type { Context } from '../../access/context.js';
import { isEditor, isPupil } from '../../access/rights.js';
import { later } from '../../base/calendar.js';
import { Refusal, staleButton } from '../../handler/refusal.js';
import { privateBoard } from '../../play/board.js';
import { GRACE_MS, outcomeOf } from '../../play/game.js';
import { loadPlayer, withSetup } from '../../play/load.js';
import type { AppContext, Game, PlayerContext } from '../../play/model.js';
import { begin } from '../../play/start.js';
import { resume } from '../../play/turn.js';
import { news, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { pageButtons, pageOf } from '../../screen/paging.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import { type Challenge, closeChallenge, roundSlot, roundSlots } from '../../store/challenges.js';
import { loadPupil } from '../../store/classes.js';
import { roundOf, type StoredGame } from '../../store/game-records.js';
import { loadGame, loadGamesInSlots } from '../../store/games.js';
import type { Db } from '../../store/store.js';
import { setRoundVoided } from '../../store/voiding.js';
import { ALL_VOIDED, challengeCall, drawChallengeCard, resultButton } from './card.js';
import { challengeOf, countedRounds, dealRound, isOpenTo, isRetaking, takesMoves } from './challenge.js';
import { challenge as format } from './format.js';

/** Where one player is in an open challenge. */
export interface OwnProgress {
  readonly state: 'mustWait' | 'new' | 'playing' | 'done';
  readonly line: string;
}

const MUST_WAIT = 'Você entrou na turma depois que ele foi publicado. Peça a quem dá a aula para liberar.';

const ownGames = ({ db, request }: Context, challenges: readonly Challenge[]): Promise<StoredGame[]> =>
  loadGamesInSlots(db, request.serverId, [request.user.id], challenges.flatMap(roundSlots));

/** Says where the asker is in any of these. */
export async function loadOwnProgress(
  context: Context,
  challenges: readonly Challenge[],
): Promise<(challenge: Challenge) => OwnProgress> {
  const { db, request } = context;
  const [all, pupil] = await Promise.all([
    ownGames(context, challenges),
    loadPupil(db, { classId: request.serverId, id: request.user.id }),
  ]);
  return (challenge) => {
    const games = all.filter((game) => roundOf(game).challengeId === challenge.id);
    if (games.length === 0) {
      const mustWait = pupil && !isOpenTo(challenge, pupil);
      return mustWait ? { state: 'mustWait', line: MUST_WAIT } : { state: 'new', line: 'Você ainda não começou.' };
    }
    const rounds = countedRounds(challenge);
    const finished = games.filter((game) => game.endedAt && rounds.includes(roundOf(game).round ?? 0)).length;
    if (finished === rounds.length) return { state: 'done', line: 'Você já terminou.' };
    return {
      state: 'playing',
      line: rounds.length > 1 ? `Em andamento: você fez ${finished} de ${rounds.length}.` : 'Em andamento.',
    };
  };
}

export function closeEarly(db: Db, challengeId: string, at: Date): Promise<void> {
  return closeChallenge(db, challengeId, at, later(at, GRACE_MS));
}

/** The round that the player is on, started if need be. Undefined once they have had them all. */
async function openRound(context: PlayerContext, challenge: Challenge): Promise<Game | undefined> {
  const { db, kinds, request } = context;
  const { id, title, scored, retakeOf, deadline } = challenge;
  const games = await ownGames(context, [challenge]);
  const open = games.find(({ endedAt }) => !endedAt);
  const round = countedRounds(challenge).find((one) => !games.some(({ slot }) => slot === roundSlot(id, one)));
  if (open || !round) return open && withSetup(context, open);

  const begun = await begin(context, dealRound(kinds, challenge, round, format, { title, scored, retakeOf }));
  if (!begun) return undefined;

  // Closing the challenge or voiding the round just now would have missed this game while it was being saved.
  const latest = await challengeOf(context, id);
  if (latest.voided.includes(round)) await setRoundVoided(db, latest, round, true, request.at);
  else if (latest.deadline < deadline) await closeEarly(db, id, latest.deadline);
  else return begun.game;
  const stopped = await loadGame(db, begun.game.id);
  return stopped && withSetup(context, stopped);
}

/** The card, and where its reader is. */
export async function showCard(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const { request } = context;
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  const card = await drawChallengeCard(context, challenge, request);
  const isPlayer = takesMoves(challenge, request.at) && challenge.authorId !== request.user.id;
  const own = isPlayer ? (await loadOwnProgress(context, [challenge]))(challenge) : undefined;
  return inPlace({
    ...card,
    blocks: stack(...card.blocks, own && news(strong(own.line))),
    buttons: own?.state === 'mustWait' ? [] : card.buttons,
    // The public card, which has the usual address, must not take this one's place.
    address: call('desafio', { acao: 'cartao', desafio: id, pessoal: 'sim' }),
  });
}

export async function playChallenge(app: AppContext, { id }: { id: string }): Promise<Reply> {
  const { at, user, roleIds } = app.request;
  const challenge = await challengeOf(app, id);
  const { match, authorId, drawn, roleId, rounds } = challenge;
  if (match) throw staleButton();
  const seeResult = (text: string): Reply => inPlace({ ...notice(text), buttons: [resultButton(id)] });
  if (!takesMoves(challenge, at)) return seeResult('O prazo já terminou.');
  if (countedRounds(challenge).length === 0) return seeResult(ALL_VOIDED);
  if (authorId === user.id && !drawn) return seeResult('Quem escolhe as palavras não compete, mas pode acompanhar.');
  if (roleId !== null && !roleIds.includes(roleId) && !(await isEditor(app))) {
    throw new Refusal(rich`Este desafio é só para quem tem o cargo ${{ type: 'role', id: roleId }}.`);
  }
  if (isPupil(app.request) && (await loadOwnProgress(app, [challenge]))(challenge).state === 'mustWait')
    return showCard(app, { id });

  const context = await loadPlayer(app, { kind: rounds[0]?.kind });
  const game = await openRound(context, challenge);
  if (game) return resume(context, game);
  return seeResult(`Você já jogou todas as rodadas${(await isEditor(app)) ? ', ou viu as palavras' : ''}.`);
}

/** The asker's lost rounds of a challenge or a match, a board to a page. */
export async function showMistakes(app: AppContext, { id, page: asked }: { id: string; page: number }): Promise<Reply> {
  const challenge = await challengeOf(app, id);
  if (await isRetaking(app, challenge)) throw new Refusal('Você pode rever os seus erros depois da segunda chamada.');
  const games = (await ownGames(app, [challenge])).map((game) => withSetup(app, game));
  const lost = games.filter((game) => game.moves.length > 0 && !['won', undefined].includes(outcomeOf(game)));
  lost.sort((a, b) => Number(a.startedAt) - Number(b.startedAt));
  const { items, page, pages } = pageOf(lost, asked, 1);
  const [game] = items;
  const { blocks, visual } = game
    ? await privateBoard(await loadPlayer(app), game)
    : notice('Você não errou nenhuma resposta.');
  const buttons = [...pageButtons(challengeCall('erros', id), page, page < pages), resultButton(id)];
  return inPlace({ blocks, visual, buttons });
}
