// Discord turns a typed @Ana, #canal or :emoji: into markup with an id in it, which nobody can read.
import type { APIInteractionDataResolved } from 'discord.js';

const MENTION = /<(@[!&]?|#)(\d{17,20})>/g;
/** An emoji's name is not always a word, since a clue has a gap wherever it held its secret. */
const EMOJI = /<a?(:[^\s:<>]+:)\d{17,20}>/g;
const COMMAND = /<(\/[^:<>]+):\d{17,20}>/g;

/** The text as it looked to whoever typed it. A mention that `resolved` does not name says only what kind it is. */
export function withoutMarkup(text: string, resolved: APIInteractionDataResolved = {}): string {
  if (!text.includes('<')) return text;
  const { users, members, roles, channels } = resolved;
  function named(_markup: string, sign: string, id: string): string {
    if (sign === '#') return `#${channels?.[id]?.name ?? 'canal'}`;
    // The name of @everyone comes with its sign.
    if (sign === '@&') return `@${roles?.[id]?.name.replace(/^@/, '') ?? 'cargo'}`;
    return `@${members?.[id]?.nick ?? users?.[id]?.global_name ?? users?.[id]?.username ?? 'alguém'}`;
  }
  return text.replace(EMOJI, '$1').replace(COMMAND, '$1').replace(MENTION, named);
}
