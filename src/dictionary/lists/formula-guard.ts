/** Apostrophes before a character that csv-stringify's `escape_formulas` guards with one. */
const LOOKS_GUARDED = /^'+[=+\-@＝＋－＠]/;

/** Text that already looks guarded needs one more apostrophe, or `unguard` would take off one of its own. */
export function keepApostrophes(text: string): string {
  return LOOKS_GUARDED.test(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return LOOKS_GUARDED.test(text) ? text.slice(1) : text;
}
