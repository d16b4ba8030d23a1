const ZERO_WIDTH_SPACE = '\u200b';

/** Makes text from users show as typed: never as Markdown, a link, a mention or an emoji code. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|<>[\]#:/]|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** Input quoted back to whoever typed it, which can be of any length. */
export function quote(text: string, longest = 50): string {
  return `“${plain(text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text)}”`;
}

export function number(value: number): string {
  return value.toLocaleString('pt-BR');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function percent(part: number, whole = 1): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}

const conjunction = new Intl.ListFormat('pt-BR');

/** “A, B e C”, or “A, B e mais 7” when they would pass `room` characters. */
export function list(items: readonly string[], room = 400): string {
  let used = 0;
  const shown = items.filter((item, index) => (used += item.length + 2) <= room || index === 0);
  return conjunction.format(
    shown.length < items.length ? [...shown, `mais ${number(items.length - shown.length)}`] : shown,
  );
}

/** Shown as a live “em 2 minutos”. */
export function countdown(moment: Date): string {
  return `<t:${Math.floor(moment.getTime() / 1000)}:R>`;
}

type Optional<T> = T | false | null | undefined;

/** Drops the items that a condition left out. */
export function present<T>(...items: Optional<T>[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function lines(...parts: Optional<string>[]): string {
  return present(...parts).join('\n');
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}
