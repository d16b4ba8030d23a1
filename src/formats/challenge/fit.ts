// What a member's challenge must not show the channel.
import { isCrude } from '../../access/filter.js';
import { hasLink } from '../../access/links.js';
import { addDays, dayOf } from '../../base/calendar.js';
import { fold, foldPhrase, spell } from '../../base/letters.js';
import { loadDictionary } from '../../dictionary/load.js';
import { guesses, wordsOf } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { loadGamesInSlots } from '../../store/games.js';
import type { ServerSettings } from '../../store/servers.js';
import { dailiesOf, dailySlot } from '../daily/dailies.js';

/** Only those that this member has found or been shown: refusing any other would tell it to them. */
async function dailyWordsKnown(
  { db, kinds, request }: AppContext,
  { id, timeZone }: ServerSettings,
): Promise<string[]> {
  const today = dayOf(request.at, timeZone);
  const slots = [addDays(today, -1), today].flatMap((day) =>
    dailiesOf(kinds).map(({ variant }) => dailySlot(variant, day)),
  );
  return (await loadGamesInSlots(db, id, [request.user.id], slots))
    .filter(({ deadline }) => deadline && deadline > request.at)
    .flatMap(({ secrets, moves, endedAt }) =>
      wordsOf(secrets).filter((word) => endedAt ?? moves.some((move) => guesses(move, word))),
    );
}

/** As a word or its plural, even spelt out with signs between its letters. “Importante” does not tell PORTA. */
function tells(text: string, word: string): boolean {
  const spelt = Array.from(foldPhrase(word)).join('[^A-Z]*');
  return new RegExp(`(?<![A-Z])${spelt}(E?S)?(?![A-Z])`).test(fold(text));
}

const notPublished = (why: string): Refusal =>
  new Refusal(`O desafio não foi publicado: há nele ${why}. Troque essa parte e tente de novo.`);

export async function checkFitToPublish(
  context: AppContext,
  server: ServerSettings,
  words: readonly string[],
  texts: readonly string[],
): Promise<void> {
  const { own } = await loadDictionary(context.db, server);
  // The server's own words are its editors' choice. A phrase could also be spelt across the rounds.
  const unvetted = [words.filter((word) => !own.has(spell(word))).join(' '), ...texts];
  if (server.filter && unvetted.some(isCrude)) throw notPublished('um palavrão ou uma ofensa');
  if (unvetted.some(hasLink)) throw notPublished('um link');
  const known = await dailyWordsKnown(context, server);
  if ([...words, ...texts].some((text) => known.some((word) => tells(text, word))))
    throw notPublished('uma palavra dos jogos do dia, que ainda estão valendo');
}
