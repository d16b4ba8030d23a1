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
  loadEndedGames,
  loadMisses,
  loadReviewAnswers,
  loadRoundEndings,
  loadRoundsWith,
  loadSoloAnswers,
} from '../../store/learning.js';
import { countMembers } from '../../store/members.js';
import type { ServerSettings } from '../../store/servers.js';
import { type Db, inSlices, SLICE } from '../../store/store.js';
import { challenge } from '../challenge/format.js';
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

function respelt(answers: readonly Answer[], respellings: Map<string, string>): Answer[] {
  return answers.map((answer) => {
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
  const tests = open.filter((one) => isGraded(one) || one.match);
  // A second sitting may repeat the words of the player's earlier ones.
  const retaken = tests.flatMap(({ pupilId, retakeOf }) => (pupilId === player && retakeOf ? retakeOf : []));
  const earlier = retaken.length > 0 ? await loadRetakes(db, retaken) : [];
  const live = [...retaken, ...[...tests, ...earlier].map(({ id }) => id)];
  const settled = answers.flat().filter(({ challengeId }) => !challengeId || !live.includes(challengeId));
  return progressByWord(respelt(settled, respellings));
}

/** More than a slice, since a round's games are read side by side. */
const GAMES_A_SLICE = 4 * SLICE;

/** Each player's answers on `words` in the challenges and matches that are not `live`. */
async function loadRoundAnswers(
  db: Db,
  server: ServerSettings,
  { players, words, live }: Record<'players' | 'words' | 'live', readonly string[]>,
): Promise<Map<string, Answer[]>> {
  const rounds = (await loadRoundsWith(db, server.id, words)).filter(({ challengeId }) => !live.includes(challengeId));
  const roundsASlice = Math.ceil(GAMES_A_SLICE / Math.max(1, await countMembers(db, server.id)));
  const endings = await inSlices(roundsASlice, (skip, take) => loadRoundEndings(db, rounds.slice(skip, skip + take)));

  const answers = new Map(players.map((player): [string, Answer[]] => [player, []]));
  for (const [index, round] of rounds.entries()) {
    const asked = round.words.filter((word) => words.includes(word));
    for (const [userId, at, missed, givenDay] of endings[index] ?? []) {
      const day = givenDay ?? dayOf(new Date(`${at}Z`), server.timeZone);
      for (const word of asked)
        answers.get(userId)?.push({ userId, word, isRight: !missed.includes(word), day, at, format: challenge.name });
    }
  }
  return answers;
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
  const inRounds = await loadRoundAnswers(db, server, { players, words, live });
  const inTurn = kinds.filter(({ asksInTurn }) => asksInTurn).map(({ name }) => name);

  return inSlices(PLAYERS_A_SLICE, async (skip, take) => {
    const question = { server: server.id, players: players.slice(skip, skip + take), words };
    const all = await Promise.all([
      loadSoloAnswers(db, { ...question, inTurn }),
      loadReviewAnswers(db, question),
      loadPastDays(context, server, question.players),
    ]);
    const others = all.flat().filter(({ format, day }) => format !== daily.name || day <= lastDay);
    return question.players.map((player) => {
      const answers = [...(inRounds.get(player) ?? []), ...others.filter(({ userId }) => userId === player)];
      return progressByWord(respelt(answers, respellings));
    });
  });
}
