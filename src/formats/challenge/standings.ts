import type { Context } from '../../app/context.js';
import { Refusal, staleButton } from '../../app/refusal.js';
import { PAGE_SIZE } from '../../screen/paging.js';
import { inPlace, notice, type File, type Reply } from '../../screen/reply.js';
import { isEditor } from '../../servers/access.js';
import { loadChallenges } from '../../store/challenges.js';
import { countEntrants, loadEntrant, loadEntrants } from '../../store/entrants.js';
import { loadPreferences } from '../../store/preferences.js';
import { isSpent, spendAttempt } from '../../store/privacy.js';
import { wordsOf } from '../pool.js';
import { challengeList, posterOf } from './card.js';
import { isOver, type Challenge } from './challenge.js';
import { challengeOf, closeEarly } from './rounds.js';
import { challengeSheet } from './sheet.js';
import { challengeStandings, confirmClosing, wordsLine } from './standings-view.js';
import { drawChallengeCard } from './wake.js';

/** A larger crowd's file waits behind a button, so that the screen costs the same for any crowd. */
const ENTRANTS_WITH_FILE = 100;

interface Rights {
  readonly isEditor: boolean;
  /** Its author, or an editor. */
  readonly inCharge: boolean;
  readonly choseWords: boolean;
}

async function rightsOver(context: Context, { author, drawn }: Challenge): Promise<Rights> {
  const isAuthor = author.id === context.request.user.id;
  const editor = await isEditor(context);
  return { isEditor: editor, inCharge: isAuthor || editor, choseWords: isAuthor && !drawn };
}

/** An editor who may still want to play gets the rounds without their words. */
async function sheetFor(context: Context, challenge: Challenge, rights: Rights): Promise<File> {
  const { db, request } = context;
  const attempt = { serverId: request.serverId, ownerId: request.user.id, attempt: challenge.id };
  const knowsWords =
    isOver(challenge, request.at) || rights.choseWords || (rights.isEditor && (await isSpent(db, attempt)));
  return challengeSheet(context, challenge, knowsWords ? wordsOf(challenge.secrets) : []);
}

export async function showStandings(context: Context, asked: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const challenge = await challengeOf(context, asked.id);
  const { id, secrets } = challenge;
  const [rights, total] = await Promise.all([rightsOver(context, challenge), countEntrants(db, id)]);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(asked.page, pages);
  const [entrants, own, { visual }] = await Promise.all([
    loadEntrants(db, id, (page - 1) * PAGE_SIZE, PAGE_SIZE),
    loadEntrant(db, id, request.user.id),
    loadPreferences(db, request.user.id),
  ]);

  const over = isOver(challenge, request.at);
  const isRunnable = !over && !challenge.match;
  const hasFile = rights.inCharge && total > 0;
  const message = challengeStandings({
    ...{ entrants, own, page, pages },
    poster: posterOf(kinds, challenge),
    isOver: over,
    words: over ? wordsOf(secrets) : [],
    canClose: isRunnable && rights.inCharge,
    canSeeWords: isRunnable && (rights.isEditor || rights.choseWords),
    offersFile: hasFile && total > ENTRANTS_WITH_FILE,
  });
  const file = hasFile && total <= ENTRANTS_WITH_FILE ? await sheetFor(context, challenge, rights) : undefined;
  return inPlace({ ...message, file, visual });
}

export async function downloadSheet(context: Context, { id }: { id: string }): Promise<Reply> {
  const challenge = await challengeOf(context, id);
  const rights = await rightsOver(context, challenge);
  if (!rights.inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode baixar a planilha.');
  return {
    message: {
      ...notice('Aqui está o resultado de cada pessoa em cada rodada.'),
      file: await sheetFor(context, challenge, rights),
    },
  };
}

/** A match has buttons of its own for what these do. */
async function plainChallenge(context: Context, id: string): Promise<[Challenge, Rights]> {
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  return [challenge, await rightsOver(context, challenge)];
}

export async function close(context: Context, { id, confirmed }: { id: string; confirmed: boolean }): Promise<Reply> {
  const [, { inCharge }] = await plainChallenge(context, id);
  if (!inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode encerrá-lo.');
  if (!confirmed) return inPlace(confirmClosing(id));
  await closeEarly(context.db, id, context.request.at);
  return showStandings(context, { id, page: 1 });
}

export async function showWords(context: Context, { id }: { id: string }): Promise<Reply> {
  const { db, request } = context;
  const [{ secrets, deadline }, rights] = await plainChallenge(context, id);
  if (rights.choseWords) return { message: notice(wordsLine(wordsOf(secrets))) };
  if (!rights.isEditor) throw new Refusal('Só quem escolheu as palavras, ou um editor, pode vê-las antes do fim.');
  await spendAttempt(db, { serverId: request.serverId, ownerId: request.user.id, attempt: id }, deadline);
  return { message: notice(wordsLine(wordsOf(secrets)), 'Como você as viu, não compete neste desafio.') };
}

export async function showCard(context: Context, { id }: { id: string }): Promise<Reply> {
  const [challenge] = await plainChallenge(context, id);
  return inPlace(await drawChallengeCard(context, challenge, context.request.at));
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: Context, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request.serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const posters = found.slice(0, PAGE_SIZE).map((challenge) => posterOf(kinds, challenge));
  return inPlace(challengeList(posters, page, found.length > PAGE_SIZE, request.at));
}
