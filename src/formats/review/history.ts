// The answers that learning goes by. Those of a game whose words are still secret are left out by game, and never by
// word: a word that went missing would be given away.
import { dayOf } from '../../base/calendar.js';
import { loadCorrections } from '../../dictionary/load.js';
import { withSetup } from '../../play/load.js';
import type { AppContext } from '../../play/model.js';
import { loadRetakes } from '../../store/activities.js';
import { isGraded, loadOpenChallenges } from '../../store/challenges.js';
import {
  type Answer,
  loadAnswers,
  loadEndedGames,
  loadMisses,
  loadReviewAnswers,
  loadSlotsWith,
  type PlayedAnswer,
} from '../../store/learning.js';
import type { ServerSettings } from '../../store/servers.js';
import { inSlices, SLICE } from '../../store/store.js';
import { archive } from '../daily/archive.js';
import { lastClosedDay } from '../daily/dailies.js';
import { daily } from '../daily/format.js';
import { type Progress, progressByWord } from './progress.js';

/** A past day's game leaves no result, so its rules are asked. */
async function loadPastDays(
  context: AppContext,
  server: ServerSettings,
  players: readonly string[],
): Promise<Answer[]> {
  return (await loadEndedGames(context.db, archive.name, server.id, players)).flatMap((stored) => {
    const game = withSetup(context, stored);
    const missed = game.kind.rules.missed(game);
    const endedAt = game.endedAt ?? game.startedAt;
    return game.secrets.map(({ word, category, clue }) => ({
      ...{ userId: game.ownerId, word, isRight: !missed.includes(word), sense: { category, clue, wasTyped: false } },
      ...{ day: dayOf(endedAt, server.timeZone), at: endedAt.toISOString(), format: archive.name },
    }));
  });
}

function settled(answers: readonly Answer[], live: readonly string[], respellings: Map<string, string>): Answer[] {
  return answers
    .filter(({ challengeId }) => !challengeId || !live.includes(challengeId))
    .map((answer) => {
      const word = respellings.get(answer.word);
      return word === undefined ? answer : { ...answer, word };
    });
}

/** On the words that the player has missed. Losing a daily or a practice round has already shown them its word. */
export async function loadOwnProgress(context: AppContext, server: ServerSettings): Promise<Map<string, Progress>> {
  const { db, request } = context;
  const player = request.user.id;
  const [open, respellings, ...answers] = await Promise.all([
    loadOpenChallenges(db, server.id, request),
    loadCorrections(db, server),
    loadMisses(db, { server: server.id, player }),
    loadReviewAnswers(db, { server: server.id, players: [player] }),
    loadPastDays(context, server, [player]),
  ]);
  const tests = open.filter((challenge) => isGraded(challenge) || challenge.match);
  // A second sitting may repeat the words of the player's earlier ones.
  const retaken = tests.flatMap(({ pupilId, retakeOf }) => (pupilId === player && retakeOf ? retakeOf : []));
  const earlier = retaken.length > 0 ? await loadRetakes(db, retaken) : [];
  const live = [...retaken, ...[...tests, ...earlier].map(({ id }) => id)];
  return progressByWord(settled(answers.flat(), live, respellings));
}

/** Fewer than a full slice, since each player has many answers. */
const PLAYERS_A_SLICE = SLICE / 10;

/** Each player's, for an editor, who may yet play the dailies and the members' own challenges. */
export async function loadProgressOf(
  context: AppContext,
  server: ServerSettings,
  players: readonly string[],
  wanted: readonly string[],
): Promise<Map<string, Progress>[]> {
  const { db, kinds, request } = context;
  const [open, respellings] = await Promise.all([
    loadOpenChallenges(db, server.id, request),
    loadCorrections(db, server),
  ]);
  const live = open.filter(({ practice, match }) => !practice || match).map(({ id }) => id);
  const lastDay = lastClosedDay(request, server.timeZone);
  const words = [...wanted, ...[...respellings].flatMap(([old, now]) => (wanted.includes(now) ? old : []))];
  const slots = await loadSlotsWith(db, server.id, words);
  const inTurn = kinds.filter(({ asksInTurn }) => asksInTurn).map(({ name }) => name);

  const dated = (answer: PlayedAnswer): Answer => ({
    ...answer,
    day: answer.day ?? dayOf(new Date(`${answer.at}Z`), server.timeZone),
  });

  return inSlices(PLAYERS_A_SLICE, async (skip, take) => {
    const question = { server: server.id, players: players.slice(skip, skip + take), words };
    const all = await Promise.all([
      loadAnswers(db, { ...question, slots, inTurn }).then((some) => some.map(dated)),
      loadReviewAnswers(db, question),
      loadPastDays(context, server, question.players),
    ]);
    const answers = settled(all.flat(), live, respellings).filter(
      ({ format, day }) => format !== daily.name || day <= lastDay,
    );
    return question.players.map((player) => progressByWord(answers.filter(({ userId }) => userId === player)));
  });
}
