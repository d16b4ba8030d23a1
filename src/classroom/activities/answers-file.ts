// A CSV with every entrant's every word.
import { writeCsv } from '../../dictionary/lists/write.js';
import { wordsAsked } from '../../formats/challenge/challenge.js';
import { wordsOf } from '../../games/rules.js';
import { outcomeOf } from '../../play/game.js';
import { withSetup } from '../../play/load.js';
import type { AppContext, Game } from '../../play/model.js';
import type { File } from '../../screen/reply.js';
import { loadRetakes } from '../../store/activities.js';
import { type Challenge, roundSlots, secretsOf } from '../../store/challenges.js';
import { loadClassroom } from '../../store/classes.js';
import { loadEntrants } from '../../store/entrants.js';
import { loadGamesInSlots } from '../../store/games.js';
import { inSlices, SLICE } from '../../store/store.js';
import { fileName } from '../file-name.js';
import { activityTitle } from '../reports/gradebook.js';
import { loadMarks } from '../reports/grades.js';

/** Fewer than a full slice, since each entrant has a game for every round. */
const ENTRANTS_A_SLICE = SLICE / 10;

const VOIDED = 'anulada';
const COLUMNS = ['rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'];

type Row = (string | number)[];

/** A round of several words has its tries, misses and points on the first word's line. */
function cellsOf(game: Game | undefined, word: string, whyNotCounted: string | undefined): Row {
  if (!game) return [whyNotCounted ?? 'não jogou', 0, 0, 0];
  const { kind, secrets, score } = game;
  const isRight = outcomeOf(game) && !kind.rules.missed(game).includes(word);
  const outcome = whyNotCounted ?? (isRight ? 'acertou' : outcomeOf(game) ? 'não acertou' : 'em andamento');
  const { tries, misses } = kind.rules.tally(game);
  return word === secrets[0].word
    ? [outcome, tries, misses, whyNotCounted === VOIDED ? 0 : (score ?? 0)]
    : [outcome, '', '', ''];
}

async function rowsOf(context: AppContext, challenge: Challenge, words: readonly string[]): Promise<Row[]> {
  const { db } = context;
  const slots = roundSlots(challenge);
  const remark = challenge.retakeOf === null ? '' : ' (2ª chamada)';
  const rows = await inSlices(ENTRANTS_A_SLICE, async (skip, take) => {
    const entrants = await loadEntrants(db, challenge, skip, take);
    const ids = entrants.map(({ userId }) => userId);
    const asked = await loadMarks(db, challenge, ids);
    const games = await loadGamesInSlots(db, challenge.serverId, ids, slots);
    const played = new Map(games.map((game) => [`${game.ownerId} ${game.slot ?? ''}`, withSetup(context, game)]));
    return entrants.map(({ userId, name }) =>
      wordsAsked(challenge).map(({ word, number, round }) => {
        const counts = asked.get(userId)?.asked.some((one) => one.number === number);
        const why = challenge.voided.includes(round) ? VOIDED : counts ? undefined : 'não conta';
        const game = played.get(`${userId} ${slots[round - 1] ?? ''}`);
        return [name + remark, round, words[number - 1] ?? '', ...cellsOf(game, word, why)];
      }),
    );
  });
  return rows.flat();
}

/** `words` are those that the reader may see. A class's second sittings come after the first. */
export async function challengeSheet(context: AppContext, challenge: Challenge, words: string[]): Promise<File> {
  const { db, kinds } = context;
  const rows = await rowsOf(context, challenge, words);
  const classroom = await loadClassroom(db, { id: challenge.serverId });
  if (!classroom) return { name: 'desafio.csv', bytes: writeCsv([['membro', ...COLUMNS], ...rows]) };

  for (const retake of await loadRetakes(db, [challenge.id]))
    rows.push(...(await rowsOf(context, retake, retake.closedAt ? wordsOf(secretsOf(retake)) : [])));
  const name = fileName(`respostas ${classroom.name} ${activityTitle(kinds, challenge)}`, 'csv');
  return { name, bytes: writeCsv([['aluno', ...COLUMNS], ...rows]) };
}
