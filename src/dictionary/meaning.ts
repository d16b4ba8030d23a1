import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { fold, spell } from '../base/letters.js';
import { paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Reply } from '../screen/reply.js';
import { code, either, joined, present, rich, strong, type Text } from '../screen/text.js';
import { list, quote } from '../screen/wording.js';
import { hasGradedRoundOpen } from '../store/games.js';
import { readableDictionary } from './concealed.js';
import { entryLine } from './entries-view.js';
import { nearWords } from './near-words.js';
import { readingsOf, type Reading } from './readings.js';
import { spellingsOf } from './vocabulary.js';

/** Even this many of the longest entries fit a message. */
const MOST_LINES = 6;
const TWINS = 'Com outra grafia:';
const NO_CLUE = ' é uma palavra válida, mas ainda não tem dica.';

function linesOf({ spelling, entries, formOf }: Reading): Text[] {
  if (entries.length > 0) {
    const bases = formOf.map(({ word }) => strong(word));
    return present(
      ...entries.map((entry) => rich`${entryLine(entry)}${entry.clue === null && NO_CLUE}`),
      bases.length > 0 && rich`Também é uma forma de ${list(bases)}.`,
    );
  }
  if (formOf.length === 0) return [rich`${strong(spelling)}${NO_CLUE}`];
  return formOf.map((base) => rich`${strong(spelling)} é uma forma de ${entryLine(base)}`);
}

function suggest(words: readonly string[]): Text | false {
  const near = words.map((word) => strong(word));
  return near.length > 0 && rich`${near.length > 1 ? 'As mais parecidas são' : 'A mais parecida é'} ${list(near)}.`;
}

function notFound(word: string): Refusal {
  return new Refusal(
    joined(
      ' ',
      rich`Não encontrei ${quote(word)}.`,
      suggest(nearWords(word)),
      rich`Confira a grafia${either(rich`; um editor pode incluí-la com ${code('/dicionario add')}`, '')}.`,
    ),
  );
}

export async function showMeaning(context: Context, { word }: { word: string }): Promise<Reply> {
  const { serverId, user, at } = context.request;
  if (await hasGradedRoundOpen(context.db, serverId, user.id, at))
    throw new Refusal('Você está no meio de uma rodada que vale nota. Termine-a, e o dicionário volta a responder.');
  const typed = spell(word);
  const explained = readingsOf(await readableDictionary(context), typed);
  // A word with no meaning is worth a line only if it was typed, or if there is nothing else.
  const merelyValid = spellingsOf(typed)
    .filter((spelling) => spelling === typed || explained.length === 0)
    .map((spelling): Reading => ({ spelling, entries: [], formOf: [] }));
  const all = [...explained, ...merelyValid];
  if (all.length === 0) throw notFound(word);

  const exact = all.find(({ spelling }) => spelling === typed);
  const lines = exact ? linesOf(exact).slice(0, MOST_LINES) : [];
  const twins = all
    .filter(({ spelling }) => spelling !== typed)
    .flatMap(linesOf)
    .slice(0, MOST_LINES - lines.length);
  // Whoever leaves the accents out expects to see them put in.
  const warning = typed !== fold(typed) && rich`Não encontrei ${quote(word)}. ${TWINS}`;
  // One slip can land on a rare word: GAMBIARA.
  const near = explained.length === 0 && suggest(nearWords(word, 1));
  const blocks = stack(
    exact && paragraph(...lines),
    twins.length > 0 && paragraph(exact ? TWINS : warning, ...twins),
    near !== false && paragraph(near),
  );
  return { message: { blocks, buttons: [{ label: 'Procurar outra', style: 'primary', call: call('significado') }] } };
}
