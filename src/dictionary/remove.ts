import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { mention } from '../screen/mentions.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { code, either, rich, type Text } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { loadRemoval } from '../store/entries.js';
import { dictionaryFull } from './addition-view.js';
import { builtInToHide, finder } from './asked.js';
import { changeDictionary, newBatch } from './changes.js';
import { filledIn, isBuiltIn, isInCategory, ownEntries, OWN_WORDS, roomLeft, twinFinder } from './dictionary.js';
import type { Entry } from './entry.js';
import { knownCategory, splitWords } from './options.js';
import { clearedMessage, clearingQuestion, problemList, removedMessage } from './removal-view.js';

export async function removeWords(
  { db, request }: Context,
  { words: typed, category }: { words: string; category?: string },
): Promise<Reply> {
  const words = splitWords(typed);
  if (words.length === 0) throw new Refusal('Escreva uma palavra, ou várias separadas por vírgula.');
  const batch = newBatch(request.at);

  return changeDictionary(db, request.serverId, (dictionary) => {
    const found = words.map(finder(dictionary, category));
    const problems = found.flatMap((one): Text[] => ('problem' in one ? [one.problem] : []));
    const entries: Entry[] = [...new Set(found.flatMap((one) => ('entries' in one ? one.entries : [])))];
    if (entries.length === 0) throw new Refusal('Nada foi removido.', ...problemList(problems));
    return {
      outcome: { message: removedMessage(batch, entries.map(filledIn), problems, category !== undefined) },
      edit: {
        remove: { ...batch, entries: entries.filter((entry) => !isBuiltIn(entry)) },
        hide: builtInToHide(dictionary, entries),
      },
    };
  });
}

/** Takes only the server's own words. `confirmed` is how many the editor agreed to lose: any other number asks again. */
export function clearWords({ db, request }: Context, asked: { category?: string; confirmed: number }): Promise<Reply> {
  const batch = newBatch(request.at);
  return changeDictionary(db, request.serverId, (dictionary) => {
    const known = knownCategory(dictionary, asked.category);
    const category = known === OWN_WORDS ? undefined : known;
    const isAsked = isInCategory(dictionary, category);
    const entries = ownEntries(dictionary).filter((entry) => isAsked(filledIn(entry)));
    if (entries.length === 0) {
      throw new Refusal(
        rich`Não há o que limpar: ${either('o servidor', 'a turma')} não tem palavras próprias${category !== undefined && ' nessa categoria'}. Para não sortear as que vêm com o Verbete, veja ${either([code('fonte'), ' em '], '')}${mention('servidor')}.`,
      );
    }
    if (asked.confirmed !== entries.length) return { outcome: inPlace(clearingQuestion(entries, category)) };
    return { outcome: inPlace(clearedMessage(batch, entries, category)), edit: { remove: { ...batch, entries } } };
  });
}

export const keepWords = (): Reply => inPlace(notice('Tudo bem: nada foi removido.'));

/** A word that has been added again meanwhile stays as it is now. */
export async function undoRemoval({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const removal = await loadRemoval(db, request.serverId, batchId);
  if (!removal) throw new Refusal('Não dá mais para desfazer: isso já foi desfeito, ou o prazo acabou.');

  return changeDictionary(db, request.serverId, (dictionary) => {
    const twinOf = twinFinder(dictionary);
    const entries = removal.entries.filter((entry) => !twinOf(entry));
    const room = roomLeft(dictionary);
    if (entries.length > room) throw new Refusal(dictionaryFull(entries.length, room));
    const words = new Set(entries.map(({ word }) => word));
    const back = entries.length + removal.hidden.filter((word) => !words.has(word)).length;
    const kept = removal.entries.length - entries.length;
    const message = notice(
      `Desfeito: ${count(back, 'palavra voltou', 'palavras voltaram')}.`,
      kept > 0 &&
        `${count(kept, 'já tinha sido adicionada de novo e ficou como está', 'já tinham sido adicionadas de novo e ficaram como estão')}.`,
    );
    return { outcome: inPlace(message), edit: { restore: { ...removal, batchId, entries } } };
  });
}
