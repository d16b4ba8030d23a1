import { present } from '../../screen/text.js';
import type { Field } from '../../screen/reply.js';

/** A blank line would not do: pasted lists have them. */
const END_OF_PARAGRAPH = '.';

/** `ask` and `readLine` give undefined once the input has ended. */
interface Dialogue {
  readonly ask: (prompt: string) => Promise<string | undefined>;
  readonly readLine: () => Promise<string | undefined>;
  readonly say: (text: string) => void;
}

async function askParagraph({ label, help }: Field, { say, readLine }: Dialogue): Promise<string | undefined> {
  say(`${label} (${present(help, `termine com uma linha só com “${END_OF_PARAGRAPH}”`).join('; ')})`);
  const lines: string[] = [];
  for (let line = await readLine(); line !== undefined; line = await readLine()) {
    if (line.trim() === END_OF_PARAGRAPH) return lines.join('\n').trimEnd();
    lines.push(line);
  }
  return undefined;
}

export async function askField(field: Field, dialogue: Dialogue): Promise<string | undefined> {
  if (field.paragraph) return askParagraph(field, dialogue);
  const { label, help, optional, choices = {} } = field;
  const options = Object.entries(choices);
  if (options.length > 0) dialogue.say(options.map(([, text], index) => `${index + 1}. ${text}`).join('\n'));

  const kept = optional ? field.value : undefined;
  const onEnter = kept === undefined ? (optional ? 'pular' : 'cancelar') : `manter “${choices[kept] ?? kept}”`;
  const typed = (await dialogue.ask(`${label} (${present(help, `Enter para ${onEnter}`).join('; ')})`))?.trim();
  return typed === '' ? (kept ?? '') : (options[Number(typed) - 1]?.[0] ?? typed);
}
