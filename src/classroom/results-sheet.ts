// A challenge's CSV, with every entrant's every round.
import type { Services } from '../access/context.js';
import { writeCsv } from '../dictionary/lists/write.js';
import { endingOf, type Game } from '../play/game.js';
import { revive } from '../play/load.js';
import type { File } from '../screen/reply.js';
import { type Challenge, loadChallengeGames, roundSlots } from '../store/challenges.js';
import { loadEntrants } from '../store/entrants.js';
import { inSlices, SLICE } from '../store/slices.js';
import { loadMarks } from './grades.js';

/** Each entrant has a game for every round. */
const ENTRANTS_A_SLICE = SLICE / 10;

const VOIDED = 'anulada';
const HEADER = ['membro', 'rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'];

function cellsOf(game: Game | undefined, whyNotCounted: string | undefined): (string | number)[] {
  const ending = game && endingOf(game);
  if (!game) return [whyNotCounted ?? 'não jogou', 0, 0, 0];
  const { tries, misses } = game.kind.rules.tally(game);
  const outcome = ending === 'won' ? 'acertou' : ending ? 'não acertou' : 'em andamento';
  return [whyNotCounted ?? outcome, tries, misses, whyNotCounted === VOIDED ? 0 : (game.score ?? 0)];
}

/** `words` are the rounds' as the reader may see them. */
export async function challengeSheet(
  { db, kinds }: Services,
  challenge: Challenge,
  words: readonly string[],
): Promise<File> {
  const slots = roundSlots(challenge);
  const rows = await inSlices(ENTRANTS_A_SLICE, async (skip, take) => {
    const entrants = await loadEntrants(db, challenge, skip, take);
    const ids = entrants.map(({ userId }) => userId);
    const asked = await loadMarks(db, challenge, ids);
    const games = await loadChallengeGames(db, challenge, ids, slots);
    const played = new Map(games.map((game) => [`${game.ownerId} ${game.slot ?? ''}`, revive(kinds, game)]));
    return entrants.map(({ userId, name }) =>
      slots.map((slot, index) => {
        const round = index + 1;
        const why = challenge.voided.includes(round)
          ? VOIDED
          : asked.get(userId)?.marks.has(round)
            ? undefined
            : 'não conta';
        return [name, round, words[index] ?? '', ...cellsOf(played.get(`${userId} ${slot}`), why)];
      }),
    );
  });
  return { name: 'desafio.csv', bytes: writeCsv([HEADER, ...rows.flat()]) };
}
