// A challenge's CSV, with every entrant's every round.
import { writeCsv } from '../dictionary/lists/write.js';
import { outcomeOf } from '../play/game.js';
import { withSetup } from '../play/load.js';
import type { Game, Services } from '../play/model.js';
import type { File } from '../screen/reply.js';
import { type Challenge, roundSlots } from '../store/challenges.js';
import { loadEntrants } from '../store/entrants.js';
import { loadGamesInSlots } from '../store/games.js';
import { inSlices, SLICE } from '../store/slices.js';
import { loadMarks } from './grades.js';

/** Each entrant has a game for every round. */
const ENTRANTS_A_SLICE = SLICE / 10;

const VOIDED = 'anulada';
const HEADER = ['membro', 'rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'];

function cellsOf(game: Game | undefined, whyNotCounted: string | undefined): (string | number)[] {
  const ending = game && outcomeOf(game);
  if (!game) return [whyNotCounted ?? 'não jogou', 0, 0, 0];
  const { tries, misses } = game.kind.rules.tally(game);
  const outcome = ending === 'won' ? 'acertou' : ending ? 'não acertou' : 'em andamento';
  return [whyNotCounted ?? outcome, tries, misses, whyNotCounted === VOIDED ? 0 : (game.score ?? 0)];
}

/** `words` are the rounds' as the reader may see them. */
export async function challengeSheet(
  services: Services,
  challenge: Challenge,
  words: readonly string[],
): Promise<File> {
  const { db } = services;
  const slots = roundSlots(challenge);
  const rows = await inSlices(ENTRANTS_A_SLICE, async (skip, take) => {
    const entrants = await loadEntrants(db, challenge, skip, take);
    const ids = entrants.map(({ userId }) => userId);
    const asked = await loadMarks(db, challenge, entrants);
    const games = await loadGamesInSlots(db, challenge.serverId, ids, slots);
    const played = new Map(games.map((game) => [`${game.ownerId} ${game.slot ?? ''}`, withSetup(services, game)]));
    return entrants.map(({ userId, name }) =>
      slots.map((slot, index) => {
        const round = index + 1;
        const counts = asked.get(userId)?.marks.has(round);
        const why = challenge.voided.includes(round) ? VOIDED : counts ? undefined : 'não conta';
        return [name, round, words[index] ?? '', ...cellsOf(played.get(`${userId} ${slot}`), why)];
      }),
    );
  });
  return { name: 'desafio.csv', bytes: writeCsv([HEADER, ...rows.flat()]) };
}
