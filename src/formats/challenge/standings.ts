import type { Context } from '../../app/context.js';
import { Refusal } from '../../app/refusal.js';
import { writeCsv } from '../../dictionary/lists/write.js';
import { revive } from '../../play/setup.js';
import { PAGE_SIZE } from '../../screen/paging.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { isEditor } from '../../servers/access.js';
import { loadChallengeGames, loadChallenges } from '../../store/challenges.js';
import { loadPreferences } from '../../store/preferences.js';
import { wordsOf } from '../pool.js';
import { challengeCard, challengeList, posterOf } from './card.js';
import { contestants, type Challenge } from './challenge.js';
import { challengeOf, closeEarly } from './rounds.js';
import { challengeStandings, challengeTable, confirmClosing, wordsLine } from './standings-view.js';

const isInCharge = async (context: Context, { author }: Challenge): Promise<boolean> =>
  author.id === context.request.user.id || isEditor(context);

export async function showStandings(context: Context, { id, page }: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const challenge = await challengeOf(context, id);
  const ranked = contestants(
    challenge,
    (await loadChallengeGames(db, challenge)).map((game) => revive(kinds, game)),
  );
  const inCharge = await isInCharge(context, challenge);
  const message = challengeStandings({
    poster: posterOf(kinds, challenge),
    contestants: ranked,
    words: request.at >= challenge.deadline ? wordsOf(challenge.secrets) : undefined,
    viewerId: request.user.id,
    canClose: inCharge,
    page,
  });
  const file =
    inCharge && ranked.length > 0 ? { name: 'desafio.csv', bytes: writeCsv(challengeTable(ranked)) } : undefined;
  return inPlace({ ...message, file, visual: (await loadPreferences(db, request.user.id)).visual });
}

export async function close(context: Context, { id, confirmed }: { id: string; confirmed: boolean }): Promise<Reply> {
  if (!(await isInCharge(context, await challengeOf(context, id)))) {
    throw new Refusal('Só quem criou o desafio, ou um editor, pode encerrá-lo.');
  }
  if (!confirmed) return inPlace(confirmClosing(id));
  await closeEarly(context.db, id, context.request.at);
  return showStandings(context, { id, page: 1 });
}

export async function showWords(context: Context, { id }: { id: string }): Promise<Reply> {
  const challenge = await challengeOf(context, id);
  if (!(await isInCharge(context, challenge))) {
    throw new Refusal('Só quem criou o desafio, ou um editor, pode ver as palavras.');
  }
  return { message: notice(wordsLine(wordsOf(challenge.secrets))) };
}

export async function showCard(context: Context, { id }: { id: string }): Promise<Reply> {
  return inPlace(challengeCard(posterOf(context.kinds, await challengeOf(context, id))));
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: Context, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request.serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const posters = found.slice(0, PAGE_SIZE).map((challenge) => posterOf(kinds, challenge));
  return inPlace(challengeList(posters, page, found.length > PAGE_SIZE, request.at));
}
