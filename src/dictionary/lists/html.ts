import { DomUtils, parseDocument } from 'htmlparser2';

/** An element with content, or an entity. A tag that a clue only mentions, as in `a tag <p> abre`, is neither. */
const HTML =
  /<(\w+)\b[^<>]*>[^<].*<\/\1>|\S<br\b|<img src|&(nbsp|amp|lt|gt|quot|#\w+|\w(acute|grave|circ|tilde|cedil));/i;

/** What the bot exports must come back as it was, even if it looks like HTML. A line is read as HTML as a whole. */
export function keepHtml(cells: readonly string[]): readonly string[] {
  return HTML.test(cells.join(';'))
    ? cells.map((cell) => cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))
    : cells;
}

/** Flashcard programs export their cells as HTML. */
export function withoutHtml(text: string): string {
  if (!HTML.test(text)) return text;
  // A straight quote would end a quoted cell.
  const spaced = text.replace(/<(br|div|p|li)\b/gi, ' $&').replace(/&quot;(.*?)&quot;/g, '“$1”');
  return DomUtils.textContent(parseDocument(spaced)).replaceAll('\u00a0', ' ');
}
