// `/revisar`: what is due, and a run through it.
import type { Context } from '../../access/context.js';
import { isEditor } from '../../access/rights.js';
import { HOUR_MS, later } from '../../base/calendar.js';
import { knownCategory } from '../../dictionary/asked.js';
import { ownCategories } from '../../dictionary/dictionary.js';
import { shuffled } from '../../dictionary/draw.js';
import { loadDictionary, untilWhen } from '../../dictionary/load.js';
import { CHOOSING, quiz } from '../../games/quiz/index.js';
import { QUESTIONS } from '../../games/quiz/rules.js';
import { categoryLabel } from '../../games/options.js';
import { type Secret, toSecret } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import { AUDIENCES } from '../../play/audiences.js';
import { isOverdue } from '../../play/game.js';
import { loadPlayer } from '../../play/load.js';
import type { AppContext, Game } from '../../play/model.js';
import { giveUp } from '../../play/moves.js';
import { startDealt } from '../../play/start.js';
import { resume } from '../../play/turn.js';
import { aside, type Block, heading, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import { present, rich } from '../../screen/text.js';
import { count, list, number } from '../../screen/wording.js';
import { hasGradedRoundOpen } from '../../store/games.js';
import { isOpenForStudy, loadServer } from '../../store/servers.js';
import { createDealer } from '../pool.js';
import { outlook, review, reviewCall, type ReviewSeries } from './format.js';
import { SCHEDULE } from './progress.js';
import { loadReview, type Review } from './words.js';

interface Asked {
  readonly category?: string;
}

/** Built-in words are never concealed, so a test's could be looked up here in the middle of it. */
export async function checkNotInTest({ db, request: { serverId, user, at } }: Context): Promise<void> {
  if (await hasGradedRoundOpen(db, serverId, user.id, at))
    throw new Refusal('Você está no meio de uma rodada que vale nota. Termine-a, e depois volte a estudar.');
}

function totals(now: Review): Block[] {
  const { words, due, waiting } = now;
  if (words.length === 0) return [paragraph(outlook(now), 'As palavras que você errar nos jogos vêm para cá.')];
  const learnt = words.filter(({ dueOn }) => dueOn === undefined).length;
  const highlights = [
    { value: number(due.length), label: 'para hoje' },
    { value: number(waiting.length), label: 'para depois' },
    { value: number(learnt), label: learnt === 1 ? 'aprendida' : 'aprendidas' },
  ];
  const lines = present(
    due.length > 0 && outlook(now),
    `Para depois: ${number(waiting.length)}. Aprendidas: ${number(learnt)}.`,
  );
  return stack(due.length === 0 && paragraph(outlook(now)), { type: 'paragraph', lines, highlights });
}

export async function showReview(context: AppContext, asked: Asked): Promise<Reply> {
  const { db, request } = context;
  await checkNotInTest(context);
  const server = await loadServer(db, request.serverId);
  const dictionary = await loadDictionary(db, server);
  const category = knownCategory(dictionary, asked.category);
  const now = await loadReview(context, server, category);
  const { due, withoutClue, concealment } = now;
  const lists = [...ownCategories(dictionary).keys()].filter((name) => name === (category ?? name));
  const canStudy =
    lists.some((name) => isOpenForStudy(server, name)) || (lists.length > 0 && (await isEditor(context)));
  const unasked = withoutClue.map(({ entry }) => entry.word);

  return inPlace({
    blocks: stack(
      heading(category === undefined ? 'Revisar' : `Revisar: ${categoryLabel(category)}`),
      ...totals(now),
      aside(SCHEDULE),
      concealment.by.length > 0 && aside(rich`Há uma lista em pausa ${untilWhen(concealment.by, request.at)}.`),
      unasked.length > 0 && aside(rich`Sem dica, não dá para perguntar: ${list(unasked, 120)}.`),
    ),
    buttons: present<Button>(
      due.length > 0 && {
        label: `Revisar ${count(Math.min(due.length, QUESTIONS), 'palavra')}`,
        style: 'primary',
        call: reviewCall('comecar', category),
      },
      canStudy && { label: 'Estudar', call: reviewCall('estudar', category) },
      due.length === 0 && { label: 'Jogar um quiz', style: 'primary', call: call(quiz.name, { modo: 'escolher' }) },
    ),
  });
}

/** A word is chosen until it has been recalled once, and written from then on, or if it has no wrong choices. */
function questionsOn({ due, concealment: { visible } }: Review): Secret[] {
  const questions = shuffled(due.slice(0, QUESTIONS)).map(({ entry, progress }) => {
    const dealer = createDealer({ whole: visible, visible });
    const choice = progress.recalls === 0 ? dealer.deal({ kind: quiz, variant: CHOOSING }, 1, [entry])?.[0] : undefined;
    return { secret: choice ?? toSecret(entry), isWritten: !choice };
  });
  return questions.sort((a, b) => Number(a.isWritten) - Number(b.isWritten)).map(({ secret }) => secret);
}

/** Unless it is of another day or category, or a word that it has yet to ask is no longer due. */
function canGoOn({ series, secrets, moves }: Game, { today, due }: Review, category: string | undefined): boolean {
  const dealt = series as ReviewSeries;
  const isDue = ({ word }: Secret): boolean => due.some(({ entry }) => entry.word === word);
  return dealt.day === today && dealt.category === category && secrets.slice(moves.length).every(isDue);
}

export async function startReview(app: AppContext, asked: Asked): Promise<Reply> {
  const { db, request } = app;
  await checkNotInTest(app);
  const server = await loadServer(db, request.serverId);
  const category = knownCategory(await loadDictionary(db, server), asked.category);
  const [context, now] = await Promise.all([loadPlayer(app, { kind: quiz.name }), loadReview(app, server, category)]);
  const open = context.games.find(({ format, endedAt }) => format === review && !endedAt);
  if (open && !isOverdue(open, request.at) && canGoOn(open, now, category)) return resume(context, open);
  if (open) await giveUp(context, open);

  const [first, ...others] = questionsOn(now);
  if (!first) return showReview(app, asked);
  const setup = { kind: quiz, variant: CHOOSING, audience: AUDIENCES.player, format: review };
  const series: ReviewSeries = { day: now.today, category };
  const deal = {
    secrets: [first, ...others] as const,
    series,
    slot: review.label,
    deadline: later(request.at, HOUR_MS),
  };
  return startDealt(context, { setup, options: {}, deal }, { options: {} });
}
