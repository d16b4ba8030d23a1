import { spell } from '../src/dictionary/entry.js';
import { dictionaryOf } from '../src/dictionary/load.js';
import { notice } from '../src/screen/reply.js';
import { entryLine } from '../src/dictionary/entries-view.js';
import { lines, quote } from '../src/views/text.js';
import { builtInEntries, properSpelling } from '../src/dictionary/built-in.js';
import { lookUp } from '../src/dictionary/dictionary.js';
import { Refusal, type Command } from './core/command.js';

const MOST_SPELLINGS = 4;
const NO_CLUE = 'é uma palavra válida, mas ainda não tem dica.';

export const significado = {
  name: 'significado',
  description: 'A grafia e o significado de uma palavra',
  // No suggestions: they would list the answers.
  options: [{ name: 'palavra', description: 'A palavra, com ou sem acentos', type: 'text', required: true }],

  async run(db, { args: { palavra = '' }, serverId }) {
    const { drawable } = await dictionaryOf(db, serverId);
    const entries = lookUp(new Map([...builtInEntries, ...drawable]), spell(palavra)).slice(0, MOST_SPELLINGS);
    const described = entries.map((entry) =>
      entry.clue === null ? `${entryLine(entry)} ${NO_CLUE}` : entryLine(entry),
    );
    if (described.length > 0) return { message: notice(lines(...described)) };

    const spelling = properSpelling(palavra);
    if (spelling) return { message: notice(`**${spelling}** ${NO_CLUE}`) };
    throw new Refusal(
      `Não encontrei ${quote(palavra)}. Confira a grafia; um editor pode incluí-la com \`/dicionario add\`.`,
    );
  },
} satisfies Command;
