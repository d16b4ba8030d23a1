import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { spell } from '../base/letters.js';
import { notice, type Reply } from '../screen/reply.js';
import { code, rich, strong } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import { builtInEntries, properSpelling } from './built-in.js';
import { lookUp, meaningsOf } from './dictionary.js';
import { entryLine } from './entries-view.js';
import { dictionaryOf } from './load.js';

const MOST_MEANINGS = 6;
const NO_CLUE = ' é uma palavra válida, mas ainda não tem dica.';

export async function showMeaning({ db, request }: Context, { word }: { word: string }): Promise<Reply> {
  const dictionary = await dictionaryOf(db, request.serverId);
  const entries = lookUp(new Map([...builtInEntries, ...dictionary.drawable]), spell(word))
    .flatMap((entry) => meaningsOf(dictionary, entry.word))
    .slice(0, MOST_MEANINGS);
  const described = entries.map((entry) => rich`${entryLine(entry)}${entry.clue === null && NO_CLUE}`);
  if (described.length > 0) return { message: notice(...described) };

  const spelling = properSpelling(word);
  if (spelling) return { message: notice([strong(spelling), NO_CLUE]) };
  throw new Refusal(
    rich`Não encontrei ${quote(word)}. Confira a grafia; um editor pode incluí-la com ${code('/dicionario add')}.`,
  );
}
