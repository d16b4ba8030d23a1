import type { Services } from '../../app/context.js';
import { writeCsv } from '../../dictionary/lists/write.js';
import { endingOf, type Game } from '../../play/game.js';
import { revive } from '../../play/setup.js';
import { inSlices, SLICE } from '../../scores/slices.js';
import type { File } from '../../screen/reply.js';
import { loadChallengeGames } from '../../store/challenges.js';
import { loadEntrants } from '../../store/entrants.js';
import { roundSlots, type Challenge } from './challenge.js';

/** Each entrant has a game for every round. */
const ENTRANTS_A_SLICE = SLICE / 10;

const HEADER = ['membro', 'rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'];

function cellsOf(game: Game | undefined): (string | number)[] {
  if (!game) return ['não jogou', 0, 0, 0];
  const ending = endingOf(game);
  const { tries, misses } = game.kind.rules.tally(game);
  return [ending === 'won' ? 'acertou' : ending ? 'não acertou' : 'em andamento', tries, misses, game.score ?? 0];
}

/** A row for each entrant and round. `words` are the rounds' as this reader may see them. */
export async function challengeSheet(
  { db, kinds }: Services,
  challenge: Challenge,
  words: readonly string[],
): Promise<File> {
  const slots = roundSlots(challenge);
  const rows = await inSlices(ENTRANTS_A_SLICE, async (skip, take) => {
    const entrants = await loadEntrants(db, challenge.id, skip, take);
    const games = await loadChallengeGames(
      db,
      challenge,
      entrants.map(({ userId }) => userId),
      slots,
    );
    const played = new Map(games.map((game) => [`${game.ownerId} ${game.slot ?? ''}`, revive(kinds, game)]));
    return entrants.map(({ userId, name }) =>
      slots.map((slot, index) => [name, index + 1, words[index] ?? '', ...cellsOf(played.get(`${userId} ${slot}`))]),
    );
  });
  return { name: 'desafio.csv', bytes: writeCsv([HEADER, ...rows.flat()]) };
}
