// A challenge's files, with every entrant's every round. `words` are the rounds' as the reader may see them.
import type { Services } from '../../app/context.js';
import { writeCsv } from '../../dictionary/lists/write.js';
import { endingOf, type Game } from '../../play/game.js';
import { revive } from '../../play/setup.js';
import { gradebookFile, type Grades } from '../../scores/gradebook-file.js';
import { inSlices, SLICE } from '../../scores/slices.js';
import type { File } from '../../screen/reply.js';
import { loadChallengeGames } from '../../store/challenges.js';
import { loadEntrants } from '../../store/entrants.js';
import { loadPupils, type Pupil } from '../../store/report.js';
import { countedRounds, roundSlots, type Challenge, type Entrant } from './challenge.js';

/** Each entrant has a game for every round. */
const ENTRANTS_A_SLICE = SLICE / 10;

const HEADER = ['membro', 'rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'];

function everyEntrant<Row>(
  { db, kinds }: Services,
  challenge: Challenge,
  toRow: (entrant: Entrant, games: readonly (Game | undefined)[]) => Row,
): Promise<Row[]> {
  const slots = roundSlots(challenge);
  return inSlices(ENTRANTS_A_SLICE, async (skip, take) => {
    const entrants = await loadEntrants(db, challenge.id, skip, take);
    const games = await loadChallengeGames(
      db,
      challenge,
      entrants.map(({ userId }) => userId),
      slots,
    );
    const played = new Map(games.map((game) => [`${game.ownerId} ${game.slot ?? ''}`, revive(kinds, game)]));
    return entrants.map((entrant) =>
      toRow(
        entrant,
        slots.map((slot) => played.get(`${entrant.userId} ${slot}`)),
      ),
    );
  });
}

function cellsOf(game: Game | undefined, isVoided: boolean): (string | number)[] {
  const ending = game && endingOf(game);
  if (isVoided || ending === 'voided') return ['anulada', 0, 0, 0];
  if (!game) return ['não jogou', 0, 0, 0];
  const { tries, misses } = game.kind.rules.tally(game);
  return [ending === 'won' ? 'acertou' : ending ? 'não acertou' : 'em andamento', tries, misses, game.score ?? 0];
}

export async function challengeSheet(
  services: Services,
  challenge: Challenge,
  words: readonly string[],
): Promise<File> {
  const rows = await everyEntrant(services, challenge, ({ name }, games) =>
    games.map((game, index) => [
      name,
      index + 1,
      words[index] ?? '',
      ...cellsOf(game, challenge.voided.includes(index + 1)),
    ]),
  );
  return { name: 'desafio.csv', bytes: writeCsv([HEADER, ...rows.flat()]) };
}

export async function challengeGradebook(
  services: Services,
  challenge: Challenge,
  words: readonly string[],
): Promise<File> {
  const rounds = countedRounds(challenge);
  const { serverId, roleId, author } = challenge;
  const gradesOf = (
    { userId, name }: Pick<Entrant, 'userId' | 'name'>,
    games: readonly (Game | undefined)[],
  ): Grades => {
    const marks = rounds.map((round) => Number(Boolean(games[round - 1]?.score)));
    return { userId, name, marks, right: marks.filter(Boolean).length, asked: rounds.length };
  };
  const roleIds = roleId === null ? [] : [roleId];
  const roster = await inSlices(SLICE, (skip, take) => loadPupils(services.db, serverId, roleIds, skip, take));
  // Whoever missed a challenge gets zeros, and whoever missed a match no grade. An entrant's own grades replace those.
  const absent = (pupil: Pupil): Grades => ({
    ...gradesOf(pupil, []),
    ...(challenge.match && { marks: rounds.map(() => null), asked: 0 }),
  });
  const rows = [...roster.map(absent), ...(await everyEntrant(services, challenge, gradesOf))];
  const pupils = new Map(rows.map((row) => [row.userId, row]));
  pupils.delete(author.id);
  return gradebookFile({
    columns: rounds.map((round) => words[round - 1] ?? `Rodada ${round}`),
    marksAreShares: false,
    pupils: [...pupils.values()],
  });
}
