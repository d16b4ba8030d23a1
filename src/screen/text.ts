/** A string always shows as it is, whoever typed it: the front end that draws it does the escaping. */
export type Span =
  | string
  | { readonly type: 'strong'; readonly text: Text }
  /** Covered until it is tapped, where the front end can. */
  | { readonly type: 'spoiler'; readonly text: Text }
  | { readonly type: 'code'; readonly text: string }
  /** `name` is typed after a slash. The page has a button for it, called `text`. */
  | { readonly type: 'command'; readonly name: string; readonly text: string }
  /** A thing that the page calls `text`, and the other front ends something else. */
  | { readonly type: 'term'; readonly text: string; readonly elsewhere: string }
  | { readonly type: 'link'; readonly text: string; readonly url: string }
  /** Shown as “em 2 minutos”, live where the front end can. */
  | { readonly type: 'moment'; readonly epochMs: number }
  | { readonly type: 'channel' | 'role'; readonly id: string };

/** One line. */
export type Text = Span | readonly Text[];

export type Optional<T> = T | false | null | undefined;

/** Drops the items that a condition left out. */
export function present<T>(...items: Optional<T>[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

/** A template whose values may be spans. One that a condition left out shows nothing. */
export function rich(literals: TemplateStringsArray, ...values: Optional<Text | number>[]): Text {
  const shown = values.map((value) => (typeof value === 'number' ? String(value) : value));
  return literals.flatMap((literal, index) => present<Text>(literal, shown[index]));
}

export const strong = (text: Text): Span => ({ type: 'strong', text });
export const code = (text: string): Span => ({ type: 'code', text });
export const term = (text: string, elsewhere: string): Span => ({ type: 'term', text, elsewhere });
export const EDITOR = term('quem dá a aula', 'um editor');
export const LIST = term('lista', 'categoria');
export const LIST_LABEL = term('Lista', 'Categoria');
export const countdown = (moment: Date): Span => ({ type: 'moment', epochMs: moment.getTime() });

const isList = (text: Text): text is readonly Text[] => Array.isArray(text);

/** Flattened, with neighbouring strings joined. */
export function spansOf(text: Text, spans: Span[] = []): Span[] {
  const last = spans.at(-1);
  if (isList(text)) for (const part of text) spansOf(part, spans);
  else if (typeof text === 'string' && typeof last === 'string') spans[spans.length - 1] = last + text;
  else spans.push(text);
  return spans;
}

/** With no emphasis. A moment is left out, unless there is a way to `tell` it. */
export function plain(text: Text, tell?: (epochMs: number) => string): string {
  function plainSpan(span: Span): string | undefined {
    if (typeof span === 'string') return span;
    if (span.type === 'moment') return tell?.(span.epochMs);
    return 'text' in span ? plain(span.text, tell) : undefined;
  }
  return spansOf(text).map(plainSpan).join('');
}

export function joined(separator: string, ...items: Optional<Text>[]): Text {
  return present(...items).map((item, index) => (index === 0 ? item : [separator, item]));
}
